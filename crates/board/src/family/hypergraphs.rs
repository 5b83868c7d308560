//! The boards of the positional games: vertices, and sets of them.

use std::collections::BTreeSet;

use graphgames_graph::{Graph, Hypergraph, Vertex};

use super::across;
use crate::board::Names;
use crate::expr::{Arguments, Plan};
use crate::size::Size;
use crate::{Board, Error, Result, limits};

/// A row and a column.
type Cell = [i128; 2];

fn board(order: usize, names: Names, sets: Vec<Vec<u32>>) -> Board {
    Board::untitled(Graph::undirected(order, []), names)
        .with_sets(Hypergraph::new(order, sets), None)
}

/// The vertices are the numbers that occur, in ascending order.
pub(super) fn sets(args: &Arguments) -> Result<Plan> {
    let sets = args.lists(0, |set| match BTreeSet::from_iter(set).len() {
        0 => Err(Error::value("a set cannot be empty")),
        distinct if distinct < set.len() => Err(Error::value("this set has a member twice")),
        _ => Ok(set.to_vec()),
    })?;
    let numbers = Vec::from_iter(BTreeSet::from_iter(sets.iter().flatten()));
    limits::check_graph(numbers.len() as u128, 0)?;
    limits::check_sets(sets.len() as u128, sets.iter().map(|set| set.len() as u128).sum())?;
    let place = |number| numbers.partition_point(|&other| other < number) as u32;
    let sets = sets.iter().map(|set| set.iter().map(place).collect()).collect();
    let names = Names::Listed(numbers.iter().map(|number| number.to_string().into()).collect());
    Ok(Plan::ready(board(numbers.len(), names, sets)))
}

pub(super) fn mnk(args: &Arguments) -> Result<Plan> {
    let (m, n, k) = (args.at_least(0, 1)?, args.at_least(1, 1)?, args.at_least(2, 1)?);
    limits::check_graph(m * n, 0)?;
    let line = |slope| Vec::from_iter((0..k as i128).map(|j| [slope * j, j]));
    let fitting =
        [0, 1].into_iter().filter(|&slope| k <= if slope == 0 { m.max(n) } else { m.min(n) });
    copies([m, n], &Vec::from_iter(fitting.map(line)))
}

pub(super) fn polyomino(args: &Arguments) -> Result<Plan> {
    let (sides, mut seen) = ([args.at_least(0, 1)?, args.at_least(1, 1)?], BTreeSet::new());
    let shape = args.lists(2, |cell| match *cell {
        [i, j] if seen.insert([i, j]) => Ok([i.into(), j.into()]),
        [_, _] => Err(Error::value("the shape has this cell twice")),
        _ => Err(Error::syntax("expected a cell, such as (0,1)")),
    })?;
    if shape.is_empty() {
        return Err(args.blame(2, Error::value("the shape has no cell")));
    }
    copies(sides, &[shape])
}

/// Every way to put one of the shapes, turned or flipped, on a board with these sides.
fn copies([m, n]: [u128; 2], shapes: &[Vec<Cell>]) -> Result<Plan> {
    let size = Size::of_hypergraph(m * n, true)?;
    let images =
        BTreeSet::from_iter(shapes.iter().flat_map(|shape| (0..8).map(|k| image(shape, k))));
    let room = move |image: &[Cell]| {
        let reach = |axis: usize| image.iter().map(|cell| cell[axis]).max().unwrap_or(0) as u128;
        [m.saturating_sub(reach(0)), n.saturating_sub(reach(1))]
    };
    let count = |image: &Vec<Cell>| room(image).iter().product::<u128>();
    let members = images.iter().map(|image| count(image) * image.len() as u128);
    limits::check_sets(images.iter().map(count).sum(), members.sum())?;
    Ok(Plan::new(size, move |_| {
        let (n, mut sets) = (n as u32, Vec::new());
        for image in &images {
            let [rows, columns] = room(image).map(|places| 0..places as u32);
            sets.extend(across(rows, columns).map(|(top, left)| {
                image.iter().map(|&[i, j]| (top + i as u32) * n + left + j as u32).collect()
            }));
        }
        Ok(board(size.order as usize, Names::Pairs(n), sets))
    }))
}

