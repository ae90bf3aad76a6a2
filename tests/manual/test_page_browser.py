"""The expert's page in Chromium, opened from a file and used as an expert would."""

import json
from functools import cache

import pypdfium2
import pytest
from phrases import COLOUR_LINES, TURN_LINES

from fossoyeur.common.language import LANGUAGES, speaking, tr
from fossoyeur.drawing.words import colour_name
from fossoyeur.manual.edition import Edition
from fossoyeur.manual.html.page import build_html
from fossoyeur.manual.method import MethodPlayer, Sketch
from fossoyeur.rules.buttons import DIGS
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.classic import answer_as_classic
from fossoyeur.rules.formats.reading import read_transcripts
from fossoyeur.rules.generator import deal_layout
from fossoyeur.rules.grid import CELL_NAMES, PLAYER_START, edge_name
from fossoyeur.rules.matches import play_match, press_at_random
from fossoyeur.rules.maze import Maze
from fossoyeur.rules.rule_seeds import WallTable
from fossoyeur.rules.turns import Result, dig
from fossoyeur.rules.variants import QUARTERS, quarter_edges, serial_number
from fossoyeur.solver.simulation import Simulation

PHONE = {"viewport": {"width": 320, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
both_screens = pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])

MAZE = Maze.parse("YPAA AOHG OFVN RBCR")
TO_THREAT = "B1 C3 A1 A1 A1 C4"  # leaves the piece on A2 and the pawn on A3
STORAGE_KEY = "fossoyeur.worksheet.FX948"

# Types whole games inside the page, since a round trip for each turn would take minutes.
PLAY_GAMES = """(games) => {
  const find = (selector) => document.querySelector(selector);
  const type = (name, line) => {
    find(`#${name}-text`).value = line;
    find(`#${name}-form`).dispatchEvent(new Event("submit", { cancelable: true }));
  };
  const cellOf = (piece) => find(`#own-board [data-piece=${piece}]`).dataset.cell;
  return games.map(([colours, lines]) => {
    find("#new-round").click();
    type("colours", colours);
    return lines.map((line) => {
      type("turn", line);
      return [cellOf("you"), cellOf("pawn"), find("#state").dataset.state];
    });
  });
}"""


class Sheet:
    def __init__(self, page, *, touch):
        self.page = page
        self._use = page.tap if touch else page.click

    def tap(self, block, values=None):
        if values is None:
            self._use(f"#{block}")
        for value in (values or "").split():
            self._use(f'#{block} [value="{value}"]')

    def type(self, field, line):
        self.page.fill(f"#{field}-text", line)
        self.page.press(f"#{field}-text", "Enter")

    def text(self, name):
        return self.page.text_content(f"#{name}")

    def data(self, selector, name):
        read = "(found, name) => found.map((each) => each.dataset[name])"
        return self.page.eval_on_selector_all(selector, read, name)

    def letters(self):
        return "".join(self.data("#squares button", "letter"))

    def pieces(self, board="own"):
        return self.data(f"#{board}-board [data-piece]", "cell")

    def drawn(self, board, kind):
        return self.data(f"#{board}-board .drawn[data-{kind}]", kind)

    def log(self):
        return self.page.locator("#log button").all_text_contents()[::-1]

    def is_in_view(self, name):
        """Whether all of it lies between the two bars."""
        top, part, bottom = (
            self.page.locator(each).bounding_box()
            for each in (".top-bar", f"#{name}", ".message-bar")
        )
        return top["height"] - 1 <= part["y"] <= bottom["y"] + 1 - part["height"]

    def state(self):
        return self.page.get_attribute("#state", "data-state")

    def stored(self, key=STORAGE_KEY):
        return self.page.evaluate("(key) => localStorage.getItem(key)", key)

    def reload_with(self, text):
        self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [STORAGE_KEY, text])
        self.page.reload()


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")

    @cache
    def build(language="en", seed=1):
        path = folder / f"{language}-{seed}.html"
        with speaking(language):
            path.write_bytes(build_html(Edition(WallTable(seed))))
        return path.as_uri()

    return build


@pytest.fixture(scope="module")
def tabs(browser):
    """A tab is slow to open, so tests with the same settings share one. Faults are recorded."""
    opened, faults = {}, []

    def note_request(request):
        if not (request.url.startswith("file:") and request.url.endswith(".html")):
            faults.append(request.url)

    def tab(before, **options):
        settings = repr((before, options))
        if settings not in opened:
            context = browser.new_context(**options, offline=True, reduced_motion="reduce")
            page = opened[settings] = context.new_page()
            page.on("request", note_request)
            page.on("pageerror", lambda error: faults.append(error))
            page.on("console", lambda message: faults.append(message.text))
            page.add_init_script(before or ";")
        return opened[settings]

    return tab, faults


