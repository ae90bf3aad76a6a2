"""Comparing words as people type them."""

import re
import unicodedata
from functools import cache

from .language import LANGUAGES, speaking, tr

_ACCENTS = re.compile("[\u0300-\u036f]")


def folded(word: str) -> str:
    """The spelling by which words are compared: `Forêt` is `foret`, and `ё` is `е`."""
    return _ACCENTS.sub("", unicodedata.normalize("NFD", word)).casefold()


@cache
def spellings(key: str) -> frozenset[str]:
    """The words that a catalogue lists under `key`, in every language, folded."""
    found: list[str] = []
    for language in LANGUAGES:
        with speaking(language):
            found += tr(key).split()
    return frozenset(map(folded, found))
