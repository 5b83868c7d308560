//! Descriptions of positional games (Mayer-Eichberger and Saffidine, *Positional Games and QBF: The
//! Corrective Encoding*). A line such as `#positions` begins a section, and `%` a comment.

use std::collections::BTreeMap;

use graphgames_board::{Error, Labels, Puzzle, Result, excerpt, limits};
use graphgames_graph::{Hypergraph, Vertex};
use indexmap::IndexSet;

use crate::draft::{Found, SetList};
use crate::text::{Head, Lines};

/// The first four must be there.
const SECTIONS: [&str; 9] = [
    "positions",
    "blackwins",
    "times",
    "blackturns",
    "whitewins",
    "blackinitials",
    "whiteinitials",
    "firstmoves",
    "version",
];

/// The lines of each section, with their numbers.
struct Sections(BTreeMap<&'static str, Vec<(u64, String)>>);

type Names<'a> = IndexSet<&'a str>;

fn section(line: &str) -> Option<&'static str> {
    let name = line.trim().strip_prefix('#')?;
    SECTIONS.into_iter().find(|known| known.eq_ignore_ascii_case(name))
}

pub(crate) fn begins(head: &Head) -> bool {
    head.text.lines().filter_map(section).any(|name| name.starts_with("black"))
}

pub(crate) fn read(lines: &mut Lines) -> Result<Option<Found>> {
    let (mut sections, mut current, mut bytes) = (BTreeMap::new(), None, 0);
    while lines.advance_raw()? {
        let line = lines.current().split('%').next().unwrap_or_default().trim();
        bytes = limits::check(bytes as u128 + line.len() as u128, limits::LINE_BYTES, "bytes")?;
        let fault = match (section(line), current) {
            _ if line.is_empty() => continue,
            (Some(name), _) if sections.insert(name, Vec::new()).is_none() => {
                current = Some(name);
                continue;
            }
            (Some(name), _) => format!("the section #{name} is given twice"),
            (None, Some(name)) if !line.starts_with('#') => {
                sections.entry(name).or_default().push((lines.number, line.to_owned()));
                continue;
            }
            _ => format!("expected one of the sections #{}", SECTIONS.join(", #")),
        };
        return Err(lines.blame(Error::syntax(fault)));
    }
    (!sections.is_empty()).then(|| Sections(sections).board()).transpose()
}

impl Sections {
    fn board(&self) -> Result<Found> {
        if let Some(missing) = SECTIONS[..4].iter().find(|name| !self.0.contains_key(*name)) {
            return Err(Error::syntax(format!("the section #{missing} is missing")));
        }
        let (positions, times) = (self.declared("positions")?, self.declared("times")?);
        let (order, _) = limits::check_graph(positions.len() as u128, 0)?;
        let vertices = |name| {
            Ok::<_, Error>(Vec::from_iter(self.listed(name, &positions)?.into_iter().map(Vertex)))
        };
        let mut turns = vec![false; times.len()];
        self.listed("blackturns", &times)?.into_iter().for_each(|time| turns[time as usize] = true);
        let owned = [vertices("blackinitials")?, vertices("whiteinitials")?];
        if let Some(v) = owned[0].iter().find(|v| owned[1].binary_search(v).is_ok()) {
            let cause = format!("both players begin with {}", excerpt(positions[v.index()]));
            return Err(Error::value(cause).on_line(self.0["whiteinitials"][0].0));
        }
        let first_moves = Some(vertices("firstmoves")?).filter(|moves| !moves.is_empty());
        let opposing =
            Some(self.sets("whitewins", &positions)?.sets).filter(|sets| !sets.is_empty());
        let opposing = opposing.map(|sets| Hypergraph::new(order, sets).into());
        let names = Labels::Listed(positions.iter().map(|&name| name.into()).collect());
        let puzzle = Puzzle { turns, owned, first_moves, opposing };
        Ok(Found::hypergraph(order, names, self.sets("blackwins", &positions)?, Some(puzzle)))
    }

    fn lines(&self, section: &str) -> impl Iterator<Item = &(u64, String)> {
        self.0.get(section).into_iter().flatten()
    }

    /// The names that a section introduces.
    fn declared(&self, section: &str) -> Result<Names<'_>> {
        let mut names = Names::new();
        for (number, line) in self.lines(section) {
            if let Some(twice) = line.split_whitespace().find(|name| !names.insert(name)) {
                return Err(
                    Error::value(format!("{} is given twice", excerpt(twice))).on_line(*number)
                );
            }
        }
        Ok(names)
    }

    /// The places of all that a section lists, in order.
    fn listed(&self, section: &str, names: &Names) -> Result<Vec<u32>> {
        let mut places = self.sets(section, names)?.sets.concat();
        places.sort_unstable();
        Ok(places)
    }

    fn sets(&self, section: &str, names: &Names) -> Result<SetList> {
        let home = if section == "blackturns" { "times" } else { "positions" };
        let place = |name: &str| {
            let unknown = || Error::value(format!("{} is not among the #{home}", excerpt(name)));
            names.get_index_of(name).map(|place| place as u32).ok_or_else(unknown)
        };
        let mut sets = SetList::default();
        for (number, line) in self.lines(section) {
            let set = line.split_whitespace().map(place).collect::<Result<_>>();
            set.and_then(|set| sets.push(set)).map_err(|error| error.on_line(*number))?;
        }
        Ok(sets)
    }
}
