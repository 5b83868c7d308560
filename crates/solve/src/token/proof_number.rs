//! Proof-number search for outcomes (Allis), walked depth first within limits (Nagai's df-pn).
//!
//! Every thread walks the one [tree](super::tree) with its own stack, and counts as a visitor of
//! the branches that it is in, which steers the others elsewhere. The numbers only choose where to
//! look: values come from facts alone. The thread that settles a node reports it upwards, and the
//! others leave.

use std::sync::Arc;

use smallvec::SmallVec;

use super::arena::{Move, Spot};
use super::estimate::estimate;
use super::scout::{Scout, Verdict};
use super::symmetry::Map;
use super::tree::{Body, Branch, Node, Numbers};
use super::zone::{Fact, Zone};

const UNLIMITED: Numbers = Numbers { proof: f32::INFINITY, disproof: f32::INFINITY };

/// The root of the tree.
pub(super) struct Root<const W: usize> {
    pub spot: Spot<W>,
    pub node: Arc<Node<W>>,
}

struct Frame<const W: usize> {
    spot: Spot<W>,
    node: Arc<Node<W>>,
    limits: Numbers,
    /// The move under way.
    step: Option<Move>,
    /// Which of the root's symmetries leave this position as it is.
    symmetries: u64,
    effort_before: u64,
    /// Whether the moves were probed just now, so that a second lookup would be wasted.
    fresh: bool,
}

/// What is learnt about the position that a move leads to.
enum Report<const W: usize> {
    Settled(Fact<W>),
    Open(Numbers),
    /// Another thread settled it, and reports that.
    Nothing,
}

/// One thread's walk.
pub(super) struct ProofNumber<'a, const W: usize> {
    frames: Vec<Frame<W>>,
    symmetries: Vec<&'a Map>,
    /// The memory of the nodes made since this was last taken.
    pub bytes: usize,
}

impl<const W: usize> Root<W> {
    /// The root at `spot`, unless a kernel or its moves settle it at once.
    pub fn new(spot: Spot<W>, scout: &mut Scout<W>) -> Result<Self, Verdict> {
        if scout.shortcut.is_costly()
            && scout.kernel(&spot, None, 8 * scout.kernel_steps()).is_some()
        {
            return Err(Verdict { value: 0, by: None });
        }
        let symmetries: Vec<_> = scout.store.symmetry.fixing(&spot).collect();
        match expand(&spot, symmetries.iter().copied(), scout) {
            Ok(body) => Ok(Self { spot, node: Node::new(body) }),
            Err((fact, by)) => Err(Verdict { value: fact.value, by }),
        }
    }
}

impl<'a, const W: usize> ProofNumber<'a, W> {
    pub fn new(root: &Root<W>, scout: &Scout<'a, '_, W>) -> Self {
        let frame = Frame {
            spot: root.spot,
            node: Arc::clone(&root.node),
            limits: UNLIMITED,
            step: None,
            symmetries: u64::MAX,
            effort_before: scout.effort,
            fresh: false,
        };
        let symmetries = scout.store.symmetry.fixing(&root.spot).take(u64::BITS as usize).collect();
        Self { frames: vec![frame], symmetries, bytes: 0 }
    }

    /// Goes on until the root is settled or the scout's effort reaches `until`. Only the thread that
    /// settles the root gets the verdict.
    pub fn run(&mut self, scout: &mut Scout<W>, until: u64) -> Option<Verdict> {
        if let Some(depth) = self.frames.iter().position(|frame| frame.node.is_settled()) {
            self.frames.truncate(depth + 1);
        }
        while scout.effort < until && !self.frames.is_empty() {
            if let Some(report) = self.descend(scout)
                && let Some(verdict) = self.ascend(report, scout)
            {
                return Some(verdict);
            }
        }
        None
    }

    /// Leaves the tree, with its numbers up to date.
    pub fn leave(mut self, scout: &mut Scout<W>) {
        let nowhere = Numbers { proof: 0.0, disproof: 0.0 };
        self.frames.iter_mut().skip(1).for_each(|frame| frame.limits = nowhere);
        if !self.frames.is_empty() {
            self.ascend(Report::Nothing, scout);
        }
    }

    /// Takes the most promising move of the top frame. Pushes the frame of its position, or reports it.
    #[inline]
    fn descend(&mut self, scout: &mut Scout<W>) -> Option<Report<W>> {
        let frame = self.frames.last_mut().expect("the walk has a frame");
        let mut body = frame.node.lock();
        if frame.node.is_settled() {
            frame.step = None;
            return Some(Report::Nothing);
        }
        let (branch, limits) = body.select(frame.limits);
        branch.visitors += 1;
        let (step, node) = (branch.step, branch.node.clone());
        let look =
            branch.is_lookup_due() && !(frame.fresh && node.is_none() && scout.looks_first());
        let retry =
            scout.shortcut.is_costly().then(|| branch.retry(scout.kernel_steps())).flatten();
        drop(body);

        frame.step = Some(step);
        let effort_before = scout.effort;
        let spot = scout.arena.play(&frame.spot, step);
        let known = if look { scout.recall(&spot) } else { None };
        if let Some(fact) = known.or_else(|| scout.kernel(&spot, Some(step), retry?)) {
            return Some(Report::Settled(fact));
        }
        let kept = chosen(&self.symmetries, frame.symmetries).filter(|(_, map)| map.fixes(step));
        let symmetries = kept.fold(0, |mask, (index, _)| mask | 1 << index);
        let fresh = node.is_none();
        let node = match node {
            Some(node) => node,
            None => {
                let body = match expand(
                    &spot,
                    chosen(&self.symmetries, symmetries).map(|(_, map)| map),
                    scout,
                ) {
                    Ok(body) => body,
                    Err((fact, _)) => return Some(Report::Settled(fact)),
                };
                let numbers = body.numbers();
                self.bytes += body.bytes();
                let mut parent = frame.node.lock();
                let Some(branch) = parent.branches.iter_mut().find(|branch| branch.step == step)
                else {
                    return Some(Report::Nothing);
                };
                let node = branch.node.get_or_insert_with(|| Node::new(body));
                if numbers.exceed(limits) {
                    branch.effort =
                        branch.effort.saturating_add((scout.effort - effort_before) as u32);
                    return Some(Report::Open(numbers));
                }
                Arc::clone(node)
            }
        };
        self.frames.push(Frame {
            spot,
            node,
            limits,
            step: None,
            symmetries,
            effort_before,
            fresh,
        });
        None
    }

