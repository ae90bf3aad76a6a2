"""A bomb's plan as a short code that survives being read aloud. See docs/file-formats.md."""

import math
import re
from collections.abc import Sequence

from ...common.errors import InputError, located, quoted
from ..bomb import BombPlan
from ..generator import check_playable
from ..limits import OPPONENTS, ORIGINAL_RULE_SEED, RULE_SEEDS, STRIKES
from ..maze import Layout
from .maze_numbers import PERFECT_MAZES, maze_number, numbered_maze

# A code of version 1 has no rule seed, and so is shorter.
PLAIN, WITH_RULE_SEED = "1", "2"
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

_LOOK_ALIKES = str.maketrans("OILОАВЕКМНРСТХУЗ", "0110ABEKMHPCTXY3")
_SEPARATORS = re.compile(r"[\s\-‐‑–—_.,]+")
# Groups joined by hyphens, anywhere; otherwise only the whole of a line, or all after its colon.
_CODE_SHAPE = re.compile(
    r"\b\w{5}-\w{5}(?:-\w{1,5})+\b|(?:^|(?<=:))\s*+\d\w{4}(?: ?\w){10,51}\s*+$"
)
_GROUP = 5
_CHECK_DIGITS = 3
# The largest prime that three digits hold: one wrong digit, or two swapped, always shows.
_CHECK_MODULUS = 32_749
# How many values each of seconds, strike limit and opponent has room for.
_SETTING_RADICES = (32_768, 8, 8)
_MOST_MODULES = 6
_SHORTEST, _LONGEST = 15, 200  # outside which no check is worked out


def encode(plan: BombPlan) -> str:
    mazes = (maze for layout in plan.layouts for maze in (layout.own, layout.hidden))
    return encode_numbered([maze_number(maze) for maze in mazes], plan)


def encode_numbered(maze_numbers: Sequence[int], settings: BombPlan) -> str:
    """The code of a plan with these mazes in place of its own, which is quicker in bulk."""
    values = [settings.seconds, settings.strike_limit, OPPONENTS.index(settings.opponent)]
    values += maze_numbers
    radices, number = _radices(len(maze_numbers) // 2), 0
    for value, radix in reversed(list(zip(values, radices, strict=True))):
        number = number * radix + value
    body = _head(settings.rule_seed) + _to_digits(number, _payload_length(radices))
    return grouped(body + _check(body))


def _head(rule_seed: int) -> str:
    """The version; then, unless it is the original's, the rule seed's length and the seed."""
    if rule_seed == ORIGINAL_RULE_SEED:
        return PLAIN
    length = math.ceil(rule_seed.bit_length() / 5)
    return WITH_RULE_SEED + ALPHABET[length] + _to_digits(rule_seed, length)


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
        body, check = digits[:-_CHECK_DIGITS], digits[-_CHECK_DIGITS:]
        is_intact = _SHORTEST <= len(digits) < _LONGEST and check == _check(body)
        if is_intact and not body.startswith((PLAIN, WITH_RULE_SEED)):
            raise InputError("errors.newer_version", version=body[0])
        has_seed = digits.startswith(WITH_RULE_SEED)
        head = digits[: 2 + _from_digits(digits[1:2])] if has_seed else PLAIN
        shapes = _radices_by_length(head)
        if len(digits) not in shapes:
            nearest = min(shapes, key=lambda length: abs(length - len(digits)))
            raise InputError("errors.code.length", found=len(digits), nearest=nearest)
        rule_seed = _from_digits(head[2:]) if has_seed else ORIGINAL_RULE_SEED
        if not is_intact or rule_seed not in RULE_SEEDS:
            raise InputError("errors.code.typo")
        return _unpack(_from_digits(body[len(head) :]), shapes[len(digits)], rule_seed)


def _clean(code: str) -> str:
    typed = _SEPARATORS.sub("", code).upper()
    digits = typed.translate(_LOOK_ALIKES)
    for index, digit in enumerate(digits):
        if digit not in ALPHABET:
            character = quoted(typed[index])
            raise InputError("errors.code.character", character=character, position=index + 1)
    return digits


def _radices_by_length(head: str) -> dict[int, tuple[int, ...]]:
    """A code's length tells how many modules it holds."""
    shapes = (_radices(modules) for modules in range(1, _MOST_MODULES + 1))
    return {len(head) + _payload_length(each) + _CHECK_DIGITS: each for each in shapes}


def _unpack(number: int, radices: tuple[int, ...], rule_seed: int) -> BombPlan:
    values = []
    for radix in radices:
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
    return BombPlan(layouts, seconds, strike_limit, OPPONENTS[opponent], rule_seed)


def _radices(modules: int) -> tuple[int, ...]:
    return _SETTING_RADICES + (PERFECT_MAZES,) * (2 * modules)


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
