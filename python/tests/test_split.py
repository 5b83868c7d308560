"""The combination of the openings' values, in any order, against one whole search."""

import json
import random
from typing import Any

import networkx
import pytest

from graphgames import Board, solve
from graphgames._native import Monitor
from graphgames._question import ask
from graphgames.cluster._search import _solve
from graphgames.cluster._tree import Tree

VALUES = {"winner", "score", "bounds", "nimber", "length", "rounds", "a_perfect"}
QUESTIONS = [
    *(
        (game, {"value": value})
        for game in ("mac", "aac", "feedback", "edge-geography")
        for value in ("winner", "nimber", "length")
    ),
    *(("mac", {"players": k, "podium": p}) for k in (3, 4) for p in ("standard", "reverse")),
    *((game, {}) for game in ("lcs", "lcs-connected", "lcs-scoring", "domination")),
    ("lcs", {"at_least": 3}),
    ("lcs", {"value": "a-perfect"}),
    ("lcs", {"anchor": [0, 3]}),
    ("hex", {"terminals": [0, 3]}),
    ("rel", {"value": "length"}),
    *((game, {}) for game in ("maker-breaker", "maker-maker", "total-domination")),
    *((game, {"value": "nimber"}) for game in ("node-kayles", "arc-kayles")),
    ("node-kayles", {"misere": True}),
    ("lcs", {"first": 2}),
    ("lcs", {"bias": "2:1"}),
    ("domination", {"turns": "BB(AAB)"}),
    ("domination", {"value": "rounds"}),
]


def some_board(game: str, draw: random.Random) -> Board:
    if game == "rel":
        return Board(draw.choice(["dihedral(5)", "quaternion", "alternating(4)"]))
    if draw.random() < 0.5:
        return Board(draw.choice(["cycle(7)", "hypercube(3)", "complete(5)", "star(5)", "path(7)"]))
    return Board(networkx.gnm_random_graph(8, draw.randint(7, 13), draw))


def within(partial: dict[str, Any], whole: dict[str, Any]) -> bool:
    """Whether every value of `partial` is true, given the complete ones."""
    low, high = partial.get("bounds", (0, 99))
    exact = all(partial[key] == whole[key] for key in partial.keys() & VALUES - {"bounds"})
    return exact and low <= whole.get("score", low) <= high


@pytest.mark.parametrize("moves", [False, True])
@pytest.mark.parametrize(("game", "options"), QUESTIONS, ids=str)
def test_any_split_gives_the_whole_answer(game: str, options: dict[str, Any], moves: bool) -> None:
    for seed in range(8):
        draw = random.Random(seed)
        board = some_board(game, draw)
        asked = {**options, "threads": 1, "moves": moves}
        first = solve(game, board, **asked)
        if seed % 2 and first.best is not None and options.get("value") != "a-perfect":
            asked["after"] = [first.best]
        if (whole := solve(game, board, **asked)).best is None:
            continue
        truth = complete(game, board, asked)
        blank = {k: v for k, v in whole.to_dict().items() if k not in {*VALUES, "best", "moves"}}
        tree = Tree(board, ask(game, asked, board._name), blank)
        while leaves := [(node, window) for node, window in tree.open() if not node.moves]:
            assert within(tree.answer("time"), truth)
            node, window = draw.choice(leaves)
            if draw.random() < 0.7 and len(node.after) < 3:
                tree.split(node)
            if not node.moves:
                tree.learn(
                    node, json.loads(_solve(board, tree.question(node, window), None, Monitor()))
                )

        answer, expected = tree.answer("time"), whole.to_dict()
        assert answer["status"] == "solved"
        assert within(answer, truth)
        decisive = {"winner"} if whole.at_least is not None else VALUES
        for mine, theirs in zip(
            [answer, *answer.get("moves", ())], [expected, *expected.get("moves", ())], strict=True
        ):
            assert {k: mine.get(k) for k in {*decisive, "move"}} == {
                k: theirs.get(k) for k in {*decisive, "move"}
            }
        later = {**asked, "after": [*whole.after, board._vertex(answer["best"])]}
        if options.get("value") == "a-perfect":
            later |= {"value": None, "at_least": whole.at_least}
        kept = solve(game, board, **later).to_dict()
        assert all(kept.get(k) == expected.get(k) for k in decisive - {"nimber", "a_perfect"})


def complete(game: str, board: Board, asked: dict[str, Any]) -> dict[str, Any]:
    """The answer, with the exact score even if only a bound was asked for."""
    answer = solve(game, board, **asked).to_dict()
    if "at_least" in answer:
        answer |= solve(game, board, after=asked.get("after"), threads=1).to_dict()
    return answer


@pytest.mark.parametrize("after", [[], ["(0,0)"]])
def test_the_bounds_of_a_whole_search_help_its_openings(after: list[str]) -> None:
    board = Board("grid(3,3)")
    whole = solve("lcs", board, after=after).to_dict()
    score, question = whole.pop("score"), {"game": "lcs", "after": after}
    bounds = [0, score] if after else [score, 5]
    tree = Tree(board, question, {**whole, "bounds": bounds, "safe": whole["best"]})
    answer = tree.answer("time")
    assert (answer["status"], answer["bounds"], answer["safe"]) == (
        "unknown",
        bounds,
        whole["best"],
    )
    # Alice's question is one above her bound, and symmetry leaves few moves to ask it of.
    assert {window.high for _, window in tree.open()} == {bounds[0] + 1}
    assert len(tree.root.children) == (5 if after else 3)
