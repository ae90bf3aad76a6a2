"""A winning line as a player would type it. The real parser judges each wording."""

from collections.abc import Iterator
from dataclasses import replace

from ....common.language import current_language, tr
from ..master import commands
from ..master.commands import Command
from ..master.events import Seen
from ..master.master import Master
from ..master.observation import DOORWAYS, Observation, WayView
from ..narrator.grammar.nouns import Noun
from ..narrator.references import plain_name
from ..parser.interpreter import Interpreter
from ..plan.model.plan import Form, Plan
from .replay import Move, NoWinError, first_phrase


def typed_lines(plan: Plan, moves: tuple[Move, ...]) -> list[str]:
    """In the current language. What the parser makes of them is played, and must win."""
    master = Master(plan)
    master.begin()
    lines = []
    for move in moves:
        line, command = _wording(move, master.observe())
        lines.append(line)
        master.do(command)
    if not master.observe().status.victories:
        raise NoWinError("the typed line ends short of the Exit")
    return lines


def _wording(move: Move, observation: Observation) -> tuple[str, Command]:
    """The first wording that the parser reads as that move, and its reading."""
    wanted, view = move.command, observation.view
    if isinstance(wanted, commands.Jump) and wanted.confirmed:
        return tr("dungeon_generator.line.yes"), wanted
    if view.form is Form.AREA and wanted in [commands.Go(w.id) for w in view.ways if w.is_back]:
        return tr("dungeon_generator.line.back"), commands.Back()
    for line in _wordings(move, observation):
        reading, *more = Interpreter(lambda: observation).read(line)
        if (
            not more
            and isinstance(reading, Command)
            and _without_words(reading) == _without_words(wanted)
        ):
            return line, reading
    raise NoWinError(f"{view.place}: the parser reads no wording of {wanted}")


def _without_words(reading: Command) -> Command:
    """A command, less the words in it that depend on the language."""
    if isinstance(reading, commands.Ask):
        return replace(reading, about="")
    return replace(reading, words="") if isinstance(reading, commands.Say) else reading


def _wordings(move: Move, observation: Observation) -> Iterator[str]:
    command = move.command
    by_id: dict[str | None, Seen] = {each.id: each for each in observation.everything}
    target, item = (by_id.get(getattr(command, part, None)) for part in ("target", "item"))
    values = {
        "words": first_phrase(move.words, current_language()),
        "item": plain_name(item) if item else "",
        "number": abs(round(getattr(command, "angle", getattr(command, "seconds", 0)) or 0)),
    }
    for name in _names(target) if target else [""]:
        yield tr(f"dungeon_generator.line.{_form(command, target)}", target=name, **values)


def _names(seen: Seen) -> list[Noun]:
    name = plain_name(seen)
    is_anonymous = isinstance(seen, WayView) and not seen.look.name and seen.number
    names = [name, name.numbered(seen.number or None)]
    return names[::-1] if is_anonymous else names


def _form(command: Command, target: Seen | None) -> str:
    verb = type(command).__name__.lower()
    match command:
        case commands.Go() if isinstance(target, WayView) and target.kind in DOORWAYS:
            return "pass"
        case commands.Head():
            return "head_left" if command.angle < 0 else "head_right"
        case commands.FollowWall():
            return f"follow_{command.side}"
        case commands.Go() | commands.Climb() | commands.Drop() if not target:
            return f"{verb}_alone"
    return verb
