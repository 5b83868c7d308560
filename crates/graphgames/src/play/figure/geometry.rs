//! A board's picture as numbers and paths, for programs that draw it themselves.

use graphgames_figure::write::{path_data, rounded};
use graphgames_figure::{Key, Link, Node, Scene, Swatch};
use serde::Serialize;

use super::Options;
use crate::{Board, Error};

/// The picture of an unmarked board. Lengths are in pixels, and y grows downwards, as in SVG.
///
/// ```
/// use graphgames::{Board, figure::Geometry};
///
/// let geometry = Geometry::of(&Board::parse("dihedral(5)")?)?;
/// assert_eq!((geometry.vertices.len(), geometry.edges.len()), (10, 15));
/// assert_eq!(geometry.legend[1].name, "s");
/// # Ok::<(), graphgames::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Geometry {
    /// The left, the top, the width and the height, with a margin: an SVG `viewBox`.
    pub view: [f64; 4],
    /// The radius of every vertex. No edge enters a vertex that it does not meet.
    pub radius: f64,
    /// The size of the sans-serif type in which the labels fit their vertices.
    pub font_size: f64,
    /// The vertices, in the board's order.
    pub vertices: Vec<Vertex>,
    /// The edges, in the board's order.
    pub edges: Vec<Edge>,
    /// The generators that the edges of a Cayley graph stand for.
    pub legend: Vec<Generator>,
}

/// A vertex of a [`Geometry`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Vertex {
    /// Its name, as requests take it.
    pub name: String,
    /// The lines to write in it, such as `r⁻²s`. Past 150 vertices there are none.
    pub label: Vec<String>,
    /// Its centre, from the left.
    pub x: f64,
    /// Its centre, from the top.
    pub y: f64,
}

/// An edge of a [`Geometry`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Edge {
    /// The number of the vertex where the path begins: an arc's tail, or g for the edge to gs.
    pub from: usize,
    /// The number of the vertex where it ends.
    pub to: usize,
    /// SVG path data, from rim to rim. An edge that wraps round is two stubs.
    pub path: String,
    /// A point halfway along it, or along its first stub.
    pub middle: [f64; 2],
    /// For an arc, or a generator that is no involution: the path data of an arrowhead, to fill.
    pub arrow: Option<String>,
    /// Its place in [`Geometry::legend`].
    pub generator: Option<usize>,
}

/// How the edges of one generator are drawn.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Generator {
    /// Its letter.
    pub name: String,
    /// Its colour, as `#RRGGBB`.
    pub colour: String,
    /// The lengths of its dashes and gaps: an SVG `stroke-dasharray`. A solid line has none.
    pub dashes: Vec<f64>,
    /// Whether its edges have arrowheads.
    pub directed: bool,
}

impl Geometry {
    /// Lays a board out.
    ///
    /// # Errors
    /// If it has more than 10,000 vertices or 40,000 edges, or is too tangled to draw.
    pub fn of(board: &Board) -> Result<Self, Error> {
        let scene = Options::default().scene(board, false)?;
        let (corner, size) = (scene.bounds().min, scene.bounds().size());
        Ok(Self {
            view: [corner.x, corner.y, size.x, size.y].map(rounded),
            radius: scene.radius,
            font_size: Scene::FONT,
            edges: scene.links.iter().map(|link| Edge::of(link, &scene)).collect(),
            legend: scene.legend.into_iter().filter_map(Generator::of).collect(),
            vertices: scene.nodes.into_iter().map(Vertex::of).collect(),
        })
    }
}

impl Vertex {
    fn of(Node { name, label, at, .. }: Node) -> Self {
        Self { name, label, x: rounded(at.x), y: rounded(at.y) }
    }
}

impl Edge {
    fn of(&Link { ends: [from, to], ref path, pen, generator, .. }: &Link, scene: &Scene) -> Self {
        let arrow = pen.arrow.then(|| path_data(&path.arrowhead(scene.arrow_length(pen))));
        let middle = [path.at(0.5).x, path.at(0.5).y].map(rounded);
        Self { from, to, path: path_data(path), middle, arrow, generator }
    }
}

impl Generator {
    fn of(key: Key) -> Option<Self> {
        let Swatch::Link(pen) = key.swatch else { return None };
        let (colour, dashes) = (format!("#{}", pen.ink.hex()), pen.dash.pattern().to_vec());
        Some(Self { name: key.text, colour, dashes, directed: pen.arrow })
    }
}
