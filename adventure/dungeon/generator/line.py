"""The winning line, as errands in the stock's own shorthand, such as `take brass-key`."""

from collections.abc import Callable, Iterator

from ...tables import comma_list
from .casting import Cast, Obstacle
from .outline import Node

Picker = Callable[[Obstacle], str]


def drawn_answer(obstacle: Obstacle) -> str:
    return obstacle.gate.answer


def winning_line(cast: Cast, pick: Picker = drawn_answer) -> Iterator[str]:
    """`pick` names the answer to take at each obstacle."""
    yield f"reach {cast.spare_life}"
    yield from errands(cast.frame, "fetch")
    for onward, obstacle in enumerate(cast.obstacles, 1):
        name = pick(obstacle)
        (answer,) = (each for each in obstacle.filled.each("answer") if each.name == name)
        if name in obstacle.supplies:
            yield f"reach {obstacle.supplies[name]}"
            yield from errands(answer, "fetch")
        yield f"reach {obstacle.porch}"
        yield from errands(answer, "solve")
        if cast.mission.is_revisited(onward):
            # With the bolt drawn, no obstacle need be faced twice.
            yield f"reach {cast.zones[onward].shortcuts[onward].partition('.')[0]}"


def errands(node: Node, name: str) -> list[str]:
    return comma_list(node.code(name))
