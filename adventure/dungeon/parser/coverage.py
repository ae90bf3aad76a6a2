"""What a plan's descriptions name, and its player could not examine."""

import re
from collections.abc import Iterator
from functools import cache

from ...tables import comma_list, read_table
from ...words import fold, stem
from ..plan.model.plan import Place, Plan
from ..plan.model.things import Appearance
from .naming import naming_of, naming_of_text

_WORD = re.compile(r"[^\W\d_]+")


def unexaminable(plan: Plan) -> Iterator[tuple[str, str]]:
    """Each place, with each noun of its description that nothing there answers to.

    Only listed nouns are noticed, and only in the plan's own language.
    """
    language = plan.language
    for place in plan.places.values():
        spelt = _WORD.findall(place.text.of(language))
        words = {stem(fold(w), language): w for w in spelt if _is_concrete(fold(w), language)}
        if words:
            namings = [naming_of(look, language) for look in _looks(plan, place)]
            known = naming_of_text(place.name, language).stems.union(*(n.stems for n in namings))
            yield from ((place.id, word) for root, word in words.items() if root not in known)


def _looks(plan: Plan, place: Place) -> Iterator[Appearance]:
    yield from (plan.things[name].look for name in place.things)
    yield from (plan.links[name].look for name in place.links)
    yield from (shaft.look for name in place.shafts if (shaft := plan.places[name].shaft))


def _is_concrete(word: str, language: str) -> bool:
    return _singular(word, language) in _concrete_nouns(language)


@cache
def _concrete_nouns(language: str) -> frozenset[str]:
    nouns = comma_list(read_table("dungeon", "concrete-nouns.toml")[language])
    return frozenset(_singular(fold(noun), language) for noun in nouns)


def _singular(word: str, language: str) -> str:
    """Outside Russian a stem would be too loose, and take "painted" for "painting"."""
    return stem(word, language) if language == "ru" else word.removesuffix("s").removesuffix("x")
