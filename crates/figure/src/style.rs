//! Colours, pens and the looks of vertices.
//!
//! The hues stay apart under the common kinds of colour blindness. Still, no meaning rests on hue
//! alone: pens differ in their dashes too, and looks in their shapes.

/// A colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Ink {
    #[default]
    White,
    Pale,
    Grey,
    Black,
    Red,
    Blue,
    Green,
    Purple,
    Gold,
    Sky,
}

impl Ink {
    /// Its red, green and blue, in hexadecimal.
    pub fn hex(self) -> &'static str {
        match self {
            Self::White => "FFFFFF",
            Self::Pale => "B6BCC4",
            Self::Grey => "6B737C",
            Self::Black => "1F2328",
            Self::Red => "C84A00",
            Self::Blue => "0068A8",
            Self::Green => "009E73",
            Self::Purple => "AA4499",
            Self::Gold => "D99400",
            Self::Sky => "56B4E9",
        }
    }

    /// The ink that is legible on it.
    pub(crate) fn contrast(self) -> Self {
        match self {
            Self::White | Self::Pale | Self::Gold | Self::Sky => Self::Black,
            _ => Self::White,
        }
    }
}

/// A pattern of dashes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Dash {
    Solid,
    Dashed,
    Dotted,
    Chained,
    Long,
}

impl Dash {
    /// The lengths of its dashes and gaps in turn, for a thin line.
    pub fn pattern(self) -> &'static [f64] {
        match self {
            Self::Solid => &[],
            Self::Dashed => &[6.0, 3.5],
            Self::Dotted => &[2.0, 2.5],
            Self::Chained => &[8.0, 2.5, 2.0, 2.5],
            Self::Long => &[14.0, 3.5],
        }
    }
}

/// How an edge is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    /// Its colour.
    pub ink: Ink,
    /// Its dashes.
    pub dash: Dash,
    /// Whether it is thick, and lies above the others.
    pub bold: bool,
    /// Whether it ends in an arrowhead.
    pub arrow: bool,
}

impl Pen {
    /// The pen of an ordinary edge.
    pub const PLAIN: Self = Self { ink: Ink::Grey, dash: Dash::Solid, bold: false, arrow: false };

    /// A thick, solid line.
    pub const fn bold(ink: Ink) -> Self {
        Self { ink, bold: true, ..Self::PLAIN }
    }

    /// The pen of a group's generator. The first twenty all differ.
    pub(crate) fn generator(index: usize, arrow: bool) -> Self {
        use Dash::{Chained, Dashed, Dotted, Long, Solid};
        let ink = [Ink::Green, Ink::Purple, Ink::Gold, Ink::Sky][index % 4];
        Self { ink, dash: [Solid, Dashed, Dotted, Chained, Long][index % 5], bold: false, arrow }
    }
}

/// How a vertex is drawn. By default it is a white disc.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// Its colour.
    pub fill: Ink,
    /// Whether it is a square.
    pub square: bool,
    /// Whether it has a second outline.
    pub ringed: bool,
    /// Whether it is faint, with a dotted outline.
    pub faded: bool,
}

impl Look {
    /// A disc of this colour.
    pub const fn filled(fill: Ink) -> Self {
        Self { fill, square: false, ringed: false, faded: false }
    }
}
