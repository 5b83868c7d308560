"""The sweep's button that proves a theorem."""

import json
import subprocess

from playwright.sync_api import expect

from .support import Explorer, Server, command, serving

# A ring that the prover does not finish.
HARD = {"game": "mac", "board": "gp(n,7)"}


def test_a_sweep_of_a_ring_ends_in_a_theorem_and_its_certificate(explorer: Explorer) -> None:
    explorer.open(view="sweep", game="mac", board="gp(m,k)", ranges=["k=2", "m=5..30"], start="v0")
    explorer["prove"].click()
    words = "Player 2 wins mac from v0 on gp(n,2) if n ≡ 0 (mod 5)"
    expect(explorer["prove-theorem"]).to_contain_text(words)
    with explorer.page.expect_download() as download:
        explorer.page.get_by_role("button", name="Download certificate").click()
    assert download.value.suggested_filename == "mac-gp-n-2.json"
    line = command("check", str(download.value.path()), "--json")
    assert words in json.loads(subprocess.check_output(line))["statement"]

    explorer["sweep-ranges"].fill("k=1..2 m=5..6")
    explorer["sweep-ranges"].press("Enter")
    expect(explorer.page.locator(".heat .cell[aria-disabled=false]")).to_have_count(4)
    expect(explorer["sweep-proof"]).to_be_hidden()


def test_a_proof_ends_when_it_is_cancelled_or_replaced(explorer: Explorer) -> None:
    explorer.open(view="sweep", **HARD, ranges="n=15")
    expect(explorer["sweep-rule"]).to_contain_text("Choose a cell")
    explorer["prove"].click()
    explorer["prove-progress"].get_by_role("button", name="Cancel").click()
    expect(explorer["prove-remark"]).to_have_text("The proof was cancelled.")
    explorer.server.await_searches(0)
    explorer["prove"].click()
    explorer.server.await_searches(1)
    explorer.page.get_by_role("button", name="mac on gp(n,2)").click()
    expect(explorer["prove-remark"]).to_contain_text("a theorem about gp(n,2)")
    explorer.server.await_searches(0)


def test_the_servers_time_leaves_classes_standing(explorer: Explorer) -> None:
    with serving("--time", "50ms") as brief:
        theorem = brief.events("prove", {**HARD, "seconds": 1e6})[-2]["result"]
    assert (theorem["complete"], theorem["stopped"]) == (False, "the time ran out")
    lines = f"{json.dumps({'result': theorem})}\n{json.dumps({'done': True})}\n"
    explorer.page.route("**/api/prove", lambda route: route.fulfill(body=lines))
    explorer.open(view="sweep", **HARD, ranges="n=15")
    explorer["prove"].click()
    expect(explorer["prove-theorem"]).to_contain_text("Nothing is")
    expect(explorer["prove-remark"]).to_contain_text("the time ran out")


def test_a_proof_has_the_limits_of_the_server(server: Server) -> None:
    for board, cause in [
        ("gp(n,2)" + " " * 20_000, "too long"),
        ("cartesian(cycle(n),grid(4000,4000))", "limit is 2000"),
        ('cartesian(cycle(n),file("board.txt"))', "files cannot be read"),
    ]:
        assert cause in server.error("prove", {"game": "mac", "board": board})
