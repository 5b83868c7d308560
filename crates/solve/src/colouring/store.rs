//! The facts of one question, indexed by the line being searched.
//!
//! A move spoils every fact of the opponent whose zone contains it, which is about half of them.
//! So each move of the line keeps the list of those still unspoilt, filtered from the list before
//! it, and the deep nodes, which are nearly all nodes, scan short lists. Matches are exact.

use std::sync::Arc;

use graphgames_rules::colouring::Player;

use super::fact::{Fact, State, Zone};
use super::set::{Set, Word};
use super::witness::Witness;

/// A fact as it is scanned.
#[derive(Clone, Copy, Default)]
pub struct Entry<W> {
    pub own: Set<W>,
    /// The whole zone.
    pub all: Set<W>,
    note: u32,
}

/// The rest of a fact.
#[derive(Clone)]
struct Note {
    /// The nodes that it took to prove.
    work: u32,
    witness: Option<Arc<Witness>>,
}

/// The facts that avoid `spoilt`.
#[derive(Clone, Default)]
struct Level<W> {
    spoilt: Set<W>,
    entries: Vec<Entry<W>>,
}

impl<W: Word> Level<W> {
    fn refill(&mut self, from: &Self) {
        self.entries.clear();
        // Copying every entry and advancing past the good ones avoids an unpredictable branch.
        let mut buffer = [Entry::default(); 64];
        for chunk in from.entries.chunks(buffer.len()) {
            let mut kept = 0;
            for entry in chunk {
                buffer[kept % 64] = *entry;
                kept += usize::from(!entry.all.meets(self.spoilt));
            }
            self.entries.extend_from_slice(&buffer[..kept]);
        }
    }
}

/// The facts of one winner. `levels[0]` has them all, and those past `depth` are spare buffers.
#[derive(Clone)]
struct Shelf<W> {
    levels: Vec<Level<W>>,
    depth: usize,
    notes: Vec<Note>,
}

impl<W: Word> Shelf<W> {
    fn refill(&mut self, depth: usize) {
        let (earlier, later) = self.levels.split_at_mut(depth);
        later[0].refill(&earlier[depth - 1]);
    }

    /// Keeps the half of the facts that took most work, preferring the newer.
    fn halve(&mut self) {
        let mut entries = std::mem::take(&mut self.levels[0].entries);
        entries.sort_unstable_by_key(|entry| {
            std::cmp::Reverse((self.notes[entry.note as usize].work, entry.note))
        });
        entries.truncate(entries.len() / 2);
        entries.sort_unstable_by_key(|entry| entry.note);
        self.notes = entries.iter().map(|entry| self.notes[entry.note as usize].clone()).collect();
        entries.iter_mut().zip(0..).for_each(|(entry, note)| entry.note = note);
        self.levels[0].entries = entries;
        self.levels.truncate(self.depth + 1);
        (1..=self.depth).for_each(|depth| self.refill(depth));
        self.levels.iter_mut().for_each(|level| level.entries.shrink_to_fit());
    }

    fn bytes(&self) -> usize {
        let entries: usize = self.levels.iter().map(|level| level.entries.capacity()).sum();
        entries * size_of::<Entry<W>>() + self.notes.capacity() * size_of::<Note>()
    }
}

#[derive(Clone)]
pub struct Store<W>([Shelf<W>; 2]);

/// A place in the line to come back to.
#[derive(Clone, Copy)]
pub struct Mark([usize; 2]);

impl<W: Word> Store<W> {
    pub fn new() -> Self {
        Self([(); 2].map(|()| Shelf {
            levels: vec![Level::default()],
            depth: 0,
            notes: Vec::new(),
        }))
    }

    pub fn mark(&self) -> Mark {
        Mark(self.0.each_ref().map(|shelf| shelf.depth))
    }

    pub fn back_to(&mut self, mark: Mark) {
        self.0.iter_mut().zip(mark.0).for_each(|(shelf, depth)| shelf.depth = depth);
    }

    /// The facts of `winner` that `state` has not spoilt. The line must lead to `state`, and now
    /// ends there.
    pub fn unspoilt(&mut self, winner: Player, state: State<W>) -> &[Entry<W>] {
        let (shelf, spoilt) = (&mut self.0[winner as usize], state.of(winner.other()));
        if shelf.levels[shelf.depth].spoilt != spoilt {
            shelf.depth += 1;
            if shelf.depth == shelf.levels.len() {
                shelf.levels.push(Level::default());
            }
            shelf.levels[shelf.depth].spoilt = spoilt;
            shelf.refill(shelf.depth);
        }
        &shelf.levels[shelf.depth].entries
    }

    pub fn fact(&self, winner: Player, entry: Entry<W>) -> Fact<W> {
        let zone = Zone { own: entry.own, carrier: entry.all - entry.own };
        let witness = self.0[winner as usize].notes[entry.note as usize].witness.clone();
        Fact { winner, zone, witness }
    }

    pub fn insert(&mut self, fact: Fact<W>, work: u32) {
        let shelf = &mut self.0[fact.winner as usize];
        let entry =
            Entry { own: fact.zone.own, all: fact.zone.all(), note: shelf.notes.len() as u32 };
        shelf.notes.push(Note { work, witness: fact.witness });
        let levels = shelf.levels[..=shelf.depth].iter_mut();
        for level in levels.take_while(|level| !entry.all.meets(level.spoilt)) {
            level.entries.push(entry);
        }
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(Shelf::bytes).sum()
    }

    /// Forgets the cheapest facts until the rest can double within `memory`, as a growing list does.
    pub fn fit(&mut self, memory: usize) {
        let crowded = |store: &Self| store.0.iter().any(|shelf| shelf.notes.len() > MAX_FACTS);
        while self.bytes() > memory / 2 || crowded(self) {
            self.0.iter_mut().for_each(Shelf::halve);
        }
    }
}

/// Past this many facts of one winner, scanning the cheap ones costs more than proving them again.
const MAX_FACTS: usize = 1 << 21;
