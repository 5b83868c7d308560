//! The outcome theorems of two papers, on small members of their families:
//! Gates, Hayes, Kelvey, Lillis and Phan, *Cycle games on graphs*, and
//! Gates and Kelvey, *Relator games on groups*.

use graphgames::Game::{self, Aac, Mac, Rav, Rel};
use graphgames::{Board, Podium, Request, solve, solve_all_starts};

fn winner(board: &str, request: Request) -> u32 {
    solve(&Board::parse(board).unwrap(), &request.threads(1)).unwrap().winner.unwrap()
}

/// Whether Player 1 wins, from each start.
fn wins(game: Game, board: &str) -> Vec<bool> {
    let (board, request) = (Board::parse(board).unwrap(), Request::new(game).threads(1));
    solve_all_starts(&board, &request).unwrap().map(|answer| answer.winner.unwrap() == 1).collect()
}

/// Player 1 wins from `start` exactly if `claim` holds.
#[track_caller]
fn from(start: &str, game: Game, board: &str, claim: bool) {
    let won = winner(board, Request::new(game).start(start)) == 1;
    assert_eq!(won, claim, "{game} on {board} from {start}");
}

/// Player 1 wins from every start if `claim` holds, and otherwise from none.
#[track_caller]
fn everywhere(game: Game, board: &str, claim: bool) {
    assert!(wins(game, board).iter().all(|&won| won == claim), "{game} on {board}");
}

mod cycle_games {
    use super::*;

    /// Example 2.6 claims the prism for Player 1 only at even n, against Corollary 6.9.
    #[test]
    fn player_1_wins_aac_on_odd_prisms_too() {
        (3..=11).for_each(|n| everywhere(Aac, &format!("prism({n})"), true));
    }

    #[test]
    fn theorem_3_1_complete_graphs() {
        for n in 1..=12 {
            everywhere(Mac, &format!("complete({n})"), n >= 2);
            everywhere(Aac, &format!("complete({n})"), n % 2 == 0);
        }
    }

    #[test]
    fn theorems_3_2_and_3_3_multipartite_graphs() {
        let pairs = (1..=4).flat_map(|a| (a..=5).map(move |b| vec![a, b]));
        let triples = pairs.clone().flat_map(|p| (p[1]..=7).map(move |c| vec![p[0], p[1], c]));
        for parts in pairs.chain(triples) {
            let board = format!("multipartite({})", format!("{parts:?}").trim_matches(['[', ']']));
            let (n, largest) = (parts.iter().sum::<usize>(), parts[parts.len() - 1]);
            let sizes = || parts.iter().flat_map(|&size| vec![size; size]);
            let aac = |size| if 2 * largest <= n { n % 2 == 0 } else { size != largest };
            assert_eq!(wins(Mac, &board), Vec::from_iter(sizes().map(|s| s == 1)), "{board}");
            assert_eq!(wins(Aac, &board), Vec::from_iter(sizes().map(aac)), "{board}");
        }
    }

    #[test]
    fn theorems_4_1_to_4_3_wheels() {
        for n in 4..=20 {
            let board = format!("wheel({n})");
            from("u", Mac, &board, true);
            from("v0", Mac, &board, n % 2 == 0);
            everywhere(Aac, &board, n % 2 == 0);
        }
    }

    #[test]
    fn theorems_5_2_5_4_and_5_9_mac_on_three_rings() {
        for n in 3..=27 {
            let board = format!("sp({n},3)");
            from("(0,0)", Mac, &board, n % 2 == 1);
            from("(0,1)", Mac, &board, n % 2 == 1 || n % 8 == 2);
            from("(0,2)", Mac, &board, n % 2 == 1);
        }
    }

    #[test]
    fn theorem_5_10_aac_on_stacked_prisms() {
        for (n, m) in (3..=9).flat_map(|n| (2..=7).map(move |m| (n, m))) {
            everywhere(Aac, &format!("sp({n},{m})"), n * m % 2 == 0);
        }
    }

    #[test]
    fn theorems_6_2_and_6_6_the_law_modulo_5() {
        (5..=32).for_each(|n| everywhere(Mac, &format!("gp({n},2)"), n % 5 != 0));
    }