    /// Gives the top frame the report of its move, and pops frames until one is within its limits.
    #[inline]
    fn ascend(&mut self, mut report: Report<W>, scout: &mut Scout<W>) -> Option<Verdict> {
        let mut spent = 0;
        loop {
            let frame = self.frames.last_mut().expect("the walk has a frame");
            let step = frame.step.take();
            report = frame.take_report(step, &report, spent, scout);
            if let Report::Open(numbers) = report
                && !numbers.exceed(frame.limits)
            {
                return None;
            }
            spent = scout.effort - frame.effort_before;
            self.frames.pop();
            if self.frames.is_empty() {
                let Report::Settled(fact) = report else { return None };
                return Some(Verdict { value: fact.value, by: step.filter(|_| fact.value == 1) });
            }
        }
    }
}

impl<const W: usize> Frame<W> {
    /// Enters in the node what was learnt about `step` with the effort `spent`, and reports the node.
    #[inline]
    fn take_report(
        &self,
        step: Option<Move>,
        report: &Report<W>,
        spent: u64,
        scout: &mut Scout<W>,
    ) -> Report<W> {
        let (arena, head) = (scout.arena, self.spot.head);
        let mut body = self.node.lock();
        if self.node.is_settled() {
            return Report::Nothing;
        }
        let Some(index) = body.branches.iter().position(|branch| Some(branch.step) == step) else {
            return Report::Open(body.numbers());
        };
        let Report::Settled(fact) = report else {
            let branch = &mut body.branches[index];
            branch.visitors -= 1;
            branch.effort = branch.effort.saturating_add(spent.try_into().unwrap_or(u32::MAX));
            if let Report::Open(numbers) = report {
                branch.numbers = *numbers;
            }
            return Report::Open(body.numbers());
        };
        // Bound here, a settled subtree is freed after the lock is given up.
        let settled = body.branches.remove(index);
        settled.node.iter().for_each(|node| node.settle());
        let (zone, value) = if fact.value == 0 {
            (arena.by_move(head, settled.step, &fact.zone), 1)
        } else {
            let mut zone = arena.lift(head, settled.step, &fact.zone);
            if !body.branches.is_empty() {
                body.refute(&zone);
                body.admit_twins();
                let numbers = body.numbers();
                drop(body);
                return Report::Open(numbers);
            }
            body.refuted.iter().for_each(|others| zone.absorb(others));
            zone.absorb(&arena.frame(&self.spot));
            (zone, 0)
        };
        self.node.settle();
        drop(body);
        let effort = u64::from(settled.effort) + scout.effort - self.effort_before;
        Report::Settled(scout.learn(head, zone, value, effort))
    }
}

/// The maps whose bits are in `mask`, with their places.
#[inline]
fn chosen<'a>(maps: &[&'a Map], mask: u64) -> impl Iterator<Item = (usize, &'a Map)> + Clone {
    let maps = if mask == 0 { &[] } else { maps };
    maps.iter().copied().enumerate().filter(move |(index, _)| mask >> index & 1 == 1)
}

/// Probes the moves of `spot`, which `symmetries` leave as it is. If they settle it, the error is
/// its fact and the winning move.
#[inline]
fn expand<'a, const W: usize>(
    spot: &Spot<W>,
    symmetries: impl Iterator<Item = &'a Map> + Clone,
    scout: &mut Scout<W>,
) -> Result<Body<W>, (Fact<W>, Option<Move>)> {
    let arena = scout.arena;
    scout.nodes += 1;
    let mut branches = SmallVec::new();
    for step in arena.moves(spot) {
        let child = arena.play(spot, step);
        let effort_before = scout.effort;
        if let Some(loss) = scout.glance(&child, step) {
            let zone: Zone<W> = arena.by_move(spot.head, step, &loss.zone);
            return Err((Fact::new(zone, 1, 0), Some(step)));
        }
        let numbers = estimate(
            arena,
            &child,
            scout.seeks_costly_kernel(&child).then_some(scout.effort - effort_before),
        );
        let twin = symmetries.clone().any(|map| map.head(step.to) < step.to);
        branches.push(Branch {
            step,
            numbers,
            effort: 0,
            visitors: 0,
            retries: 0,
            looked_up: 0,
            twin,
            node: None,
        });
    }
    if branches.is_empty() {
        return Err((Fact::new(arena.frame(spot), 0, 0), None));
    }
    Ok(Body { branches, refuted: None })
}
