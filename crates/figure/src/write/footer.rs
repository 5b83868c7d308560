//! The legend and the caption, centred below the picture.

use super::shapes::{Canvas, Shape, Text, picture};
use crate::curve::{Curve, Path};
use crate::label;
use crate::plane::{Bounds, Point, point};
use crate::scene::{Key, Scene, Swatch};

/// The least width that text is set to, and the widest picture for which it keeps its size.
const NARROW: f64 = 420.0;
const WIDE: f64 = 700.0;

/// The shapes of a scene with its footer, and the rectangle round them.
pub(super) fn page(scene: &Scene) -> (Vec<Shape>, Bounds) {
    let mut canvas = picture(scene);
    let bounds = canvas.footer(scene);
    (canvas.shapes, bounds)
}

impl Canvas {
    /// Adds the footer, and gives the rectangle round it and the picture.
    fn footer(&mut self, scene: &Scene) -> Bounds {
        let picture = scene.bounds();
        // A large picture is shown reduced, and its text must stay legible.
        self.weight = (picture.size().x / WIDE).max(1.0);
        let (em, middle) = (Scene::FONT * self.weight, picture.centre().x);
        let limit = picture.size().x.max(NARROW) / em - 2.0;
        let (mut bottom, mut widest) = (picture.max.y + 0.4 * em, 0.0_f64);
        for row in rows(&scene.legend, limit) {
            let width: f64 = row.iter().map(key_width).sum::<f64>() - SPACE;
            let mut left = middle - width * em / 2.0;
            for key in row {
                self.key(key, point(left, bottom + 0.6 * em), em);
                left += key_width(key) * em;
            }
            (bottom, widest) = (bottom + 1.8 * em, widest.max(width));
        }
        for line in scene.caption.iter().flat_map(|paragraph| label::wrap(paragraph, limit)) {
            let text = Text::new(line.trim_end(), point(middle, bottom + 0.6 * em), em);
            self.shapes.push(Shape::Text(text));
            (bottom, widest) = (bottom + 1.4 * em, widest.max(label::width(&line)));
        }
        if scene.legend.is_empty() && scene.caption.is_empty() {
            return picture;
        }
        let corners =
            [-0.5, 0.5].map(|side| point(middle + side * (widest + 2.0) * em, bottom + 0.6 * em));
        Bounds::of(corners.into_iter().chain([picture.min, picture.max]))
    }

    fn key(&mut self, key: &Key, at: Point, em: f64) {
        let along = |ems: f64| at + point(ems * em, 0.0);
        match key.swatch {
            Swatch::Node(look) => self.vertex(along(0.65), 0.5 * em, look, None),
            Swatch::Link(pen) => {
                self.edge(&Path(vec![Curve::line(at, along(2.6))]), pen, 0.85 * em)
            }
        }
        let text = Text::new(&label::visible(&key.text), along(swatch_width(key)), em);
        self.shapes.push(Shape::Text(Text { centred: false, math: key.math, ..text }));
    }
}

/// The distance between keys, in ems.
const SPACE: f64 = 1.2;

fn swatch_width(key: &Key) -> f64 {
    if matches!(key.swatch, Swatch::Node(_)) { 1.8 } else { 3.1 }
}

fn key_width(key: &Key) -> f64 {
    swatch_width(key) + label::width(&key.text) + SPACE
}

/// The keys in rows of at most `limit` ems.
fn rows(mut keys: &[Key], limit: f64) -> impl Iterator<Item = &[Key]> {
    std::iter::from_fn(move || {
        let mut used = -SPACE;
        let fitting = keys.iter().take_while(|key| {
            used += key_width(key);
            used <= limit
        });
        let row;
        (row, keys) = keys.split_at_checked(fitting.count().max(1))?;
        Some(row)
    })
}
