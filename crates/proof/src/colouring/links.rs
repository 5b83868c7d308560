//! Lemma 28: virtual connections in `hex`.

use graphgames_rules::colouring::{Game, Player};

use super::Link;
use super::arena::{Arena, reach};
use super::set::{Set, Zone, members, set_of, within};
use crate::Checked;

/// What a link proves: a player who has both ends joins them by playing in the carrier.
#[derive(Clone, Copy)]
pub struct Connection {
    /// In order.
    pub ends: [u32; 2],
    /// It has neither end.
    pub carrier: Set,
    /// Whether they do so moving second, and not only moving first.
    pub is_full: bool,
}

/// What each link proves for a player who has `own`, if every [`Link::Touch`] is true.
pub fn connections(links: &[Link], own: Set) -> Result<Vec<Connection>, String> {
    let mut known: Vec<Connection> = Vec::with_capacity(links.len());
    for (number, link) in links.iter().enumerate() {
        let cite = |&earlier: &u32| known.get(earlier as usize).copied();
        let connection = match link {
            &Link::Touch(u, v) => {
                Some(Connection { ends: [u.min(v), u.max(v)], carrier: Set::ZERO, is_full: true })
            }
            Link::Chain(first, second) => {
                cite(first).zip(cite(second)).and_then(|(a, b)| chain(a, b, own))
            }
            Link::Either(ways) => {
                ways.iter().map(cite).collect::<Option<Vec<_>>>().and_then(|ways| either(&ways))
            }
        };
        let is_sound =
            |found: &Connection| found.ends[0] < found.ends[1] && found.ends[1] < Set::BITS;
        known.push(
            connection.filter(is_sound).ok_or_else(|| format!("link {number} does not follow"))?,
        );
    }
    Ok(known)
}

fn chain(a: Connection, b: Connection, own: Set) -> Option<Connection> {
    let [of_a, of_b] = [a, b].map(|link| set_of(link.ends.map(|v| v as usize)));
    let (middle, mut ends) = (of_a & of_b, members(of_a ^ of_b).map(|v| v as u32));
    let is_apart = (a.carrier | of_a) & (b.carrier | of_b) == middle;
    let (carrier, is_full) = (a.carrier | b.carrier | middle & !own, within(middle, own));
    let ends = [ends.next()?, ends.next()?];
    (a.is_full && b.is_full && middle != 0 && is_apart).then_some(Connection {
        ends,
        carrier,
        is_full,
    })
}

fn either(ways: &[Connection]) -> Option<Connection> {
    let (ends, carriers) = (ways.first()?.ends, ways.iter().map(|way| way.carrier));
    let (carrier, common) =
        carriers.fold((Set::ZERO, Set::MAX), |(any, all), set| (any | set, all & set));
    (common == 0 && ways.iter().all(|way| way.ends == ends)).then_some(Connection {
        ends,
        carrier,
        is_full: true,
    })
}

impl Arena<'_> {
    pub(super) fn check_links(&self, zone: Zone, links: &[Link]) -> Checked {
        let (&Game::Hex(s, t), is_alice) = (self.game, self.winner == Player::Alice) else {
            return Err("links prove nothing in this game".to_owned());
        };
        let balls = if is_alice { Some(&self.balls) } else { self.crosswise.as_ref() };
        let balls = balls.ok_or("the board is no disc, so Bob has no links")?;
        let own = if is_alice { zone.own } else { zone.own | self.named };
        for link in links {
            let &Link::Touch(u, v) = link else { continue };
            let (from, to) = (self.vertex(u)?, self.vertex(v)?);
            ensure!(
                within(from | to, own | zone.carrier) && within(to, reach(balls, from, own)),
                "vertex {u} does not touch vertex {v}"
            );
        }
        let last = connections(links, own)?.pop();
        let joins = last.is_some_and(|last| last.is_full && last.ends == [s.min(t).0, s.max(t).0]);
        ensure!(joins && within(self.named, own), "the links do not join the terminals");
        Ok(())
    }
}
