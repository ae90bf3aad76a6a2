"""What the codes of bombs and of puzzles share: digits, packing, and finding them in a text.

A code is a body followed by check digits. The body's first digit, its head, tells its format.
"""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

from ...common.errors import InputError, located, quoted

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
CHECK_DIGITS = 3
SHORTEST, LONGEST = 10, 1400  # in digits; the longest is a bomb with a long reward

_BASE = len(ALPHABET)
_GROUP = 5
# The largest prime that three digits hold: one wrong digit, or two swapped, always shows.
_CHECK_MODULUS = 32_749
_LOOK_ALIKES = str.maketrans("OILОАВЕКМНРСТХУЗ", "0110ABEKMHPCTXY3")
_AS_PYTHON_DIGITS = str.maketrans(ALPHABET, "0123456789abcdefghijklmnopqrstuv")
_WORD = re.compile(r"[^\W_]+")
_ALL_DIGITS = re.compile(f"[{ALPHABET}]+")
_DASHES = re.compile("[\u2010-\u2015\u2212]")
# Groups joined by hyphens, anywhere; otherwise only the whole of a line, or all after its colon.
_CODE_SHAPE = re.compile(
    r"\b\w{4,6}-\w{4,6}(?:-\w{1,6})+\b|(?:^|(?<=:))\s*+(?:\d\w|P\d)\w{3}(?: ?\w){10,}+\s*+$"
)


@dataclass(frozen=True)
class CodeFormat(Generic[T_co]):
    heads: str  # the digits that such a code may begin with
    # What a body holds, given with its head. It must raise `InputError` for a body that is too
    # long or too short: two codes in a row, or one with a zero added, also pass the check.
    parse: Callable[[str], T_co]
    # The lengths that a code which begins like these digits could have, if that is known.
    lengths: Callable[[str], Collection[int]] = lambda digits: ()


def to_digits(number: int, length: int) -> str:
    return "".join(ALPHABET[number >> 5 * place & 31] for place in reversed(range(length)))


def from_digits(digits: str) -> int:
    return int(digits.translate(_AS_PYTHON_DIGITS) or "0", _BASE)


def length_for(capacity: int) -> int:
    """How many digits hold any number below `capacity`."""
    return ((capacity - 1).bit_length() + 4) // 5


def packed(fields: Iterable[tuple[int, int]]) -> str:
    """The digits of one number in mixed radix, from (value, radix) pairs, the lowest first."""
    number, capacity = 0, 1
    for value, radix in fields:
        if not 0 <= value < radix:
            raise ValueError(f"a code has no room for {value}")
        number += value * capacity
        capacity *= radix
    return to_digits(number, length_for(capacity))


class Unpacker:
    """Takes values out of `packed` digits in the order that they went in."""

    def __init__(self, digits: str) -> None:
        self._length = len(digits)
        self._rest = from_digits(digits)
        self._capacity = 1

    def take(self, radix: int) -> int:
        self._rest, value = divmod(self._rest, radix)
        self._capacity *= radix
        return value

    def finish(self) -> None:
        """Raise `InputError` unless what was taken accounts for exactly these digits."""
        if self._rest or length_for(self._capacity) != self._length:
            raise InputError("errors.code.typo")


def sealed(body: str) -> str:
    """The whole code: the body and digits that make it a multiple of the modulus, in groups."""
    check = -from_digits(body) * _BASE**CHECK_DIGITS % _CHECK_MODULUS
    return grouped(body + to_digits(check, CHECK_DIGITS))


def grouped(digits: str) -> str:
    return "-".join(digits[start : start + _GROUP] for start in range(0, len(digits), _GROUP))


def as_digits(text: str) -> str:
    """The letters and numerals of a text, each as the digit that it looks like, if any."""
    return "".join(_WORD.findall(_plain(text))).upper().translate(_LOOK_ALIKES)


def find_codes(text: str, *formats: CodeFormat[T]) -> list[T]:
    """What each sound code in a text holds, in order, whatever stands around or inside it."""
    return [held for _, held in _sound_codes(text, formats)]


def best_code(text: str, *formats: CodeFormat[object]) -> str:
    """The first sound code in a text, or else the likeliest attempt at one, for mending."""
    sound = (code for code, _ in _sound_codes(text, formats))
    return next(sound, None) or code_like(text) or text.rpartition(":")[2].strip()