/// The shape under one of the eight symmetries of the square, moved up against both axes.
fn image(shape: &[Cell], symmetry: usize) -> Vec<Cell> {
    let sign = |bit: usize| if symmetry & bit == 0 { 1 } else { -1 };
    let turned = |cell: &Cell| [sign(2) * cell[symmetry & 1], sign(4) * cell[1 - (symmetry & 1)]];
    let least = |axis: usize| shape.iter().map(|cell| turned(cell)[axis]).min().unwrap_or(0);
    let (top, left) = (least(0), least(1));
    let mut cells = Vec::from_iter(shape.iter().map(turned).map(|[i, j]| [i - top, j - left]));
    cells.sort_unstable();
    cells
}

pub(super) fn cliques(args: &Arguments) -> Result<Plan> {
    let (size, k) = (args.operand(0)?, args.at_least(1, 2)?);
    on_edges(args, size, move |listing, line| {
        let (last, earlier) = (line[line.len() - 1], &line[..line.len() - 1]);
        listing.spend(line.len())?;
        if !earlier.iter().rev().all(|&v| v < last && listing.graph.has_edge(v, last)) {
            return Ok(false);
        }
        if line.len() as u128 == k {
            let pairs = (0..line.len()).flat_map(|i| line[..i].iter().map(move |&u| (u, line[i])));
            listing.add(pairs)?;
        }
        Ok((line.len() as u128) < k)
    })
}

/// Each cycle is listed from its least vertex, towards the lesser of that one's two neighbours.
pub(super) fn cycles(args: &Arguments) -> Result<Plan> {
    on_edges(args, args.operand(0)?, |listing, line| {
        let (first, last) = (line[0], line[line.len() - 1]);
        if line.len() > 2 && line[1] < last && listing.graph.has_edge(first, last) {
            listing.add(line.iter().copied().zip(line[1..].iter().copied().chain([first])))?;
        }
        Ok(true)
    })
}

/// The sets of edges that have been found so far.
struct Listing<'g> {
    graph: &'g Graph,
    sets: Vec<Vec<u32>>,
    members: usize,
    steps: usize,
}

impl Listing<'_> {
    fn spend(&mut self, steps: usize) -> Result<()> {
        self.steps += steps;
        limits::check(self.steps as u128, limits::LISTING_STEPS, "steps to list the sets").map(drop)
    }

    fn add(&mut self, ends: impl Iterator<Item = (Vertex, Vertex)>) -> Result<()> {
        let set =
            Vec::from_iter(ends.flat_map(|(u, v)| self.graph.edges_between(u, v)).map(|e| e.0));
        self.members += set.len();
        self.sets.push(set);
        limits::check_sets(self.sets.len() as u128, self.members as u128)
    }
}

/// The hypergraph on the operand's edges. `visit` sees each path that begins at its least vertex, adds
/// any set, and says whether to make the path longer.
fn on_edges(
    args: &Arguments,
    operand: Size,
    visit: impl Fn(&mut Listing, &[Vertex]) -> Result<bool> + 'static,
) -> Result<Plan> {
    let blame = args.blaming(0);
    Ok(Plan::new(Size::of_hypergraph(operand.edges, operand.is_exact())?, move |operands| {
        let graph = operands[0].graph();
        if graph.is_directed() || graph.find_loop().is_some() || graph.find_parallel().is_some() {
            return Err(blame(Error::value("this needs a simple, undirected graph")));
        }
        let mut listing = Listing { graph, sets: Vec::new(), members: 0, steps: 0 };
        let mut on_line = vec![false; graph.order()];
        for first in graph.vertices() {
            let (mut line, mut untried) = (vec![first], vec![graph.neighbours(first).iter()]);
            while let Some(exits) = untried.last_mut() {
                listing.spend(1)?;
                match exits.next() {
                    Some(&v) if v <= first || on_line[v.index()] => continue,
                    Some(&v) => {
                        line.push(v);
                        on_line[v.index()] = true;
                        let onward =
                            if visit(&mut listing, &line)? { graph.neighbours(v) } else { &[] };
                        untried.push(onward.iter());
                    }
                    None => {
                        untried.pop();
                        line.pop().into_iter().for_each(|v| on_line[v.index()] = false);
                    }
                }
            }
        }
        Ok(board(graph.size(), Names::Edges(operands[0].clone()), listing.sets))
    }))
}
