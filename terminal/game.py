"""`fossoyeur play --text`: the conversation between the player and a session."""

import time
from collections.abc import Callable

from ..common.console import Console
from ..common.errors import InputError
from ..common.language import tr
from ..drawing.words import button_with_action, opponent_sentence
from ..game.coach.hints import hint_for, par_for
from ..game.session import Session
from ..game.state import Mode
from ..rules.buttons import Button
from ..rules.rounds import PlayerView
from ..rules.turns import Result
from . import narration
from .account import both_grids, positions_sentence
from .orders import Command, Verb, parse_line

_NEEDS_AIDS = {Verb.RULES, Verb.TABLE, Verb.LOG, Verb.HINT}
_NEEDS_PRACTICE = {Verb.REVEAL, Verb.UNDO}


def play_in_terminal(session: Session) -> int:
    TerminalGame(session, Console()).play()
    return 0


def _real_time_ms() -> int:
    return time.monotonic_ns() // 1_000_000


class TerminalGame:
    def __init__(
        self, session: Session, console: Console, clock_ms: Callable[[], int] = _real_time_ms
    ) -> None:
        self._session = session
        self._console = console
        self._say = console.say
        self._clock_ms = clock_ms
        self._counted_to = clock_ms()
        self._leaving = False
        self._paused = False
        self._has_shown_module = False  # until then, a press would wipe colours unseen
        self._nudged_at: PlayerView | None = None
        self._told_of_save_problem = False

    def play(self) -> None:
        self._introduce()
        try:
            while not (self._session.is_over or self._leaving):
                self._take_line()
        finally:
            self._session.save()
            self._part()

    def _introduce(self) -> None:
        session = self._session
        session.save()
        self._say(tr("terminal.welcome", mode=tr(f"game.mode.{session.mode}"), code=session.code))
        self._say(opponent_sentence(session.opponent), tr("terminal.how_to"))
        table = session.table
        self._say(tr("terminal.rule_seed", seed=table.seed, code=table.verification_code))
        # A script cannot answer, and needs the colours before its first line.
        if session.mode is Mode.DEFUSER and self._console.is_interactive:
            self._say(tr("terminal.check_code"))
            self._paused = True
        else:
            self._show_module()

    def _part(self) -> None:
        session = self._session
        if session.is_over:
            self._say(*narration.ending(session.status))
            if solved := session.solved_layouts():
                self._say(tr("terminal.par", count=par_for(solved, session.opponent)))
            self._show_code()
        if session.save_problem:
            self._say(tr("game.not_saved", problem=session.save_problem))
        elif session.is_over:
            self._say(tr("terminal.recorded", path=session.record_path))
        else:
            self._say(tr("terminal.saved"))

    def _count_time(self) -> None:
        now = self._clock_ms()
        self._session.wait(now - self._counted_to)
        self._counted_to = now

    def _take_line(self) -> None:
        if self._session.save_problem and not self._told_of_save_problem:
            self._told_of_save_problem = True
            self._say(tr("game.not_saved", problem=self._session.save_problem))
        was_paused = self._paused
        try:
            line = self._next_line()
            if line is None or self._session.is_over:
                self._leaving = True
                return
            order = parse_line(line)
        except InputError as error:
            self._say(tr("terminal.refused", cause=error))
            return
        if isinstance(order, Command):
            self._obey(order)
        elif order and self._has_shown_module:
            self._press(order)
        elif was_paused or order:
            self._show_module()

    def _next_line(self) -> str | None:
        """Any line ends a pause, and is then obeyed like another."""
        try:
            return self._console.read_line()
        finally:
            if self._paused:
                self._paused, self._counted_to = False, self._clock_ms()
            self._count_time()

    def _press(self, presses: list[Button]) -> None:
        session = self._session
        for index, press in enumerate(presses):
            seen = session.press(press)
            if seen is None:
                self._say(tr("terminal.already_solved"))
                return
            self._say(narration.turn_sentence(seen, session.mode))
            if seen.result is not Result.OPEN:
                self._end_round(seen.result, unplayed=presses[index + 1 :])
                return
        if session.status.remaining_ms is not None:
            self._say(narration.status_sentence(session.status, session.module))

    def _end_round(self, result: Result, unplayed: list[Button]) -> None:
        session = self._session
        if unplayed:
            self._say(tr("terminal.unplayed", presses=" ".join(map(str, unplayed))))
        if session.is_over:
            return
        following = session.status.next_unsolved(session.module)
        if result is Result.STRIKE:
            self._say(tr("terminal.new_mazes"))
        elif following is not None:
            session.select_module(following)
        self._show_module()

    def _obey(self, command: Command) -> None:
        if not self._allows(command.verb):
            self._say(tr("terminal.not_in_mode", mode=tr(f"game.mode.{self._session.mode}")))
            return
        actions: dict[Verb, Callable[[], None]] = {
            Verb.HELP: self._show_help,
            Verb.RULES: lambda: self._say(tr("terminal.rules")),
            Verb.STATUS: self._show_module,
            Verb.COLOURS: self._show_colours,
            Verb.TABLE: lambda: self._say(*narration.wall_table(self._session.table)),
            Verb.LOG: self._show_log,
            Verb.HINT: self._give_hint,
            Verb.MODULE: lambda: self._select_module(command.argument),
            Verb.REVEAL: self._reveal,
            Verb.UNDO: self._undo,
            Verb.CODE: self._show_code,
            Verb.PAUSE: self._pause,
            Verb.QUIT: self._quit,
        }
        actions[command.verb]()

    def _allows(self, verb: Verb) -> bool:
        mode = self._session.mode
        if verb in _NEEDS_PRACTICE:
            return mode is Mode.PRACTICE
        return mode.has_aids or verb not in _NEEDS_AIDS

    def _show_help(self) -> None:
        self._say(tr("terminal.help.presses"))
        self._say(*(tr(f"terminal.help.{verb}") for verb in Verb if self._allows(verb)))

    def _show_module(self) -> None:
        session, self._has_shown_module = self._session, True
        self._say(narration.status_sentence(session.status, session.module))
        if seen := session.view.seen:
            self._say(
                tr("terminal.last_turn", turn=narration.turn_sentence(seen[-1], session.mode))
            )
        else:
            self._show_colours()

    def _show_colours(self) -> None:
        view, has_aids = self._session.view, self._session.mode.has_aids
        if view.seen and not has_aids:
            self._say(tr("terminal.colours_gone"))
            return
        self._say(tr("terminal.colours"), *narration.colour_rows(view.own, self._session.table))
        if not view.seen:
            self._say(tr("terminal.warning_with_aids" if has_aids else "game.warning"))

    def _show_log(self) -> None:
        session = self._session
        for number, seen in enumerate(session.view.seen, start=1):
            self._say(f"{number}. {narration.turn_sentence(seen, session.mode)}")
        if not session.view.seen:
            self._say(tr("game.no_turns"))

    def _give_hint(self) -> None:
        """A nudge; asked again on the same turn, the press."""
        session = self._session
        if session.status.solved[session.module]:
            self._say(tr("terminal.already_solved"))
            return
        hint = hint_for(session.view, session.opponent)
        if self._nudged_at == session.view:
            self._say(f"{tr('coach.press', press=button_with_action(hint.press))} {hint.reason}")
        else:
            self._nudged_at = session.view
            session.count_hint()
            self._say(hint.nudge, tr("terminal.hint_again"))

    def _select_module(self, argument: str) -> None:
        numbers = [str(index + 1) for index in range(len(self._session.status.solved))]
        if argument in numbers:
            self._session.select_module(numbers.index(argument))
            self._show_module()
        else:
            self._say(
                tr(
                    "terminal.which_module" if numbers[1:] else "terminal.one_module",
                    last=numbers[-1],
                )
            )

    def _reveal(self) -> None:
        round_ = self._session.revealed_round()
        self._say(positions_sentence(round_.positions))
        self._say(
            tr("terminal.hidden_colours"),
            *narration.colour_rows(round_.layout.hidden, self._session.table),
        )
        self._say(*both_grids(round_.layout, round_.positions))

    def _undo(self) -> None:
        if self._session.can_undo:
            self._session.undo()
            self._say(tr("terminal.undone"))
            self._show_module()
        else:
            self._say(tr("game.no_turns"))

    def _show_code(self) -> None:
        self._say(tr("game.share_code", code=self._session.code))

    def _pause(self) -> None:
        self._session.save()
        self._say(tr("terminal.paused"))
        self._paused = True

    def _quit(self) -> None:
        self._leaving = True