def read_code(text: str, *formats: CodeFormat[T]) -> T:
    """What the first sound code in a text holds. Otherwise `InputError` says what is wrong."""
    for _, held in _sound_codes(text, formats):
        return held
    attempt = best_code(text)
    with located(part=quoted(attempt)):
        return _read_exactly(attempt, formats)


def code_like(text: str) -> str | None:
    """The part of a text that looks most like a code, sound or not."""
    visible = "".join(char for char in _plain(text) if unicodedata.category(char) != "Cf")
    shapes = [found.strip() for line in visible.split("\n") for found in _CODE_SHAPE.findall(line)]
    likeliest = max(shapes, key=lambda shape: sum(map(str.isdigit, shape)), default="")
    is_mixed = any(map(str.isdigit, likeliest)) and any(map(str.isalpha, likeliest))
    return likeliest if is_mixed else None


def _plain(text: str) -> str:
    return _DASHES.sub("-", unicodedata.normalize("NFKC", text))


def _sound_codes(text: str, formats: Sequence[CodeFormat[T]]) -> Iterator[tuple[str, T]]:
    return (found for run in _runs(_plain(text)) for found in _codes_in(run, formats))


def _runs(text: str) -> Iterator[list[tuple[str, str]]]:
    """Each stretch of words that hold only digits: for each word, what precedes it, and it."""
    run, end = [], 0
    for word in _WORD.finditer(text):
        digits = word[0].upper().translate(_LOOK_ALIKES)
        if _ALL_DIGITS.fullmatch(digits):
            run.append((text[end : word.start()], digits))
        elif run:
            yield run
            run = []
        end = word.end()
    yield run


def _codes_in(
    run: list[tuple[str, str]], formats: Sequence[CodeFormat[T]]
) -> Iterator[tuple[str, T]]:
    digits = "".join(word for _, word in run)
    # The digits between two places pass the check just when the digits from each place to the
    # end leave the same remainder. So one pass finds every candidate.
    place, remainder = len(digits), 0
    remainders, places_by_remainder = {}, defaultdict(list, {0: [place]})
    inside_a_code = set()  # the places where groups go on with the same separator
    for index, (separator, word) in reversed(list(enumerate(run))):
        for piece in reversed(grouped(word).split("-")):
            shift = pow(_BASE, len(digits) - place, _CHECK_MODULUS)
            remainder = (remainder + from_digits(piece) * shift) % _CHECK_MODULUS
            place -= len(piece)
        remainders[place] = remainder
        places_by_remainder[remainder].append(place)
        if index > 1 and separator == run[index - 1][0]:
            inside_a_code.add(place)
    for places in places_by_remainder.values():
        places.reverse()
    taken = 0
    for start, remainder in reversed(remainders.items()):
        format_ = _format_of(digits[start], formats)
        if start < taken or format_ is None:
            continue
        places = places_by_remainder[remainder]
        ends = places[bisect_left(places, start + SHORTEST) : bisect_right(places, start + LONGEST)]
        for end in sorted(ends, key=inside_a_code.__contains__):
            with suppress(InputError):
                yield grouped(digits[start:end]), format_.parse(digits[start : end - CHECK_DIGITS])
                taken = end
                break


def _format_of(head: str, formats: Sequence[CodeFormat[T]]) -> CodeFormat[T] | None:
    return next((each for each in formats if head and head in each.heads), None)


def _read_exactly(code: str, formats: Sequence[CodeFormat[T]]) -> T:
    digits = as_digits(code)
    for position, digit in enumerate(digits, 1):
        if digit not in ALPHABET:
            raise InputError("errors.code.character", character=quoted(digit), position=position)
    format_ = _format_of(digits[:1], formats)
    is_intact = SHORTEST <= len(digits) <= LONGEST and not from_digits(digits) % _CHECK_MODULUS
    if is_intact and format_ is None:
        raise InputError("errors.newer_version", version=digits[0])
    lengths = (format_ or formats[0]).lengths(digits)
    if lengths and len(digits) not in lengths:
        nearest = min(lengths, key=lambda length: abs(length - len(digits)))
        raise InputError("errors.code.length", found=len(digits), nearest=nearest)
    if format_ is None or not is_intact:
        raise InputError("errors.code.typo")
    return format_.parse(digits[:-CHECK_DIGITS])
