"""A bomb, from its briefing to its last press: practice, solo or defuser."""

import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from ....common.errors import InputError
from ....common.language import tr
from ....drawing.bomb_parts import wires
from ....drawing.shapes import Picture
from ....drawing.words import opponent_name
from ....game import intents
from ....game.aids import Pad
from ....game.descriptions import designers_note, game_name
from ....game.notes import Counter, Grid, Mark
from ....game.session import Session
from ....game.signals import Reading, Tally, linger_ms
from ....game.state import Aid, Mode
from ....game.views import Phase, View
from ....rules.bomb import Outcome
from ....rules.buttons import Button
from ....rules.turns import Result
from ....rules.variants import has_lookout
from ....solver.answers import INSTANT_ANSWERS, opponent_named
from ..parts.aids import Aids, AidsView
from ..parts.briefings import PauseView, ReadyView, pause_view, ready_view
from ..parts.clues import CluesView, clues_view
from ..parts.exits import WayOut, way_out
from ..parts.grid import SPOTS, cell_at, edge_at
from ..parts.module import Cue, Entrance, Instruments, KeypadView, instruments, keypad_view
from ..parts.solver import fetch_solver
from ..routes import open_address
from ..screen import Screen, action
from ..tab import Tab
from .bomb_saves import bomb_address, keep_ending, save_name, session_named
from .ending import EndingScreen


class PlayView(NamedTuple):
    keypad: KeypadView
    instruments: Instruments
    wires: Picture
    verification: str
    solved: tuple[bool, ...]  # by module
    selected: int
    last_slide: str | None
    aids: AidsView | None
    clues: CluesView | None
    review: str | None  # an address
    is_held: bool  # a round has ended, and takes no press until `go_on`
    lingers_ms: int | None  # after which the page goes on unasked
    is_clock_running: bool
    wants_to_think: bool


class BombView(NamedTuple):
    outcome: Outcome
    turns: int
    title: str
    opponent: str
    way_out: WayOut
    phase: ReadyView | PlayView | PauseView


