//! The layouts of operations, made from those of their operands.

use graphgames_board::{Board, Origin};
use graphgames_graph::Graph;

use super::families::{around, concentric, multipartite};
use super::lattice::{Side, hypercube, lattice};
use super::{Layout, edges, general, neatest, skeleton, thread};
use crate::plane::{Point, point};

pub(super) fn of(origin: &Origin, graph: &Graph) -> Option<Layout> {
    // A complement or a line graph can be far smaller than its operand.
    origin.operands.iter().try_for_each(crate::check_size).ok()?;
    let layouts = || Vec::from_iter(origin.operands.iter().map(super::of));
    match (origin.family, &origin.operands[..]) {
        ("simple", [board]) => Some(super::of(board)),
        ("complement", [board]) => Some(super::of(board)).filter(Layout::is_ring),
        ("line", [board]) => midpoints(board),
        ("union", _) => Some(Layout::packed(&layouts())),
        ("join", parts) => join(graph, parts, &layouts()),
        ("straight_join", _) => straight_join(graph, &layouts()),
        ("cartesian" | "strong", factors) => product(graph, factors),
        _ => None,
    }
}

/// Each edge's vertex at its middle, if the middles are well apart.
fn midpoints(board: &Board) -> Option<Layout> {
    let Layout { points, wraps, .. } = super::of(board);
    let middles = edges(board.graph()).map(|(u, v)| points[u].towards(points[v], 0.5));
    Some(Layout::from_iter(middles)).filter(|layout| wraps.is_empty() && layout.spacing() > 0.4)
}

/// A vertex in the middle of a ring, or two parts facing each other in their own layouts. Other
/// parts lie as those of a multipartite graph.
fn join(graph: &Graph, parts: &[Board], layouts: &[Layout]) -> Option<Layout> {
    let orders = Vec::from_iter(layouts.iter().map(|layout| layout.points.len()));
    if let [a, b] = layouts
        && orders.contains(&1)
        && (a.is_ring() || b.is_ring())
    {
        let scale = (1.2 / a.reach().max(b.reach())).max(1.0);
        return Some(a.points.iter().chain(&b.points).map(|&p| p * scale).collect());
    }
    let flat = |part: &Board| {
        let graph = skeleton(part);
        graph.size() == 0 || matches!(thread(&graph), Some((_, false)))
    };
    let [a, b] = match layouts {
        _ if orders.contains(&0) => return None,
        [a, b] if !parts.iter().all(flat) => [a, b],
        _ => return Some(multipartite(&orders)),
    };
    // A lattice or a row stays upright, but a ring may turn so that the edges miss its vertices.
    let turned = |layout: &Layout, step: u32| -> Layout {
        let turn = f64::from(step) / 6.0 / layout.points.len() as f64;
        let turn = if layout.is_ring() { turn } else { 0.0 };
        layout.points.iter().map(|p| p.rotated(turn) * 1.3).collect()
    };
    let facing = (0..72).map(|step| {
        let (mut all, below) = (turned(a, step % 6), turned(b, step / 6 % 6));
        let gap = (1.0 + 0.4 * (a.reach() + b.reach())) * f64::from(1 + step / 36);
        all.add(&below, point(0.0, all.bounds().max.y + gap - below.bounds().min.y));
        all
    });
    neatest(graph, facing.chain([around(&orders)]))
}

/// One ring inside the other, or else one part beside the other if that is neat.
fn straight_join(graph: &Graph, layouts: &[Layout]) -> Option<Layout> {
    if layouts.iter().all(Layout::is_ring) {
        let radius = layouts.iter().map(Layout::reach).fold(0.0, f64::max);
        let at = |i: usize, radius: f64| layouts[i].points.iter().map(move |p| p.unit() * radius);
        return Some(at(0, radius + 1.1).chain(at(1, radius)).collect());
    }
    let size = layouts
        .iter()
        .map(|layout| layout.bounds().size())
        .fold(point(0.0, 0.0), |a, b| point(a.x.max(b.x), a.y.max(b.y)));
    let below = (0..8).map(|i| point(0.15 * f64::from(i), size.y + 1.3));
    let beside = (0..8).map(|i| point(size.x + 1.3, 0.15 * f64::from(i)));
    let shifted = |shift| {
        let second = layouts[1].points.iter().map(move |&p| p + shift);
        layouts[0].points.iter().copied().chain(second).collect()
    };
    neatest(graph, below.chain(beside).map(shifted).chain([general::of(graph)]))
}

