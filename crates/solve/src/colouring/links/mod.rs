//! Virtual connections in `hex`, by H-search (Anshelevich, *A hierarchical approach to computer Hex*).
//!
//! A *link* joins two ends by play within its carrier, even moving second, and a *half link* does so
//! moving first. One end is always a component of the player's, except in the links between
//! neighbours and across bridges, from which the others are built.

mod export;

use graphgames_proof::colouring::Link as Step;

use super::fact::Zone;
use super::graph::BitGraph;
use super::set::{Set, Word};

/// The most links and half links that are kept between two ends, and half links between the terminals.
const LINKS: usize = 12;
const HALVES: usize = 16;
const THREATS: usize = 24;
/// The most components that count.
const COMPONENTS: usize = 24;

/// A link or half link, by its carrier and its place among all.
type Known<W> = (Set<W>, u32);

/// How a link or half link arose.
#[derive(Clone, Copy)]
enum How {
    /// Its ends touch, directly or through the component with this number.
    Touch(u8, u8, Option<u8>),
    /// Its ends have these two free neighbours in common.
    Bridge([u8; 2], [u8; 2]),
    /// Two links, and the end that they share.
    Chain(u32, u32, u8),
    /// A run of the `ways`.
    Either(u32, u32),
}

/// What is known between a component and one other end.
#[derive(Clone, Default)]
struct Between<W> {
    links: Vec<Known<W>>,
    halves: Vec<Known<W>>,
    /// The vertices in every half link.
    common: Set<W>,
}

/// One search, kept for the sake of its allocations.
#[derive(Default)]
pub struct Links<W> {
    order: usize,
    free: Set<W>,
    /// The player's components, those of the terminals first. One of its vertices stands for each.
    components: Vec<(usize, Set<W>)>,
    /// The number of the component that each vertex stands for.
    numbers: Vec<Option<u8>>,
    /// For each component and vertex.
    table: Vec<Between<W>>,
    /// For each free vertex, the free ones that it is linked to.
    steps: Vec<Vec<(u8, Known<W>)>>,
    hows: Vec<How>,
    ways: Vec<u32>,
    /// The links in the order found, each with its component and its other end.
    queue: Vec<(u8, u8, Known<W>)>,
}

impl<W: Word> Links<W> {
    /// Searches for a player who has `own`, terminals included, until the terminals are linked.
    pub fn search(
        &mut self,
        board: &BitGraph<W>,
        terminals: [usize; 2],
        own: Set<W>,
        free: Set<W>,
    ) {
        self.begin(board, terminals, own, free);
        let mut done = 0;
        while let Some(&(component, end, link)) =
            self.queue.get(done).filter(|_| self.goal().links.is_empty())
        {
            if self.between(component.into(), end.into()).links.contains(&link) {
                self.extend(component.into(), end.into(), link);
            }
            done += 1;
        }
    }

    /// Whether the terminals are linked.
    pub fn is_won(&self) -> bool {
        !self.goal().links.is_empty()
    }

    /// The moves that spoil every half link between the terminals.
    pub fn must_play(&self) -> Set<W> {
        self.goal().common
    }

    /// How many free vertices are linked to each terminal, added up.
    pub fn influence(&self) -> usize {
        let linked = |row: usize| {
            self.free.iter().filter(move |&v| !self.table[row * self.order + v].links.is_empty())
        };
        linked(0).count() + linked(1).count()
    }

