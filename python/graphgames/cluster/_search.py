"""One position, split by its openings.

Separate searches share no facts, so splitting can cost more than it gains. One worker therefore
searches the whole position throughout, and the others take the openings. While any would be idle,
the opening that has run longest is split in turn.
"""

import json
import math
import time
from dataclasses import dataclass
from functools import partial

from .. import _native
from .._board import Board
from .._question import Question, encode
from .._result import Fields
from ._pool import Pool
from ._scales import Span
from ._tree import Node, Tree

# All in seconds. The client tries a position for a moment before it hands it out or splits it.
_GLANCE = 0.02
# How long a search runs before it may be split.
_PATIENCE = 0.5
# How long after the time limit the workers' bounds are waited for.
_GRACE = 2.0
_TICK = 0.1


@dataclass
class _Task:
    key: str
    began: float
    spared_until: float = math.inf


class Search:
    """The store gets each answer as it arrives. An unknown one there marks a position as hard, so
    a later search splits it at once, and finds its way back to the openings that are solved."""

    def __init__(
        self, pool: Pool, board: Board, question: Question, store: _native.Store | None
    ) -> None:
        self._pool, self._board, self._question, self._store = pool, board, question, store
        self._began = time.monotonic()
        self._deadline = self._began + (_native.time_limit(encode(question)) or math.inf)
        self._tasks: dict[Node, _Task] = {}
        self._recalled: set[tuple[Node, Span]] = set()
        self._stuck: set[Node] = set()
        self._whole: Fields | None = None
        self._stopped, self._nodes = "time", 0

    def run(self) -> Fields:
        first = self._glance(self._question)
        if first.get("stopped") != "time":
            return first
        self._tree = tree = Tree(self._board, self._question, first)
        if not tree.root.moves:
            return self._solve_here(self._question)
        tree.split(tree.root)
        self._submit(tree.root, self._question)
        while (wanted := dict(tree.open())) and self._whole is None:
            self._drop(wanted)
            now = time.monotonic()
            if now < self._deadline and self._feed(wanted):
                continue
            if not self._tasks or now > self._deadline + _GRACE:
                break
            self._pool.wait(_TICK)
        spent = {"nodes": self._nodes, "seconds": time.monotonic() - self._began}
        answer = (self._whole or {**tree.answer(self._stopped), "method": "split"}) | spent
        if answer["status"] == "solved":
            self._keep(self._question, json.dumps(answer))
        return answer

    def _drop(self, wanted: dict[Node, Span]) -> None:
        """Cancels the searches that no longer matter, or have been split long enough ago."""
        for node, task in list(self._tasks.items()):
            idle = node not in wanted or time.monotonic() > task.spared_until
            if idle and node is not self._tree.root:
                self._pool.cancel(self._tasks.pop(node).key)

    def _feed(self, wanted: dict[Node, Span]) -> bool:
        """Gives the idle workers work, unless it first learns something, which it then says."""
        busy = self._tasks.keys() | self._stuck
        waiting = [node for node in wanted if not node.moves and node not in busy]
        if [node for node in waiting if self._recall(node, wanted[node])]:
            return True
        idle = max(0, self._pool.slots - len(self._tasks))
        for node in waiting[:idle]:
            self._submit(node, self._tree.question(node, wanted[node]))
        return len(waiting) < idle and self._split_oldest(wanted)

    def _split_oldest(self, wanted: dict[Node, Span]) -> bool:
        now = time.monotonic()
        for node, task in self._tasks.items():
            if node.moves or now - task.began < _PATIENCE or task.spared_until < math.inf:
                continue
            self._tree.learn(node, self._glance(self._tree.question(node, wanted[node])))
            self._tree.split(node)
            # It may be about to finish, so it gets as long again as it has had.
            task.spared_until = 2 * now - task.began
            return True
        return False

    def _recall(self, node: Node, window: Span) -> bool:
        if self._store is None or (node, window) in self._recalled:
            return False
        self._recalled.add((node, window))
        question = {**self._tree.question(node, window), "time": str(_GLANCE)}
        if (stored := self._store.get(self._board._handle, encode(question))) is None:
            return False
        answer = json.loads(stored)
        if answer["status"] != "solved":
            self._tree.split(node)
        self._tree.learn(node, answer)
        return True

    def _glance(self, question: Question) -> Fields:
        return self._solve_here({**question, "time": str(_GLANCE)})

    def _solve_here(self, question: Question) -> Fields:
        answer: Fields = json.loads(_solve(self._board, question, self._store, _native.Monitor()))
        self._nodes += answer["nodes"]
        return answer

    def _submit(self, node: Node, question: Question) -> None:
        now = time.monotonic()
        if self._deadline < math.inf:
            question = {**question, "time": str(max(self._deadline - now, _GLANCE))}
        job = partial(_solve, self._board, question, None)
        key = self._pool.submit(job, partial(self._receive, node, question))
        self._tasks[node] = _Task(key, now)

    def _receive(self, node: Node, question: Question, text: str) -> None:
        del self._tasks[node]
        self._keep(question, text)
        answer = json.loads(text)
        self._nodes += answer["nodes"]
        self._tree.learn(node, answer)
        if answer["status"] != "solved":
            self._stuck.add(node)
            self._stopped = answer["stopped"]
        elif node is self._tree.root:
            self._whole = answer

    def _keep(self, question: Question, answer: str) -> None:
        if self._store is not None:
            self._store.put(self._board._handle, encode(question), answer)


def _solve(
    board: Board, question: Question, store: _native.Store | None, monitor: _native.Monitor
) -> str:
    return _native.solve(board._handle, encode(question), store, monitor)[0]
