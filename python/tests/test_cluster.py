"""A real cluster of two worker processes on loopback, against one machine."""

import itertools
import json
import os
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import dask
import networkx
import psutil
import pytest
from support import COMMAND, ENDLESS, moment, needs_geng, printed, steady

from graphgames import Geng, Result, Rules, census, solve, sweep
from graphgames.cluster import Cluster, _pool, _search


@pytest.fixture(scope="module")
def running() -> Iterator[Cluster]:
    # Otherwise dask gives up on a worker that it finds dead again soon after its first death.
    patient = dask.config.set({"distributed.deploy.lost-worker-timeout": "1h"})
    with patient, Cluster(workers=2) as cluster:
        yield cluster


@pytest.fixture
def cluster(running: Cluster) -> Iterator[Cluster]:
    until(lambda: len(running.client.nthreads()) == 2)
    yield running
    until(lambda: not busy(running))


def until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def busy(cluster: Cluster) -> list[int]:
    """The processes of the workers that have a thread in a task, be it a cancelled one."""
    found = cluster.client.run(
        lambda dask_worker: len(dask_worker.active_threads) and os.getpid(), on_error="ignore"
    )
    return [pid for pid in found.values() if pid]


def upon_result(monkeypatch: pytest.MonkeyPatch, number: int, action: Callable[[], None]) -> None:
    """Acts when the client has received so many batches."""
    take, taken = _pool.Feed._take, itertools.count(1)

    def watched(*arguments: Any) -> None:
        take(*arguments)
        if next(taken) == number:
            action()

    monkeypatch.setattr(_pool.Feed, "_take", watched)


def kill_a_worker(cluster: Cluster) -> None:
    pids = busy(cluster) or list(cluster.client.run(os.getpid).values())
    os.kill(pids[0], signal.SIGKILL)


def interrupt() -> None:
    raise KeyboardInterrupt


def rows(store: Path) -> list[tuple[str, str, str]]:
    query = (
        "SELECT structure, question, answer FROM answers JOIN boards ON board = id ORDER BY 1, 2"
    )
    with closing(sqlite3.connect(store)) as database:
        return database.execute(query).fetchall()


def facts(store: Path) -> list[object]:
    return [
        (board, question, steady(json.loads(answer))) for board, question, answer in rows(store)
    ]


def test_a_local_cluster_keeps_to_loopback(cluster: Cluster) -> None:
    processes = [psutil.Process(), *map(psutil.Process, cluster.client.run(os.getpid).values())]
    sockets = [socket for process in processes for socket in process.net_connections()]
    assert {s.laddr.ip for s in sockets if s.status == psutil.CONN_LISTEN} == {"127.0.0.1"}
    assert not cluster.client.cluster.scheduler.http_application.applications


def test_a_sweep_outlives_a_worker(cluster: Cluster, monkeypatch: Any, tmp_path: Path) -> None:
    keywords = {"n": range(3, 70), "start": "all", "expect": "winner == 1", "threads": 1}
    alone = sweep("mac", "gp(n,2)", store=tmp_path / "alone", **keywords)
    upon_result(monkeypatch, 3, lambda: kill_a_worker(cluster))
    spread = sweep("mac", "gp(n,2)", store=tmp_path / "spread", cluster=cluster, **keywords)
    assert spread == alone
    assert facts(tmp_path / "spread") == facts(tmp_path / "alone")


def test_the_workers_play_by_the_users_rules(cluster: Cluster) -> None:
    class Heap(Rules):
        def start(self, board):
            return len(board.vertices)

        def moves(self, board, state):
            return {step: state - step for step in (1, 3, 4) if step <= state}

    keywords = {"n": range(1, 30), "value": "nimber"}
    spread = sweep(Heap(), "path(n)", cluster=cluster, **keywords)
    assert [one.nimber for one in spread] == [[0, 1, 0, 1, 2, 3, 2][n % 7] for n in range(1, 30)]
    assert solve(Heap(), "path(12)", value="nimber", cluster=cluster).nimber == 3


