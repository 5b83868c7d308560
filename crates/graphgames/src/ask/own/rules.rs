//! What a user writes.

use std::hash::Hash;
use std::sync::{Arc, OnceLock};

use graphgames_board::ErrorKind;

use crate::{Board, Error, Game};

/// Where rules that fail leave their first error. They then behave as if the game were over.
pub(crate) type Fault = Arc<OnceLock<Error>>;

/// What a method of [`Rules`] gives. An error ends the work, and comes back as the
/// [source](std::error::Error::source) of an [`Error`].
pub type Ruling<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// The rules of your own game, for [`Request::with_rules`](crate::Request::with_rules).
///
/// A state holds everything on which the rest of the game depends, and none may follow itself. The
/// search calls the rules from one thread for each board.
///
/// ```
/// use graphgames::{Board, Request, Rules, Ruling, Value, solve};
///
/// /// Take one or two counters from a heap, which has one for each vertex.
/// struct Subtraction;
///
/// impl Rules for Subtraction {
///     type State = usize;
///
///     fn start(&self, board: &Board) -> Ruling<usize> {
///         Ok(board.vertices().len())
///     }
///
///     fn moves(&self, _: &Board, &heap: &usize) -> Ruling<Vec<(String, usize)>> {
///         Ok((1..=heap.min(2)).map(|taken| (format!("take {taken}"), heap - taken)).collect())
///     }
/// }
///
/// let request = Request::with_rules(Subtraction).value(Value::Nimber);
/// let answer = solve(&Board::parse("path(11)")?, &request)?;
/// assert_eq!((answer.nimber, answer.best.as_deref()), (Some(2), Some("take 2")));
/// # Ok::<(), graphgames::Error>(())
/// ```
#[allow(unused_variables)]
pub trait Rules: Send + Sync + 'static {
    /// A position.
    type State: Clone + Eq + Hash;

    /// The first position.
    fn start(&self, board: &Board) -> Ruling<Self::State>;

    /// The name of each move, with the position that it leads to. The game is over when there is none.
    fn moves(&self, board: &Board, state: &Self::State) -> Ruling<Vec<(String, Self::State)>>;

    /// [`Game::Impartial`], [`Game::Partisan`] or [`Game::Scoring`].
    fn game(&self) -> Game {
        Game::Impartial
    }

    /// In an impartial game, positions whose sum is this one. Without them it is searched whole.
    fn parts(&self, board: &Board, state: &Self::State) -> Ruling<Option<Vec<Self::State>>> {
        Ok(None)
    }

    /// In the other games, the player to move: 1 or 2. Without one they alternate, Player 1 first.
    fn player(&self, board: &Board, state: &Self::State) -> Ruling<Option<u32>> {
        Ok(None)
    }

    /// At the end of a scoring game, the score. At the end of a partisan one, the winner, or 0 for a
    /// draw; without one, the player who cannot move loses.
    fn result(&self, board: &Board, state: &Self::State) -> Ruling<Option<u32>> {
        Ok(None)
    }

    /// What answers call the game.
    fn name(&self) -> String {
        let path = std::any::type_name::<Self>().split('<').next().unwrap_or_default();
        path.rsplit("::").next().unwrap_or_default().to_owned()
    }

    /// A text that changes whenever the rules do. A [`Store`](crate::Store) keeps their answers under it,
    /// and takes none without it.
    fn identity(&self) -> Ruling<String> {
        Err("they have no identity to store answers under".into())
    }

    /// The memory of a state, which counts against the request's.
    fn bytes(&self, state: &Self::State) -> usize {
        size_of_val(state)
    }

    /// Runs a search, on the thread that will call the rules.
    #[doc(hidden)]
    fn host(&self, search: &mut (dyn FnMut() + Send)) {
        search();
    }
}

/// The error for rules that fail in this way.
pub(super) fn failure(name: &str, cause: Box<dyn std::error::Error + Send + Sync>) -> Error {
    let message = format!("the rules of {name} fail: {cause}");
    Error(graphgames_board::Error::new(ErrorKind::Rules, message).caused_by(cause))
}
