//! Questions, answers and proofs.
//!
//! A [`Request`] holds a [`Question`] and its [`Limits`]. Checked against a board it becomes a
//! [`Setting`], and its moves make a [`Line`], which goes to the engine that the catalogue names.

mod answer;
mod board;
mod colouring;
mod decomposition;
mod error;
mod explain;
mod field;
mod fit;
mod game;
mod general;
mod group;
mod info;
mod kernel;
mod limits;
mod line;
mod openings;
mod output;
mod own;
mod proof;
mod question;
mod request;
mod rounds;
mod rule;
mod setting;
mod solve;
mod sum;
mod theorem;
mod token;
pub(crate) mod words;

pub use answer::{Answer, Move, Status, Stop};
pub(crate) use board::scope;
pub use board::{Board, Boards, ReadOptions, Writer, Written, confined};
pub use decomposition::{Piece, Shape};
pub use error::Error;
pub use explain::{Explanation, explain};
pub(crate) use field::Field;
pub(crate) use fit::refuse_board;
pub use game::{Game, Shortcut};
pub(crate) use general::referee;
pub use group::group_expression;
pub use info::Info;
pub(crate) use kernel::check as check_kernel;
pub use kernel::{Kernel, KernelAnswer, KernelOutcome, KernelRequest, kernel};
pub use limits::{Limits, Monitor};
pub(crate) use line::Line;
pub use openings::{Opening, openings};
pub use output::Output;
pub use own::{Rules, Ruling};
pub use proof::{Flaw, Proof, Statement, check};
pub use question::{Fields, KEYWORDS, Keyword, Kind, Podium, Question, Value, split_names};
pub use request::Request;
pub use rule::Rule;
pub(crate) use setting::Setting;
pub(crate) use solve::solve_starts;
pub use solve::{solve, solve_all_starts};
pub use sum::{Sum, sum};
pub(crate) use theorem::confirmed;
pub use theorem::{Coverage, Theorem, is_provable, prove, prove_all_starts};
