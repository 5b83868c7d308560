"""Whole games in a browser, by pointer and by keyboard."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from .support import PEOPLE, Explorer, command


@pytest.mark.parametrize("keyboard", [False, True], ids=["click", "keyboard"])
@pytest.mark.parametrize(
    ("game", "board"),
    [
        ("mac", "gp(7,2)"),
        ("rel", "dihedral(5)"),
        ("feedback", "torus(2,3)"),
        ("lcs", "path(5)"),
        ("node-kayles", "path(7)"),
        ("arc-kayles", "grid(2,3)"),
        ("dng", "dihedral(3)"),
        ("maker-breaker", "mnk(2,3,3)"),
    ],
)
def test_perfect_play_gets_what_solve_promises(
    explorer: Explorer, game: str, board: str, keyboard: bool
) -> None:
    answer = json.loads(subprocess.check_output(command("solve", game, board, "--json")))
    computer = answer.get("winner", 2)
    explorer.open(game=game, board=board, seat=["perfect", "person"][:: 3 - 2 * computer])
    explorer.at(2 - computer)
    explorer["picture"].focus()
    while not explorer.is_over():
        ply = explorer.ply()
        if keyboard:
            explorer.page.keyboard.press("ArrowDown")
            explorer.page.keyboard.press("Enter")
        else:
            # A straight edge has an empty box, which Playwright would take for invisible.
            box = explorer["picture"].get_by_role("option").last.bounding_box()
            explorer.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        explorer.await_turn(ply)
    if game == "lcs":
        assert explorer.ply() == 5
        assert 1 <= int(explorer["status"].text_content().split()[-1]) <= answer["score"]
    else:
        name = ["Alice", "Bob"][computer - 1] if game == "maker-breaker" else f"Player {computer}"
        expect(explorer["status"]).to_have_text(f"{name} wins")
    expect(explorer.page.locator(".caution")).to_have_count(0)


def test_a_relator_game_shows_its_word_relator_and_generators(explorer: Explorer) -> None:
    explorer.open(game="rel", board="dihedral(3)", seat=PEOPLE)
    explorer.click("s")
    explorer["moves"].get_by_role("button").first.focus()
    for ply in [2, 3, 4]:
        explorer.page.keyboard.press("Enter")
        explorer.at(ply)
    expect(explorer["status"]).to_have_text("Player 2 wins")
    expect(explorer["word"]).to_have_text("sr3")
    expect(explorer["relator"]).to_have_text("r3")
    expect(explorer["relator"].locator("sup")).to_have_text("3")
    expect(explorer["picture"].locator(".band.closed")).to_have_count(3)
    pens = explorer["picture"].locator(".generator")
    for attribute in ["color", "stroke-dasharray"]:
        assert len({pen.get_attribute(attribute) for pen in pens.all()}) == 2


def test_the_turns_of_a_link_are_kept(explorer: Explorer) -> None:
    explorer.open(game="maker-maker", board="mnk(3,3,3)", turns="B(AAAB)", seat=PEOPLE)
    explorer.click("(1,1)", "(0,0)", "(0,1)", "(0,2)")
    expect(explorer["status"]).to_contain_text("wins")
    explorer.visit(explorer.address())
    explorer.at(4)
    assert explorer.is_over()


def test_a_policy_plays_as_its_paper_says(explorer: Explorer) -> None:
    explorer.open(game="mac", board="sp(6,3)")
    explorer["seat-2"].select_option("mirror")
    expect(explorer["seats"]).to_contain_text("Theorem 5.4")
    explorer.at(0)
    explorer["picture"].get_by_role("option", name="(5,0)").click()
    explorer.at(2)
    assert explorer.history() == ["(5,0)", "(4,0)"]
    explorer.enter("board", "petersen")
    expect(explorer["seat-2"]).to_have_value("perfect")
    expect(explorer["notices"]).to_contain_text("Player 2 has no policy mirror")
    explorer.back()
    explorer.shows("mac on sp(6,3)", ply=2)
    expect(explorer["seat-2"]).to_have_value("mirror")


def test_three_players_reach_the_podium(explorer: Explorer) -> None:
    explorer.open(game="rel", board="dihedral(6)")
    explorer["more"].locator("summary").click()
    explorer["players"].select_option("3")
    explorer["podium"].select_option("reverse")
    expect(explorer["rules"]).to_contain_text("after the winner")
    explorer["seat-1"].select_option("perfect")
    expect(explorer["detail"]).to_contain_text("The podium is 3, 1, 2.")


def test_undo_redo_and_the_link(explorer: Explorer) -> None:
    explorer.open(game="mac", board="gp(7,2)")
    explorer["picture"].get_by_role("option", name="u1").click()
    explorer.at(2)
    played, link = explorer.history(), explorer.address()
    explorer["undo"].click()
    explorer.at(0)
    explorer.page.keyboard.press("r")
    explorer.at(2)
    explorer["history"].get_by_role("button").first.click()
    explorer.at(1)
    expect(explorer["detail"]).to_contain_text("paused")
    explorer.visit(link)
    explorer.at(2)
    assert explorer.history() == played


def test_a_link_of_version_1_opens(explorer: Explorer) -> None:
    explorer.visit(
        f"{explorer.server.url}#v=1&game=aac&board=c.txt&start=b&players=3&reverse=1&seat=person"
        "&seat=perfect&seat=person&move=c&hints=1&base64=YSBiCmIgYwpjIGQKZCBhCg%3D%3D"
    )
    explorer.shows("aac on c.txt", ply=1)
    expect(explorer["summary"]).to_have_text("With best play Player 3 wins.")
    expect(explorer["moves"].get_by_role("button")).to_have_accessible_name(
        "d, place 3; Player 3 wins"
    )


def test_hints_give_lengths_and_scores(explorer: Explorer) -> None:
    explorer.open(game="mac", board="prism(3)", move="(1,0)", seat=PEOPLE)
    explorer["hints"].click()
    expect(explorer["picture"].get_by_role("option").first).to_have_accessible_name(
        "(1,1), loses in 4 moves"
    )
    explorer.open(game="lcs", board="path(3)", hints=1)
    expect(explorer["picture"].locator(".hint")).to_have_text(["1", "★2", "1"])


@pytest.mark.parametrize(
    ("game", "board", "moves", "words", "mark"),
    [
        ("aac", "petersen", [], "matching", ".pair"),
        ("feedback", "torus(4,6)", [], "even kernel", ".chosen"),
        ("lcs", "grid(2,4)", ["(0,0)"], "pair", ".pair"),
        ("mac", "gp(7,2)", ["u1"], "crossed vertex", ".dead"),
    ],
)
def test_reasons_are_said_and_drawn(
    explorer: Explorer, game: str, board: str, moves: list[str], words: str, mark: str
) -> None:
    explorer.open(game=game, board=board, move=moves, seat=PEOPLE)
    expect(explorer["picture"].locator(mark)).to_have_count(0)
    explorer["why"].click()
    expect(explorer["reasons"]).to_contain_text(words)
    expect(explorer["picture"].locator(mark)).not_to_have_count(0)


def test_perfect_play_keeps_to_the_kernel_that_is_drawn(explorer: Explorer) -> None:
    explorer.open(game="feedback", board="torus(4,6)", why=1)
    drawn = explorer["picture"].locator(".chosen > title")
    expect(drawn).not_to_have_count(0)
    kernel = drawn.all_text_contents()
    for move in ["(3,0)", "(2,5)"]:
        ply = explorer.ply()
        explorer["picture"].get_by_role("option", name=move).click()
        explorer.at(ply + 2)
        assert explorer.history()[-1] in kernel
        expect(drawn).to_have_text(kernel)
    explorer["undo"].click()
    explorer.at(2)
    expect(drawn).to_have_text(kernel)


def test_every_player_has_a_look_of_their_own(explorer: Explorer) -> None:
    explorer.open(game="aac", board="path(14)", players=12, move=list(range(1, 13)))
    looks = """tags => tags.map(tag => getComputedStyle(tag).fill + tag.getAttribute("d"))"""
    assert len(set(explorer["legend"].locator(".number path").evaluate_all(looks))) == 12
    assert ">Player 12<" in explorer.export("SVG")


@pytest.mark.parametrize(
    ("link", "part", "words"),
    [
        ({"game": "mac"}, "rules", "whoever cannot move loses"),
        ({"game": "mac", "players": 3, "reverse": 1}, "rules", "after the winner is second"),
        ({"game": "lcs", "anchor": 0, "at_least": 2}, "rules", "anchor: 0. She wins if she scores"),
        ({"game": "hex", "terminals": [0, 2], "move": 1}, "detail", "decided: Alice wins"),
        ({"game": "hex", "terminals": [0, 2], "move": [3, 1]}, "detail", "decided: Bob wins"),
        ({"game": "node-kayles", "move": 1}, "legend", "out of play"),
    ],
)
def test_the_words_fit_the_game(explorer: Explorer, link: dict, part: str, words: str) -> None:
    explorer.open(board="path(6)", **link)
    expect(explorer[part]).to_contain_text(words)
