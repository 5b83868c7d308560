//! Automorphisms of the arena, which let one fact serve a whole orbit of positions.
//!
//! Each map here is a product of verified automorphisms. A large group is cut short, which loses
//! sharing and nothing else.

use foldhash::HashSet;
use graphgames_graph::Graph;
use graphgames_graph::symmetry::{Permutation, generators_while};

use super::arena::{CellPosition, Move};
use super::bits::Bits;
use super::rule::Rule;
use super::zone::Zone;
use crate::{Budget, Pace, Stop};

/// The most maps that are listed for each head of the arena.
const MAPS_PER_HEAD: usize = 16;
/// The most entries in all maps together.
const ENTRIES: usize = 1 << 22;

/// What one automorphism does to heads and to cells.
pub(super) struct Automorphism {
    number: u32,
    heads: Permutation,
    cells: Box<[u16]>,
    cells_back: Box<[u16]>,
}

impl Automorphism {
    fn new(graph: &Graph, rule: Rule, number: u32, heads: Permutation) -> Self {
        let mut cells: Box<[u16]> = vec![0; rule.cells(graph)].into();
        for v in graph.vertices() {
            let image = heads.image(v);
            if !rule.cells_are_edges() {
                for first in (0..cells.len()).step_by(graph.order()) {
                    cells[first + v.index()] = (first + image.index()) as u16;
                }
                continue;
            }
            // Parallel edges keep their order.
            let mut exits: Vec<_> =
                graph.exits(v).map(|(to, edge)| (heads.image(to), edge)).collect();
            exits.sort_unstable();
            for ((_, edge), (_, edge_image)) in exits.into_iter().zip(graph.exits(image)) {
                cells[edge.index()] = edge_image.0 as u16;
            }
        }
        let mut cells_back = cells.clone();
        cells.iter().zip(0..).for_each(|(&image, cell)| cells_back[image as usize] = cell);
        Self { number, heads, cells, cells_back }
    }

    /// Its place in the list.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// The head that is no vertex stays.
    #[inline]
    pub fn head(&self, head: u32) -> u32 {
        self.heads.images().get(head as usize).map_or(head, |image| image.0)
    }

    /// Whether it leaves a move from a head that it fixes as it is.
    #[inline]
    pub fn fixes(&self, step: Move) -> bool {
        step.is_pass() || self.head(step.to) == step.to && self.cell(step.cell) == step.cell
    }

    #[inline]
    fn cell(&self, cell: u32) -> u32 {
        self.cells[cell as usize].into()
    }

    #[inline]
    pub fn cells<const W: usize>(&self, cells: &Bits<W>) -> Bits<W> {
        cells.iter().map(|cell| self.cell(cell)).collect()
    }

    pub fn zone<const W: usize>(&self, zone: &Zone<W>) -> Zone<W> {
        Zone { open: self.cells(&zone.open), shut: self.cells(&zone.shut), ..*zone }
    }

    pub fn zone_back<const W: usize>(&self, zone: &Zone<W>) -> Zone<W> {
        let back = |cells: &Bits<W>| {
            cells.iter().map(|cell| self.cells_back[cell as usize].into()).collect()
        };
        Zone { open: back(&zone.open), shut: back(&zone.shut), ..*zone }
    }
}

/// The known automorphisms. The default knows none.
#[derive(Default)]
pub(super) struct Symmetry {
    /// The identity comes first.
    maps: Vec<Automorphism>,
    /// For each head, maps that take it to the least head of its orbit.
    to_least: Vec<Vec<u32>>,
    /// The memory held.
    pub bytes: usize,
}

impl Symmetry {
    /// Lists automorphisms that keep the `rule`, in at most about `memory` bytes.
    pub fn new(graph: &Graph, rule: Rule, memory: usize, budget: &Budget) -> Result<Self, Stop> {
        let (mut pace, mut end) = (Pace::default(), Ok(()));
        let generators = generators_while(graph, rule.start().as_slice(), &mut |steps, bytes| {
            end = pace.step(steps, budget);
            end.is_ok() && bytes <= memory
        });
        end?;
        let entries = (memory / size_of::<u32>()).min(ENTRIES);
        let most =
            (MAPS_PER_HEAD * graph.order()).min(entries / (graph.order() + rule.cells(graph)));
        let mut group = vec![Permutation::identity(graph.order())];
        let mut seen: HashSet<_> = group.iter().cloned().collect();
        let mut next = 0;
        while next < group.len() {
            for generator in &generators {
                if group.len() >= most {
                    break;
                }
                pace.step(graph.order(), budget)?;
                let product = group[next].compose(generator);
                if seen.insert(product.clone()) {
                    group.push(product);
                }
            }
            next += 1;
        }
        drop(seen);
        if group.len() == 1 {
            return Ok(Self::default());
        }
        let to_least = graph.vertices().map(|v| {
            pace.step(8 * group.len(), budget)?;
            let least = group.iter().map(|map| map.image(v)).min();
            let maps = (0..).zip(&group).filter(|(_, map)| Some(map.image(v)) == least);
            Ok(maps.map(|(index, _)| index).take(MAPS_PER_HEAD).collect())
        });
        let to_least = to_least.collect::<Result<_, Stop>>()?;
        let map = |(number, heads)| {
            pace.step(8 * rule.cells(graph), budget)?;
            Ok(Automorphism::new(graph, rule, number, heads))
        };
        let bytes = group.len() * size_of::<u32>() * (graph.order() + rule.cells(graph));
        Ok(Self { maps: (0..).zip(group).map(map).collect::<Result<_, Stop>>()?, to_least, bytes })
    }

    pub fn is_trivial(&self) -> bool {
        self.maps.is_empty()
    }

    /// What the map with this number does to the vertices.
    pub fn permutation(&self, number: u32) -> &Permutation {
        &self.maps[number as usize].heads
    }

    /// The maps that take `head` to the least head of its orbit, or none if no symmetry is known.
    #[inline]
    pub fn to_least(&self, head: u32) -> impl Iterator<Item = &Automorphism> {
        self.to_least.get(head as usize).into_iter().flatten().map(|&map| &self.maps[map as usize])
    }

    /// The maps, other than the identity, that leave `pos` as it is.
    pub fn fixing<const W: usize>(
        &self,
        pos: &CellPosition<W>,
    ) -> impl Iterator<Item = &Automorphism> {
        let others = self.maps.iter().skip(1);
        others.filter(|map| map.head(pos.head) == pos.head && map.cells(&pos.open) == pos.open)
    }
}
