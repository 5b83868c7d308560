//! A reason is a whole strategy, so it holds for as long as its player follows it.

use super::{Reason, Reasons, graph};
use crate::Error;
use crate::ask::Shortcut;
use crate::play::{Position, Step};

impl Position {
    /// What is left of a reason that was given here or earlier in this line of play, unless its
    /// player has departed from it or can win at once. It takes no search.
    #[doc(hidden)]
    pub fn uphold(&self, reason: &Reason) -> Option<Reason> {
        if self.ending.is_some()
            || !self.is_usual()
            || self.closing().is_some()
            || !reason.fits(self)
        {
            return None;
        }
        let mut held = Reason { kind: Shortcut::of(self.game)?.name(), ..reason.clone() };
        for (ply, step) in self.after.iter().enumerate().skip(reason.ply) {
            let mut request = self.request.clone();
            request.question.after.truncate(ply);
            let then = Self::new(&self.board, &request).ok()?;
            if then.mover == held.player {
                held.moves(&then).iter().find(|asked| asked.vertex == step.vertex)?;
                held.first = None;
                held.text.clone_from(&held.sequel);
                let fillers = &held.pairs[held.pairs.len() - held.fillers..];
                held.fillers -= fillers.iter().filter(|pair| pair.contains(&step.vertex)).count();
                held.pairs.retain(|pair| !pair.contains(&step.vertex));
            }
        }
        held.ply = self.after.len();
        held.edges.retain(|&edge| self.after.iter().all(|step| step.edge != Some(edge)));
        Some(held)
    }

    /// As [`Self::reasons`], but an `earlier` one stays while it holds and no other promises more.
    #[doc(hidden)]
    pub fn reasons_after(&self, earlier: &[Reason]) -> Result<Reasons, Error> {
        let held = Vec::from_iter(earlier.iter().filter_map(|reason| self.uphold(reason)));
        if !held.is_empty() && !self.game.is_colouring() {
            return Ok(Reasons { found: held, note: None, stopped: None });
        }
        let mut reasons = self.reasons()?;
        for reason in held {
            match reasons.found.iter_mut().find(|fresh| fresh.player == reason.player) {
                Some(fresh) if fresh.sequel == reason.sequel => *fresh = reason,
                Some(_) => {}
                None => reasons.found.push(reason),
            }
            reasons.note.take_if(|_| reasons.stopped.is_none());
        }
        reasons.found.sort_by_key(|reason| reason.player);
        Ok(reasons)
    }
}

impl Reason {
    /// The moves that keep to it, where it is its player's turn.
    #[doc(hidden)]
    pub fn moves<'a>(&self, position: &'a Position) -> Vec<&'a Step> {
        let last = position.after.last().map(|step| step.vertex);
        let is_planned = |step: &&Step| {
            let v = step.vertex;
            let answers = |u| self.pairs.contains(&[u, v]) || self.pairs.contains(&[v, u]);
            let enters = |edge| self.vertices.contains(&v) && self.edges.contains(&edge);
            self.first.map_or_else(
                || last.is_some_and(answers) || step.edge.is_some_and(enters),
                |first| first == v,
            )
        };
        let planned = Vec::from_iter(position.legal.iter().filter(is_planned));
        match position.closing() {
            Some(step) => vec![step],
            None if planned.is_empty() && position.game.is_colouring() => {
                position.legal.iter().collect()
            }
            None => planned,
        }
    }

    /// Whether its numbers can be this position's. It may have been to the page and back.
    fn fits(&self, position: &Position) -> bool {
        let (order, size) = (graph(position).order(), graph(position).size());
        let mut vertices = self.vertices.iter().chain(self.pairs.iter().flatten());
        vertices.all(|&v| v < order)
            && self.edges.iter().all(|&edge| edge < size)
            && self.pairs.iter().all(|[u, v]| u != v)
            && (self.fillers..=order + size).contains(&self.pairs.len())
            && self.vertices.len() + self.edges.len() <= order + 2 * size
            && self.ply <= position.after.len()
            && (1..=2).contains(&self.player)
    }
}
