import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fossoyeur import InputError, design
from fossoyeur.common.language import speaking
from fossoyeur.designer.choices import STYLES
from fossoyeur.designer.descriptions import kind_name
from fossoyeur.designer.files.drawn_mazes import draw
from fossoyeur.designer.files.pack_files import read_file
from fossoyeur.designer.files.pack_reading import read_pack
from fossoyeur.designer.files.pack_writing import pack_text
from fossoyeur.designer.layouts import Design, Pack, Settings
from fossoyeur.puzzles.model import Kind
from fossoyeur.rules.colours import COLOUR_BY_LETTER
from fossoyeur.rules.limits import LAYOUT_FILE_MEGABYTES

OWN, HIDDEN = "AYZPOCRGOCAGBVJH", "AYZPBVNGMVNRRYJC"
PLAIN = f"own: {OWN}\nhidden: {HIDDEN}\n"
BOXES = """
┌───┬───────────┐
│   │           │
│   └───    ╷   │
│           │   │
├───────    │   │
│           │   │
│   ┌───    └───┤
│   │           │
└───┴───────────┘
"""
DRAWN = "\n".join(draw(HIDDEN))
BLOCKS = """
#########
# #     #
# ### # #
#     # #
##### # #
#     # #
# ### ###
# #     #
#########
"""


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        PLAIN.lower(),
        PLAIN.upper().replace("\n", "\r\n\r\n"),
        f"My best maze\n============\n\n{PLAIN}",
        f"hidden = {HIDDEN}\nown = {OWN}",
        f"own,{OWN}\nhidden;{HIDDEN}",
        f"own: {OWN} hidden: {HIDDEN}",
        f"own\n{' '.join(OWN)}\nhidden\n{','.join(HIDDEN)}",
        f"Votre grille : {OWN}\nGrille cachée : {HIDDEN}",
        f"Ваше поле: {OWN}\nСкрытое поле: {HIDDEN}",
        "own: AYZP/OCRG/OCAG/BVJH\nhidden:\n  A B C D\n1 A Y Z P\n2 B V N G\n3 M V N R\n4 R Y J C",
        f"own: {OWN}\nhidden:{BOXES}",
        f"own: {OWN}\nhidden:{BLOCKS}",
        f"Поле игрока: {OWN}\nhidden:\n _______\n| |_    |\n|_ _  | |\n|  _  |_|\n|_|_ _ _|",
        f"**own:** {OWN}\n- __hidden__: *{HIDDEN}*",
        f"own: `{OWN}`\n`hidden: {HIDDEN}`",
        f"\u200eown: {OWN}\u200b\nhidden\xa0: \u200e{HIDDEN}",
        f'"own";"{OWN}";\n"hidden";"{HIDDEN}";',
        f"own: {OWN},,\n,,\nhidden: {HIDDEN},,",
        f"# own, hidden, code\n{PLAIN}",
        f"own,{OWN},hidden,{HIDDEN}",
        f"No\thidden\tOwn maze\n1\t{HIDDEN}\t{OWN}\n\t\t",
        f"own: {OWN}\nhidden:\n{DRAWN.replace('---', '—')}",
        f"own: {OWN}\nhidden:\n{DRAWN.replace('---', '–-')}",
        f"own: {OWN}\nhidden:\n{DRAWN.replace(' ', chr(0xA0))}",
        f'{{"own": "{OWN}", "hidden": "{HIDDEN}"}}',
    ],
)
def test_a_layout_reads_the_same_however_it_is_typed(text):
    assert list(design.parse(text)) == [Design(OWN, HIDDEN)]


def test_the_originals_log_gives_its_mazes(fossoyeur, samples):
    replayed = fossoyeur("replay", samples / "original.log", "--json").out
    assert design.load(samples / "original.log")[0] == design.parse(replayed)[0]


