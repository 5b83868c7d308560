//! Letters, and words in them.

use crate::syntax::{self, Base, Expr, Name, arithmetic, parse};
use crate::{Error, Result, excerpt, limits};

/// A generator or its inverse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u16);

impl Letter {
    pub(crate) fn of(generator: usize) -> Self {
        Self(2 * generator as u16)
    }

    /// The letters a, a^-1, b, b^-1, ... of so many generators.
    pub(crate) fn all(generators: usize) -> impl Iterator<Item = Self> {
        (0..2 * generators as u16).map(Self)
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    /// Its place in [`Group::generators`](crate::Group::generators).
    pub fn generator(self) -> usize {
        self.index() / 2
    }

    /// Whether it is the generator's inverse.
    pub fn is_inverse(self) -> bool {
        self.0 & 1 == 1
    }

    /// The letter that undoes this one.
    pub fn inverse(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// A word with its powers not yet written out.
#[derive(Clone, Debug)]
pub(crate) enum Word {
    Letter(Letter),
    Product(Vec<Word>),
    Power(Box<Word>, i64),
    /// `[x,y]` is x^-1 y^-1 x y, as in GAP.
    Commutator(Box<[Word; 2]>),
}

impl Word {
    pub const IDENTITY: Self = Self::Product(Vec::new());

    /// The word that `text` spells in these generators.
    pub fn parse(text: &str, generators: &[String]) -> Result<Self> {
        let constant = |exponent: &Expr| arithmetic::evaluate(exponent, &Default::default());
        let word = parse::word(text).and_then(|word| Self::of(&word, generators, &constant));
        word.map_err(|error| error.quoting(text))
    }

    /// The word of a syntax tree, whose exponents `integer` evaluates.
    pub fn of(
        word: &syntax::Word,
        generators: &[String],
        integer: &dyn Fn(&Expr) -> Result<i64>,
    ) -> Result<Self> {
        let (mut factors, inner) = (Vec::new(), |word| Self::of(word, generators, integer));
        for (base, exponent) in &word.factors {
            match base {
                Base::One => factors.push(Self::IDENTITY),
                Base::Letters(name) => split_letters(name, generators, &mut factors)?,
                Base::Bracketed(word) => factors.push(inner(word)?),
                Base::Commutator(x, y) => {
                    factors.push(Self::Commutator(Box::new([inner(x)?, inner(y)?])))
                }
            }
            if let Some(exponent) = exponent {
                let base = factors.pop().expect("every base adds a factor");
                factors.push(Self::Power(Box::new(base), integer(exponent)?));
            }
        }
        Ok(Self::Product(factors))
    }

    /// The number of letters when written out, saturating.
    pub fn length(&self) -> u128 {
        let total = |words: &[Self]| words.iter().map(Self::length).fold(0, u128::saturating_add);
        match self {
            Self::Letter(_) => 1,
            Self::Product(factors) => total(factors),
            Self::Power(base, times) => base.length().saturating_mul(times.unsigned_abs().into()),
            Self::Commutator(pair) => total(&**pair).saturating_mul(2),
        }
    }

    /// The word written out.
    pub fn letters(&self) -> Result<Vec<Letter>> {
        limits::check(self.length(), limits::WORD_LENGTH, "letters in a word")?;
        Ok(self.expand())
    }

    fn expand(&self) -> Vec<Letter> {
        let inverse = |word: &[Letter]| word.iter().rev().map(|l| l.inverse()).collect::<Vec<_>>();
        match self {
            Self::Letter(letter) => vec![*letter],
            Self::Product(factors) => factors.iter().flat_map(Self::expand).collect(),
            Self::Power(..) if self.length() == 0 => Vec::new(),
            Self::Power(base, times @ 0..) => base.expand().repeat(*times as usize),
            Self::Power(base, times) => inverse(&base.expand()).repeat(-times as usize),
            Self::Commutator(pair) => {
                let (x, y) = (pair[0].expand(), pair[1].expand());
                [inverse(&x), inverse(&y), x, y].concat()
            }
        }
    }
}

/// Reads `ab` as `a*b`, taking the longest generator at each place.
fn split_letters(name: &Name, generators: &[String], factors: &mut Vec<Word>) -> Result<()> {
    let mut rest = name.text;
    while !rest.is_empty() {
        let fitting = generators.iter().enumerate().filter(|(_, g)| rest.starts_with(g.as_str()));
        let (factor, length) = match fitting.max_by_key(|(_, generator)| generator.len()) {
            Some((i, generator)) => (Word::Letter(Letter::of(i)), generator.len()),
            None if rest.starts_with('e') => (Word::IDENTITY, 1),
            None => {
                return Err(Error::syntax(format!("there is no generator {}", excerpt(rest)))
                    .with_help(format!("the generators are {}", generators.join(", ")))
                    .at(name.span.end - rest.len()..name.span.end));
            }
        };
        factors.push(factor);
        rest = &rest[length..];
    }
    Ok(())
}