@pytest.fixture
def open_sheet(tabs, address):
    """Any request beyond the file itself, and any error in the page, fails the test."""
    tab, faults = tabs
    faults.clear()

    def open_(screen=DESKTOP, language="en", seed=1, before="", **options):
        page = tab(before, **screen, **options)
        if page.url.startswith("file:"):
            page.evaluate("localStorage.clear(); sessionStorage.clear()")
        page.goto(address(language, seed))
        return Sheet(page, touch=screen is PHONE)

    yield open_
    assert faults == []


def typed_turn(turn):
    """What the defuser reports. A turn that ends the round shows only its result."""
    press, dug, flash, result = turn.observation
    if result is not Result.OPEN:
        return f"{press} {result}"
    if not press.digs:
        return f"{press} {flash}"
    return f"{press} red {flash}" if dug is None else f"{press} green {CELL_NAMES[dug]} {flash}"


def engine_view(round_, turn):
    you, pawn = turn.after.you, turn.after.pawn
    digs = [dig(round_.layout.own, pawn, you, way, round_.dig_rule) for way in DIGS]
    danger = "threat" if PLAYER_START in digs else "safe"
    state = danger if turn.result is Result.OPEN else turn.result
    return [CELL_NAMES[you], CELL_NAMES[pawn], state]


def assert_tracked(sheet, rounds, seed=1):
    sheet.page.uncheck("[name=follows]")  # only the own grid is checked, and this is quicker
    games = [
        (
            "".join(colour.letter for colour in WallTable(seed).squares(round_.layout.own)),
            [typed_turn(turn) for turn in round_.turns],
        )
        for round_ in rounds
    ]
    for round_, shown in zip(rounds, sheet.page.evaluate(PLAY_GAMES, games), strict=True):
        assert shown == [engine_view(round_, turn) for turn in round_.turns]


@pytest.mark.parametrize(("screen", "seed"), [(PHONE, 1), (DESKTOP, 7)], ids=["phone", "desktop"])
def test_it_tracks_simulated_games_as_the_engine_does(open_sheet, screen, seed):
    simulation = Simulation(seed, "random", "classic", max_turns=40)
    games = [simulation.play(game) for game in range(300)]
    rounds = []
    for result in Result:
        ending_so = [round_ for round_ in games if round_.result is result]
        assert ending_so, result
        rounds += ending_so[:8]
    assert_tracked(open_sheet(screen, seed=seed), rounds, seed)


@pytest.mark.parametrize(
    ("name", "rule", "stride"), [("games.jsonl", "manual", 4), ("quirk-games.jsonl", "original", 1)]
)
def test_it_tracks_recorded_games_as_the_engine_does(open_sheet, recordings, name, rule, stride):
    """The long file is sampled: all of it takes a quarter of a minute."""
    lines = (recordings / name).read_text("utf-8").splitlines()[::stride]
    text = "\n".join(json.dumps(json.loads(line) | {"dig_rule": rule}) for line in lines)
    sheet = open_sheet()
    sheet.page.set_checked("[name=dig-rule]", rule == "original")
    assert_tracked(sheet, [each.replay() for each in read_transcripts(text)])


@both_screens
def test_a_round_by_tapping(open_sheet, screen):
    sheet = open_sheet(screen)
    sheet.tap("palette", " ".join(MAZE.letters))
    assert sheet.drawn("own", "wall") == [edge_name(edge) for edge in MAZE.inner_walls]
    sheet.tap("keypad", "B1 A3 D2")
    sheet.tap("outcomes", "green")
    sheet.tap("keypad", "B2 D4")
    assert sheet.pieces() == ["A2", "D2"]
    assert sheet.drawn("hidden", "passage") == ["A2-B2"]
    sheet.tap("edges", "C1-D1 A1-A2 A1-A2")
    sheet.tap("tools", "pawn")
    sheet.tap("counter-cells", "C3")
    assert sheet.drawn("hidden", "wall") == ["C1-D1"]
    assert sheet.drawn("hidden", "passage") == ["A1-A2", "A2-B2"]
    assert sheet.pieces("hidden") == ["A2", "C3"]
    sheet.tap("keypad", "D1")
    sheet.tap("outcomes", "solved")
    assert sheet.text("message") == tr("page.say.state.solved")
    sheet.tap("next-round")
    assert (sheet.letters(), sheet.drawn("hidden", "wall")) == ("." * 16, [])
    sheet.tap("undo")
    assert (sheet.letters(), sheet.state()) == (MAZE.letters, "solved")


