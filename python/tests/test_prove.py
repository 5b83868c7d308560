"""`prove`, and `check` on its certificates."""

import pickle
from pathlib import Path
from typing import Any

import pytest
from support import printed, steady

from graphgames import ProofError, check, prove, solve, sweep


def test_a_theorem_is_the_commands_and_agrees_with_the_solver() -> None:
    family = "product(cyclic(n),cyclic(2))"
    theorem = prove("rel", family, threads=1)
    assert [steady(theorem.to_dict())] == printed("prove", "rel", family, "--threads", 1)
    assert (theorem.status, theorem.period, theorem.exceptions) == ("proved", 6, {2: 2})
    assert theorem.winner(theorem.from_ - 1) is None
    assert theorem.winner(6 * 10**30 + 2) == 1
    swept = sweep("rel", family, n=range(theorem.from_, 20), expect=theorem.formula)
    assert swept.expectation
    assert all(theorem.winner(result.params["n"]) == result.winner for result in swept)
    copy = pickle.loads(pickle.dumps(theorem))
    assert (copy, hash(copy), copy.proof) == (theorem, hash(theorem), theorem.proof)


def test_starts() -> None:
    theorems = prove("mac", "wheel(n)", start="all")
    assert [theorem.start for theorem in theorems] == ["u", "v0"]
    assert theorems[1] == prove("mac", "wheel(n)", start="v0")
    assert prove("aac", "sp(n,3)", start=(0, 1)).start == "(0,1)"
    assert "first column" in prove("aac", "path(n)", start="all")[0].notes[0]


def test_check_states_the_theorem(tmp_path: Path) -> None:
    theorems = prove("mac", "gp(n,2)", start="all")
    file = tmp_path / "gp.json"
    file.write_bytes(b"".join(theorem.proof for theorem in theorems))
    assert [statement.to_dict() for statement in check(file)] == printed("check", file)
    for theorem, statement in zip(theorems, check(file), strict=True):
        assert str(statement) == str(theorem) == repr(theorem)
        for name in ("start", "from_", "period", "winners", "exceptions", "formula"):
            assert getattr(statement, name) == getattr(theorem, name)
    with pytest.raises(ProofError):
        check(theorems[0].proof.replace(b"gp(n,2)", b"gp(n,3)"))
    assert check(solve("mac", "petersen", proof=True).proof)[0].winners is None


def test_a_limit_leaves_classes_standing() -> None:
    theorem = prove("mac", "gp(n,7)", time="50ms")
    assert (theorem.status, theorem.stopped) == ("partial", "time")
    assert theorem.winner(100 * theorem.period + theorem.winners.index(None)) is None


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"family": "complete(n)"}, ValueError, "sweep"),
        ({"family": 7}, TypeError, "family must be a string"),
        ({"game": "lcs"}, ValueError, "token games"),
        ({"start": "w0"}, ValueError, "no vertex"),
        ({"time": -1}, ValueError, "time cannot be"),
        ({"threads": 0}, ValueError, "threads must be"),
    ],
)
def test_refusals(options: dict[str, Any], error: type[Exception], words: str) -> None:
    with pytest.raises(error, match=words):
        prove(**{"game": "mac", "family": "gp(n,2)", **options})
