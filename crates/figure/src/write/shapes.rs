//! A scene as plain shapes, from the lowest to the topmost.

use crate::curve::Path;
use crate::label;
use crate::plane::{Point, least_by, point, polar, widest_gap};
use crate::scene::{Labels, Scene};
use crate::style::{Dash, Ink, Look, Pen};

/// The radius of a tag or a badge, and the size of its text.
const TAG: f64 = 8.5;
const TAG_FONT: f64 = 10.5;

/// The half side of a square vertex and the radius of its corners, as parts of a disc's radius.
pub(super) const SQUARE: [f64; 2] = [0.96, 0.3];

pub(super) enum Shape {
    Line(Path, Stroke),
    Solid(Path, Ink),
    Body(Body),
    Text(Text),
}

#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub ink: Ink,
    pub width: f64,
    pub dash: Dash,
}

/// A disc or a rounded square.
pub(super) struct Body {
    pub at: Point,
    pub radius: f64,
    pub square: bool,
    pub fill: Option<Ink>,
    pub outline: Stroke,
    /// The vertex that it is.
    pub node: Option<usize>,
}

/// One line of text.
pub(super) struct Text {
    pub text: String,
    /// The middle of its baseline, or the left end.
    pub at: Point,
    pub centred: bool,
    pub size: f64,
    pub ink: Ink,
    pub math: bool,
    /// The width that it may take.
    pub room: f64,
}

impl Stroke {
    /// The lengths of the dashes and gaps, which grow with the width but more slowly.
    pub fn pattern(self) -> impl Iterator<Item = f64> {
        self.dash.pattern().iter().map(move |length| length * (self.width / 1.8).powf(0.5))
    }
}

impl Text {
    /// A black line whose middle is at `at`.
    pub fn new(text: &str, at: Point, size: f64) -> Self {
        let (at, room) = (at + point(0.0, 0.34 * size), (label::width(text) + 0.2) * size);
        Self { text: text.to_owned(), at, centred: true, size, ink: Ink::Black, math: false, room }
    }
}

/// Shapes under construction, with what the widths of their lines are multiplied by.
pub(super) struct Canvas {
    pub shapes: Vec<Shape>,
    pub weight: f64,
}

/// The shapes of the vertices and the edges.
pub(super) fn picture(scene: &Scene) -> Canvas {
    let mut canvas = Canvas { shapes: Vec::new(), weight: scene.weight() };
    let mut links = Vec::from_iter(&scene.links);
    links.sort_by_key(|link| (link.pen.bold, link.pen.ink != Ink::Pale));
    links.iter().for_each(|link| canvas.edge(&link.path, link.pen, scene.arrow_length(link.pen)));
    for (v, node) in scene.nodes.iter().enumerate() {
        canvas.vertex(node.at, scene.radius, node.look, Some(v));
        let badge = node.badge.as_slice().iter().filter(|_| scene.labels == Labels::Blank);
        let lines = Vec::from_iter(node.label.iter().chain(badge));
        for (line, drop) in lines.iter().zip(label::drops(lines.len())) {
            let text =
                Text::new(line.trim_end(), node.at + point(0.0, drop * Scene::FONT), Scene::FONT);
            let ink = if node.look.faded { Ink::Grey } else { node.look.fill.contrast() };
            let room = if lines.len() == 1 { 1.85 * scene.radius } else { text.room };
            canvas.shapes.push(Shape::Text(Text { ink, math: scene.math, room, ..text }));
        }
    }
    if scene.labels != Labels::Dots {
        canvas.tags(scene);
    }
    canvas
}

impl Canvas {
    pub fn edge(&mut self, path: &Path, pen: Pen, arrow: f64) {
        let stroke = Stroke { ink: pen.ink, width: self.weight * width(pen), dash: pen.dash };
        let line = if pen.arrow { path.shaft(0.7 * arrow) } else { path.clone() };
        self.shapes.push(Shape::Line(line, stroke));
        self.shapes.extend(pen.arrow.then(|| Shape::Solid(path.arrowhead(arrow), pen.ink)));
    }

    pub fn vertex(&mut self, at: Point, radius: f64, look: Look, node: Option<usize>) {
        let (ink, dash) = match look.fill {
            _ if look.faded => (Ink::Grey, Dash::Dotted),
            Ink::White | Ink::Pale => (Ink::Black, Dash::Solid),
            fill => (fill, Dash::Solid),
        };
        let width = self.weight * if look.faded { 0.9 } else { 1.3 };
        let (square, outline) = (look.square, Stroke { ink, width, dash });
        let body = Body { at, radius, square, fill: Some(look.fill), outline, node };
        if look.ringed {
            let outline = Stroke { ink: Ink::Black, dash: Dash::Solid, ..outline };
            let radius = radius + 3.5 * self.weight;
            self.shapes.push(Shape::Body(Body { radius, fill: None, outline, node: None, ..body }));
        }
        self.shapes.push(Shape::Body(body));
    }

    /// Badges go in the widest gap between their vertex's edges, and tags as near the middle of
    /// their edge as the other tags allow.
    fn tags(&mut self, scene: &Scene) {
        let (mut taken, mut turns) = (Vec::<Point>::new(), vec![Vec::new(); scene.nodes.len()]);
        for link in &scene.links {
            for (v, rim) in link.ends.into_iter().zip(link.path.ends()) {
                turns[v].push((rim - scene.nodes[v].at).turn());
            }
        }
        for (node, turns) in scene.nodes.iter().zip(turns).filter(|_| scene.labels == Labels::Names)
        {
            if let Some(badge) = &node.badge {
                let at = node.at + polar(scene.radius + 0.7 * TAG, widest_gap(turns, 0.125).0);
                self.tag(badge, at, Look::default());
                taken.push(at);
            }
        }
        for link in &scene.links {
            let Some((text, look)) = &link.tag else { continue };
            let shaft = link.path.shaft(scene.arrow_length(link.pen));
            let parts =
                if link.path.is_broken() { &[0.6][..] } else { &[0.5, 0.35, 0.65, 0.2, 0.8] };
            let crowding =
                |p: &Point| taken.iter().map(|&q| (2.2 * TAG - (*p - q).length()).max(0.0)).sum();
            let at =
                least_by(parts.iter().map(|&part| shaft.at(part)), crowding).unwrap_or_default();
            self.tag(text, at, *look);
            taken.push(at);
        }
    }

    fn tag(&mut self, text: &str, at: Point, look: Look) {
        self.vertex(at, TAG, look, None);
        let size = TAG_FONT.min(1.75 * TAG / label::width(text));
        self.shapes
            .push(Shape::Text(Text { ink: look.fill.contrast(), ..Text::new(text, at, size) }));
    }
}

/// The width of a pen's line. Colours need more than grey to be told apart.
pub(super) fn width(pen: Pen) -> f64 {
    match pen.ink {
        _ if pen.bold => 3.6,
        Ink::Grey | Ink::Pale | Ink::Black => 1.3,
        _ => 1.8,
    }
}