def test_the_pieces_are_painted_on_their_cells(open_sheet):
    sheet = open_sheet()
    sheet.tap("tools", "pawn")
    sheet.tap("counter-cells", "B3")
    cell = sheet.page.locator('#counter-cells [value="B3"]').bounding_box()
    pawn = sheet.page.locator("#hidden-board [data-piece=pawn]").bounding_box()
    for start, size in (("x", "width"), ("y", "height")):
        assert cell[start] < pawn[start] < pawn[start] + pawn[size] < cell[start] + cell[size]


def test_colours_by_name_in_any_language(open_sheet):
    sheet = open_sheet()
    for language in LANGUAGES:
        with speaking(language):
            sheet.type("colours", ", ".join(map(colour_name, WallTable().colours)))
        assert sheet.letters() == "ABCFGHJKMNOPRVYZ"
        sheet.tap("new-round")
    sheet.type("colours", "FORET желтая blanche chest")
    sheet.type("colours", "cyan zp d4 синие")
    assert sheet.letters() == "FYAHCZP........B"
    for line in ("grey", "bla", "РВ", "constructor", "D4 red red", "<i>"):
        sheet.type("colours", line)
        assert sheet.text("colours-problem"), line
        assert sheet.page.input_value("#colours-text") == line
    assert sheet.letters() == "FYAHCZP........B"


def test_a_misheard_colour_is_named_and_can_be_mended_later(open_sheet):
    sheet = open_sheet()
    sheet.type("colours", "YPAA AOHG OFVN RBCG")
    assert sheet.text("faults") == "D4 (green) leaves the border open."
    sheet.type("colours", "D4 red D3 red")
    assert sheet.drawn("own", "clash") == ["C3-D3", "D3-D4"]
    assert sheet.text("message") == "C3 (mauve) and D3 (red) disagree about a wall."
    sheet.type("turn", "B1 C3")
    assert (sheet.pieces(), sheet.state()) == (["A2", "D3"], "doubt")
    sheet.type("colours", "D3 brown")
    assert (sheet.pieces(), sheet.state(), sheet.text("faults")) == (["A2", "D4"], "safe", "")


def test_threats_strikes_and_wins_are_announced(open_sheet):
    sheet = open_sheet()
    sheet.type("colours", MAZE.letters)
    sheet.type("turn", "D3 strike")
    assert sheet.state() == "unexplained"
    sheet.tap("undo")
    sheet.type("turn", TO_THREAT)
    assert tr("page.say.state.threat", pawn="A3") in sheet.text("message")
    assert sheet.page.locator("#keypad .risky").count() == len(DIGS)
    for line, state in (("D1 erreur", "strike"), ("d2 зелёный d1", "solved")):
        sheet.type("turn", line)
        assert sheet.text("message") == tr(f"page.say.state.{state}")
        sheet.tap("undo")
    assert sheet.state() == "threat"


def test_an_impossible_turn_changes_nothing(open_sheet):
    sheet = open_sheet()
    sheet.type("turn", "B1 A3")
    assert tr("page.say.ask.colours") in sheet.text("turn-problem")
    sheet.type("colours", MAZE.letters)
    before = sheet.stored()
    lines = ("B1 D3", "B1 red A3", "D1 D2", "D1 green A4 D1", "D3 solved", "E5", "D1 solved A1")
    for line in lines:
        sheet.type("turn", line)
        assert sheet.text("turn-problem") == sheet.text("message") != "", line
    assert sheet.stored() == before


def test_modules_and_wall_tables_stay_apart_across_a_reload(open_sheet, address):
    sheet = open_sheet(PHONE)
    sheet.type("colours", "MZZP")
    sheet.tap("modules", "6")
    sheet.type("colours", MAZE.letters)
    sheet.type("turn", "B1 A3 A3")
    sheet.page.goto(address(seed=7))
    assert sheet.letters() == "." * 16
    sheet.page.goto(address("fr"))
    assert (sheet.letters(), sheet.pieces()) == (MAZE.letters, ["A3", "D2"])
    sheet.page.reload()
    sheet.tap("undo")
    assert sheet.pieces() == ["A4", "D1"]
    sheet.tap("modules", "1")
    assert sheet.letters() == "MZZP" + "." * 12


