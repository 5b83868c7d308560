"""The `store` and the `cluster` that a call may be given."""

import os
from typing import TYPE_CHECKING

from . import _native
from ._board import FilePath

if TYPE_CHECKING:
    from .cluster import Cluster


def open_store(path: FilePath | None) -> _native.Store | None:
    if path is not None and not isinstance(path, str | os.PathLike):
        raise TypeError(f"store must be the path of a file, not {path!r}")
    return None if path is None else _native.Store(path)


def checked(cluster: "Cluster") -> "Cluster":
    from .cluster import Cluster

    if not isinstance(cluster, Cluster):
        raise TypeError(f"cluster must be a graphgames.cluster.Cluster: give {cluster!r} to that")
    return cluster
