//! A request that has been checked against its board.

use std::ops::RangeInclusive;

use graphgames_board::Board;
use graphgames_rules::colouring::{Game as Rules, Illegal, Player, Position};
use graphgames_rules::token::Unfit;
use graphgames_solve::colouring::MAX_ORDER;

use super::reaches;
use crate::token::refuse_board;
use crate::{Error, Game, Move, Request, Value};

pub(crate) struct Question<'a> {
    board: &'a Board,
    pub rules: Rules,
    /// The score that makes Alice the winner, if only that is asked.
    pub at_least: Option<u32>,
}

/// How many vertices Alice colours.
pub(super) fn half(board: &Board) -> u32 {
    board.graph().order().div_ceil(2) as u32
}

impl<'a> Question<'a> {
    pub fn new(board: &'a Board, request: &Request) -> Result<Self, Error> {
        request.check_options()?;
        if board.graph().is_directed() {
            return Err(refuse_board(board, request.game, Unfit::Directed));
        }
        let rules = rules(board, request)?;
        let order = board.graph().order();
        if rules != Rules::Lcs && order > MAX_ORDER {
            return Err(Error::limit(
                format!(
                    "too large: {} has {order} vertices, and search takes {MAX_ORDER}",
                    board.name()
                ),
                "only lcs without an anchor has theorems that settle larger boards",
            ));
        }
        let at_least = match (request.value, request.at_least, &request.anchor) {
            (Value::APerfect, None, None) => Some(half(board)),
            (Value::APerfect, ..) => {
                return Err(Error::refusal(
                    "A-perfect has its own score to reach, and no anchor",
                    format!("ask either that, or for a score of at least {}", half(board)),
                ));
            }
            (_, at_least, _) => at_least,
        };
        Ok(Self { board, rules, at_least })
    }

    /// The position after the vertices with these names are coloured.
    pub fn play(&self, moves: &[String]) -> Result<Position<'_>, Error> {
        let (mut position, mut offset) = (Position::new(&self.rules, self.board.graph()), 0);
        for (typed, number) in moves.iter().zip(1..) {
            let v = self.board.vertex(typed).map_err(Error)?;
            if let Err(why) = position.play(v) {
                let name = self.board.vertex_name(v);
                let colour = if position.colour(v) == Some(Player::Bob) { "blue" } else { "red" };
                let (reason, help) = match why {
                    Illegal::Finished => ("the game is over".to_owned(), "end the list before it"),
                    Illegal::Coloured => (
                        format!("{name} is {colour} already"),
                        "list each move once, and leave out the terminals of hex",
                    ),
                    Illegal::NotNextToRed => (
                        format!("{name} has no red neighbour"),
                        "Alice must keep red connected here; in lcs she need not",
                    ),
                };
                let error = Error::refusal(format!("move {number} is not allowed: {reason}"), help);
                return Err(error.at(&moves.join(" "), offset..offset + typed.len()));
            }
            offset += typed.len() + 1;
        }
        Ok(position)
    }

    /// Whether the score is c_g of the board itself.
    pub fn is_whole(&self, request: &Request) -> bool {
        self.rules == Rules::Lcs && request.after.is_empty()
    }

    /// A score that no position exceeds.
    pub fn ceiling(&self) -> u32 {
        match self.rules {
            Rules::Lcs | Rules::AnchoredLcs(_) | Rules::LcsConnected => half(self.board),
            Rules::LcsScoring => 2,
            Rules::Domination | Rules::ConnectedDomination | Rules::Hex(..) => 1,
        }
    }

    /// The scores that need telling apart.
    pub fn window(&self) -> RangeInclusive<u32> {
        self.at_least.map_or(0..=u32::MAX, |k| k.saturating_sub(1)..=k)
    }

    /// What these bounds on the score say, as a move without a name.
    pub fn values(&self, bounds @ [lower, upper]: [u32; 2]) -> Move {
        let winner = |k| reaches(bounds, k).map(|reached| if reached { 1 } else { 2 });
        let exact = (lower == upper).then_some(lower);
        match self.rules {
            Rules::Lcs | Rules::AnchoredLcs(_) | Rules::LcsConnected => Move {
                winner: self.at_least.and_then(winner),
                score: exact,
                bounds: exact.is_none().then_some(bounds),
                ..Move::blank()
            },
            Rules::LcsScoring => {
                Move { winner: exact.map(|score| [2, 0, 1][score as usize]), ..Move::blank() }
            }
            _ => Move { winner: winner(1), ..Move::blank() },
        }
    }
}

fn rules(board: &Board, request: &Request) -> Result<Rules, Error> {
    let vertex = |name: &String| board.vertex(name).map_err(Error);
    Ok(match (request.game, &request.anchor, &request.terminals) {
        (Game::Lcs, None, _) => Rules::Lcs,
        (Game::Lcs, Some(names), _) => {
            let mut anchor = names.iter().map(vertex).collect::<Result<Vec<_>, _>>()?;
            anchor.sort_unstable();
            anchor.dedup();
            Rules::AnchoredLcs(anchor)
        }
        (Game::LcsConnected, ..) => Rules::LcsConnected,
        (Game::LcsScoring, ..) => Rules::LcsScoring,
        (Game::Domination, ..) => Rules::Domination,
        (Game::ConnectedDomination, ..) => Rules::ConnectedDomination,
        (_, _, Some([s, t])) if vertex(s)? != vertex(t)? => Rules::Hex(vertex(s)?, vertex(t)?),
        (game, ..) => {
            let help = "name the two vertices that Alice must join, as in --terminals s,t";
            return Err(Error::refusal(format!("{game} needs two different terminals"), help));
        }
    })
}
