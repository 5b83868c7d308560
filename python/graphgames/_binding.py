"""A user's rules as the native module calls them, with numbers for states and names for moves.

A question is JSON, so it holds a ticket in place of the rules, which `find` redeems.
"""

import base64
import operator
import pickle
import sys
import uuid
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Any
from weakref import WeakValueDictionary

from . import _native
from ._board import Board
from ._graphs import spelling
from ._identity import identity
from ._rules import Rules

_PICKLED = "pickle:"
# What a session keeps for a state, besides the state.
_OVERHEAD = 150

_BINDINGS: "WeakValueDictionary[str, Binding]" = WeakValueDictionary()


class Binding:
    """One instance of the rules, for as long as a call needs it."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.name = rules, type(rules).__name__
        self.labels: dict[str, Any] = {}
        """The move that each name has stood for."""
        optional = ("parts", "player", "winner", "score")
        own = {
            name
            for name in optional
            if getattr(getattr(rules, name), "__func__", None) is not getattr(Rules, name)
        }
        if {"winner", "score"} <= own:
            raise TypeError(f"{self.name} has both a winner and a score: keep one")
        if "parts" in own and len(own) > 1:
            raise TypeError(f"only an impartial game has parts, but {self.name} has more methods")
        self.kind = "scoring" if "score" in own else "partisan" if own - {"parts"} else "impartial"

    @cached_property
    def identity(self) -> str:
        return identity(self.rules)

    def begin(self, board: _native.Board) -> "Session":
        return Session(self, Board._of(board))


class Session:
    """The states of one search. The first has the number 0."""

    def __init__(self, binding: Binding, board: Board) -> None:
        self._binding, self._rules, self._board = binding, binding.rules, board
        self._states: list[Any] = []
        self._numbered: dict[Any, tuple[int, int]] = {}
        self._names: dict[Any, str] = {}
        self._number(self._rules.start(board))

    def moves(self, number: int) -> list[tuple[str, tuple[int, int]]]:
        options = self._rules.moves(self._board, self._states[number])
        if not isinstance(options, Mapping):
            raise TypeError(
                f"{self._binding.name}.moves must give a dict from each move to its state, "
                f"not {type(options).__name__}"
            )
        return [(self._name(move), self._number(state)) for move, state in options.items()]

    def parts(self, number: int) -> list[tuple[int, int]] | None:
        parts = self._rules.parts(self._board, self._states[number])
        return None if parts is None else [self._number(part) for part in parts]

    def player(self, number: int) -> int | None:
        return self._whole("player", number)

    def result(self, number: int) -> int | None:
        return self._whole("score" if self._binding.kind == "scoring" else "winner", number)

    def _whole(self, method: str, number: int) -> int | None:
        value = getattr(self._rules, method)(self._board, self._states[number])
        # True and False would pass for the winners 1 and 0, which is a draw.
        is_number = hasattr(value, "__index__") and (method == "score" or type(value) is not bool)
        if value is None or (is_number and 0 <= operator.index(value) < 2**32 - 1):
            return None if value is None else operator.index(value)
        raise ValueError(
            f"{self._binding.name}.{method} must give a whole number from 0 up, not {value!r}"
            + "; add a constant to a score that can be negative" * (method == "score")
        )

    def _name(self, move: Any) -> str:
        if move not in self._names:
            name = (self._board._names or {}).get(move) or spelling(move)
            self._names[move], self._binding.labels[name] = name, move
        return self._names[move]

    def _number(self, state: Any) -> tuple[int, int]:
        """The number of a state, and about its bytes."""
        try:
            hash(state)
        except TypeError as error:
            raise TypeError(
                f"a state of {self._binding.name} cannot be hashed ({error}): "
                "use tuples and frozensets in place of lists, sets and dicts"
            ) from None
        known = self._numbered.get(state)
        if known is None:
            pieces = (state, *state) if isinstance(state, tuple) else (state,)
            known = (len(self._states), _OVERHEAD + sum(map(sys.getsizeof, pieces)))
            self._numbered[state] = known
            self._states.append(state)
        return known


class Ticket(str):
    """The text that stands for some rules. It keeps them alive."""

    binding: Binding

    @classmethod
    def of(cls, binding: Binding, text: str | None = None) -> "Ticket":
        ticket = cls(text or uuid.uuid4().hex)
        ticket.binding = _BINDINGS[str(ticket)] = binding
        return ticket

    def carrying(self, pickled: bytes) -> "Ticket":
        """A ticket that another process can redeem, given a pickle of the rules."""
        return self.of(self.binding, _PICKLED + base64.b64encode(pickled).decode())

    def __reduce__(self) -> tuple[Any, ...]:
        return str, (str(self),)


def find(ticket: str) -> Binding:
    return _BINDINGS.get(ticket) or _unpickled(ticket)


@lru_cache(maxsize=8)
def _unpickled(ticket: str) -> Binding:
    return Binding(pickle.loads(base64.b64decode(ticket.removeprefix(_PICKLED))))
