"""Numbers, powers and points, as a designer writes them."""

import re
from collections.abc import Callable, Collection
from fractions import Fraction

from ..model.figures import numbers
from ..model.shapes import Point
from ..problems import PlanError, closest

FARTHEST = 100_000
MOST_POWER = 10**60

_UNITS = {name: int(Fraction(size)) for name, size in vars(numbers("units")).items()}
_DECIMAL = r"[+-]?(?:\d{1,9}(?:\.\d{0,9})?|\.\d{1,9})"
# A comma before three digits might be either a decimal point or a separator of thousands.
_NUMBER = re.compile(rf"({_DECIMAL}|[+-]?\d{{1,9}},\d{{1,2}})(?:m/s|m|м|s|kg|%|°c|°)?")
_POINT = re.compile(rf"\(?({_DECIMAL})[,;]({_DECIMAL})\)?")
_SIZE = re.compile(rf"({_DECIMAL})m?[x×х*]({_DECIMAL})m?")
_POWER = re.compile(r"\+?(\d{1,61}(?:\.\d{1,30})?(?:e\+?\d{1,2})?) ?([a-z]*)")


def is_number(word: str) -> bool:
    return bool(_NUMBER.fullmatch(word))


def is_point(word: str) -> bool:
    return bool(_POINT.fullmatch(word))


def is_size(word: str) -> bool:
    return bool(_SIZE.fullmatch(word))


def exact(word: str, least: float = -FARTHEST, most: float = FARTHEST) -> Fraction:
    found = _NUMBER.fullmatch(word)
    if not found:
        raise PlanError("not_a_number", word=word)
    value = Fraction(found[1].replace(",", "."))
    if not least <= float(value) <= most:
        raise PlanError("out_of_range", word=word, least=least, most=most)
    return value


def number(word: str) -> float:
    return float(exact(word))


def length(word: str) -> float:
    return float(exact(word, 0.001))


def measure(word: str) -> float:
    """A length or a depth that may be nothing."""
    return float(exact(word, 0))


def speed(word: str) -> Fraction:
    return exact(word, 0.01, 1000)


def whole(least: int, most: int) -> Callable[[str], int]:
    def read(word: str) -> int:
        value = exact(word, least, most)
        if value.denominator != 1:
            raise PlanError("not_whole", word=word)
        return int(value)

    return read


seconds = whole(1, 1_000_000)


def power(word: str) -> int:
    found = _POWER.fullmatch(word.replace("_", ""))
    unit = found[2].removesuffix("s") if found else ""
    if not found or (found[2] and unit not in _UNITS):
        raise PlanError("not_a_power", word=word)
    value = Fraction(found[1]) * _UNITS.get(unit, 1)
    if value.denominator != 1 or value > MOST_POWER:
        raise PlanError("not_a_power", word=word)
    return int(value)


def point(word: str) -> Point:
    found = _POINT.fullmatch(word)
    if not found:
        raise PlanError("not_a_point", word=word)
    return number(found[1]), number(found[2])


def size(word: str) -> Point:
    found = _SIZE.fullmatch(word)
    if not found:
        raise PlanError("needs_shape")
    return float(exact(found[1], 0.5)), float(exact(found[2], 0.5))


def one_of(known: Collection[str]) -> Callable[[str], str]:
    def read(word: str) -> str:
        if word not in known:
            raise PlanError("unknown_word", word=word, meant=closest(word, known))
        return word

    return read


def outcomes(word: str) -> tuple[int, int, int]:
    shares = [whole(0, 100)(share) for share in word.split(",")]
    if len(shares) != 3 or sum(shares) != 100:
        raise PlanError("outcomes")
    return shares[0], shares[1], shares[2]
