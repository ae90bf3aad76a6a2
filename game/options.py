"""What the player may choose before a new bomb, in the words that every face uses."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from ..common.language import tr
from ..drawing.words import opponent_name
from ..rules import limits
from ..rules.rule_seeds import WallTable
from .saves.settings import Settings
from .state import Aid, Mode

_OFFERED_MINUTES = (0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 45, 60)
_OFFERED_RULE_SEEDS = range(1, 100)


class Option(NamedTuple):
    name: str  # of its setting, if it has one
    title: str
    values: Mapping[Any, str]  # each with its name
    detail_for: Callable[[Any], str]


def bomb_options(mode: Mode, settings: Settings) -> list[Option]:
    """The settings that bear on a new bomb in that mode."""
    modules = _plain_option("modules", {count: str(count) for count in limits.MODULES})
    if mode is Mode.PRACTICE:
        return [opponent_option(), modules, rule_seed_option(settings)]
    minutes = _named(
        sorted({*_OFFERED_MINUTES, settings.minutes}),
        lambda count: tr("window.setup.minutes_value", count=count),
    )
    return [
        opponent_option(),
        modules,
        _plain_option("minutes", minutes),
        _plain_option("strikes", _named(limits.STRIKES, str)),
        rule_seed_option(settings),
    ]


def opponent_option() -> Option:
    names = {name: opponent_name(name) for name in limits.OPPONENTS}
    title = tr("window.setup.opponent")
    return Option("opponent", title, names, lambda name: tr(f"game.opponent.{name}.character"))


def rule_seed_option(settings: Settings) -> Option:
    seeds = {seed: str(seed) for seed in sorted({*_OFFERED_RULE_SEEDS, settings.rule_seed})}
    return Option("rule_seed", tr("window.setup.rule_seed"), seeds, cache(rule_seed_detail))


def rule_seed_detail(seed: int) -> str:
    return tr("window.setup.rule_seed_detail", code=WallTable(seed).verification_code)


def variant_option() -> Option:
    """For a defuser. It is no setting, and so starts at none each time."""
    names = {each: tr(f"window.setup.variant.{each or 'none'}") for each in limits.VARIANTS}
    return _plain_option("variant", names)


def setup_warning(mode: Mode) -> str:
    has_aids = mode.allows(Aid.REFERENCE)
    return tr("window.setup.warning_with_aids" if has_aids else "window.setup.warning")


def _plain_option(name: str, values: Mapping[Any, str]) -> Option:
    detail = tr(f"window.setup.{name}_detail")
    return Option(name, tr(f"window.setup.{name}"), values, lambda value: detail)


def _named(values: Iterable[int], name: Callable[[int], str]) -> dict[int, str]:
    return {value: name(value) if value else tr("window.setup.no_limit") for value in values}
