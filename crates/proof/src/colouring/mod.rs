//! Checks bounds on the score of a colouring game: facts on small boards, and the theorems of `lcs`
//! on any. The lemmas are numbered as in `docs/proofs.md`.

mod arena;
mod facts;
mod format;
mod pairing;
mod position;
mod spiders;
mod theorems;

use graphgames_board::Board;
use graphgames_graph::{Graph, Vertex};
use graphgames_rules::colouring::{Game, Player, Position};

pub use self::format::{Bits, Bound, Claim, ComponentBound, Fact, Facts, Reason, Threat, Witness};
use self::position::Colouring;
use crate::Checked;
use crate::board::vertex;

/// The most vertices that facts, and so the games other than plain `lcs`, can speak of.
const MAX_ORDER: usize = 128;

impl Claim {
    pub(crate) fn check(&self, board: &Board) -> Checked {
        let (graph, game) = (board.graph(), self.rules(board.graph())?);
        ensure!(
            !graph.is_directed() && (game == Game::Lcs || graph.order() <= MAX_ORDER),
            "{} has no certificates on this board",
            self.game
        );
        self.check_winner(&game)?;
        let mut position = Position::new(&game, graph);
        for &v in &self.after {
            ensure!(position.play(vertex(graph, v)?).is_ok(), "the move to vertex {v} is illegal");
        }
        let result = position.moves().is_empty().then(|| position.score());
        let colouring = Colouring {
            game: &game,
            graph: &graph.simple(),
            colours: graph.vertices().map(|v| position.colour(v)).collect(),
            mover: position.mover(),
            root: self.after.first().copied(),
        };
        let sides = [("lower", Player::Alice, &self.lower), ("upper", Player::Bob, &self.upper)];
        for (name, player, bound) in sides {
            let checked = match (bound, result) {
                (None, _) => Ok(()),
                (Some(bound), Some(result)) => bound.follows_from(player, result),
                (Some(bound), None) => bound.check(player, &colouring),
            };
            checked.map_err(|flaw| format!("{name} bound: {flaw}"))?;
        }
        Ok(())
    }

    /// Whether the moves of a claim that is true of `board` end the game, so that its witnesses are not read.
    pub fn is_over(&self, board: &Board) -> bool {
        self.rules(board.graph()).is_ok_and(|game| {
            let mut position = Position::new(&game, board.graph());
            self.after.iter().all(|&v| position.play(Vertex(v)).is_ok())
                && position.moves().is_empty()
        })
    }

    fn rules(&self, graph: &Graph) -> Checked<Game> {
        Ok(match (self.game.as_str(), &self.anchor, self.terminals) {
            ("lcs", None, None) => Game::Lcs,
            ("lcs", Some(anchor), None) => {
                Game::AnchoredLcs(anchor.iter().map(|&v| vertex(graph, v)).collect::<Checked<_>>()?)
            }
            ("lcs-connected", None, None) => Game::LcsConnected,
            ("lcs-scoring", None, None) => Game::LcsScoring,
            ("domination", None, None) => Game::Domination,
            ("connected-domination", None, None) => Game::ConnectedDomination,
            ("hex", None, Some([s, t])) if s != t => {
                Game::Hex(vertex(graph, s)?, vertex(graph, t)?)
            }
            (other, ..) => {
                return Err(format!(
                    "`{other}` is no colouring game with these anchors or terminals"
                ));
            }
        })
    }

    /// Checks that the bounds, if they hold, make the winner what it is said to be.
    fn check_winner(&self, game: &Game) -> Checked {
        let reaches = |k| self.lower.as_ref().is_some_and(|bound| bound.score >= k);
        let misses = |k| self.upper.as_ref().is_some_and(|bound| bound.score < k);
        let shown = match (top_score(game), self.at_least, self.winner) {
            (None, None, None) => self.lower.is_some() && self.upper.is_some(),
            (None, Some(k), Some(1)) | (Some(k), None, Some(1)) => reaches(k),
            (None, Some(k), Some(2)) => misses(k),
            (Some(_), None, Some(2)) => misses(1),
            (Some(2), None, Some(0)) => reaches(1) && misses(2),
            _ => false,
        };
        ensure!(shown, "the bounds do not show the winner or the score that is claimed");
        Ok(())
    }
}

/// The score of a win for Alice, in a game whose score does not count vertices.
pub fn top_score(game: &Game) -> Option<u32> {
    match game {
        Game::Lcs | Game::AnchoredLcs(_) | Game::LcsConnected => None,
        Game::LcsScoring => Some(2),
        Game::Domination | Game::ConnectedDomination | Game::Hex(..) => Some(1),
    }
}

impl Bound {
    /// Checks that `player` enforces this bound in `at`.
    fn check(&self, player: Player, at: &Colouring) -> Checked {
        // Facts are about the score that Alice reaches, or just fails to.
        let aim = self.score.saturating_add(u32::from(player == Player::Bob));
        let enforced = match (&self.witness, at.game, player) {
            (Witness::Count, _, Player::Alice) => 0,
            (Witness::Count, ..) => top_score(at.game).unwrap_or_else(|| at.ceiling()),
            (Witness::Facts(facts), ..) => return facts.check(at, player, aim),
            (Witness::Openings { moves, symmetries }, Game::LcsConnected, _) => {
                return facts::check_openings(at, player, aim, moves, symmetries);
            }
            (Witness::Components(parts), Game::Lcs, _) => theorems::components(at, player, parts)?,
            (Witness::Star(centre), Game::Lcs, Player::Alice) => theorems::star(at, *centre)?,
            (Witness::Degrees(root), Game::Lcs, Player::Alice) => theorems::degrees(at, *root)?,
            (Witness::DominatingSet(threats), Game::Lcs, Player::Alice) => {
                theorems::dominating_set(at, threats)?
            }
            (Witness::MatchedSpider(legs), Game::Lcs, _) => spiders::matched(at, player, legs)?,
            (Witness::PseudoSpider { s, k, anchored }, Game::Lcs, _) => {
                spiders::pseudo(at, player, s, k, anchored)?
            }
            _ => return Err("such a witness proves nothing of this bound in this game".to_owned()),
        };
        self.follows_from(player, enforced)
    }

    fn follows_from(&self, player: Player, enforced: u32) -> Checked {
        let follows = match player {
            Player::Alice => self.score <= enforced,
            Player::Bob => self.score >= enforced,
        };
        ensure!(follows, "the witness gives {enforced}, not {}", self.score);
        Ok(())
    }
}
