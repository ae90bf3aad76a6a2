"""A bomb's plan as a short code that survives being read aloud. See docs/file-formats.md."""

import math
import re

from ..common.errors import InputError, located, quoted
from .bomb import BombPlan
from .generator import check_playable
from .limits import OPPONENTS, STRIKES
from .maze import Layout
from .maze_numbers import PERFECT_MAZES, maze_number, numbered_maze

VERSION = "1"
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

_LOOK_ALIKES = str.maketrans("OILОАВЕКМНРСТХУЗ", "0110ABEKMHPCTXY3")
_SEPARATORS = re.compile(r"[\s\-‐‑–—_.,]+")
# Groups joined by hyphens, anywhere; otherwise only the whole of a line, or all after its colon.
_CODE_SHAPE = re.compile(
    r"\b\w{5}-\w{5}(?:-\w{1,5})+\b|(?:^|(?<=:))\s*+\d\w{4}(?: ?\w){10,45}\s*+$"
)
_GROUP = 5
_CHECK_DIGITS = 3
# The largest prime that three digits hold: one wrong digit, or two swapped, always shows.
_CHECK_MODULUS = 32_749
# How many values each of seconds, strike limit and opponent has room for.
_SETTING_RADICES = (32_768, 8, 8)
_MOST_MODULES = 6


def encode(plan: BombPlan) -> str:
    values = [plan.seconds, plan.strike_limit, OPPONENTS.index(plan.opponent)]
    for layout in plan.layouts:
        values += [maze_number(layout.own), maze_number(layout.hidden)]
    number = 0
    for value, radix in reversed(list(zip(values, _radices(len(plan.layouts)), strict=True))):
        number = number * radix + value
    body = VERSION + _to_digits(number, _payload_length(len(plan.layouts)))
    return grouped(body + _check(body))


def find_in(line: str) -> str | None:
    """The part of a line that looks like a code, as in "Share code: 1GCP0-PG030-W4TW0"."""
    found = _CODE_SHAPE.search(line)
    return found[0] if found else None


def grouped(digits: str) -> str:
    return "-".join(digits[start : start + _GROUP] for start in range(0, len(digits), _GROUP))


def decode(code: str) -> BombPlan:
    """The plan that a code holds. Raises `InputError`, naming what is wrong with it."""
    with located(part=quoted(code.strip())):
        digits = _clean(code)
        modules = _module_count(digits)
        body, check = digits[:-_CHECK_DIGITS], digits[-_CHECK_DIGITS:]
        if check != _check(body):
            raise InputError("errors.code.typo")
        if not body.startswith(VERSION):
            raise InputError("errors.newer_version", version=body[0])
        return _unpack(_from_digits(body[1:]), modules)


def _clean(code: str) -> str:
    typed = _SEPARATORS.sub("", code).upper()
    digits = typed.translate(_LOOK_ALIKES)
    for index, digit in enumerate(digits):
        if digit not in ALPHABET:
            character = quoted(typed[index])
            raise InputError("errors.code.character", character=character, position=index + 1)
    return digits


def _module_count(digits: str) -> int:
    lengths = [
        len(VERSION) + _payload_length(modules) + _CHECK_DIGITS
        for modules in range(1, _MOST_MODULES + 1)
    ]
    if len(digits) not in lengths:
        nearest = min(lengths, key=lambda length: abs(length - len(digits)))
        raise InputError("errors.code.length", found=len(digits), nearest=nearest)
    return lengths.index(len(digits)) + 1


def _unpack(number: int, modules: int) -> BombPlan:
    values = []
    for radix in _radices(modules):
        number, value = divmod(number, radix)
        values.append(value)
    seconds, strike_limit, opponent, *maze_numbers = values
    mazes = [numbered_maze(value) for value in maze_numbers]
    layouts = tuple(map(Layout, mazes[0::2], mazes[1::2]))
    if number or strike_limit not in STRIKES:
        raise InputError("errors.code.typo")
    if opponent >= len(OPPONENTS):
        raise InputError("errors.code.opponent")
    for layout in layouts:
        check_playable(layout)
    return BombPlan(layouts, seconds, strike_limit, OPPONENTS[opponent])


def _radices(modules: int) -> tuple[int, ...]:
    return _SETTING_RADICES + (PERFECT_MAZES,) * (2 * modules)


def _payload_length(modules: int) -> int:
    bits = (math.prod(_radices(modules)) - 1).bit_length()
    return math.ceil(bits / 5)


def _check(body: str) -> str:
    """Digits that make the whole code a multiple of the modulus."""
    shifted = _from_digits(body) * len(ALPHABET) ** _CHECK_DIGITS
    return _to_digits(-shifted % _CHECK_MODULUS, _CHECK_DIGITS)


def _to_digits(number: int, length: int) -> str:
    digits = ""
    for _ in range(length):
        number, digit = divmod(number, len(ALPHABET))
        digits = ALPHABET[digit] + digits
    return digits


def _from_digits(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * len(ALPHABET) + ALPHABET.index(digit)
    return number
