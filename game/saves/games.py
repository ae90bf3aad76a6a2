"""A game as text: a header line, then a record for each round. See docs/file-formats.md."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from ...common.errors import InputError, located
from ...common.jsontext import ANY_COUNT, Fields, json_line, read_stored_lines
from ...rules import limits
from ...rules.bomb import Bomb, BombPlan, Outcome
from ...rules.buttons import Button
from ...rules.formats.records import read_record, to_record
from ...rules.generator import check_playable
from ...rules.grid import CELL_NAMES
from ...rules.rounds import Round
from ...rules.turns import DigRule, Result
from ..challenges.challenge import Challenge, dump_challenge, load_challenge
from ..notepad import Notepad
from ..notes import Notes, Sheet
from ..profile import Profile
from ..state import GameState, Mode

VERSION = 2
LIMIT_MEGABYTES = 8

# The clock runs in quarters of a millisecond, which microseconds hold exactly.
_MICROSECONDS = 1000


def dump_game(game: GameState) -> str:
    bomb = game.bomb
    header = {
        "version": VERSION,
        "mode": game.mode.value,
        "seconds": bomb.plan.seconds,
        "strike_limit": bomb.plan.strike_limit,
        "opponent": bomb.plan.opponent,
        "rule_seed": bomb.plan.rule_seed,
        "turn_limit": bomb.plan.turn_limit,
        "reward": bomb.plan.reward,
        "variant": bomb.plan.variant,
        "clock_us": round(bomb.clock_ms * _MICROSECONDS),
        "played_ms": bomb.played_ms,
        "module": game.module + 1,
        "hints": game.hints,
        "chores": game.chores,
        **dump_challenge(game.challenge),
        "rounds": len(bomb.rounds),
    }
    lines = [header]
    for place, record in _records(bomb, complete=False).items():
        if pages := game.notepads.get(place, Notepad()).pages:
            record["notes_by_turn"] = [
                [turn, own.text, hidden.text] for turn, (own, hidden) in pages
            ]
        if quarters := bomb.scraps_unfolded(*place):
            record["unfolded"] = [CELL_NAMES[quarter] for quarter in quarters]
        lines.append(record)
    return "".join(json_line(line) + "\n" for line in lines)


def dump_rounds(bomb: Bomb) -> str:
    return "".join(json_line(line) + "\n" for line in _records(bomb, complete=True).values())


def _records(bomb: Bomb, *, complete: bool) -> dict[tuple[int, int], dict[str, Any]]:
    return {
        (module, index): {
            "module": module + 1,
            "opponent": bomb.plan.opponent,
            **to_record(round_, complete=complete),
        }
        for module, rounds in enumerate(bomb.modules)
        for index, round_ in enumerate(rounds)
    }


def load_game(text: str, *, finished: bool = False) -> GameState:
    """Raises `InputError`, naming the line at fault. The game may be over only if `finished`."""
    header, records = _split(text)
    modules = _load_modules(records, finished)
    plan = BombPlan(
        tuple(rounds[0].layout for rounds in modules),
        header.number("seconds", limits.SECONDS),
        header.number("strike_limit", limits.STRIKES),
        header.choice("opponent", limits.OPPONENTS),
        header.number("rule_seed", limits.RULE_SEEDS),
        header.number("turn_limit", limits.TURN_LIMITS) if header.has("turn_limit") else 0,
        header.text("reward")[: limits.LONGEST_REWARD] if header.has("reward") else "",
        header.choice("variant", limits.VARIANTS) if header.has("variant") else "",
    )
    bomb = Bomb(plan, modules, _clock_ms(header), header.number("played_ms", ANY_COUNT))
    if bomb.outcome is not Outcome.LIVE and not finished:
        raise InputError("errors.save.over").at(line=header.line)
    places = [(module, index) for module, each in enumerate(modules) for index in range(len(each))]
    for (module, index), record in zip(places, records, strict=True):
        for name in record.items("unfolded") if record.has("unfolded") else ():
            with located(line=record.line, part="unfolded"):
                bomb = bomb.unfold(module, Button.parse(str(name)).square, index)
    noted = zip(places, map(_load_notepad, records), strict=True)
    notepads = {place: notepad for place, notepad in noted if notepad.pages}
    module = header.number("module", range(1, len(modules) + 1)) - 1
    hints = header.number("hints", ANY_COUNT)
    mode = Mode(header.choice("mode", list(Mode)))
    chores = header.has("chores") and header.flag("chores")
    return GameState(mode, bomb, notepads, module, hints, load_challenge(header), chores)


def _split(text: str) -> tuple[Fields, list[Fields]]:
    objects = list(read_stored_lines(text))
    if not objects:
        raise InputError("errors.empty").at(line=1)
    header, *records = objects
    header.check_version(VERSION)
    if len(records) != header.number("rounds", ANY_COUNT[1:]):
        raise InputError("errors.save.rounds").at(line=objects[-1].line)
    return header, records


def _load_modules(records: list[Fields], finished: bool) -> tuple[tuple[Round, ...], ...]:
    """Only a strike is followed by a round of the same module, and the last strike is not."""
    modules: list[list[Round]] = []
    was_strike = False
    for record in records:
        module = record.number("module", limits.MODULES)
        if not was_strike or (finished and module > len(modules)):
            modules.append([])
        if module != len(modules):
            raise InputError("errors.save.rounds").at(line=record.line)
        round_ = read_record(record).replay(DigRule.MANUAL)
        with located(line=record.line):
            check_playable(round_.layout)
        modules[-1].append(round_)
        was_strike = round_.result is Result.STRIKE
    if was_strike and not finished:
        raise InputError("errors.save.rounds").at(line=records[-1].line)
    return tuple(map(tuple, modules))


def _load_notepad(record: Fields) -> Notepad:
    """Version 1 has only `notes`, which are those of the last turn."""
    turn_count = len(record.items("turns"))
    name = "notes" if record.has("notes") else "notes_by_turn"
    entries = record.items(name) if record.has(name) else []
    try:
        pages = {
            range(turn_count + 1).index(turn): Notes(
                Sheet.parse(str(own)), Sheet.parse(str(hidden))
            )
            for turn, own, hidden in ([[turn_count, *entries]] if name == "notes" else entries)
        }
    except (TypeError, ValueError):
        raise record.error(name, "errors.save.notes") from None
    return Notepad(tuple(sorted(pages.items())))


class Summary(NamedTuple):
    """What a list says of a save. It is read without playing the turns, to list thousands."""

    mode: Mode
    opponent: str
    challenge: Challenge | None
    turn_count: int
    strikes: int
    solved: int
    modules: int
    remaining_ms: float | None


def summaries(profile: Profile, names: Iterable[str]) -> Iterator[tuple[str, Summary | InputError]]:
    """Each name with its summary, or with what is wrong. No file is changed."""
    for name in names:
        try:
            yield name, profile.store.peek(name, _load_summary, LIMIT_MEGABYTES)
        except InputError as error:
            yield name, error


def readable_summaries(profile: Profile, names: Iterable[str]) -> Iterator[tuple[str, Summary]]:
    """A damaged save is kept aside, and adds to the profile's problems."""
    for name, summary in summaries(profile, names):
        if isinstance(summary, InputError):
            profile.problems.append(profile.store.set_aside(name, summary))
        else:
            yield name, summary


def _load_summary(text: str) -> Summary:
    header, records = _split(text)
    results = [record.get("result") for record in records]
    seconds = header.number("seconds", limits.SECONDS)
    return Summary(
        Mode(header.choice("mode", list(Mode))),
        header.choice("opponent", limits.OPPONENTS),
        load_challenge(header),
        turn_count=sum(len(record.items("turns")) for record in records),
        strikes=results.count(Result.STRIKE),
        solved=results.count(Result.SOLVED),
        modules=records[-1].number("module", limits.MODULES),
        remaining_ms=seconds * 1000 - _clock_ms(header) if seconds else None,
    )


def _clock_ms(header: Fields) -> float:
    return header.number("clock_us", ANY_COUNT) / _MICROSECONDS
