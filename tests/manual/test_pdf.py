import pypdfium2
import pytest

from fossoyeur.common.language import LANGUAGES, set_language
from fossoyeur.drawing.words import colour_name, wall_names
from fossoyeur.manual.pdf import build_pdf
from fossoyeur.rules.colours import COLOURS
from fossoyeur.rules.grid import DIRECTIONS

TABLE_PAGE = 2


def text_of(page):
    return page.get_textpage().get_text_range()


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_five_pages_with_the_buttons_and_the_engines_table(language, paper):
    set_language(language)
    document = pypdfium2.PdfDocument(build_pdf(paper=paper))
    assert len(document) == 5
    assert round(document[0].get_width()) == {"a4": 595, "letter": 612}[paper]
    assert all(f"{column}{row}" in text_of(document[1]) for column in "ABCD" for row in "1234")
    rows = text_of(document[TABLE_PAGE]).splitlines()
    for colour in COLOURS:
        assert f"{colour.letter} {colour_name(colour)} {wall_names(colour)}" in rows


def test_each_row_shows_its_colour_and_a_picture_of_its_walls():
    page, scale = pypdfium2.PdfDocument(build_pdf())[TABLE_PAGE], 3
    image, text = page.render(scale=scale).to_pil().convert("RGB"), page.get_textpage()

    def pixel(x, y):
        return image.getpixel((x * scale, (page.get_height() - y) * scale))

    swatch_x, pattern_x, reach = 126, 290, 12
    for colour in COLOURS:
        index, _ = text.search(f"{colour.letter} {colour_name(colour)}", match_case=True).get_next()
        _, bottom, _, top = text.get_charbox(index)
        y = (bottom + top) / 2 + 1
        assert pixel(swatch_x, y) == colour.rgb
        for way in DIRECTIONS:
            across, down = way.step
            probes = (
                pixel(pattern_x + across * r, y - down * r) for r in range(reach - 3, reach + 4)
            )
            assert ((0, 0, 0) in probes) == (way in colour.walls), (colour.letter, way)


def test_the_command_writes_the_same_bytes_with_only_bundled_fonts(fossoyeur, tmp_path):
    path = tmp_path / "manual.pdf"
    assert fossoyeur("manual", "-o", path).status == 0
    assert path.read_bytes() == build_pdf()
    assert b"Helvetica" not in path.read_bytes()


@pytest.mark.parametrize(
    ("name", "complaint"), [("lost/manual.pdf", "no such file or folder"), ("manual.doc", ".pdf")]
)
def test_a_bad_path_gets_a_message_and_leaves_nothing(fossoyeur, tmp_path, name, complaint):
    run = fossoyeur("manual", "-o", tmp_path / name)
    assert run.status == 2
    assert complaint in run.err
    assert list(tmp_path.iterdir()) == []
