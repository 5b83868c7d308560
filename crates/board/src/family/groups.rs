//! The named groups, each as a rule for multiplying a normal form by a generator.

use std::collections::HashSet;

use graphgames_graph::Vertex;

use crate::expr::Arguments;
use crate::group::{Action, Letter, alphabet, cycle, fresh_letter, regular_action};
use crate::{Board, Error, Group, Result, limits};

fn lettered(letters: &str, action: &Action) -> Board {
    Board::of_group(Group::new(letters.chars().map(String::from).collect(), action))
}

pub(super) fn cyclic(args: &Arguments) -> Result<Board> {
    let n = args.at_least(0, 2)?;
    Ok(lettered("a", &Action::regular(n, 1, |g, _| (g + 1) % n as u32)?))
}

/// The group of the elements a^i x^j with a^m = e, x^2 = a^square and x^-1 a x = a^-1, numbered
/// 2i + j. Each letter stands for the element with the given (i, j).
fn inverting(m: u128, square: u128, letters: &str, elements: &[(u32, u32)]) -> Result<Board> {
    let action = Action::regular(2 * m, elements.len(), |g, generator| {
        let (m, (i, j), (k, l)) = (m as u32, (g / 2, g % 2), elements[generator]);
        let exponent = if j == 0 { i + k } else { i + m - k + l * square as u32 };
        2 * (exponent % m) + (j ^ l)
    })?;
    Ok(lettered(letters, &action))
}

pub(super) fn dihedral(args: &Arguments) -> Result<Board> {
    inverting(args.at_least(0, 2)?, 0, "rs", &[(1, 0), (0, 1)])
}

pub(super) fn dihedral_coxeter(args: &Arguments) -> Result<Board> {
    inverting(args.at_least(0, 2)?, 0, "st", &[(0, 1), (1, 1)])
}

pub(super) fn dicyclic(args: &Arguments) -> Result<Board> {
    let n = args.at_least(0, 2)?;
    inverting(2 * n, n, "ax", &[(1, 0), (0, 1)])
}

/// With b = x and c = ax, abc = c^2 as the presentation asks.
pub(super) fn dicyclic_abc(args: &Arguments) -> Result<Board> {
    let n = args.at_least(0, 2)?;
    inverting(2 * n, n, "abc", &[(1, 0), (0, 1), (1, 1)])
}

pub(super) fn quaternion(_: &Arguments) -> Result<Board> {
    inverting(4, 2, "ij", &[(1, 0), (0, 1)])
}

pub(super) fn symmetric(args: &Arguments) -> Result<Board> {
    let n = args.at_least(0, 2)?;
    limits::check_group(factorial(n), 2)?;
    two_cycles(1..=n as u32, 1..=2)
}

pub(super) fn alternating(args: &Arguments) -> Result<Board> {
    let n = args.at_least(0, 3)?;
    limits::check_group(factorial(n) / 2, 2)?;
    let n = n as u32;
    two_cycles(1..=n - (n + 1) % 2, n - 2..=n)
}

/// n!, or 30! if that is less: it is past every limit, and fits.
fn factorial(n: u128) -> u128 {
    (1..=n.min(30)).product()
}

fn two_cycles<R: Iterator<Item = u32>>(a: R, b: R) -> Result<Board> {
    let moves = [a, b].map(|points| cycle(&points.collect::<Vec<_>>()).collect());
    Ok(lettered("ab", &regular_action(&moves)?))
}

pub(super) fn product(args: &Arguments) -> Result<Board> {
    // Elements are numbered in mixed radix; each generator moves the digit of its own factor.
    let (mut order, mut letters, mut generators) = (1, Vec::new(), Vec::new());
    for i in 0..args.len() {
        let factor = args.group(i)?;
        letters.extend_from_slice(factor.generators());
        let own = (0..factor.generators().len()).map(Letter::of);
        generators.extend(own.map(|letter| (factor.clone(), letter, order as u32)));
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

pub(super) fn generalized_dihedral(args: &Arguments) -> Result<Board> {
    let base = args.group(0)?;
    if !base.is_abelian() {
        return Err(args.blame(0, Error::value("this group is not abelian")));
    }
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
