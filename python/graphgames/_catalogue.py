"""The games and their options, as the library lists them."""

import json
from typing import Any

from . import _native

_LISTS = json.loads(_native.catalogue())

GAMES: dict[str, dict[str, Any]] = {game["name"]: game for game in _LISTS["games"] + _LISTS["own"]}

KINDS: dict[str, str] = {keyword["name"]: keyword["kind"] for keyword in _LISTS["keywords"]}
"""What each option of a position holds."""

SINGLE = {name for name, kind in KINDS.items() if kind == "vertex"}
LISTED = {name for name, kind in KINDS.items() if kind in ("moves", "vertices", "pair")}
"""The options that hold one vertex, and those that hold several."""