    #[test]
    fn theorem_6_8_to_corollary_6_10_aac_on_joins() {
        for n in 5..=12 {
            (1..=n / 2).for_each(|k| everywhere(Aac, &format!("gp({n},{k})"), true));
            everywhere(Aac, &format!("straight_join(star({n}-1),cycle({n}))"), true);
            everywhere(Aac, &format!("join(star({n}-1),path({n}))"), true);
        }
    }

    #[test]
    fn theorem_6_11_mac_on_joins() {
        for first in ["path(2)", "path(5)", "cycle(5)", "cycle(6)", "star(3)", "petersen"] {
            let joined = wins(Mac, &format!("join({first},path(3))"));
            for (start, won) in wins(Mac, first).into_iter().enumerate() {
                let sees_all = first == "path(2)" || (first, start) == ("star(3)", 0);
                assert_eq!(joined[start], won || sees_all, "{first} from {start}");
            }
        }
    }

    #[test]
    fn theorem_6_12_aac_on_joins_of_cayley_graphs() {
        for (m, n) in (2..=9).flat_map(|m| (2..=9).map(move |n| (m, n))) {
            everywhere(Aac, &format!("join(cyclic({m}),cyclic({n}))"), m % 2 == n % 2);
        }
    }

    #[test]
    fn theorem_6_16_the_law_modulo_6() {
        for n in 2..=20 {
            from("u0", Mac, &format!("gp(2*{n},{n})"), n % 6 != 1 && n % 6 != 3);
            from("v0", Mac, &format!("gp(2*{n},{n})"), n % 6 != 3);
        }
    }
}

mod relator_games {
    use super::*;

    #[test]
    fn theorems_2_5_and_2_6_complete_cayley_graphs() {
        let powers = |n: usize, step| {
            let words: Vec<_> = (1..n).step_by(step).map(|k| format!("a^{k}")).collect();
            format!("cayley(cyclic({n}),[{}])", words.join(","))
        };
        for n in 3..=8 {
            from("e", Rel, &powers(2 * n, 2), false);
            from("e", Rav, &powers(2 * n, 2), true);
            from("e", Rel, &powers(n, 1), true);
            from("e", Rav, &powers(n, 1), n % 2 == 0);
        }
    }

    #[test]
    fn theorem_3_2_and_corollary_3_10_dihedral_groups() {
        for n in 3..=27 {
            from("e", Rel, &format!("dihedral({n})"), n % 2 == 1 || n % 6 == 2);
            from("e", Rav, &format!("dihedral({n})"), true);
        }
    }

    #[test]
    fn theorem_3_9_an_involution_wins_rav() {
        for group in ["symmetric(5)", "dihedral_coxeter(9)", "generalized_dihedral(cyclic(7))"] {
            from("e", Rav, group, true);
        }
    }

    #[test]
    fn theorems_4_1_to_4_6_dicyclic_groups() {
        for n in 2..=11 {
            let (ax, abc) = (format!("dicyclic({n})"), format!("dicyclic_abc({n})"));
            from("e", Rav, &ax, true);
            from("e", Rel, &ax, n % 2 == 1);
            from("e", Rav, &abc, true);
            from("e", Rel, &abc, false);
        }
    }

    #[test]
    fn theorem_5_1_products_of_cyclic_groups() {
        for (n, m) in (3..=6).flat_map(|m| (3.max(m - 1)..=13).map(move |n| (n, m))) {
            let board = format!("product(cyclic({n}),cyclic({m}))");
            if n % m == 1 || n % m == m - 1 {
                from("e", Rel, &board, true);
            } else if n % m == 0 || m == 4 {
                from("e", Rel, &board, false);
            }
        }
    }

    #[test]
    fn theorems_6_1_and_6_3_three_players() {
        for n in 3..=14 {
            let three = |podium| {
                winner(&format!("dihedral({n})"), Request::new(Rel).players(3).podium(podium))
            };
            assert_eq!(three(Podium::Standard), if n % 3 == 2 { 2 } else { 1 }, "n = {n}");
            assert_eq!(three(Podium::Reverse), if n % 2 == 1 { 1 } else { 3 }, "n = {n}");
        }
    }
}