fn is_clique(graph: &Graph) -> bool {
    2 * graph.size() + graph.order() == graph.order() * graph.order()
}

/// A factor of a product.
struct Factor {
    layout: Layout,
    /// If it is a path, a cycle or a clique: the place of each vertex, and whether it is a cycle.
    line: Option<(Vec<usize>, bool)>,
    path: bool,
    /// The product of the later orders.
    stride: usize,
}

impl Factor {
    fn order(&self) -> usize {
        self.layout.points.len()
    }

    /// The coordinate that a vertex of the product has in this factor.
    fn vertex(&self, v: usize) -> usize {
        v / self.stride % self.order()
    }

    fn place(&self, v: usize) -> usize {
        self.line.as_ref().map_or(0, |(places, _)| places[self.vertex(v)])
    }
}

/// Rings for a ring times a path, a lattice for paths, cycles and cliques, and otherwise a copy of
/// one factor at each vertex of the others.
fn product(graph: &Graph, boards: &[Board]) -> Option<Layout> {
    let (order, mut factors) = (graph.order(), Vec::new());
    let mut stride = Some(order).filter(|&order| order > 0)?;
    for board in boards.iter().filter(|board| board.graph().order() > 1) {
        let (graph, layout) = (skeleton(board), super::of(board));
        let line = thread(&graph);
        let path = matches!(line, Some((_, false)));
        let clique = is_clique(&graph).then(|| ((0..graph.order()).collect(), false));
        stride /= graph.order();
        factors.push(Factor { layout, line: line.or(clique), path, stride });
    }
    let side =
        |factor: &Factor| Some(Side { length: factor.order(), cyclic: factor.line.as_ref()?.1 });
    match (&factors[..], factors.iter().map(side).collect::<Option<Vec<_>>>()) {
        ([ring, path] | [path, ring], _) if ring.layout.is_ring() && path.path => {
            let radius = |v| concentric(ring.order(), path.order() - 1 - path.place(v));
            Some(
                (0..order).map(|v| ring.layout.points[ring.vertex(v)].unit() * radius(v)).collect(),
            )
        }
        (_, Some(sides)) if sides.iter().all(|side| side.length == 2) => {
            Some(hypercube(graph, |v| v))
        }
        ([_, _] | [_, _, _], Some(sides)) => {
            Some(lattice(graph, &sides, |v, i| factors[i].place(v)))
        }
        _ => {
            factors.sort_by_key(|factor| (factor.path, std::cmp::Reverse(factor.order())));
            let turns = (1..=36).map(|step| f64::from(step) / 72.0);
            let sizes = turns.flat_map(|turn| [1.5, 1.0].map(|size| (turn, size)));
            neatest(graph, sizes.map(|(turn, size)| nested(order, &factors, turn, size)))
        }
    }
}

/// Copies of the first factor, enlarged to `size`, at the vertices of the second; then copies of
/// that at the vertices of the third. Each is turned, so that the edges between copies miss it.
fn nested(order: usize, factors: &[Factor], turn: f64, size: f64) -> Layout {
    let mut layout = Layout::from_iter(vec![Point::default(); order]);
    for (level, factor) in factors.iter().enumerate() {
        let scale = if level == 0 { size } else { 2.0 * layout.reach() + 0.8 };
        for (v, p) in layout.points.iter_mut().enumerate() {
            *p = p.rotated(turn) + factor.layout.points[factor.vertex(v)] * scale;
        }
    }
    layout
}
