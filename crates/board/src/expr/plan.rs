//! A board that has been measured and not yet built. A whole expression is planned first, so one that
//! is too large is refused before any part of it takes memory.

use crate::size::Size;
use crate::syntax::Span;
use crate::{Board, Error, Group, Origin, Result, limits};

/// The vertices and edges of a board that is quick to build.
const SMALL: u128 = 1 << 16;

/// Makes a board from its operands.
type Recipe = Box<dyn FnOnce(Vec<Board>) -> Result<Board>>;

pub(crate) struct Plan {
    pub size: Size,
    pub(super) operands: Vec<Plan>,
    pub(super) origin: Option<Origin>,
    pub(super) span: Option<Span>,
    recipe: Recipe,
}

impl Plan {
    /// The `recipe` gets the boards that the constructor took as operands.
    pub fn new(size: Size, recipe: impl FnOnce(Vec<Board>) -> Result<Board> + 'static) -> Self {
        Self { size, operands: Vec::new(), origin: None, span: None, recipe: Box::new(recipe) }
    }

    /// A board whose size could be learnt only by building it.
    pub fn ready(board: Board) -> Self {
        Self::new(Size::of(&board), |_| Ok(board))
    }

    /// The plan with all its counts exact, if that takes little work.
    pub(super) fn measured(self) -> Result<Self> {
        if self.work() <= SMALL { self.build().map(Self::ready) } else { Ok(self) }
    }

    fn work(&self) -> u128 {
        let own = if self.size.is_exact() { self.size.order + self.size.edges } else { SMALL + 1 };
        own + self.operands.iter().map(Self::work).sum::<u128>()
    }

    /// Builds what is known to be a group.
    pub fn group(self) -> Result<Group> {
        Ok(self.build()?.group().expect("a plan with generators gives a group").clone())
    }

    pub fn build(self) -> Result<Board> {
        let Self { size, operands, origin, span, recipe } = self;
        let build = || {
            let (mut boards, mut edges) = (Vec::new(), 0);
            for operand in operands {
                let board = operand.build()?;
                // Where the sizes were only bounds, the operands must not pile up.
                edges += board.graph().size() as u128;
                limits::check_bounds(0, edges, false)?;
                boards.push(board);
            }
            let origin = origin.map(|origin| Origin { operands: boards.clone(), ..origin });
            let board = recipe(boards)?;
            debug_assert!(size.admits(board.graph().order(), board.graph().size()));
            Ok(origin.into_iter().fold(board, Board::built_by))
        };
        build().map_err(|error| span.into_iter().fold(error, Error::at))
    }
}
