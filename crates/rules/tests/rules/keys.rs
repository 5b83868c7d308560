//! The referee remembers positions by their keys, so a key must leave nothing out.

use std::collections::HashMap;

use graphgames_board::Board;
use graphgames_graph::Vertex;
use graphgames_rules::{Boards, GAMES, Key, State, Turns};

/// The whole game tree as text, which must be the same wherever a key comes again.
fn tree(state: &mut dyn State, seen: &mut HashMap<Key, String>) -> String {
    let (key, mut text) = (state.key(), format!("{:?} {}", state.turn(), state.score()));
    for v in state.moves() {
        assert_eq!(state.objection(v, &|_| String::new()), None);
        state.make(v);
        text += &format!(" {}:({})", v.0, tree(state, seen));
        state.undo();
    }
    assert_eq!(state.key(), key);
    assert_eq!(seen.entry(key).or_insert_with(|| text.clone()), &text);
    text
}

#[test]
fn positions_with_one_key_have_one_game_tree() {
    for game in GAMES {
        let boards = match game.on {
            Boards::Groups => ["cyclic(4)", "cyclic(6)", "dihedral(2)", "dihedral(3)"],
            _ => ["complete(4)", "wheel(5)", "grid(2,3)", "lollipop(3,2)"],
        };
        for expression in boards {
            let (board, mut seen) = (Board::parse(expression).unwrap(), HashMap::new());
            for start in [0, 1, 3] {
                tree(&mut *game.rules.begin(&board, Vertex(start), &Turns::default()), &mut seen);
            }
            assert!(seen.len() > 1, "{} on {expression}", game.name);
        }
    }
}
