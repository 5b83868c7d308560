"""The checking of certificates."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from . import _native
from ._board import FilePath
from ._result import Fields, Record
from ._theorem import rule_fields


class ProofError(ValueError):
    """A certificate cannot be read, or a step of it is wrong."""


@dataclass(frozen=True, repr=False, kw_only=True)
class Statement(Record):
    """What a valid certificate proves, with names for vertices. `str` gives it as a sentence."""

    game: str
    board: str
    """The expression, or else a description by edges."""
    vertices: int
    """Of a family, those in each column of its ring; likewise the edges."""
    edges: int
    start: str | None = None
    after: tuple[str, ...] = ()
    anchor: tuple[str, ...] | None = None
    terminals: tuple[str, str] | None = None
    at_least: int | None = None
    winner: int | None = None
    score: int | None = None
    bounds: tuple[int, int] | None = None
    from_: int | None = None
    """Only a family has this field and the rest, which are those of a `Theorem`."""
    period: int | None = None
    winners: tuple[int | None, ...] | None = None
    exceptions: Mapping[int, int] | None = field(default=None, hash=False)
    formula: str | None = None

    def __str__(self) -> str:
        return str(self._json["statement"])


def check(proof: bytes | FilePath) -> list[Statement]:
    """Verifies the `proof` of a result or a theorem, or those in a file, without the solver.

    It returns at least one statement, or raises `ProofError`.

    >>> from graphgames import solve
    >>> print(*check(solve("mac", "gp(10,2)", proof=True).proof))
    Player 2 wins mac from u0 on gp(10,2).
    """
    statements, flaw = _native.check(contents(proof))
    if flaw is not None:
        raise ProofError(f"certificate {len(statements) + 1} proves nothing: {flaw}")
    return [_statement(json.loads(fields), sentence) for fields, sentence in statements]


def contents(proof: object) -> bytes:
    """The bytes of a certificate, or of the file that has it."""
    if not isinstance(proof, bytes | str | os.PathLike):
        raise TypeError(
            f"a proof is bytes or a path, not {type(proof).__name__}; "
            "solve(..., proof=True).proof is one, unless a limit came first"
        )
    return proof if isinstance(proof, bytes) else Path(proof).read_bytes()


def _statement(fields: Fields, sentence: str) -> Statement:
    printed = {"valid": True, "statement": sentence, **fields}
    return Statement._of(printed, None, **rule_fields(fields))
