//! The one list of strategies.

use super::{cycle, feedback, lcs, relator};
use crate::Error;
use crate::Game::{
    Aac, EdgeGeography, Feedback, Lcs, LcsConnected, Mac, Rav, Rel, VertexGeography,
};
use crate::play::policy::{Example, Strategy};

const fn on(board: &'static str) -> Example {
    Example { board, start: None }
}

const fn from(start: &'static str, board: &'static str) -> Example {
    Example { board, start: Some(start) }
}

const STAIRS: &str = "Z_n x Z_m and torus(n,m) with n, m >= 3, where n is -1, 0 or 1 modulo m, \
                      or m is 4 and n is even";

impl Strategy {
    /// Every strategy.
    pub fn all() -> &'static [Self] {
        STRATEGIES
    }

    /// The strategy with this name, in any letter case.
    ///
    /// # Errors
    /// If there is none.
    pub fn named(name: &str) -> Result<&'static Self, Error> {
        Error::choose(["policy", "policies"], name, STRATEGIES, |strategy| strategy.name)
    }
}

static STRATEGIES: &[Strategy] = &[
    Strategy {
        name: "matching",
        source: "Cycle games on graphs, Theorem 2.8",
        summary: "The winner always moves along one maximum matching",
        games: &[Rav, Aac, VertexGeography],
        boards: "simple graphs and groups",
        examples: &[
            on("petersen"),
            on("wheel(7)"),
            on("sp(3,3)"),
            from("0", "multipartite(2,5)"),
            from("6", "multipartite(2,5)"),
            on("cyclic(7)"),
        ],
        erratum: None,
        prepare: cycle::matching,
    },
    Strategy {
        name: "straight-ahead",
        source: "Cycle games on graphs, Theorem 5.2 and Remark 5.3; Relator games on groups, \
                 Theorem 3.2",
        summary: "Player 1 closes a cycle if possible, and otherwise goes on round the ring",
        games: &[Rel, Mac],
        boards: "sp(n,m), prism(n) and dihedral(n) with n odd",
        examples: &[
            on("sp(5,3)"),
            from("(0,1)", "sp(7,3)"),
            from("(0,2)", "sp(5,6)"),
            on("prism(9)"),
            on("dihedral(7)"),
        ],
        erratum: None,
        prepare: cycle::straight_ahead,
    },
    Strategy {
        name: "mirror",
        source: "Cycle games on graphs, Theorem 5.4 and Remark 5.5",
        summary: "Player 2 repeats Player 1's step",
        games: &[Mac],
        boards: "sp(n,m) with n even and m odd, from an even ring",
        examples: &[on("sp(6,3)"), from("(0,2)", "sp(8,3)"), from("(0,2)", "sp(6,5)")],
        erratum: None,
        prepare: cycle::mirror,
    },
    Strategy {
        name: "involution",
        source: "Relator games on groups, Theorem 3.9",
        summary: "Player 1 always plays the same generator of order 2",
        games: &[Rav, Aac],
        boards: "groups with a generator of order 2",
        examples: &[
            on("dihedral(7)"),
            on("symmetric(4)"),
            on("generalized_dihedral(product(cyclic(3),cyclic(3)))"),
        ],
        erratum: None,
        prepare: relator::involution,
    },
    Strategy {
        name: "dicyclic-pairing",
        source: "Relator games on groups, Theorems 4.1 and 4.4",
        summary: "Player 1 always moves between a^k and a^k x, or a^k b",
        games: &[Rav, Aac],
        boards: "dicyclic(n) and dicyclic_abc(n)",
        examples: &[
            on("dicyclic(3)"),
            on("dicyclic(4)"),
            on("quaternion"),
            on("dicyclic_abc(3)"),
            on("dicyclic_abc(4)"),
        ],
        erratum: None,
        prepare: relator::dicyclic_pairing,
    },
    Strategy {
        name: "dicyclic-mirror",
        source: "Relator games on groups, Theorems 4.3 and 4.5",
        summary: "Player 2 repeats Player 1's letter",
        games: &[Rel, Mac],
        boards: "dicyclic(n) and dicyclic_abc(n) with n even",
        examples: &[
            on("dicyclic(4)"),
            on("dicyclic(6)"),
            on("quaternion"),
            on("dicyclic_abc(4)"),
            on("dicyclic_abc(6)"),
        ],
        erratum: None,
        prepare: relator::dicyclic_mirror,
    },
    Strategy {
        name: "staircase",
        source: "Relator games on groups, Theorem 5.1, repaired",
        summary: "The winner closes a cycle if possible, and otherwise answers a with b and b \
                  with a",
        games: &[Rel, Mac],
        boards: STAIRS,
        examples: &[
            on("product(cyclic(7),cyclic(3))"),
            on("product(cyclic(5),cyclic(3))"),
            on("product(cyclic(7),cyclic(4))"),
            on("product(cyclic(8),cyclic(4))"),
            on("product(cyclic(6),cyclic(4))"),
            on("torus(9,5)"),
        ],
        erratum: None,
        prepare: relator::staircase,
    },
    Strategy {
        name: "staircase-as-printed",
        source: "Relator games on groups, Theorem 5.1",
        summary: "The winner answers a with b and b with a, and an inverse by completing the \
                  square",
        games: &[Rel, Mac],
        boards: STAIRS,
        examples: &[on("product(cyclic(5),cyclic(3))"), on("product(cyclic(6),cyclic(4))")],
        erratum: Some(
            "In case 2 with m = 3, and in case 5, the loser can visit b^-1 at the outset and \
             return to it after one lap. The theorem stands: the winner can close the cycle of \
             b's at once, as `staircase` does.",
        ),
        prepare: relator::staircase_as_printed,
    },
    Strategy {
        name: "even-kernel",
        source: "Feedback game on Eulerian graphs, Lemma 7",
        summary: "Player 2 always steps back into one even kernel",
        games: &[Feedback, EdgeGeography],
        boards: "graphs with an even kernel through the start",
        examples: &[on("triangular(4)"), on("triangular(3)"), on("torus(3,3)"), on("torus(2,6)")],
        erratum: None,
        prepare: feedback::even_kernel,
    },
    Strategy {
        name: "torus-2",
        source: "Feedback game on Eulerian graphs, Theorem 16",
        summary: "Player 1 goes on along her row, and comes back to it whenever Player 2 leaves it",
        games: &[Feedback],
        boards: "torus(2,n) with n odd",
        examples: &[on("torus(2,5)"), on("torus(2,3)"), on("torus(2,11)")],
        erratum: None,
        prepare: feedback::torus_two,
    },
    Strategy {
        name: "torus-3",
        source: "Feedback game on Eulerian graphs, Theorem 17",
        summary: "Player 1 winds round the torus, and leads back to the start once Player 2 stops \
                  advancing",
        games: &[Feedback],
        boards: "torus(3,n) with n at least 4 and no multiple of 3",
        examples: &[on("torus(3,4)"), on("torus(3,5)"), on("torus(3,10)"), on("torus(3,11)")],
        erratum: None,
        prepare: feedback::torus_three,
    },
    Strategy {
        name: "degree-sum",
        source: "The Maker-Breaker Largest Connected Subgraph Game, Theorem 4.2",
        summary: "Alice takes a vertex of largest degree, then keeps dominating a new vertex, and \
                  scores half the order",
        games: &[Lcs],
        boards: "simple graphs whose largest and least degrees add up to at least their order",
        examples: &[
            on("complement(cycle(9))"),
            on("multipartite(5,5)"),
            on("cartesian(complete(5),path(2))"),
            on("wheel(9)"),
        ],
        erratum: None,
        prepare: lcs::degree_sum,
    },
    Strategy {
        name: "necklace",
        source: "The Maker-Breaker Largest Connected Subgraph Game, Lemma 4.4",
        summary: "Bob answers across each link and within each clique, and holds Alice to \
                  ceil((d+3)/2)",
        games: &[Lcs],
        boards: "clique_necklace(d,N)",
        examples: &[
            on("clique_necklace(3,3)"),
            on("clique_necklace(4,3)"),
            on("clique_necklace(5,2)"),
        ],
        erratum: None,
        prepare: lcs::necklace,
    },
    Strategy {
        name: "regular",
        source: "The Maker-Breaker Largest Connected Subgraph Game, Lemma 4.5",
        summary: "Alice answers within each pair and each block's core, and scores half the order",
        games: &[Lcs],
        boards: "a_perfect_regular(d,N)",
        examples: &[on("a_perfect_regular(4,6)"), on("a_perfect_regular(5,3)")],
        erratum: None,
        prepare: lcs::regular,
    },
    Strategy {
        name: "king-pairing",
        source: "The Maker-Breaker Largest Connected Subgraph Game, Lemma 6.1",
        summary: "Alice answers in the same column, and scores m",
        games: &[Lcs],
        boards: "king(2,m)",
        examples: &[on("king(2,5)"), on("king(2,8)")],
        erratum: None,
        prepare: lcs::king_pairing,
    },
    Strategy {
        name: "king-walls",
        source: "The Maker-Breaker Largest Connected Subgraph Game, Lemma 6.1",
        summary: "Bob colours the four vertices at distance 4 from Alice's first, and holds her \
                  to 14",
        games: &[LcsConnected],
        boards: "king(2,m)",
        examples: &[on("king(2,15)")],
        erratum: None,
        prepare: lcs::king_walls,
    },
    Strategy {
        name: "hexagons",
        source: "The Maker-Breaker Largest Connected Subgraph Game, Proposition 6.2",
        summary: "Bob answers across the edges between disjoint 6-cycles, and holds Alice to 6",
        games: &[Lcs],
        boards: "hexgrid(m,n) and its subgraphs",
        examples: &[on("hexgrid(3,5)"), on("hexgrid(2,8)"), on("hexgrid(4,4)")],
        erratum: None,
        prepare: lcs::hexagons,
    },
    Strategy {
        name: "grid-rows",
        source: "The Maker-Breaker Largest Connected Subgraph Game, Proposition 6.3",
        summary: "Bob answers to the right, or else to the left, and holds Alice to twice the \
                  shorter side",
        games: &[Lcs],
        boards: "grid(n,m)",
        examples: &[on("grid(2,7)"), on("grid(3,5)"), on("grid(1,9)")],
        erratum: None,
        prepare: lcs::grid_rows,
    },
];
