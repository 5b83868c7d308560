"""The class from which your own games derive."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any

from ._board import Board


class Rules(ABC):
    """The rules of your own game. Give an instance wherever a game's name may stand.

    A state is any hashable value that holds everything on which the rest of the game depends. No
    state may follow itself. With only `start` and `moves` the game is impartial, and whoever cannot
    move loses.

    >>> import graphgames
    >>> class Kayles(Rules):
    ...     def start(self, board):
    ...         return frozenset(board.vertices)
    ...     def moves(self, board, state):
    ...         return {v: state - {v, *board.neighbours(v)} for v in state}
    >>> graphgames.solve(Kayles(), "path(9)", value="nimber").nimber
    3
    """

    @abstractmethod
    def start(self, board: Board) -> Any:
        """The first state."""

    @abstractmethod
    def moves(self, board: Board, state: Any) -> Mapping[Any, Any]:
        """Each move, with the state that it leads to. The game is over when there is none."""

    def parts(self, board: Board, state: Any) -> Iterable[Any] | None:
        """In an impartial game, states whose sum is this one. Their nimbers are then added."""
        return None

    def player(self, board: Board, state: Any) -> int | None:
        """Who is to move, 1 or 2. Without this, the players alternate and Player 1 begins."""
        return None

    def winner(self, board: Board, state: Any) -> int | None:
        """Who has won a finished game, or 0 for a draw. Without this, whoever cannot move loses."""
        return None

    def score(self, board: Board, state: Any) -> int | None:
        """The score of a finished game, from 0 up. Player 1 raises it, and Player 2 lowers it."""
        return None
