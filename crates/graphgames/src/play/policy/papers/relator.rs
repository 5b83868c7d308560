//! Gates and Kelvey, *Relator games on groups*.

use graphgames_board::{Group, Letter};
use graphgames_graph::Vertex;

use super::chart::{Chart, Place, generators};
use super::{Brief, Fitted, Recall, Unready, closing_move, last_move, require, unfit};

fn group(brief: &Brief) -> Result<Group, Unready> {
    brief.board.group().cloned().ok_or_else(|| unfit("it is a graph, not a group"))
}

fn product(group: &Group, word: impl IntoIterator<Item = Letter>) -> Vertex {
    word.into_iter().fold(Group::IDENTITY, |g, letter| group.follow(g, letter))
}

/// Theorem 3.9.
pub(super) fn involution(brief: &Brief) -> Result<Fitted, Unready> {
    let group = group(brief)?;
    let s = group.moves().into_iter().find(|&s| product(&group, [s, s]) == Group::IDENTITY);
    let s = s.ok_or_else(|| unfit("none of its generators has order 2"))?;
    Ok(Fitted::token(1, move |position| Some(group.follow(position.head(), s))))
}

/// The n for which the group is Dic_n in one of the paper's two presentations. A group of order 4n
/// whose generators satisfy the relations is that group.
fn dicyclic_index(group: &Group) -> Result<usize, Unready> {
    let n = group.order() / 4;
    let is = |word: &[Letter], g| product(group, word.iter().copied()) == g;
    let centre = |a| product(group, std::iter::repeat_n(a, n));
    let related = match generators(group)[..] {
        [a, x] => is(&[x, x], centre(a)) && is(&[a, x, a], product(group, [x])),
        [a, b, c] => [&[b, b][..], &[c, c], &[a, b, c]].iter().all(|word| is(word, centre(a))),
        _ => false,
    };
    let dicyclic = related && n >= 2 && group.order() == 4 * n;
    require(dicyclic, "its generators are neither the a, x nor the a, b, c of a dicyclic group")?;
    Ok(n)
}

/// Theorems 4.1 and 4.4.
pub(super) fn dicyclic_pairing(brief: &Brief) -> Result<Fitted, Unready> {
    dicyclic_index(&group(brief)?)?;
    let chart = Chart::of(brief.board)?;
    Ok(Fitted::token(1, move |position| chart.shift(position.head(), (0, 1))))
}

/// Theorems 4.3 and 4.5.
pub(super) fn dicyclic_mirror(brief: &Brief) -> Result<Fitted, Unready> {
    let group = group(brief)?;
    let n = dicyclic_index(&group)?;
    require(n % 2 == 0, format!("it is Dic_{n}, and {n} is odd"))?;
    Ok(Fitted::token(2, move |position| {
        let [from, to] = last_move(position)?;
        Some(group.follow(to, group.letter(from, to)?))
    }))
}

/// Theorem 5.1, with a cycle closed whenever one can be.
pub(super) fn staircase(brief: &Brief) -> Result<Fitted, Unready> {
    climb(brief, true)
}

/// Theorem 5.1 word for word.
pub(super) fn staircase_as_printed(brief: &Brief) -> Result<Fitted, Unready> {
    climb(brief, false)
}

/// How the winner completes the initial word g.
#[derive(Clone, Copy)]
enum Opening {
    /// Cases 1 and 2: g is this letter.
    First(Place),
    /// Case 3: g is empty.
    Empty,
    /// Cases 4 and 5: g is Player 1's first letter twice.
    Echo,
}

fn opening(n: i64, m: i64) -> Option<Opening> {
    match n % m {
        _ if n < 3 || m < 3 => None,
        1 => Some(Opening::First((1, 0))),
        rest if rest == m - 1 => Some(Opening::First((0, 1))),
        0 => Some(Opening::Empty),
        2 if m == 4 => Some(Opening::Echo),
        _ => None,
    }
}

fn climb(brief: &Brief, closes: bool) -> Result<Fitted, Unready> {
    let chart = Chart::of_family(brief.board, "torus")?;
    let (n, m) = (chart.rows, chart.columns);
    let (opening, chart) = match (opening(n, m), opening(m, n)) {
        (Some(opening), _) => (opening, chart),
        (None, Some(opening)) => (opening, chart.transposed()),
        (None, None) => return Err(unfit(format!("no case of the theorem covers Z_{n} x Z_{m}"))),
    };
    let player = if matches!(opening, Opening::First(_)) { 1 } else { 2 };
    let fitted = Fitted::token(player, move |position| {
        let steps: Vec<_> = position.line().windows(2).map(|s| chart.step([s[0], s[1]])).collect();
        let closing = closing_move(position).filter(|_| closes);
        closing.or_else(|| chart.shift(position.head(), next_stair(opening, &steps)?))
    });
    Ok(fitted.recalling(Recall::Line))
}

fn next_stair(opening: Opening, steps: &[Place]) -> Option<Place> {
    // "Without loss of generality", a and b are the directions in which the token first moves.
    let a = steps.iter().copied().find(|step| step.0 != 0).unwrap_or((1, 0));
    let b = steps.iter().copied().find(|step| step.1 != 0).unwrap_or((0, 1));
    match (opening, steps) {
        (Opening::First(step), []) | (Opening::Echo, &[step]) => Some(step),
        (_, &[.., last]) if last == a => Some(b),
        (_, &[.., last]) if last == b => Some(a),
        // The loser has turned back along the third side of a square.
        (_, &[.., (i, j), _]) => Some((-i, -j)),
        _ => None,
    }
}
