//! A fact's pattern as a picture of the ring cut open, in characters and in TikZ.

use std::collections::BTreeMap;
use std::fmt::Write;

use graphgames_board::ring::Site;
use graphgames_graph::Vertex;
use graphgames_proof::family::{Fact, Reason};

use super::frame::Frame;
use super::text::{Text, say};

/// The width of a picture, and the most between two columns and between two rows, in centimetres.
const WIDTH: f64 = 14.5;
const PITCH: [f64; 2] = [0.6, 0.45];

/// How a vertex or an edge is shown. The order is that of the legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    Token,
    Member,
    Pair,
    Open,
    Shut,
}

impl Mark {
    fn sign(mark: Option<Self>) -> char {
        mark.map_or('.', |mark| ['@', '*', '=', 'o', 'x'][mark as usize])
    }

    /// What the marks mean.
    pub fn legend(marks: impl IntoIterator<Item = Self>) -> Text {
        let key = |mark: Self| {
            let (drawn, meaning) = match mark {
                Self::Token => ("a square", "the token"),
                Self::Member => ("a black vertex", "one where the loser may have to move"),
                Self::Pair => ("a thick edge", "in the matching"),
                Self::Open => ("a white vertex or a black edge", "open"),
                Self::Shut => ("a cross", "shut"),
            };
            let plain = format!("{} is {meaning}", Self::sign(Some(mark)));
            Text { plain, tex: format!("{drawn} is {meaning}"), is_cut: false }
        };
        say!(
            "In the figures, @. Nothing is asked of the rest.",
            Text::list(marks.into_iter().map(key), ", and ")
        )
    }
}

pub(super) struct Strip<'a> {
    frame: &'a Frame<'a>,
    /// The first column that is shown. A ring is cut after its last block, which keeps the start's
    /// surroundings together.
    cut: usize,
    vertices: BTreeMap<usize, Mark>,
    /// By slot.
    edges: BTreeMap<usize, Mark>,
}

impl<'a> Strip<'a> {
    pub fn new(frame: &'a Frame<'a>, fact: &Fact, cells_are_edges: bool) -> Self {
        let is_lemma = matches!(fact.by, Reason::Move(..) | Reason::Cases(_));
        let mark = |(cell, sign)| match sign {
            'o' if is_lemma => Some((cell, Mark::Open)),
            'x' => Some((cell, Mark::Shut)),
            _ => None,
        };
        let cells = fact.hubs.chars().chain(fact.columns.iter().flat_map(|column| column.chars()));
        let cells = BTreeMap::from_iter(cells.enumerate().filter_map(mark));
        let (mut vertices, mut edges) =
            if cells_are_edges { (BTreeMap::new(), cells) } else { (cells, BTreeMap::new()) };
        match &fact.by {
            Reason::CycleKernel(members) | Reason::EvenKernel(members) => {
                vertices.extend(members.iter().map(|&v| (v as usize, Mark::Member)));
            }
            Reason::Matching { pairs, members } => {
                edges.extend(pairs.iter().map(|&slot| (slot as usize, Mark::Pair)));
                let are_all = members.len() == 2 * pairs.len() + 1;
                vertices.extend(
                    members.iter().filter(|_| !are_all).map(|&(v, _)| (v as usize, Mark::Member)),
                );
            }
            Reason::Move(..) | Reason::Cases(_) => {}
        }
        vertices.insert(fact.head as usize, Mark::Token);
        let cut = frame
            .blocks
            .last()
            .filter(|_| frame.family.ring().twist.is_some())
            .map_or(0, |block| block.end);
        Self { frame, cut, vertices, edges }
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> + '_ {
        self.vertices.values().chain(self.edges.values()).copied()
    }

    pub fn picture(&self) -> Text {
        Text { plain: self.characters(), tex: self.tikz(), is_cut: false }
    }

    fn shown(&self) -> impl Iterator<Item = usize> + use<> {
        (self.cut..self.frame.columns).chain(0..self.cut)
    }

