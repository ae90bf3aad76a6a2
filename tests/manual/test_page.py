"""The expert's page as a file. What it does in a browser is in test_page_browser.py."""

import re
import subprocess
import sys
from html import unescape
from xml.etree import ElementTree

import pytest

from fossoyeur.common.errors import InputError
from fossoyeur.common.language import LANGUAGES, speaking
from fossoyeur.drawing import blocks
from fossoyeur.drawing.shapes import BLACK, Disc, Label, Line, Picture, Polygon, Tile
from fossoyeur.drawing.svg import picture_svg
from fossoyeur.drawing.words import wall_names
from fossoyeur.manual import content
from fossoyeur.manual.edition import Edition
from fossoyeur.manual.html.elements import section_html
from fossoyeur.manual.html.page import build_html
from fossoyeur.manual.html.script_data import rule_tables, script_texts
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.generator import grow_maze
from fossoyeur.rules.maze import Maze
from fossoyeur.rules.rule_seeds import WallTable


def page_text(**options):
    return build_html(Edition(**options)).decode()


def without_tags(markup):
    return unescape(re.sub(r"<[^>]*>", "", markup))


@pytest.mark.parametrize("name", ["manual.html", "manual.HTM"])
def test_the_command_writes_the_page(fossoyeur, tmp_path, name):
    run = fossoyeur("manual", "-o", tmp_path / name, "--rule-seed", 7)
    assert (run.status, run.err) == (0, "")
    assert (tmp_path / name).read_bytes() == build_html(Edition(WallTable(7)))


def test_another_process_writes_the_same_bytes_without_heavy_imports(tmp_path):
    program = (
        "import sys\n"
        "from fossoyeur.cli.main import main\n"
        "main(['manual', '-o', 'manual.html'])\n"
        "assert not {'reportlab', 'numpy', 'pygame'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=True, timeout=60)
    assert (tmp_path / "manual.html").read_bytes() == build_html(Edition())


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_holds_the_whole_manual_and_refers_to_nothing_outside(language):
    with speaking(language):
        page, sections = page_text(), content.sections(Edition())
    assert f'<html lang="{language}">' in page
    assert len(page.encode()) < 450_000
    text = without_tags(page)
    for block in (block for section in sections for block in section.blocks):
        if isinstance(block, blocks.Prose | blocks.Caution | blocks.Subheading):
            assert block.text.replace("*", "") in text
    ids = re.findall(r' id="([^"]*)"', page)
    assert len(ids) == len(set(ids))
    links = set(re.findall(r'(?:href|src)="([^"]*)"', page))
    assert links <= {"data:,", *(f"#{each}" for each in ids)}


@pytest.mark.parametrize("seed", [1, 7])
def test_the_wall_table_is_the_editions(seed):
    table = WallTable(seed)
    page = page_text(table=table, parts=("table",))
    rows = re.findall(r'<tr><th scope="row"[^>]*>(\w)</th>.*?<td>([^<]*)</td></tr>', page)
    assert rows == [(colour.letter, wall_names(colour)) for colour in table.colours]
    assert table.verification_code in page.partition("<main>")[0]
    assert re.findall(r'<section id="(\w+)"', page) == ["tracker", "table"]


def test_the_ink_saver_fills_nothing_with_colour():
    fills = re.findall(r'fill="#(..)(..)(..)"', page_text(ink_saver=True))
    assert all(red == green == blue for red, green, blue in fills)


def test_text_is_escaped():
    text = '<b a="1"> & *bold*'
    figure = blocks.Figure(Picture((Label((0, 0), text, 1, BLACK),)), text, 10)
    kinds = [
        *(kind(text) for kind in (blocks.Prose, blocks.Subheading, blocks.Caution)),
        blocks.Steps([text]),
        blocks.Figures([figure]),
        blocks.Rows([text] * 3, [0.3] * 3, [[text, blocks.Large(text), figure]]),
        blocks.BlankLog([text], 3),
    ]
    markup = section_html(blocks.Section("rules", text, kinds))
    assert "<b " not in markup
    assert "&lt;b a=&quot;1&quot;&gt; &amp; <strong>bold</strong>" in markup


def test_svg_paints_every_shape_and_labels_last():
    points = ((0, 0), (0.5, 0), (0, 0.5))
    shapes = (
        Label((0, 0), "<", 1, BLACK),
        Line(points, 0.1, BLACK),
        Polygon(points, BLACK),
        Disc((0, 0), 0.25, (255, 0, 16)),
        Tile((0, 0), 1, BLACK),
    )
    drawing = ElementTree.fromstring(picture_svg(Picture(shapes)))
    assert [each.tag for each in drawing] == ["polyline", "polygon", "circle", "rect", "text"]
    assert drawing.get("viewBox") == "-50 -50 100 100"
    assert drawing[2].attrib == {"cx": "0", "cy": "0", "r": "25", "fill": "#ff0010"}


def test_the_script_says_only_texts_that_are_exported(root):
    script = "".join(path.read_text("utf-8") for path in (root / "assets" / "page").glob("*.js"))
    assert set(re.findall(r'say\("([\w.]+)"', script)) <= script_texts().keys()


@pytest.mark.parametrize("seed", [1, 7])
def test_the_tables_fault_just_the_colours_that_the_engine_refuses(seed):
    table, chance = WallTable(seed), Chance("misheard")
    tables = rule_tables(table)
    for cell in tables["cells"]:
        squares = dict(zip(tables["cells"], table.squares(grow_maze(chance)), strict=True))
        for colour in table.colours:
            heard = squares | {cell: colour}
            walls = [each.walls for each in heard.values()]
            if has_fault(tables, {name: each.letter for name, each in heard.items()}):
                with pytest.raises(InputError):
                    Maze.from_walls(walls)
            else:
                Maze.from_walls(walls)


def has_fault(tables, letters):
    borders = (letter in tables["openBorders"][cell] for cell, letter in letters.items())
    edges = ((edge["clashes"], *edge["cells"]) for edge in tables["edges"].values())
    clashes = (letters[second] in clash[letters[first]] for clash, first, second in edges)
    return any(borders) or any(clashes)
