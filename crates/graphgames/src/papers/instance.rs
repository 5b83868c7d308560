//! Small numbered formulas for the reductions, each with its answer by brute force.
//!
//! The clauses of formula i are its digits in bijective numeration, so every list of nonempty
//! clauses has one number. A clause's own digits say what it does with each variable.

use crate::reduce::Kind;

/// The brute force for POS CNF tries every order of the variables.
pub(super) const MAX_VARIABLES: u32 = 8;

pub(super) struct Instance {
    variables: i32,
    /// In a QBF, the odd variables are existential and the even ones universal.
    quantified: bool,
    clauses: Vec<Vec<i32>>,
}

impl Instance {
    pub fn new(kind: Kind, variables: u32, mut number: u32) -> Self {
        let quantified = !matches!(kind, Kind::PosCnfBipartite | Kind::PosCnfSplit);
        let base = if quantified { 3u32 } else { 2 };
        let (mut clauses, choices) = (Vec::new(), base.pow(variables) - 1);
        while number > 0 {
            let clause = (number - 1) % choices + 1;
            let literal = |x| [0, 1, -1][(clause / base.pow(x - 1) % base) as usize] * x as i32;
            clauses.push((1..=variables).map(literal).filter(|&literal| literal != 0).collect());
            number = (number - 1) / choices;
        }
        Self { variables: variables as i32, quantified, clauses }
    }

    /// In DIMACS or QDIMACS, with `end` after each line.
    pub fn text(&self, end: &str) -> String {
        let mut text = format!("p cnf {} {}{end}", self.variables, self.clauses.len());
        for x in (1..=self.variables).filter(|_| self.quantified) {
            text += &format!("{} {x} 0{end}", if x % 2 == 1 { 'e' } else { 'a' });
        }
        for clause in &self.clauses {
            text.extend(clause.iter().map(|literal| format!("{literal} ")));
            text += &format!("0{end}");
        }
        text
    }

    /// Whether Player 1 makes the formula true, once these literals are.
    pub fn is_won(&self, set: &[i32]) -> bool {
        let (next, first) = (set.len() as i32 + 1, set.len().is_multiple_of(2));
        if next > self.variables {
            return self.clauses.iter().all(|clause| clause.iter().any(|x| set.contains(x)));
        }
        let free = (1..=self.variables).filter(|x| !set.contains(x) && !set.contains(&-x));
        let moves = match self.quantified {
            true => vec![next, -next],
            false => free.map(|x| if first { x } else { -x }).collect(),
        };
        let mut outcomes =
            moves.into_iter().map(|literal| self.is_won(&[set, &[literal]].concat()));
        if first { outcomes.any(|won| won) } else { outcomes.all(|won| won) }
    }
}
