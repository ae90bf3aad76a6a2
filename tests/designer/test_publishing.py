import re
from dataclasses import replace
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image

from fossoyeur import InputError, design
from fossoyeur.common.language import speaking
from fossoyeur.designer.layouts import Design, Pack, Settings
from fossoyeur.designer.publish.publishing import Publisher, solvers_game
from fossoyeur.puzzles import bank, codes, kinds
from fossoyeur.puzzles.model import Kind
from fossoyeur.rules.colours import COLOUR_BY_LETTER

TITLE = "<b>R&D</b> *x*"
GOOD = Design("AYZPOCRGOCAGBVJH", "AYZPBVNGMVNRRYJC", TITLE, "Аня & co", "<i>mind</i> the pawn")
LOOPED = replace(GOOD, hidden="MVZPBVNGMVNRRYJC")


def pages_of(path):
    pages = (page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path))
    return [" ".join(text.split()) for text in pages]


def puzzle_codes(text):
    return re.findall(r"P\w{4}(?:-\w{1,5})+", text)


def stock(kind, grade=2):
    return design.parse(bank.entries(kind, grade)[-1].code)[0]


@pytest.mark.parametrize("language", ["en", "fr", "ru"])
def test_the_book_prints_words_as_typed_and_every_code_but_no_reward(tmp_path, language):
    layouts = [GOOD, *design.generate(2, seed=1)]
    pack = Pack(layouts, TITLE, "A. <Uthor>", "x" * 5000, settings=Settings(reward="SESAME"))
    with speaking(language):
        design.save_book(pack, tmp_path / "book.pdf", paper="letter")
    pages = pages_of(tmp_path / "book.pdf")
    assert TITLE in pages[0]
    for words in (f"1. {TITLE}", GOOD.author, GOOD.note, *(entry.code for entry in pack.entries)):
        assert words in "".join(pages[:-1])
    assert "SESAME" not in "".join(pages)


def test_a_printed_code_opens_the_puzzle_whose_reasoning_is_at_the_back(tmp_path):
    pack = Pack([GOOD, *map(stock, Kind)])
    Publisher(print, grade=2).book(pack, tmp_path / "book.pdf")
    front, _, answers = " ".join(pages_of(tmp_path / "book.pdf")).partition("Answers")
    assert front.count("How it is solved") == len(Kind)
    cut, *own = puzzle_codes(front)[len(Kind) :]
    assert own == [entry.code for entry in pack.entries[1:]]
    hidden, puzzle = GOOD.playable().hidden, codes.decode(cut)
    assert puzzle.passages <= hidden.passages and puzzle.walls.isdisjoint(hidden.passages)
    for code in (cut, *own):
        for step in kinds.solve(codes.decode(code)).steps:
            assert step.sentence.replace(" ", "") in answers.replace(" ", "")


def test_beside_a_packs_own_puzzles_a_bomb_is_only_a_bomb_and_keeps_its_place(tmp_path):
    first = replace(GOOD, title="Locks", settings=Settings(modules=2, reward="SESAME " * 9))
    puzzle = replace(stock(Kind.DEDUCE), title="Last", chapter="<b>Two</b>")
    pack = Pack([first, GOOD, puzzle])
    design.save_book(pack, tmp_path / "book.pdf")
    cover, _, _, bomb, last, answers = pages_of(tmp_path / "book.pdf")
    assert "1 puzzle and 1 bomb" in cover
    assert "1. Locks" in bomb and pack.entries[0].code in bomb.replace("- ", "-")
    assert "2. Last" in last and last.count("<b>Two</b>") == 2  # its heading, and the page's head
    assert "Locks" not in answers


def test_the_deductions_of_a_bombs_modules_are_named_after_it(tmp_path):
    pack = Pack(
        [replace(GOOD, title="Locks"), replace(GOOD, title="")], settings=Settings(modules=2)
    )
    design.save_book(pack, tmp_path / "book.pdf")
    assert "1. Locks, module 2" in " ".join(pages_of(tmp_path / "book.pdf"))


def test_a_sheet_is_half_a_page_with_its_answer_apart(tmp_path):
    puzzle = replace(stock(Kind.DEDUCE), settings=Settings(reward="SESAME"))
    solution = design.solve(puzzle)
    answer = design.save_sheet(puzzle, tmp_path / "a.pdf")
    ((page,), (apart,)) = pages_of(tmp_path / "a.pdf"), pages_of(answer)
    assert puzzle_codes(page) == [solution.code]
    assert [("SESAME" in each, solution.steps[0] in each) for each in (page, apart)] == [
        (False, False),
        (True, True),
    ]
    assert pypdfium2.PdfDocument(answer)[0].get_size() == pytest.approx((595, 421), abs=1)
    design.save_sheet(puzzle, tmp_path / "a.svg")
    assert ElementTree.parse(tmp_path / "a.svg").getroot().get("height") == "148.5mm"


def test_one_layout_of_a_book_is_one_page(fossoyeur, tmp_path):
    assert (
        fossoyeur("design", "book", "starter", "--layout", 9, "-o", tmp_path / "a.pdf").status == 0
    )
    assert len(pages_of(tmp_path / "a.pdf")) == 1


def test_characters_that_the_fonts_lack_are_named(tmp_path):
    with pytest.warns(UnicodeWarning, match="have no 迷 宮,"):
        design.save_picture(
            replace(GOOD, title="Łódź\u202f迷宮"), tmp_path / "a.png", view="module"
        )


def test_pictures_show_the_colours_and_keep_the_title_as_text(tmp_path):
    for view, has_colours in (("squares", True), ("walls", False), ("both", True)):
        design.save_picture(GOOD, tmp_path / "a.png", view=view)
        colours = {colour for _, colour in Image.open(tmp_path / "a.png").getcolors(1 << 20)}
        assert (COLOUR_BY_LETTER["P"].rgb in colours) == has_colours
    design.save_picture(replace(GOOD, author="\x1b[31m"), tmp_path / "a.SVG")
    assert f"{TITLE} · \\x1b[31m" in ElementTree.parse(tmp_path / "a.SVG").getroot().itertext()


def test_a_gif_has_a_frame_for_each_press_and_reply(tmp_path):
    easy = design.load("starter")[0]
    design.save_gif(easy, tmp_path / "a.gif", seed=1)
    turns = len(solvers_game(easy, "classic", 1).turns)
    assert Image.open(tmp_path / "a.gif").n_frames == 2 * turns + 1


def test_nothing_is_published_of_a_layout_with_a_problem(tmp_path):
    for publish in (
        lambda: design.save_book(Pack([GOOD, LOOPED]), tmp_path / "a.pdf"),
        lambda: design.save_picture(LOOPED, tmp_path / "a.png"),
        lambda: design.save_gif(LOOPED, tmp_path / "a.gif", seed=1),
        lambda: design.save_sheet(LOOPED, tmp_path / "a.svg"),
        lambda: design.rate(LOOPED),
    ):
        with pytest.raises(InputError, match="A loop runs through"):
            publish()
    assert list(tmp_path.iterdir()) == []


def test_a_book_does_not_print_one_puzzle_twice(tmp_path):
    design.save_book(Pack([GOOD] * 6), tmp_path / "book.pdf")
    printed = puzzle_codes(" ".join(pages_of(tmp_path / "book.pdf")))[1:]
    assert len(set(printed)) == len(printed) == 6
