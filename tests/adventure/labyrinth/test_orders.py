import json
import tomllib
from collections import Counter
from pathlib import Path

import pytest

from fossoyeur.adventure.labyrinth.master.announcements import ORDERS, Announcement, Code, Exchange
from fossoyeur.adventure.labyrinth.parser.grammar import Context, Unclear, read_line
from fossoyeur.adventure.labyrinth.parser.lexicon import REQUESTS, lexicon_of, plain
from fossoyeur.adventure.labyrinth.parser.requests import (
    IN_PLAY,
    LineReader,
    Request,
    named_players,
)
from fossoyeur.adventure.labyrinth.play.setup import guess_gender, read_bots, read_people
from fossoyeur.adventure.words import near_words
from fossoyeur.common.errors import InputError
from fossoyeur.common.language import LANGUAGES, speaking
from fossoyeur.rules.chance import Chance

HERE = Path(__file__).parent


def phrases():
    for each in json.loads((HERE / "phrases.json").read_text(encoding="utf-8")):
        yield each["lang"], each["text"], each["means"]
    for line in (HERE / "more_phrases.txt").read_text(encoding="utf-8").splitlines()[1:]:
        language, text, means = line.split(" | ")
        yield language, text, "ambiguous" if means == "?" else means.split(", ")


def reading(text, language):
    try:
        return read_line(text, language)
    except Unclear as question:
        assert "?" in str(question)
        return "ambiguous"


def word_tables(root, language):
    path = root / "assets" / "labyrinth" / f"words-{language}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


def test_every_phrase_is_read_rightly():
    assert [each for each in phrases() if reading(each[1], each[0]) != each[2]] == []


def meaning_in_play(lines):
    past = [
        Exchange(0, ORDERS[order], (Announcement(code, 0),))
        for order, code in (("go up", Code.MOVED), ("go left", Code.WALL))
    ]
    context = Context(["", "Mortimer", "West", "Gaspard", "Марфа"], 0, past)
    reader = LineReader()
    for line in lines.split(" >> "):
        try:
            meant = reader.read(line, IN_PLAY, context, lambda: ["done"])
            meaning = meant.name if isinstance(meant, Request) else ", ".join(meant)
        except Unclear as question:
            meaning = "?" + question.key.removeprefix("labyrinth.ask.")
    return meaning


def test_every_line_in_play_is_read_rightly():
    misread = []
    for row in (HERE / "lines_in_play.txt").read_text(encoding="utf-8").splitlines():
        if not row.startswith("#"):
            language, lines, expected = row.split(" | ")
            with speaking(language):
                if (found := meaning_in_play(lines)) != expected:
                    misread.append((row, found))
    assert misread == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_unknown_word_anywhere_in_an_order_stops_all_of_it(language):
    for spoken, text, means in phrases():
        words = text.split()
        for index in range(len(words) + 1) if spoken == language and means[0] in ORDERS else ():
            line = " ".join([*words[:index], "zzqx", *words[index:]])
            assert not set(reading(line, language)) & set(ORDERS), line


@pytest.mark.parametrize("language", LANGUAGES)
def test_canonical_commands_are_understood_everywhere(language):
    for command in (*ORDERS, *REQUESTS):
        assert read_line(command, language) == [command]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_word_is_listed_with_two_meanings(root, language):
    tables = word_tables(root, language)
    listed = {
        (plain(word), meaning)
        for name in ("core", "more")
        for meaning, words in tables[name].items()
        for word in words.split(",")
    }
    assert [word for word, n in Counter(word for word, _ in listed).items() if n > 1] == []
    assert all(0 < len(word.split()) <= 5 for word, _ in listed)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_swap_in_a_core_word_is_mended_unless_it_could_be_another(language):
    lexicon = lexicon_of(language)
    words = [plain(word) for word in lexicon.core_words]
    for word in (word for word in words if len(word) >= 4):
        typo = word[1] + word[0] + word[2:]
        if near_words(typo, words) == [word] and not lexicon.is_real(typo):
            assert list(lexicon.words_of(typo)) == list(lexicon.words_of(word))


