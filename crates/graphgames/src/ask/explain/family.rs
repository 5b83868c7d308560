//! The argument for a theorem about a family: its classes, their lemmas, and the small boards.
//!
//! A fact that is cited once, on the ring that cites it, is told in place. The others become lemmas.

use std::collections::HashMap;

use graphgames_board::ring::Family;
use graphgames_graph::Vertex;
use graphgames_proof::family::{
    Certificate, CheckedFacts, Class, Fact, Opening, Reason, Successor,
};
use graphgames_proof::token::shut_cells;
use graphgames_rules::token::{Game as Rules, Position};

use super::document::{Block, Case};
use super::frame::Frame;
use super::lemmas::Lemma;
use super::play::Play;
use super::strip::Strip;
use super::text::{Text, say};
use super::{Writer, token};
use crate::Game;

/// The most facts of one class, and of a whole theorem, that are written out.
const CLASS_FACTS: usize = 250;
const ALL_FACTS: usize = 600;
/// The most cases of one small board, and the most small boards.
const BOARD_CASES: usize = 40;
const BOARDS: usize = 60;
/// The most vertices in a figure.
const DRAWN: usize = 1_000;

struct Teller<'a> {
    writer: &'a mut Writer,
    certificate: &'a Certificate,
    /// A frame without columns.
    blank: Frame<'a>,
    rules: Rules,
    letters: bool,
    /// The moves of each fact that has been reached.
    successors: HashMap<u32, Vec<Successor>>,
    /// How often each of those is cited.
    citations: HashMap<u32, usize>,
    /// What each fact with a figure is called, and those whose figures are due.
    names: HashMap<u32, Text>,
    due: Vec<u32>,
}

/// Adds the proof of a certificate that has been verified.
pub(super) fn argue(writer: &mut Writer, certificate: &Certificate, family: &Family) {
    let game: Game = certificate.game.parse().expect("the checker knows the game");
    let sample = &family.embedding(family.least() + 1).expect("the family has been confirmed");
    let rules = game.token().expect("the checker has played it");
    let facts =
        CheckedFacts::check(rules, family.ring(), &certificate.facts).expect("they are verified");
    let mut teller = Teller {
        writer,
        certificate,
        blank: Frame { family, sample, columns: 0, blocks: Vec::new() },
        rules,
        letters: game.entry().has_letters(),
        successors: HashMap::new(),
        citations: HashMap::new(),
        names: HashMap::new(),
        due: Vec::new(),
    };
    teller.writer.say(teller.blank.edges());
    let sizes = Vec::from_iter(
        certificate.classes.iter().map(|class| teller.count(&facts, &class.opening)),
    );
    let mut room = ALL_FACTS;
    for (class, size) in certificate.classes.iter().zip(sizes) {
        let is_told = size <= CLASS_FACTS.min(room);
        room -= if is_told { size } else { 0 };
        teller.class(class, (!is_told).then_some(size));
    }
    for small in certificate.boards.iter().take(BOARDS) {
        let (n, board) = (small.n, family.board(small.n.into()).expect("the checker has built it"));
        let (winner, case) =
            (small.claim.winner, token::argue(teller.writer, &board, &small.claim, BOARD_CASES));
        teller.writer.blocks.push(Block::Argument(
            say!("The case $n = {n}$."),
            case.after(say!("Player {winner} wins.")),
        ));
    }
    if let Some(more @ 1..) = certificate.boards.len().checked_sub(BOARDS) {
        writer.is_cut = true;
        writer.say(say!("The certificate has {more} more small cases."));
    }
}

impl<'a> Teller<'a> {
    /// Counts the citations that an opening leads to, and gives the number of facts that are new.
    fn count(&mut self, facts: &CheckedFacts, opening: &Opening) -> usize {
        let mut pending = match opening {
            Opening::Stuck => return 0,
            Opening::Move(_, next) => return self.count(facts, next),
            Opening::Cases { moves, .. } => {
                return moves.iter().map(|(_, next)| self.count(facts, next)).sum();
            }
            Opening::Facts(cited) => cited.clone(),
        };
        let before = self.successors.len();
        while let Some(number) = pending.pop() {
            *self.citations.entry(number).or_default() += 1;
            // Past the limit only the count matters, and it need not be exact.
            if !self.successors.contains_key(&number)
                && self.successors.len() - before <= CLASS_FACTS
            {
                let successors = facts.successors(number);
                pending.extend(successors.iter().flat_map(|next| &next.facts));
                self.successors.insert(number, successors);
            }
        }
        self.successors.len() - before
    }

