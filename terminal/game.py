"""`fossoyeur play --text`: the conversation between the player and a session."""

import time
from collections.abc import Callable
from contextlib import suppress

from ..common.console import Console
from ..common.errors import InputError, one_line, printable
from ..common.language import tr
from ..drawing.words import opponent_sentence
from ..game.coach.facts import facts_for
from ..game.descriptions import briefing
from ..game.intents import (
    AskHint,
    AskOdds,
    Intent,
    Pause,
    Press,
    Resume,
    Select,
    Undo,
    Unfold,
    Wait,
)
from ..game.scorecards import round_score_words, scorecard_of
from ..game.session import Session
from ..game.state import Aid
from ..game.views import ModuleView, Phase, View
from ..rules.buttons import Button
from ..rules.grid import CELL_NAMES
from ..rules.maze import Maze
from ..rules.rounds import PlayerView
from ..rules.turns import Result
from ..rules.variants import has_lookout, has_scraps
from . import coaching, narration
from .account import both_grids, positions_sentence
from .orders import Command, Verb, parse_line

_AIDS_NEEDED = {
    Verb.RULES: Aid.REFERENCE,
    Verb.TABLE: Aid.REFERENCE,
    Verb.LOG: Aid.REFERENCE,
    Verb.HINT: Aid.COACH,
    Verb.FACTS: Aid.COACH,
    Verb.REVEAL: Aid.REVEAL,
    Verb.UNDO: Aid.UNDO,
}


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
        self._told_of_save_problem = False

    @property
    def _view(self) -> View:
        return self._session.view

    def play(self) -> bool:
        """Whether the player stayed to the end, and did not ask to leave then."""
        self._introduce()
        try:
            while self._view.phase is not Phase.OVER and not self._leaving:
                self._take_line()
        finally:
            self._session.save()
            self._say_goodbye()
        self._offer_review()
        return not self._leaving

    def _introduce(self) -> None:
        view, table = self._view, self._view.table
        mode = tr(f"game.mode.{view.mode}")
        self._say(tr("terminal.welcome", mode=mode, code=self._session.share_code()))
        self._say(*briefing(view))
        self._say(opponent_sentence(view.opponent), tr("terminal.how_to"))
        self._say(tr("terminal.rule_seed", seed=table.seed, code=table.verification_code))
        # A script cannot answer, and needs the colours before its first line.
        if view.phase is Phase.READY and self._console.is_interactive:
            self._say(tr("terminal.check_code"))
        else:
            self._session.send(Resume())
            self._show_module()

    def _say_goodbye(self) -> None:
        session, view = self._session, self._view
        if view.phase is Phase.OVER:
            self._say(*narration.ending(view.status))
            if view.reward:
                self._say(tr("terminal.reward", reward=one_line(view.reward)))
            self._say(*coaching.score_lines(scorecard_of(session)))
            self._show_code()
        if session.save_problem:
            self._say(tr("game.not_saved", problem=session.save_problem))
        elif view.phase is Phase.OVER:
            self._say(tr("terminal.recorded", path=printable(session.record_place)))
        else:
            self._say(tr("terminal.saved"))

    def _offer_review(self) -> None:
        """Only to a person, since a script's next line may be meant for the next game."""
        view = self._view
        if view.phase is Phase.OVER and view.can_review and self._console.is_interactive:
            self._say(tr("terminal.review_offer"))
            with suppress(InputError):
                order = parse_line(self._console.read_line() or "")
                self._leaving = order == Command(Verb.QUIT)
                if order == Command(Verb.REVIEW):
                    for played in self._session.rounds_to_review():
                        self._say(*coaching.review_lines(played))

    def _take_line(self) -> None:
        if self._session.save_problem and not self._told_of_save_problem:
            self._told_of_save_problem = True
            self._say(tr("game.not_saved", problem=self._session.save_problem))
        phase = self._view.phase
        try:
            line = self._next_line()
            if line is None or self._view.phase is Phase.OVER:
                self._leaving = True
                return
            order = parse_line(line)
        except InputError as error:
            self._say(tr("terminal.refused", cause=error))
            return
        if isinstance(order, Command):
            self._obey(order)
        # Before the module has been shown, a press would wipe colours unseen.
        elif order and phase is not Phase.READY:
            self._press(order)
        elif phase is not Phase.RUNNING:
            self._show_module()

    def _next_line(self) -> str | None:
        """Any line ends a pause, and is then obeyed like another."""
        try:
            return self._console.read_line()
        finally:
            now = self._clock_ms()
            self._session.send(Wait(now - self._counted_to))
            self._counted_to = now
            if self._view.phase is not Phase.RUNNING:
                self._session.send(Resume())

    def _send(self, intent: Intent) -> bool:
        try:
            self._session.send(intent)
        except InputError as error:
            self._say(error.sentence)
            return False
        return True

    def _press(self, presses: list[Button]) -> None:
        for index, press in enumerate(presses):
            if not self._send(Press(press)):
                return
            view = self._view
            self._say(*self._turn_sentences(view.ended or view.module))
            if view.ended or view.phase is Phase.OVER:
                self._end_round(unplayed=presses[index + 1 :])
                return
        self._show_lookout(with_walls=False)
        if self._view.status.remaining_ms is not None or self._view.status.turn_limit:
            self._say(narration.status_sentence(self._view.status, self._view.selected))

    def _turn_sentences(self, module: ModuleView) -> list[str]:
        return [narration.turn_sentence(module.last, self._view.mode)] if module.last else []

    def _end_round(self, unplayed: list[Button]) -> None:
        view = self._view
        if unplayed:
            self._say(tr("terminal.unplayed", presses=" ".join(map(str, unplayed))))
        if view.phase is Phase.OVER:
            return
        if view.ended_round:
            self._say(round_score_words(view.ended_round.truth, view.opponent))
        if view.ended and view.ended.last and view.ended.last.result is Result.STRIKE:
            self._say(tr("terminal.new_mazes"))
        self._show_module()

    def _obey(self, command: Command) -> None:
        if command.verb in _AIDS_NEEDED and not self._allows(command.verb):
            mode = tr(f"game.mode.{self._view.mode}")
            self._say(InputError("game.refused.mode", mode=mode).sentence)
            return
        actions: dict[Verb, Callable[[], None]] = {
            Verb.HELP: self._show_help,
            Verb.RULES: lambda: self._say(tr("terminal.rules")),
            Verb.STATUS: self._show_module,
            Verb.COLOURS: self._show_colours,
            Verb.TABLE: lambda: self._say(*narration.wall_table(self._view.table)),
            Verb.LOG: self._show_log,
            Verb.HINT: self._give_hint,
            Verb.FACTS: self._show_facts,
            Verb.REVIEW: self._review,
            Verb.AGAIN: self._slide_again,
            Verb.MODULE: lambda: self._select_module(command.argument),
            Verb.UNFOLD: lambda: self._unfold(command.argument),
            Verb.REVEAL: self._reveal,
            Verb.UNDO: self._undo,
            Verb.CODE: self._show_code,
            Verb.PAUSE: self._pause,
            Verb.QUIT: self._quit,
        }
        actions[command.verb]()

    def _allows(self, verb: Verb) -> bool:
        if verb is Verb.UNFOLD:
            return has_scraps(self._view.variant)
        return verb not in _AIDS_NEEDED or self._view.allows(_AIDS_NEEDED[verb])

    def _show_help(self) -> None:
        self._say(tr("terminal.help.presses"))
        self._say(*(tr(f"terminal.help.{verb}") for verb in Verb if self._allows(verb)))

    def _show_module(self) -> None:
        view = self._view
        self._say(narration.status_sentence(view.status, view.selected))
        for turn in self._turn_sentences(view.module):
            self._say(tr("terminal.last_turn", turn=turn))
        if view.module.last is None:
            self._show_colours()
        if clues := view.module.clues:
            self._say(tr("variant.serial_is", serial=clues.serial), *narration.scrap_lines(clues))
        if view.module.last:
            self._show_lookout()

    def _show_lookout(self, *, with_walls: bool = True) -> None:
        if (clues := self._view.module.clues) and clues.lookout:
            self._say(*narration.lookout_lines(clues.lookout, with_walls=with_walls))

    def _unfold(self, argument: str) -> None:
        cell = argument.upper()
        if cell not in CELL_NAMES:
            self._say(tr("terminal.help.unfold"))
        elif self._send(Unfold(CELL_NAMES.index(cell))) and self._view.module.clues:
            self._say(*narration.scrap_lines(self._view.module.clues))

    def _show_colours(self) -> None:
        view = self._view
        if has_lookout(view.variant):
            self._say(tr("variant.no_colours"))
            self._show_lookout()
        elif view.module.last is None:
            self._say(tr("terminal.colours"), *narration.colour_rows(view.module.squares))
            self._say(tr("terminal.warning_with_aids" if view.known else "game.warning"))
        elif view.known:
            self._say(tr("terminal.colours"), *self._colour_rows(view.known.own))
        else:
            self._say(tr("terminal.colours_gone"))

    def _colour_rows(self, maze: Maze) -> list[str]:
        opening = ModuleView.of(PlayerView(maze), self._view.table)
        return list(narration.colour_rows(opening.squares))

    def _show_log(self) -> None:
        turns = self._view.known.seen if self._view.known else ()
        for number, seen in enumerate(turns, start=1):
            self._say(f"{number}. {narration.turn_sentence(seen, self._view.mode)}")
        if not turns:
            self._say(tr("game.no_turns"))

    def _give_hint(self) -> None:
        if self._send(AskHint()) and self._view.hint:
            hint = self._view.hint.answer()
            if hint.press:
                self._say(f"{hint.headline} {hint.words}")
            else:
                steps = (f"  {step.sentence}" for proof in hint.proofs for step in proof.steps)
                self._say(hint.words, *dict.fromkeys(steps), tr("terminal.hint_again"))

    def _show_facts(self) -> None:
        if self._send(AskOdds()) and self._view.known:
            self._say(*coaching.fact_lines(facts_for(self._view.known, self._view.opponent)))

    def _review(self) -> None:
        if rounds := self._session.rounds_to_review():
            self._say(*coaching.review_lines(rounds[-1]))
        else:
            self._say(tr("terminal.nothing_to_review"))

    def _slide_again(self) -> None:
        if slide := self._view.last_slide:
            self._press([slide])
        else:
            self._say(tr("terminal.no_slide"))

    def _select_module(self, argument: str) -> None:
        number = int(argument) if argument.isdecimal() and len(argument) < 3 else 0
        if self._send(Select(number - 1)):
            self._show_module()

    def _reveal(self) -> None:
        if round_ := self._view.truth:
            self._say(positions_sentence(round_.positions))
            self._say(tr("terminal.hidden_colours"), *self._colour_rows(round_.layout.hidden))
            self._say(*both_grids(round_.layout, round_.positions))

    def _undo(self) -> None:
        if self._send(Undo()):
            self._say(tr("terminal.undone"))
            self._show_module()

    def _show_code(self) -> None:
        self._say(tr("game.share_code", code=self._session.share_code()))

    def _pause(self) -> None:
        self._session.send(Pause())
        self._say(tr("terminal.paused"))

    def _quit(self) -> None:
        self._leaving = True
