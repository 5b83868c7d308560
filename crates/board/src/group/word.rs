//! Letters, and words in them.

use crate::{Result, limits};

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
