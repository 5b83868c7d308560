"""The controls, the address and the picture agree, whatever is changed, refused or undone."""

from playwright.sync_api import expect

from .support import PEOPLE, Explorer, serving

SWEEP = {"view": "sweep", "game": "mac", "board": "gp(n,2)", "ranges": "n=5..7"}


def test_options_stay_while_they_fit_and_go_with_a_word(explorer: Explorer) -> None:
    explorer.open(game="mac", board="gp(7,2)", players=3, start="v6", move="u6")
    explorer["board"].press("Enter")
    explorer.shows("mac on gp(7,2)", ply=1)
    explorer["game"].select_option("aac")
    explorer.shows("aac on gp(7,2)")
    expect(explorer["start"]).to_have_value("v6")
    explorer.enter("board", "gp(5,2)")
    explorer.shows("aac on gp(5,2)")
    expect(explorer["players"]).to_have_value("3")
    expect(explorer["notices"]).to_contain_text("gp(5,2) has no vertex v6")
    explorer["game"].select_option("hex")
    expect(explorer["notices"]).to_contain_text("is no longer 3")
    explorer["more"].locator("summary").click()
    explorer["terminal-2"].select_option("u2")
    explorer.enter("board", "gp(6,2)")
    explorer.shows("hex on gp(6,2)")
    expect(explorer["terminal-2"]).to_have_value("u2")


def test_typing_in_a_menu_is_one_step(explorer: Explorer) -> None:
    explorer.open(game="mac", board="torus(4,6)", move="(0,1)", seat=PEOPLE)
    explorer["more"].locator("summary").click()
    for menu, keys, field in [("start", "(2,3)", "start=(2,3)"), ("players", "12", "players=12")]:
        explorer[menu].focus()
        explorer.page.keyboard.type(keys)
        explorer.page.wait_for_function("field => location.hash.includes(field)", arg=field)
        expect(explorer[menu]).to_have_value(keys)
        expect(explorer[menu]).to_be_focused()
        explorer.back()
        explorer.at(1)


def test_a_refused_board_goes_with_its_error(explorer: Explorer) -> None:
    explorer.open(game="mac", board="petersen", seat=PEOPLE)
    explorer.drop("c.txt", b"a b\nb c\nc d\nd a\n")
    explorer.shows("mac on c.txt")
    address = explorer.address()
    explorer.enter("board", "line(petersn)")
    expect(explorer["fault"].locator("mark")).to_have_text("petersn")
    expect(explorer["fault"]).to_contain_text("did you mean petersen?")
    expect(explorer["board"]).to_have_value("line(petersn)")
    assert explorer.address() == address
    explorer.click("b")
    expect(explorer["fault"]).to_be_empty()
    expect(explorer["board"]).to_have_value("c.txt")
    explorer["game"].select_option("rel")
    explorer["fault"].get_by_role("button", name="Dismiss").click()
    expect(explorer["game"]).to_have_value("mac")
    explorer["game"].select_option("aac")
    explorer.shows("aac on c.txt")


def test_back_undoes_a_file_a_game_and_a_restart(explorer: Explorer) -> None:
    explorer.open(game="mac", board="petersen", move=[1, 2], seat=PEOPLE)
    explorer["undo"].click()
    explorer.at(1)
    for act, title in [
        (lambda: explorer.drop("c.txt", b"a b\nb c\n"), "mac on c.txt"),
        (lambda: explorer["game"].select_option("rav"), "rav on dicyclic(3)"),
        (explorer["restart"].click, "mac on petersen"),
    ]:
        act()
        explorer.shows(title)
        explorer.back()
        explorer.shows("mac on petersen", ply=1)
        expect(explorer["board"]).to_have_value("petersen")
    explorer["redo"].click()
    explorer.at(2)


def test_a_reload_keeps_the_times_and_the_theme(explorer: Explorer) -> None:
    explorer.open(game="mac", board="petersen")
    explorer["more"].locator("summary").click()
    explorer["time"].select_option("30")
    explorer["theme"].click()
    explorer.page.reload()
    expect(explorer["time"]).to_have_value("30")
    expect(explorer["theme"]).to_have_attribute("aria-pressed", "true")
    explorer.open(**SWEEP)
    explorer.enter("sweep-seconds", "7")
    explorer.page.wait_for_function("() => location.hash.includes('seconds=7')")
    explorer.page.reload()
    expect(explorer["sweep-seconds"]).to_have_value("7")


def test_a_sweep_outlasts_a_mistake_and_is_not_solved_again(explorer: Explorer) -> None:
    explorer.open(**SWEEP, start="v0")
    cells = explorer["sweep-cells"].locator(".cell[aria-disabled=false]")
    expect(explorer["sweep-rule"]).to_contain_text("Choose a cell")
    address = explorer.address()
    for ranges in ["n=5...", "n=1..2"]:
        explorer.enter("sweep-ranges", ranges)
        explorer["fault"].get_by_role("button", name="Dismiss").click()
        expect(explorer["sweep-ranges"]).to_have_value("n=5..7")
    expect(cells).to_have_count(3)
    assert explorer.address() == address
    explorer.enter("sweep-ranges", "n=5..6")
    expect(cells).to_have_count(2)
    expect(explorer["sweep-rule"]).to_contain_text("Choose a cell")
    sent = []
    explorer.page.on("request", lambda request: sent.append(request.url))
    cells.first.click()
    explorer.shows("mac on gp(5,2)")
    for ranges, count in [("n=5..6", 2), ("n=5..7", 3)]:
        explorer.back()
        expect(explorer["sweep-ranges"]).to_be_visible()
        expect(explorer["sweep-ranges"]).to_have_value(ranges)
        expect(cells).to_have_count(count)
    assert not [url for url in sent if url.endswith("sweep")]


def test_no_part_of_a_link_is_ignored_in_silence(explorer: Explorer) -> None:
    explorer.open(view="sweep", game="aac", board="path(n)", ranges="n=4", players=3, hint=1)
    expect(explorer.page.get_by_role("button", name="n = 4: Player 3 wins")).to_be_visible()
    expect(explorer["sweep-players"]).to_have_value("3")
    expect(explorer["notices"]).to_contain_text("hint means nothing")
    address = explorer.address()
    explorer.page.evaluate("location.hash = 'game=mac&board=petersn'")
    expect(explorer["fault"]).to_be_visible()
    expect(explorer["sweep-cells"]).to_be_visible()
    assert explorer.address() == address
    explorer.open(game="mac", board="petersen", seat=["person", "perfcet"])
    expect(explorer["notices"]).to_contain_text("Player 2 has no policy perfcet")
    explorer.open(view="sweep", game="hex", board="path(n)", ranges="n=4")
    expect(explorer["fault"]).to_contain_text("two different terminals")
    explorer.enter("sweep-terminals", "0 {n - 1}")
    expect(explorer.page.get_by_role("button", name="n = 4: Bob wins")).to_be_visible()


def test_the_page_goes_on_when_its_server_is_back(explorer: Explorer) -> None:
    with serving() as first:
        explorer.server = first
        explorer.open(game="mac", board="petersen", move=1, seat=PEOPLE)
    explorer["hints"].click()
    expect(explorer["fault"]).to_contain_text("the server does not answer")
    expect(explorer["summary"]).to_have_text("The search failed.")
    with serving(port=first.address.split(":")[1]):
        expect(explorer["summary"]).to_contain_text("With best play")
        expect(explorer["fault"]).to_be_empty()
    explorer.at(1)
    explorer.faults = [fault for fault in explorer.faults if "net::ERR" not in str(fault)]
