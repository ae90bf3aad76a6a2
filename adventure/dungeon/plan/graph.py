"""Places as a graph."""

from collections.abc import Callable, Iterable, Mapping


def flooded_from(
    starts: Iterable[str], neighbours: Mapping[str, list[str]], allowed: Callable[[str], bool]
) -> list[str]:
    """The allowed places that are joined to the starts through allowed places, nearest first."""
    reached = [name for name in dict.fromkeys(starts) if allowed(name)]
    known = set(reached)
    for name in reached:
        for other in neighbours.get(name, ()):
            if other not in known and allowed(other):
                known.add(other)
                reached.append(other)
    return reached
