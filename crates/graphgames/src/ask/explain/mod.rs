//! Certificates as the arguments that a mathematician would write.

mod colouring;
mod document;
mod family;
mod frame;
mod lemmas;
mod part;
mod play;
mod strip;
mod text;
mod threats;
mod token;

use std::collections::BTreeSet;

use graphgames_board::Board;
use graphgames_figure::{Labels, Scene, write};
use graphgames_proof::{Claim, Entry};

use self::document::{Block, Case};
use self::lemmas::Lemma;
use self::strip::Mark;
use self::text::{Text, say};
use super::{proof, theorem};
use crate::{Flaw, Game, Statement};

/// The most cases of one argument that are written out.
const CASES: usize = 300;
/// The most vertices and edges of a board that is drawn.
const DRAWN: usize = 200;

/// Theorems with their proofs, for a person to read.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// As plain text.
    pub text: String,
    /// As a LaTeX document, which needs only TikZ, `amsthm` and `geometry`.
    pub latex: String,
    /// Whether every step is given. Where a proof is too long to read, the text says so.
    pub complete: bool,
}

/// Verifies the certificates in the contents of a file, makes their proofs small, and puts them into words.
///
/// # Errors
/// With the first flaw, and the number of its certificate from 1.
///
/// ```
/// use graphgames::{Board, Game, Request, explain, solve};
///
/// let answer = solve(&Board::parse("cycle(4)")?, &Request::new(Game::Mac).proof(true))?;
/// let mut file = Vec::new();
/// answer.proof.unwrap().write(&mut file)?;
/// assert!(explain(&file).unwrap().text.ends_with("Proof. Follow the kernel {0, 2}.\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain(file: &[u8]) -> Result<Explanation, (usize, Flaw)> {
    let mut writer = Writer::default();
    for (entry, number) in proof::read(file).zip(1..) {
        entry.and_then(|entry| writer.add(&entry)).map_err(|flaw| (number, flaw))?;
    }
    let Writer { blocks, games, lemmas, marks, is_cut, .. } = writer;
    let is_cut = is_cut
        || blocks.iter().any(|block| matches!(block, Block::Argument(_, case) if case.is_cut()));
    let legend = (!marks.is_empty())
        .then(|| Block::Argument(Text::default(), Case::leaf(Mark::legend(marks))));
    let preliminaries =
        games.into_iter().map(lemmas::rules).chain(lemmas.into_iter().map(Lemma::block));
    let blocks = Vec::from_iter(preliminaries.chain(legend).chain(blocks));
    Ok(Explanation {
        text: document::plain(&blocks),
        latex: document::latex(&blocks),
        complete: !is_cut,
    })
}

/// A document in the making.
#[derive(Default)]
struct Writer {
    blocks: Vec<Block>,
    /// The games so far, what their proofs take for granted, and the marks in their figures.
    games: Vec<Game>,
    lemmas: BTreeSet<Lemma>,
    marks: BTreeSet<Mark>,
    /// The number of the last figure.
    figures: usize,
    /// The last board that was drawn.
    drawn: Option<Board>,
    is_cut: bool,
}

impl Writer {
    fn add(&mut self, entry: &Entry) -> Result<(), Flaw> {
        match entry {
            Entry::Board(certificate) => {
                let board = certificate.check().map_err(Flaw::Invalid)?;
                let statement = Statement::of_board(certificate, &board);
                self.introduce(statement.game);
                self.blocks.push(Block::Theorem(Text::of(&statement.to_string())));
                self.draw(&board);
                match &certificate.claim {
                    Claim::Token(claim) => {
                        let proof = token::argue(self, &board, claim, CASES);
                        self.blocks.push(Block::Argument(say!("Proof."), proof));
                    }
                    Claim::Colouring(claim) => colouring::argue(self, &board, claim),
                }
            }
            Entry::Family(certificate) => {
                let family = certificate.check().map_err(Flaw::Invalid)?;
                let statement = Statement::of_family(certificate, &family);
                let board = family.board(family.least()).expect("the family has been confirmed");
                let (game, start) = (statement.game, Text::name(&board, &certificate.start));
                let question = say!("{game} from @ on @", start, Text::of(&statement.board));
                let rule = statement.rule.expect("it is about a family");
                self.introduce(game);
                self.blocks.push(Block::Theorem(Text::fill(&rule.template(), &[&question])));
                let simpler = theorem::simpler(&family, certificate);
                family::argue(self, simpler.as_ref().unwrap_or(certificate), &family);
            }
        }
        self.blocks.push(Block::Done);
        Ok(())
    }

    fn introduce(&mut self, game: Game) {
        self.lemmas.extend(Lemma::of(game));
        if !self.games.contains(&game) {
            self.games.push(game);
        }
    }

    /// Shows the names on a small board, in LaTeX.
    fn draw(&mut self, board: &Board) {
        let is_new =
            self.drawn.replace(board.clone()).is_none_or(|last| last.graph() != board.graph());
        if is_new && (1..=DRAWN).contains(&(board.graph().order() + board.graph().size())) {
            let tikz = Scene::of(board, Labels::Names).and_then(|scene| write::tikz(&scene));
            let figure = |tex| Block::Figure(Text { tex, ..Text::default() }, say!("The board."));
            self.blocks.extend(tikz.map(figure));
        }
    }

    fn say(&mut self, paragraph: Text) {
        self.blocks.push(Block::Argument(Text::default(), Case::leaf(paragraph)));
    }

    /// The sentence that stands for a proof of so many facts.
    fn too_long(&mut self, facts: usize) -> Text {
        self.is_cut = true;
        say!(
            "This proof is too long to read: the certificate has {facts} facts, and only its first moves are given."
        )
    }
}
