from functools import cache

import pypdfium2
import pytest
from pypdfium2 import raw

from fossoyeur.common.language import LANGUAGES, set_language, speaking, tr
from fossoyeur.drawing.pdf.booklet import MARGIN, Anchor, Booklet, Imprint
from fossoyeur.drawing.pdf.flowables import paragraph
from fossoyeur.drawing.pdf.style import BODY
from fossoyeur.drawing.words import colour_name, wall_names
from fossoyeur.manual.edition import Edition
from fossoyeur.manual.pdf import build_pdf
from fossoyeur.manual.sections import ALL_PARTS, SECTION_NAMES
from fossoyeur.rules.grid import DIRECTIONS
from fossoyeur.rules.rule_seeds import WallTable

PAGES = 19
TABLE_PAGE = 4


@cache
def built(language="en", paper="a4", seed=1, ink_saver=False, parts=ALL_PARTS):
    with speaking(language):
        return build_pdf(Edition(WallTable(seed), ink_saver, parts), paper=paper)


def opened(**options):
    return pypdfium2.PdfDocument(built(**options))


def text_of(page):
    return page.get_textpage().get_text_range()


def every_edition(test):
    options = {"language": LANGUAGES, "paper": ["a4", "letter"], "ink_saver": [False, True]}
    for name, values in options.items():
        test = pytest.mark.parametrize(name, values)(test)
    return test


@pytest.mark.parametrize("seed", [1, 2, 77])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_wall_table_reads_back_as_the_engines(language, seed):
    set_language(language)
    document, table = opened(language=language, seed=seed), WallTable(seed)
    rows = [row for row in text_of(document[TABLE_PAGE]).splitlines() if row[1] == " "]
    expected = [f"{each.letter} {colour_name(each)} {wall_names(each)}" for each in table.colours]
    assert rows[-16:] == expected
    assert all(table.verification_code in text_of(page) for page in document)


@pytest.mark.parametrize(("seed", "ink_saver"), [(1, False), (77, False), (2, True)])
def test_each_row_pictures_its_walls_and_its_colour(seed, ink_saver):
    page, scale = opened(seed=seed, ink_saver=ink_saver)[TABLE_PAGE], 3
    image, text = page.render(scale=scale).to_pil().convert("RGB"), page.get_textpage()

    def pixel(x, y):
        return image.getpixel((x * scale, (page.get_height() - y) * scale))

    swatch_x, pattern_x = 125, 289
    for colour in WallTable(seed).colours:
        index, _ = text.search(f"{colour.letter} {colour_name(colour)}", match_case=True).get_next()
        _, bottom, _, top = text.get_charbox(index)
        y = (bottom + top) / 2 + 1
        assert ink_saver or pixel(swatch_x, y) == colour.rgb
        for way in DIRECTIONS:
            across, down = way.step
            probes = (pixel(pattern_x + across * reach, y - down * reach) for reach in range(8, 16))
            assert ((0, 0, 0) in probes) == (way in colour.walls), (colour.letter, way)


@every_edition
def test_no_text_is_outside_the_margins_or_lacks_its_glyph(language, paper, ink_saver):
    document = opened(language=language, paper=paper, ink_saver=ink_saver)
    assert len(document) == PAGES, "a section has outgrown its page"
    for page in document:
        text, (width, height) = page.get_textpage(), page.get_size()
        for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
            assert min(left, bottom, width - right, height - top) >= MARGIN
        # ReportLab gives a character that its font lacks the code 0.
        codes = {raw.FPDFText_GetUnicode(text, index) for index in range(text.count_chars())}
        assert not codes & {0, 0xFFFD, 0xFFFE, ord("*"), ord("{")}


@pytest.mark.parametrize("language", LANGUAGES)
def test_contents_bookmarks_and_running_heads_agree(language):
    set_language(language)
    document = opened(language=language)
    pages = {mark.get_title(): mark.get_dest().get_index() for mark in document.get_toc()}
    assert list(pages) == [tr(f"manual.{name}.title") for name in ALL_PARTS]
    contents = " ".join(text_of(document[1]).split())
    for name in SECTION_NAMES:
        title = tr(f"manual.{name}.title")
        on_page = " ".join(text_of(document[pages[title]]).split())
        title, number = " ".join(title.split()), pages[title] + 1
        assert f"{title} {number}" in contents
        assert title in on_page
        assert on_page.endswith(f" {number}")
    assert f"/Lang ({language})".encode() in built(language)


