//! The named groups, each as a rule for multiplying a normal form by a generator.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use graphgames_graph::Vertex;

use crate::expr::{Arguments, Plan};
use crate::group::{Action, Letter, alphabet, cycle, fresh_letter, regular_action};
use crate::size::Size;
use crate::{Board, Error, Group, Result, limits};

/// A group of this order, whose Cayley graph has this degree.
fn lettered(
    letters: &'static str,
    (order, degree): (u128, u128),
    action: impl FnOnce() -> Result<Action> + 'static,
) -> Result<Plan> {
    Ok(Plan::new(Size::of_group(order, letters.len(), degree)?, |_| {
        Ok(Board::of_group(Group::new(letters.chars().map(String::from).collect(), &action()?)))
    }))
}

pub(super) fn cyclic(args: &Arguments) -> Result<Plan> {
    let n = args.at_least(0, 2)?;
    lettered("a", (n, 2.min(n - 1)), move || Action::regular(n, 1, |g, _| (g + 1) % n as u32))
}

/// The group of the elements a^i x^j with a^m = e, x^2 = a^square and x^-1 a x = a^-1, numbered
/// 2i + j. Each letter stands for the element with the given (i, j).
fn inverting(
    m: u128,
    square: u128,
    letters: &'static str,
    elements: &'static [(u32, u32)],
) -> Result<Plan> {
    let is_involution = |&(_, j): &(u32, u32)| if j == 0 { m == 2 } else { square == 0 };
    let degree = elements.iter().map(|element| 2 - u128::from(is_involution(element))).sum();
    lettered(letters, (2 * m, degree), move || {
        Action::regular(2 * m, elements.len(), |g, generator| {
            let (m, (i, j), (k, l)) = (m as u32, (g / 2, g % 2), elements[generator]);
            let exponent = if j == 0 { i + k } else { i + m - k + l * square as u32 };
            2 * (exponent % m) + (j ^ l)
        })
    })
}

pub(super) fn dihedral(args: &Arguments) -> Result<Plan> {
    inverting(args.at_least(0, 2)?, 0, "rs", &[(1, 0), (0, 1)])
}

pub(super) fn dihedral_coxeter(args: &Arguments) -> Result<Plan> {
    inverting(args.at_least(0, 2)?, 0, "st", &[(0, 1), (1, 1)])
}

pub(super) fn dicyclic(args: &Arguments) -> Result<Plan> {
    let n = args.at_least(0, 2)?;
    inverting(2 * n, n, "ax", &[(1, 0), (0, 1)])
}

/// With b = x and c = ax, abc = c^2 as the presentation asks.
pub(super) fn dicyclic_abc(args: &Arguments) -> Result<Plan> {
    let n = args.at_least(0, 2)?;
    inverting(2 * n, n, "abc", &[(1, 0), (0, 1), (1, 1)])
}

pub(super) fn quaternion(_: &Arguments) -> Result<Plan> {
    inverting(4, 2, "ij", &[(1, 0), (0, 1)])
}

pub(super) fn symmetric(args: &Arguments) -> Result<Plan> {
    let n = args.at_least(0, 2)?;
    two_cycles(1..=n as u32, 1..=2, (factorial(n), if n == 2 { 1 } else { 3 }))
}

pub(super) fn alternating(args: &Arguments) -> Result<Plan> {
    let n = args.at_least(0, 3)?;
    let (order, n) = (factorial(n) / 2, n.min(30) as u32);
    two_cycles(1..=n - (n + 1) % 2, n - 2..=n, (order, if n == 3 { 2 } else { 4 }))
}

/// n!, or 30! if that is less: it is past every limit, and fits.
fn factorial(n: u128) -> u128 {
    (1..=n.min(30)).product()
}

fn two_cycles(a: RangeInclusive<u32>, b: RangeInclusive<u32>, size: (u128, u128)) -> Result<Plan> {
    let moves = |points: RangeInclusive<u32>| cycle(&Vec::from_iter(points)).collect();
    lettered("ab", size, move || regular_action(&[a, b].map(moves)))
}

/// A direct or semidirect product, whose Cayley graph is as large as the Cartesian product.
fn extended((g, own): (Size, usize), (h, more): (Size, usize)) -> Result<(Size, usize)> {
    limits::check_group(g.order * h.order, own + more)?;
    Ok((g.times(h, false)?.generated_by(own + more)?, own + more))
}

pub(super) fn product(args: &Arguments) -> Result<Plan> {
    let with_factor = |total, i| extended(total, args.group_operand(i)?);
    let (size, _) = (1..args.len()).try_fold(args.group_operand(0)?, with_factor)?;
    Ok(Plan::new(size, |factors| direct_product(factors.iter().filter_map(Board::group))))
}

fn direct_product<'a>(factors: impl Iterator<Item = &'a Group>) -> Result<Board> {
    // Elements are numbered in mixed radix; each generator moves the digit of its own factor.
    let (mut order, mut letters, mut generators) = (1, Vec::new(), Vec::new());
    for factor in factors {
        letters.extend_from_slice(factor.generators());
        let own = (0..factor.generators().len()).map(Letter::of);
        generators.extend(own.map(|letter| (factor, letter, order as u32)));
        order = limits::check_group(order as u128 * factor.order() as u128, letters.len())?;
    }
    if letters.iter().collect::<HashSet<_>>().len() < letters.len() {
        letters = alphabet(letters.len());
    }
    let action = Action::regular(order as u128, letters.len(), |g, i| {
        let (factor, letter, stride) = &generators[i];
        let digit = g / stride % factor.order() as u32;
        g - digit * stride + factor.follow(Vertex(digit), *letter).0 * stride
    })?;
    Ok(Board::of_group(Group::new(letters, &action)))
}

pub(super) fn generalized_dihedral(args: &Arguments) -> Result<Plan> {
    let (size, _) = extended(args.group_operand(0)?, (Size::of_group(2, 1, 1)?, 1))?;
    let blame = args.blaming(0);
    Ok(Plan::new(size, |operands| match operands[0].group() {
        Some(base) if base.is_abelian() => with_inversion(base),
        _ => Err(blame(Error::value("this group is not abelian"))),
    }))
}

fn with_inversion(base: &Group) -> Result<Board> {
    let (mut letters, flip) = (base.generators().to_vec(), base.generators().len());
    let s = "s".to_owned();
    letters.push(if letters.contains(&s) { fresh_letter(&letters) } else { s });
    // The element h s^j is numbered 2h + j, and s a = a^-1 s.
    let action = Action::regular(2 * base.order() as u128, letters.len(), |g, i| match g % 2 {
        _ if i == flip => g ^ 1,
        0 => 2 * base.follow(Vertex(g / 2), Letter::of(i)).0,
        _ => 2 * base.follow(Vertex(g / 2), Letter::of(i).inverse()).0 + 1,
    })?;
    Ok(Board::of_group(Group::new(letters, &action)))
}
