"""Comparing words as people type them."""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]")


def folded(word: str) -> str:
    """The spelling by which words are compared: `Forêt` is `foret`, and `ё` is `е`."""
    return _ACCENTS.sub("", unicodedata.normalize("NFD", word)).casefold()