class BombScreen(Screen):
    def __init__(self, tab: Tab, session: Session, *, paused: bool = False) -> None:
        super().__init__(tab)
        self._begin(session, paused=paused)

    def _begin(self, session: Session, *, paused: bool = False) -> None:
        view = session.view
        self._session, self._cue = session, Cue()
        self._aids = Aids() if view.allows(Aid.REFERENCE) else None
        # The round that has just ended, which stays in view though the game has moved on.
        self._held: View | None = None
        self._after_strike = False
        self._has_opponent = view.opponent in INSTANT_ANSWERS
        self._stroke = Mark.UNKNOWN
        # The clock starts with the page's first action, so a tab in the background uses no time.
        self._counted_to_ms: int | None = None
        self._is_paused_by_player = paused
        waits_for_expert = view.mode is Mode.DEFUSER and view.phase is not Phase.RUNNING
        self._is_briefing = view.is_new and bool(waits_for_expert or designers_note(view))
        if self._is_briefing or paused:
            session.send(intents.Pause())
        elif not waits_for_expert:
            self._run()
        session.save()

    @property
    def address(self) -> str:
        return bomb_address(self._session) + "&paused" * self._is_paused_by_player

    @property
    def watched(self) -> Collection[str]:
        return [save_name(self._session.stem)]

    @property
    def is_kept(self) -> bool:
        return self._is_briefing

    def leave(self) -> None:
        """A bomb that was only looked at is not left among the unfinished games."""
        if self._is_briefing:
            self._session.give_up()
        else:
            self._stop()

    def view(self) -> BombView:
        view = self._session.view
        if self._is_briefing:
            phase = ready_view(view)
        elif view.phase is Phase.PAUSED and not self._is_looking_at_round:
            phase = pause_view(self._session, self._review_address())
        else:
            phase = self._play_view()
        status, opponent = view.status, opponent_name(view.opponent)
        return BombView(
            status.outcome, status.turn_count, game_name(view), opponent, way_out(view), phase
        )

    def _play_view(self) -> PlayView:
        view, aids, status = self._shown, self._aids, self._session.view.status
        remark = aids and aids.remark(view)
        keypad = keypad_view(
            view.module,
            self._cue,
            letters=self.tab.settings.current.letters,
            explained=aids is not None,
            legends=aids is not None or has_lookout(view.variant),
            suggested=[remark.press.square] if remark and remark.press else [],
            after_strike=self._after_strike,
        )
        if aids and view.module.last is None and not view.notepad.needs_table:
            # The own grid is drawn already, so it does not matter that the colours will vanish.
            reading = Reading(tr("web_bomb.buttons"), tr("web_bomb.buttons_detail"))
            keypad = keypad._replace(reading=reading)
        is_running = self._session.view.phase is Phase.RUNNING
        has_question = bool(aids and view.phase is not Phase.OVER and aids.open_question(view))
        wants_to_think = has_question or (is_running and not self._has_opponent)
        return PlayView(
            keypad,
            instruments(Tally.of(status), status.remaining_ms),
            wires(),
            tr("game.verification_code", code=view.table.verification_code),
            status.solved,
            view.selected,
            view.last_slide.name if view.last_slide and not self._held else None,
            aids and aids.view(view),
            view.module.clues and clues_view(view.module.clues),
            self._review_address(),
            self._held is not None,
            self._lingers_ms(),
            is_running and not wants_to_think,
            wants_to_think,
        )

    @property
    def _shown(self) -> View:
        return self._held or self._session.view

    @property
    def _is_looking_at_round(self) -> bool:
        """With a log, a finished round stays, and the clock waits, until the player goes on."""
        return bool(self._held and self._aids and self._held.phase is not Phase.OVER)

    def _lingers_ms(self) -> int | None:
        if self._held is None:
            return 0 if self._session.view.phase is Phase.OVER else None
        if self._is_looking_at_round:
            return None
        return linger_ms(self._held.module.last, is_bomb_over=self._held.phase is Phase.OVER)

    def _review_address(self) -> str | None:
        rounds = [played.round_ for played in self._session.rounds_to_review()]
        if self._held and (ended := self._held.truth) in rounds:
            place = f"round={rounds.index(ended) + 1}&turn={len(ended.turns)}"
        else:
            place = f"round={len(rounds)}"
        return f"review={self._session.stem}&{place}" if rounds else None

    # The clock

    def _count_time(self) -> None:
        now = round(time.monotonic() * 1000)
        since, self._counted_to_ms = self._counted_to_ms, now
        if since is not None and self._session.view.phase is Phase.RUNNING:
            self._session.send(intents.Wait(now - since))
            if self._session.view.phase is Phase.OVER:
                keep_ending(self._session)

    @contextmanager
    def _clock_stopped(self) -> Iterator[None]:
        """Neither a download nor the coach's thinking is taken off the player's time."""
        self._count_time()
        self._counted_to_ms = None
        yield
        self._count_time()

    def _run(self) -> None:
        view = self._session.send(intents.Resume())
        self._is_briefing = self._is_paused_by_player = False
        self._counted_to_ms = None
        if self.tab.settings.current.chores and view.takes_up_chores:
            self._session.send(intents.SetChores(on=True))
        self._show_as_it_stands()

    def _stop(self) -> None:
        self._count_time()
        self._session.send(intents.Pause())

    def _show_as_it_stands(self) -> None:
        if self._held and self._aids:
            self._aids.put_coach_away(self._session.view)
        is_opening = self._session.view.module.last is None
        self._held, self._after_strike = None, False
        self._cue = self._cue.then(Entrance.OPENING if is_opening else Entrance.AT_ONCE)

    def _send(self, intent: intents.Intent) -> bool:
        """False if the session refuses, which for a key or a tap needs no message."""
        self._count_time()
        if self._held is None:
            with suppress(InputError):
                return bool(self._session.send(intent))
        return False

    def _ending(self) -> Screen | None:
        if self._session.view.phase is Phase.OVER:
            return EndingScreen(self.tab, self._session, is_fresh=True)
        return None

    @action
    def tick(self) -> Screen | None:
        """The page calls this on arriving, every few seconds, and when its countdown runs out."""
        self._count_time()
        if self._is_briefing:
            self._session.save()
            # While the player reads, so that the download does not cover the module.
            self._fetch_opponent()
        return None if self._held else self._ending()

    @action
    def pause(self, by_player: bool) -> Screen | None:
        if self._is_briefing or (self._is_looking_at_round and not by_player):
            return None
        self._stop()
        if self._held and self._aids:
            self._aids.put_coach_away(self._session.view)
        self._held = None
        self._is_paused_by_player |= by_player
        return self._ending()

    @action
    def go_on(self) -> Screen | None:
        """From a briefing, a pause, or the end of a round."""
        self._count_time()
        if self._session.view.phase is not Phase.OVER:
            last = self._held and self._held.module.last
            self._run()
            self._count_time()
            self._after_strike = not self._aids and bool(last and last.result is Result.STRIKE)
        return self._ending()

    @action
    def restart(self) -> None:
        self._begin(self._session.restart())

    @action
    def give_up(self) -> Screen:
        self._stop()
        self._session.give_up()
        return open_address(self.tab, way_out(self._session.view).address)

    # The module

    @action
    def press(self, name: str) -> Screen | None:
        self._fetch_opponent()
        before = self._session.view
        if not self._send(intents.Press(Button.parse(name))):
            return None if self._held else self._ending()
        view = self._session.view
        self._cue, self._after_strike = self._cue.then(Entrance.TURN), False
        if view.phase is Phase.OVER:
            keep_ending(self._session)
        if view.ended or view.phase is Phase.OVER:
            held = view.as_round_ended()
            module = held.module._replace(clues=before.module.clues)
            self._held = held._replace(selected=before.selected, module=module)
        if self._held and self._aids:
            self._aids.put_coach_away(view)
            self._session.send(intents.Pause())
        return None

    def _fetch_opponent(self) -> None:
        if not self._has_opponent:
            with self._clock_stopped():
                opponent_named(self._session.view.opponent)
            self._has_opponent = True

    @action
    def select(self, module: int) -> None:
        self._change(intents.Select(module))

    @action
    def undo_turn(self) -> None:
        self._change(intents.Undo())

    def _change(self, intent: intents.Intent) -> None:
        if self._is_looking_at_round:
            self._run()
        if self._send(intent):
            self._show_as_it_stands()

    @action
    def unfold(self, quarter: int) -> None:
        self._send(intents.Unfold(quarter))

    # The coach

    @action
    def think(self) -> None:
        """One step of whatever the view is waiting for."""
        self._fetch_opponent()
        if self._aids and self._shown.known:
            with self._clock_stopped():
                self._aids.think(self._shown)

    def _ask_coach(self, intent: intents.Intent) -> bool:
        """Help is counted only once the solver is here to give it."""
        if self._aids is None or self._held:
            return False
        with self._clock_stopped():
            fetch_solver()
        return self._send(intent)

    @action
    def hint(self) -> None:
        if self._aids and self._ask_coach(intents.AskHint()):
            self._aids.make_room_for_coach()

    @action
    def check_notes(self) -> None:
        if self._aids and self._ask_coach(intents.CheckNotes()):
            self._aids.pad = Pad.NOTES

    @action
    def toggle_pad(self, pad: Pad) -> None:
        if self._aids is None:
            return
        if self._aids.pad == pad:
            self._aids.pad = Pad.NOTES
        elif self._shown.truth if pad == Pad.GRIDS else self._ask_coach(intents.AskOdds()):
            self._aids.pad = Pad(pad)
        self.close_card()

    @action
    def ask_fact(self, spot: int, secondary: bool) -> None:
        if self._aids and self._aids.pad is Pad.FACTS:
            self._aids.ask_about(self._shown, self._aids.facts, SPOTS[spot], secondary=secondary)

    @action
    def close_card(self) -> None:
        if self._aids:
            self._aids.is_card_closed = True

    # The notepad

    def _edit(self, edit: intents.NotesEdit) -> None:
        """An earlier page is only to be read, so an edit of it comes back to the present."""
        self._send(edit if self._shown.notepad.turn is None else intents.LookBack(None))

    @action
    def mark_edge(self, grid: Grid, spot: int, secondary: bool) -> None:
        """Give it the next mark, which `continue_stroke` then repeats."""
        grid, edge = Grid(grid), edge_at(spot)
        mark = self._shown.notepad.notes.sheet(grid).mark_on(edge)
        self._stroke = mark.after_click(grid, secondary=secondary)
        self._edit(intents.MarkEdge(grid, edge, self._stroke))

    @action
    def begin_passage(self, grid: Grid, spot: int) -> None:
        self._stroke = Mark.OPEN
        self._edit(intents.MarkEdge(Grid(grid), edge_at(spot), self._stroke))

    @action
    def continue_stroke(self, grid: Grid, spot: int) -> None:
        self._edit(intents.MarkEdge(Grid(grid), edge_at(spot), self._stroke, continues_stroke=True))

    @action
    def put_counter(self, grid: Grid, counter: Counter, spot: int, doubtful: bool) -> None:
        edit = intents.ToggleCell if doubtful else intents.MoveCounter
        self._edit(edit(Grid(grid), Counter(counter), cell_at(spot)))

    @action
    def carry_counter(self, grid: Grid, counter: Counter, start: int, end: int) -> None:
        self._edit(intents.MoveCounter(Grid(grid), Counter(counter), cell_at(end), cell_at(start)))

    @action
    def undo_note(self) -> None:
        self._send(intents.UndoNotes())

    @action
    def redo_note(self) -> None:
        self._send(intents.RedoNotes())

    @action
    def clear_notes(self) -> None:
        self._send(intents.ClearNotes())

    @action
    def look_back(self, turn: int | None) -> None:
        self._send(intents.LookBack(turn))

    @action
    def toggle_chores(self) -> None:
        on = not self._shown.notepad.chores
        if self._send(intents.SetChores(on)):
            self.tab.settings.change(chores=on)

    @action
    def toggle_table(self) -> None:
        if self._aids and self._shown.known:
            self._aids.toggle_table(self._shown)


def bomb_screen(tab: Tab, session: Session, *, paused: bool = False) -> Screen:
    """A game that was left runs on at once, unless a defuser must first call the expert back."""
    if session.view.phase is Phase.OVER:
        return EndingScreen(tab, session, is_fresh=False)
    return BombScreen(tab, session, paused=paused)


def open_game(tab: Tab, query: dict[str, str]) -> Screen:
    return bomb_screen(tab, session_named(tab, query["game"]), paused="paused" in query)
