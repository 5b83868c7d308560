from collections.abc import Callable, Sequence
from typing import final

__all__ = [
    "VERSION",
    "Board",
    "Boards",
    "Figure",
    "Monitor",
    "check",
    "kernel",
    "run",
    "solve",
    "solve_all_starts",
    "verify_policy",
    "verify_strategy",
]

VERSION: str

@final
class Board:
    def __new__(
        cls, name: str, vertices: Sequence[str], edges: Sequence[tuple[int, int]], directed: bool
    ) -> Board: ...
    def name(self) -> str: ...
    def vertices(self) -> list[str]: ...
    def edges(self) -> list[tuple[int, int]]: ...
    def is_directed(self) -> bool: ...
    def is_group(self) -> bool: ...
    def notes(self) -> list[str]: ...

@final
class Boards:
    def __new__(
        cls,
        source: str,
        contents: bytes | None,
        format: str | None,
        directed: bool,
        keep_parallel: bool,
    ) -> Boards: ...
    def read(self) -> Board | None: ...

@final
class Figure:
    def __new__(
        cls,
        board: Board,
        question: str,
        show: str | None,
        appearance: tuple[bool | None, str | None, bool, int | None],
    ) -> Figure: ...
    @staticmethod
    def size_of(board: Board) -> tuple[int, int]: ...
    def write(self, format: str) -> str: ...
    def remarks(self) -> str: ...

@final
class Monitor:
    def __new__(cls) -> Monitor: ...
    def cancel(self) -> None: ...

def run(arguments: Sequence[str]) -> int: ...
def solve(board: Board, question: str, monitor: Monitor) -> tuple[str, bytes | None]: ...
def solve_all_starts(board: Board, question: str) -> list[tuple[str, bytes | None]]: ...
def kernel(board: Board, question: str) -> str: ...
def check(contents: bytes) -> tuple[list[tuple[str, str]], str | None]: ...
def verify_policy(
    board: Board,
    question: str,
    player: int,
    choose: Callable[[str | None, str | None, list[str], list[str]], str | None],
) -> str: ...
def verify_strategy(board: Board, question: str, name: str) -> str: ...
