"""A bomb's plan as a short code that survives being read aloud. See docs/file-formats.md."""

from collections.abc import Sequence

from ...common.errors import InputError, printable
from ..bomb import BombPlan
from ..chance import Chance
from ..generator import check_playable
from ..limits import (
    LONGEST_REWARD,
    MODULES,
    OPPONENTS,
    ORIGINAL_RULE_SEED,
    RULE_SEEDS,
    STRIKES,
    TURN_LIMITS,
    VARIANTS,
)
from ..maze import Layout
from .code_digits import (
    ALPHABET,
    CHECK_DIGITS,
    CodeFormat,
    Unpacker,
    from_digits,
    length_for,
    packed,
    read_code,
    sealed,
    to_digits,
)
from .maze_numbers import PERFECT_MAZES, maze_number, numbered_maze

# The versions. A plan takes the first that can hold it, so that it has only one code.
PLAIN, WITH_RULE_SEED, EXTENDED = "1", "2", "3"

# How many values each field has room for.
_SECONDS, _STRIKE_LIMITS, _OPPONENTS = 32_768, 8, 8
_VARIANTS, _SEED_BITS, _TURN_LIMITS, _REWARD_BYTES = 16, 32, 1024, 1024


def encode(plan: BombPlan) -> str:
    mazes = (maze for layout in plan.layouts for maze in (layout.own, layout.hidden))
    return encode_numbered([maze_number(maze) for maze in mazes], plan)


def encode_numbered(maze_numbers: Sequence[int], settings: BombPlan) -> str:
    """The code of a plan with these mazes in place of its own, which is quicker in bulk."""
    fields = [
        (settings.seconds, _SECONDS),
        (settings.strike_limit, _STRIKE_LIMITS),
        (OPPONENTS.index(settings.opponent), _OPPONENTS),
        *((number, PERFECT_MAZES) for number in maze_numbers),
    ]
    seed = settings.rule_seed
    if settings.turn_limit or settings.reward or settings.variant:
        reward = _masked(settings.reward.encode(), maze_numbers)
        before = [
            (VARIANTS.index(settings.variant), _VARIANTS),
            (len(maze_numbers) // 2 - 1, len(MODULES)),
        ]
        after = [
            (seed.bit_length(), _SEED_BITS),
            (seed, 2 ** seed.bit_length()),
            (settings.turn_limit, _TURN_LIMITS),
            (len(reward), _REWARD_BYTES),
            *((byte, 256) for byte in reward),
        ]
        return sealed(EXTENDED + packed(before + fields + after))
    if seed == ORIGINAL_RULE_SEED:
        return sealed(PLAIN + packed(fields))
    length = length_for(seed + 1)
    return sealed(WITH_RULE_SEED + ALPHABET[length] + to_digits(seed, length) + packed(fields))


def decode(text: str) -> BombPlan:
    """The plan of the first code in a text. Raises `InputError`, naming what is wrong."""
    return read_code(text, BOMB_CODES)


def _parse(body: str) -> BombPlan:
    head = _head(body)
    fields = Unpacker(body[len(head) :])
    if head == EXTENDED:
        if (variant := fields.take(_VARIANTS)) >= len(VARIANTS):
            raise InputError("errors.newer_version", version=EXTENDED)
        modules = fields.take(len(MODULES)) + 1
    else:
        variant, modules = 0, _modules_by_length(body).get(len(body) + CHECK_DIGITS, 1)
    seconds, strike_limit, opponent = map(fields.take, (_SECONDS, _STRIKE_LIMITS, _OPPONENTS))
    numbers = [fields.take(PERFECT_MAZES) for _ in range(2 * modules)]
    rule_seed = ORIGINAL_RULE_SEED if head == PLAIN else from_digits(head[2:])
    turn_limit, reward = 0, ""
    if head == EXTENDED:
        rule_seed = fields.take(2 ** fields.take(_SEED_BITS))
        turn_limit = fields.take(_TURN_LIMITS)
        masked = bytes(fields.take(256) for _ in range(fields.take(_REWARD_BYTES)))
        reward = _masked(masked, numbers).decode(errors="replace")
    fields.finish()
    is_in_range = strike_limit in STRIKES and rule_seed in RULE_SEEDS and turn_limit in TURN_LIMITS
    if not is_in_range or len(reward) > LONGEST_REWARD or printable(reward) != reward:
        raise InputError("errors.code.typo")
    if opponent >= len(OPPONENTS):
        raise InputError("errors.code.opponent")
    mazes = [numbered_maze(number) for number in numbers]
    layouts = tuple(map(Layout, mazes[0::2], mazes[1::2]))
    for layout in layouts:
        check_playable(layout)
    extras = turn_limit, reward, VARIANTS[variant]
    return BombPlan(layouts, seconds, strike_limit, OPPONENTS[opponent], rule_seed, *extras)


def _head(digits: str) -> str:
    """The version, with the rule seed's length and the rule seed where they follow it."""
    has_seed = digits.startswith(WITH_RULE_SEED)
    return digits[: 2 + from_digits(digits[1:2])] if has_seed else digits[:1]


def _modules_by_length(digits: str) -> dict[int, int]:
    """In versions 1 and 2, a code's length tells how many modules it holds."""
    if digits.startswith(EXTENDED):
        return {}
    fixed = max(1, len(_head(digits))) + CHECK_DIGITS
    settings = _SECONDS * _STRIKE_LIMITS * _OPPONENTS
    return {fixed + length_for(settings * PERFECT_MAZES ** (2 * n)): n for n in MODULES}


def _masked(data: bytes, maze_numbers: Sequence[int]) -> bytes:
    """Hides a reward from the eye, and shows it again. A program can always do the same."""
    chance = Chance("reward", *maze_numbers)
    return bytes(byte ^ chance.below(256) for byte in data)


BOMB_CODES = CodeFormat(PLAIN + WITH_RULE_SEED + EXTENDED, _parse, _modules_by_length)
