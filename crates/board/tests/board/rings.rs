//! The ring of an expression is the graph of its boards, and `ring(...)` builds what it says.

use graphgames_board::Board;
use graphgames_board::ring::{Family, Site};

use crate::common::{board, isomorphic, names, underlined};

const RINGS: &str = "path(n) cycle(n) cycle(3*n-4) directed_cycle(n) empty(n) star(n) multipartite(2,n,3)
    circulant(n,[1,3]) circulant(n,[2,-2,n-1]) circulant(2*n,[1,n]) circulant(6*n+6,[2*n,3*n+1,1])
    gp(n,1) gp(n,3) gp(n,n-2) gp(2*n,n) gp(3*n,n+1) wheel(n) jahangir(1,n) jahangir(4,n) jahangir(n,2)
    jahangir(n,3) prism(n) sp(n,1) sp(n,4) sp(3,n) grid(1,n) grid(3,n) grid(n,2) king(3,n) king(n,2)
    torus(2,n) torus(n,2) torus(5,n) hexgrid(1,n) hexgrid(3,n) hexgrid(n,4) feedback_gk(n) lollipop(4,n)
    clique_necklace(3,n) a_perfect_regular(4,n) a_perfect_regular(5,n) simple(torus(2,n))
    cartesian(cycle(n),petersen) cartesian(path(2),path(n),cycle(3)) strong(star(2),cycle(n))
    strong(wheel(n),path(2)) strong(directed_cycle(n),directed_cycle(3)) cartesian(gp(2*n,n),path(2))
    strong(hexgrid(2,n),path(2)) union(cycle(3),cycle(n))
    join(path(2),path(n),empty(2)) join(directed_cycle(n),directed_cycle(2)) cyclic(n) dihedral(n)
    dihedral_coxeter(n) dicyclic(n) dicyclic(n+1) dicyclic_abc(n) product(cyclic(n),cyclic(2))
    product(symmetric(3),dicyclic(n),cyclic(2)) generalized_dihedral(product(cyclic(n),cyclic(4)))
    cayley(cyclic(n),[a^2,a^3]) cayley(dihedral(n),[s,t=r*s,r^2,s]) simple(dihedral(n))
    ring(n,[(0,0,1),(0,1,0),(1,1,-2)]) ring(n,[(0,1,2),(1,0,-2),(2,0,1)],twist=[1,2,0],hubs=[[0,2],[1]])
    ring(n,[(0,0,1),(0,0,1)],parallel=true) ring(n+2,[(0,1,-1),(1,1,2)],directed=true,open=true,hubs=[[1]])";

#[test]
fn every_board_of_a_family_is_its_ring() {
    for expression in RINGS.split_whitespace() {
        let family = Family::parse(expression).unwrap_or_else(|e| panic!("{expression}: {e}"));
        for n in (family.least()..family.least() + 25).chain([97, 120]) {
            // The embedding is refused unless it is an isomorphism.
            family.embedding(n).unwrap_or_else(|error| panic!("{expression} at {n}: {error}"));
        }
    }
}

#[test]
fn a_family_that_is_no_ring_says_why() {
    for (expression, place, cause) in [
        ("complete(n)", "complete(n)", "repeating one column"),
        ("cartesian(triangular(n),path(2))", "triangular(n)", "repeating one column"),
        ("torus(n,n+1)", "torus(n,n+1)", "more than one direction"),
        ("cycle(n^2)", "n^2", "multiple of n"),
        ("cycle(n/2)", "n/2", "multiple of n"),
        ("cycle(50-n)", "50-n", "does not grow"),
        ("gp(2*n+1,n)", "gp(2*n+1,n)", "no fixed fraction of 2n+1"),
        ("gp(n,k)", "k", "has no value"),
        ("gp(7,2)", "gp(7,2)", "needs the variable n"),
        ("gp(n)", "gp(n)", "takes 2 arguments"),
        ("gp(n,65)", "gp(n,65)", "the limit is 64"),
        ("sp(n,1000)", "1000", "the limit is 256"),
        ("cartesian(dihedral(n),path(2))", "dihedral(n)", "a group is not followed"),
        ("<r | r^n>", "<r | r^n>", "presentation"),
        ("cayley(cyclic(2*n),[a,a^n])", "a^n", "depends on n"),
        (
            "cayley(cayley(cyclic(n),[a,y=a^11]),[a])",
            "cayley(cayley(cyclic(n),[a,y=a^11]),[a])",
            "less far",
        ),
        ("cayley(cyclic(n),[a^2])", "cayley(cyclic(n),[a^2])", "for some n"),
        ("generalized_dihedral(dihedral(n))", "dihedral(n)", "not abelian"),
        ("cartesian(cycle(n),file('x'))", "file('x')", "files cannot be read"),
    ] {
        let error = Family::parse(expression).err().expect(expression);
        assert!(error.message().contains(cause), "{expression}: {error}");
        assert_eq!(underlined(&error), place, "{expression}");
    }
}