    /// Whether a column begins a stretch, and so has its number above it.
    fn is_labelled(&self, column: usize) -> bool {
        let is_cut = |block: &std::ops::Range<usize>| column == block.start || column == block.end;
        column == 0 || self.frame.blocks.iter().any(is_cut)
    }

    fn characters(&self) -> String {
        let (ring, blocks) = (self.frame.family.ring(), &self.frame.blocks);
        let line = |sign: &dyn Fn(usize) -> String| {
            String::from_iter(self.shown().map(|column| {
                let opens =
                    if blocks.iter().any(|block| block.start == column) { "[ " } else { "" };
                let closes =
                    if blocks.iter().any(|block| block.end == column + 1) { "] " } else { "" };
                format!("{opens}{} {closes}", sign(column))
            }))
        };
        let marked = |marks: &BTreeMap<usize, Mark>, first: usize, stride: usize| {
            line(&|column| Mark::sign(marks.get(&(first + column * stride)).copied()).to_string())
        };
        let mut header = String::new();
        for (column, (at, _)) in self.shown().zip(line(&|_| "#".to_owned()).match_indices('#')) {
            if self.is_labelled(column) && header.len() <= at {
                header = format!("{header:at$}{} ", self.frame.column_name(column));
            }
        }
        let mut rows = vec![("c".to_owned(), header)];
        for row in 0..ring.rows {
            let signs = marked(&self.vertices, (ring.hubs + row) as usize, ring.rows as usize);
            rows.push((self.frame.in_any_column(Site::Row(row), 0).plain, signs));
        }
        for (index, link) in ring.links.iter().enumerate() {
            let [from, to] = [(link.from, 0), (link.to, link.offset)]
                .map(|(site, offset)| self.frame.in_any_column(site, offset).plain);
            if self.edges.keys().any(|slot| slot % ring.links.len() == index) {
                rows.push((format!("{from}–{to}"), marked(&self.edges, index, ring.links.len())));
            }
        }
        for (&hub, &mark) in self.vertices.range(..ring.hubs as usize) {
            rows.push((self.frame.vertex(hub as u32).plain, Mark::sign(Some(mark)).to_string()));
        }
        let width = rows.iter().map(|row| row.0.chars().count()).max().unwrap_or(0);
        rows.iter().map(|(name, signs)| format!("{name:>width$}  {signs}\n")).collect()
    }

