"""A bomb's plan as a short code that survives being read aloud. See docs/file-formats.md."""

import math
import re

from ..common.errors import InputError, located, quoted
from .bomb import BombPlan
from .generator import check_playable
from .limits import OPPONENTS, ORIGINAL_RULE_SEED, STRIKES
from .maze import Layout
from .maze_numbers import PERFECT_MAZES, maze_number, numbered_maze

# A code of version 1 has no rule seed, and so is shorter.
PLAIN, WITH_RULE_SEED = "1", "2"
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

_LOOK_ALIKES = str.maketrans("OILОАВЕКМНРСТХУЗ", "0110ABEKMHPCTXY3")
_SEPARATORS = re.compile(r"[\s\-‐‑–—_.,]+")
# Groups joined by hyphens, anywhere; otherwise only the whole of a line, or all after its colon.
_CODE_SHAPE = re.compile(
    r"\b\w{5}-\w{5}(?:-\w{1,5})+\b|(?:^|(?<=:))\s*+\d\w{4}(?: ?\w){10,49}\s*+$"
)
_GROUP = 5
_CHECK_DIGITS = 3
# The largest prime that three digits hold: one wrong digit, or two swapped, always shows.
_CHECK_MODULUS = 32_749
# How many values each of seconds, strike limit and opponent has room for.
_SETTING_RADICES = (32_768, 8, 8)
_RULE_SEED_RADIX = 2**31
_MOST_MODULES = 6
_LONGEST = 200  # past which nothing is worked out


def encode(plan: BombPlan) -> str:
    values = [plan.seconds, plan.strike_limit, OPPONENTS.index(plan.opponent)]
    for layout in plan.layouts:
        values += [maze_number(layout.own), maze_number(layout.hidden)]
    version = PLAIN if plan.rule_seed == ORIGINAL_RULE_SEED else WITH_RULE_SEED
    if version == WITH_RULE_SEED:
        values.append(plan.rule_seed)
    radices, number = _radices(version, len(plan.layouts)), 0
    for value, radix in reversed(list(zip(values, radices, strict=True))):
        number = number * radix + value
    body = version + _to_digits(number, _payload_length(radices))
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
        version = WITH_RULE_SEED if digits.startswith(WITH_RULE_SEED) else PLAIN
        shapes = _radices_by_length(version)
        body, check = digits[:-_CHECK_DIGITS], digits[-_CHECK_DIGITS:]
        is_intact = len(digits) in range(min(shapes), _LONGEST) and check == _check(body)
        if is_intact and not body.startswith(version):
            raise InputError("errors.newer_version", version=body[0])
        if len(digits) not in shapes:
            nearest = min(shapes, key=lambda length: abs(length - len(digits)))
            raise InputError("errors.code.length", found=len(digits), nearest=nearest)
        if not is_intact:
            raise InputError("errors.code.typo")
        return _unpack(version, _from_digits(body[1:]), shapes[len(digits)])


def _clean(code: str) -> str:
    typed = _SEPARATORS.sub("", code).upper()
    digits = typed.translate(_LOOK_ALIKES)
    for index, digit in enumerate(digits):
        if digit not in ALPHABET:
            character = quoted(typed[index])
            raise InputError("errors.code.character", character=character, position=index + 1)
    return digits


def _radices_by_length(version: str) -> dict[int, tuple[int, ...]]:
    """A code's length tells how many modules it holds."""
    shapes = (_radices(version, modules) for modules in range(1, _MOST_MODULES + 1))
    return {len(version) + _payload_length(each) + _CHECK_DIGITS: each for each in shapes}


def _unpack(version: str, number: int, radices: tuple[int, ...]) -> BombPlan:
    values = []
    for radix in radices:
        number, value = divmod(number, radix)
        values.append(value)
    rule_seed = values.pop() if version == WITH_RULE_SEED else ORIGINAL_RULE_SEED
    seconds, strike_limit, opponent, *maze_numbers = values
    mazes = [numbered_maze(value) for value in maze_numbers]
    layouts = tuple(map(Layout, mazes[0::2], mazes[1::2]))
    if number or strike_limit not in STRIKES:
        raise InputError("errors.code.typo")
    if opponent >= len(OPPONENTS):
        raise InputError("errors.code.opponent")
    for layout in layouts:
        check_playable(layout)
    return BombPlan(layouts, seconds, strike_limit, OPPONENTS[opponent], rule_seed)


def _radices(version: str, modules: int) -> tuple[int, ...]:
    rule_seed = (_RULE_SEED_RADIX,) if version == WITH_RULE_SEED else ()
    return _SETTING_RADICES + (PERFECT_MAZES,) * (2 * modules) + rule_seed


def _payload_length(radices: tuple[int, ...]) -> int:
    bits = (math.prod(radices) - 1).bit_length()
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
