//! The score of a colouring.

use graphgames_graph::Vertex;

use super::{Game, Position};
use crate::Player;

impl Position<'_> {
    /// The score if the game ended now.
    pub fn score(&self) -> u32 {
        let (is_red, graph) = (|v: &Vertex| self.colour(*v) == Some(Player::Alice), self.graph);
        let red = || self.components(Player::Alice);
        let largest = |parts: &[Vec<Vertex>]| parts.iter().map(Vec::len).max().unwrap_or(0) as u32;
        match self.game {
            Game::Lcs | Game::LcsConnected => largest(&red()),
            Game::AnchoredLcs(anchors) => {
                let is_anchored = |part: &&Vec<Vertex>| part.iter().any(|v| anchors.contains(v));
                red().iter().filter(is_anchored).map(Vec::len).sum::<usize>() as u32
            }
            Game::LcsScoring => {
                let lead = largest(&red()).cmp(&largest(&self.components(Player::Bob)));
                u32::from(lead.is_ge()) + u32::from(lead.is_gt())
            }
            Game::Domination => self.dominates(&red().concat()).into(),
            Game::ConnectedDomination => red().iter().any(|part| self.dominates(part)).into(),
            Game::Hex(s, t) => red().iter().any(|part| part.contains(s) && part.contains(t)).into(),
            Game::MakerBreaker(_) => self.red_set().is_some().into(),
            Game::TotalDomination => {
                let is_served = |v| graph.neighbours(v).iter().any(|w| *w != v && is_red(w));
                graph.vertices().all(is_served).into()
            }
        }
    }

    /// In [`Game::MakerBreaker`], the first set that is all red.
    pub fn red_set(&self) -> Option<&[Vertex]> {
        let (sets, _) = self.sets.as_ref().filter(|(_, builder)| *builder == Player::Alice)?;
        let is_red = |v: &Vertex| self.colour(*v) == Some(Player::Alice);
        sets.sets().iter().map(Vec::as_slice).find(|set| set.iter().all(is_red))
    }

    /// The components of the subgraph in `player`'s colour.
    pub fn components(&self, player: Player) -> Vec<Vec<Vertex>> {
        let mut unseen: Vec<bool> = self.colours.iter().map(|&c| c == Some(player)).collect();
        let mut claim = |v: Vertex| std::mem::take(&mut unseen[v.index()]);
        let mut parts = Vec::new();
        for root in self.graph.vertices() {
            if claim(root) {
                let (mut part, mut done) = (vec![root], 0);
                while let Some(&v) = part.get(done) {
                    part.extend(self.graph.neighbours(v).iter().filter(|&&w| claim(w)));
                    done += 1;
                }
                parts.push(part);
            }
        }
        parts
    }

    fn dominates(&self, set: &[Vertex]) -> bool {
        let mut dominated = vec![false; self.graph.order()];
        for v in set {
            for w in self.graph.neighbours(*v).iter().chain([v]) {
                dominated[w.index()] = true;
            }
        }
        !dominated.contains(&false)
    }
}
