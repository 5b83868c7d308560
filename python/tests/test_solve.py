"""`solve`, `kernel` and `check`."""

import dataclasses
import json
import pickle
from datetime import timedelta
from pathlib import Path
from typing import Any

import networkx
import numpy
import pytest
from support import ENDLESS, printed, steady

from graphgames import Board, ProofError, check, kernel, solve, solve_all_starts


@pytest.mark.parametrize(
    ("game", "board", "options", "flags"),
    [
        ("MAC", "gp(7,2)", {"start": "v0", "moves": True}, "--start v0 --moves"),
        ("mac", "grid(3,4)", {"start": (0, 1), "value": "nimber"}, "--start (0,1) --value nimber"),
        ("rel", "dihedral(8)", {"after": ["rs"], "value": "length"}, "--after rs --value length"),
        ("rel", "dihedral(7)", {"players": 4, "podium": "reverse"}, "--players 4 --podium reverse"),
        ("lcs", "path(7)", {"after": [3], "at_least": numpy.int64(3)}, "--after 3 --at-least 3"),
        ("lcs", "cycle(6)", {"anchor": {0, 3}, "moves": True}, "--anchor 0,3 --moves"),
        ("lcs", "petersen", {"value": "a-perfect", "start": None}, "--value a-perfect"),
        ("hex", "cycle(6)", {"terminals": (0, 2), "memory": "1G"}, "--terminals 0,2"),
    ],
)
def test_a_result_is_the_commands(game: str, board: str, options: Any, flags: str) -> None:
    result = solve(game, board, threads=1, **options)
    fields = result.to_dict()
    assert [steady(fields)] == printed("solve", game, board, "--threads", 1, *flags.split())
    assert result.board == Board(fields.pop("board"))
    assert [move.to_dict() for move in result.moves or ()] == fields.pop("moves", [])
    assert json.loads(json.dumps({key: getattr(result, key) for key in fields})) == fields


def test_all_starts() -> None:
    graph = networkx.frucht_graph()
    results = solve_all_starts("mac", graph)
    assert [result.start for result in results] == list(graph)
    assert [result.winner for result in results] == [
        solve("mac", graph, start=v).winner for v in graph
    ]
    assert [result.winner for result in results].count(2) == 1


@pytest.mark.parametrize("limit", [0.02, "20ms", timedelta(milliseconds=20)])
def test_a_limit_gives_unknown(limit: Any) -> None:
    result = solve(**ENDLESS, time=limit, threads=1)
    assert (result.status, result.stopped, result.nimber) == ("unknown", "time", None)


def test_results_are_values() -> None:
    result = solve("mac", networkx.grid_2d_graph(3, 3), moves=True, proof=True)
    for value in (result, kernel(networkx.path_graph(5)), *check(result.proof)):
        copy = pickle.loads(pickle.dumps(value))
        assert (copy, hash(copy), copy.to_dict()) == (value, hash(value), value.to_dict())
    assert b"graphgames._" not in pickle.dumps(result)
    with pytest.raises(dataclasses.FrozenInstanceError):
        result.winner = 3
    assert repr(solve("aac", networkx.path_graph(2))) == (
        "Result(game='aac', board=<Board graph>, start=0, winner=1, best=1, "
        "status='solved', method='matching')"
    )


def test_a_kernel_meets_its_definition() -> None:
    graph = networkx.grid_2d_graph(5, 5)
    found = kernel(graph, start=(1, 1))
    black = set(found.kernel)
    assert (1, 1) in black
    assert graph.subgraph(black).number_of_edges() == 0
    assert all(len(black & set(graph[v])) % 2 == 0 for v in graph)
    assert set(found.white) == networkx.node_boundary(graph, black)
    assert sorted(found.kernel_edges) == sorted(graph.edges(black))
    absent = kernel("path(5)", start=1)
    assert (absent.status, absent.kernel, absent.kernel_edges) == ("solved", None, None)