words = st.text(st.characters(exclude_categories=["C", "Z"]), max_size=12)
grids = st.text(st.sampled_from(sorted(COLOUR_BY_LETTER)), min_size=16, max_size=16)
designs = st.builds(Design, grids, grids, words, words, words)


@given(
    st.builds(Pack, st.lists(designs, min_size=1, max_size=3), words, words, words),
    st.sampled_from(STYLES),
    st.sampled_from(["en", "fr", "ru"]),
)
def test_what_is_written_reads_back_faults_and_all(pack, style, language):
    with speaking(language):
        text = pack_text(pack, style)
    assert read_pack(text) == (pack, ())


@pytest.mark.parametrize("style", STYLES)
def test_good_layouts_read_back_in_every_style(style):
    pack = design.generate(40, seed=3)
    assert design.parse(pack_text(pack, style)) == pack


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"own: {OWN}\nhidden: AYZPBXNGMVNRRYJC", "line 2, column 14, hidden: “X”, on square B2"),
        (f"own: {OWN}\nhidden: АYZPBVNGMVNRRYJC", "line 2, column 9, hidden: “А”, on square A1"),
        (f"own: {OWN[:15]}\nhidden: {HIDDEN}", "line 1, column 21, own: a maze takes 16 colour"),
        (f"own: {OWN}R\nhidden: {HIDDEN}", "line 1, column 22, own: a maze takes 16 colours"),
        ("own:\nAYZP\nOCR\nOCAG\nBVJH", "line 3, column 4, own: a row takes 4 colours, not 3"),
        ("own: white yelow", "line 1, column 12, own: “yelow” is not a colour; perhaps “yellow”?"),
        (f"own: {OWN}\nhidden:{BLOCKS[:-20]}", "hidden: the drawing of the maze stops short"),
        (f"own: {OWN}", "line 1: “hidden” is missing"),
        (f"own: {OWN}\n{PLAIN}", "line 2: “own” is given a second time"),
        (f"Fossoyeur layouts 3\n{PLAIN}", "line 1: format version 3 needs a newer release"),
        (f"own: {OWN}\nhidden:\n{DRAWN.replace('---', '-', 4)}", "line 4, column 10, hidden: this"),
        (
            f"own: {OWN}\nhidden:\n{DRAWN.replace('|           |', '| |')}",
            "line 4, column 7, hidden",
        ),
        (f'title,"Open\nown,{OWN}\nhidden,{HIDDEN}', "line 1: a cell’s quotation marks"),
        (
            f"title: A\nopponent:  wardn\n{PLAIN}",
            "line 2, column 12, opponent: “wardn” is not known",
        ),
        (f"{PLAIN}minutes: soon", "line 3, column 10, minutes: must be a number of minutes"),
        (f"pack:\nmodules: 7\n{PLAIN}", "line 2, column 10, modules: must be a whole number"),
        (f"{PLAIN}graves: B2", "line 3, column 9, graves: this belongs in a puzzle"),
        (
            f"{PLAIN}kind: force\nask: pawn",
            "line 4, column 6, ask: belongs only in a puzzle of kind",
        ),
        (f"{PLAIN}kind: deduce\nplayed: D1 D2", "line 4, column 9, played: a turn is a press"),
        ("Dear diary", "holds neither a share code nor own: and hidden: lines"),
    ],
)
def test_errors_give_the_place_and_the_cause(text, message):
    with pytest.raises(InputError) as raised:
        design.parse(text)
    assert message in str(raised.value)


def test_titles_may_all_stand_below_their_mazes():
    pack = design.parse(f"{PLAIN}title: One\nauthor: A\n\n{PLAIN}title: Two")
    assert [(each.title, each.author) for each in pack] == [("One", "A"), ("Two", "")]


def test_a_line_that_nothing_reads_gets_a_remark(fossoyeur):
    run = fossoyeur("design", "check", "-", typed=f"{PLAIN}titel: Oops\n== Next ==\n{PLAIN}")
    assert "line 4: “== Next ==” was passed over" in run.err
    assert (
        run.status,
        "line 3, column 1: “titel: Oops” was passed over; perhaps the field is title" in run.err,
    ) == (0, True)


