"""A dungeon from a number. docs/dungeon-generator.md says how it is made, and what is promised."""

from dataclasses import dataclass

from ....rules.chance import Chance
from ..plan.model.plan import Plan
from ..plan.reading.reader import parse_plan
from .filling import FilledDungeon
from .mission import draw_mission
from .replay import Move, NoWinError, replay, winning_line
from .sizes import DEFAULT_SIZE, SIZES
from .writer import write_plan
from .zones import lay_out

_ATTEMPTS = 5


@dataclass(frozen=True)
class Dungeon:
    # The plan as a file, comments and all.
    text: str
    plan: Plan
    # The winning line, as the master accepted it.
    moves: tuple[Move, ...]
    contents: FilledDungeon
    # How many drafts were thrown away because their line did not win.
    rejected: int


def generate(seed: int, size: str = DEFAULT_SIZE) -> Dungeon:
    """Always the same for one seed and size. It has been won before it is returned."""
    attempt = 0
    while True:
        contents, text = draft(seed, size, attempt)
        plan = parse_plan(text, f"{size}-{seed}")
        try:
            return Dungeon(text, plan, replay(plan, winning_line(contents)), contents, attempt)
        except NoWinError:
            attempt += 1
            if attempt == _ATTEMPTS:
                raise


def draft(seed: int, size: str, attempt: int = 0) -> tuple[FilledDungeon, str]:
    chance = Chance("dungeon", size, seed, attempt)
    mission = draw_mission(SIZES[size], chance)
    zones = lay_out(mission, SIZES[size], chance)
    contents = FilledDungeon(mission, zones, {"seed": (str(seed),), "size": (size,)}, chance)
    return contents, write_plan(contents, chance)
