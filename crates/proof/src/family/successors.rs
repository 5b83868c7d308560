//! Which of the facts that a fact cites belong to each of its moves. No verdict rests on this.

use super::facts::moves;
use super::pattern::Pattern;
use super::{CheckedFacts, Reason};

/// A move from a fact.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Successor {
    /// The vertex that it reaches. From a hub, `None` stands for all moves into a block.
    pub to: Option<u32>,
    /// Enough facts to cover what it leads to.
    pub facts: Vec<u32>,
}

impl CheckedFacts<'_> {
    /// The moves of a fact, one for each vertex. A kernel or a matching has none.
    pub fn successors(&self, number: u32) -> Vec<Successor> {
        let pattern = &self.patterns[number as usize];
        let (only, cited) = match &self.facts[number as usize].by {
            Reason::Move(cell, cited) => (Some(*cell as usize), cited),
            Reason::Cases(cited) => (None, cited),
            _ => return Vec::new(),
        };
        let needed = |patterns: &[Pattern]| {
            let covers = |facts: &[u32]| {
                patterns.iter().all(|next| self.cover(next, facts, only.is_none()).is_ok())
            };
            let alone = cited.iter().find(|&&fact| covers(&[fact]));
            let mut facts = alone.map_or(cited.clone(), |&fact| vec![fact]);
            for place in (0..facts.len()).rev() {
                let fact = facts.remove(place);
                facts.splice(place..place, (!covers(&facts)).then_some(fact)).for_each(drop);
            }
            facts
        };
        let next = |pattern| {
            Vec::from_iter(
                moves(pattern, &self.rules.board(pattern.columns)).expect("it is verified"),
            )
        };
        let mut direct = next(pattern);
        direct.retain(|(cell, _)| only.is_none_or(|only| only == *cell));
        direct.dedup_by_key(|(_, next)| next.head);
        let successor = |next: Pattern| Successor { to: Some(next.head.0), facts: needed(&[next]) };
        let mut successors = Vec::from_iter(direct.into_iter().map(|(_, next)| successor(next)));
        let (ring, mut jumps) = (self.rules.ring, Vec::new());
        let can_jump = only.is_none() && pattern.head.0 < ring.hubs;
        for (number, block) in pattern.blocks.iter().enumerate().filter(|_| can_jump) {
            let (split, middle) = (pattern.split(number), block.end..block.end + block.len());
            let board = self.rules.board(split.columns);
            let next = moves(&split, &board).expect("it is verified").map(|(_, next)| next);
            jumps.extend(next.filter(|next| {
                next.head.0 >= ring.hubs && middle.contains(&ring.locate(next.head).0)
            }));
        }
        successors
            .extend((!jumps.is_empty()).then(|| Successor { to: None, facts: needed(&jumps) }));
        successors
    }
}
