//! Groups: their relations, words and names, and their Cayley graphs against GAP's.

use graphgames_board::{Board, Group};
use graphgames_graph::Vertex;

use crate::common::{board, names, run_tool};

/// The products of all elements with all generators. Elements are numbered canonically, so equal
/// tables mean an isomorphism that keeps the generators.
fn table(board: &Board) -> Vec<Vertex> {
    let group = board.group().unwrap();
    let letters: Vec<_> = group.generators().iter().map(|g| group.steps(g).unwrap()[0]).collect();
    board
        .graph()
        .vertices()
        .flat_map(|g| letters.iter().map(move |&s| group.follow(g, s)))
        .collect()
}

#[test]
fn named_groups_match_their_presentations() {
    for n in 2..12 {
        for (named, presented) in [
            (format!("cyclic({n})"), format!("<a | a^{n}>")),
            (format!("dihedral({n})"), format!("<r, s | r^{n} = s^2 = rsrs = e>")),
            (format!("dihedral_coxeter({n})"), format!("⟨s, t | s^2 = t^2 = (st)^{n} = 1⟩")),
            (format!("dicyclic({n})"), format!("<a, x | a^{{2*{n}}}, x^2 = a^{n}, x^-1axa>")),
            (format!("dicyclic_abc({n})"), format!("<a, b, c | a^{n} = b^2 = c^2 = abc>")),
            (format!("product(cyclic({n}),cyclic(4))"), format!("<a, b | a^{n}, b^4, [a,b]>")),
            (format!("generalized_dihedral(cyclic({n}))"), format!("dihedral({n})")),
            (format!("cayley(dihedral({n}), [s, t = r*s])"), format!("dihedral_coxeter({n})")),
        ] {
            assert_eq!(table(&board(&named)), table(&board(&presented)), "{named}");
        }
    }
    for (left, right) in [
        ("quaternion", "<i, j | i^2 = j^2 = (ij)^2>"),
        ("symmetric(5)", "Group((1,2,3,4,5),(1,2))"),
        ("alternating(6)", "G := Group( [ ( 1, 2, 3, 4, 5), ( 4, 5, 6) ] );;"),
        ("cyclic(2)", "Group((1,1\\\n2))"),
    ] {
        assert_eq!(table(&board(left)), table(&board(right)), "{left}");
    }
}

#[test]
fn permutations_multiply_from_left_to_right() {
    let board = board("Group((1,2,3),(1,2),(2,3))");
    assert_eq!(board.vertex("ab").unwrap(), board.vertex("c").unwrap());
    assert_ne!(board.vertex("ba").unwrap(), board.vertex("c").unwrap());
    let regenerated = crate::common::board("cayley(symmetric(4), [ab, a^-1])");
    assert_eq!(table(&regenerated), table(&crate::common::board("Group((2,3,4),(4,3,2,1))")));
}

#[test]
fn vertices_are_named_by_shortest_words() {
    assert_eq!(names(&board("dihedral(3)")), "e r r^-1 s rs r^-1s");
    assert_eq!(names(&board("<x1, x2 | x1^2, x2^2, [x1,x2]>")), "e x1 x2 x1*x2");
    assert_eq!(names(&board("<e | e^3>")), "1 e e^-1");
    for expression in
        ["symmetric(6)", "dihedral_coxeter(20)", "dicyclic(9)", "Group((1,2),(2,3),(3,4),(4,5))"]
    {
        let board = board(expression);
        let (graph, group) = (board.graph(), board.group().unwrap());
        let length = |v| group.steps(&board.vertex_name(v)).unwrap().len();
        for v in graph.vertices() {
            assert_eq!(board.vertex(&board.vertex_name(v)).unwrap(), v);
            assert!(graph.neighbours(v).iter().all(|&w| length(v) <= length(w) + 1));
        }
    }
}

#[test]
fn long_words_have_short_names() {
    for (expression, last) in [
        ("cyclic(10^6)", "a^500000"),
        ("dihedral_coxeter(10^5)", "(st)^50000"),
        ("<r, s | r^100000 = s^2 = (rs)^2 = e>", "r^50000s"),
    ] {
        let board = board(expression);
        let v = board.graph().vertices().next_back().unwrap();
        assert_eq!((&*board.vertex_name(v), board.vertex(last).unwrap()), (last, v));
    }
}

#[test]
fn words_letters_and_steps() {
    let board = board("dicyclic(3)");
    let group = board.group().unwrap();
    let steps = group.steps("a^2 (x*a)^-1 [a,x] e").unwrap();
    assert_eq!(group.spell(&steps), "a^2a^-1x^-1a^-1x^-1ax");
    let end = steps.iter().fold(Group::IDENTITY, |g, &letter| group.follow(g, letter));
    assert_eq!(end, group.element("a^2 (x*a)^-1 [a,x] e").unwrap());
    assert_eq!(group.element("a^(6*10^17 + 1)").unwrap(), group.element("a").unwrap());
    assert!(group.steps("a^(10^17)").is_err());
    assert_eq!(group.letter(Group::IDENTITY, group.element("a^2").unwrap()), None);
    let shift = group.left_translation(end);
    for &(g, h) in board.graph().edges() {
        let letter = group.letter(g, h).unwrap();
        assert_eq!(group.follow(h, letter.inverse()), g);
        assert_eq!(group.follow(shift[g.index()], letter), shift[h.index()]);
    }
}

