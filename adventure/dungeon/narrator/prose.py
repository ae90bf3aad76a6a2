"""Sentences from the catalogues and from a plan, and how they gather into paragraphs."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from ....common.language import current_language, tr
from ...story import Passage, Tone
from ..plan.model.text import Text

_FRENCH_SPACES = re.compile(r" (?=[;:!?»])|(?<=«) ")
_RUSSIAN_PREPOSITIONS = re.compile(r"\b([Сс](?= [сзшж][бвгдклмнпртф])|[Вв](?= [вф][зклмнрст]))")
_QUOTED = re.compile('"([^"]*)"')
_FIRST_LETTER = re.compile(r"^\W{0,2}\w")


class Paragraph(Passage):
    """A passage that is not run on into its neighbours."""


def say(key: str, /, **values: object) -> str:
    """A sentence of a catalogue. It may begin with a name, and so gets its capital here."""
    text = _FIRST_LETTER.sub(lambda found: found[0].upper(), tr(key, **values))
    return _RUSSIAN_PREPOSITIONS.sub(r"\1о", text) if current_language() == "ru" else text


def plan_text(text: Text) -> str:
    """A plan's own words."""
    return typeset(text.of(current_language()))


def typeset(words: str) -> str:
    """English quotation marks are curled. French has spaces at which no line may break."""
    if current_language() == "en":
        return _QUOTED.sub(r"“\1”", words)
    return _FRENCH_SPACES.sub("\xa0", words) if current_language() == "fr" else words


def joined(sentences: Iterable[str]) -> str:
    return " ".join(dict.fromkeys(filter(None, sentences)))


def paragraphs(passages: Iterable[Passage]) -> Iterator[Passage]:
    """Runs sentences of one tone together, and drops what is empty."""
    spoken = (passage for passage in passages if passage.text)
    for (tone, stands_alone), group in groupby(spoken, _kind_of):
        if stands_alone:
            yield from (Passage(passage.text, tone) for passage in group)
        else:
            yield Passage(" ".join(passage.text for passage in group), tone)


def _kind_of(passage: Passage) -> tuple[Tone, bool]:
    return passage.tone, isinstance(passage, Paragraph) or passage.tone is Tone.HEADING
