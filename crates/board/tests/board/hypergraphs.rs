//! The boards of the positional games.

use graphgames_board::Board;

use crate::common::board;

/// The sets, by the names of their members.
fn spelt(expression: &str) -> String {
    let board = board(expression);
    let named = |set: &Vec<_>| Vec::from_iter(set.iter().map(|&v| board.vertex_name(v))).join(" ");
    Vec::from_iter(board.sets().unwrap().sets().iter().map(named)).join("; ")
}

#[test]
fn the_numbering_and_the_names() {
    assert_eq!(spelt("sets([[7,-1],[3],[-1,7]])"), "-1 7; 3");
    assert_eq!(spelt("mnk(1,3,2)"), "(0,0) (0,1); (0,1) (0,2)");
    assert_eq!(spelt("polyomino(2,2,[(5,5),(6,6)])"), "(0,0) (1,1); (0,1) (1,0)");
    assert_eq!(spelt("cliques(complete(3),3)"), "{0,1} {0,2} {1,2}");
    assert_eq!(spelt("cycles(lollipop(3,1))"), "{0,1} {0,2} {1,2}");
}

#[test]
fn the_numbers_of_vertices_and_sets() {
    for (expression, order, sets) in [
        ("mnk(3,3,3)", 9, 8),
        ("mnk(15,15,5)", 225, 572),
        ("mnk(2,2,1)", 4, 4),
        ("mnk(2,2,3)", 4, 0),
        ("polyomino(8,8,[(0,0),(0,1),(0,2),(0,3),(1,3),(1,4)])", 64, 224),
        ("cliques(complete(6),3)", 15, 20),
        ("cliques(petersen,3)", 15, 0),
        ("cliques(complete(22),6)", 231, 74_613),
        ("cycles(petersen)", 15, 57),
        ("cycles(complete(6))", 15, 197),
    ] {
        let sets_of = board(expression).sets().unwrap().clone();
        assert_eq!((sets_of.order(), sets_of.sets().len()), (order, sets), "{expression}");
    }
}

#[test]
fn refusals() {
    for (expression, cause) in [
        ("sets([[1,2],[]])", "cannot be empty"),
        ("sets([[1,1]])", "a member twice"),
        ("polyomino(3,3,[(0,0),(0,0)])", "this cell twice"),
        ("polyomino(3,3,[])", "no cell"),
        ("mnk(3000,3000,5)", "too large"),
        ("cycles(complete(30))", "too large"),
        ("union(mnk(3,3,3),path(2))", "hypergraph"),
    ] {
        let error = Board::parse(expression).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
