//! Checks the first moves of a class, by the literal rules (lemma 26).

use std::cell::{Cell, RefCell};
use std::collections::HashSet;

use graphgames_board::ring::{Linear, Ring, Site};
use graphgames_graph::Vertex;
use graphgames_rules::token::{Game, Position};

use super::pattern::{Instance, Pattern, SHUT};
use super::ring::RingBoard;
use super::{CheckedFacts, Class, Opening, Symmetry};
use crate::Checked;

/// The longest shift of a symmetry.
const SHIFT: usize = 64;
/// The most instances of a class, times the cells of the longest.
const MOST_WORK: usize = 1 << 27;

impl Symmetry {
    /// The turn by one column.
    pub fn turn(ring: &Ring) -> Self {
        let rows = (0..ring.rows).map(|row| (row, 1)).collect();
        Self { reflects: false, hubs: (0..ring.hubs).collect(), rows }
    }

    /// The image of each vertex on the ring with so many columns, unless one has none.
    pub fn images(&self, ring: &Ring, columns: usize) -> Option<Vec<u32>> {
        let image = |v| match ring.locate(Vertex(v)) {
            (_, Site::Hub(hub)) => {
                self.hubs.get(hub as usize).copied().filter(|&hub| hub < ring.hubs)
            }
            (column, Site::Row(row)) => {
                let fits = |&&(row, shift): &&(u32, i16)| {
                    row < ring.rows && usize::from(shift.unsigned_abs()) <= SHIFT
                };
                let &(row, shift) = self.rows.get(row as usize).filter(fits)?;
                let column = if self.reflects { -(column as i64) } else { column as i64 };
                Some(ring.vertex(columns, column + i64::from(shift), Site::Row(row))?.0)
            }
        };
        (0..ring.hubs + columns as u32 * ring.rows).map(image).collect()
    }
}

/// The opening on one instance.
struct OpeningCheck<'a, 'r> {
    facts: &'a CheckedFacts<'r>,
    winner: u32,
    /// The class's board before any move.
    fresh: &'a Pattern<'r>,
    instance: Instance<'r>,
    board: &'a RingBoard,
    /// The patterns at which the opening ends on the written instance, and how many have been reached.
    ends: &'a RefCell<Vec<Pattern<'r>>>,
    reached: Cell<usize>,
}

impl CheckedFacts<'_> {
    /// Verifies a class of the family with so many `columns`, where the token starts on `start`.
    pub fn class(&self, class: &Class, columns: Linear, start: Vertex) -> Result<(), String> {
        let (game, reach) = (self.rules.game, self.rules.ring.reach());
        ensure!(matches!(class.winner, 1 | 2), "there is no Player {}", class.winner);
        let (at, length) = (class.at as usize, columns.n as usize * class.step as usize);
        let written = columns.at(class.from.into()).max(0) as usize + length;
        let fresh =
            &Pattern::open(self.rules, start, written, std::iter::once(at..at + length).collect())?;
        let margin = if game == Game::Feedback { 2 * reach } else { 0 };
        ensure!(
            fresh.is_clear(start, margin),
            "the gap between the start and the block is too short"
        );

        // Every short instance is played, and one so long that nothing meets round the ring by chance.
        let shift = class.opening.longest_shift().min(SHIFT);
        let most = (2 * written + 4 * (reach + shift)).div_ceil(length);
        let work = most.saturating_mul(written + most * length).saturating_mul(self.rules.width());
        ensure!(work <= MOST_WORK, "its instances are past the limit of {MOST_WORK} cells");
        let ends = &RefCell::new(Vec::new());
        for copies in [1, 0].into_iter().chain(2..=most) {
            let instance = fresh.instance(0, copies);
            let board = &self.rules.board(instance.word.len());
            ensure!(game.fits(&board.graph).is_ok(), "the game is not played on this ring");
            let mut position = Position::new(game, &board.graph, instance.copy(start)?);
            ensure!(position.head() == start, "the block lies before the start");
            let (winner, reached) = (class.winner, Cell::new(0));
            let check = OpeningCheck { facts: self, winner, fresh, instance, board, ends, reached };
            check.follow(&class.opening, &mut position)?;
        }
        Ok(())
    }
}

