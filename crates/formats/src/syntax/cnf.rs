//! Hypergraphs on vertices from 1, under a header as in DIMACS. After `p cnf` each set is a clause,
//! which ends in 0. After PACE's `p hs` each is a line.

use graphgames_board::{Error, Labels, Result, excerpt, limits};
use graphgames_graph::Hypergraph;

use crate::draft::{Found, SetList};
use crate::text::{Head, Lines, numbered, whole};

/// Whether a header announces clauses, and the words after its kind.
fn header(line: &str) -> Option<(bool, impl Iterator<Item = &str>)> {
    let mut words = line.split_whitespace();
    let kind =
        words.next().filter(|tag| tag.eq_ignore_ascii_case("p")).and(words.next())?.to_lowercase();
    ["cnf", "hs"].contains(&&*kind).then_some((kind == "cnf", words))
}

fn is_remark(line: &str) -> bool {
    line.starts_with(['c', 'C'])
}

pub(crate) fn begins(head: &Head) -> bool {
    head.lines()
        .find(|line| !is_remark(line))
        .and_then(header)
        .is_some_and(|(_, rest)| rest.count() > 1)
}

struct Instance {
    has_clauses: bool,
    order: usize,
    promised: usize,
    sets: SetList,
    /// The clause that has not ended yet.
    open: Vec<u32>,
}

/// Reads up to the next header.
pub(crate) fn read(lines: &mut Lines) -> Result<Option<Found>> {
    let mut current: Option<(Instance, u64)> = None;
    while lines.advance()? {
        let line = lines.current();
        let done = match &mut current {
            _ if is_remark(line) => Ok(()),
            Some(_) if header(line).is_some() => {
                lines.hold();
                break;
            }
            Some((instance, _)) => instance.add(line),
            None => Instance::new(line).map(|instance| current = Some((instance, lines.number))),
        };
        done.map_err(|error| lines.blame(error))?;
    }
    let Some((Instance { order, promised, sets, open, .. }, line)) = current else {
        return Ok(None);
    };
    let fault = match sets.sets.len() {
        _ if !open.is_empty() => "the last clause does not end in 0".to_owned(),
        found if found != promised => {
            format!("the header promises {promised} sets, and the file has {found}")
        }
        _ => return Ok(Some(Found::hypergraph(order, Labels::FromOne, sets, None))),
    };
    Err(Error::syntax(fault).with_help("if the file is whole, mend it").on_line(line))
}

impl Instance {
    fn new(line: &str) -> Result<Self> {
        let words =
            header(line).map(|(has_clauses, rest)| (has_clauses, Vec::from_iter(rest.take(3))));
        let Some((has_clauses, &[order, count])) =
            words.as_ref().map(|(kind, rest)| (*kind, &rest[..]))
        else {
            return Err(Error::syntax(
                "expected the header `p cnf VERTICES SETS` or `p hs VERTICES SETS`",
            ));
        };
        let ((order, _), count) = (limits::check_graph(whole(order)?, 0)?, whole(count)?);
        limits::check_sets(count, 0)?;
        Ok(Self {
            has_clauses,
            order,
            promised: count as usize,
            sets: SetList::default(),
            open: Vec::new(),
        })
    }

    fn add(&mut self, line: &str) -> Result<()> {
        for word in line.split_whitespace() {
            if word.starts_with('-') || ["a", "e"].contains(&word) {
                return Err(Error::value(format!(
                    "only a positive formula is a hypergraph, and this has {}",
                    excerpt(word)
                ))
                .with_help("graphgames reduce makes boards of other formulas"));
            } else if word != "0" || !self.has_clauses {
                limits::check_sets(0, self.open.len() as u128)?;
                self.open.push(numbered(word, 1, self.order)?);
            } else if !self.open.is_empty() || self.sets.sets.len() < self.promised {
                // SATLIB's files have one more 0 after their last clause.
                self.sets.push(std::mem::take(&mut self.open))?;
            }
        }
        if self.has_clauses { Ok(()) } else { self.sets.push(std::mem::take(&mut self.open)) }
    }
}

pub(crate) fn write(sets: &Hypergraph) -> String {
    let clause =
        |set: &Vec<u32>| String::from_iter(set.iter().map(|v| format!("{} ", v + 1))) + "0\n";
    let clauses = String::from_iter(sets.numbered().iter().map(clause));
    format!("p cnf {} {}\n{clauses}", sets.order(), sets.sets().len())
}
