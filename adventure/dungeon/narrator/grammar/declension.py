"""Russian nouns and adjectives in their six cases, by rule and from the lexicon."""

import re
from functools import cache
from typing import NamedTuple

from .nouns import lexicon, listed

CASES = ("nom", "gen", "dat", "acc", "ins", "pre")
Cases = tuple[str, ...]

_VOWELS = "аеёиоуыэюя"
_HUSHING = "жчшщ"
_VELAR = "гкх"
# The endings of hard adjectives in each case, by gender and for the plural.
_ADJECTIVE_ENDINGS = {
    "m": ("ый", "ого", "ому", "ый", "ым", "ом"),
    "f": ("ая", "ой", "ой", "ую", "ой", "ой"),
    "n": ("ое", "ого", "ому", "ое", "ым", "ом"),
    "pl": ("ые", "ых", "ым", "ые", "ыми", "ых"),
}
_SOFTENED = str.maketrans("ыоау", "иеяю")
_ADJECTIVE = re.compile(rf"(?:.*[{_VOWELS}].*[^{_VOWELS}]|зл)(ый|ий|ой|ая|яя|ое|ее|ые|ие)")
_NOUN_IN_IE = re.compile(r".*(?:[ае]ние|[^гкхжчшщн]ие)")
_GENDER_OF_ENDING = {"й": "m", "я": "f", "ое": "n", "ее": "n", "ые": "pl", "ие": "pl"}


class Entry(NamedTuple):
    """The four forms from which all the others follow. An empty one follows by rule."""

    gender: str
    singular: str
    genitive: str = ""
    plural: str = ""
    plural_genitive: str = ""


@cache
def _entries() -> dict[str, Entry]:
    """The lexicon's nouns, under their singular and their plural."""
    entries = [
        Entry(gender, *(form.strip("-") for form in line.split()))
        for gender, lines in lexicon("ru")["nouns"].items()
        for line in lines.replace("\n", ",").split(",")
        if line.strip()
    ]
    by_plural = {plural_of(entry)[0]: entry for entry in entries}
    return by_plural | {entry.singular: entry for entry in entries if entry.singular}


def known_entry(word: str) -> Entry | None:
    return _entries().get(word)


def adjective_gender(word: str) -> str | None:
    """The gender that a word shows if it is an adjective, with `pl` for the plural."""
    word = word.lower()
    if _is_reflexive(word):
        return adjective_gender(word[:-2])
    if _is_possessive(word):
        return {"ий": "m", "ья": "f", "ье": "n", "ьи": "pl"}.get(word[-2:])
    if not _ADJECTIVE.fullmatch(word) or _NOUN_IN_IE.fullmatch(word) or known_entry(word):
        return None
    return _GENDER_OF_ENDING.get(word[-2:]) or _GENDER_OF_ENDING[word[-1]]


def decline_adjective(word: str, gender: str) -> Cases:
    """An adjective given in any gender's nominative, in the cases of `gender` or of `pl`."""
    if _is_reflexive(word):
        return tuple(f"{form}ся" for form in decline_adjective(word[:-2], gender))
    stem, given = word[:-2], word[-2:]
    if _is_possessive(word):
        return _possessive(stem, gender)
    is_soft = given[0] in "ияе" and stem[-1] not in _VELAR + _HUSHING
    is_stressed = given in ("ой", "ое") or stem.endswith("больш")
    forms = []
    for ending in _ADJECTIVE_ENDINGS[gender]:
        if ending == "ый" and given == "ой":
            ending = given
        elif is_soft or (ending[0] == "о" and stem[-1] in _HUSHING and not is_stressed):
            ending = ending[0].translate(_SOFTENED) + ending[1:]
        forms.append(_joined(stem, ending))
    return tuple(forms)


def _is_reflexive(word: str) -> bool:
    """Such as `светящийся`."""
    return bool(re.search("[щш](ий|ая|ее|ие)ся$", word))


def _is_possessive(word: str) -> bool:
    return f"{word[:-2]}ий" in listed("ru", "possessives")


def _possessive(stem: str, gender: str) -> Cases:
    """Such as `рыбий`, `рыбья`, `рыбьего`."""
    short = {"ый": "ий", "ая": "ья", "ую": "ью", "ое": "ье", "ые": "ьи"}
    return tuple(
        stem + short.get(ending, f"ь{ending[0].translate(_SOFTENED)}{ending[1:]}")
        for ending in _ADJECTIVE_ENDINGS[gender]
    )


def guessed_gender(word: str) -> str:
    if word.endswith(("а", "я")):
        return "f"
    if word.endswith(("о", "е", "ё")):
        return "n"
    if word.endswith(("ы", "и")):
        return "pl"
    return "f" if word.endswith("ь") and not word.endswith(("тель", "арь", "ырь")) else "m"