#[test]
fn a_start_has_one_place_for_all_n() {
    let place = |family, name| Family::parse(family).unwrap().place(name).ok();
    assert_eq!(place("jahangir(3,n)", "v7"), Some((2, Site::Row(1))));
    assert_eq!(place("jahangir(3,n)", "u"), Some((0, Site::Hub(0))));
    assert_eq!(place("torus(3,n)", "(2, 5)"), Some((5, Site::Row(2))));
    assert_eq!(place("dihedral(n)", "e"), Some((0, Site::Row(0))));
    assert_eq!(place("gp(2*n,n)", "v3"), Some((3, Site::Row(2))));
    assert_eq!(place("gp(n,2)", "w0"), None);
}

#[test]
fn the_users_ring_has_its_options() {
    for (ring, same) in [
        ("ring(7,[(0,0,1),(0,1,0),(1,1,2)])", "gp(7,2)"),
        ("ring(4,[(0,0,1),(0,1,0),(1,1,2),(1,0,0)])", "gp(4,2)"),
        ("ring(4,[(0,0,1),(1,1,1),(0,1,0)],twist=[1,0])", "circulant(8,[1,4])"),
        ("ring(5,[[0,0,1]],hubs=[[0]])", "wheel(6)"),
        ("ring(4,[(0,0,1),(1,1,1),(0,1,0)],open=True)", "grid(2,4)"),
        ("ring(5,[(0,0,-1)],directed=true)", "directed_cycle(5)"),
        ("ring(3,[(0,0,1),(1,1,1),(0,1,0),(0,1,0)],parallel=true)", "torus(2,3)"),
    ] {
        assert!(isomorphic(board(ring).graph(), board(same).graph()), "{ring}");
    }
    assert_eq!(names(&board("ring(2,[(0,1,1)],hubs=[[1]])")), "h0 (0,0) (0,1) (1,0) (1,1)");
}

#[test]
fn a_bad_ring_names_its_fault() {
    for (expression, place, cause) in [
        ("ring(3,[(0,0,3)])", "3", "needs n ≥ 4"),
        ("ring(5,[(0,1,1),(1,1,0)])", "(1,1,0)", "loop"),
        ("ring(5,[(0,1)])", "(0,1)", "an edge is"),
        ("ring(5,[(0,-1,1)])", "(0,-1,1)", "the rows are"),
        ("ring(5,[])", "[]", "needs an edge"),
        ("ring(5,[(0,1,1)],twist=[0,0])", "twist=[0,0]", "each of the rows 0 to 1"),
        ("ring(5,[(0,1,1)],twist=[1,0],open=true)", "twist=[1,0]", "no seam"),
        ("ring(5,[(0,1,1)],opn=true)", "opn=true", "one of twist="),
        ("ring(5,[(0,1,1)],open=1)", "open=1", "true or false"),
        ("ring(5,[(0,1,1)],open=true,open=true)", "open=true", "twice"),
        ("ring(5,[(0,1,1)],hubs=[0])", "0", "in brackets"),
        ("ring(10^9,[(0,1,1)])", "ring(10^9,[(0,1,1)])", "too large"),
    ] {
        let error = Board::parse(expression).expect_err(expression);
        assert!(error.message().contains(cause), "{expression}: {error}");
        assert_eq!(underlined(&error), place, "{expression}");
    }
}