def test_a_second_tab_follows_the_first(open_sheet, address):
    first = open_sheet()
    with first.page.context.new_page() as second:
        second.goto(address())
        first.type("colours", "M")
        second.wait_for_selector("#squares [data-letter=M]")


def test_notes_stored_by_version_1_mean_the_same(open_sheet, samples):
    sample = (samples / "worksheet-v1.json").read_text("utf-8")
    sheet = open_sheet()
    sheet.reload_with(sample)
    assert (sheet.pieces(), sheet.pieces("hidden")) == (["A2", "D2"], ["A2", "D2"])
    assert sheet.drawn("hidden", "wall") == ["A1-A2"]
    assert sheet.text("prompt") == tr("page.say.ask.reply")
    sheet.tap("undo")
    sheet.tap("outcomes", "red")
    assert json.loads(sheet.stored()) == json.loads(sample) | {"version": 2, "follows": False}


def test_damaged_notes_are_kept_aside(open_sheet, samples):
    sample = (samples / "worksheet-v1.json").read_text("utf-8")
    changes = [('"version": 1', '"version": 3'), ('"A3"]', '"D3"]'), ('"mark"', '"toString"')]
    sheet = open_sheet()
    values = (sample[:200], "null", *(sample.replace(*change) for change in changes))
    for number, damaged in enumerate(values, start=1):
        sheet.reload_with(damaged)
        assert f"{STORAGE_KEY}.damaged-{number}" in sheet.page.inner_text("#storage-note")
        sheet.type("colours", "M")
        assert sheet.letters() == "M" + "." * 15
        assert sheet.stored(f"{STORAGE_KEY}.damaged-{number}") == damaged


@pytest.mark.parametrize(
    "before",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })",
        "Storage.prototype.setItem = () => { throw new Error(); }",
    ],
    ids=["forbidden", "full"],
)
def test_it_works_without_storage(open_sheet, before):
    sheet = open_sheet(before=before)
    sheet.type("colours", MAZE.letters)
    sheet.type("turn", "B1 A3")
    assert sheet.pieces() == ["A2", "D2"]
    assert sheet.page.inner_text("#storage-note") == tr("page.say.storage.missing")


def test_the_manual_is_readable_without_scripts(open_sheet):
    page = open_sheet(PHONE, java_script_enabled=False).page
    assert page.is_visible("#no-script")
    assert not page.is_visible("#sheet")
    assert page.is_visible("#table table")


def test_it_prints_the_manual_alone_in_black_on_white(open_sheet):
    page = open_sheet(color_scheme="dark").page
    ink = "getComputedStyle(document.body).color"
    on_screen = page.evaluate(ink)
    page.emulate_media(media="print")
    assert page.evaluate(ink) == "rgb(0, 0, 0)" != on_screen
    assert (page.is_visible("#tracker"), page.is_visible("#rules")) == (False, True)


def test_by_keyboard_alone(open_sheet):
    sheet = open_sheet()
    keyboard = sheet.page.keyboard

    def press_in(block, keys):
        for _ in range(40):
            if sheet.page.locator(f"#{block}:focus-within").count():
                break
            keyboard.press("Tab")
        for key in keys.split():
            keyboard.press(key)

    press_in("palette", "End ArrowLeft Enter")
    press_in("colours-text", " ".join(MAZE.letters[1:]) + " Enter")
    press_in("keypad", "ArrowRight Space ArrowDown ArrowDown ArrowLeft Enter")
    assert (sheet.letters(), sheet.pieces()) == (MAZE.letters, ["A2", "D2"])
    press_in("edges", "Enter ArrowDown Enter Enter ArrowUp")
    assert sheet.page.get_attribute(":focus", "aria-label") == "Between A1 and B1: wall"
    assert sheet.drawn("hidden", "passage") == ["B1-B2"]
    press_in("tools", "ArrowRight Shift+Tab ArrowDown Enter")
    assert sheet.pieces("hidden") == ["A2", "D1"]
    press_in("undo", "Enter")
    assert sheet.pieces("hidden") == ["A4", "D1"]


