"""The server's guards and limits, without a browser."""

import base64
import json
import subprocess
from pathlib import Path

import pytest

from .support import HARD, PATIENCE, Server, command, serving

PETERSEN = {"game": "mac", "board": "petersen"}
ASSETS = Path(__file__).parents[3] / "crates/web/assets"


def test_it_listens_on_loopback_and_serves_only_its_own_files(server: Server) -> None:
    assert server.url.startswith("http://127.0.0.1:")
    names = {path.name for path in ASSETS.iterdir()} - {"types.js"}
    assert {server.status(f"/{name}") for name in names} == {200}
    for path in ["/../Cargo.toml", "/%2e%2e/Cargo.toml", "/types.js"]:
        assert server.status(path) == 404
    connection, response = server.send("/")
    connection.close()
    policy = response.getheader("Content-Security-Policy")
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "localhost:1234", "Origin": "http://localhost:1234"}, 200),
        ({"Host": "[::1]:1234"}, 200),
        ({"Host": "other.example"}, 403),
        ({"Host": "localhost.other.example"}, 403),
        ({"Host": "192.0.2.1"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec_Fetch_Site": "cross-site"}, 403),
        ({"Content_Type": "text/plain"}, 415),
    ],
)
def test_other_hosts_and_origins_are_refused(
    server: Server, headers: dict[str, str], status: int
) -> None:
    assert server.status("/api/position", PETERSEN, **headers) == status


def test_no_request_reads_a_file(server: Server, tmp_path: Path) -> None:
    path = tmp_path / "board.txt"
    path.write_text("secret_a secret_b\n")
    call = f'file("{path}")'
    for board in [call, f"line({call})", str(path), "-"]:
        for task in ["board", "position", "hints", "export", "sweep"]:
            events = server.events(task, {"game": "mac", "board": board, "ranges": ["n=1..2"]})
            assert "error" in events[-1]
            assert "secret" not in json.dumps(events)
    inside = {"base64": base64.b64encode(f"simple({call})".encode()).decode(), "format": "group"}
    assert "files cannot be read" in server.error("board", {"board": "a.g", "file": inside})


def test_large_requests_are_refused(server: Server) -> None:
    for board in ["grid(4000,4000)", "complete(2000)", "symmetric(9)", "<a,b | a^2>"]:
        assert "limit" in server.error("board", {"board": board})
    assert "too long" in server.error("board", {"board": "petersen" + " " * 20_000})
    paths = {"game": "mac", "board": "path(n)", "ranges": ["n=1..9999"]}
    assert "too large" in server.error("sweep", paths)
    assert "3 variables" in server.error("sweep", {**PETERSEN, "ranges": ["n=1"] * 4})
    huge = {"game": "aac", "board": "path(10^n)", "ranges": ["n=1..7"]}
    assert "limit is 2000" in server.error("sweep", huge)
    assert server.status("/api/board", b" " * (2**21 + 1)) == 413
    assert server.status("/api/board", b'{"board": 7}') == 400


def test_a_reason_that_cannot_be_this_boards_is_dropped(server: Server) -> None:
    game = {"game": "aac", "board": "cycle(6)"}
    reason = server.events("reasons", game)[-2]["result"]["found"][0]
    assert server.events("position", {**game, "reasons": [reason]})[-2]["result"]["held"]
    for damage in [{"pairs": [[0, 6]]}, {"edges": [6]}, {"fillers": 9}, {"ply": 1}, {"player": 0}]:
        damaged = {**game, "reasons": [{**reason, **damage}], "format": "svg"}
        assert server.events("position", damaged)[-2]["result"]["held"] == []
        assert server.events("export", damaged)[-1] == {"done": True}


def test_a_request_cannot_outlast_the_time_limit() -> None:
    with serving("--time", "50ms", "--allow-host", "lecture.example") as brief:
        reply = brief.events("reply", {**HARD, "seconds": 1e6})[-2]["result"]
        assert reply["basis"] == "unproved"
        sweep = {"game": "lcs", "board": "grid(n,11)", "ranges": ["n=9..11"]}
        assert brief.events("sweep", sweep)[-2]["result"]["summary"]["unreached"] > 0
        assert brief.status("/", Host="lecture.example") == 200


def test_searches_take_turns_and_end_with_their_connections() -> None:
    with serving("--time", "30m", "--searches", "1") as narrow:
        held = [narrow.send("/api/hints", HARD) for _ in range(9)]
        narrow.await_searches(1)
        assert json.loads(held[1][1].readline())["progress"]["waiting"]
        assert narrow.status("/api/hints", HARD) == 503
        assert narrow.events("position", PETERSEN)[-1] == {"done": True}
        for connection, response in reversed(held):
            response.close()
            connection.close()
        narrow.await_searches(0)
        assert narrow.events("hints", PETERSEN)[-1] == {"done": True}


def test_a_taken_port_is_reported(server: Server) -> None:
    line = command("serve", "--port", server.address.split(":")[1])
    second = subprocess.run(line, capture_output=True, text=True, timeout=PATIENCE)
    assert second.returncode == 2
    assert "--port 0" in second.stderr
