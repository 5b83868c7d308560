"""Proofs in words."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias, overload

from . import _native
from ._board import BoardLike, FilePath
from ._proof import ProofError, contents
from ._question import Options
from ._result import Record, Result
from ._solve import solve
from ._theorem import Theorem

if TYPE_CHECKING:
    from typing_extensions import Unpack

Proved: TypeAlias = bytes | FilePath | Result | Theorem


@dataclass(frozen=True, repr=False, kw_only=True)
class Explanation(Record):
    """Theorems with their proofs, for a person to read. `str` gives the text."""

    text: str
    latex: str
    """A whole document, with figures."""
    complete: bool
    """Whether every step is given. Where a proof is too long to read, the text says so."""

    def __repr__(self) -> str:
        return self.text.rstrip()


@overload
def explain(proof: Proved | Sequence[Proved], /) -> Explanation: ...
@overload
def explain(game: str, /, board: BoardLike, **options: "Unpack[Options]") -> Explanation: ...
def explain(
    proof: Proved | Sequence[Proved],
    /,
    board: BoardLike | None = None,
    **options: "Unpack[Options]",
) -> Explanation:
    """Makes a proof small, and puts it into words.

    Give a theorem, a result that has a proof, a certificate as `check` takes it, or a list of
    these. Or give a game and a board, with the options of `solve`.

    >>> print(explain("mac", "cycle(4)").text.splitlines()[-1])
    Proof. Follow the kernel {0, 2}.
    """
    if board is not None:
        proof = solve(str(proof), board, proof=True, **options)
    elif options:
        raise TypeError("a certificate has its own position, so it takes no options")
    parts = proof if isinstance(proof, list | tuple) else [proof]
    certificates = (part.proof if isinstance(part, Result | Theorem) else part for part in parts)
    fields, flaw = _native.explain(b"".join(map(contents, certificates)))
    if fields is None:
        raise ProofError(flaw)
    return Explanation._of(json.loads(fields), None)
