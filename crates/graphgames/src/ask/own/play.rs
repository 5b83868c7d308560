//! A user's rules as a game in progress. Each state gets a number, which is its key.

use std::cell::RefCell;
use std::rc::Rc;

use graphgames_graph::Vertex;
use graphgames_rules::{Key, Player, State};
use indexmap::IndexSet;

use super::rules::{Fault, Rules, Ruling, failure};
use crate::{Board, Error, Game};

/// What is kept about a state, besides the state and its options.
const OVERHEAD: usize = 160;

pub(super) struct Play<'r, R: Rules> {
    rules: &'r R,
    game: Game,
    board: Board,
    fault: Fault,
    seen: RefCell<Seen<R::State>>,
    current: usize,
    /// The states that the line has left.
    earlier: Vec<usize>,
}

/// The states so far. None can be forgotten, since the search knows them by their numbers.
struct Seen<S> {
    states: IndexSet<S>,
    notes: Vec<Notes>,
    /// The vertices' names, and then those of the other moves.
    names: IndexSet<String>,
    bytes: usize,
}

/// What the rules have said of a state.
#[derive(Clone, Default)]
struct Notes {
    /// In the order of the moves.
    options: Option<Rc<[(Vertex, usize)]>>,
    parts: Option<Rc<[usize]>>,
    player: Option<Option<Player>>,
    is_earlier: bool,
}

impl<'r, R: Rules> Play<'r, R> {
    pub fn new(rules: &'r R, board: Board, fault: Fault) -> Result<Self, Error> {
        let start = rules.start(&board).map_err(|cause| failure(&rules.name(), cause))?;
        let (states, notes) = Default::default();
        let seen =
            RefCell::new(Seen { states, notes, names: board.vertices().collect(), bytes: 0 });
        let play =
            Self { rules, game: rules.game(), board, fault, seen, current: 0, earlier: Vec::new() };
        play.number(start);
        Ok(play)
    }

    fn number(&self, state: R::State) -> usize {
        let seen = &mut *self.seen.borrow_mut();
        let (number, is_new) = seen.states.insert_full(state);
        if is_new {
            seen.notes.push(Notes::default());
            seen.bytes += OVERHEAD + self.rules.bytes(&seen.states[number]);
        }
        number
    }

    /// What `method` makes of the current state, unless the rules fail or have failed.
    fn ask<T>(&self, method: impl FnOnce(&R::State) -> Ruling<T>) -> Option<T> {
        let state =
            self.fault.get().is_none().then(|| self.seen.borrow().states[self.current].clone())?;
        method(&state).map_err(|cause| self.fault.set(failure(&self.rules.name(), cause))).ok()
    }

    /// The same, but each state is asked only once.
    fn noted<T: Clone>(
        &self,
        note: fn(&mut Notes) -> &mut Option<T>,
        method: impl FnOnce(&R::State) -> Ruling<T>,
    ) -> Option<T> {
        let known = note(&mut self.seen.borrow_mut().notes[self.current]).clone();
        known.filter(|_| self.fault.get().is_none()).or_else(|| {
            let found = self.ask(method)?;
            Some(note(&mut self.seen.borrow_mut().notes[self.current]).insert(found).clone())
        })
    }

    fn options(&self) -> Rc<[(Vertex, usize)]> {
        let list = |state: &R::State| {
            let mut options = Vec::new();
            for (name, next) in self.rules.moves(&self.board, state)? {
                let (next, seen) = (self.number(next), &mut *self.seen.borrow_mut());
                options.push((Vertex(seen.names.insert_full(name).0 as u32), next));
                seen.bytes += size_of::<(Vertex, usize)>();
            }
            options.sort_unstable();
            match options.windows(2).find(|pair| pair[0].0 == pair[1].0) {
                Some(pair) => Err(format!(
                    "two moves are called `{}`",
                    self.seen.borrow().names[pair[0].0.index()]
                )
                .into()),
                None => Ok(options.into()),
            }
        };
        self.noted(|notes| &mut notes.options, list).unwrap_or_default()
    }

    fn named_player(&self) -> Option<Player> {
        let player = |state: &R::State| match self.rules.player(&self.board, state)? {
            None => Ok(None),
            Some(number @ (1 | 2)) => {
                Ok(Some(if number == 1 { Player::Alice } else { Player::Bob }))
            }
            Some(other) => Err(format!("the player to move is {other}, and must be 1 or 2").into()),
        };
        self.noted(|notes| &mut notes.player, player).flatten()
    }

    /// Goes to a state, which the line must not have had.
    fn enter(&mut self, number: usize, how: impl FnOnce(&Self) -> String) {
        self.current = number;
        if self.seen.borrow().notes[number].is_earlier {
            let cause = format!("{} repeats a position, so the game need not end", how(self));
            self.ask(|_| Err::<(), _>(cause.into()));
        }
    }
}

impl<R: Rules> State for Play<'_, R> {
    fn moves(&self) -> Vec<Vertex> {
        self.options().iter().map(|option| option.0).collect()
    }

    fn make(&mut self, v: Vertex) {
        let options = self.options();
        let next = options
            .binary_search_by_key(&v, |option| option.0)
            .map_or(self.current, |i| options[i].1);
        self.seen.get_mut().notes[self.current].is_earlier = true;
        self.earlier.push(self.current);
        self.enter(next, |play| format!("the move `{}`", play.label(v).unwrap_or_default()));
    }

    fn undo(&mut self) {
        self.current = self.earlier.pop().unwrap_or(self.current);
        self.seen.get_mut().notes[self.current].is_earlier = false;
    }

    fn key(&self) -> Key {
        Key::from_iter([2 * self.current as u64 + self.turn().map_or(0, |player| player as u64)])
    }

    fn turn(&self) -> Option<Player> {
        let in_turn = [Player::Alice, Player::Bob][self.earlier.len() % 2];
        (self.game != Game::Impartial).then(|| self.named_player().unwrap_or(in_turn))
    }

    fn score(&self) -> u32 {
        let score = |state: &R::State| match (self.game, self.rules.result(&self.board, state)?) {
            (Game::Scoring, score) => score.ok_or_else(|| "a finished game has no score".into()),
            (_, None) => Ok(if self.turn() == Some(Player::Bob) { 2 } else { 0 }),
            (_, Some(winner @ 0..=2)) => Ok([1, 2, 0][winner as usize]),
            (_, Some(other)) => {
                Err(format!("the winner is {other}, and must be 1, 2, or 0 for a draw").into())
            }
        };
        self.ask(score).unwrap_or(0)
    }

    fn label(&self, v: Vertex) -> Option<String> {
        self.seen.borrow().names.get_index(v.index()).cloned()
    }

    fn parts(&self, each: &mut dyn FnMut(Key, u32)) {
        let list = |state: &R::State| {
            let Some(parts) = self.rules.parts(&self.board, state)? else {
                return Ok([self.current].into());
            };
            Ok(parts.into_iter().map(|part| self.number(part)).collect())
        };
        for &part in
            self.noted(|notes| &mut notes.parts, list).iter().flat_map(|parts| parts.iter())
        {
            let size = self.rules.bytes(&self.seen.borrow().states[part]);
            each(Key::from_iter([2 * part as u64]), size.min(1 << 20) as u32);
        }
    }

    fn focus(&mut self, part: &Key) {
        self.enter(part.words()[0] as usize / 2, |_| "a part".to_owned());
    }

    fn bytes(&self) -> usize {
        self.seen.borrow().bytes
    }
}