def singular_of(entry: Entry) -> Cases:
    word = entry.singular
    genitive = entry.genitive or _genitive(word, entry.gender)
    stem, is_soft = genitive[:-1], genitive.endswith("я")
    locative = "и" if stem.endswith("и") else "е"
    if genitive == word:
        return (word,) * len(CASES)
    if word.endswith(("а", "я")):
        accusative = stem + ("ю" if word.endswith("я") else "у")
        instrumental = stem + _instrumental_vowel(word, stem, word.endswith("я")) + "й"
        return word, genitive, stem + locative, accusative, instrumental, stem + locative
    if genitive.endswith("и"):
        return word, genitive, genitive, word, f"{word}ю", genitive
    instrumental = stem + _instrumental_vowel(word, stem, is_soft) + "м"
    return word, genitive, stem + ("ю" if is_soft else "у"), word, instrumental, stem + locative


def plural_of(entry: Entry) -> Cases:
    word = entry.singular
    if word and singular_of(entry)[1] == word:
        return singular_of(entry)
    plural = entry.plural or _plural(entry)
    genitive = entry.plural_genitive or _plural_genitive(entry, plural)
    stem = plural[:-1]
    is_soft = plural.endswith(("я", "и")) and not stem.endswith(tuple(_VELAR + _HUSHING))
    stem += "я" if is_soft else "а"
    return plural, genitive, f"{stem}м", plural, f"{stem}ми", f"{stem}х"


def _joined(stem: str, ending: str) -> str:
    if ending.startswith("ы") and stem.endswith(tuple(_VELAR + _HUSHING)):
        return f"{stem}и{ending[1:]}"
    return stem + ending


def _instrumental_vowel(word: str, stem: str, is_soft: bool) -> str:
    is_stressed = word.endswith(("ё", "цо")) or word in listed("ru", "stressed_endings")
    if is_soft:
        return "ё" if is_stressed else "е"
    return "е" if stem.endswith((*_HUSHING, "ц")) and not is_stressed else "о"


def _genitive(word: str, gender: str) -> str:
    stem, last = word[:-1], word[-1:]
    if last == "а":
        return _joined(stem, "ы")
    if last == "я" or (last == "ь" and gender == "f"):
        return f"{stem}и"
    if last == "о" or (last == "е" and stem.endswith((*_HUSHING, "ц"))):
        return f"{stem}а"
    if last in "ьйеё":
        return f"{stem}я"
    if not re.fullmatch("[бвгджзклмнпрстфхцчшщ]", last) or gender == "f":
        return word
    return f"{_without_fleeting_vowel(word)}а"


def _without_fleeting_vowel(word: str) -> str:
    found = re.fullmatch(rf"(.*[{_VOWELS}][^{_VOWELS}]{{0,2}})(ок|ёк|ец|(?<=[чшж])ек)", word)
    if not found:
        return word
    stem, ending = found.groups()
    if stem[-1] in _VOWELS:
        stem += "й"
    elif ending == "ёк" or (ending == "ец" and stem.endswith("л")):
        stem += "ь"
    return stem + ending[-1]


def _plural(entry: Entry) -> str:
    genitive = singular_of(entry)[1]
    if entry.gender == "n" or genitive.endswith(("ы", "и")):
        return genitive
    return _joined(genitive[:-1], "и" if genitive.endswith("я") else "ы")


def _plural_genitive(entry: Entry, plural: str) -> str:
    word, stem = entry.singular, plural[:-1]
    if stem.endswith("ь"):
        return f"{stem}ев" if plural.endswith("я") else f"{stem[:-1]}ей"
    if word.endswith(("а", "я", "о", "е")) or (not word and re.search("[^аеиоуыэюя]ки$", plural)):
        return _with_no_ending(stem, is_soft=word.endswith("я"))
    if word.endswith("ь") or stem.endswith(tuple(_HUSHING)):
        return f"{stem}ей"
    if stem.endswith(tuple(_VOWELS)):
        return f"{stem}ев"
    return f"{stem}ей" if plural.endswith("и") and stem[-1:] not in _VELAR else f"{stem}ов"


def _with_no_ending(stem: str, *, is_soft: bool) -> str:
    if stem.endswith(tuple(_VOWELS)):
        return f"{stem}й"
    if re.search("[ьй]к$", stem):
        return f"{stem[:-2]}ек"
    if re.search(f"[^{_VOWELS}]к$", stem):
        return stem[:-1] + ("ек" if stem[-2] in _HUSHING else "ок")
    return f"{stem}ь" if is_soft else stem
