"""Each call gives what it gave in the release. It may give more fields, but lose or change none."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from .replay import replay

# The release gave up on these for their size. Now they are answered.
OUTGROWN = ("$ solve lcs path(200)", "$ solve domination path(200)")


def differences(then: Any, now: Any, place: str) -> Iterator[str]:
    if isinstance(then, dict) and isinstance(now, dict):
        # A faster search has other counts of nodes.
        for key in then.keys() - {"nodes"} | then.keys() - now.keys():
            yield from differences(then[key], now.get(key, "missing"), f"{place} {key}")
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
