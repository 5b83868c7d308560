"""The pictures that notebooks show of boards and results. Where there is none, they show text."""

import json
from collections.abc import Mapping
from typing import Any

from . import _native

# The most vertices and edges that are drawn unasked. Larger pictures make a notebook slow.
_LARGEST = (1000, 4000)


def picture(
    board: _native.Board,
    question: Mapping[str, Any] | None = None,
    show: str | None = None,
    caption: str | None = None,
) -> str | None:
    """The SVG of a view, unless the board is too large or the view is cut short."""
    if any(size > most for size, most in zip(_native.Figure.size_of(board), _LARGEST, strict=True)):
        return None
    asked = json.dumps(question or {})
    try:
        figure = _native.Figure(board, asked, show, (None, caption, False, None))
    except ValueError:
        return None
    _, _, stopped = json.loads(figure.remarks())
    return None if stopped else figure.write("svg")


def summary(answer: Mapping[str, Any]) -> str:
    """The JSON object of a result, as a caption."""
    heading = f"{answer.get('rules', answer['game'])} on {answer['board']}"
    if "start" in answer:
        heading += f" from {answer['start']}"
    values = [
        "players",
        "at_least",
        "winner",
        "score",
        "bounds",
        "nimber",
        "length",
        "rounds",
        "best",
    ]
    known = {key: answer[key] for key in [*values, "stopped"] if key in answer}
    if known.get("winner") == 0:
        known["winner"] = "none (a draw)"
    return heading + "\n" + ", ".join(f"{key}: {value}" for key, value in known.items())
