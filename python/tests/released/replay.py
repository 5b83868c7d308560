"""Makes the calls of `calls.txt`. As a program it prints their results, for `results.jsonl`.

Run it only with a release on `PYTHONPATH`: the file says what was released, not what is true today.
"""

import dataclasses
import inspect
import json
import os
import shlex
import sqlite3
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Iterator, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

import graphgames

CALLS = [
    line
    for line in Path(__file__).with_name("calls.txt").read_text().splitlines()
    if line and not line.startswith("#")
]

FILES = {
    "edges.txt": "ann bob\nbob cy\ncy ann\ncy di\n",
    "graphs.g6": "CF\nCU\nC]\nC~\n",
    "formula.qdimacs": "p cnf 2 2\na 1 0\ne 2 0\n1 2 0\n-1 -2 0\n",
    "own.claims": """graphgames claims 1
claim: Wheels
game: mac
for: n = 4..9
board: wheel(n)
start: all
expect: winner == 1
claim: Options
game: lcs
for: n = 4..6
board: path(n)
anchor: 0, {n-1}
after: 1
at-least: n - 3
method: referee
hex.game: hex
hex.terminals: 0 {n-1}
three.game: aac
three.players: 3
three.podium: reverse
expect: winner + hex.winner + three.winner < 6
""",
}


def rows(path: str, query: str) -> list[Any]:
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query).fetchall()


def numbering(expressions: str) -> dict[str, str]:
    boards = map(graphgames.Board, expressions.split())
    return {b.name: " ".join([*b.vertices, *map("-".join, b.edges)]) for b in boards}


def signature(item: Any) -> dict[str, str]:
    """How a function is called, or what a class has."""
    if inspect.isfunction(item):
        return {name: p.kind.name for name, p in inspect.signature(item).parameters.items()}
    names = [*dir(item), *getattr(item, "__dataclass_fields__", ())] * isinstance(item, type)
    return {name: "attribute" for name in names if not name.startswith("_")}


def plain(value: Any) -> Any:
    """As JSON, without the times."""
    if dataclasses.is_dataclass(value):
        names = (field.name for field in dataclasses.fields(value))
        value = {name: getattr(value, name) for name in names if not name.startswith("_")}
    if isinstance(value, Mapping):
        return {str(key): key == "seconds" or plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(plain, value))
    return value.name if isinstance(value, graphgames.Board) else value


def command(arguments: list[str]) -> dict[str, Any]:
    run = [sys.executable, "-m", "graphgames", *arguments]
    done = subprocess.run(run, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    lines = done.stdout.splitlines()
    if "--json" in arguments:
        return {"status": done.returncode, "json": plain(list(map(json.loads, lines)))}
    # Words for people may change. graph6 may not.
    return {"status": done.returncode, "text": lines * (arguments[0] in ("census", "convert"))}


def expression(text: str) -> dict[str, Any]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return {"value": plain(eval(text, {**globals(), **vars(graphgames)}))}
    except (ValueError, TypeError, OSError) as error:
        return {"raises": type(error).__name__}


def replay() -> Iterator[dict[str, Any]]:
    """The result of each call. The working directory must be empty."""
    for name, text in FILES.items():
        Path(name).write_text(text)
    for call in CALLS:
        prompt, text = call.split(" ", 1)
        yield {"call": call, **(command(shlex.split(text)) if prompt == "$" else expression(text))}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for result in replay():
            print(json.dumps(result, separators=(",", ":")))
