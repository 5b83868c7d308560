//! Formulas in DIMACS and QDIMACS.

use std::collections::BTreeSet;
use std::io::{self, Read};

use graphgames_board::{Error, ErrorKind, Result};

const BYTES: usize = 1 << 24;
const VARIABLES: u32 = 2_000;
const CLAUSES: u32 = 10_000;
const LITERALS: u32 = 30_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    Quantified,
    /// POS CNF: no quantifier, no negation and no empty clause.
    Positive,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Quantifier {
    Exists,
    ForAll,
}

#[derive(Default)]
pub(super) struct Formula {
    /// They are numbered from 1.
    pub variables: u32,
    /// From the outermost. It holds every variable that occurs in a clause.
    pub prefix: Vec<(Quantifier, i32)>,
    /// A negative number is a negated variable.
    pub clauses: Vec<BTreeSet<i32>>,
}

pub(super) fn unreadable(name: &str, cause: &io::Error) -> crate::Error {
    crate::Error(Error::new(ErrorKind::Io, format!("cannot read: {cause}")).in_file(name))
}

pub(super) fn read(
    input: impl Read,
    name: &str,
    dialect: Dialect,
) -> Result<Formula, crate::Error> {
    let mut bytes = Vec::new();
    let read = input.take(BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|cause| unreadable(name, &cause))?;
    parse(&bytes, dialect).map_err(|error| crate::Error(error.in_file(name)))
}

fn parse(bytes: &[u8], dialect: Dialect) -> Result<Formula> {
    if bytes.len() > BYTES {
        return Err(too_large(BYTES as u32, "bytes"));
    }
    let text = graphgames_formats::decode(bytes)?.replace("\r\n", "\n");
    let lines = text.split(['\n', '\r']).zip(1..).map(|(text, number)| Line { text, number });
    let mut lines =
        lines.filter(|line| line.words().next().is_some_and(|word| !word.starts_with('c')));
    let header = lines.next().ok_or_else(no_header)?;
    let mut reader = Reader::new(header, dialect)?;
    let mut last = header;
    while let Some(line) = lines.next() {
        match line.words().next() {
            // SATLIB ends its files with `%` and `0`, which is no empty clause.
            Some("%") if line.text.trim() == "%" => {
                let mut rest = lines.by_ref().enumerate();
                if let Some((_, more)) = rest.find(|(i, line)| *i > 0 || line.text.trim() != "0") {
                    return Err(
                        more.blame(more.text, syntax("this follows the `%` that ends the file"))
                    );
                }
                break;
            }
            Some(word @ ("a" | "e")) => reader.quantify(line, word)?,
            Some("p") => return Err(line.blame(line.text, syntax("this is a second header"))),
            _ => line.words().try_for_each(|w| reader.add(w).map_err(|e| line.blame(w, e)))?,
        }
        last = line;
    }
    if !reader.clause.is_empty() {
        return Err(last.blame(last.text, syntax("the last clause does not end in 0")));
    }
    reader.finish().map_err(|error| header.blame(header.text, error))
}

fn syntax(cause: impl Into<String>) -> Error {
    Error::new(ErrorKind::Syntax, cause)
}

fn no_header() -> Error {
    syntax("the formula has no valid header").with_help("begin with `p cnf VARIABLES CLAUSES`")
}

fn too_large(limit: u32, what: &str) -> Error {
    Error::new(ErrorKind::Limit, format!("too large: a formula may have {limit} {what}"))
}

#[derive(Clone, Copy)]
struct Line<'a> {
    text: &'a str,
    number: u64,
}

impl<'a> Line<'a> {
    fn words(self) -> impl Iterator<Item = &'a str> {
        self.text.split_whitespace()
    }

    /// Places an error on `part`, a slice of this line.
    fn blame(self, part: &str, error: Error) -> Error {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        error.with_span(self.text, start..start + part.len()).on_line(self.number)
    }
}

struct Reader {
    dialect: Dialect,
    formula: Formula,
    /// The number of clauses in the header.
    promised: usize,
    literals: u32,
    quantified: BTreeSet<i32>,
    /// The clause whose 0 is yet to come.
    clause: BTreeSet<i32>,
}

