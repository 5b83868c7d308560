"""Ctrl-C and threads, in calls and in the command."""

import json
import signal
import subprocess
import threading
import time
from collections.abc import Callable

import psutil
import pytest
from support import COMMAND, ENDLESS

import graphgames

CALLS: dict[str, Callable[[], object]] = {
    "solve": lambda: graphgames.solve(**ENDLESS, threads=1),
    "all starts": lambda: graphgames.solve_all_starts(**ENDLESS, threads=1),
    "prove": lambda: graphgames.prove("mac", "gp(n,7)", start="all", threads=1),
    "policy": lambda: graphgames.verify(
        "lcs", "path(40)", lambda t: t.legal[0], player=1, at_least=1
    ),
    "sweep": lambda: graphgames.sweep("feedback", "triangular(n)", n=range(12, 15), value="nimber"),
    "census": lambda: graphgames.census("feedback", [ENDLESS["board"]], value="nimber"),
    "strategy": lambda: graphgames.verify_strategy("grid-rows", "grid(9,9)"),
}


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_ctrl_c_ends_a_call_and_its_work(call: Callable[[], object]) -> None:
    # The timer is a Python thread, so it fires only if the call has let go of the GIL.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        call()
    signal.signal(signal.SIGINT, handler)
    spent = time.process_time()
    time.sleep(0.2)
    assert time.process_time() - spent < 0.03


def test_ctrl_c_ends_the_command_with_what_it_knows() -> None:
    arguments = ["solve", "feedback", ENDLESS["board"], "--value", "nimber", "--json"]
    with psutil.Popen(
        [*COMMAND, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as run:
        # Once the command has started its own threads, it has taken over Ctrl-C.
        while run.num_threads() < 3:
            time.sleep(0.02)
        run.send_signal(signal.SIGINT)
        out, errors = run.communicate(timeout=60)
    assert (run.returncode, errors, json.loads(out)["stopped"]) == (3, b"", "cancelled")


def test_the_commands_statuses() -> None:
    version = subprocess.run([*COMMAND, "--version"], capture_output=True, text=True, check=True)
    assert version.stdout == f"graphgames {graphgames.__version__}\n"
    for board in ("petersn", b"\xff"):
        refused = subprocess.run([*COMMAND, "info", board], capture_output=True, check=False)
        assert (refused.returncode, refused.stderr[:6]) == (2, b"error:")
