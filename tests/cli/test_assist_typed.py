import re

import pytest
from phrases import COLOUR_LINES, TURN_LINES

from fossoyeur.common.errors import InputError
from fossoyeur.common.language import LANGUAGES, speaking
from fossoyeur.drawing.words import colour_name
from fossoyeur.game.coach.advice_words import percent_text
from fossoyeur.rules.buttons import Button
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.colours import COLOUR_BY_LETTER, COLOURS
from fossoyeur.rules.generator import grow_maze
from fossoyeur.rules.grid import CELLS
from fossoyeur.rules.maze import Maze
from fossoyeur.terminal.assistant.colour_entry import read_colours
from fossoyeur.terminal.assistant.misheard_colours import faults, likely_fixes
from fossoyeur.terminal.assistant.turn_entry import read_entry
from fossoyeur.terminal.assistant.vocabulary import words_in
from fossoyeur.terminal.narration import colour_rows

from examples import COMB

MAZE = Maze.parse("YPAA AOHG OFVN RBCR")


def letters_in(line):
    return "".join(colour.letter for colour in read_colours(words_in(line)).colours)


def colours(letters):
    return tuple(COLOUR_BY_LETTER[letter] for letter in letters.replace(" ", ""))


@pytest.fixture
def assist(fossoyeur):
    def run(*lines, options=()):
        status, out, err = fossoyeur("assist", *options, typed="\n".join(lines))
        assert (status, err) == (0, "")
        return out

    return run


def last_briefing(out):
    """The last grids, and the advice under them."""
    return re.findall(r"\n    A   B.*?\n\n.*?\n", out, re.DOTALL)[-1]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_is_read_in_any_case(language):
    with speaking(language):
        names = ", ".join(map(colour_name, COLOURS))
        pasted = " ".join(colour_rows(MAZE.letters))
    assert letters_in(names) == letters_in(names.upper()) == "".join(COLOUR_BY_LETTER)
    assert letters_in(pasted) == MAZE.letters


@pytest.mark.parametrize(
    ("line", "letters"),
    [
        ("ypaa/AOHG", "YPAAAOHG"),
        ("chataigne;FORET|verte\tblanche et violettes", "HFGAP"),
        ("желтая, чёрное — синего и ЗЕЛЕНЫХ", "YKBG"),
        ("yelow chesnut majenta cyna", "YHMC"),
        ("фиол сиреневы корич", "PVN"),
        ("red G cyan B", "RGCB"),
        *COLOUR_LINES.items(),
    ],
)
def test_colours_are_read_as_people_type_them(line, letters):
    assert letters_in(line) == letters


@pytest.mark.parametrize(
    ("line", "complaint"),
    [("bla", "perhaps (black or white|white or black)"), ("YPAX", "“X”, in"), ("СНАВ", "Cyrillic")],
)
def test_a_doubtful_word_is_not_guessed(line, complaint):
    with pytest.raises(InputError, match=complaint):
        letters_in(line)


def test_one_misheard_colour_is_always_caught_and_mended():
    chance = Chance("misheard")
    for _ in range(60):
        meant, cell = grow_maze(chance).colours, chance.choice(CELLS)
        wrong = chance.choice([colour for colour in COLOURS if colour != meant[cell]])
        heard = (*meant[:cell], wrong, *meant[cell + 1 :])
        assert faults(heard)
        assert meant in likely_fixes(heard)


def test_of_two_fixes_the_one_with_colours_alike_comes_first():
    # Both change two squares. Azure for mauve, in the second, is no easy mistake.
    fixes = likely_fixes(colours("MZVP RVZN ARRG BVVH"))
    assert fixes == [colours("MZVP RGMN ARRG BVVH"), colours("MVVP RMZN ARRG BVVH")]


def test_colours_read_by_columns_are_put_in_order():
    assert likely_fixes(colours("YAOR POFB AHVC AGNR")) == [MAZE.colours]


def test_colours_far_from_any_maze_get_no_suggestion():
    assert likely_fixes(colours("K" * 16)) == []


@pytest.mark.parametrize(
    ("line", "advised", "entry"),
    [
        ("b1,a3", "D2", "B1 A3"),
        ("B1A3", "D2", "B1 A3"),
        ("B1: all black. Reply: A3.", "D2", "B1 A3"),
        ("ok A3", "C1", "C1 A3"),
        ("red D4", "D2", "D2 red D4"),
        ("D1 rouge D4", "D2", "D1 red D4"),
        ("g C3 D4", "D2", "D2 green C3 D4"),
        ("D2 C3 D4", "A1", "D2 green C3 D4"),
        ("D2 gren flash D4 white C3", "A1", "D2 green C3 D4"),
        ("D2 зелёная D3", "A1", "D2 green D3"),
        *((line, "A1", entry) for line, entry in TURN_LINES.items()),
        ("gagné", "D2", "D2 solved"),
        ("Strike, new colours", "D2", "D2 strike"),
        ("Erreur, nouvelles couleurs", "D2", "D2 strike"),
        ("Ошибка, новые цвета", "D2", "D2 strike"),
    ],
)
def test_turns_are_read_in_their_short_forms(line, advised, entry):
    assert read_entry(words_in(line), Button.parse(advised)).typed() == entry


