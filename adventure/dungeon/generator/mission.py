"""What a dungeon asks of its player, before it has any shape.

Zones are numbered in the order in which they can be won. Gate `n` leads to zone `n + 1`, from that
zone or an earlier one, and all that it needs lies in zones up to `n`. So it can always be opened.
"""

from dataclasses import dataclass

from ....rules.chance import Chance
from ..plan.reading.values import power
from .outline import Node
from .sizes import Size
from .stock import names_in, piece

_BRANCHES_ONE_IN = 2
# Nobody is sent back for anything through more zones than this.
_LONGEST_RETURN = 3


@dataclass(frozen=True)
class Gate:
    """An obstacle on the way out of a zone."""

    obstacle: Node
    zone: int
    # By answer, the zone that holds what it needs.
    supplies: dict[str, int]
    # The answer that the winning line takes.
    answer: str


@dataclass(frozen=True)
class Mission:
    themes: tuple[Node, ...]
    gates: tuple[Gate, ...]
    # By zone, the earlier one to which a bolted door leads back.
    shortcuts: dict[int, int]
    # Each with its zone.
    lairs: tuple[tuple[Node, int], ...]
    pastimes: tuple[tuple[Node, int], ...]

    def is_revisited(self, zone: int) -> bool:
        """Whether a later gate may send the player back to that zone, or through it."""
        return any(
            zone == earlier or (earlier and zone in _way_back(self.gates, earlier))
            for latest, gate in enumerate(self.gates)
            for earlier in (gate.zone, *gate.supplies.values())
            if earlier < latest and zone < latest
        )


def draw_mission(size: Size, chance: Chance) -> Mission:
    gates = _gates(_obstacles(size, chance), chance)
    zones = range(size.zones)
    return Mission(
        themes=tuple(_pieces("zones", size.zones, chance)),
        gates=gates,
        shortcuts={zone: chance.choice(_way_back(gates, zone)[:2]) for zone in zones[1:]},
        lairs=_spread(_pieces("lairs", size.lairs, chance), zones, chance),
        pastimes=_spread(_pieces("pastimes", size.pastimes, chance), zones, chance),
    )


def power_of(obstacle: Node) -> int:
    """What its vial gives, or 0 if power is no help there."""
    return power(obstacle.code("power") or "0")


def _pieces(folder: str, count: int, chance: Chance) -> list[Node]:
    return [piece(folder, name) for name in chance.shuffled(names_in(folder))[:count]]


def _spread(pieces: list[Node], zones: range, chance: Chance) -> tuple[tuple[Node, int], ...]:
    return tuple(zip(pieces, chance.shuffled(zones), strict=False))


def _obstacles(size: Size, chance: Chance) -> list[Node]:
    """In any order, except that those which yield to power come weakest first."""
    chosen: list[Node] = []
    for name in chance.shuffled(names_in("obstacles")):
        if len(chosen) == size.zones:
            break
        obstacle = piece("obstacles", name)
        others = sum(not power_of(each) for each in chosen)
        if power_of(obstacle) or others < size.zones - size.power_steps:
            chosen.append(obstacle)
    weakest_first = iter(sorted(filter(power_of, chosen), key=power_of))
    return [next(weakest_first) if power_of(each) else each for each in chance.shuffled(chosen)]


def _gates(obstacles: list[Node], chance: Chance) -> tuple[Gate, ...]:
    gates: list[Gate] = []
    # A vial must not be found before the obstacle that a weaker one is for.
    first_for_vials = 0
    for latest, obstacle in enumerate(obstacles):
        answers = obstacle.each("answer")
        supplied = chance.shuffled([each.name for each in answers if each.each("supply")])
        forks = [
            zone
            for zone in range(latest)[-_LONGEST_RETURN:]
            if len(supplied) == len(answers) and [each.zone for each in gates].count(zone) < 2
        ]
        supplies = dict.fromkeys(supplied, latest)
        if forks and chance.below(_BRANCHES_ONE_IN) == 0:
            # The latest zone is then a side trip, made for what it holds.
            zone = chance.choice(forks)
        else:
            zone = latest
            if len(supplied) > 1:
                earliest = first_for_vials if power_of(obstacle) else 0
                in_reach = range(earliest, latest + 1)[-_LONGEST_RETURN:]
                supplies[supplied[0]] = chance.choice(in_reach)
        if power_of(obstacle):
            first_for_vials = latest + 1
        gates.append(Gate(obstacle, zone, supplies, chance.choice(answers).name))
    return tuple(gates)


def _way_back(gates: tuple[Gate, ...], zone: int) -> list[int]:
    """The zones that were crossed to reach this one, nearest first."""
    before = gates[zone - 1].zone
    return [before, *_way_back(gates, before)] if before else [before]
