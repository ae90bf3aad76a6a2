"""Which game to play: one under way or a new one, guided or classic, and by which variants."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from ....common.errors import InputError
from ....common.language import tr
from ...story import Passage, complaint
from ..generator.sizes import DEFAULT_SIZE, SIZES
from ..master.options import CHOICES, Options
from ..narrator.quantities import clock
from ..plan.model.plan import Plan
from . import bundled
from .game import Game, Summary, checksum_of
from .prompts import Dialogue, choose
from .saves import DungeonSaves, Unfinished

_GAMES_PER_PAGE = 20
_OLDER = "older"


@dataclass(frozen=True)
class Presets:
    """What is settled beforehand. The rest is asked, if there is someone to ask."""

    plan: Plan | None = None
    dungeon: str | None = None
    size: str | None = None
    guided: bool | None = None
    seed: int | None = None
    options: Options = field(default_factory=Options)
    # True for the latest game under way, and False for a new one.
    resume: bool | None = None
    # The game to resume without asking, if it is still under way.
    autosave: str | None = None
    can_ask: bool = True
    is_script: bool = False
    # Whether a move goes past the bends of a passage. By default it does, except from a pipe.
    past_bends: bool | None = None


def choose_game(presets: Presets, saves: DungeonSaves) -> Dialogue[tuple[Game, bool]]:
    """The game, and whether it is new."""
    if presets.autosave and presets.autosave in saves.autosaves():
        try:
            return saves.resume(presets.autosave), False
        except InputError as error:
            yield _damage_report(error, presets)
    while True:
        is_wanted = presets.can_ask or presets.resume
        saved = saves.unfinished(anyones=not presets.can_ask) if is_wanted else iter(())
        won: set[str] = set()
        choice = _OLDER
        while choice == _OLDER:
            page = yield from _next_page(saved, presets, won)
            choice = yield from _choose_dungeon(presets, page, won)
        if isinstance(choice, str):
            return (yield from new_game(presets, choice, is_newcomer=not won)), True
        try:
            return saves.resume(choice.entry), False
        except InputError as error:
            yield _damage_report(error, presets)
            presets = replace(presets, resume=False)


def _next_page(
    saved: Iterator[Unfinished | InputError], presets: Presets, won: set[str]
) -> Dialogue[list[Unfinished]]:
    """The next games that suit. Each dungeon that turns out to have been won is added to `won`."""
    page: list[Unfinished] = []
    for game in saved:
        if isinstance(game, InputError):
            yield _damage_report(game, presets)
            continue
        if game.summary.has_won:
            won.add(game.summary.origin)
        if _suits(game.summary, presets):
            page.append(game)
        if len(page) == (1 if presets.resume else _GAMES_PER_PAGE):
            break
    return page


def _damage_report(error: InputError, presets: Presets) -> Passage:
    """A script's lines were meant for the saved game, so it stops rather than play another."""
    if not presets.can_ask:
        raise error
    return complaint(error)


def new_game(presets: Presets, origin: str, *, is_newcomer: bool) -> Dialogue[Game]:
    guided, options, size = presets.guided, presets.options, presets.size or DEFAULT_SIZE
    if origin == bundled.RANDOM and presets.size is None and presets.can_ask:
        size = yield from _choose_size()
    if guided is None and presets.can_ask:
        ways = [tr(f"dungeon_play.mode.{way}") for way in ("guided", "classic", "variants")]
        way = yield from choose(tr("dungeon_play.mode.question"), ways, 0 if is_newcomer else 1)
        guided = way == 0
        if way == 2:
            options = yield from choose_options(options)
    seed = bundled.short_seed() if presets.seed is None else presets.seed
    own_plan = presets.plan if origin == bundled.OWN else None
    plan = own_plan or bundled.open_dungeon(origin, seed, size)
    return Game.start(plan, origin, seed, options, guided=bool(guided))


def choose_options(present: Options) -> Dialogue[Options]:
    chosen: dict[str, Any] = {}
    for name, values in CHOICES.items():
        wordings = [_option_words(name, value) for value in values]
        question = tr(f"dungeon_play.option.{name}")
        answer = yield from choose(question, wordings, values.index(getattr(present, name)))
        chosen[name] = values[answer]
    return Options(**chosen)


def describe_options(options: Options) -> Passage:
    lines = (f"- {_option_words(name, getattr(options, name))}" for name in CHOICES)
    return Passage("\n".join(lines))


def _choose_size() -> Dialogue[str]:
    sizes = list(SIZES)
    wordings = [tr(f"dungeon_generator.menu.{size}") for size in sizes]
    question = tr("dungeon_generator.menu.question")
    return sizes[(yield from choose(question, wordings, sizes.index(DEFAULT_SIZE)))]


def _option_words(name: str, value: object) -> str:
    return tr(f"dungeon_play.option.{name}.{str(value).lower()}")


def _choose_dungeon(
    presets: Presets, resumable: list[Unfinished], won: set[str]
) -> Dialogue[Unfinished | str]:
    asked_for = bundled.OWN if presets.plan else presets.dungeon
    origins = [asked_for] if asked_for else bundled.ON_OFFER
    if presets.resume and resumable:
        return resumable[0]
    if presets.resume:
        yield Passage(tr("dungeon_play.menu.nothing_to_resume"))
    older = [_OLDER] if len(resumable) == _GAMES_PER_PAGE else []
    choices = [*resumable, *origins, *older] if presets.resume is None else [*origins]
    if len(choices) == 1 or not presets.can_ask:
        return origins[0]
    is_due = [
        choice not in won if isinstance(choice, str) else not choice.summary.has_won
        for choice in choices
    ]
    default = is_due.index(True) if any(is_due) else len(choices) - 1
    question = tr("dungeon_play.menu.question")
    return choices[(yield from choose(question, list(map(_menu_entry, choices)), default))]


def _suits(summary: Summary, presets: Presets) -> bool:
    if presets.plan:
        return summary.checksum == checksum_of(presets.plan)
    return presets.dungeon in (None, summary.origin)


def _menu_entry(choice: Unfinished | str) -> str:
    if choice == _OLDER:
        return tr("dungeon_play.menu.older")
    if choice == bundled.RANDOM:
        return tr("dungeon_generator.menu.entry")
    if isinstance(choice, str):
        return tr(f"dungeon_play.menu.new.{choice}")
    summary = choice.summary
    where = ", ".join(filter(None, (summary.title, summary.place, clock(summary.clock))))
    return tr("dungeon_play.menu.resume", game=where)