@pytest.mark.parametrize("text", ["resing", "resigns", "quitt", "quits"])
def test_nothing_is_corrected_to_leaving(text):
    assert reading(text, "en") == "ambiguous"


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_line_gives_commands_or_a_question(root, language):
    tables = word_tables(root, language)
    listed = [
        words for name in ("core", "core", "more", "letters") for words in tables[name].values()
    ]
    kinds = [words.split(",") for words in listed] + [list(",;.?'-7\x1b{→")]
    chance = Chance(language)
    readings = []
    with speaking(language):
        for _ in range(4000):
            words = [chance.choice(chance.choice(kinds)) for _ in range(1 + chance.below(4))]
            readings.append(reading(" ".join(words), language))
    commands = {command for each in readings if each != "ambiguous" for command in each}
    assert commands >= {*ORDERS, *REQUESTS}


@pytest.mark.parametrize(
    ("language", "line", "meant"),
    [
        ("en", "show me the map", Request("map")),
        ("en", "save Monday night", Request("save", "Monday night")),
        ("en", "rulse", Request("rules")),
        ("en", "load the gun and shoot left", ["shoot left"]),
        ("fr", "sauver", Request("save")),
        ("fr", "sauver gauche", Request("save", "gauche")),
        ("fr", "montre-moi la carte de Berthe", Request("map", "de Berthe")),
        ("ru", "покажи карту Марфы", Request("map", "Марфы")),
        ("ru", "map", Request("map")),
    ],
)
def test_requests(language, line, meant):
    with speaking(language):
        assert LineReader().read(line, IN_PLAY, Context()) == meant


def test_another_language_is_recognised():
    with pytest.raises(InputError, match="language ru"):
        LineReader().read("иду влево", IN_PLAY, Context())


@pytest.mark.parametrize("text", ["Марфа", "марфы", "2", "мар", "для Марфы"])
def test_a_player_is_found_by_any_form_of_the_name(text):
    assert named_players(text, ["Тихон", "Марфа"]) == [1]


@pytest.mark.parametrize(
    ("language", "text", "bots"),
    [
        ("en", "2", ("medium", "medium")),
        ("en", "two easy bots and a hard one", ("easy", "easy", "hard")),
        ("en", "hard 2", ("hard", "hard")),
        ("en", "none", ()),
        ("en", "no bots please", ()),
        ("en", "yes", ("medium",)),
        ("fr", "deux robots forts", ("hard", "hard")),
        ("ru", "1 слабый, hard", ("easy", "hard")),
    ],
)
def test_bots_are_asked_for_in_plain_words(language, text, bots):
    assert read_bots(text, language) == bots


def test_people_are_counted_or_named():
    assert len(read_people("three of us", "en")) == 3
    assert [seat.name for seat in read_people("A B", "en")] == ["A", "B"]
    assert [seat.name for seat in read_people("R&D", "en")] == ["R&D"]
    assert [seat.name for seat in read_people("R&D & Q&A", "en")] == ["R&D", "Q&A"]
    ann, sasha = read_people("Mary Ann and Саша:ru:f", "en")
    assert (ann.name, sasha.gender, sasha.language) == ("Mary Ann", "f", "ru")


@pytest.mark.parametrize("text", ["7", "-1", "Ann, Ann", "Ann:xx", "a b c d e f g", "\x1b[2J", ","])
def test_an_impossible_list_of_people_is_refused(text):
    with pytest.raises(InputError):
        read_people(text, "en")


def test_genders_are_guessed_only_where_it_is_safe():
    names = ["Марфа", "Никита", "Пётр", "Саша", "Zoé", "Kim"]
    assert "".join(map(guess_gender, names)) == "fmmnfn"
