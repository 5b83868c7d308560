//! The board language as a whole: the evaluator, with the table of constructors to call.

use crate::family::constructor;
use crate::{Board, Result, Scope, expr};

impl Scope {
    /// The board that an expression stands for, named by the expression with its variables filled in.
    pub fn board(&self, text: &str) -> Result<Board> {
        expr::plan(text, self, constructor)?.1.build()
    }

    /// The same, unless it is plain before it is built that it has other counts: then only its name.
    pub fn board_of_size(
        &self,
        text: &str,
        vertices: usize,
        edges: usize,
    ) -> Result<Result<Board, String>> {
        let (name, plan) = expr::plan(text, self, constructor)?;
        Ok(if plan.size.admits(vertices, edges) { Ok(plan.build()?) } else { Err(name) })
    }
}

impl Board {
    /// The board that an expression such as `gp(5,2)` stands for. It reads no file.
    pub fn parse(expression: &str) -> Result<Self> {
        Scope::default().board(expression)
    }
}
