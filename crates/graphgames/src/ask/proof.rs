//! Certificates, and the statements that they prove.

use std::fmt;
use std::io::{self, Write};
use std::sync::Arc;

use graphgames_board::Board;
use graphgames_board::ring::Family;
use graphgames_graph::Vertex;
use graphgames_proof::{BoardRecord, Certificate, Claim, Entry, family};
use serde::Serialize;

use crate::{Game, Rule};

/// How many edges a statement lists of a board that has no expression.
const LISTED_EDGES: usize = 100;

/// A self-contained certificate, for [`check`]. It displays as it is [written](Self::write).
/// Clones are cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof(pub(crate) Arc<Entry>);

impl Proof {
    pub(crate) fn new(board: &Board, mut claim: Claim) -> Self {
        let record = BoardRecord::new(board);
        // A group that came from a file is recorded as its Cayley graph alone.
        if let (Claim::Token(claim), None) = (&mut claim, &record.expression) {
            let on_graphs = claim.game.parse().ok().and_then(Game::on_graphs);
            claim.game = on_graphs.expect("a token game has a name").to_string();
        }
        Self(Arc::new(Entry::Board(Box::new(Certificate::new(record, claim)))))
    }

    pub(crate) fn of_family(certificate: family::Certificate) -> Self {
        Self(Arc::new(Entry::Family(Box::new(certificate))))
    }

    /// What it claims of one board.
    pub(crate) fn claim(&self) -> Option<&Claim> {
        match &*self.0 {
            Entry::Board(certificate) => Some(&certificate.claim),
            Entry::Family(_) => None,
        }
    }

    /// Writes it as one line of JSON. A file may hold many.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        serde_json::to_writer(&mut out, &*self.0)?;
        out.write_all(b"\n")
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", serde_json::to_string(&*self.0).map_err(|_| fmt::Error)?)
    }
}

/// What a valid certificate proves. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Statement {
    /// The game.
    pub game: Game,
    /// The expression of the board or the family, or else a description by the edges.
    pub board: String,
    /// The number of vertices; of a family, in each column of its ring.
    pub vertices: usize,
    /// The number of edges or arcs, likewise.
    pub edges: usize,
    /// Where the token started.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    /// The vertices that anchor the score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub anchor: Option<Vec<String>>,
    /// The terminals of [`Game::Hex`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terminals: Option<[String; 2]>,
    /// The score that Alice must reach to be the winner, if that was the question.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_least: Option<u32>,
    /// 2 if Bob begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<u32>,
    /// The vertices of the moves already made.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub after: Vec<String>,
    /// The player who wins under best play, or 0 for a draw.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<u32>,
    /// The final score under best play, where no winner was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u32>,
    /// The least and the greatest that this score can be, where they differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bounds: Option<[u32; 2]>,
    /// The winner for each n, if it is about a family.
    #[serde(flatten)]
    pub rule: Option<Rule>,
}

impl Statement {
    /// Verifies a certificate.
    pub(crate) fn of(entry: &Entry) -> Result<Self, Flaw> {
        match entry {
            Entry::Board(certificate) => {
                certificate.check().map(|board| Self::of_board(certificate, &board))
            }
            Entry::Family(certificate) => {
                certificate.check().map(|family| Self::of_family(certificate, &family))
            }
        }
        .map_err(Flaw::Invalid)
    }

    fn blank(game: &str, board: String, vertices: usize, edges: usize) -> Self {
        Self {
            game: game.parse().expect("the checker knows the game"),
            board,
            vertices,
            edges,
            start: None,
            anchor: None,
            terminals: None,
            at_least: None,
            first: None,
            after: Vec::new(),
            winner: None,
            score: None,
            bounds: None,
            rule: None,
        }
    }

    pub(crate) fn of_family(certificate: &family::Certificate, family: &Family) -> Self {
        let (ring, name) = (family.ring(), family.expression().to_owned());
        Self {
            start: Some(certificate.start.clone()),
            rule: Some(Rule::new(&certificate.theorem)),
            ..Self::blank(&certificate.game, name, ring.rows as usize, ring.links.len())
        }
    }

