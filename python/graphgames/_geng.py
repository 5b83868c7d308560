"""The graphs that nauty's geng generates."""

import re
import shutil
import subprocess
import threading
from collections.abc import Generator
from dataclasses import dataclass

from . import _native
from ._board import Source
from ._question import text, whole

# Options, the order and the edges. Anything more would be a shard or a file to write, and the
# options u, y and n leave the graphs out or change their format.
_OPTIONS = re.compile(r"-[^\Wuyn]+", re.ASCII)
_SIZES = re.compile(r"\d+( \d+(:\d+)?)?", re.ASCII)

_CHUNK_BYTES = 1 << 16


@dataclass(frozen=True)
class Geng:
    """All graphs of a class, as the boards of a census: `Geng("-c 9")`.

    `arguments` are geng's options, its order and perhaps its range of edges. A cluster divides the
    class into `shards` by geng's res/mod: eight for each worker thread by default, and at least 64.
    """

    arguments: str
    shards: int | None = None

    def __post_init__(self) -> None:
        words = text("geng's arguments", self.arguments).split()
        if not _SIZES.fullmatch(" ".join(word for word in words if not _OPTIONS.fullmatch(word))):
            raise ValueError(
                f"{self.arguments!r} is no class of graphs: give geng's options, the order and "
                "perhaps the edges, as in '-c -d3 10 15:20', with no res/mod, no file and no -u"
            )
        if self.shards is not None:
            whole("shards", self.shards, 1, 2**31 - 1)

    def _chunks(self, monitor: _native.Monitor, *shard: str) -> Generator[Source, None, None]:
        """The output, in pieces of whole lines. Cancelling `monitor` cuts it short."""
        command = [_program(), "-q", *self.arguments.split(), *shard]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as geng:
            assert geng.stdout is not None
            ended = threading.Event()
            threading.Thread(target=_guard, args=(geng, monitor, ended), daemon=True).start()
            try:
                while (lines := geng.stdout.readlines(_CHUNK_BYTES)) and not monitor.is_cancelled():
                    yield Source(f"geng {self.arguments}", b"".join(lines), "graph6")
                complaint = geng.communicate()[1].decode(errors="replace").strip()
            finally:
                ended.set()
                geng.kill()
        if geng.returncode != 0 and not monitor.is_cancelled():
            cause = complaint.partition("\n")[0] or f"status {geng.returncode}"
            error = ValueError if geng.returncode > 0 else ChildProcessError
            raise error(f"geng {self.arguments} failed: {cause}")


def _guard(
    geng: "subprocess.Popen[bytes]", monitor: _native.Monitor, ended: threading.Event
) -> None:
    """geng may be silent for hours, so its reader cannot be the one who looks at the monitor."""
    while not ended.wait(0.1):
        if monitor.is_cancelled():
            geng.kill()


def _program() -> str:
    found = shutil.which("nauty-geng") or shutil.which("geng")
    if found is None:
        raise FileNotFoundError("neither nauty-geng nor geng is on the PATH: install nauty")
    return found
