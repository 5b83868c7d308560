"""Games that are written in Python, sums of games, and hypergraphs."""

import subprocess
import sys

import networkx
import pytest
from support import Domination, Kayles, moment, needs_geng, printed, steady

import graphgames
from graphgames import Board, Geng, Rules, census, solve, sweep, verify


class Counter(Rules):
    """Each move adds 1 or 2, until the count is at least the order of the board."""

    def start(self, board):
        return 0

    def moves(self, board, state):
        return {step: state + step for step in (1, 2) if state < len(board.vertices)}


def variant(**methods):
    return type("Variant", (Counter,), methods)()


class Split(Kayles):
    def parts(self, board, state):
        graph = networkx.Graph(board.edges).subgraph(state)
        return map(frozenset, networkx.connected_components(graph))


@pytest.mark.parametrize("rules", [Kayles(), Split()])
@pytest.mark.parametrize("options", [{"value": "nimber"}, {"value": "length"}, {"misere": True}])
def test_own_kayles_is_the_built_in_one(rules, options):
    def values(game):
        answer = solve(game, networkx.grid_2d_graph(3, 4), moves=True, after=[(0, 0)], **options)
        return {one.move: (one.winner, one.nimber, one.length) for one in answer.moves}

    assert values(rules) == values("node-kayles") != {}


def test_parts_are_searched_apart():
    assert solve(Split(), "path(51)", value="nimber").nimber == 2


def test_the_domination_game_on_paths_and_cycles():
    """The formula is from Košmrlj, *Domination game on paths and cycles*."""
    for family in ("path(n)", "cycle(n)"):
        formula = "2 * score == n + n % 2 and n % 4 != 3 or 2 * score == n - 1 and n % 4 == 3"
        assert sweep(Domination(), family, n=range(3, 13), expect=formula).expectation


def test_a_sweep_makes_its_conjecture():
    assert sweep(Counter(), "path(n)", n=range(1, 30)).pattern.formula.endswith("n % 3 == 0")


def test_a_partisan_game_can_be_drawn():
    rules = variant(winner=lambda self, board, state: state % 3)
    assert [solve(rules, f"path({n})").winner for n in (1, 3)] == [1, 0]
    twice = variant(player=lambda self, board, state: 1)
    assert solve(twice, "path(5)").winner == 2


@needs_geng
def test_a_census():
    own, built_in = (
        census(game, Geng("5"), value="nimber", count_by="nimber")
        for game in (Kayles(), "node-kayles")
    )
    assert own.counts == built_in.counts


def test_a_policy():
    def to_a_multiple_of_three(turn):
        return 3 - turn.moves[-1]

    assert verify(Counter(), "path(9)", to_a_multiple_of_three, player=2)
    assert not verify(Counter(), "path(10)", to_a_multiple_of_three, player=2)


@pytest.mark.parametrize("method", ["start", "moves", "parts", "player", "winner", "score"])
def test_an_exception_comes_through_unchanged(method):
    raised = LookupError("mine")

    def fail(*_):
        raise raised

    for call in (solve, lambda game, board: sweep(game, "path(n)", n=[3, 4])):
        with pytest.raises(LookupError) as caught:
            call(variant(**{method: fail}), "path(4)")
        assert caught.value is raised


@pytest.mark.parametrize(
    ("methods", "error", "words"),
    [
        ({"start": lambda *_: []}, TypeError, "cannot be hashed"),
        ({"moves": lambda *_: [1]}, TypeError, "must give a dict"),
        ({"moves": lambda _, __, state: {"on": (state + 1) % 5}}, ValueError, "repeats a position"),
        ({"score": lambda *_: -1}, ValueError, "add a constant"),
        ({"winner": lambda *_: True}, ValueError, "whole number"),
        ({"player": lambda *_: 3}, ValueError, "must be 1 or 2"),
        ({"score": lambda *_: 1, "winner": lambda *_: 1}, TypeError, "keep one"),
    ],
)
def test_faulty_rules_get_a_clear_error(methods, error, words):
    with pytest.raises(error, match=words):
        solve(variant(**methods), "path(4)")


def test_an_endless_game_stops_at_a_limit():
    endless = variant(moves=lambda _, __, state: {"on": state + 1})
    assert solve(endless, "path(1)", memory="4M").stopped == "memory"
    assert solve(Kayles(), "grid(9,9)", time=0.05).stopped == "time"


def test_own_rules_have_no_certificate():
    with pytest.raises(ValueError, match="certificate"):
        solve(Kayles(), "path(4)", proof=True)


SCRIPT = """
import graphgames, sys
LIMIT = 2
def steps():
    return range(1, LIMIT + 1)
class Heap(graphgames.Rules):
    def __init__(self, spare):
        self.spare = spare
    def start(self, board):
        return len(board.vertices) + self.spare
    def moves(self, board, state):
        return {step: state - step for step in steps() if step <= state}
one, = graphgames.sweep(Heap(0), "path(n)", n=7, value="nimber", store=sys.argv[1])
print(one.nimber, round(1e9 * one.seconds))
"""


def test_the_store_knows_the_rules_by_all_that_they_depend_on(tmp_path):
    def run(old="", new=""):
        line = [sys.executable, "-c", SCRIPT.replace(old, new), tmp_path / "store"]
        return subprocess.check_output(line, text=True).split()

    first = run()
    assert first[0] == "1"
    assert run("LIMIT = 2", "# A remark changes nothing.\nLIMIT = 2") == first
    changes = [("= 2", "= 3"), ("LIMIT + 1", "LIMIT + 3"), ("Heap(0)", "Heap(1)"), ("<=", "<")]
    assert [run(*change)[0] for change in changes] == ["3", "2", "2", "0"]


def test_a_store_recalls_within_a_process(tmp_path):
    first, again = (sweep(Kayles(), "path(n)", n=[5], store=tmp_path / "store") for _ in range(2))
    assert list(map(moment, first)) == list(map(moment, again))


def test_a_sum_is_the_commands():
    total = graphgames.sum(("node-kayles", "path(9)"), ("gen", "cyclic(2)"), threads=1)
    (expected,) = printed("sum", "node-kayles:path(9)", "gen:cyclic(2)", "--threads", 1)
    assert [steady(part.to_dict()) for part in total.parts] == list(map(steady, expected["parts"]))
    assert (total.nimber, total.part, total.best) == (1, expected["part"], expected["best"])
    assert graphgames.sum((Kayles(), "path(9)"), ("node-kayles", "path(9)")).winner == 2


def test_a_hypergraph_keeps_the_users_vertices():
    board = Board.from_sets([[("a", 1), 2], [2, "c"]])
    assert solve("maker-breaker", board).best == 2
    assert solve("maker-breaker", board, first=2).winner == 2
    assert solve("maker-breaker", board, value="rounds", after=[2, ("a", 1)]).rounds == 2
    assert solve("maker-maker", "mnk(3,3,3)").winner == 0
