//! The papers' coordinates on a board: (i, j) is the vertex of that name, or a^i b^j in a group.

use std::collections::HashMap;

use graphgames_board::{Board, Group, Letter};
use graphgames_graph::Vertex;

use super::{Unready, unfit};

pub(super) type Place = (i64, i64);

pub(super) struct Chart {
    pub rows: i64,
    pub columns: i64,
    places: Vec<Place>,
    vertices: HashMap<Place, Vertex>,
}

/// The letter of each generator.
pub(super) fn generators(group: &Group) -> Vec<Letter> {
    group.generators().iter().flat_map(|name| group.steps(name)).flatten().collect()
}

impl Chart {
    pub fn of(board: &Board) -> Result<Self, Unready> {
        let Some(group) = board.group() else {
            let places = board.graph().vertices().map(|v| named_place(&board.vertex_name(v)));
            let chart = places.collect::<Option<_>>().and_then(Self::new);
            return chart.ok_or_else(|| unfit("its vertices are not named (i,j)"));
        };
        let chart = normal_forms(group).and_then(Self::new);
        chart.ok_or_else(|| unfit("its first two generators give no normal form a^i b^j"))
    }

    /// The chart under which `board` is `family(rows, columns)`, if need be with i and j exchanged.
    pub fn of_family(board: &Board, family: &str) -> Result<Self, Unready> {
        let fits = |chart: &Self| {
            chart.shows(board, &format!("{family}({},{})", chart.rows, chart.columns))
        };
        let chart = Self::of(board)?;
        let chart = if fits(&chart) { Some(chart) } else { Some(chart.transposed()).filter(fits) };
        chart.ok_or_else(|| unfit(format!("its edges are not those of any {family}(m,n)")))
    }

    fn new(places: Vec<Place>) -> Option<Self> {
        let vertices: HashMap<_, _> = places.iter().copied().zip((0..).map(Vertex)).collect();
        let rows = places.iter().map(|place| place.0).max()? + 1;
        let columns = places.iter().map(|place| place.1).max()? + 1;
        (vertices.len() == places.len()).then_some(Self { rows, columns, places, vertices })
    }

    pub fn transposed(self) -> Self {
        let places = self.places.into_iter().map(|(i, j)| (j, i)).collect();
        Self::new(places).expect("the places still differ")
    }

    /// Whether `board` is, place by place, the lattice that `expression` stands for.
    pub fn shows(&self, board: &Board, expression: &str) -> bool {
        if self.rows.checked_mul(self.columns) != Some(self.places.len() as i64) {
            return false;
        }
        // The families number their vertices row by row.
        let number = |v| Vertex((self.place(v).0 * self.columns + self.place(v).1) as u32);
        let graph = board.graph();
        Board::parse(expression).is_ok_and(|model| {
            model.graph().order() == graph.order()
                && graph.vertices().all(|v| {
                    let mut around: Vec<_> =
                        graph.neighbours(v).iter().map(|&w| number(w)).collect();
                    around.sort_unstable();
                    around == model.graph().neighbours(number(v))
                })
        })
    }

    pub fn place(&self, v: Vertex) -> Place {
        self.places[v.index()]
    }

    pub fn at(&self, place: Place) -> Option<Vertex> {
        self.vertices.get(&place).copied()
    }

    /// The vertex so far from `from`, with both coordinates wrapping round.
    pub fn shift(&self, from: Vertex, (di, dj): Place) -> Option<Vertex> {
        let (i, j) = self.place(from);
        self.at(((i + di).rem_euclid(self.rows), (j + dj).rem_euclid(self.columns)))
    }

    /// The shortest [shift](Self::shift) between two vertices.
    pub fn step(&self, [from, to]: [Vertex; 2]) -> Place {
        let ((i, j), (k, l)) = (self.place(from), self.place(to));
        let shortest = |d: i64, n: i64| (d + n / 2).rem_euclid(n) - n / 2;
        (shortest(k - i, self.rows), shortest(l - j, self.columns))
    }
}

fn named_place(name: &str) -> Option<Place> {
    let (i, j) = name.strip_prefix('(')?.strip_suffix(')')?.split_once(',')?;
    let number = |text: &str| text.trim().parse::<u32>().ok().map(i64::from);
    number(i).zip(number(j))
}

fn normal_forms(group: &Group) -> Option<Vec<Place>> {
    let [a, b] = *generators(group).first_chunk()?;
    let next = |&g: &Vertex| Some(group.follow(g, a)).filter(|&g| g != Group::IDENTITY);
    let powers: Vec<_> = std::iter::successors(Some(Group::IDENTITY), next).collect();
    let mut places = vec![None; group.order()];
    for (i, &power) in (0..).zip(&powers) {
        let row = std::iter::successors(Some(power), |&g| Some(group.follow(g, b)));
        for (j, g) in (0..).zip(row).take(group.order() / powers.len()) {
            places[g.index()] = Some((i, j));
        }
    }
    places.into_iter().collect()
}
