//! Sets of vertices as numbers.

/// Bit v stands for vertex v.
pub type Set = ethnum::U256;

/// The most vertices that facts, and so the games other than plain `lcs`, can speak of.
pub const MAX_ORDER: usize = Set::BITS as usize;

/// What the winner has, and what is free.
#[derive(Clone, Copy)]
pub struct Zone {
    pub own: Set,
    pub carrier: Set,
}

impl Zone {
    pub fn all(self) -> Set {
        self.own | self.carrier
    }
}

/// The set of these vertices.
pub fn set_of(vertices: impl IntoIterator<Item = usize>) -> Set {
    vertices.into_iter().fold(Set::ZERO, |set, v| set | Set::ONE << v)
}

/// The vertices of a set, in order.
pub fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}

pub(super) fn within(set: Set, other: Set) -> bool {
    set & !other == 0
}

pub(super) fn image(set: Set, symmetry: &[u32]) -> Set {
    set_of(members(set).map(|v| symmetry[v] as usize))
}
