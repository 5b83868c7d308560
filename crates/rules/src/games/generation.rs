//! GEN and DNG (Anderson and Harary, *Achievement and avoidance games for generating abelian groups*):
//! the players pick elements, and want them to generate the group, or not to.

use graphgames_board::{Board, Group};
use graphgames_graph::Vertex;

use crate::{Key, State, Turns};

struct Generation<'g> {
    group: &'g Group,
    /// Whether a move may generate the group, which ends the game.
    may_generate: bool,
    picked: Vec<Vertex>,
    /// The subgroups that the picked elements have generated, each larger than the last.
    chain: Vec<Subgroup>,
}

struct Subgroup {
    members: Vec<Vertex>,
    /// The product of its last generator with each element.
    times: Vec<Vertex>,
    /// How many elements it took.
    picks: usize,
}

pub(super) fn achieve<'b>(board: &'b Board, _: &Turns) -> Box<dyn State + 'b> {
    Box::new(Generation::new(board, true))
}

pub(super) fn avoid<'b>(board: &'b Board, _: &Turns) -> Box<dyn State + 'b> {
    Box::new(Generation::new(board, false))
}

impl<'g> Generation<'g> {
    fn new(board: &'g Board, may_generate: bool) -> Self {
        let group = board.group().expect("the catalogue asks for a group");
        let times = group.left_translation(Group::IDENTITY);
        let trivial = Subgroup { members: vec![Group::IDENTITY], times, picks: 0 };
        Self { group, may_generate, picked: Vec::new(), chain: vec![trivial] }
    }

    fn generated(&self) -> &[Vertex] {
        &self.chain[self.chain.len() - 1].members
    }

    /// What the picked elements generate together with `g`.
    fn joined(&self, g: Vertex) -> Subgroup {
        let (times, mut members) = (self.group.left_translation(g), vec![Group::IDENTITY]);
        let mut is_new = Vec::from_iter((0..times.len()).map(|h| h > 0));
        let mut done = 0;
        while let Some(&h) = members.get(done) {
            let generators = self.chain[1..].iter().map(|earlier| &earlier.times).chain([&times]);
            let products = generators.map(|times| times[h.index()]);
            members.extend(products.filter(|k| std::mem::take(&mut is_new[k.index()])));
            done += 1;
        }
        Subgroup { members, times, picks: self.picked.len() + 1 }
    }

    /// The moves, class by class. The elements of a coset of the subgroup so far generate the same with it.
    fn cosets(&self) -> Vec<Vec<Vertex>> {
        let order = self.group.order();
        let mut is_open = vec![self.generated().len() < order; order];
        self.picked.iter().for_each(|g| is_open[g.index()] = false);
        let coset = |g: Vertex| {
            let times = is_open[g.index()].then(|| self.group.left_translation(g))?;
            let members = self.generated().iter().map(|h| times[h.index()]);
            let open = Vec::from_iter(members.filter(|k| std::mem::take(&mut is_open[k.index()])));
            (self.may_generate || self.joined(g).members.len() < order).then_some(open)
        };
        (0..order as u32).map(Vertex).filter_map(coset).collect()
    }
}

impl State for Generation<'_> {
    fn moves(&self) -> Vec<Vertex> {
        let mut moves = self.cosets().concat();
        moves.sort_unstable();
        moves
    }

    fn make(&mut self, g: Vertex) {
        if !self.generated().contains(&g) {
            self.chain.push(self.joined(g));
        }
        self.picked.push(g);
    }

    fn undo(&mut self) {
        self.picked.pop();
        self.chain.pop_if(|subgroup| subgroup.picks > self.picked.len());
    }

    fn key(&self) -> Key {
        Key::new(&[], self.group.order(), self.picked.iter().map(|g| g.index()))
    }

    fn promising(&self) -> Vec<Vertex> {
        self.cosets().iter().map(|coset| coset[0]).collect()
    }

    /// Only the subgroup matters, and how many of its elements are picked.
    fn shape(&self, _: &Key) -> Key {
        let members = self.generated().iter().map(|h| h.index());
        Key::new(&[self.picked.len() as u32], self.group.order(), members)
    }
}