def test_the_ink_saver_has_no_colour_and_less_ink():
    darkness = {}
    for ink_saver in (False, True):
        images = [
            page.render(scale=0.5).to_pil().convert("RGB") for page in opened(ink_saver=ink_saver)
        ]
        has_colour = any(
            image.getchannel("R").tobytes() != image.getchannel("B").tobytes() for image in images
        )
        assert has_colour is not ink_saver
        darkness[ink_saver] = sum(
            sum(255 - level for level in image.convert("L").tobytes()) for image in images
        )
    assert darkness[True] < 0.9 * darkness[False]


@pytest.mark.parametrize("part", ALL_PARTS)
def test_each_part_alone_is_one_page_or_the_examples_two(part):
    document = opened(language="ru", paper="letter", parts=(part,))
    assert (len(document), len(list(document.get_toc()))) == (2 if part == "example" else 1, 1)


def test_a_part_named_twice_comes_twice():
    parts = ("worksheet", "contents", "counters", "worksheet", "card", "counters")
    heads = [text_of(page).splitlines()[0] for page in opened(parts=parts)]
    assert [head.split()[-1] for head in heads] == ["Contents", "card", "out", *["Worksheet"] * 2]


def test_the_worksheets_cells_take_a_coin():
    page, pixels_a_mm = opened(paper="letter", parts=("worksheet",))[0], 4
    image = page.render(scale=pixels_a_mm * 25.4 / 72).to_pil().convert("L")
    dark = [x for x in range(125 * pixels_a_mm) if image.getpixel((x, 59 * pixels_a_mm)) < 30]
    assert (dark[-1] - dark[0]) / pixels_a_mm / 4 > 21


def test_nothing_in_the_example_is_lettered_under_eight_points():
    for page in opened(parts=("example",)):
        text = page.get_textpage()
        letters = (at for at in range(text.count_chars()) if text.get_text_range(at, 1).strip())
        assert min(raw.FPDFText_GetFontSize(text, at) for at in letters) >= 8


def test_only_the_adventures_sheets_are_headed_as_other_games():
    headed = [tr("manual.other_games") in text_of(page) for page in opened()]
    assert headed[2:] == [False] * (PAGES - 4) + [True, True]


def test_typed_text_keeps_every_character_within_its_width_and_across_pages():
    text = "a *bold* [B1] " + "x" * 300 + " word" * 2000
    booklet = Booklet(Imprint("", "", "", "", ""), "a4")
    document = pypdfium2.PdfDocument(booklet.printed([Anchor("a", ""), paragraph(text, BODY)]))
    lines = [line for page in document for line in text_of(page).splitlines()[:-1]]
    assert len(document) == 3
    assert max(map(len, lines)) * BODY.fontSize * 0.525 <= booklet.text_width
    assert "".join(lines).replace(" ", "") == text.replace("*", "").replace(" ", "")


def test_the_command_takes_every_option_and_writes_the_same_bytes(fossoyeur, tmp_path):
    path = tmp_path / "manual.pdf"
    flags = "--lang fr --paper letter --rule-seed 77 --ink-saver --sections worksheet,TABLE"
    run = fossoyeur("manual", "-o", path, *flags.split())
    assert WallTable(77).verification_code in run.out
    assert path.read_bytes() == built("fr", "letter", 77, True, ("table", "worksheet"))


def test_every_font_is_embedded_and_the_file_is_small():
    data = built("ru")
    assert data.count(b"/BaseFont") == data.count(b"/FontFile2") > 0
    assert len(data) < 500_000


@pytest.mark.parametrize(
    ("name", "flags", "complaint"),
    [
        ("lost/manual.pdf", [], "no such file or folder"),
        ("manual.doc", [], ".pdf or .html"),
        ("manual.pdf", ["--sections", "table,index"], "“index” is not one of"),
        ("manual.pdf", ["--rule-seed", "two"], "“two” is not a whole number"),
    ],
)
def test_bad_usage_gets_a_message_and_leaves_nothing(fossoyeur, tmp_path, name, flags, complaint):
    run = fossoyeur("manual", "-o", tmp_path / name, *flags)
    assert run.status == 2
    assert complaint in run.err
    assert list(tmp_path.iterdir()) == []
