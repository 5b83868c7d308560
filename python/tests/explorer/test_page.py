"""Boards that come in, figures that go out, sweeps and hard positions, in a browser."""

import re
from xml.etree import ElementTree

from playwright.sync_api import expect

from .support import HARD, PEOPLE, Explorer

NAMES = ["<b>x</b>", "a_1 & 50%", 'say "é"']
TRIANGLE = 'source,target\n<b>x</b>,a_1 & 50%\na_1 & 50%,"say ""é"""\n"say ""é""",<b>x</b>\n'


def test_names_from_a_dropped_file_stay_text(explorer: Explorer) -> None:
    explorer.open(game="mac", board="petersen", seat=["person", "person"], hints="1", why="1")
    explorer.drop("<i>odd.csv", TRIANGLE.encode())
    explorer.shows("mac on <i>odd.csv")
    explorer["hints"].click()
    explorer.click(*NAMES[1:])
    explorer.visit(explorer.address())
    explorer.at(2)
    expect(explorer["reasons"]).to_contain_text("by playing <b>x</b>.")
    explorer.click(NAMES[0])
    expect(explorer["detail"]).to_contain_text("at <b>x</b>.")
    assert explorer.history() == [*NAMES[1:], NAMES[0]]
    assert explorer["picture"].locator("title").all_text_contents() == NAMES
    expect(explorer.page.locator("b, i")).to_have_count(0)

    figure = ElementTree.fromstring(explorer.export("SVG"))
    assert set(NAMES) <= set(figure.itertext())
    assert not [element for element in figure.iter() if element.tag.endswith(("}b", "}i"))]
    tikz = re.sub(r"(?<!\\)%.*", "", explorer.export("TikZ"))
    assert r"\&" in tikz
    assert r"50\%" in tikz
    assert "<b>" not in tikz
    dot = explorer.export("DOT")
    assert '"<b>x</b>"' in dot
    assert r"say \"é\"" in dot


def test_an_export_has_the_token_the_hints_and_the_reason(explorer: Explorer) -> None:
    explorer.open(game="aac", board="cycle(6)", move=1, seat=PEOPLE, hints=1, why=1)
    expect(explorer["summary"]).to_contain_text("in 4 moves")
    expect(explorer["reasons"]).to_contain_text("matching")
    dot = explorer.export("DOT")
    for words in ["square: token", "[-4]", "line: matching", "by following the matching"]:
        assert words in dot
    assert "ggchar{" not in explorer.export("TikZ").split("begin{tikzpicture}")[1]


def test_a_files_graphs_are_counted_up_to_the_first_bad_one(explorer: Explorer) -> None:
    explorer.open(game="mac", board="petersen")
    cut = {"name": "cut.g6", "mimeType": "", "buffer": b"Bw\nC~\nKhCKM?_EG\nBg\n"}
    explorer["file"].set_input_files(cut)
    expect(explorer["file-count"]).to_have_text("of 2")
    expect(explorer["file-fault"]).to_contain_text("Reading stopped after graph 2")
    explorer.enter("file-index", "2")
    expect(explorer["picture"].locator(".vertex")).to_have_count(4)


def test_a_large_file_survives_a_reload_and_its_link_holds_one_graph(explorer: Explorer) -> None:
    explorer.open(game="mac", board="petersen", seat=PEOPLE)
    explorer.drop("many.g6", b"GhCGKC\n" * 7000 + b"C~\n")
    expect(explorer["file-count"]).to_have_text("of 7,001")
    explorer.enter("file-index", "7001")
    expect(explorer["picture"].locator(".vertex")).to_have_count(4)
    explorer.click("3")
    explorer.page.reload()
    explorer.shows("mac on many.g6", ply=1)
    expect(explorer["file-index"]).to_have_value("7001")
    link = explorer.address()
    explorer.drop("long.txt", "".join(f"v{v:0600} v{v + 1:0600}\n" for v in range(90)).encode())
    explorer.shows("mac on long.txt")
    explorer["link"].click()
    expect(explorer["shared"]).to_have_text("The file is too large for a link.")
    explorer.visit(link)
    explorer.shows("mac on many.g6, graph 7001", ply=1)


def test_a_refused_file_can_be_read_another_way(explorer: Explorer) -> None:
    explorer.open(game="mac", board="petersen")
    explorer.drop("lists.txt", b"a b c\nb c\nc d e f\n")
    expect(explorer["fault"]).to_contain_text("Format")
    expect(explorer["fault"]).not_to_contain_text("--")
    explorer.enter("file-format", "adjacency")
    explorer.shows("mac on lists.txt")


def test_every_game_and_every_card_opens(explorer: Explorer) -> None:
    explorer.open(game="mac", board="petersen")
    explorer["game"].select_option("rel")
    explorer.shows("rel on dihedral(5)")
    expect(explorer["notices"]).to_contain_text("The board is now dihedral(5): ")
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
    explorer.page.set_viewport_size({"width": 400, "height": 640})
    explorer.open(**HARD, seconds=1800, seat=["perfect", "person"])
    cancel = explorer["progress"].get_by_role("button", name="Cancel")
    expect(explorer["progress"]).to_contain_text("Thinking")
    expect(cancel).to_be_in_viewport()
    explorer["open-gallery"].click()
    explorer.page.keyboard.press("Escape")
    expect(explorer["gallery"]).to_be_hidden()
    expect(explorer["status"]).to_have_text("Alice is thinking")
    explorer.server.await_searches(1)
    cancel.press("Enter")
    expect(explorer["go"]).to_be_focused()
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
    explorer.back()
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


def test_a_group_of_moves_is_one_tab_stop(explorer: Explorer) -> None:
    explorer.open(game="lcs", board="path(7)", move=[0, 1, 2], seat=PEOPLE)
    moves, played = (explorer[id].get_by_role("button") for id in ["moves", "history"])
    explorer["why"].focus()
    for key, goal in [
        ("Tab", moves.first),
        ("ArrowRight", moves.nth(1)),
        ("Tab", played.last),
        ("Home", played.first),
        ("Tab", explorer["seat-1"]),
    ]:
        explorer.page.keyboard.press(key)
        expect(goal).to_be_focused()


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
