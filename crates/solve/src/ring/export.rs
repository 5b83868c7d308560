//! Writes a closed strategy as the facts of a certificate.

use foldhash::HashMap;
use graphgames_proof::family::{Fact, Opening, Reason};
use graphgames_rules::token::Game;

use super::FamilyGame;
use super::cells::{Cells, OPEN, SHUT};
use super::closure::StrategyNode;
use super::position::Step;
use super::shape::Shape;

/// The fact with this zone on a ring of this shape.
pub(super) fn fact(
    family: &FamilyGame,
    shape: &Shape,
    head: u32,
    zone: &Cells,
    by: Reason,
) -> Fact {
    let (fixed, width) = family.rules().layout();
    let sign = |cell| match zone.get(cell as u32) {
        OPEN => 'o',
        SHUT => 'x',
        _ => '.',
    };
    let column = |i| (fixed + i * width..fixed + (i + 1) * width).map(sign).collect();
    Fact {
        head,
        hubs: (0..fixed).map(sign).collect(),
        columns: (0..shape.columns).map(column).collect(),
        blocks: shape.blocks.iter().map(|block| [block.at as u32, block.length as u32]).collect(),
        by,
    }
}

/// The facts that an opening needs. It cites the places of its ends among the `covering` nodes, and
/// is made to cite the facts.
pub(super) fn facts(
    family: &FamilyGame,
    nodes: &[StrategyNode],
    covering: &[usize],
    opening: &mut Opening,
) -> Vec<Fact> {
    let mut numbering = Numbering { nodes, numbers: HashMap::default(), order: Vec::new() };
    citations(opening, &mut |cited| *cited = numbering.cite([covering[cited[0] as usize]]));
    let mut facts = Vec::new();
    while let Some(node) = numbering.order.get(facts.len()).map(|&index| &nodes[index]) {
        let cited = numbering.cite(node.next.iter().map(|next| next.1));
        let by = match (&node.kernel, &node.next[..]) {
            (Some(members), _) => {
                let mut others = members[1..].to_vec();
                others.sort_unstable();
                if family.game == Game::Mac {
                    Reason::CycleKernel(others)
                } else {
                    Reason::EvenKernel(others)
                }
            }
            (None, [(Step::Move(step), _)]) if node.position.prover_moves => {
                Reason::Move(step.cell, cited)
            }
            (None, _) => Reason::Cases(cited),
        };
        facts.push(fact(family, &node.position.arena.shape, node.position.head, &node.zone, by));
    }
    facts
}

/// Visits each list of facts that an opening cites.
pub(super) fn citations(opening: &mut Opening, visit: &mut impl FnMut(&mut Vec<u32>)) {
    match opening {
        Opening::Stuck => {}
        Opening::Facts(cited) => visit(cited),
        Opening::Move(_, next) => citations(next, visit),
        Opening::Cases { moves, .. } => {
            moves.iter_mut().for_each(|(_, next)| citations(next, visit))
        }
    }
}

struct Numbering<'a> {
    nodes: &'a [StrategyNode],
    numbers: HashMap<usize, u32>,
    order: Vec<usize>,
}

impl Numbering<'_> {
    /// The facts of these nodes. A node that only stands for its cases has theirs.
    fn cite(&mut self, nodes: impl IntoIterator<Item = usize>) -> Vec<u32> {
        let mut cited = Vec::new();
        for index in nodes {
            if !self.nodes[index].is_move {
                cited.extend(
                    self.cite(self.nodes[index].next.iter().map(|next| next.1).collect::<Vec<_>>()),
                );
                continue;
            }
            cited.push(*self.numbers.entry(index).or_insert_with(|| {
                self.order.push(index);
                self.order.len() as u32 - 1
            }));
        }
        cited.sort_unstable();
        cited.dedup();
        cited
    }
}
