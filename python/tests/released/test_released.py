"""Each call gives what it gave in the release. It may give more fields, but lose or change none."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from .replay import replay

# Another order of search counts other nodes, and may find another of the best moves.
UP_TO_THE_SEARCH = ("nodes", "best")
# The release gave up on these for their size. Now they are answered.
OUTGROWN = ("$ solve lcs path(200)", "$ solve domination path(200)")


def differences(then: Any, now: Any, place: str) -> Iterator[str]:
    if isinstance(then, dict) and isinstance(now, dict):
        for key in then:
            own, other = then[key], now.get(key, "missing")
            if key in UP_TO_THE_SEARCH and key in now:
                own, other = type(own), type(other)
            yield from differences(own, other, f"{place} {key}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, f"{place} {index}")
    elif (type(then), then) != (type(now), now):
        yield f"{place}: was {then!r}, is {now!r}"


def test_the_calls_of_the_release(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    released = map(json.loads, Path(__file__).with_name("results.jsonl").read_text().splitlines())
    monkeypatch.chdir(tmp_path)
    pairs = zip(released, replay(), strict=True)
    pairs = [(then, now) for then, now in pairs if not then["call"].startswith(OUTGROWN)]
    assert [line for then, now in pairs for line in differences(then, now, then["call"])] == []