def test_a_sweep_resumes(cluster: Cluster, monkeypatch: Any, tmp_path: Path) -> None:
    store, keywords = tmp_path / "store", {"n": range(7, 60), "threads": 1}
    upon_result(monkeypatch, 5, interrupt)
    with pytest.raises(KeyboardInterrupt):
        sweep("mac", "gp(n,3)", store=store, cluster=cluster, **keywords)
    begun = rows(store)
    resumed = sweep("mac", "gp(n,3)", store=store, cluster=cluster, **keywords)
    assert resumed == sweep("mac", "gp(n,3)", **keywords)
    assert 5 <= len(begun) < len(rows(store)) == 53
    times = [moment(one) for one in resumed]
    assert {moment(json.loads(answer)) for *_, answer in begun} <= set(times)
    command = [*COMMAND, "sweep", "mac", "gp(n,3)", "n=7..59", "--json", "--store", store]
    lines = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    assert [moment(json.loads(line)) for line in lines[:-1]] == times


@needs_geng
def test_a_sharded_census_outlives_a_worker(cluster: Cluster, monkeypatch: Any) -> None:
    keywords = {"start": "all", "count_by": "winner + 10 * degree"}
    upon_result(monkeypatch, 3, lambda: kill_a_worker(cluster))
    spread = census("mac", Geng("-c 8"), cluster=cluster, **keywords)
    assert spread == census("mac", Geng("-c 8"), **keywords)
    assert spread.boards == 11117


@needs_geng
@pytest.mark.parametrize("order", [1, 2, 6])
def test_shards_hold_each_graph_once(cluster: Cluster, order: int) -> None:
    geng, keywords = Geng(f"{order}", shards=7), {"where": "connected", "threads": 1}
    spread = census("lcs", geng, cluster=cluster, **keywords)
    assert Counter(spread) == Counter(census("lcs", geng, **keywords))


@needs_geng
def test_a_stored_census_outlives_both_ends(
    cluster: Cluster, monkeypatch: Any, tmp_path: Path
) -> None:
    # The formulas need two answers for some boards, and none for others.
    geng = Geng("-c 6", shards=5)
    keywords = {"where": "edges > 6 and winner == 1", "count_by": "nimber", "threads": 1}
    alone = census("mac", geng, store=tmp_path / "alone", **keywords)
    store = tmp_path / "spread"
    upon_result(monkeypatch, 12, interrupt)
    with pytest.raises(KeyboardInterrupt):
        census("mac", geng, store=store, cluster=cluster, **keywords)
    begun = rows(store)
    upon_result(monkeypatch, 8, lambda: kill_a_worker(cluster))
    assert census("mac", geng, store=store, cluster=cluster, **keywords) == alone
    assert set() < set(begun) < set(rows(store))
    assert facts(store) == facts(tmp_path / "alone")


def test_a_stored_census_solves_nothing_twice(cluster: Cluster, tmp_path: Path) -> None:
    class Local(int):
        """A vertex that no worker could unpickle."""

        def __reduce__(self) -> Any:
            raise AssertionError

    boards = ["dihedral(5)", *(networkx.cycle_graph(map(Local, range(n))) for n in range(3, 30))]
    alone = census("mac", boards, store=tmp_path / "store", threads=1)
    spread = census("mac", boards, store=tmp_path / "store", cluster=cluster)
    assert spread == alone == census("mac", boards, cluster=cluster)
    assert [moment(one) for one in spread] == [moment(one) for one in alone]


def test_errors_are_those_of_one_machine(cluster: Cluster) -> None:
    with pytest.raises(ValueError, match="not played with parallel edges"):
        census("mac", ["petersen", "torus(2,3)"], cluster=cluster)
    with pytest.raises(ValueError, match="gp"):
        sweep("mac", "gp(n,2)", n=range(2), cluster=cluster)
    with pytest.raises(ValueError, match="file"):
        sweep("mac", 'join(path(n), file("graph.g6"))', n=3, cluster=cluster)
    with pytest.raises(ValueError, match="no certificate"):
        solve("mac", "petersen", proof=True, cluster=cluster)
    with pytest.raises(TypeError, match="address"):
        Cluster(2)


@pytest.fixture(scope="module")
def hard() -> Result:
    """An answer that takes long enough to be split, however fast the machine and the solver are."""
    sizes = (round(11 * 1.25**step) for step in itertools.count())
    answers = (solve("mac", f"gp({n},5)", value="nimber", threads=1) for n in sizes)
    return next(answer for answer in answers if answer.seconds > 0.3)


