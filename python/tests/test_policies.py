"""Policies written in Python, and the papers'."""

import pickle

import networkx
import pytest
from support import printed, steady

from graphgames import Turn, solve, verify, verify_strategy


def test_a_mirror_wins_on_two_copies() -> None:
    graph = networkx.Graph(((i, side), (i + 1, side)) for i in range(3) for side in (0, 1))

    def mirror(turn: Turn) -> tuple[int, int]:
        i, side = turn.moves[-1]
        return i, 1 - side

    assert verify("lcs", graph, mirror, player=2, at_least=5)
    report = verify("lcs", graph, mirror, player=2, at_least=4)
    assert (bool(report), report.outcome, report.score) == (False, "beaten", 4)
    assert solve("lcs", graph, after=report.line).score == 4
    assert pickle.loads(pickle.dumps(report)) == report


def test_the_solvers_moves_are_a_winning_policy() -> None:
    def best(turn: Turn) -> int:
        assert turn.position == (turn.start, *turn.moves)[-1]
        assert set(turn.legal) <= set(turn.board.neighbours(turn.position))
        return solve("mac", turn.board, start=turn.start, after=turn.moves, threads=1).best

    graph = networkx.petersen_graph()
    winner = solve("mac", graph, start=3).winner
    assert verify("mac", graph, best, player=winner, start=3)
    assert not verify("mac", graph, best, player=3 - winner, start=3)


@pytest.mark.parametrize("move", [2, "1", 99, [1], None])
def test_a_move_that_is_none(move: object) -> None:
    report = verify("mac", networkx.cycle_graph(5), lambda _: move, player=1)
    assert (report.outcome, report.line) == ("silent" if move is None else "illegal", ())
    assert report.attempt is move


@pytest.mark.parametrize("error", [KeyError("mine"), ValueError("mine"), KeyboardInterrupt()])
def test_a_policys_exception_comes_through(error: BaseException) -> None:
    def policy(_: Turn) -> None:
        raise error

    with pytest.raises(type(error)) as raised:
        verify("mac", "petersen", policy, player=2)
    assert raised.value is error
    assert raised.traceback[-1].name == "policy"


def test_a_limit_is_no_verdict() -> None:
    report = verify("lcs", "path(40)", lambda t: t.legal[0], player=1, at_least=1, time=0.02)
    assert (bool(report), report.outcome, report.stopped) == (False, "unknown", "time")


@pytest.mark.parametrize(
    ("name", "board"), [("torus-3", "torus(3,7)"), ("hexagons", "hexgrid(2,2)")]
)
def test_a_papers_strategy(name: str, board: str) -> None:
    report = verify_strategy(name, board)
    assert report
    assert [steady(report.to_dict())] == printed("policy", name, board)


def test_bad_input() -> None:
    with pytest.raises(TypeError, match="verify_strategy"):
        verify("mac", "petersen", "mirror", player=1)
    with pytest.raises(ValueError, match="no Player 3"):
        verify("mac", "petersen", print, player=3)
    with pytest.raises(ValueError, match="does not apply"):
        verify_strategy("mirror", "petersen")
