//! Whether Alice reaches her goal within so many more moves.
//!
//! A fact says nothing of time, so this search keeps whole positions. It shares the pairings and the
//! dominated moves. Each win of hers comes with a *carrier*, outside which Bob's moves change nothing.

use graphgames_rules::colouring::Player;

use super::fact::BitPosition;
use super::goal::Goal;
use super::node::Node;
use super::pairing::Pairing;
use super::set::{Set, Word};
use crate::{Budget, Stop, Table};

/// The steps to spend on each pairing.
const EFFORT: u32 = 16;

/// The carrier if Alice wins, and a move that decides it for the mover if one is needed.
type Outcome<W> = (Option<Set<W>>, Option<usize>);

struct Search<'a, W: Word> {
    goal: &'a dyn Goal<W>,
    budget: &'a Budget,
    table: Table<BitPosition<W>, Option<Set<W>>>,
    pairing: Pairing<W>,
    nodes: &'a mut u64,
}

/// Whether Alice wins with `left` moves. If that favours the mover and no move is given, any will do.
pub fn solve<W: Word>(
    goal: &dyn Goal<W>,
    pos: BitPosition<W>,
    left: u32,
    budget: &Budget,
    nodes: &mut u64,
) -> Result<(bool, Option<usize>), Stop> {
    let (table, pairing) = (Table::default(), Pairing::new(Player::Alice, 0));
    let (carrier, best) = Search { goal, budget, table, pairing, nodes }.solve(pos, left)?;
    Ok((carrier.is_some(), best))
}

impl<W: Word> Search<'_, W> {
    fn solve(&mut self, pos: BitPosition<W>, left: u32) -> Result<Outcome<W>, Stop> {
        if self.goal.needs(pos) > left {
            return Ok((None, None));
        }
        if let Some(carrier) = self.table.get(&pos) {
            return Ok((carrier, None));
        }
        *self.nodes += 1;
        self.budget.spend(1)?;
        // She takes one of each pair, and at worst all the rest of the carrier.
        let carrier = self.pair(pos, Player::Alice);
        if let Some(carrier) =
            carrier.filter(|set| set.len() - self.pairing.pairs.len() as u32 <= left)
        {
            return Ok((Some(carrier), carrier.first()));
        }
        if left == 0 || carrier.is_none() && self.pair(pos, Player::Bob).is_some() {
            return Ok((None, None));
        }
        let outcome = self.branch(pos, left)?;
        self.table.insert(
            pos,
            outcome.0,
            3 * size_of::<(BitPosition<W>, Outcome<W>)>(),
            self.budget.memory,
        );
        Ok(outcome)
    }

    fn pair(&mut self, pos: BitPosition<W>, player: Player) -> Option<Set<W>> {
        self.pairing.reset(player, EFFORT);
        Some(self.goal.pair(pos, &mut self.pairing)?.carrier)
    }

    fn branch(&mut self, pos: BitPosition<W>, left: u32) -> Result<Outcome<W>, Stop> {
        let mut node = Node::default();
        node.generate_moves(pos, self.goal);
        let (mut must_play, mut carrier) = (pos.free, Set::empty());
        for v in node.by_priority() {
            if !must_play.has(v) {
                continue;
            }
            let (found, _) =
                self.solve(pos.after(v), left - u32::from(pos.mover == Player::Alice))?;
            match (pos.mover, found) {
                (Player::Alice, None) => {}
                (Player::Alice, Some(rest)) => return Ok((Some(rest | Set::of(v)), Some(v))),
                (Player::Bob, None) => return Ok((None, Some(v))),
                (Player::Bob, Some(rest)) => {
                    (must_play, carrier) = (must_play & rest, carrier | rest)
                }
            }
        }
        // What is left to him is dominated, for as long as the better vertices are free.
        let better = must_play.iter().map(|v| node.better(v, carrier));
        Ok(((pos.mover == Player::Bob).then(|| carrier | better.collect()), None))
    }
}
