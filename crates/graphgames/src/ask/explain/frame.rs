//! The names of vertices and moves on a ring with blocks, in terms of n.

use std::ops::Range;

use graphgames_board::Board;
use graphgames_board::ring::{Columns, Family, Linear, Link, Site};
use graphgames_graph::Vertex;

use super::text::{Text, say};

/// What the first column of each block, and of each stretch between two, is called.
const VARIABLES: [&str; 9] = ["i", "j", "k", "l", "m", "p", "q", "t", "w"];

/// A ring with each block written once.
#[derive(Clone)]
pub(super) struct Frame<'a> {
    pub family: &'a Family,
    /// A board of the family, and its vertex for each of the ring's.
    pub sample: &'a (Board, Vec<Vertex>),
    pub columns: usize,
    pub blocks: Vec<Range<usize>>,
}

impl Frame<'_> {
    /// The number of a column on the board: counted from the first, from the last, or from a variable.
    fn column(&self, column: usize) -> (Linear, &'static str) {
        let cuts = Vec::from_iter(self.blocks.iter().flat_map(|block| [block.start, block.end]));
        match cuts.iter().rposition(|&cut| cut <= column) {
            None => (Linear::of(column as i64), ""),
            Some(last) if last + 1 == cuts.len() => {
                (self.family.columns().plus(1, Linear::of(column as i64 - self.columns as i64)), "")
            }
            Some(stretch) => (
                Linear::I.plus(1, Linear::of((column - cuts[stretch]) as i64)),
                VARIABLES[stretch % VARIABLES.len()],
            ),
        }
    }

    pub fn column_name(&self, column: usize) -> String {
        let (form, variable) = self.column(column);
        form.to_string().replace('i', variable)
    }

    pub fn vertex(&self, v: u32) -> Text {
        let ring = self.family.ring();
        let (column, site) = ring.locate(Vertex(v));
        let (form, variable) = self.column(column);
        // In a group the last columns are negative powers.
        match ring.behind(self.columns, Vertex(v)).filter(|_| self.family.is_group() && form.n != 0)
        {
            Some((back, site)) => self.site(site, Linear::of(back), ""),
            None => self.site(site, form, variable),
        }
    }

    /// The name at a site of a column, in which i is called `variable`.
    fn site(&self, site: Site, column: Linear, variable: &str) -> Text {
        let (board, template) = (&self.sample.0, self.family.template(site));
        let (before, after) = (template.before.as_str(), template.after.as_str());
        let Some(index) = template.index.map(|index| index.in_column(column)) else {
            return Text::name(board, &format!("{before}{after}"));
        };
        let (base, is_power) = (before.trim_end_matches('^'), before.ends_with('^'));
        let name = match index.fixed() {
            Some(0) if is_power && after.is_empty() => board.vertex_name(Vertex(0)),
            Some(0) if is_power => after.trim_start_matches('*').to_owned(),
            Some(1) if is_power => format!("{base}{after}"),
            Some(index) => format!("{before}{index}{after}"),
            None => {
                let index = index.to_string().replace('i', variable);
                let (script, brackets) = match before.chars().next_back() {
                    Some('^') => ("^", true),
                    Some(letter) if letter.is_alphabetic() => ("_", true),
                    _ => ("", false),
                };
                let shown = if brackets { format!("({index})") } else { index.clone() };
                let [base, rest] = [base, after].map(|part| Text::name(board, part).tex);
                let tex = format!("{base}${script}{{{index}}}${rest}").replace("$$", "");
                return Text { plain: format!("{before}{shown}{after}"), tex, is_cut: false };
            }
        };
        Text::name(board, &name)
    }

    /// The move between two neighbours: its letter, or else where it leads.
    pub fn step(&self, from: u32, to: u32, letters: bool) -> Text {
        let (ring, (board, images)) = (self.family.ring(), self.sample);
        let letter = || {
            let (group, (column, site)) =
                (board.group().filter(|_| letters)?, ring.locate(Vertex(from)));
            let (reach, columns) =
                (ring.reach() as i64, ring.locate(Vertex(images.len() as u32)).0);
            let mut steps =
                (-reach..=reach).flat_map(|offset| ring.sites().map(move |site| (offset, site)));
            let leads = |&(offset, site): &(i64, Site)| {
                ring.vertex(self.columns, column as i64 + offset, site) == Some(Vertex(to))
            };
            let (offset, target) = steps.find(leads)?;
            let [u, v] = [(0, site), (offset, target)]
                .map(|(i, site)| Some(images[ring.vertex(columns, i, site)?.index()]));
            Some(Text::name(board, &group.letter_name(group.letter(u?, v?)?)))
        };
        letter().unwrap_or_else(|| self.vertex(to))
    }

    /// The edges of the ring, column by column.
    pub fn edges(&self) -> Text {
        let (ring, columns) = (self.family.ring(), self.family.columns());
        let edge = |link: &Link| {
            let [from, to] = [(link.from, 0), (link.to, link.offset)]
                .map(|(site, offset)| self.in_any_column(site, offset));
            let which = match link.columns {
                Columns::All => "",
                Columns::First => " (for $c = 0$)",
                Columns::Even => " (for even $c$)",
                Columns::Odd => " (for odd $c$)",
            };
            say!("@–@{which}", from, to)
        };
        let (kind, last) =
            (if ring.directed { "arcs" } else { "edges" }, columns.plus(-1, Linear::of(1)));
        let seam = match &ring.twist {
            None => "Those that would lead past an end are left out.",
            Some(twist) if twist.is_sorted() => "After the last column comes the first.",
            Some(_) => "After the last column comes the first, with its rows permuted.",
        };
        let edges = Text::list(ring.links.iter().map(edge), " and ");
        say!("The board has the columns $c = 0, …, {last}$, with the {kind} @. {seam}", edges)
    }

    /// The name at a site of column c + `offset`.
    pub fn in_any_column(&self, site: Site, offset: i32) -> Text {
        self.site(site, Linear::I.plus(1, Linear::of(offset.into())), "c")
    }

    /// What n is, if the ring has no block.
    pub fn length(&self) -> Option<Text> {
        let columns = self.family.columns();
        let n = (self.columns as i64 - columns.constant) / columns.n;
        self.blocks.is_empty().then(|| say!("Here $n = {n}$."))
    }
}
