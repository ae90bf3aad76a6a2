from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from fossoyeur import InputError, Layout, Maze, Round, design
from fossoyeur.common.language import speaking
from fossoyeur.designer.analysis.maze_measures import maze_measures
from fossoyeur.designer.files.pack_files import starter_pack
from fossoyeur.designer.layouts import Design, Pack
from fossoyeur.designer.publish.publishing import solvers_game
from fossoyeur.designer.publish.puzzles import make_puzzle
from fossoyeur.rules.buttons import DIGS
from fossoyeur.rules.colours import COLOUR_BY_LETTER
from fossoyeur.rules.turns import wins

TITLE = "<b>R&D</b> *x*"
GOOD = Design("AYZPOCRGOCAGBVJH", "AYZPBVNGMVNRRYJC", TITLE, "Аня & co", "<i>mind</i> the pawn")
LOOPED = replace(GOOD, hidden="MVZPBVNGMVNRRYJC")


def answers(puzzle, clues):
    """What the plain rules give on a sample of the mazes that fit the clues and the turns."""
    mazes, truth = maze_measures(), puzzle.round_.layout
    fitting = np.ones(len(mazes), bool)
    for edge in clues:
        fitting &= mazes.has_passage(edge) == (edge in truth.hidden.passages)
    trees = np.flatnonzero(fitting)
    found = set()
    for squares in mazes.squares(trees[:: 1 + len(trees) // 1500]):
        round_ = Round(Layout(truth.own, Maze.parse(squares)))
        for turn in puzzle.round_.turns:
            round_ = round_.play(turn.press, turn.reply)
            if round_.turns[-1].observation != turn.observation:
                break
        else:
            winners = tuple(dig for dig in DIGS if wins(round_.layout, round_.positions, dig))
            found.add((winners, round_.positions.pawn_hidden))
    return found


@pytest.mark.parametrize("number", [1, 9, 17, 24])
def test_a_puzzle_has_one_answer_which_its_clues_decide(number):
    puzzle = make_puzzle(starter_pack().numbered(number).playable())
    assert answers(puzzle, puzzle.clues) == {
        ((puzzle.winning_press,), puzzle.positions.pawn_hidden)
    }
    assert len(answers(puzzle, ())) > 1


def test_even_the_hardest_layouts_make_puzzles():
    hardest = np.argsort(maze_measures().par * maze_measures().winnable)[-3:]
    for squares in maze_measures().squares(hardest):
        puzzle = make_puzzle(Design(squares, squares).playable())
        assert puzzle.round_.play(puzzle.winning_press).result == "solved"


@pytest.mark.parametrize("language", ["en", "fr", "ru"])
def test_the_book_prints_words_as_typed_with_codes_and_answers_at_the_back(tmp_path, language):
    pack = Pack([GOOD, *design.generate(2, seed=1)], TITLE, "A. <Uthor>", "x" * 5000)
    with speaking(language):
        design.save_book(pack, tmp_path / "book.pdf", paper="letter")
    pages = [
        page.get_textpage().get_text_range()
        for page in pypdfium2.PdfDocument(tmp_path / "book.pdf")
    ]
    assert TITLE in pages[0]
    for words in (f"1. {TITLE}", GOOD.author, GOOD.note, *(design.rate(d).code for d in pack)):
        assert words in "".join(pages[:-1])
    assert f"{make_puzzle(GOOD.playable()).winning_press} (" in pages[-1]


def test_pictures_show_the_colours_and_keep_the_title_as_text(tmp_path):
    for view, has_colours in (("squares", True), ("walls", False), ("both", True)):
        design.save_picture(GOOD, tmp_path / "a.png", view=view)
        colours = {colour for _, colour in Image.open(tmp_path / "a.png").getcolors(1 << 20)}
        assert (COLOUR_BY_LETTER["P"].rgb in colours) == has_colours
    design.save_picture(replace(GOOD, author="\x1b[31m"), tmp_path / "a.SVG")
    assert f"{TITLE} · \\x1b[31m" in ElementTree.parse(tmp_path / "a.SVG").getroot().itertext()


def test_a_gif_has_a_frame_for_each_press_and_reply(tmp_path):
    easy = starter_pack()[0]
    design.save_gif(easy, tmp_path / "a.gif", seed=1)
    turns = len(solvers_game(easy, "classic", 1).turns)
    assert Image.open(tmp_path / "a.gif").n_frames == 2 * turns + 1


def test_nothing_is_published_of_a_layout_with_a_problem(tmp_path):
    for publish in (
        lambda: design.save_book(Pack([GOOD, LOOPED]), tmp_path / "a.pdf"),
        lambda: design.save_picture(LOOPED, tmp_path / "a.png"),
        lambda: design.save_gif(LOOPED, tmp_path / "a.gif", seed=1),
        lambda: design.rate(LOOPED),
    ):
        with pytest.raises(InputError, match="A loop runs through"):
            publish()
    assert list(tmp_path.iterdir()) == []
