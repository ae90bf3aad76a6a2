"""The face for programs: intents and views as JSON objects. See docs/playing-by-program.md."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from ..common.errors import InputError, not_a_choice, quoted
from ..common.jsontext import Fields, read_objects
from ..common.store import MemoryStore
from ..puzzles.json_form import turn_json
from ..rules import limits
from ..rules.buttons import Button
from ..rules.formats import share_codes
from ..rules.formats.records import to_record
from ..rules.grid import CELL_NAMES, PAWN_START, edge_name
from ..rules.turns import Observation, Result
from ..rules.variants import Clues
from .challenges.challenge import OVERRIDE_RANGES
from .intents import AskHint, Intent, Pause, Press, Resume, Select, Undo, Unfold, Wait
from .plans import new_plan, overridden
from .profile import Profile
from .saves.settings import Settings
from .session import Session
from .state import GameState, Mode

Json = dict[str, Any]

_WAITS = range(10**12)
_SWITCHES = {"undo": Undo(), "hint": AskHint(), "pause": Pause(), "resume": Resume()}
_INTENTS = ("press", "wait", "module", "unfold", *_SWITCHES)


def read_intent(values: Fields) -> Intent:
    names = values.names()
    if len(names) != 1 or names[0] not in _INTENTS:
        raise InputError("game.refused.intent", names=", ".join(map(quoted, _INTENTS)))
    match names[0]:
        case "press":
            return Press(values.parsed("press", Button.parse))
        case "wait":
            return Wait(values.number("wait", _WAITS))
        case "module":
            return Select(values.number("module", limits.MODULES) - 1)
        case "unfold":
            return Unfold(values.parsed("unfold", Button.parse).square)
        case name if values.flag(name):
            return _SWITCHES[name]
    raise values.error(names[0], "errors.not_a_choice", value=quoted("false"), choices="true")


def answer_line(session: Session, line: str) -> Json:
    """The view after one line of input. Raises `InputError`, with nothing changed."""
    try:
        objects = list(read_objects(line))
        if len(objects) != 1 or not line.lstrip().startswith("{"):
            raise InputError("errors.json.not_object", found=quoted(line))
        session.send(read_intent(objects[0]))
    except InputError as error:
        error.line = None
        raise
    return json_view(session)


def json_view(session: Session) -> Json:
    view, status = session.view, session.view.status
    last = (view.ended or view.module).last
    values = {
        "outcome": status.outcome.value,
        "squares": view.module.squares,
        "turns": status.turn_count,
        "strikes": status.strikes,
        "remaining_ms": None if status.remaining_ms is None else round(status.remaining_ms),
        "modules": len(status.solved),
        "opponent": view.opponent,
        "last": last and _json_turn(last),
        "phase": view.phase.value,
        "module": view.selected + 1,
        "solved": list(status.solved),
        "strike_limit": status.strike_limit or None,
        "turn_limit": status.turn_limit or None,
        "rule_seed": view.rule_seed,
        "variant": view.variant or None,
    }
    if view.module.clues:
        values["casing"] = _json_clues(view.module.clues)
    if view.hint:
        hint = view.hint.answer()
        values["hint"] = {"text": hint.words, "press": hint.press and hint.press.name}
    if view.truth:
        values["code"] = session.share_code()
        values["rounds"] = [
            {**to_record(round_), "module": number, "opponent": view.opponent}
            for number, rounds in enumerate(session.revealed_game().bomb.modules, start=1)
            for round_ in rounds
        ]
    return values | ({"reward": view.reward} if view.reward else {})


def _json_turn(seen: Observation) -> Json:
    """As the assistant takes it. A strike shows neither the dig's colour nor the reply."""
    if seen.result is Result.STRIKE:
        return {"press": seen.press.name, "flash": None}
    is_win = seen.result is Result.SOLVED
    return turn_json(seen._replace(dug=PAWN_START)) | {"flash": None} if is_win else turn_json(seen)


def _json_clues(clues: Clues) -> Json:
    values: Json = {"serial": clues.serial}
    if clues.scraps:
        values["unfolds_left"] = clues.unfolds_left
        values["wall_counts"] = list(clues.wall_counts)
        values["scraps"] = {
            CELL_NAMES[quarter]: None if walls is None else list(map(edge_name, walls))
            for quarter, walls in clues.scraps
        }
    if lookout := clues.lookout:
        values["lookout"] = {
            "own": lookout.maze.letters,
            "you": CELL_NAMES[lookout.you],
            "pawn_last_seen": CELL_NAMES[lookout.pawn_last_seen],
            "replies_since": [reply.name for reply in lookout.replies_since],
        }
    return values


class Game:
    """A bomb for a program to play. It stores nothing, and time passes only by `wait`."""

    def __init__(
        self, code: str | None = None, *, seed: int | None = None, mode: str = "solo", **flags: Any
    ) -> None:
        """`flags` are those of `fossoyeur play`. Raises `InputError`."""
        given = Fields({"mode": mode, "seed": seed, **flags}, 0)
        chosen = {name: _read_flag(given, name) for name in flags}
        if code is None:
            seed = None if seed is None else given.number("seed", limits.SEEDS)
            variant = str(chosen.pop("variant", ""))
            plan = new_plan(replace(Settings(), **chosen), seed, variant)
        elif "modules" in chosen:
            raise InputError("errors.modules_clash")
        else:
            plan = overridden(share_codes.decode(code), tuple(chosen.items()))
        game = GameState.new(Mode(given.choice("mode", list(Mode))), plan)
        # No stored thing outlives this game, so its date does not matter.
        self._session = Session(Profile(MemoryStore(), lambda: datetime.min), game)
        self._session.send(Resume())

    @property
    def view(self) -> Json:
        return json_view(self._session)

    def send(self, intent: Json) -> Json:
        """Raises `InputError`, with nothing changed, if it is malformed or not allowed."""
        self._session.send(read_intent(Fields(intent, 0)))
        return self.view

    def press(self, button: Button | str) -> Json:
        return self.send({"press": str(button)})

    def wait(self, milliseconds: int) -> Json:
        return self.send({"wait": milliseconds})


def _read_flag(given: Fields, name: str) -> int | str:
    ranges = {**OVERRIDE_RANGES, "modules": limits.MODULES}
    if name == "opponent":
        return given.choice(name, limits.OPPONENTS)
    if name == "variant":
        return given.choice(name, limits.VARIANTS[1:])
    if name not in ranges:
        raise not_a_choice(name, [*ranges, "opponent", "variant"])
    return given.number(name, ranges[name])
