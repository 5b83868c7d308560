"""Solving one board."""

import json
from typing import TYPE_CHECKING

from . import _native
from ._board import BoardLike, as_board
from ._question import Options, ask, encode
from ._result import Result, result

if TYPE_CHECKING:
    from typing_extensions import Unpack


def solve(
    game: str, board: BoardLike, *, proof: bool = False, **options: "Unpack[Options]"
) -> Result:
    """Solves one position. `Options` lists the keywords, and `proof` asks for a certificate.

    A limit that ends the search gives the status "unknown", not an exception.

    >>> solve("lcs", "grid(3,4)").score
    5
    """
    board = as_board(board)
    start = options.get("start")
    if isinstance(start, str) and start == "all" and start not in board.vertices:
        raise ValueError("solve gives one result: for every start, call solve_all_starts")
    question = ask(game, options, board._name)
    asked = encode({**question, "proof": bool(proof)})
    answer, certificate = _native.solve(board._handle, asked, _native.Monitor())
    return result(json.loads(answer), board, question, certificate)


def solve_all_starts(
    game: str, board: BoardLike, *, proof: bool = False, **options: "Unpack[Options]"
) -> list[Result]:
    """Solves a token game from every vertex in order, with one search for each orbit.

    >>> [result.winner for result in solve_all_starts("aac", "path(3)")]
    [2, 1, 2]
    """
    board = as_board(board)
    question = ask(game, options, board._name)
    replies = _native.solve_all_starts(board._handle, encode({**question, "proof": bool(proof)}))
    return [result(json.loads(answer), board, question, proved) for answer, proved in replies]