def test_a_file_past_the_limit_is_refused(tmp_path):
    with open(tmp_path / "big.txt", "wb") as file:
        file.truncate((LAYOUT_FILE_MEGABYTES << 20) + 1)
    with pytest.raises(InputError, match="larger than the limit of 16 MB"):
        read_file(tmp_path / "big.txt")


def test_writing_over_other_text_keeps_a_copy(tmp_path):
    path, pack = tmp_path / "a.txt", design.parse(PLAIN)
    for held in ("my notes", "more notes"):
        path.write_text(held, "utf-8")
        design.save(pack, path)
    design.save(pack, path)
    assert design.load(path) == pack
    assert [each.read_text("utf-8") for each in sorted(tmp_path.glob("*.bak"))] == [
        "my notes",
        "more notes",
    ]


def test_the_pages_examples_read(root):
    page = (root / "docs" / "layout-files.md").read_text(encoding="utf-8")
    packs = [design.parse(text) for text in re.findall(r"```layouts\n(.*?)```", page, re.S)]
    *bombs, puzzle = (each for pack in packs for each in pack)
    assert [(each.own, each.hidden) for each in bombs] == [(OWN, HIDDEN)] * 4
    assert design.solve(puzzle).grade


def test_a_spreadsheets_cells_are_read_as_cells():
    rows = "\n".join(",".join(HIDDEN[start : start + 4]) for start in range(0, 16, 4))
    text = f'title,"Left, then ""right""",,\nnote,"One\nTwo"\nown,{OWN},,\nhidden,,,\n{rows}'
    assert list(design.parse(text)) == [Design(OWN, HIDDEN, 'Left, then "right"', "", "One\nTwo")]
    table = f"pack;Mine\ntitle;own;hidden;minutes\nA;{OWN};{HIDDEN};2,5\n;{HIDDEN};{OWN};"
    first = Design(OWN, HIDDEN, "A", settings=Settings(minutes=2.5))
    assert design.parse(table) == Pack([first, Design(HIDDEN, OWN)], "Mine")


def test_a_column_of_remarks_is_no_part_of_the_values():
    text = f"title;Lock;check this\nreward;4711;\nown;{OWN};easy\nhidden;{HIDDEN};\nkind;plan;\n"
    (puzzle,) = design.parse(f"{text}graves;B2;C3")
    assert (puzzle.title, puzzle.own, puzzle.puzzle.graves) == ("Lock", OWN, {5, 10})


def test_a_tables_row_without_mazes_changes_no_layout():
    rows = ["One,,,,", f",A,{OWN},{HIDDEN},", ",To do,,,5", f",B,{OWN},{HIDDEN},", ",Total,,,9"]
    pack, remarks = read_pack("\n".join(["chapter,title,own,hidden,minutes", *rows]))
    assert list(pack) == [Design(OWN, HIDDEN, title, chapter="One") for title in "AB"]
    assert [remark.line for remark in remarks] == [4, 6]


@pytest.mark.parametrize("language", ["en", "fr", "ru"])
@pytest.mark.parametrize("kind", [None, *Kind])
def test_a_kind_may_be_written_as_the_editor_names_it(language, kind):
    with speaking(language):
        assert design.parse(f"{PLAIN}kind: {kind_name(kind)}").entries[0].kind is kind


def test_a_title_keeps_its_no_break_space_and_loses_its_markdown(tmp_path):
    pack = design.parse(f"**title:** Où\xa0?\n{PLAIN}")
    design.save(pack, tmp_path / "a.txt")
    assert design.load(tmp_path / "a.txt")[0].title == "Où\xa0?"


@pytest.mark.parametrize("count", [2.0, "2", None, 0])
def test_a_count_must_be_a_whole_number(count):
    with pytest.raises(InputError, match="count: must be a whole number"):
        design.generate(count, seed=1)
