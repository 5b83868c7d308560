"""Boards that come in, figures that go out, sweeps and hard positions, in Chromium."""

import re
from pathlib import Path
from xml.etree import ElementTree

from playwright.sync_api import expect

from .support import HARD, Explorer

NAMES = ["<b>x</b>", "a_1 & 50%", 'say "é"']
TRIANGLE = 'source,target\n<b>x</b>,a_1 & 50%\na_1 & 50%,"say ""é"""\n"say ""é""",<b>x</b>\n'


def test_names_from_a_dropped_file_stay_text(explorer: Explorer) -> None:
    explorer.open(game="mac", board="petersen", seat=["person", "person"], hints="1", why="1")
    explorer.drop("<i>odd.csv", TRIANGLE.encode())
    explorer.shows("mac on <i>odd.csv")
    explorer["hints"].click()
    explorer.click(*NAMES[1:])
    explorer.visit(explorer.page.url)
    explorer.at(2)
    expect(explorer["reasons"]).to_contain_text("by playing <b>x</b>.")
    explorer.click(NAMES[0])
    expect(explorer["detail"]).to_contain_text("at <b>x</b>.")
    assert explorer.history() == [*NAMES[1:], NAMES[0]]
    assert explorer["picture"].locator("title").all_text_contents() == NAMES
    expect(explorer.page.locator("b, i")).to_have_count(0)

    def export(format: str) -> str:
        with explorer.page.expect_download() as download:
            explorer.page.get_by_role("button", name=f"Download as {format}").click()
        return Path(download.value.path()).read_text(encoding="utf-8")

    figure = ElementTree.fromstring(export("SVG"))
    assert set(NAMES) <= set(figure.itertext())
    assert not [element for element in figure.iter() if element.tag.endswith(("}b", "}i"))]
    tikz = re.sub(r"(?<!\\)%.*", "", export("TikZ"))
    assert r"\&" in tikz
    assert r"50\%" in tikz
    assert "<b>" not in tikz
    dot = export("DOT")
    assert '"<b>x</b>"' in dot
    assert r"say \"é\"" in dot


def test_a_file_of_many_graphs_and_one_too_large_for_a_link(explorer: Explorer) -> None:
    explorer.open(game="mac", board="petersen")
    explorer["file"].set_input_files({"name": "two.g6", "mimeType": "", "buffer": b"Bw\nC~\n"})
    expect(explorer["notes"]).to_contain_text("more graphs")
    explorer["file-index"].fill("2")
    explorer["file-index"].press("Enter")
    expect(explorer["picture"].locator(".vertex")).to_have_count(4)
    explorer.drop("long.txt", b"# a remark\n" * 6000 + b"a b\nb c\n")
    explorer.shows("mac on long.txt")
    explorer["link"].click()
    expect(explorer["shared"]).to_have_text("The file is too large for a link.")


def test_a_bad_expression_is_shown_and_the_game_stays(explorer: Explorer) -> None:
    explorer.open(game="mac", board="petersen", move="1")
    explorer["board"].fill("line(petersn)")
    explorer["board"].press("Enter")
    expect(explorer["fault"].locator("mark")).to_have_text("petersn")
    expect(explorer["fault"]).to_contain_text("did you mean petersen?")
    explorer.shows("mac on petersen", ply=1)


def test_every_game_and_every_card_opens(explorer: Explorer) -> None:
    explorer.open(game="mac", board="petersen")
    explorer["game"].select_option("rel")
    explorer.shows("rel on dihedral(5)")
    explorer["open-gallery"].click()
    cards = explorer["gallery"].locator(".card")
    titles = cards.locator("code").all_text_contents()
    expect(cards.locator("svg[viewBox]")).to_have_count(len(titles))
    games = explorer["game"].locator("option").evaluate_all("all => all.map(one => one.value)")
    assert {title.split()[0] for title in titles} == set(games)
    for card, title in zip(cards.all(), titles, strict=True):
        card.dispatch_event("click")
        expect(explorer.page).to_have_title(f"{title} \N{EN DASH} graphgames")
    expect(explorer["fault"]).to_be_empty()


def test_a_hard_search_shows_progress_and_can_be_cancelled(explorer: Explorer) -> None:
    explorer.open(**HARD)
    explorer["more"].locator("summary").click()
    explorer["time"].select_option("1800")
    explorer["go"].click()
    expect(explorer["progress"]).to_contain_text("positions")
    explorer.server.await_searches(1)
    explorer["progress"].get_by_role("button", name="Cancel").click()
    explorer.server.await_searches(0)
    explorer.at(0)
    explorer["hints"].click()
    explorer.server.await_searches(1)
    explorer.page.goto("about:blank")
    explorer.server.await_searches(0)


def test_a_move_that_the_time_cut_short_is_called_unproved(explorer: Explorer) -> None:
    explorer.open(**HARD, seat=["person", "person"])
    explorer["more"].locator("summary").click()
    explorer["time"].select_option("1")
    explorer["go"].click()
    expect(explorer["last"]).to_contain_text("not proved best: the time ran out")


def test_a_late_reply_does_not_touch_a_newer_position(explorer: Explorer) -> None:
    held = []
    explorer.open(game="mac", board="gp(7,2)")
    explorer.page.route("**/api/reply", lambda route: held.append(route))
    explorer["picture"].get_by_role("option", name="u1").click()
    while not held:
        explorer.page.wait_for_timeout(20)
    explorer["undo"].click()
    explorer.at(0)
    held[0].fulfill(body='{"result": {"move": "u1"}}\n{"done": true}\n')
    explorer["hints"].click()
    expect(explorer["summary"]).to_contain_text("Player 1 wins")
    explorer.at(0)


def test_a_sweep_proposes_its_rule_and_opens_a_cell(explorer: Explorer) -> None:
    explorer.open(game="mac", board="petersen")
    explorer["show-sweep"].click()
    expect(explorer["sweep-rule"]).to_contain_text("winner == 2 iff n % 5 == 0")
    explorer.page.get_by_role("button", name="n = 10: Player 2 wins").click()
    explorer.shows("mac on gp(10,2)")
    explorer.page.go_back()
    explorer["sweep-game"].select_option("rel")
    explorer["sweep-board"].fill("dihedral(n)")
    explorer["sweep-ranges"].fill("players=2..3 n=3..6")
    explorer["sweep-ranges"].press("Enter")
    cells = explorer.page.locator(".heat .cell[aria-disabled=false]")
    expect(cells).to_have_count(8)
    cells.first.focus()
    for key in ["ArrowRight", "ArrowDown", "Enter"]:
        explorer.page.keyboard.press(key)
    explorer.shows("rel on dihedral(4)")
    expect(explorer["seats"].locator("select")).to_have_count(3)


def test_a_narrow_dark_screen_needs_no_sideways_scrolling(explorer: Explorer) -> None:
    explorer.page.set_viewport_size({"width": 360, "height": 740})
    explorer.page.emulate_media(color_scheme="dark")
    fits = "document.documentElement.scrollWidth <= innerWidth"
    explorer.open(game="connected-domination", board="grid(3,4)", hints=1)
    expect(explorer["theme"]).to_have_attribute("aria-pressed", "true")
    expect(explorer["summary"]).to_contain_text("wins")
    assert explorer.page.evaluate(fits)
    explorer.open(view="sweep", game="aac", board="grid(m,n)", ranges=["m=1..2", "n=1..20"])
    expect(explorer["sweep-rule"]).to_contain_text("Choose a cell")
    assert explorer.page.evaluate(fits)
