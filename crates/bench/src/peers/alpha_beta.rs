//! `lcs` by alpha-beta with a table, on up to 32 vertices. It asks for each score in turn, tries
//! moves by falling degree, and stops where the red vertices or a count decide.

use std::time::Duration;

use graphgames_graph::Graph;
use rustc_hash::FxHashMap;

use super::MOST_ENTRIES;
use crate::clock::Alarm;

struct Search {
    neighbours: Vec<u32>,
    order: Vec<u32>,
    score: u32,
    table: FxHashMap<(u32, u32), bool>,
    alarm: Alarm,
}

/// c_g of `graph`, unless the search is cut.
pub fn lcs(graph: &Graph, cut: Duration) -> Option<u32> {
    let row = |v| graph.neighbours(v).iter().fold(0, |row, w| row | 1 << w.0);
    let mut order: Vec<_> = graph.vertices().collect();
    order.sort_by_key(|&v| std::cmp::Reverse(graph.degree(v)));
    let mut search = Search {
        neighbours: graph.vertices().map(row).collect(),
        order: order.iter().map(|v| 1 << v.0).collect(),
        score: 1,
        table: FxHashMap::default(),
        alarm: Alarm::new(cut),
    };
    while search.reaches(0, search.order.iter().sum(), true) {
        search.score += 1;
        search.table.clear();
    }
    (!search.alarm.has_rung()).then_some(search.score - 1)
}

impl Search {
    fn reaches(&mut self, red: u32, free: u32, alice: bool) -> bool {
        let hope = |part: u32| {
            (part & red).count_ones() + ((part & free).count_ones() + u32::from(alice)) / 2
        };
        if self.alarm.has_rung() || self.components(red | free).all(|part| hope(part) < self.score)
        {
            return false;
        }
        if self.components(red).any(|part| part.count_ones() >= self.score) {
            return true;
        }
        if let Some(&known) = self.table.get(&(red, free)) {
            return known;
        }
        let mover_wins = (0..self.order.len()).any(|index| {
            let v = self.order[index];
            free & v != 0
                && self.reaches(if alice { red | v } else { red }, free ^ v, !alice) == alice
        });
        if self.table.len() < MOST_ENTRIES {
            self.table.insert((red, free), mover_wins == alice);
        }
        mover_wins == alice
    }

    fn components(&self, mut unseen: u32) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let before = unseen;
            let mut fringe = unseen & unseen.wrapping_neg();
            while fringe != 0 {
                let v = fringe.trailing_zeros();
                unseen &= !(1 << v);
                fringe = (fringe | self.neighbours[v as usize]) & unseen;
            }
            (before != 0).then_some(before ^ unseen)
        })
    }
}
