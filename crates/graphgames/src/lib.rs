//! An exact solver for games on graphs and groups.
//!
//! A [`Board`] and a [`Request`] go into [`solve`], and an [`Answer`] comes out. An answer is
//! proved or it is [`Status::Unknown`]: nothing is estimated. The module [`study`] asks one
//! question of many boards, and a [`Store`] keeps the answers.
//!
//! ```
//! use graphgames::{Board, Game, Request, solve};
//!
//! let board = Board::parse("gp(7,2)")?;
//! let answer = solve(&board, &Request::new(Game::Mac).start("v0"))?;
//! assert_eq!(answer.winner, Some(1));
//!
//! // The best move keeps the win, whatever Player 2 replies.
//! let best = answer.best.unwrap();
//! let next = solve(&board, &Request::new(Game::Mac).start("v0").after([best]).moves(true))?;
//! assert!(next.moves.unwrap().iter().all(|reply| reply.winner == Some(1)));
//! # Ok::<(), graphgames::Error>(())
//! ```

mod answer;
mod board;
mod colouring;
mod decomposition;
mod error;
mod explain;
mod facts;
pub mod figure;
mod game;
mod info;
mod kernel;
mod openings;
pub mod papers;
pub mod play;
pub mod policy;
mod proof;
mod range;
mod reason;
pub mod reduce;
mod request;
mod rewrite;
mod store;
pub mod study;
mod template;
mod theorem;
mod token;

pub use answer::{Answer, Move, Status, Stop};
pub use board::{Board, Boards, ReadOptions, Writer, Written, confined};
pub use decomposition::{Piece, Shape};
pub use error::Error;
pub use explain::{Explanation, explain};
pub use game::Game;
pub use info::Info;
pub use kernel::{Kernel, KernelAnswer, KernelOutcome, KernelRequest, kernel};
pub use openings::{Opening, openings};
pub use proof::{Flaw, Proof, Statement, check};
pub use request::{Monitor, Podium, Request, Value};
pub use store::Store;
pub use theorem::{Coverage, Rule, Theorem, is_provable, prove, prove_all_starts};

/// Solves one position.
///
/// A limit that ends the search gives an answer with [`Status::Unknown`], not an error.
///
/// # Errors
/// If the game is not defined on the board, the board is too large to search, the request names an
/// unknown vertex or an illegal move, or its options contradict each other.
///
/// ```
/// use graphgames::{Board, Game, Podium, Request, solve};
///
/// let request = Request::new(Game::Rel).players(3).podium(Podium::Reverse);
/// assert_eq!(solve(&Board::parse("dihedral(6)")?, &request)?.winner, Some(3));
///
/// let answer = solve(&Board::parse("matched_spider(9, path(500))")?, &Request::new(Game::Lcs))?;
/// assert_eq!((answer.score, answer.method), (Some(257), "matched-spider"));
/// # Ok::<(), graphgames::Error>(())
/// ```
pub fn solve(board: &Board, request: &Request) -> Result<Answer, Error> {
    let solve = if request.game.is_colouring() { colouring::solve } else { token::solve };
    Ok(proof::certify(solve(&board.0, request)?, request))
}

/// Solves a token game from every start, in the order of the vertices, as the iterator is advanced.
///
/// Starts that a symmetry of the board exchanges share one search. The time limit applies to each
/// start, and the answer during which the request is [cancelled](Monitor::cancel) is the last.
///
/// # Errors
/// As for [`solve`], and if the request names a colouring game, a start or moves already made.
///
/// ```
/// use graphgames::{Board, Game, Request, solve_all_starts};
///
/// let (board, request) = (Board::parse("frucht")?, Request::new(Game::Mac));
/// let answers = solve_all_starts(&board, &request)?;
/// assert_eq!(answers.filter(|answer| answer.winner == Some(2)).count(), 1);
/// # Ok::<(), graphgames::Error>(())
/// ```
pub fn solve_all_starts<'a>(
    board: &'a Board,
    request: &'a Request,
) -> Result<impl Iterator<Item = Answer> + 'a, Error> {
    token::solve_starts(&board.0, request, board.0.graph().vertices())
}