impl Reader {
    fn new(header: Line, dialect: Dialect) -> Result<Self> {
        let ["p", "cnf", variables, clauses] = header.words().take(5).collect::<Vec<_>>()[..]
        else {
            return Err(header.blame(header.text, no_header()));
        };
        let count = |word: &str, limit, what| match word.parse() {
            Ok(count) if count <= limit => Ok(count),
            _ if is_digits(word) => Err(header.blame(word, too_large(limit, what))),
            _ => Err(header.blame(word, syntax(format!("this is not a number of {what}")))),
        };
        let variables = count(variables, VARIABLES, "variables")?;
        Ok(Self {
            dialect,
            formula: Formula { variables, ..Formula::default() },
            promised: count(clauses, CLAUSES, "clauses")? as usize,
            literals: 0,
            quantified: BTreeSet::new(),
            clause: BTreeSet::new(),
        })
    }

    /// A literal, or 0.
    fn literal(&self, word: &str) -> Result<i32> {
        let (digits, most) = (word.strip_prefix('-').unwrap_or(word), self.formula.variables);
        if !is_digits(digits) || digits != word && word.parse() == Ok(0) {
            return Err(syntax("this is not a literal").with_help("write one as 3 or -3"));
        }
        let literal = word.parse().ok().filter(|literal: &i32| literal.unsigned_abs() <= most);
        literal.ok_or_else(|| syntax(format!("the header allows no variable above {most}")))
    }

    fn quantify(&mut self, line: Line, letter: &str) -> Result<()> {
        let refuse = |part, cause: &str| Err(line.blame(part, syntax(cause)));
        if self.dialect == Dialect::Positive {
            return refuse(letter, "POS CNF has no quantifiers: the players pick the variables");
        }
        if self.literals > 0 || !self.formula.clauses.is_empty() {
            return refuse(letter, "quantifiers must come before the clauses");
        }
        let quantifier = if letter == "e" { Quantifier::Exists } else { Quantifier::ForAll };
        let mut words = line.words().skip(1);
        while let Some(word) = words.next() {
            match self.literal(word).map_err(|error| line.blame(word, error))? {
                0 => {
                    let cause = "a line of quantifiers must end at its 0";
                    return words.next().map_or(Ok(()), |word| refuse(word, cause));
                }
                ..0 => return refuse(word, "a quantifier takes variables, not their negations"),
                x if !self.quantified.insert(x) => {
                    return refuse(word, "this variable is quantified twice");
                }
                x => self.formula.prefix.push((quantifier, x)),
            }
        }
        refuse(line.text, "the line of quantifiers does not end in 0")
    }

    /// Takes the next word of the clauses, which may share and span lines.
    fn add(&mut self, word: &str) -> Result<()> {
        let (literal, positive) = (self.literal(word)?, self.dialect == Dialect::Positive);
        if self.formula.clauses.len() == self.promised {
            return Err(syntax(format!("this is past the header's {} clauses", self.promised)));
        }
        match literal {
            0 if positive && self.clause.is_empty() => {
                return Err(syntax("this clause is empty, so Bob has won already")
                    .with_help("its vertices would be isolated; give it a variable"));
            }
            0 => self.formula.clauses.push(std::mem::take(&mut self.clause)),
            ..0 if positive => return Err(syntax("POS CNF has no negated variables")),
            _ if self.literals == LITERALS => return Err(too_large(LITERALS, "literals")),
            _ => self.literals += u32::from(self.clause.insert(literal)),
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Formula> {
        let (promised, found) = (self.promised, self.formula.clauses.len());
        if found < promised {
            return Err(syntax(format!("the header has {promised} clauses, and the file {found}"))
                .with_help("check that the file is whole, or correct the header"));
        }
        // In QDIMACS a free variable is existential and outermost.
        let used: BTreeSet<_> = self.formula.clauses.iter().flatten().map(|x| x.abs()).collect();
        let free = used.difference(&self.quantified).map(|&x| (Quantifier::Exists, x));
        self.formula.prefix.splice(..0, free);
        Ok(self.formula)
    }
}

fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}
