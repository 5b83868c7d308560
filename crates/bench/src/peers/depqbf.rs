//! Maker-Breaker as a quantified formula, for Lonsing's DepQBF.
//!
//! The encoding follows Mayer-Eichberger and Saffidine, *Positional Games and QBF: The Corrective
//! Encoding*. A move is a binary number, and one that names no free vertex is a pass, which never helps.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Duration;

use graphgames_graph::Hypergraph;

#[derive(Default)]
struct Formula {
    variables: i32,
    prefix: Vec<(char, Vec<i32>)>,
    clauses: Vec<Vec<i32>>,
}

impl Formula {
    fn quantify(&mut self, quantifier: char, count: usize) -> Vec<i32> {
        let fresh = Vec::from_iter((self.variables + 1..).take(count));
        self.variables += count as i32;
        match self.prefix.last_mut() {
            Some((last, block)) if *last == quantifier => block.extend(&fresh),
            _ => self.prefix.push((quantifier, fresh.clone())),
        }
        fresh
    }

    /// True exactly if Maker wins.
    fn of(board: &Hypergraph) -> Self {
        let (mut formula, order) = (Self::default(), board.order());
        let digits = order.max(2).next_power_of_two().ilog2() as usize;
        let spell = |bits: &[i32], v: usize| {
            Vec::from_iter((0..digits).map(|k| if v >> k & 1 == 1 { bits[k] } else { -bits[k] }))
        };
        // For each player and vertex, the variable that says that they have it so far.
        let mut owned: [Vec<i32>; 2] = Default::default();
        for ply in 0..(order - 1) | 1 {
            let bits = formula.quantify(['e', 'a'][ply % 2], digits);
            let now = formula.quantify('e', order);
            for (v, &has) in now.iter().enumerate() {
                let [had, other] = [ply, ply + 1].map(|player| owned[player % 2].get(v).copied());
                formula.clauses.extend(had.map(|had| vec![-had, has]));
                formula.clauses.extend(other.map(|other| vec![-other, -has]));
                let named = spell(&bits, v).into_iter();
                if ply % 2 == 0 {
                    let clause = |bit| [-has, bit].into_iter().chain(had).collect();
                    formula.clauses.extend(named.map(clause));
                } else {
                    formula.clauses.push(named.map(|bit| -bit).chain(other).chain([has]).collect());
                }
            }
            owned[ply % 2] = now;
        }
        let won = formula.quantify('e', board.sets().len());
        for (set, &won) in board.sets().iter().zip(&won) {
            formula.clauses.extend(set.iter().map(|v| vec![-won, owned[0][v.index()]]));
        }
        formula.clauses.push(won);
        formula
    }

    fn qdimacs(&self) -> String {
        let line =
            |numbers: &[i32]| String::from_iter(numbers.iter().map(|k| format!("{k} "))) + "0\n";
        let prefix = self.prefix.iter().map(|(kind, block)| format!("{kind} {}", line(block)));
        let lines = String::from_iter(prefix.chain(self.clauses.iter().map(|clause| line(clause))));
        format!("p cnf {} {}\n{lines}", self.variables, self.clauses.len())
    }
}

/// The winner, unless the solver is cut.
pub fn maker_breaker(board: &Hypergraph, cut: Duration) -> std::io::Result<Option<u32>> {
    let mut command = Command::new("depqbf");
    command.arg(format!("--max-secs={}", cut.as_secs()));
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    child.stdin.take().expect("it is piped").write_all(Formula::of(board).qdimacs().as_bytes())?;
    Ok(match child.wait()?.code() {
        Some(10) => Some(1),
        Some(20) => Some(2),
        _ => None,
    })
}
