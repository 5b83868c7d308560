//! Groups as rings. Left multiplication by one element moves each column to the next, so a
//! generator, which multiplies from the right, takes the same step in every column.

use std::collections::HashMap;

use graphgames_graph::Vertex;

use super::unrolled::{Folded, Steps, Template, Unrolled};
use super::{Linear, Link, ROWS, Ring};
use crate::expr::{Arguments, Rule};
use crate::{Error, Group, Letter, Result, limits};

/// The ring of a group, where `derive` gives that of an operand.
pub(super) fn call(args: &Arguments, derive: Rule<Unrolled>) -> Result<Unrolled> {
    let inverting = |square: bool, elements: &[(i64, u32)]| {
        let n = args.growing(0)?;
        inverting(n.plus(square.into(), n), Linear::default().plus(square.into(), n), elements)
    };
    match args.name() {
        "cyclic" => Ok(cayley(vec![0], args.growing(0)?, vec![vec![(0, 1)]])),
        "dihedral" => inverting(false, &[(1, 0), (0, 1)]),
        "dihedral_coxeter" => inverting(false, &[(0, 1), (1, 1)]),
        "dicyclic" => inverting(true, &[(1, 0), (0, 1)]),
        "dicyclic_abc" => inverting(true, &[(1, 0), (0, 1), (1, 1)]),
        "product" => product(args, derive),
        "generalized_dihedral" => generalized_dihedral(args, derive),
        "cayley" => regenerated(args, derive),
        name => Err(Error::value(format!(
            "this is no ring: {name} does not grow by repeating one column of vertices"
        ))),
    }
}

/// The ring of a Cayley graph. Its names wait until the letters are known.
fn cayley(twist: Vec<u32>, columns: Linear, generators: Vec<Steps>) -> Unrolled {
    let steps = generators.iter().flat_map(|steps| steps.iter().zip(0..));
    let links = steps.map(|(&(to, offset), from)| Link::rows(from, to, offset));
    let ring = Ring::straight(twist.len() as u32, links);
    let ring = Ring { twist: Some(twist), ..ring }.simple();
    Unrolled { ring, columns, names: Vec::new(), generators: Some(generators) }
}

/// The group of the elements a^i x^j with a^`order` = e, x^2 = a^`square` and x^-1 a x = a^-1.
fn inverting(order: Linear, square: Linear, elements: &[(i64, u32)]) -> Result<Unrolled> {
    let cycle = Folded::new(order, &[square])?;
    let step = |row: u32, (k, l): (i64, u32)| {
        let j = row / cycle.rows;
        let jump = if j == 0 { Linear::of(k) } else { Linear::of(-k).plus(l.into(), square) };
        let (to, offset) = cycle.jump(row % cycle.rows, jump);
        ((j ^ l) * cycle.rows + to, offset)
    };
    let steps = |&element| (0..2 * cycle.rows).map(|row| step(row, element)).collect();
    let twist = cycle.ring(2, []).twist.expect("a cycle is closed");
    Ok(cayley(twist, cycle.columns, elements.iter().map(steps).collect()))
}

/// The twist, the columns and the generators of argument `i`.
fn operand(
    args: &Arguments,
    derive: Rule<Unrolled>,
    i: usize,
) -> Result<(Vec<u32>, Linear, Vec<Steps>)> {
    let Unrolled { ring, columns, generators, .. } = args.unrolled(i, derive)?;
    let parts = ring.twist.zip(generators).map(|(twist, steps)| (twist, columns, steps));
    parts.ok_or_else(|| args.blame(i, Error::syntax("expected a group, but this is only a graph")))
}

fn product(args: &Arguments, derive: Rule<Unrolled>) -> Result<Unrolled> {
    let at = args.only_growing()?;
    let (mut twist, columns, own) = operand(args, derive, at)?;
    let mut factors = vec![Vec::new(); args.len()];
    factors[at] = own;
    for i in (0..args.len()).filter(|&i| i != at) {
        let (group, rows) = (args.fixed_group(i)?, twist.len() as u32);
        limits::check(u128::from(rows) * group.order() as u128, ROWS, "vertices in a column")?;
        let order = group.order() as u32;
        twist = twist.iter().flat_map(|row| row * order..(row + 1) * order).collect();
        for steps in factors.iter_mut().flatten() {
            let lift =
                |&(to, offset): &(u32, i32)| (0..order).map(move |h| (to * order + h, offset));
            *steps = steps.iter().flat_map(lift).collect();
        }
        let step = |row: u32, generator| {
            (row - row % order + group.follow(Vertex(row % order), Letter::of(generator)).0, 0)
        };
        let steps = |generator| (0..rows * order).map(|row| step(row, generator)).collect();
        factors[i] = (0..group.generators().len()).map(steps).collect();
    }
    Ok(cayley(twist, columns, factors.concat()))
}