def test_a_cycle_kernel_is_the_commands() -> None:
    found = kernel("gp(10,2)", game="mac", start="v0")
    assert [steady(found.to_dict())] == printed("kernel", "gp(10,2)", "--game=mac", "--start=v0")
    assert found.game == "mac"
    assert "cycle kernel" in kernel(networkx.cycle_graph(6), game="mac")._repr_svg_()
    assert kernel("multipartite(4,4)", game="mac").kernel == ("0", "1")
    with pytest.raises(ValueError, match="aac has no kernels"):
        kernel("path(5)", game="aac")


def test_certificates(tmp_path: Path) -> None:
    results = solve_all_starts("mac", "frucht", proof=True)
    file = tmp_path / "proofs.json"
    file.write_bytes(b"".join(result.proof for result in results))
    assert [s.winner for s in check(file)] == [result.winner for result in results]
    assert [s.to_dict() for s in check(str(file))] == printed("check", file)

    false = results[0].proof.replace(
        b'"winner":%d' % results[0].winner, b'"winner":%d' % (3 - results[0].winner)
    )
    with pytest.raises(ProofError, match="certificate 2 proves nothing"):
        check(results[0].proof + false)
    for broken in (b"", b"{", b"\xff"):
        with pytest.raises(ProofError):
            check(broken)
    with pytest.raises(TypeError, match="proof=True"):
        check(solve("mac", "petersen").proof)
    with pytest.raises(FileNotFoundError):
        check(tmp_path / "missing")


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"game": "mak"}, ValueError, "did you mean `mac`"),
        ({"game": None}, TypeError, "game must be a string"),
        ({"board": "line(petersn)"}, ValueError, r"\n  line\(petersn\)\n       \^{7}\nhelp"),
        ({"board": "hypercube(99)"}, ValueError, "too large"),
        ({"board": "\udc80"}, ValueError, "surrogates"),
        ({"board": "missing.g6"}, FileNotFoundError, "missing.g6: no such file"),
        ({"board": Path("petersen")}, FileNotFoundError, "no such file"),
        ({"board": Path(__file__).parent}, OSError, "directory"),
        ({"board": [(0, 1)]}, TypeError, "Board.from_edges"),
        ({"board": networkx.Graph}, TypeError, "a board is"),
        ({"board": networkx.Graph()}, ValueError, "no vertices"),
        ({"board": networkx.DiGraph([(0, 1)])}, ValueError, "not played on digraphs"),
        ({"board": networkx.Graph([(0, 1)]), "start": "0"}, ValueError, "no vertex '0'"),
        ({"start": 10}, ValueError, "no vertex `10`"),
        ({"start": "all"}, ValueError, "solve_all_starts"),
        ({"after": "16"}, TypeError, "must be a list"),
        ({"after": {1, 2}}, TypeError, "must be a list"),
        ({"after": [2]}, ValueError, "no edge joins 0 to 2"),
        ({"moves": [1]}, TypeError, "go in after"),
        ({"value": "best"}, ValueError, "winner, nimber"),
        ({"players": -1}, ValueError, "players must be from"),
        ({"players": 2.5}, TypeError, "whole number"),
        ({"podium": "reverse"}, ValueError, "players"),
        ({"threads": 0}, ValueError, "threads must be from 1"),
        ({"time": -1}, ValueError, "positive"),
        ({"time": float("nan")}, ValueError, "positive"),
        ({"time": 10**400}, ValueError, "positive"),
        ({"time": []}, TypeError, "time must be"),
        ({"memory": 4}, ValueError, "at least"),
        ({"at_least": 3}, ValueError, "mac has no score"),
        ({"game": "hex", "terminals": [1]}, ValueError, "two vertices"),
        ({"strat": 0}, TypeError, "try start"),
    ],
)
def test_bad_input(options: dict[str, Any], error: type[Exception], words: str) -> None:
    with pytest.raises(error, match=words):
        solve(**{"game": "mac", "board": "petersen", **options})
