//! A link as a fact: the vertices that it needs, and its steps for a certificate.

use graphgames_proof::colouring::Link as Step;

use super::{How, Known, Links};
use crate::colouring::fact::Zone;
use crate::colouring::graph::BitGraph;
use crate::colouring::set::{Set, Word};

impl<W: Word> Links<W> {
    pub(super) fn export(
        &self,
        board: &BitGraph<W>,
        (carrier, number): Known<W>,
    ) -> (Zone<W>, Vec<Step>) {
        let (mut steps, mut contacts) = (Vec::new(), vec![Set::empty(); self.components.len()]);
        self.list(number, &mut steps, &mut Vec::new(), &mut contacts);
        let kept = Vec::from_iter(
            contacts
                .iter()
                .enumerate()
                .map(|(number, &contacts)| self.needed(board, number, contacts)),
        );
        let rename = |v: &mut u32| {
            let inner = self.numbers[*v as usize].filter(|&number| number > 1);
            *v = inner
                .and_then(|number| kept[usize::from(number)].first())
                .map_or(*v, |first| first as u32);
        };
        for step in &mut steps {
            if let Step::Touch(u, v) = step {
                [u, v].into_iter().for_each(rename);
            }
        }
        let key = match self.hows[number as usize] {
            How::Chain(.., middle) => carrier & Set::of(middle.into()),
            _ => Set::empty(),
        };
        (
            Zone { own: kept.into_iter().fold(key, |own, set| own | set), carrier: carrier - key },
            steps,
        )
    }

    /// Adds the steps of a link unless it is `listed`, and gives its place. It notes the vertices that each
    /// component must touch.
    fn list(
        &self,
        number: u32,
        steps: &mut Vec<Step>,
        listed: &mut Vec<(u32, u32)>,
        contacts: &mut [Set<W>],
    ) -> u32 {
        if let Some(&(_, place)) = listed.iter().find(|known| known.0 == number) {
            return place;
        }
        let step = match self.hows[number as usize] {
            How::Touch(u, v, through) => {
                let component = through.or(self.numbers[usize::from(u)]).map(usize::from);
                let touched =
                    Set::of(v.into()) | through.map_or(Set::empty(), |_| Set::of(u.into()));
                component.into_iter().for_each(|component| contacts[component] |= touched);
                Step::Touch(u.into(), v.into())
            }
            How::Bridge([u, v], middles) => Step::Either(
                middles
                    .map(|middle| {
                        let first = steps.len() as u32;
                        steps.extend([u, v].map(|end| Step::Touch(end.into(), middle.into())));
                        steps.push(Step::Chain(first, first + 1));
                        first + 2
                    })
                    .into(),
            ),
            How::Chain(first, second, _) => Step::Chain(
                self.list(first, steps, listed, contacts),
                self.list(second, steps, listed, contacts),
            ),
            How::Either(first, end) => {
                let ways = &self.ways[first as usize..end as usize];
                Step::Either(
                    ways.iter().map(|&way| self.list(way, steps, listed, contacts)).collect(),
                )
            }
        };
        steps.push(step);
        listed.push((number, steps.len() as u32 - 1));
        steps.len() as u32 - 1
    }

    /// A small connected part of a component that touches these vertices, and has its terminal.
    fn needed(&self, board: &BitGraph<W>, number: usize, contacts: Set<W>) -> Set<W> {
        let (first, whole) = self.components[number];
        let terminal = if number < 2 { Set::of(first) } else { Set::empty() };
        if contacts.is_empty() {
            return terminal;
        }
        (whole - terminal).iter().fold(whole, |kept, v| {
            let mut parts = board.components(kept - Set::of(v));
            parts
                .find(|&(part, near)| contacts.within(near) && terminal.within(part))
                .map_or(kept, |(part, _)| part)
        })
    }
}