def test_a_screen_reader_gets_named_controls_and_the_grids_in_words(open_sheet):
    sheet = open_sheet()
    sheet.type("colours", MAZE.letters)
    sheet.type("turn", "D1 green A3 D4")
    tree = sheet.page.context.new_cdp_session(sheet.page).send("Accessibility.getFullAXTree")
    controls = ("button", "textbox", "radio", "checkbox", "toolbar", "link", "image")
    nodes = [node for node in tree["nodes"] if not node["ignored"]]
    assert all(node["name"]["value"] for node in nodes if node["role"]["value"] in controls)
    spoken = sheet.page.locator("#sheet").aria_snapshot()
    for text in ("A1: yellow (walls: up, down, left)", "Walls: A1-A2, B1-C1", "Passages: A3-A4."):
        assert text in spoken
    assert "Your piece: A4. Pawn: D1." in sheet.page.get_by_role("status").text_content()


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_fits_a_narrow_phone_and_a_finger(open_sheet, language):
    sheet = open_sheet(PHONE, language)
    # No font is embedded, so try the widest that a reader is likely to have.
    sheet.page.add_style_tag(content="body { font-family: 'DejaVu Sans', Verdana, sans-serif }")
    sheet.type("colours", "YPAA AOHG OJVN RBCG")
    sheet.type("turn", "x" * 80)
    assert sheet.page.evaluate("document.documentElement.scrollWidth") == 320
    misfits = """(controls) => controls
      .filter((each) => each.checkVisibility())
      .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44
        || each.scrollWidth > each.clientWidth)
      .map((each) => each.outerHTML)"""
    controls = "#sheet :is(button, summary, .radio, .checkbox), nav a"
    assert sheet.page.eval_on_selector_all(controls, misfits) == []


def test_it_takes_what_the_manual_tells_people_to_say(open_sheet):
    sheet = open_sheet()
    for line, letters in COLOUR_LINES.items():
        sheet.type("colours", line)
        assert sheet.letters().rstrip(".") == letters, line
        sheet.tap("undo")
    sheet.type("colours", "yellow (Z)")
    assert sheet.text("colours-problem")
    sheet.type("colours", MAZE.letters)
    for line, shortest in TURN_LINES.items():
        sheet.type("turn", shortest)
        expected = sheet.log()
        sheet.tap("undo")
        sheet.type("turn", line)
        assert sheet.log() == expected != [], line
        sheet.tap("undo")


def test_an_early_turn_is_corrected_alone_and_undo_says_what_it_takes(open_sheet):
    sheet = open_sheet(PHONE)
    sheet.type("colours", MAZE.letters)
    sheet.type("turn", "D1 green A3 D4 A1 A4 D2 red D4")
    sheet.tap("edges", "C1-D1")
    sheet.tap("log", "1")
    assert sheet.is_in_view("keypad")
    sheet.tap("keypad", "D2")
    sheet.tap("outcomes", "green")
    sheet.tap("keypad", "B4 D4")
    sheet.type("turn", "fix 2 A2 C3")
    assert (len(sheet.log()), sheet.pieces()) == (3, ["A4", "D4"])
    assert sheet.drawn("hidden", "passage") == ["A4-B4"]
    assert "C1-D1" in sheet.drawn("hidden", "wall")
    for taken in ("Turn 2 corrected.", "Turn 1 corrected.", "Between C1 and D1: wall."):
        sheet.tap("undo")
        assert sheet.text("message").startswith(f"Undone: {taken}")
    for _ in range(3):
        sheet.tap("redo")
    sheet.tap("log", "3")
    sheet.tap("remove-turn")
    sheet.page.reload()
    assert (len(sheet.log()), sheet.pieces()) == (2, ["A4", "D4"])
    for line in ("fix 9 B1 A2", "fix B1", "fix 1 D1 solved", "fix 1 B1 D2"):
        sheet.type("turn", line)
        assert sheet.text("turn-problem"), line


def test_a_red_dig_with_a_reply_is_no_strike(open_sheet):
    sheet = open_sheet()
    sheet.type("colours", "AYZPOCRGOCAGBVJH")
    sheet.type("turn", "C1 C3 A1 B4 D2 red D4")
    assert tr("page.say.state.misheard", number=3) in sheet.text("message")
    assert sheet.text("prompt") == tr("page.say.ask.press")
    sheet.type("turn", "fix 2 A1 A4")
    assert sheet.state() == "safe"


def test_each_tab_keeps_its_module_across_a_reload(open_sheet, address):
    first = open_sheet()
    first.tap("modules", "2")
    with first.page.context.new_page() as second:
        second.goto(address())
        second.click('#modules [value="3"]')
        first.page.reload()
        assert first.page.is_checked('#modules [value="2"]')


