"""How the values of a position's moves give its own, while some of them are still unknown.

What is proved about a value is a *span* of whole numbers. `plies` counts the moves from the start
of the game, which tells who is to move. Where turns need not alternate, it is 0 for Player 1
and 1 for Player 2.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from .._catalogue import GAMES
from .._question import Question
from .._result import Fields

BEYOND = 2**40
"""More than any score, nimber or length."""


class Span(NamedTuple):
    low: int
    high: int

    @property
    def exact(self) -> bool:
        return self.low == self.high

    def __and__(self, other: "Span") -> "Span":
        return Span(max(self.low, other.low), min(self.high, other.high))

    def straddles(self, window: "Span") -> bool:
        """Whether it leaves open a distinction that matters, where only `window` does."""
        common = self & window
        return common.low < common.high


ANY = Span(-BEYOND, BEYOND)


class Scale(ABC):
    """One kind of value."""

    whole = ANY

    @abstractmethod
    def read(self, fields: Fields, plies: int) -> Span:
        """What an answer proves."""

    @abstractmethod
    def write(self, span: Span, plies: int) -> Fields:
        """The values that a span proves."""

    @abstractmethod
    def combine(self, moves: Sequence[Span], plies: int) -> Span:
        """The span of a position whose moves, at least one, lead to these."""

    @abstractmethod
    def regret(self, move: Span, plies: int) -> int:
        """How little the mover may come to like this move."""

    def goal(self, span: Span) -> Span:
        """The values to tell apart next, for a position whose value is asked."""
        return ANY

    def within(self, window: Span, span: Span) -> Span:
        """The values that matter for a position's moves, if `window` does for the position."""
        return ANY

    def asking(self, window: Span) -> Question:
        """The options that make a search tell the values of `window` apart."""
        return {}


class Contest(Scale):
    """A value that Player 1 raises and Player 2 lowers, so that alpha-beta pruning is exact."""

    def combine(self, moves: Sequence[Span], plies: int) -> Span:
        choose = min if plies % 2 else max
        return Span(choose(move.low for move in moves), choose(move.high for move in moves))

    def regret(self, move: Span, plies: int) -> int:
        return move.high if plies % 2 else -move.low

    def within(self, window: Span, span: Span) -> Span:
        return window & span


class Winner(Contest):
    """The place of the winner in `_WINNERS`."""

    _WINNERS = (2, 0, 1)
    whole = Span(0, 2)

    def read(self, fields: Fields, plies: int) -> Span:
        if "winner" not in fields:
            return self.whole
        value = self._WINNERS.index(fields["winner"])
        return Span(value, value)

    def write(self, span: Span, plies: int) -> Fields:
        return {"winner": self._WINNERS[span.low]} if span.exact else {}


class Length(Contest):
    """Positive if Player 1 wins, and further from 0 the sooner the game ends."""

    def read(self, fields: Fields, plies: int) -> Span:
        if "length" in fields:
            value = (BEYOND - fields["length"]) * (1 if fields["winner"] == 1 else -1)
            return Span(value, value)
        return {1: Span(1, BEYOND), 2: Span(-BEYOND, -1)}.get(fields.get("winner", 0), ANY)

    def write(self, span: Span, plies: int) -> Fields:
        winner = {"winner": 1} if span.low > 0 else {"winner": 2} if span.high < 0 else {}
        return {**winner, "length": BEYOND - abs(span.low)} if span.exact else winner


class Rounds(Contest):
    """Positive if Alice wins, and greater the sooner she does. A draw is 0, and Bob's win -1."""

    def read(self, fields: Fields, plies: int) -> Span:
        if "rounds" in fields:
            return Span(BEYOND - fields["rounds"], BEYOND - fields["rounds"])
        spans = {1: Span(1, BEYOND), 0: Span(0, 0), 2: Span(-1, -1)}
        return spans.get(fields.get("winner", -1), Span(-1, BEYOND))

    def write(self, span: Span, plies: int) -> Fields:
        if span.low > 0:
            return {"winner": 1, "rounds": BEYOND - span.low} if span.exact else {"winner": 1}
        return {"winner": -2 * span.low} if span.exact else {}


class Score(Contest):
    """The score. Searches ask only "can Alice reach k?", for the least k that is still open."""

    def __init__(self, ceiling: int, at_least: int | None) -> None:
        self.whole, self._at_least = Span(0, ceiling), at_least

    def read(self, fields: Fields, plies: int) -> Span:
        if "score" in fields:
            return Span(fields["score"], fields["score"])
        return Span(*fields.get("bounds", self.whole))

    def write(self, span: Span, plies: int) -> Fields:
        fields: Fields = {"score": span.low} if span.exact else {"bounds": list(span)}
        if self._at_least is not None and not span.straddles(self.goal(span)):
            fields["winner"] = 1 if span.low >= self._at_least else 2
        return fields

    def goal(self, span: Span) -> Span:
        target = span.low + 1 if self._at_least is None else self._at_least
        return Span(target - 1, target)

    def asking(self, window: Span) -> Question:
        return {"value": "winner", "at_least": window.high}


class Nimber(Scale):
    """The least number that no move leads to."""

    whole = Span(0, BEYOND)

    def read(self, fields: Fields, plies: int) -> Span:
        if "nimber" in fields:
            return Span(fields["nimber"], fields["nimber"])
        if "winner" not in fields:
            return self.whole
        return Span(1, BEYOND) if fields["winner"] == plies % 2 + 1 else Span(0, 0)

    def write(self, span: Span, plies: int) -> Fields:
        winner = {"winner": (plies + (span.low == 0)) % 2 + 1} if span.low or span.exact else {}
        return {**winner, "nimber": span.low} if span.exact else winner

    def combine(self, moves: Sequence[Span], plies: int) -> Span:
        if all(move.low > 0 for move in moves):
            return Span(0, 0)
        if all(move.exact for move in moves):
            least = next(value for value in count() if Span(value, value) not in moves)
            return Span(least, least)
        return Span(1, BEYOND) if Span(0, 0) in moves else self.whole

    def regret(self, move: Span, plies: int) -> int:
        return move.high


class Seats(Scale):
    """The winner among three or more players, each of whom plays for their rank."""

    def __init__(self, players: int, podium: str) -> None:
        self.whole, self._turn = Span(1, players), -1 if podium == "reverse" else 1

    def read(self, fields: Fields, plies: int) -> Span:
        return Span(fields["winner"], fields["winner"]) if "winner" in fields else self.whole

    def write(self, span: Span, plies: int) -> Fields:
        return {"winner": span.low} if span.exact else {}

    def combine(self, moves: Sequence[Span], plies: int) -> Span:
        best = min(moves, key=lambda move: self.regret(move, plies))
        settled = self.regret(best, plies) == 0 or all(move.exact for move in moves)
        return best if settled else self.whole

    def regret(self, move: Span, plies: int) -> int:
        players = self.whole.high
        return self._turn * (move.low - 1 - plies) % players if move.exact else players


def scale_for(question: Question, answer: Fields, order: int) -> Scale:
    """The scale of a question, given any answer to it and the order of its board."""
    if GAMES[answer["game"]]["scale"] == "Score":
        ceiling = BEYOND if "uncertifiable" in answer else (order + 1) // 2
        return Score(ceiling, answer.get("at_least"))
    if "players" in answer:
        return Seats(answer["players"], answer["podium"])
    scales: dict[str, type[Scale]] = {"nimber": Nimber, "length": Length, "rounds": Rounds}
    return scales.get(question.get("value", "").lower(), Winner)()
