"""Graph objects and files as boards."""

import pickle
import random
from collections import Counter
from pathlib import Path
from typing import Any

import networkx
import pytest

from graphgames import Board, check, read, solve, solve_all_starts


class Nameless:
    def __repr__(self) -> str:
        return "?"


NODES = {
    "tuples": [(i, (i, "a")) for i in range(6)],
    "frozensets": [frozenset(range(i)) for i in range(6)],
    "same str": [1, "1", 2, "2", (1,), "(1,)"],
    "spaces": ["a b", "ab", " ab", "a  b", "", " "],
    "same repr": [Nameless() for _ in range(6)],
    "numbers out of order": [5, 3, 0, -1, 2.5, 1],
    "awkward text": ["all", "\udc80", "\\udc80", "\0", '"\n', "é"],
}
CLASSES = [networkx.Graph, networkx.DiGraph, networkx.MultiGraph, networkx.MultiDiGraph]


def mover_wins(arcs: list[tuple[Any, Any]], at: Any, directed: bool) -> bool:
    """Edge geography, by its rules."""
    for place, (u, v) in enumerate(arcs):
        ends = [v] * (u == at) + [u] * (v == at and not directed)
        if ends and not mover_wins(arcs[:place] + arcs[place + 1 :], ends[0], directed):
            return True
    return False


@pytest.mark.parametrize("kind", CLASSES)
@pytest.mark.parametrize("nodes", NODES.values(), ids=NODES)
def test_networkx_graphs_keep_their_nodes(kind: type, nodes: list[Any]) -> None:
    graph, draw = kind(), random.Random(4)
    graph.add_nodes_from(nodes)
    pairs = [draw.sample(nodes, 2) for _ in range(8)]
    graph.add_edges_from(pairs + pairs[:2], weight=3)
    arcs, board = list(graph.edges()), Board(graph)
    assert networkx.utils.edges_equal(board.to_networkx().edges(), arcs)
    assert type(board.to_networkx()) is kind
    for node in nodes:
        result = solve("edge-geography", graph, start=node, moves=True, proof=True)
        assert result.start is node
        assert (result.winner == 1) == mover_wins(arcs, node, graph.is_directed())
        assert {move.move for move in result.moves} == set(graph[node])
        assert Counter(board.neighbours(node)) == Counter(v for _, v in graph.edges(node))
        assert check(result.proof)[0].winner == result.winner
        if result.moves:
            later = solve("edge-geography", board, start=node, after=[result.best])
            assert (later.after, later.position) == ((result.best,), result.best)
            assert later.winner == result.winner


class OldSage:
    def __init__(self, graph: networkx.Graph) -> None:
        self._graph = graph

    def name(self) -> str:
        return "Frucht graph"

    def is_directed(self) -> bool:
        return self._graph.is_directed()

    def vertices(self) -> list[Any]:
        return list(self._graph)

    def edges(self, labels: bool = True) -> list[Any]:
        return [(u, v, None) if labels else (u, v) for u, v in self._graph.edges()]


class NewSage(OldSage):
    def vertices(self, sort: bool = True) -> list[Any]:
        return sorted(self._graph) if sort else super().vertices()

    def edges(self, labels: bool = True, sort: bool = True) -> list[Any]:
        return sorted(super().edges(labels)) if sort else super().edges(labels)


@pytest.mark.parametrize("sage", [OldSage, NewSage])
@pytest.mark.parametrize("kind", CLASSES)
def test_sagemath_graphs(sage: type, kind: type) -> None:
    graph = kind(networkx.relabel_nodes(networkx.frucht_graph(), {0: "zero", 1: (1, 1)}))
    graph.name = "Frucht graph"
    assert Board(sage(graph)) == Board(graph)
    assert solve_all_starts("vertex-geography", sage(graph))[1].start == (1, 1)


def test_a_board_from_edges() -> None:
    board = Board.from_edges([("a", 1), [1, "a"]], vertices=[()], directed=True)
    assert (board.vertices, board.edges) == (((), "a", 1), (("a", 1), (1, "a")))
    for edges in (["ab"], [(1, 2, 3)], [(None, 1)]):
        with pytest.raises(ValueError, match=r"pair|None"):
            Board.from_edges(edges)


def test_files(tmp_path: Path) -> None:
    many, twice = tmp_path / "many.g6", tmp_path / "twice.txt"
    many.write_text("Bw\nIheA@GUAo\n")
    assert [len(board.edges) for board in read(many)] == [3, 15]
    with pytest.raises(ValueError, match="many boards"):
        Board(many)
    twice.write_text("a b\nb c\na b\n")
    with pytest.warns(UserWarning, match="twice.txt"):
        assert len(Board(str(twice)).edges) == 2
    [board] = read(twice, format="edges", directed=True, keep_parallel=True)
    assert (board.directed, board.neighbours("a")) == (True, ("b", "b"))


def test_a_pickle_needs_no_file(tmp_path: Path) -> None:
    group, graph = tmp_path / "group.txt", tmp_path / "graph.txt"
    group.write_text("<x,y | x^5, y^2, (xy)^2>")
    graph.write_text("a b\nb c\nc d\n")
    boards = [Board(group), Board(graph), Board(f'line(file("{graph}"))'), Board("dihedral(5)")]
    pickled = pickle.dumps(boards)
    group.unlink()
    graph.unlink()
    copies = pickle.loads(pickled)
    assert copies == boards
    assert solve("rel", copies[0], after=["y"]).position == "y"