#[test]
fn generators_and_moves() {
    for (expression, generators, moves) in [
        ("dihedral(4)", "r s", "r r^-1 s"),
        ("Group((1,2,3),(1,3,2),(1,2,3))", "a b c", "a a^-1"),
        ("cayley(dihedral(4), [s, s, rs])", "s a", "s a"),
        ("product(cyclic(2), dihedral_coxeter(3))", "a s t", "a s t"),
        (
            "product(cyclic(2), cyclic(2), cyclic(2), cyclic(2), cyclic(2))",
            "a b c d f",
            "a b c d f",
        ),
    ] {
        let board = board(expression);
        let group = board.group().unwrap();
        let letters: Vec<_> = group.moves().into_iter().map(|s| group.letter_name(s)).collect();
        assert_eq!((&*group.generators().join(" "), &*letters.join(" ")), (generators, moves));
        assert!(board.graph().degrees().iter().all(|&degree| degree == letters.len()));
    }
    assert_eq!(board("cayley(dihedral(4), [s, rs])").notes(), ["the generator rs is called a"]);
}

fn random_permutation(rng: &mut fastrand::Rng) -> String {
    let mut points: Vec<_> = (1..=rng.usize(3..=8)).map(|point| point.to_string()).collect();
    rng.shuffle(&mut points);
    points.truncate(rng.usize(2..=points.len()));
    points
        .chunks(rng.usize(2..=5))
        .filter(|c| c.len() > 1)
        .map(|c| format!("({})", c.join(",")))
        .collect()
}

/// A presentation as we write it and as GAP does.
fn presentation(relators: &str) -> (String, String) {
    (format!("<a, b | {relators}>"), format!("F / [{relators}]"))
}

#[test]
fn orders_agree_with_gap() {
    let mut cases: Vec<(String, String)> = [
        ("symmetric(7)", "SymmetricGroup(7)"),
        ("alternating(3)", "AlternatingGroup(3)"),
        ("alternating(7)", "AlternatingGroup(7)"),
        ("alternating(8)", "AlternatingGroup(8)"),
        ("dihedral(9)", "DihedralGroup(18)"),
        ("dicyclic(8)", "QuaternionGroup(32)"),
        ("product(symmetric(3),quaternion)", "DirectProduct(SymmetricGroup(3),QuaternionGroup(8))"),
    ]
    .map(|(ours, theirs)| (ours.to_owned(), theirs.to_owned()))
    .into();
    cases.extend(
        [
            "a^2, b^3, (a*b)^5",
            "a^2, b^3, (a*b)^7, (a^-1*b^-1*a*b)^4",
            "a^8, b^7, (a*b)^2, (a^-1*b)^3",
            "a^5, b^4, b^-1*a*b*a^-2",
            "a^3*b^-3, (a*b)^2*a^-3",
            "a^9, b^6, b^-1*a*b*a^-4",
        ]
        .map(presentation),
    );
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..150 {
        let generators: Vec<_> =
            (0..rng.usize(1..=3)).map(|_| random_permutation(&mut rng)).collect();
        let group = format!("Group({})", generators.join(","));
        cases.push((group.clone(), group));
        // Quotients of a metacyclic group, where many cosets coincide.
        let [m, n, k, i, j] = [2..30, 2..12, 1..8, 0..30, 0..12].map(|range| rng.u32(range));
        cases.push(presentation(&format!("a^{m}, b^{n}, b^-1*a*b*a^-{k}, (a^{i}*b^{j})^6")));
    }
    // The second number says whether a generator is the identity.
    let mut script = "F := FreeGroup(2);; a := F.1;; b := F.2;;\n".to_owned();
    for (_, theirs) in &cases {
        script += &format!(
            "G := {theirs};; Print(Size(G), \" \", IsFpGroup(G) and ForAny(GeneratorsOfGroup(G), IsOne), \"\\n\");\n"
        );
    }
    let Some(output) = run_tool("gap", &["-q", "-A", "--quitonbreak"], &script) else { return };
    let answers: Vec<_> = output.lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(answers.len(), cases.len());
    for ((ours, _), answer) in cases.iter().zip(answers) {
        match Board::parse(ours) {
            Ok(board) => assert_eq!(format!("{} false", board.graph().order()), answer, "{ours}"),
            Err(error) => {
                assert!(answer.ends_with("true") && error.message().contains("identity"), "{ours}")
            }
        }
    }
}