    fn tikz(&self) -> String {
        let (ring, columns) = (self.frame.family.ring(), self.frame.columns);
        let (pitch, bottom) = (PITCH[0].min(WIDTH / columns as f64), f64::from(ring.rows) - 1.0);
        let (x, last) = (
            |column: usize| ((column + columns - self.cut) % columns) as f64,
            columns as f64 - 1.0,
        );
        let at = |v: Vertex| match ring.locate(v) {
            (column, Site::Row(row)) => (x(column), f64::from(row)),
            (_, Site::Hub(hub)) => {
                (last * f64::from(hub + 1) / f64::from(ring.hubs + 1), bottom + 2.0)
            }
        };
        let mut out = format!(
            "\\begin{{tikzpicture}}[x={pitch:.3}cm,y=-{}cm,font=\\scriptsize,inner sep=1pt]\n",
            PITCH[1]
        );
        for block in &self.frame.blocks {
            let (left, right, low) = (x(block.start) - 0.5, x(block.end - 1) + 0.5, bottom + 0.6);
            let _ = writeln!(
                out,
                "\\draw[fill=yellow!25,dashed] ({left},-0.6) rectangle ({right},{low});"
            );
        }
        let _ = writeln!(
            out,
            "\\begin{{scope}}\\clip (-0.6,-0.7) rectangle ({},{});",
            last + 0.6,
            bottom + if ring.hubs > 0 { 2.0 } else { 0.7 }
        );
        let mut drawn = BTreeMap::<_, i32>::new();
        for (slot, u, v) in ring.edges(columns) {
            let (link, (x1, y1), (x2, y2)) = (ring.links[slot % ring.links.len()], at(u), at(v));
            let x2 = if u.0.min(v.0) < ring.hubs { x2 } else { x1 + f64::from(link.offset) };
            let copies = drawn.entry((u, v)).and_modify(|copies| *copies += 1).or_default();
            // An edge that would run over a vertex bends, and so does one that is parallel to another.
            let skips = (x1 == x2 || y1 == y2) && (x2 - x1).abs() + (y2 - y1).abs() > 1.0;
            let side = if y1 == y2 && (2.0 * y1 < bottom) == (x1 < x2) { 1.0 } else { -1.0 };
            let sag = side * (f64::from(*copies) + f64::from(skips));
            let bend = (0.9 * sag / ((x2 - x1) * pitch).hypot((y2 - y1) * PITCH[1]))
                .atan()
                .to_degrees()
                .clamp(-50.0, 50.0);
            let (pen, cross) = match self.edges.get(&slot) {
                Some(Mark::Pair) => ("line width=1.6pt", ""),
                Some(Mark::Shut) => {
                    ("red!70!black,densely dotted", " node[sloped,pos=0.5] {$\\times$}")
                }
                Some(_) => ("black", ""),
                None => ("black!30", ""),
            };
            let arrow = if ring.directed { ",-latex,shorten >=2pt" } else { "" };
            let laps =
                [Some(0.0), (x2 > last).then_some(-last - 1.0), (x2 < 0.0).then_some(last + 1.0)];
            for (x1, x2) in laps.into_iter().flatten().map(|lap| (x1 + lap, x2 + lap)) {
                let way =
                    if sag == 0.0 { "--".to_owned() } else { format!("to[bend left={bend:.0}]") };
                let _ = writeln!(
                    out,
                    "\\draw[{pen}{arrow}] ({x1:.1},{y1}) {way}{cross} ({x2:.1},{y2});"
                );
            }
        }
        out += "\\end{scope}\n";
        for v in 0..ring.hubs + columns as u32 * ring.rows {
            let (x, y) = at(Vertex(v));
            let _ = match self.vertices.get(&(v as usize)) {
                Some(Mark::Token) => writeln!(
                    out,
                    "\\node[fill=blue!70!black,minimum size=6pt] at ({x:.1},{y}) {{}};"
                ),
                Some(Mark::Shut) => writeln!(
                    out,
                    "\\node[red!70!black,font=\\small] at ({x:.1},{y}) {{\\mbox{{\\boldmath$\\times$}}}};"
                ),
                Some(Mark::Open) => writeln!(out, "\\draw[fill=white] ({x:.1},{y}) circle (2pt);"),
                Some(_) => writeln!(out, "\\fill ({x:.1},{y}) circle (2.4pt);"),
                None => writeln!(out, "\\fill[black!40] ({x:.1},{y}) circle (0.9pt);"),
            };
            if v < ring.hubs {
                let _ = writeln!(
                    out,
                    "\\node[below=3pt] at ({x:.1},{y}) {{{}}};",
                    self.frame.vertex(v).tex
                );
            }
        }
        for row in 0..ring.rows {
            let _ = writeln!(
                out,
                "\\node[left] at (-0.7,{row}) {{{}}};",
                self.frame.in_any_column(Site::Row(row), 0).tex
            );
        }
        let _ = writeln!(out, "\\node[left=12pt] at (0,-1) {{$c=$}};");
        let mut free = f64::MIN;
        for column in self.shown() {
            let (name, centre) = (self.frame.column_name(column), x(column) * pitch);
            let (half, is_inside) = (
                0.09 * name.len() as f64 + 0.05,
                self.frame.blocks.iter().any(|b| b.contains(&column)),
            );
            let is_crowding = !self.is_labelled(column)
                && self.is_labelled((column + 1) % columns)
                && half + 0.12 > pitch;
            if self.is_labelled(column) && column == 0
                || centre - half >= free && !is_crowding && (!is_inside || self.is_labelled(column))
            {
                let _ = writeln!(
                    out,
                    "\\node at ({},-1) {{${{{}}}$}};",
                    x(column),
                    name.replace('-', "{-}").replace('+', "{+}")
                );
                free = centre + half;
            }
        }
        out + "\\end{tikzpicture}"
    }
}
