from itertools import product

import pytest

from fossoyeur.adventure.words import completed, is_one_slip, near_words, split_words, stem


def test_a_line_is_split_into_folded_words():
    line = "  «J’ai» l'ŒIL,nord-est… Идём_ТУДА! "
    assert " ".join(split_words(line, ",!")) == "j ai l oeil , nord est идем туда !"


def slips(word, letters):
    for at in range(len(word) + 1):
        yield word[:at] + word[at + 1 :]
        yield word[:at] + word[at : at + 2][::-1] + word[at + 2 :]
        for letter in letters:
            yield word[:at] + letter + word[at:]
            yield word[:at] + letter + word[at + 1 :]


def test_one_slip_is_exactly_an_added_lost_changed_or_swapped_letter():
    words = ["".join(word) for size in range(5) for word in product("abc", repeat=size)]
    for word in words:
        expected = set(slips(word, "abc")) - {word}
        assert {typed for typed in words if is_one_slip(typed, word)} == expected & set(words)


def test_short_words_are_never_typos():
    assert near_words("wast", ["west", "east", "north"]) == ["west", "east"]
    assert near_words("wst", ["west"]) == []


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("ru", "лампа лампу лампой лампы лампами"),
        ("ru", "стреляю стреляй стрелять стреляем"),
        ("ru", "левая левую левой"),
        ("fr", "porte portes porter portez"),
        ("fr", "couteau couteaux"),
        ("en", "bottle bottles"),
    ],
)
def test_the_forms_of_a_word_share_a_stem(language, forms):
    assert len({stem(word, language) for word in split_words(forms)}) == 1


def test_completion_ignores_case_and_accents():
    assert completed("tire, ET", ["état", "est", "état"]) == ("ET", ["état"])
