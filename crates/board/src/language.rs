//! The board language as a whole: the evaluator, with the table of constructors to call.

use crate::family::constructor;
use crate::{Board, Result, Scope, expr};

impl Scope {
    /// The board that an expression stands for, named by the expression with its variables filled in.
    pub fn board(&self, text: &str) -> Result<Board> {
        expr::board(text, self, constructor)
    }
}

impl Board {
    /// The board that an expression such as `gp(5,2)` stands for. It reads no file.
    pub fn parse(expression: &str) -> Result<Self> {
        Scope::default().board(expression)
    }
}