/// The element h s^j is in row 2·(that of h) + j, and s a = a^-1 s.
fn generalized_dihedral(args: &Arguments, derive: Rule<Unrolled>) -> Result<Unrolled> {
    let (twist, columns, base) = operand(args, derive, 0)?;
    let double = |steps: &Steps| {
        let both = steps.iter().zip(inverse(steps));
        both.flat_map(|(&(a, d), (b, e))| [(2 * a, d), (2 * b + 1, e)]).collect()
    };
    let flip = (0..2 * twist.len() as u32).map(|row| (row ^ 1, 0)).collect();
    let twist = twist.iter().flat_map(|row| [2 * row, 2 * row + 1]).collect();
    Ok(cayley(twist, columns, base.iter().map(double).chain([flip]).collect()))
}

fn regenerated(args: &Arguments, derive: Rule<Unrolled>) -> Result<Unrolled> {
    let operand = args.unrolled(0, derive)?;
    let reach = operand.ring.reach();
    let letters = args.group_at(0, operand.least())?.generators().to_vec();
    let (old, twist) = operand.generators.zip(operand.ring.twist).expect("its board is a group");
    let (both_ways, mut new) = (letter_steps(&old), Vec::new());
    for (is_named, word) in args.words(1, &letters)? {
        let step = |(row, column): (u32, i32), letter: &Letter| {
            let (to, offset) = both_ways[letter][row as usize];
            (to, column + offset)
        };
        let steps =
            Steps::from_iter((0..twist.len() as u32).map(|row| word.iter().fold((row, 0), step)));
        if is_named || !new.contains(&steps) {
            new.push(steps);
        }
    }
    // On a ring that is short for the operand, its own words may coincide and change their letters.
    let unrolled = cayley(twist, operand.columns, new);
    let error =
        Error::value("a ring is not followed through words that reach less far than the old ones");
    if unrolled.ring.reach() < reach {
        Err(error.with_help("write the words in one call of cayley"))
    } else {
        Ok(unrolled)
    }
}

fn inverse(steps: &Steps) -> Steps {
    let mut back = steps.clone();
    steps.iter().zip(0..).for_each(|(&(to, offset), from)| back[to as usize] = (from, -offset));
    back
}

fn letter_steps(generators: &[Steps]) -> HashMap<Letter, Steps> {
    let both = generators.iter().flat_map(|steps| [steps.clone(), inverse(steps)]);
    Letter::all(generators.len()).zip(both).collect()
}

/// The names w^i r, where the word w leads to the next column and r to the row. `group` lends the
/// letters. Such words exist exactly if the generators give the whole group for every large n.
pub(super) fn names(
    unrolled: &Unrolled,
    generators: &[Steps],
    group: &Group,
) -> Result<Vec<Template>> {
    let (rows, steps) = (unrolled.ring.rows, letter_steps(generators));
    let bound = 2 * (rows as usize + 1) * unrolled.ring.reach();
    let (mut queue, mut done) = (vec![(0, 0)], 0);
    let mut came_by = HashMap::from([((0u32, 0i32), None)]);
    while let Some(&(row, column)) = queue.get(done) {
        for letter in Letter::all(generators.len()) {
            let (to, offset) = steps[&letter][row as usize];
            let next = (to, column + offset);
            if next.1.unsigned_abs() as usize <= bound && !came_by.contains_key(&next) {
                came_by.insert(next, Some(((row, column), letter)));
                queue.push(next);
            }
        }
        done += 1;
    }
    let word = |place| {
        let last = came_by.get(&place).ok_or_else(|| {
            Error::value("these words generate the whole group for some n at most")
        })?;
        let path = std::iter::successors(*last, |(earlier, _)| came_by[earlier]);
        let mut letters = Vec::from_iter(path.map(|(_, letter)| letter));
        letters.reverse();
        Ok(letters)
    };
    let base = match &word((0, 1))?[..] {
        &[letter] if !letter.is_inverse() => format!("{}^", group.letter_name(letter)),
        letters => format!("({})^", group.spell(letters)),
    };
    let name = |row| {
        let letters: Vec<_> = word((row, 0))?;
        let after = if row == 0 {
            String::new()
        } else {
            group.times_sign().to_owned() + &group.spell(&letters)
        };
        Ok(Template::new(&base, Linear::I, &after))
    };
    (0..rows).map(name).collect()
}
