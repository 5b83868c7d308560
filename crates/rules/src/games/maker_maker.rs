//! Maker-Maker: the first player to claim a whole set wins.

use std::sync::{Arc, OnceLock};

use graphgames_board::Board;
use graphgames_graph::{Hypergraph, Vertex};

use crate::Player::{self, Alice, Bob};
use crate::colouring::{Game, Position, Symmetries};
use crate::{Key, State, Turns};

struct MakerMaker<'b> {
    /// Only its turns and colours count. In `lcs` any free vertex may be claimed.
    claims: Position<'b>,
    /// Each player's.
    sets: [Arc<Hypergraph>; 2],
    symmetries: OnceLock<Symmetries>,
}

pub(super) fn begin<'b>(board: &'b Board, turns: &Turns) -> Box<dyn State + 'b> {
    let hers = board.winning_sets();
    let his = board.puzzle().and_then(|puzzle| puzzle.opposing.clone()).unwrap_or(hers.clone());
    let claims = Position::on(&Game::Lcs, board, turns);
    Box::new(MakerMaker { claims, sets: [hers, his], symmetries: OnceLock::new() })
}

impl MakerMaker<'_> {
    /// What `player` lacks of the set that they are nearest to, unless the opponent has spoilt all.
    fn lacking(&self, player: Player) -> Option<usize> {
        self.claims.open_sets(&self.sets[player as usize], player).map(|(_, lacking)| lacking).min()
    }
}

impl State for MakerMaker<'_> {
    fn moves(&self) -> Vec<Vertex> {
        if self.score() == 1 { self.claims.moves() } else { Vec::new() }
    }

    fn make(&mut self, v: Vertex) {
        self.claims.make(v);
    }

    fn undo(&mut self) {
        self.claims.undo();
    }

    fn key(&self) -> Key {
        self.claims.key()
    }

    fn turn(&self) -> Option<Player> {
        self.claims.turn()
    }

    fn score(&self) -> u32 {
        let winner = [Alice, Bob].into_iter().find(|&player| self.lacking(player) == Some(0));
        winner.map_or(1, |winner| if winner == Alice { 2 } else { 0 })
    }

    fn objection(&self, v: Vertex, name: &dyn Fn(Vertex) -> String) -> Option<String> {
        (self.score() != 1)
            .then(|| "the game is over".to_owned())
            .or(self.claims.objection(v, name))
    }

    fn promising(&self) -> Vec<Vertex> {
        let mover = self.claims.mover();
        let wanted = [mover, mover.other()].map(|player| (&*self.sets[player as usize], player));
        self.claims.by_potential(self.moves(), &wanted)
    }

    /// A player cannot win who has too few moves left for any set.
    fn bounds(&self) -> [u32; 2] {
        let may_win = |player| self.lacking(player).is_some_and(|k| k <= self.claims.share(player));
        [u32::from(!may_win(Bob)), 1 + u32::from(may_win(Alice))]
    }

    fn shape(&self, _: &Key) -> Key {
        let [hers, his] = &self.sets;
        let generators = || if hers == his { hers.generators(&[]) } else { Vec::new() };
        self.symmetries
            .get_or_init(|| Symmetries::new(hers.order(), &generators()))
            .least(&self.claims)
    }
}
