"""Even kernels and cycle kernels."""

import json
from dataclasses import dataclass, field

from . import _native
from ._board import Board, BoardLike, as_board
from ._display import picture
from ._graphs import Vertex
from ._question import Memory, Time, ask, encode, text
from ._result import Record, Status


@dataclass(frozen=True, repr=False, kw_only=True)
class KernelResult(Record):
    """What `kernel` found. That there is no kernel is proved only with the status "solved"."""

    game: str | None = None
    """The game, if one was named."""
    board: Board
    start: Vertex
    kernel: tuple[Vertex, ...] | None = None
    """The independent set B, which has the start."""
    white: tuple[Vertex, ...] | None = None
    """Its neighbours, W."""
    kernel_edges: tuple[tuple[Vertex, Vertex], ...] | None = field(default=None, repr=False)
    """The kernel graph, each edge from B to W."""
    status: Status
    stopped: str | None = None
    seconds: float = field(compare=False, repr=False)

    def _repr_svg_(self) -> str | None:
        # Every search finds the same kernel.
        question = {"game": self.game, "start": self._json["start"], "time": "2s"}
        return picture(self.board._handle, question, "kernel") if self.kernel else None


def kernel(
    board: BoardLike,
    *,
    game: str | None = None,
    start: Vertex = None,
    time: Time = None,
    memory: Memory = None,
) -> KernelResult:
    """Finds a kernel through the start, or establishes that there is none.

    It is an even kernel, or for the games "mac" and "rel" a cycle kernel.

    >>> kernel("path(5)", start=2).kernel
    ('0', '2', '4')
    """
    board = as_board(board)
    question = ask("feedback", {"start": start, "time": time, "memory": memory}, board._name)
    question["game"] = None if game is None else text("game", game)
    found = json.loads(_native.kernel(board._handle, encode(question)))
    edges = tuple(map(board._vertices, found["kernel_edges"])) if found.get("kernel") else None
    return KernelResult._of(found, board, board=board, kernel_edges=edges)