impl Opening {
    fn longest_shift(&self) -> usize {
        match self {
            Self::Stuck | Self::Facts(_) => 0,
            Self::Move(_, next) => next.longest_shift(),
            Self::Cases { moves, symmetries } => {
                let own = symmetries.iter().flat_map(|symmetry| &symmetry.rows);
                let later = moves.iter().map(|(_, next)| next.longest_shift());
                own.map(|row| row.1.unsigned_abs().into()).chain(later).fold(0, usize::max)
            }
        }
    }
}

impl OpeningCheck<'_, '_> {
    fn follow(&self, opening: &Opening, position: &mut Position) -> Checked {
        let wins = position.trail().len() % 2 + 1 == self.winner as usize;
        match opening {
            Opening::Facts(cited) => self.cite(cited, position, wins),
            Opening::Move(to, next) if wins => self.after(*to, next, position).map(drop),
            Opening::Stuck if !wins => {
                ensure!(position.moves().is_empty(), "the loser still has a move");
                Ok(())
            }
            Opening::Cases { moves, symmetries } if !wins => {
                let listed = moves.iter().map(|(to, next)| self.after(*to, next, position));
                let listed = listed.collect::<Checked<_>>()?;
                self.represent(listed, symmetries, position)
            }
            _ => Err("the opening has the wrong player move".to_owned()),
        }
    }

    /// Follows a move to a written vertex, and gives the vertex that it reached.
    fn after(&self, to: u32, next: &Opening, position: &mut Position) -> Checked<Vertex> {
        let (head, copy) =
            (self.instance.original(position.head()), self.instance.copy(Vertex(to))?);
        ensure!(
            self.fresh.is_clear(head, self.facts.rules.ring.reach())
                && self.fresh.is_clear(Vertex(to), 0),
            "the gap between the token and the block is too short"
        );
        ensure!(position.play(copy).is_ok(), "the move to vertex {to} is illegal");
        self.follow(next, position).map_err(|flaw| format!("after {to}, {flaw}"))?;
        position.undo();
        Ok(copy)
    }

    /// Checks that each legal move is the image of a listed one.
    fn represent(
        &self,
        mut pending: Vec<Vertex>,
        symmetries: &[Symmetry],
        position: &Position,
    ) -> Checked {
        let ring = self.facts.rules.ring;
        let map = |symmetry: &Symmetry| {
            let images = symmetry.images(ring, self.instance.word.len());
            let map = self.board.arena().symmetry(&images.unwrap_or_default());
            let map = map.map_err(|flaw| format!("a symmetry is wrong: {flaw}"))?.vertices;
            ensure!(
                position.line().iter().all(|&v| map[v.index()] == v),
                "a symmetry moves the line of play"
            );
            Ok(map)
        };
        let maps = symmetries.iter().map(map).collect::<Checked<Vec<_>>>()?;
        let mut reached = HashSet::<Vertex>::from_iter(pending.iter().copied());
        while let Some(v) = pending.pop() {
            pending.extend(
                maps.iter().map(|map| map[v.index()]).filter(|&image| reached.insert(image)),
            );
        }
        for to in position.moves() {
            let (is_reached, to) = (reached.contains(&to), self.instance.original(to));
            ensure!(
                is_reached
                    && (self.fresh.is_clear(to, 0) || symmetries.contains(&Symmetry::turn(ring))),
                "the move to vertex {} has no reply",
                to.0
            );
        }
        Ok(())
    }

    fn cite(&self, cited: &[u32], position: &Position, wins: bool) -> Checked {
        let shut = self.board.arena().shut_in(position)?;
        let mut ends = self.ends.borrow_mut();
        if let Some(written) = ends.get(self.reached.replace(self.reached.get() + 1)) {
            let cells = self.instance.cells(written);
            let agrees = |(cell, &place): (usize, &usize)| shut[cell] == (cells[place] == SHUT);
            ensure!(
                self.board.cells.iter().enumerate().all(agrees),
                "the position does not repeat with the block"
            );
            return Ok(());
        }
        let mut pattern = Pattern { head: position.head(), ..self.fresh.clone() };
        shut.ones().for_each(|cell| pattern.cells[self.board.cells[cell]] = SHUT);
        self.facts.cover(&pattern, cited, wins)?;
        ends.push(pattern);
        ensure!(
            position.game() != Game::Feedback
                || !position.trail().is_empty()
                || cited.iter().all(|&number| self.facts.opens_feedback(number)),
            "before the first move of feedback only an even kernel counts"
        );
        Ok(())
    }
}