def test_the_selection_stays_while_a_full_grid_is_corrected(open_sheet):
    sheet = open_sheet()
    sheet.type("colours", MAZE.letters)
    sheet.tap("squares", "B2")
    sheet.tap("palette", "G J")
    assert sheet.letters() == MAZE.letters[:5] + "J" + MAZE.letters[6:]


def test_a_loop_and_a_sealed_part_are_named(open_sheet):
    sheet = open_sheet()
    sheet.type("colours", "MZZPOFFNOFFNBJJH")
    assert "make a loop" in sheet.text("message")
    sheet.type("colours", "YVVCYVVCYVVCYVVC")
    assert sheet.text("message").startswith("Sealed off from A4: A1, B1, C1, D1, A2")
    assert sheet.text("colour-state") == ""


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_next_step_is_in_view_on_a_small_phone(open_sheet, language):
    sheet = open_sheet(PHONE, language)
    with speaking(language):
        assert sheet.text("message") == tr("page.say.ask.first", code="FX948")
    assert sheet.is_in_view("palette")
    assert sheet.is_in_view("colour-board")
    sheet.tap("palette", " ".join(MAZE.letters))
    for block, value in (("keypad", "D2"), ("outcomes", "red"), ("keypad", "D4")):
        assert all(map(sheet.is_in_view, ("prompt", "keypad", "outcomes")))
        sheet.tap(block, value)


@pytest.mark.parametrize("width", [320, 390])
def test_the_quick_reference_keeps_swatch_walls_and_name_on_one_line(open_sheet, width):
    page = open_sheet(PHONE).page
    page.set_viewport_size({"width": width, "height": 640})
    middles = page.eval_on_selector_all(
        "#reference .wrapped td",
        "(all) => all.map((td) => td.getBoundingClientRect()).map((r) => r.y + r.height / 2)",
    )
    page.set_viewport_size(PHONE["viewport"])
    entries = [middles[start : start + 3] for start in range(0, len(middles), 3)]
    assert all(max(entry) - min(entry) < 2 for entry in entries)
    assert len({round(entry[0]) for entry in entries}) == 16


def test_every_printed_page_has_the_verification_code(open_sheet):
    pages = pypdfium2.PdfDocument(open_sheet().page.pdf())
    assert all("FX948" in page.get_textpage().get_text_range() for page in pages)


def test_it_pencils_the_hidden_grid_as_the_method_does(open_sheet):
    sheet = open_sheet()
    for game in range(8):
        player = MethodPlayer() if game < 6 else press_at_random
        round_ = play_match(deal_layout(Chance(game)), player, answer_as_classic, "page", 30)
        sketch = Sketch()
        for turn in round_.turns[:-1]:
            sketch = sketch.after(turn.observation)
        sheet.tap("new-round")
        sheet.tap("no-colours")
        sheet.type("turn", " ".join(map(typed_turn, round_.turns[:-1])))
        for kind in ("wall", "passage", "doubt"):
            edges = set(map(edge_name, getattr(sketch, f"{kind}s")))
            assert set(sheet.drawn("hidden", kind)) == edges
        you, pawn = sheet.pieces("hidden")
        assert set(sheet.drawn("hidden", "dot") or [pawn]) == {CELL_NAMES[c] for c in sketch.dots}
        assert sketch.you is None or you == CELL_NAMES[sketch.you]
        assert sheet.state() == "lookout"


def test_it_says_at_once_when_a_slide_loses_the_piece(open_sheet):
    sheet = open_sheet()
    sheet.type("colours", MAZE.letters)
    sheet.type("turn", "B1 A3")
    assert tr("page.say.grid.lost") in sheet.text("message")
    sheet.type("turn", "D1 green A2 D4")
    assert tr("page.say.grid.lost") not in sheet.text("message")


def test_a_serial_number_and_the_scraps_give_the_whole_hidden_maze(open_sheet):
    sheet = open_sheet()
    sheet.type("clues", serial_number(MAZE))
    for quarter in QUARTERS:
        walls = (edge for edge in quarter_edges(quarter) if edge not in MAZE.passages)
        sheet.type("clues", ", ".join(map(edge_name, walls)))
    assert set(sheet.drawn("hidden", "passage")) == set(map(edge_name, MAZE.passages))
    assert sheet.drawn("hidden", "wall") == list(map(edge_name, MAZE.inner_walls))
    for line in ("111-111", "B1-C1", "A1", "north"):
        sheet.type("clues", line)
        assert sheet.text("clues-problem"), line