    /// The zone and the steps of the link between the terminals, or else of each half link, the smallest
    /// first. A half link's zone has its first move.
    pub fn proofs<'a>(
        &'a self,
        board: &'a BitGraph<W>,
    ) -> impl Iterator<Item = (Zone<W>, Vec<Step>)> + 'a {
        let mut found =
            if self.is_won() { &self.goal().links } else { &self.goal().halves }.clone();
        found.sort_by_key(|link| link.0.len());
        found.into_iter().map(|link| self.export(board, link))
    }

    fn goal(&self) -> &Between<W> {
        self.between(0, self.components[1].0)
    }

    /// What is known between two components stands with the earlier.
    fn place(&self, component: usize, end: usize) -> usize {
        match self.numbers[end].map(usize::from) {
            Some(other) if other < component => other * self.order + self.components[component].0,
            _ => component * self.order + end,
        }
    }

    fn between(&self, component: usize, end: usize) -> &Between<W> {
        &self.table[self.place(component, end)]
    }

    fn note(&mut self, carrier: Set<W>, how: How) -> Known<W> {
        self.hows.push(how);
        (carrier, self.hows.len() as u32 - 1)
    }

    fn begin(&mut self, board: &BitGraph<W>, terminals: [usize; 2], own: Set<W>, free: Set<W>) {
        (self.order, self.free) = (board.all.len() as usize, free);
        let ends = terminals.map(|terminal| (terminal, board.reach(Set::of(terminal), own) & own));
        let others = board
            .components(own - ends[0].1 - ends[1].1)
            .filter_map(|(set, _)| Some((set.first()?, set)));
        self.components.clear();
        self.components.extend(ends.into_iter().chain(others).take(COMPONENTS));
        self.numbers.clear();
        self.numbers.resize(self.order, None);
        self.table
            .resize(self.table.len().max(self.components.len() * self.order), Between::default());
        for between in &mut self.table[..self.components.len() * self.order] {
            between.links.clear();
            between.halves.clear();
            between.common = free;
        }
        self.steps.resize(self.order, Vec::new());
        self.hows.clear();
        self.ways.clear();
        self.queue.clear();
        for (number, &(v, _)) in self.components.iter().enumerate() {
            self.numbers[v] = Some(number as u8);
        }
        if ends[0].1 == ends[1].1 {
            return self.add_link(
                0,
                terminals[1],
                Set::empty(),
                How::Touch(terminals[0] as u8, terminals[1] as u8, None),
            );
        }
        let mut touched = vec![Set::empty(); self.order];
        for v in free.iter() {
            self.steps[v].clear();
            touched[v] = Set::of(v);
            self.touch(v, board.neighbours(v) & free, None, &mut touched[v]);
        }
        for number in 0..self.components.len() {
            let (first, set) = self.components[number];
            let border = board.closed(set) & free;
            for v in border.iter() {
                self.add_link(number, v, Set::empty(), How::Touch(first as u8, v as u8, None));
                self.touch(
                    v,
                    if number > 1 { border } else { Set::empty() },
                    Some(number as u8),
                    &mut touched[v],
                );
            }
        }
        for v in free.iter() {
            let around = board.neighbours(v) & free;
            for w in ((board.closed(around) & free) - touched[v]).iter() {
                let common = around & board.neighbours(w);
                if let Some((a, b)) = common.first().zip(common.rest().first()) {
                    let link = self.note(
                        Set::of(a) | Set::of(b),
                        How::Bridge([v as u8, w as u8], [a as u8, b as u8]),
                    );
                    self.steps[v].push((w as u8, link));
                }
            }
        }
    }

    /// Links the free vertex `v` to those of `others` that it has not `touched` yet.
    fn touch(&mut self, v: usize, others: Set<W>, through: Option<u8>, touched: &mut Set<W>) {
        for w in (others - *touched).iter() {
            let link = self.note(Set::empty(), How::Touch(v as u8, w as u8, through));
            self.steps[v].push((w as u8, link));
        }
        *touched |= others;
    }

    /// Chains a new link with every other that shares an end with it.
    fn extend(&mut self, component: usize, end: usize, link @ (carrier, number): Known<W>) {
        let Some(other) = self.numbers[end].map(usize::from) else {
            for place in 0..self.steps[end].len() {
                let (to, (more, step)) = self.steps[end][place];
                if !carrier.meets(more | Set::of(to.into())) {
                    self.add_half(
                        component,
                        to.into(),
                        carrier | more | Set::of(end),
                        How::Chain(number, step, end as u8),
                    );
                }
            }
            for other in (0..self.components.len()).filter(|&other| other != component) {
                let (there, to) = (self.place(other, end), self.components[other].0);
                for place in 0..self.table[there].links.len() {
                    let (more, second) = self.table[there].links[place];
                    if second < number && !carrier.meets(more) {
                        self.add_half(
                            component,
                            to,
                            carrier | more | Set::of(end),
                            How::Chain(number, second, end as u8),
                        );
                    }
                }
                self.chain(component, link, end, to, (other, end));
            }
            return;
        };
        for (middle, far) in [(component, other), (other, component)] {
            let (components, free) = (0..self.components.len(), self.free - carrier);
            let ends = components
                .filter(|&third| third != middle && third != far)
                .fold(free, |ends, third| ends | Set::of(self.components[third].0));
            for to in ends.iter().filter(|_| middle > 1) {
                self.chain(middle, link, self.components[far].0, to, (far, to));
            }
        }
    }

    /// Chains a link from the component `middle` to `from` with each from there to `to`, which gives links
    /// between the two `ends`. Nothing is chained at a terminal.
    fn chain(
        &mut self,
        middle: usize,
        (carrier, number): Known<W>,
        from: usize,
        to: usize,
        ends: (usize, usize),
    ) {
        let (there, shared) = (self.place(middle, to), self.components[middle].0);
        for place in (0..self.table[there].links.len()).filter(|_| middle > 1) {
            let (more, second) = self.table[there].links[place];
            if second < number && !more.meets(carrier | Set::of(from)) {
                self.add_link(
                    ends.0,
                    ends.1,
                    carrier | more,
                    How::Chain(number, second, shared as u8),
                );
            }
        }
    }

    fn add_link(&mut self, component: usize, end: usize, carrier: Set<W>, how: How) {
        let place = self.place(component, end);
        let links = &mut self.table[place].links;
        if links.iter().any(|known| known.0.within(carrier)) {
            return;
        }
        links.retain(|known| !carrier.within(known.0));
        if links.len() < LINKS {
            let link = self.note(carrier, how);
            self.table[place].links.push(link);
            self.queue.push((component as u8, end as u8, link));
        }
    }

    /// Adds a half link, and the link that it makes with a few of the others, if it does.
    fn add_half(&mut self, component: usize, end: usize, carrier: Set<W>, how: How) {
        let place = self.place(component, end);
        let Between { links, halves, common } = &mut self.table[place];
        if links.iter().chain(&*halves).any(|known| known.0.within(carrier)) {
            return;
        }
        halves.retain(|known| !carrier.within(known.0));
        let most = if place == self.components[1].0 { THREATS } else { HALVES };
        if halves.len() >= most && common.within(carrier) {
            return;
        }
        *common &= carrier;
        let half = self.note(carrier, how);
        let Between { halves, common, .. } = &mut self.table[place];
        halves.push(half);
        if !common.is_empty() {
            return;
        }
        let (first, mut any, mut all) = (self.ways.len() as u32, carrier, carrier);
        self.ways.push(half.1);
        while !all.is_empty() {
            let cost = |known: &&Known<W>| 2 * (known.0 & all).len() + (known.0 - any).len();
            let Some(&(more, way)) =
                halves.iter().filter(|known| !all.within(known.0)).min_by_key(cost)
            else {
                return;
            };
            (any, all) = (any | more, all & more);
            self.ways.push(way);
        }
        self.add_link(component, end, any, How::Either(first, self.ways.len() as u32));
    }
}