@pytest.fixture
def openings_alone(monkeypatch: pytest.MonkeyPatch) -> None:
    """Takes the search of the whole position away, and splits the openings early."""
    submit = _search.Search._submit

    def unless_whole(search: _search.Search, node: Any, question: Any) -> None:
        if node.parent is not None:
            submit(search, node, question)

    monkeypatch.setattr(_search.Search, "_submit", unless_whole)
    monkeypatch.setattr(_search, "_PATIENCE", 0.05)


def test_a_position_is_solved_whole_or_split(cluster: Cluster, hard: Result) -> None:
    spread = solve("mac", hard.board, value="nimber", cluster=cluster)
    assert (spread.status, spread.winner, spread.nimber) == ("solved", hard.winner, hard.nimber)


@pytest.mark.usefixtures("openings_alone")
def test_a_split_outlives_a_worker_and_resumes(
    cluster: Cluster, hard: Result, monkeypatch: Any, tmp_path: Path
) -> None:
    store, keywords = tmp_path / "store", {"value": "nimber", "cluster": cluster}
    killer = threading.Thread(target=lambda: (until(lambda: busy(cluster)), kill_a_worker(cluster)))
    killer.start()
    spread = solve("mac", hard.board, store=store, **keywords)
    killer.join()
    assert (spread.winner, spread.nimber, spread.method) == (hard.winner, hard.nimber, "split")
    assert moment(solve("mac", hard.board, value="nimber", store=store)) == moment(spread)

    # As if the client had died at the last moment: the openings in the store are enough.
    with closing(sqlite3.connect(store)) as database, database:
        database.execute("DELETE FROM answers WHERE question NOT LIKE '%after%'")
    monkeypatch.setattr(_pool.Pool, "submit", None)
    assert solve("mac", hard.board, store=store, **keywords).nimber == hard.nimber


@pytest.mark.usefixtures("openings_alone")
def test_an_opening_that_no_longer_matters_stops(cluster: Cluster, monkeypatch: Any) -> None:
    # Player 1 wins by the step to the leaf, which is held back until the torus is being searched.
    graph = networkx.grid_2d_graph(15, 15, periodic=True)
    graph.add_edge((0, 0), "leaf")
    blank = {"game": "mac", "board": "graph", "start": "(0,0)", "players": 3, "podium": "standard"}
    monkeypatch.setattr(_search.Search, "_glance", lambda *_: {**blank, "stopped": "time"})
    receive = _search.Search._receive
    monkeypatch.setattr(
        _search.Search, "_receive", lambda *given: (until(lambda: busy(cluster)), receive(*given))
    )
    spread = solve("mac", graph, players=3, cluster=cluster)
    assert (spread.winner, spread.best) == (1, "leaf")
    until(lambda: not busy(cluster))


def test_a_limit_gives_what_is_proved(cluster: Cluster) -> None:
    spread = solve(**ENDLESS, time=0.5, cluster=cluster)
    assert (spread.status, spread.stopped, spread.nimber) == ("unknown", "time", None)
    assert len(spread.moves) == 2


def shell(cluster: Cluster, *arguments: str) -> list[str]:
    address = cluster.client.scheduler.address
    return [sys.executable, "-m", "graphgames.cluster", *arguments, "--scheduler", address]


@pytest.mark.parametrize(("ending", "status"), [(signal.SIGINT, 3), (signal.SIGKILL, -9)])
def test_the_workers_stop_with_their_client(cluster: Cluster, ending: int, status: int) -> None:
    command = shell(cluster, "solve", ENDLESS["game"], ENDLESS["board"], "--value", "nimber")
    with subprocess.Popen(
        command, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as client:
        try:
            until(lambda: len(busy(cluster)) == 2)
        finally:
            client.send_signal(ending)
    assert client.returncode == status
    until(lambda: not busy(cluster))


def test_the_shell_prints_what_the_command_does(cluster: Cluster) -> None:
    arguments = ["sweep", "mac", "gp(n,2)", "n=5..30", "--start", "v0", "--threads", "1"]
    lines = subprocess.run(shell(cluster, *arguments), capture_output=True, check=True).stdout
    assert [steady(json.loads(line)) for line in lines.splitlines()] == printed(*arguments)