@pytest.mark.parametrize("line", ["A3", "B1 A3 A2", "D2 red green D4", "D2 black D4", "В1 A3"])
def test_an_ambiguous_turn_is_refused(line):
    with pytest.raises(InputError):
        read_entry(words_in(line), Button.parse("B1"))


@pytest.mark.parametrize("mend", ["yes", "C3 mauve", "fix c3 V", "3: O F V N", MAZE.letters])
def test_a_misheard_colour_is_corrected_without_retyping(assist, mend):
    out = assist("YPAA", "AOHG", "orange forest purple brown", "RBCR", mend)
    assert "squares C3 and D3 disagree" in out
    assert "C3 is mauve (V), not purple (P)" in out
    assert last_briefing(out) == last_briefing(assist(MAZE.letters))


def test_the_grids_show_what_is_known(assist):
    out = assist(MAZE.letters, "B1 A3", "A2 A3", "D1 green A1 D4")
    assert [line[:43].rstrip() for line in last_briefing(out).splitlines()[2:11]] == [
        "  +---+---+---+---+       +---+---+---+---+",
        "1 |       |   |   |     1 |   ·   ·   ·   |",
        "  +---+   +   +   +       +   + · + · + · +",
        "2 | @ |       |   |     2 | @ |   ·   ·   |",
        "  +   +   +---+   +       +   + · + · + · +",
        "3 |             X |     3 |   ·   ·   · X?|",
        "  +   +   +---+   +       +   + · + · + · +",
        "4 |   |       |   |     4 |   ·   ·   ·   |",
        "  +---+---+---+---+       +---+---+---+---+",
    ]


def test_it_warns_of_a_strike_and_reports_one(assist):
    lines = (COMB.letters, "A3 C4", "A3 B3")
    assert "Do not dig!" not in assist(*lines)
    out = assist(*lines, "D1 strike", "A1 A1", options=("--dig-rule", "original"))
    assert re.search("Do not dig! From A3.*Strike: .* turn 3.*round is over", out, re.DOTALL)


def test_a_reply_that_the_opponent_never_gives_is_doubted(assist):
    assert "never answers [A1] here" in assist(COMB.letters, "B1 A1")


def test_an_earlier_turn_is_corrected_and_the_later_ones_stay(assist):
    later = ("D3 red D4", "D1 green B3 D4")
    out = assist(COMB.letters, "A3 A3", *later, "fix 1 A2 A3", later[1])
    assert "\n  fix 1 A2 A3\n" in out
    assert last_briefing(out) == last_briefing(assist(COMB.letters, "A2 A3", *later))


def test_a_correction_that_breaks_a_later_turn_is_refused(assist):
    lines = (COMB.letters, "A2 A3", "D1 green B3 D4")
    out = assist(*lines, "fix 1 A1 A3", "grids")
    assert "Not taken: turn 2: " in out
    assert last_briefing(out) == last_briefing(assist(*lines))


@pytest.mark.parametrize(
    "words", ["undo new help quit", "annuler nouveau aide quitter", "ОТМЕНА заново помощь выход"]
)
def test_the_commands_work_in_any_language(assist, words):
    undo, new, help_, quit_ = words.split()
    out = assist(
        MAZE.letters, "B1 A3", "A2 A3", undo, new, COMB.letters, undo, undo, help_, quit_, "?"
    )
    assert last_briefing(out) == last_briefing(assist(MAZE.letters, "B1 A3"))
    assert (out.count("Commands:"), out.count("Not taken")) == (1, 0)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_examples_in_the_help_can_be_typed(assist, language):
    options = ("--lang", language)
    examples = re.findall(r"^  (\S.*?)  ", assist("?", options=options), re.MULTILINE)
    with speaking(language):
        turns = [read_entry(words_in(line), Button.parse("A1")).typed() for line in examples[:5]]
    assert turns == examples[:5]
    unknown = assist(MAZE.letters, "xyzzy", options=options).splitlines()[-1].partition("xyzzy")[2]
    assert unknown not in assist(MAZE.letters, *examples[5:], options=options)


def test_nonsense_is_refused_and_never_echoed_raw(assist):
    lines = ["\x1b[2J", "\x00\x07x", "²", "9" * 5000, "x" * 20_000, "fix", "fix 1", "fix 7 A1", "1"]
    out = assist(*lines, "K" * 16, *lines, "yes", MAZE.letters, *lines)
    assert out.replace("\n", "").isprintable()
    assert out.count("Not taken") == 3 * len(lines) + 1


def test_only_certainty_reads_as_0_or_100_per_cent():
    assert [percent_text(chance) for chance in (0, 1e-9, 0.999, 1)] == ["0%", "1%", "99%", "100%"]


def test_a_dig_with_a_colour_and_a_reply_is_no_strike(assist):
    out = assist("AYZPOCRGOCAGBVJH", "C1 C3", "A1 B4", "D2 red D4")
    assert "so something was misheard" in out
    assert "The module deals new mazes" not in out
