//! The meaning of words, permutations and presentations.

use std::collections::HashSet;

use super::{Arguments, Evaluator};
use crate::group::{self, Action, Word};
use crate::syntax::{self, Expr, Form, Name};
use crate::{Board, Error, Group, Result, excerpt, limits};

impl Evaluator<'_> {
    pub(super) fn word(&self, word: &syntax::Word, generators: &[String]) -> Result<Word> {
        Word::of(word, generators, &|exponent| self.integer(exponent))
    }

    pub(super) fn presented(
        &self,
        names: &[Name],
        relations: &[Vec<syntax::Word>],
    ) -> Result<Board> {
        limits::check_group(1, names.len())?;
        let mut generators = Vec::new();
        for name in names {
            add_letter(&mut generators, name.text).map_err(|error| error.at(name.span.clone()))?;
        }
        let (mut relators, mut total) = (Vec::new(), 0u128);
        for relation in relations {
            let words = relation.iter().map(|word| self.word(word, &generators));
            for relator in relators_of(words.collect::<Result<_>>()?) {
                total = total.saturating_add(relator.length());
                limits::check(total, limits::WORD_LENGTH, "letters in the relators")
                    .map_err(|error| error.at(relation[0].span.clone()))?;
                relators.push(relator.letters()?);
            }
        }
        let action = group::enumerate_cosets(generators.len(), relators)?;
        if let Some(i) = action.identity_generator() {
            let error = identity_refused(&generators[i]).with_help("the relations make it trivial");
            return Err(error.at(names[i].span.clone()));
        }
        Ok(Board::of_group(Group::new(generators, &action)))
    }

    /// The moves `(point, image)` of a product of disjoint cycles.
    fn moves(&self, cycles: &[Vec<Expr>]) -> Result<Vec<(u32, u32)>> {
        let (mut moves, mut seen) = (Vec::new(), HashSet::new());
        for cycle in cycles {
            let mut points = Vec::new();
            for expr in cycle {
                let point = self.integer(expr)?;
                let error = if point < 1 {
                    Error::value("the points of a permutation are counted from 1")
                } else if point > limits::VERTICES as i64 {
                    Error::limit(format!(
                        "too large: the limit for a point is {}",
                        limits::VERTICES
                    ))
                } else if !seen.insert(point) {
                    Error::value(format!("the cycles are not disjoint: point {point} repeats"))
                        .with_help("multiply the cycles out, or put a comma between generators")
                } else {
                    points.push(point as u32);
                    continue;
                };
                return Err(error.at(expr.span.clone()));
            }
            moves.extend(group::cycle(&points));
        }
        Ok(moves)
    }
}

impl Arguments<'_> {
    /// `Group(...)`: the group that the arguments generate as permutations.
    pub fn permutation_group(&self) -> Result<Group> {
        limits::check_group(1, self.len())?;
        let (letters, mut permutations) = (group::alphabet(self.len()), Vec::new());
        for (expr, letter) in self.exprs.iter().zip(&letters) {
            let Form::Permutation(cycles) = &expr.form else { unreachable!("see the grammar") };
            let moves = self.evaluator.moves(cycles)?;
            if moves.iter().all(|(point, image)| point == image) {
                return Err(identity_refused(letter)
                    .with_help("leave it out")
                    .at(expr.span.clone()));
            }
            permutations.push(moves);
        }
        Ok(Group::new(letters, &group::regular_action(&permutations)?))
    }

    /// `cayley(G, [words])`: the first argument with the second as its generators.
    pub fn regenerated_group(&self) -> Result<Group> {
        let (group, items) = (self.group(0)?, self.list(1)?);
        limits::check_group(group.size.order, items.len())?;
        let group = group.group()?;
        let definitions = items.iter().map(|item| match &item.form {
            Form::Generator(name, word) => (name.as_ref().map(|name| name.text), word),
            _ => unreachable!("see the grammar"),
        });
        let mut taken = group.generators().to_vec();
        taken.extend(definitions.clone().filter_map(|(name, _)| name.map(str::to_owned)));
        let (mut letters, mut elements) = (Vec::new(), Vec::new());
        for (name, word) in definitions {
            let (typed, span) =
                (self.evaluator.text[word.span.clone()].to_owned(), word.span.clone());
            let element = group.value(&self.evaluator.word(word, group.generators())?);
            if element == Group::IDENTITY {
                return Err(identity_refused(&typed).with_help("leave it out").at(span));
            }
            let letter = match name {
                Some(name) => name.to_owned(),
                None if elements.contains(&element) => continue,
                None if group.generators().contains(&typed) => typed,
                None => {
                    let letter = group::fresh_letter(&taken);
                    let word = self.evaluator.spelt_out(span.clone());
                    self.note(format!("the generator {word} is called {letter}"));
                    taken.push(letter.clone());
                    letter
                }
            };
            add_letter(&mut letters, &letter).map_err(|error| error.at(span))?;
            elements.push(element);
        }
        let generated = Group::new(letters, &Action::of_elements(&group, &elements));
        if generated.order() < group.order() {
            let (part, whole) = (generated.order(), group.order());
            let message = format!(
                "these words generate a subgroup of order {part}, not the whole group of order {whole}"
            );
            return Err(self.blame(1, Error::value(message).with_help("add another generator")));
        }
        Ok(generated)
    }
}

/// The relators that say that all the words are equal; of a lone word, that it is trivial.
fn relators_of(mut words: Vec<Word>) -> Vec<Word> {
    // Setting each equal to the shortest keeps `a^n = b^2 = e` as powers, which enumerate fastest.
    words.sort_by_key(Word::length);
    match &words[..] {
        [shortest, rest @ ..] if !rest.is_empty() => {
            let inverse = Word::Power(Box::new(shortest.clone()), -1);
            rest.iter().map(|word| Word::Product(vec![word.clone(), inverse.clone()])).collect()
        }
        _ => words,
    }
}

fn add_letter(letters: &mut Vec<String>, letter: &str) -> Result<()> {
    if letters.iter().any(|known| known == letter) {
        return Err(Error::syntax(format!("two generators are called {}", excerpt(letter))));
    }
    letters.push(letter.to_owned());
    Ok(())
}

fn identity_refused(generator: &str) -> Error {
    Error::value(format!(
        "the generator {} is the identity, which would be a loop",
        excerpt(generator)
    ))
}
