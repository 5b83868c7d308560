//! Lemmas 30 to 32, about boards of any order. Each gives the score that it proves.

use std::sync::Arc;

use graphgames_graph::{Graph, Hypergraph, Vertex};
use graphgames_rules::colouring::{Game, Player};

use super::Bound;
use super::position::{BLUE, Colouring, FREE};
use crate::Checked;
use crate::board::vertex;

/// The sets of a game that one player wins by colouring all of one, and that player. In `domination`
/// Bob wants a vertex with all its neighbours.
pub fn winning_sets(game: &Game, graph: &Graph) -> Option<(Arc<Hypergraph>, Player)> {
    if *game != Game::Domination {
        return game.sets(graph);
    }
    let ball = |v: Vertex| graph.neighbours(v).iter().map(|w| w.0).chain([v.0]);
    Some((Hypergraph::new(graph.order(), graph.vertices().map(ball)).into(), Player::Bob))
}

/// The game of `maker-breaker` on the sets that lie within these sorted vertices, numbered afresh.
pub fn sets_within(sets: &Hypergraph, vertices: &[Vertex]) -> Game {
    let place = |v| vertices.binary_search(v).ok().map(|place| place as u32);
    let within =
        sets.sets().iter().filter_map(|set| set.iter().map(place).collect::<Option<Vec<_>>>());
    Game::MakerBreaker(Some(Hypergraph::new(vertices.len(), within).into()))
}

/// The score of a win for `player`, in a game with a goal.
fn win(player: Player) -> u32 {
    u32::from(player == Player::Alice)
}

/// Lemma 30.
pub(super) fn part(at: &Colouring, player: Player, listed: &[u32], bound: &Bound) -> Checked<u32> {
    let vertices = listed.iter().map(|&v| vertex(at.graph, v)).collect::<Checked<Vec<_>>>()?;
    ensure!(vertices.is_sorted_by(|u, v| u < v), "the part's vertices are not in ascending order");
    let (graph, colours) = at.restrict(&vertices, 0);
    let check = |game, builder| {
        let renamed = |who| if who == builder { Player::Alice } else { Player::Bob };
        let (colours, mover) =
            (colours.iter().map(|c| c.map(renamed)).collect(), renamed(at.mover));
        ensure!(player == builder, "a part proves nothing for this player");
        let inside = Colouring { game, graph: &graph, colours, mover, root: None };
        bound.check(Player::Alice, &inside).map_err(|flaw| format!("in the part: {flaw}"))
    };
    let Some((sets, builder)) = winning_sets(at.game, at.graph) else {
        ensure!(*at.game == Game::Lcs, "a part proves nothing in this game");
        return check(at.game, Player::Alice).map(|()| bound.score);
    };
    ensure!(bound.score == 1, "the bound in the part is no win");
    check(&sets_within(&sets, &vertices), builder).map(|()| win(builder))
}

/// Lemma 31.
pub(super) fn pieces(at: &Colouring, pieces: &[Vec<u32>]) -> Checked<u32> {
    let mut homes = vec![None; at.graph.order()];
    for (piece, &v) in
        pieces.iter().enumerate().flat_map(|(i, piece)| piece.iter().map(move |v| (i, v)))
    {
        let home = &mut homes[vertex(at.graph, v)?.index()];
        ensure!(home.replace(piece).is_none(), "vertex {v} is in two pieces");
    }
    // Twice the weight: a vertex counts half if Bob can pair it inside its piece.
    let mut loads = vec![0u32; pieces.len()];
    for v in at.graph.vertices() {
        let colour = at.colours[v.index()];
        ensure!(homes[v.index()].is_none() == (colour == BLUE), "the pieces are no partition");
        let Some(home) = homes[v.index()] else { continue };
        let is_away = |w: &&Vertex| homes[w.index()].is_some_and(|other| other != home);
        let exits = at.graph.neighbours(v).iter().filter(is_away).count();
        ensure!(
            exits <= usize::from(colour == FREE),
            "the edges from vertex {} to other pieces cannot be cut",
            v.0
        );
        loads[home] += if colour == FREE && exits == 0 { 1 } else { 2 };
    }
    Ok(loads.into_iter().max().unwrap_or(0).div_ceil(2))
}

/// Lemma 32.
pub(super) fn pairs(at: &Colouring, player: Player, pairs: &[(u32, u32)]) -> Checked<u32> {
    let sets = winning_sets(at.game, at.graph).filter(|(_, builder)| *builder != player);
    let (sets, _) = sets.ok_or("pairs prove nothing for this player in this game")?;
    let mut mates = vec![None; at.graph.order()];
    for (u, v) in pairs.iter().flat_map(|&(u, v)| [(u, v), (v, u)]) {
        let (own, mate) = (vertex(at.graph, u)?.index(), vertex(at.graph, v)?);
        ensure!(
            at.colours[own] == FREE && mates[own].replace(mate).is_none(),
            "vertices {u} and {v} are not free to pair"
        );
    }
    for set in sets.sets() {
        let blocks = |v: &Vertex| {
            at.colours[v.index()] == Some(player)
                || mates[v.index()].is_some_and(|mate| set.binary_search(&mate).is_ok())
        };
        ensure!(set.iter().any(blocks), "the pairs leave a set open");
    }
    Ok(win(player))
}
