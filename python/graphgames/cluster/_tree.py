"""The openings of one position, with what is proved about each."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from .. import _native
from .._board import Board
from .._catalogue import GAMES, KINDS
from .._question import Question, encode
from .._result import Fields
from ._scales import Scale, Score, Span, scale_for


@dataclass(eq=False)
class Node:
    """A position. Its span is never wider than the spans of its moves prove."""

    after: tuple[str, ...]
    span: Span
    parent: Node | None = None
    plies: int | None = None
    """As the scales take them, once they have been needed."""
    moves: dict[str, Node] = field(default_factory=dict)
    """Empty until it is split. Moves that a symmetry exchanges share their node."""

    @property
    def children(self) -> list[Node]:
        return list(dict.fromkeys(self.moves.values()))


class Tree:
    """The root's span comes from its moves alone, so a best move is known whenever its value is."""

    def __init__(self, board: Board, question: Question, first: Fields) -> None:
        """`first` is an unknown answer to the question, which has the moves in their plain form."""
        self._board, self._question, self._first = board, question, first
        self._order = len(board.vertices)
        self.scale: Scale = scale_for(question, first, self._order)
        self.root = Node(tuple(first.get("after", ())), self.scale.whole)
        self._own = self.scale.whole
        self._branch(self.root)
        self.learn(self.root, first)

    def question(self, node: Node, window: Span) -> Question:
        """What to ask a search, so that `node` no longer straddles `window`."""
        asked = {**self._question, **self.scale.asking(window), "after": list(node.after)}
        return {**asked, "moves": False}

    def split(self, node: Node) -> None:
        """Gives `node` its moves, and goes on for as long as there is no choice."""
        while node.moves or self._branch(node):
            if len(children := node.children) > 1:
                return
            node = children[0]

    def learn(self, node: Node, answer: Fields) -> None:
        """Takes in all that an answer about `node` proves."""
        plies = self._plies(node)
        span = self.scale.read(answer, plies)
        for move in answer.get("moves", ()) if node.moves else ():
            self._narrow(node.moves[move["move"]], self.scale.read(move, plies + 1))
        if node is not self.root:
            self._narrow(node, span)
            return
        self._own &= span
        if isinstance(self.scale, Score):
            # No move is better than the position, and the named one keeps the mover's bound.
            whole = self.scale.whole
            cap = Span(span.low, whole.high) if plies % 2 else Span(whole.low, span.high)
            for child in node.children:
                self._narrow(
                    child, span if child is node.moves.get(answer.get("safe", "")) else cap
                )

    def open(self) -> Iterator[tuple[Node, Span]]:
        """The nodes that can still change the answer, depth first, with the values that matter."""
        goals = self.root.children if self._question.get("moves") else [self.root]
        stack = [(goal, self.scale.goal(goal.span)) for goal in reversed(goals)]
        while stack:
            node, window = stack.pop()
            if node.span.straddles(window):
                yield node, window
                window = self.scale.within(window, node.span)
                stack += [(child, window) for child in reversed(node.children)]

    def answer(self, stopped: str) -> Fields:
        """All that is proved. If that is not all that was asked, `stopped` says why."""
        root, scale, plies = self.root, self.scale, self._plies(self.root)
        keys = ("game", "rules", "board", *KINDS, "position", "uncertifiable")
        fields = {key: self._first[key] for key in keys if key in self._first}
        solved, span = next(self.open(), None) is None, root.span & self._own
        fields |= {"status": "solved"} if solved else {"status": "unknown", "stopped": stopped}
        fields |= scale.write(span, plies)
        is_whole = not fields.keys() & {"after", "anchor", "first", "turns"}
        if is_whole and "a-perfect" in GAMES[fields["game"]]["values"]:
            half = (self._order + 1) // 2
            if not span.straddles(Span(half - 1, half)):
                fields["a_perfect"] = span.low >= half
        regrets = {move: scale.regret(node.span, plies) for move, node in root.moves.items()}
        best = min(regrets, key=regrets.__getitem__)
        if not root.span.straddles(scale.goal(root.span)):
            fields["best"] = best
        elif "bounds" in fields and regrets[best] == scale.regret(span, plies):
            fields["safe"] = best
        # As on one machine, an unknown answer in a token game has its moves.
        if self._question.get("moves") or (not solved and "start" in fields):
            values = (
                (move, scale.write(node.span, plies + 1)) for move, node in root.moves.items()
            )
            fields["moves"] = [{"move": move, **value} for move, value in values]
        return fields

    def _plies(self, node: Node) -> int:
        if GAMES[self._first["game"]]["scale"] == "LastMove":
            return len(node.after)
        if node.plies is None:
            asked = {**self._question, "value": "winner", "after": list(node.after)}
            node.plies = _native.mover(self._board._handle, encode(asked)) - 1
        return node.plies

    def _branch(self, node: Node) -> bool:
        asked = {**self._question, "value": "winner", "after": list(node.after)}
        for move, like in _native.openings(self._board._handle, encode(asked)):
            child = Node((*node.after, move), self.scale.whole, node)
            node.moves[move] = child if like is None else node.moves[like]
        return bool(node.moves)

    def _narrow(self, node: Node, span: Span) -> None:
        while (narrower := node.span & span) != node.span:
            if narrower.low > narrower.high:
                raise RuntimeError(f"the answers after {node.after} contradict each other")
            node.span = narrower
            if node.parent is None:
                return
            node = node.parent
            span = self.scale.combine([child.span for child in node.children], self._plies(node))