    pub(crate) fn of_board(certificate: &Certificate, board: &Board) -> Self {
        let name = |v: &u32| board.vertex_name(Vertex(*v));
        let (game, after) = match &certificate.claim {
            Claim::Token(claim) => (&claim.game, &claim.after),
            Claim::Colouring(claim) => (&claim.game, &claim.after),
        };
        let (graph, is_named) = (board.graph(), certificate.board.expression.is_some());
        let title = if is_named { board.name().to_owned() } else { describe(board) };
        let after = after.iter().map(name).collect();
        let common = Self { after, ..Self::blank(game, title, graph.order(), graph.size()) };
        match &certificate.claim {
            Claim::Token(claim) => {
                Self { start: Some(name(&claim.start)), winner: Some(claim.winner), ..common }
            }
            Claim::Colouring(claim) => {
                let both = claim.lower.as_ref().zip(claim.upper.as_ref());
                let bounds = both.map(|(lower, upper)| [lower.score, upper.score]);
                let bounds = bounds.filter(|_| claim.winner.is_none());
                Self {
                    anchor: claim.anchor.as_ref().map(|anchor| anchor.iter().map(name).collect()),
                    terminals: claim.terminals.map(|ends| ends.each_ref().map(name)),
                    at_least: claim.at_least,
                    first: claim.first,
                    winner: claim.winner,
                    score: bounds.and_then(|[lower, upper]| (lower == upper).then_some(lower)),
                    bounds: bounds.filter(|[lower, upper]| lower != upper),
                    ..common
                }
            }
        }
    }
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some((rule, start)) = self.rule.as_ref().zip(self.start.as_ref()) {
            let game = format!("{} from {} on {}", self.game, quote(start), self.board);
            return f.write_str(&rule.sentences(&game));
        }
        match (self.winner, self.at_least, self.score, self.bounds) {
            (Some(0), ..) => write!(f, "Best play draws"),
            (Some(1), Some(k), ..) => write!(f, "Alice can score at least {k} in"),
            (_, Some(k), ..) => write!(f, "Bob can keep the score below {k} in"),
            (Some(winner), ..) => write!(f, "Player {winner} wins"),
            (_, _, Some(score), _) => write!(f, "Best play scores {score} in"),
            (.., Some([lower, upper])) => write!(f, "Best play scores from {lower} to {upper} in"),
            _ => write!(f, "Nothing is known of"),
        }?;
        write!(f, " {}", self.game)?;
        self.anchor.iter().try_for_each(|set| write!(f, " anchored at {{{}}}", list(set)))?;
        self.terminals
            .iter()
            .try_for_each(|[s, t]| write!(f, " between {} and {}", quote(s), quote(t)))?;
        self.start.iter().try_for_each(|start| write!(f, " from {}", quote(start)))?;
        self.first.iter().try_for_each(|_| write!(f, ", begun by Bob,"))?;
        if !self.after.is_empty() {
            write!(f, " after the moves to {}", list(&self.after))?;
        }
        write!(f, " on {}.", self.board)
    }
}

/// A name as it stands in a sentence: in quotes unless it is plain, so that it cannot pass for more.
pub(crate) fn quote(name: &str) -> String {
    let plain = |c: char| c.is_alphanumeric() || "(),^-_".contains(c);
    if !name.is_empty() && name.chars().all(plain) { name.to_owned() } else { format!("{name:?}") }
}

fn list(names: &[String]) -> String {
    names.iter().map(|name| quote(name)).collect::<Vec<_>>().join(", ")
}

fn describe(board: &Board) -> String {
    let graph = board.graph();
    let (kind, link) = if graph.is_directed() { ("digraph", "->") } else { ("graph", "--") };
    let edge = |&(u, v): &(Vertex, Vertex)| {
        format!("{} {link} {}", quote(&board.vertex_name(u)), quote(&board.vertex_name(v)))
    };
    let set = |set: &Vec<Vertex>| {
        format!("{{{}}}", list(&Vec::from_iter(set.iter().map(|&v| board.vertex_name(v)))))
    };
    let (kind, items, count, mut listed) = match board.sets().map(|sets| sets.sets()) {
        Some(sets) => (
            "hypergraph",
            "sets",
            sets.len(),
            Vec::from_iter(sets.iter().take(LISTED_EDGES).map(set)),
        ),
        None => (
            kind,
            "edges",
            graph.size(),
            graph.edges().iter().take(LISTED_EDGES).map(edge).collect(),
        ),
    };
    if count > LISTED_EDGES {
        listed.push(format!("and the {} more that the certificate lists", count - LISTED_EDGES));
    }
    format!("the {kind} of order {} with the {items} {{{}}}", graph.order(), listed.join(", "))
}

/// Why a certificate proves nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// It cannot be read as a certificate of a known version.
    Malformed(String),
    /// A step of it is wrong.
    Invalid(String),
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Malformed(cause) | Self::Invalid(cause)) = self;
        f.write_str(cause)
    }
}

impl std::error::Error for Flaw {}

/// Verifies each certificate in the contents of a file, without the solver. There is at least one
/// result: a file with no certificate is malformed.
///
/// ```
/// use graphgames::{Board, Game, Request, check, solve};
///
/// let answer = solve(&Board::parse("gp(10,2)")?, &Request::new(Game::Mac).proof(true))?;
/// let mut file = Vec::new();
/// answer.proof.unwrap().write(&mut file)?;
///
/// let statement = check(&file).next().unwrap()?;
/// assert_eq!(statement.to_string(), "Player 2 wins mac from u0 on gp(10,2).");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check(file: &[u8]) -> impl Iterator<Item = Result<Statement, Flaw>> + '_ {
    read(file).map(|entry| Statement::of(&entry?))
}

/// The certificates of a file, not yet verified.
pub(crate) fn read(file: &[u8]) -> impl Iterator<Item = Result<Entry, Flaw>> + '_ {
    let file = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    let empty = file.trim_ascii().is_empty().then(|| Err("it is empty".to_owned()));
    empty
        .into_iter()
        .chain(graphgames_proof::read(file))
        .map(|entry| entry.map_err(Flaw::Malformed))
}
