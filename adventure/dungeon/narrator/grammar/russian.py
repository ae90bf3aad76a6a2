"""Russian names: `старая женщина`, `банка с огурцами`, `тень (ж)`, `ковёр / ковра`."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from .declension import (
    CASES,
    Cases,
    Entry,
    adjective_gender,
    decline_adjective,
    guessed_gender,
    known_entry,
    plural_of,
    singular_of,
)
from .nouns import Noun, listed, number_word, split_marks

_GENDER_MARKS = {"м": "m", "ж": "f", "ср": "n", "мн": "pl"}
_MARKS = (*_GENDER_MARKS, "нескл", "одуш", "неодуш")
_GENITIVE, _ACCUSATIVE = CASES.index("gen"), CASES.index("acc")


@dataclass(frozen=True, kw_only=True)
class RussianNoun(Noun):
    # The noun in each case, with whatever follows it. One that has no singular repeats its plural.
    singular: Cases
    plural: Cases
    adjectives: tuple[str, ...] = ()
    is_animate: bool = False

    @property
    def agreement(self) -> int:
        return 3 if self.is_plural else "mfn".index(self.gender)

    def form(self, wanted: str) -> str:
        case = CASES.index(wanted) if wanted in CASES else 0
        if self.count and case in (0, _ACCUSATIVE):
            return self._after_number(self.count)
        heads = self.plural if self.is_plural else self.singular
        head = heads[case]
        if case == _ACCUSATIVE and self.is_animate and (self.is_plural or self.gender == "m"):
            case = _GENITIVE
            head = heads[case] if head == heads[0] else head
        return self._with_adjectives(head, "pl" if self.is_plural else self.gender, case)

    def pluralised(self) -> Self:
        return replace(self, is_plural=True)

    def qualified(self, adjective: str) -> Self:
        if adjective_gender(adjective):
            return replace(self, adjectives=(adjective, *self.adjectives))
        return replace(
            self,
            singular=tuple(f"{form} {adjective}" for form in self.singular),
            plural=tuple(f"{form} {adjective}" for form in self.plural),
        )

    def agreed(self, adjective: str) -> str:
        return decline_adjective(adjective, "pl" if self.is_plural else self.gender)[0]

    def spellings(self) -> Iterable[str]:
        return [noun.form(case) for noun in (self, self.pluralised()) for case in CASES]

    def _with_adjectives(self, head: str, gender: str, case: int) -> str:
        agreed = (decline_adjective(word, gender)[case] for word in self.adjectives)
        return " ".join([*agreed, head]).strip()

    def _after_number(self, count: int) -> str:
        """`два старых стола`, `две старые двери`, `пять старых столов`."""
        number = "две" if count == 2 and self.gender == "f" else number_word(count)
        last = 0 if 10 < count % 100 < 15 else count % 10
        if last == 1:
            phrase = self._with_adjectives(self.singular[0], self.gender, 0)
        elif last in (2, 3, 4):
            case = 0 if self.gender == "f" else _GENITIVE
            phrase = self._with_adjectives(self.singular[_GENITIVE], "pl", case)
        else:
            phrase = self._with_adjectives(self.plural[_GENITIVE], "pl", _GENITIVE)
        return f"{number} {phrase}"


def read_russian(name: str, *, is_alive: bool = False) -> RussianNoun:
    text, marks = split_marks(name, _MARKS)
    given = tuple(form.strip() for form in text.split("/"))
    adjectives, head, tail = _parts(given[0])
    marked = next((gender for mark, gender in _GENDER_MARKS.items() if mark in marks), None)
    shown = adjective_gender(adjectives[-1]) if adjectives else None
    genitive = _parts(given[1])[1] if len(given) > 1 else ""
    entry, gender = _entry(head, marked or shown, genitive)
    plural = _with_tail(plural_of(entry), tail) if head else (tail,) * len(CASES)
    singular = _with_tail(singular_of(entry), tail) if entry.singular else plural
    if len(given) == len(CASES) or "нескл" in marks:
        adjectives = ()
        singular = plural = given if len(given) == len(CASES) else given[:1] * len(CASES)
    elif is_alive and head and tail[:1].isupper() and gender != "pl":
        singular = plural = _declined_together(entry, tail)
    return RussianNoun(
        singular=singular,
        plural=plural,
        adjectives=adjectives,
        gender=entry.gender if gender == "pl" else gender,
        is_plural=gender == "pl",
        is_animate="одуш" in marks or (is_alive and "неодуш" not in marks),
    )


def _parts(name: str) -> tuple[tuple[str, ...], str, str]:
    """The adjectives, the noun and what follows it. `дежурная` is an adjective with no noun."""
    words = name.split()
    count = next((at for at, word in enumerate(words) if not adjective_gender(word)), len(words))
    adjectives, rest = tuple(words[:count]), words[count:]
    if not rest or rest[0] in listed("ru", "links"):
        return adjectives, "", " ".join(rest)
    return adjectives, rest[0], " ".join(rest[1:])


def _entry(head: str, gender: str | None, genitive: str) -> tuple[Entry, str]:
    """How the noun declines, and its gender, with `pl` if it is given in the plural."""
    known = known_entry(head)
    if known and not genitive:
        return known, (gender or known.gender) if head == known.singular else "pl"
    gender = gender or guessed_gender(head)
    if gender == "pl":
        return Entry("m", "", plural=head or " ", plural_genitive=genitive), gender
    return Entry(gender, head, genitive), gender


def _with_tail(forms: Cases, tail: str) -> Cases:
    return tuple(f"{form} {tail}".strip() for form in forms)


def _declined_together(first: Entry, name: str) -> Cases:
    """`тётя Клава`, `Иван Кузьмич`."""
    words = [singular_of(first)]
    for word in name.split():
        if adjective_gender(word):
            words.append(decline_adjective(word, first.gender))
        else:
            words.append(singular_of(Entry(first.gender, word)))
    return tuple(" ".join(forms) for forms in zip(*words, strict=True))
