//! Cycle kernels, against brute force and the solver.

use graphgames::{Board, Game, KernelOutcome, KernelRequest, Request, kernel, solve};

fn pairs(order: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..order).flat_map(|v| (0..v).map(move |u| (u, v)))
}

/// Compares the kernel through vertex 0 with every set of vertices, and says whether there is one.
fn compare(order: usize, edges: &[(usize, usize)]) -> bool {
    let mut around = vec![0u32; order];
    for &(u, v) in edges {
        around[u] |= 1 << v;
        around[v] |= 1 << u;
    }
    let is_kernel = |set: u32| {
        let fits = |v: usize| match (around[v] & set).count_ones() {
            0 => true,
            count => count == 2 && set >> v & 1 == 0,
        };
        set & 1 == 1 && (0..order).all(fits)
    };
    let names = (0..order).map(|v| v.to_string()).collect();
    let board = Board::from_edges("small", names, edges, false).unwrap();
    let answer = kernel(&board, &KernelRequest::default().game(Game::Mac)).unwrap();
    let KernelOutcome::Found(found) = answer.outcome else {
        assert_eq!(answer.outcome, KernelOutcome::Absent);
        assert!(!(0..1 << order).any(is_kernel), "{edges:?}");
        return false;
    };
    let set = |names: &[String]| names.iter().map(|v| 1 << v.parse::<u32>().unwrap()).sum::<u32>();
    let black = set(&found.black);
    let white = (0..order).filter(|&v| around[v] & black != 0).map(|v| 1 << v).sum();
    assert!(is_kernel(black), "{edges:?}");
    assert_eq!((set(&found.white), found.edges.len()), (white, 2 * found.white.len()));
    assert_eq!(solve(&board, &Request::new(Game::Mac).threads(1)).unwrap().winner, Some(2));
    true
}

/// The graphs are labelled, so every vertex of every graph is vertex 0 of one of them.
#[test]
fn all_small_graphs() {
    for order in 1..=6 {
        for chosen in 0..1u32 << pairs(order).count() {
            let edges = pairs(order).zip(0..).filter(|(_, i)| chosen >> i & 1 == 1);
            compare(order, &Vec::from_iter(edges.map(|(edge, _)| edge)));
        }
    }
}

#[test]
fn seeded_larger_graphs() {
    let (mut random, mut found) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..2000 {
        let (order, density) = (random.usize(7..=12), 0.2 + 0.3 * random.f64());
        let edges = Vec::from_iter(pairs(order).filter(|_| random.f64() < density));
        found += u32::from(compare(order, &edges));
    }
    assert!((200..1800).contains(&found), "{found}");
}
