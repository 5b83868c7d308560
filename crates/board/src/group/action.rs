//! Generators as permutations of points: what every way of giving a group comes down to.

use graphgames_graph::Vertex;

use crate::{Group, Result, limits};

/// A right action on the points `0..degree`.
pub(crate) struct Action {
    degree: usize,
    generators: usize,
    /// A row for each point and a column for each generator.
    images: Vec<u32>,
}

impl Action {
    pub(super) fn from_rows(degree: usize, generators: usize, images: Vec<u32>) -> Self {
        debug_assert_eq!(images.len(), degree * generators);
        Self { degree, generators, images }
    }

    /// The regular action of a group of this order, where `product(g, i)` is g times generator i.
    pub fn regular(
        order: u128,
        generators: usize,
        product: impl Fn(u32, usize) -> u32,
    ) -> Result<Self> {
        Ok(Self::tabulate(limits::check_group(order, generators)?, generators, product))
    }

    pub(super) fn tabulate(
        degree: usize,
        generators: usize,
        image: impl Fn(u32, usize) -> u32,
    ) -> Self {
        let cells = (0..degree as u32).flat_map(|point| (0..generators).map(move |i| (point, i)));
        Self::from_rows(degree, generators, cells.map(|(point, i)| image(point, i)).collect())
    }

    /// These elements acting on their group by g ↦ h^-1 g. Inversion turns that into g ↦ gh, and
    /// unlike gh it takes constant time for each g, however long the word of h is.
    pub fn of_elements(group: &Group, elements: &[Vertex]) -> Self {
        let columns: Vec<_> =
            elements.iter().map(|&h| group.left_translation(group.inverse(h))).collect();
        Self::tabulate(group.order(), elements.len(), |g, i| columns[i][g as usize].0)
    }

    pub(super) fn degree(&self) -> usize {
        self.degree
    }

    pub(super) fn row(&self, point: u32) -> &[u32] {
        &self.images[point as usize * self.generators..][..self.generators]
    }

    pub(super) fn image(&self, point: u32, generator: usize) -> u32 {
        self.row(point)[generator]
    }

    /// The action of the generators' inverses.
    pub(super) fn inverse(&self) -> Self {
        let mut images = vec![0; self.images.len()];
        for point in 0..self.degree as u32 {
            for (i, &image) in self.row(point).iter().enumerate() {
                images[image as usize * self.generators + i] = point;
            }
        }
        Self::from_rows(self.degree, self.generators, images)
    }

    /// A generator that is trivial in this regular action.
    pub fn identity_generator(&self) -> Option<usize> {
        self.row(0).iter().position(|&image| image == 0)
    }
}
