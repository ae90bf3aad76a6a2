"""What a pack plays as: bombs with their settings, and puzzles."""

from dataclasses import replace

import pytest

from fossoyeur import design
from fossoyeur.common.language import speaking
from fossoyeur.designer.choices import STYLES
from fossoyeur.designer.files.pack_reading import designs_of, read_pack
from fossoyeur.designer.files.pack_writing import pack_text
from fossoyeur.designer.layouts import Pack
from fossoyeur.puzzles import bank
from fossoyeur.puzzles.model import Kind
from fossoyeur.rules.formats import share_codes

from examples import plan

MAZES = "own: AYZPOCRGOCAGBVJH\nhidden: AYZPBVNGMVNRRYJC\n"


def plans(text):
    return [entry.playable for entry in design.parse(text).entries]


def test_a_layouts_settings_come_before_its_packs():
    pack = "pack: Room\nopponent: Warden\nminutes: 10\nreward: 4711\n"
    first, second = plans(f"{pack}\n{MAZES}\ntitle: B\nminutes: 0:45\nturns: 9\n{MAZES}strikes: 1")
    assert (first.opponent, first.seconds, first.strike_limit) == ("warden", 600, 3)
    assert (second.seconds, second.strike_limit, second.turn_limit) == (45, 1, 9)
    assert first.reward == second.reward == "4711"


@pytest.mark.parametrize(
    ("text", "strikes"),
    [
        ("strikes: 1\n{0}{0}", [1, 1]),
        ("{0}strikes: 1\n\n{0}", [1, 3]),
        ("{0}\nstrikes: 1\n{0}", [3, 1]),
        ("title: A\n{0}\nstrikes: 1\n\ntitle: B\n{0}", [1, 3]),
        ("title: A\n{0}\nstrikes: 1\ntitle: B\n{0}", [3, 1]),
        ("{0}title: A\nstrikes: 1\n{0}title: B", [1, 3]),
    ],
)
def test_a_setting_goes_with_the_layout_that_it_stands_beside(text, strikes):
    assert [each.strike_limit for each in plans(text.format(MAZES))] == strikes


def test_modules_puts_layouts_together():
    found = plans(f"pack:\nmodules: 3\n{MAZES * 4}chapter: Two\n{MAZES}")
    assert [(len(each.layouts), each.seconds) for each in found] == [(3, 2700), (1, 900), (1, 900)]


def test_a_layout_without_settings_has_the_code_that_rating_gives():
    pack = design.generate(2, seed=1)
    assert [entry.code for entry in pack.entries] == [design.rate(each).code for each in pack]
    assert pack_text(pack).startswith("Fossoyeur layouts 1\n")


@pytest.mark.parametrize("style", STYLES)
def test_a_file_of_codes_is_a_pack_of_them_all_and_converts_without_loss(style):
    bombs = [plan(), plan(modules=3, seconds=100, reward="Clé"), plan(rule_seed=7, turn_limit=5)]
    codes = [*map(share_codes.encode, bombs), bank.entries(Kind.DEDUCE, 3)[0].code]
    pack = design.parse(f"Try {codes[0]} and {codes[1]}\n\ntitle: Third\n" + "\n".join(codes[2:]))
    assert [entry.code for entry in pack.entries] == codes
    assert [entry.title for entry in pack.entries] == ["", "", "Third", ""]
    assert read_pack(pack_text(pack, style)) == (pack, ())


def test_a_mistyped_code_among_sound_ones_gets_a_remark():
    reading = read_pack("1B07H-7E630-W4ZCA\n1GHHY-YZ430-W4T3X\n")
    assert (len(reading.pack), reading.remarks[0].line) == (1, 2)


def test_the_walls_under_the_fog_are_kept():
    (puzzle,) = designs_of(bank.entries(Kind.DEDUCE, 1)[0].puzzle)
    drawn = design.generate(1, seed=2)[0]
    pack = Pack([replace(drawn, puzzle=puzzle.puzzle)])
    assert "?" in pack_text(pack)
    assert design.parse(pack_text(pack)) == pack


def test_chapters_and_translations():
    text = (
        f"pack: P\npack.fr: R\nchapter: One\nchapter.fr: Un\n\ntitle: A\ntitle.fr: À\n{MAZES}"
        f"note.fr: Oui\n\ntitle: B\n{MAZES}\nchapter: Two\n{MAZES}"
    )
    pack = design.parse(text)
    with speaking("fr"):
        told = [(entry.chapter, entry.title, entry.note) for entry in pack.entries]
        assert (pack.text("title"), told) == (
            "R",
            [("Un", "À", "Oui"), ("Un", "B", ""), ("Two", "", "")],
        )
    assert design.parse(pack_text(pack)) == pack


def test_a_version_2_pack_and_its_codes_keep_their_meaning(samples):
    pack = design.load(samples / "pack-v2.txt")
    assert [entry.code for entry in pack.entries] == [
        "34K7T-PJSEB-2VHDZ-VPR54-EHGTT-FYVGA-EBWYW-H1A6G-Q6X",
        "P0NSS-JJSKN-G2A57-88ZHN-39XMY-KX",
        "P02MD-B293S-M9D39-XWD1V",
    ]
    bomb = share_codes.decode(pack.entries[0].code)
    assert (bomb.seconds, bomb.turn_limit, bomb.rule_seed, bomb.reward) == (450, 60, 7, "Clé 4711")
    assert (design.solve(pack[2]).answer, pack.entries[2].settings.colours_only) == ("B3", True)