    fn fact(&self, number: u32) -> &'a Fact {
        &self.certificate.facts[number as usize]
    }

    fn frame(&self, fact: &Fact) -> Frame<'a> {
        let blocks = fact.blocks.iter().map(|&[at, length]| at as usize..(at + length) as usize);
        Frame { columns: fact.columns.len(), blocks: blocks.collect(), ..self.blank }
    }

    /// Tells a class, or only its opening if it has so many facts that it is `too_long`.
    fn class(&mut self, class: &Class, too_long: Option<usize>) {
        let (&Class { from, step, winner, .. }, columns) = (class, self.blank.family.columns());
        let (at, length) = (class.at as usize, (columns.n * i64::from(step)) as usize);
        let blocks = std::iter::once(at..at + length).collect();
        let frame =
            Frame { columns: columns.at(from.into()) as usize + length, blocks, ..self.blank };
        let graph = frame.family.ring().graph(frame.columns);
        let mut position = Position::new(self.rules, &graph, Vertex(self.certificate.origin));
        let play = self.opening(&frame, &class.opening, &mut position, too_long.is_some());
        let mut lead = say!("Player {winner} wins.");
        if too_long.is_some() {
            self.writer.is_cut = true;
            lead = lead
                .then(&say!("This case is too long to read, and only its first moves are given."));
        }
        let (second, third) = (from + step, from + 2 * step);
        let title = say!("The case $n = {from}, {second}, {third}, …$");
        self.writer
            .blocks
            .push(Block::Argument(title, play.words(winner, self.letters).after(lead)));
        let mut done = 0;
        while let Some(&number) = self.due.get(done) {
            self.figure(number, winner);
            done += 1;
        }
        self.due.clear();
    }

    fn opening(
        &mut self,
        frame: &Frame,
        opening: &Opening,
        position: &mut Position,
        is_brief: bool,
    ) -> Play {
        let (head, is_closed, mut open) =
            (position.head().0, position.is_closed(), position.moves());
        open.retain(|&to| position.after(to, |next| shut_cells(next).is_some()));
        let mut after = |teller: &mut Self, to: u32, next: &Opening| {
            position.after(Vertex(to), |position| {
                let play = (shut_cells(position).is_some() || position.is_closed())
                    .then(|| teller.opening(frame, next, position, is_brief));
                Some((frame.step(head, to, teller.letters), play?))
            })
        };
        match opening {
            Opening::Stuck if is_closed => Play::Ends(say!("That wins at once.")),
            Opening::Stuck => Play::stuck(),
            Opening::Facts(cited) if is_brief => match (&self.fact(cited[0]).by, cited.len()) {
                (Reason::Move(..), 1) => {
                    let to = self.successors.get(&cited[0]).and_then(|moves| moves[0].to);
                    let step =
                        to.map(|to| self.frame(self.fact(cited[0])).step(head, to, self.letters));
                    step.map_or(Play::Ends(Text::default()), |step| {
                        Play::after(step, Play::Ends(Text::default()))
                    })
                }
                _ => Play::Ends(Text::default()),
            },
            Opening::Facts(cited) => self.cite(frame, cited),
            Opening::Move(to, next) => {
                let (step, play) =
                    after(self, *to, next).expect("the winner's move does not lose at once");
                Play::after(step, play)
            }
            Opening::Cases { moves, .. } => {
                let moves =
                    Vec::from_iter(moves.iter().filter_map(|(to, next)| after(self, *to, next)));
                Play::Cases { by_symmetry: open.len() > moves.len(), moves }
            }
        }
    }

    /// What follows from the facts that cover a position on the ring of `frame`.
    fn cite(&mut self, frame: &Frame, cited: &[u32]) -> Play {
        if let &[number] = cited {
            let (fact, own) = (self.fact(number), self.frame(self.fact(number)));
            let is_here = (own.columns, &own.blocks) == (frame.columns, &frame.blocks);
            match &fact.by {
                Reason::CycleKernel(others) if others.is_empty() => return Play::stuck(),
                Reason::Cases(moves) if moves.is_empty() => return Play::stuck(),
                Reason::CycleKernel(others) | Reason::EvenKernel(others) if is_here => {
                    let column = |&v: &u32| own.family.ring().locate(Vertex(v)).0;
                    let repeats = |i: usize| own.blocks.iter().any(|block| block.contains(&i));
                    if !others.iter().map(column).any(repeats) {
                        self.writer.lemmas.insert(self.lemma(fact));
                        let members = Text::set(
                            [&fact.head].into_iter().chain(others).map(|&v| own.vertex(v)),
                        );
                        return Play::Ends(say!("Follow the kernel @.", members));
                    }
                }
                Reason::Move(..) | Reason::Cases(_) if is_here && self.citations[&number] == 1 => {
                    return self.moves(number);
                }
                _ => {}
            }
        }
        let is_lemma = |&number: &u32| self.lemma(self.fact(number)) == Lemma::Induction;
        let verb = if cited.iter().any(is_lemma) { "Use" } else { "Follow" };
        let names =
            Text::list(Vec::from_iter(cited.iter().map(|&number| self.name(number))), " or ");
        let choice = if cited.len() > 1 { ", whichever fits" } else { "" };
        Play::Ends(say!("{verb} @{choice}.", names))
    }

    fn moves(&mut self, number: u32) -> Play {
        let (fact, frame) = (self.fact(number), self.frame(self.fact(number)));
        let Some(successors) = self.successors.get(&number).cloned() else {
            self.writer.is_cut = true;
            return Play::Ends(say!("The certificate goes on from here."));
        };
        let mut moves = Vec::from_iter(successors.iter().map(|next| match next.to {
            Some(to) => (frame.step(fact.head, to, self.letters), self.cite(&frame, &next.facts)),
            None => (say!("a vertex in a block"), self.cite(&self.blank.clone(), &next.facts)),
        }));
        match moves.pop_if(|_| matches!(fact.by, Reason::Move(..))) {
            Some((step, next)) => Play::after(step, next),
            None => Play::Cases { moves, by_symmetry: false },
        }
    }

    fn lemma(&self, fact: &Fact) -> Lemma {
        match fact.by {
            Reason::CycleKernel(_) => Lemma::CycleKernel,
            Reason::EvenKernel(_) => Lemma::EvenKernel,
            Reason::Matching { .. } => Lemma::Matching,
            Reason::Move(..) | Reason::Cases(_) => Lemma::Induction,
        }
    }

    /// What a fact with a figure is called.
    fn name(&mut self, number: u32) -> Text {
        let lemma = self.lemma(self.fact(number));
        let name = self.names.entry(number).or_insert_with(|| {
            self.due.push(number);
            self.writer.lemmas.extend([Lemma::Blocks, lemma]);
            self.writer.figures += 1;
            let count = self.writer.figures;
            match lemma {
                Lemma::Induction => say!("Lemma {count}"),
                Lemma::Matching => say!("Matching {count}"),
                _ => say!("Kernel {count}"),
            }
        });
        name.clone()
    }

    /// Draws a fact, and proves it if it is a lemma.
    fn figure(&mut self, number: u32, winner: u32) {
        let (fact, name) = (self.fact(number), self.name(number));
        let frame = self.frame(fact);
        let strip = Strip::new(&frame, fact, self.rules.uses_up_edges());
        let caption = match fact.by {
            Reason::Move(..) => say!("@. Player {winner} is to move, and wins.", name),
            Reason::Cases(_) => {
                say!("@. Player {winner} wins, with the other player to move.", name)
            }
            _ => say!("@.", name),
        };
        let caption = caption.then(&frame.length().unwrap_or_default());
        if frame.columns * frame.family.ring().rows as usize <= DRAWN {
            self.writer.marks.extend(strip.marks());
            self.writer.blocks.push(Block::Figure(strip.picture(), caption));
        } else {
            self.writer.is_cut = true;
            self.writer.say(
                caption
                    .then(&say!("It is fact {number} of the certificate, and too large to draw.")),
            );
        }
        if self.lemma(fact) == Lemma::Induction {
            let proof: Case = self.moves(number).words(winner, self.letters);
            self.writer.blocks.push(Block::Argument(say!("Proof of @.", name), proof));
        }
    }
}
