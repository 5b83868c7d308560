//! The colouring rules, apart from any search.

use graphgames_graph::{Graph, Vertex};
use graphgames_rules::colouring::{Game, Illegal, Player, Position};

fn path(order: u32) -> Graph {
    Graph::undirected(order as usize, (1..order).map(|v| (v - 1, v)))
}

fn after<'g>(game: &'g Game, graph: &'g Graph, line: &[u32]) -> Position<'g> {
    let mut position = Position::new(game, graph);
    line.iter().for_each(|&v| position.play(Vertex(v)).unwrap());
    position
}

fn count_games(position: &mut Position) -> u32 {
    let moves = position.moves();
    let after = |v| {
        position.play(v).unwrap();
        let games = count_games(position);
        position.undo();
        games
    };
    moves.into_iter().map(after).sum::<u32>().max(1)
}

#[test]
fn the_number_of_games() {
    let count = |game, order| count_games(&mut Position::new(&game, &path(order)));
    assert_eq!(count(Game::Lcs, 5), 120);
    assert_eq!(count(Game::Hex(Vertex(0), Vertex(4)), 5), 6);
    // From an end Bob has 3 replies, each with one sequel. From the middle he takes either
    // neighbour, or the far end and leaves her 2 moves.
    assert_eq!(count(Game::LcsConnected, 4), 2 * 3 + 2 * 4);
}

#[test]
fn the_scores_of_one_colouring() {
    // Red is 0, 1, 4 and 6, and blue is 2, 3 and 5.
    let score = |game| after(&game, &path(7), &[0, 2, 1, 3, 4, 5, 6]).score();
    assert_eq!(score(Game::Lcs), 2);
    assert_eq!(score(Game::AnchoredLcs([1, 2, 6].map(Vertex).to_vec())), 3);
    assert_eq!(score(Game::LcsScoring), 1);
    assert_eq!(score(Game::Domination), 1);
    assert_eq!(score(Game::ConnectedDomination), 0);
    assert_eq!(after(&Game::ConnectedDomination, &path(3), &[1]).score(), 1);
    let hex = Game::Hex(Vertex(0), Vertex(2));
    assert_eq!([1, 3].map(|v| after(&hex, &path(4), &[v]).score()), [1, 0]);
}

#[test]
fn illegal_moves_say_why() {
    let graph = path(5);
    let mut position = after(&Game::LcsConnected, &graph, &[0, 4]);
    assert_eq!(position.play(Vertex(4)), Err(Illegal::Coloured));
    assert_eq!(position.play(Vertex(2)), Err(Illegal::NotNextToRed));
    position.skip();
    assert_eq!(position.mover(), Player::Bob);
    position.play(Vertex(1)).unwrap();
    assert_eq!(position.play(Vertex(2)), Err(Illegal::Finished));
}
