//! Automorphisms against brute force, and orbits against nauty.

use std::collections::HashSet;

use graphgames_graph::symmetry::{Permutation, generators, orbits};
use graphgames_graph::{Graph, Vertex};

use crate::tools::run_tool;

fn group_order(order: usize, generators: &[Permutation]) -> usize {
    let mut pending = vec![Permutation::identity(order)];
    let mut group: HashSet<_> = pending.iter().cloned().collect();
    while let Some(element) = pending.pop() {
        assert_eq!(element.compose(&element.inverse()), Permutation::identity(order));
        let products = generators.iter().map(|generator| element.compose(generator));
        pending.extend(products.filter(|product| group.insert(product.clone())));
    }
    group.len()
}

/// Counts the automorphisms that extend `images`, by the definition.
fn count_extensions(graph: &Graph, fixed: &[Vertex], images: &mut Vec<Vertex>) -> usize {
    if images.len() == graph.order() {
        return 1;
    }
    let arcs = |u, v| graph.neighbours(u).iter().filter(|&&w| w == v).count();
    let v = Vertex(images.len() as u32);
    let mut count = 0;
    for image in graph.vertices().filter(|&image| image == v || !fixed.contains(&v)) {
        let fresh = !images.contains(&image);
        images.push(image);
        let kept = |(u, &w)| arcs(u, v) == arcs(w, image) && arcs(v, u) == arcs(image, w);
        if fresh && graph.vertices().zip(images.iter()).all(kept) {
            count += count_extensions(graph, fixed, images);
        }
        images.pop();
    }
    count
}

#[test]
fn whole_group_of_small_multigraphs_and_digraphs() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..4000 {
        let order = rng.u32(1..=7);
        // Closing the edges under a random permutation makes symmetry likely.
        let mut shift: Vec<u32> = (0..order).collect();
        rng.shuffle(&mut shift);
        let mut edges = Vec::new();
        for _ in 0..rng.u32(0..6) {
            let first = (rng.u32(..order), rng.u32(..order));
            let next = |&(u, v): &(u32, u32)| Some((shift[u as usize], shift[v as usize]));
            edges.extend(std::iter::successors(Some(first), |e| next(e).filter(|&e| e != first)));
        }
        let build = if rng.bool() { Graph::directed } else { Graph::undirected };
        let graph = build(order as usize, edges);
        let fixed: Vec<_> = (0..rng.u32(0..3)).map(|_| Vertex(rng.u32(..order))).collect();
        assert_eq!(
            group_order(graph.order(), &generators(&graph, &fixed)),
            count_extensions(&graph, &fixed, &mut Vec::new()),
            "{graph:?} fixing {fixed:?}"
        );
    }
}

/// The output of a shell pipeline of nauty's tools, or `None` where they are not installed.
fn nauty(pipeline: &str, input: &str) -> Option<String> {
    run_tool("nauty-geng", &["-help"], "")?;
    run_tool("sh", &["-c", pipeline], input)
}

/// Our orbits are never coarser than the true ones, so equal counts mean equal orbits.
fn assert_orbits_as_nauty(source: &str) {
    let Some(listing) = nauty(&format!("{source} | nauty-listg -eq"), "") else { return };
    let mut numbers = listing.split_whitespace().map(|number| number.parse::<u32>().unwrap());
    let mut pair = || Some((numbers.next()?, numbers.next()?));
    let (mut script, mut ours) = (String::from("-a -m As\n"), Vec::new());
    while let Some((order, size)) = pair() {
        let graph = Graph::undirected(order as usize, (0..size).map(|_| pair().unwrap()));
        let edges = graph.edges().iter().map(|(u, v)| format!("{}:{} ", u.0, v.0));
        script += &format!("n={order} g {}. -f x f=[0] x\n", edges.collect::<String>());
        for fixed in [&[][..], &[Vertex(0)]] {
            ours.push(orbits(graph.order(), &generators(&graph, fixed)).count());
        }
    }
    let report = nauty("dreadnaut", &script).unwrap();
    let counts = report.lines().filter_map(|line| line.split_once(" orbit")?.0.parse().ok());
    assert!(!ours.is_empty());
    assert_eq!(ours, counts.collect::<Vec<usize>>(), "{source}");
}

#[test]
fn orbits_of_small_and_regular_graphs_are_nautys() {
    for source in ["-q 7", "-q -d3 -D3 14", "-q -d4 -D4 11", "-q -b 9", "-q -D2 15"] {
        assert_orbits_as_nauty(&format!("nauty-geng {source}"));
    }
}

#[test]
fn orbits_of_large_graphs_are_nautys() {
    assert_orbits_as_nauty("nauty-genrang -q -r3 -S1 140 5");
    assert_orbits_as_nauty("nauty-genrang -q -t -S1 300 5");
    assert_orbits_as_nauty(
        "nauty-genspecialg -q -P250,3 -P24,5 -G14,12 -G-30,-30 -Q9 -k60 -b30,40 -J9,4 -f9 \
         -C61,1,11 -C29,1,4,5,6,7,9,13",
    );
}

#[test]
fn parents_lead_to_the_representative() {
    let star = Graph::undirected(10_001, (1..=10_000).map(|leaf| (0, leaf)));
    let generators = generators(&star, &[]);
    let orbits = orbits(star.order(), &generators);
    assert_eq!((generators.len(), orbits.count()), (2, 2));
    for v in star.vertices().skip(2) {
        let (parent, generator) = orbits.parent(v).unwrap();
        assert_eq!(generators[generator].image(parent), v);
        assert_eq!(orbits.representative(v), Vertex(1));
    }
}

#[test]
fn too_many_generators_give_a_subgroup() {
    let paths = (0..20_000).flat_map(|i| (0..3).map(move |j| (4 * i + j, 4 * i + j + 1)));
    let graph = Graph::undirected(80_000, paths);
    let generators = generators(&graph, &[]);
    assert!((1..1000).contains(&generators.len()));
    assert!(generators.iter().all(|generator| generator.is_automorphism(&graph)));
}

#[test]
fn the_empty_graph_has_no_generators() {
    assert!(generators(&Graph::undirected(0, []), &[]).is_empty());
}
