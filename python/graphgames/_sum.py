"""Impartial games side by side."""

import json
from dataclasses import dataclass, field
from typing import Any

from . import _native
from ._board import as_board
from ._graphs import Vertex
from ._question import Memory, Time, ask, encode
from ._result import Namer, Record, Result, Status, result


@dataclass(frozen=True, repr=False, kw_only=True)
class Sum(Record):
    """What `sum` found."""

    parts: tuple[Result, ...] = field(repr=False)
    """The result for each game, with its nimber."""
    nimber: int | None = None
    winner: int | None = None
    """1 if the player to move wins, and otherwise 2."""
    part: int | None = None
    """The game that has a winning move, counted from 1."""
    best: Vertex | None = None
    status: Status
    stopped: str | None = None


def sum(
    *parts: tuple[Any, ...], time: Time = None, memory: Memory = None, threads: int | None = None
) -> Sum:
    """Solves the game in which a move is a move in any one of the parts.

    Each part is a game and a board, and then perhaps a dict of `Options` such as `start`. The
    limits apply to each part.

    >>> total = sum(("node-kayles", "path(5)"), ("gen", "cyclic(5)"))
    >>> total.nimber, total.part
    (1, 1)
    """
    asked = []
    for part in parts:
        if not isinstance(part, tuple) or len(part) not in (2, 3):
            raise TypeError(f"a part is (game, board) or (game, board, options), not {part!r}")
        board, options = as_board(part[1]), {"time": time, "memory": memory, "threads": threads}
        asked.append((board, ask(part[0], options | dict(*part[2:]), board._name)))
    fields = json.loads(
        _native.sum([(board._handle, encode(question)) for board, question in asked])
    )
    results = tuple(
        result(answer, *own) for answer, own in zip(fields["parts"], asked, strict=True)
    )
    namer = Namer(*asked[fields["part"] - 1]) if "part" in fields else None
    return Sum._of(fields, namer, parts=results)
