"""A bomb being played: a face sends it intents, and draws the views that come back."""

from dataclasses import replace

from ..common.errors import InputError
from ..common.language import tr
from ..rules.bomb import BombPlan, Outcome
from ..rules.buttons import Button
from ..rules.formats import share_codes
from ..rules.rounds import Round
from ..rules.rule_seeds import WallTable
from ..rules.turns import Result
from ..solver.answers import opponent_named
from .challenges.challenge import Challenge, Series
from .challenges.missions import mission_after
from .coach.hints import HintRequest
from .coach.reviews import PlayedRound
from .intents import (
    AskHint,
    AskOdds,
    CheckNotes,
    Intent,
    LookBack,
    NotepadIntent,
    Pause,
    Press,
    Resume,
    Select,
    SetChores,
    Undo,
    Unfold,
    Wait,
)
from .notepad import chores_done
from .notes import Mark, Notes
from .notes_check import NotesCheck
from .profile import Profile
from .saves.games import LIMIT_MEGABYTES, load_game
from .saves.slot import SaveSlot
from .state import Aid, GameState, Mode
from .views import DARK, BombStatus, EndedRound, ModuleView, NotepadView, Phase, View

# The most of the clock that a crash can give back.
_SAVE_EVERY_MS = 10_000
_AIDS_NEEDED = {Undo: Aid.UNDO, AskHint: Aid.COACH, AskOdds: Aid.COACH}


class Session:
    """The game is saved as it changes. A failure to save only sets `save_problem`."""

    def __init__(self, profile: Profile, game: GameState, slot: SaveSlot | None = None) -> None:
        """A game that comes with a slot was left earlier, and opens paused."""
        self.profile = profile
        self.save_problem: InputError | None = None
        self._game = game
        self._slot = slot or SaveSlot(profile)
        self._table = WallTable(game.bomb.plan.rule_seed)
        self._saved_at_ms = game.bomb.played_ms
        self._phase = Phase.PAUSED if slot else Phase.READY
        if not slot and game.mode is not Mode.DEFUSER:
            self._phase = Phase.RUNNING
        self._hint_steps = 0  # taken on this turn
        self._ended: EndedRound | None = None
        self._looking_at: int | None = None  # an earlier turn's notes
        self._is_checking = False
        self.view = self._new_view()

    @staticmethod
    def resume(profile: Profile, name: str) -> "Session":
        """Raises `InputError`, having kept the save aside if it is damaged."""

        def parse(text: str) -> Session:
            return Session(profile, load_game(text), SaveSlot(profile, name, text))

        return profile.store.load(name, parse, LIMIT_MEGABYTES)

    def send(self, intent: Intent) -> View:
        """Raises `InputError`, with nothing changed, if that cannot be done now."""
        before = self._game
        if isinstance(intent, Wait):
            self._wait(intent.milliseconds)
        elif isinstance(intent, Pause | Resume):
            self._set_running(isinstance(intent, Resume))
        else:
            self._check_allowed(intent)
            self._play(intent)
            if self._game is not before:
                self.save()
        self.view = self._new_view()
        return self.view

    def share_code(self) -> str:
        """It holds the hidden mazes, which is why no view has it."""
        return share_codes.encode(self._game.bomb.plan)

    def rounds_to_review(self) -> list[PlayedRound]:
        """Those that have turns, and no secret left to keep."""
        modules, plan = self._game.bomb.modules, self._game.bomb.plan
        # A retry is practice on this very bomb, which would give its later mazes away.
        may_retry = not self._has_secrets
        return [
            PlayedRound(round_, plan.opponent, number, plan.rule_seed, may_retry)
            for index, rounds in enumerate(modules)
            for number in [index + 1 if len(modules) > 1 else None]
            for round_ in rounds
            if self._is_reviewable(round_)
        ]

    def revealed_game(self) -> GameState:
        """The whole truth. Raises `PermissionError` while the hidden mazes are secret."""
        if self._has_secrets:
            raise PermissionError("the hidden grid is secret while the game lasts")
        return self._game

    def again(self) -> "Session":
        """The same bomb from its start. Only a pack lets a second try count for its challenge."""
        game, challenge = self._game, self._game.challenge
        kept = challenge if challenge and challenge.series is Series.PACK else None
        return Session(self.profile, GameState.new(game.mode, game.bomb.plan, kept))

    def restart(self) -> "Session":
        """Give this game up, which counts as losing it, and begin the same bomb again."""
        self.give_up()
        return self.again()

    @property
    def stem(self) -> str:
        """The game's own name. It changes if another copy of the program plays the save on."""
        return self._slot.stem

    @property
    def result_name(self) -> str:
        """Where the store has the result, once a game that counts is over."""
        return self._slot.result_name

    @property
    def record_place(self) -> str:
        return self.profile.store.place(self._slot.record_name)

    def save(self) -> None:
        self._saved_at_ms = self._game.bomb.played_ms
        self._store(closing=self._is_over)

    def give_up(self) -> None:
        """Take the game off the list of unfinished ones. Its records stay."""
        self._store(closing=True)

    def _store(self, *, closing: bool) -> None:
        try:
            (self._slot.close if closing else self._slot.save)(self._game)
            self.save_problem = None
        except InputError as problem:
            self.save_problem = problem

    @property
    def _is_over(self) -> bool:
        return self._game.bomb.outcome is not Outcome.LIVE

    @property
    def _has_secrets(self) -> bool:
        return not self._is_over and not self._game.mode.allows(Aid.REVEAL)

    @property
    def _rounds(self) -> tuple[Round, ...]:
        return self._game.bomb.modules[self._game.module]

    def _is_reviewable(self, round_: Round) -> bool:
        return bool(round_.turns) and (round_.result is not Result.OPEN or not self._has_secrets)

    def _wait(self, milliseconds: int) -> None:
        if self._phase is not Phase.RUNNING or self._is_over:
            return
        self._game = replace(self._game, bomb=self._game.bomb.wait(milliseconds))
        if self._is_over or self._game.bomb.played_ms - self._saved_at_ms >= _SAVE_EVERY_MS:
            self.save()

    def _set_running(self, running: bool) -> None:
        if not self._is_over and (running or self._phase is Phase.RUNNING):
            self._phase = Phase.RUNNING if running else Phase.PAUSED
            self.save()

    def _check_allowed(self, intent: Intent) -> None:
        mode, aid = self._game.mode, _AIDS_NEEDED.get(type(intent))
        if isinstance(intent, NotepadIntent):
            aid = Aid.REFERENCE
        if aid is not None and not mode.allows(aid):
            raise InputError("game.refused.mode", mode=tr(f"game.mode.{mode}"))
        if self.view.phase is not Phase.RUNNING:
            raise InputError("game.refused.over" if self._is_over else "game.refused.paused")
        is_solved = self._game.bomb.is_solved(self._game.module)
        if is_solved and isinstance(intent, Press | AskHint | Unfold):
            raise InputError("game.refused.solved")

    def _play(self, intent: Intent) -> None:
        game = self._game
        match intent:
            case Press(button):
                self._press(button)
            case Select(module):
                if module not in range(len(game.bomb.modules)):
                    raise InputError("game.refused.module", count=len(game.bomb.modules))
                self._move_to(replace(game, module=module).with_chores_done())
            case Unfold(cell):
                self._game = replace(game, bomb=game.bomb.unfold(game.module, cell))
            case Undo():
                if not self.view.can_undo:
                    raise InputError("game.refused.undo")
                self._undo()
            case AskHint():
                self._game = replace(game, hints=game.hints + (self._hint_steps == 0))
                self._hint_steps += 1
            case AskOdds():
                self._game = replace(game, hints=game.hints + 1)
            case _ if isinstance(intent, NotepadIntent):
                self._use_notepad(intent)

    def _use_notepad(self, intent: NotepadIntent) -> None:
        game, known = self._game, self._rounds[-1].player_view
        turn_count, looking_at = len(known.seen), None
        match intent:
            case LookBack(turn):
                if turn is not None and turn not in range(turn_count + 1):
                    raise InputError("notepad.no_such_turn")
                looking_at = None if turn == turn_count else turn
            case CheckNotes():
                self._is_checking = not self._is_checking
                self._game = replace(game, hints=game.hints + self._is_checking)
            case SetChores(on):
                self._game = replace(game, chores=on).with_chores_done()
            case _:
                blank = chores_done(Notes(), known) if game.chores else None
                self._game = game.with_notepad(game.notepad.edited(intent, turn_count, blank))
        self._looking_at = looking_at

    def _undo(self) -> None:
        game = replace(self._game, bomb=self._game.bomb.undo(self._game.module))
        turn_count = len(game.bomb.modules[game.module][-1].turns)
        self._move_to(game.with_notepad(game.notepad.rewound(turn_count)).with_chores_done())

    def _move_to(self, game: GameState) -> None:
        """Another position is in front, to which the last hint does not apply."""
        self._game, self._hint_steps, self._ended = game, 0, None
        self._looking_at, self._is_checking = None, False

    def _press(self, button: Button) -> None:
        game, index = self._game, len(self._rounds) - 1
        bomb = game.bomb.press(game.module, button, opponent_named(game.bomb.plan.opponent))
        count = len(bomb.modules)
        going_round = ((game.module + step) % count for step in range(count))
        module = next((each for each in going_round if not bomb.is_solved(each)), game.module)
        self._move_to(replace(game, bomb=bomb, module=module).with_chores_done())
        played = bomb.modules[game.module][index]
        if played.result is not Result.OPEN:
            self._ended = EndedRound(played, game.notepad.notes)

    def _new_view(self) -> View:
        game, bomb, round_ = self._game, self._game.bomb, self._rounds[-1]
        phase = Phase.OVER if self._is_over else self._phase
        view = View(
            game.mode,
            phase,
            bomb.plan.opponent,
            bomb.plan.rule_seed,
            game.challenge,
            BombStatus.of(bomb),
            game.module,
            DARK,
            NotepadView(),
            can_review=any(map(self._is_reviewable, bomb.rounds)),
            variant=bomb.plan.variant,
        )
        if phase in (Phase.READY, Phase.PAUSED):
            return view
        known, steps = round_.player_view, self._hint_steps
        view = view._replace(
            module=ModuleView.of(known, self._table, bomb.clues(game.module)),
            notepad=self._notepad_view(),
            ended=self._ended and ModuleView.of(self._ended.truth.player_view),
            ended_round=self._ended,
            known=known if game.mode.allows(Aid.REFERENCE) else None,
            truth=None if self._has_secrets else round_,
            hint=HintRequest(known, view.opponent, steps > 1) if steps else None,
            last_slide=next((s.press for s in reversed(known.seen) if not s.press.digs), None),
            can_undo=view.allows(Aid.UNDO) and not self._is_over and bool(self._rounds[0].turns),
        )
        return _with_ending(view, bomb.plan, bomb.rounds) if self._is_over else view

    def _notepad_view(self) -> NotepadView:
        game, known, turn = self._game, self._rounds[-1].player_view, self._looking_at
        notepad, check = game.notepad, None
        notes = notepad.notes if turn is None else notepad.notes_at(turn)
        if self._is_checking:
            then = known._replace(seen=known.seen[:turn])
            check = NotesCheck(then, game.bomb.plan.opponent, notes)
        is_drawn = set(notepad.notes.own.edges_marked(Mark.WALL)) == set(known.own.inner_walls)
        needs_table = game.mode.allows(Aid.REFERENCE) and not (game.chores or is_drawn)
        can_undo, can_redo = bool(notepad.before), bool(notepad.undone)
        return NotepadView(notes, turn, game.chores, can_undo, can_redo, check, needs_table)


def _with_ending(view: View, plan: BombPlan, rounds: list[Round]) -> View:
    solved = tuple(each.layout for each in rounds if each.result is Result.SOLVED)
    only_one = (rounds[-1].layout,) if len(plan.layouts) == 1 else ()
    view = view._replace(par_layouts=solved or only_one)
    if view.status.outcome is not Outcome.DEFUSED:
        return view
    return view._replace(following=view.challenge and _after(view.challenge), reward=plan.reward)


def _after(challenge: Challenge) -> Challenge | None:
    if challenge.series is Series.MISSION and (name := mission_after(challenge.name)):
        return challenge._replace(name=name)
    return challenge.following


def resume_latest(profile: Profile, place: int = 1) -> Session:
    """The unfinished game at that place in the list, where 1 is the last played."""
    names = profile.save_names()
    if place > len(names):
        raise InputError("errors.save.fewer" if names else "errors.save.none", total=len(names))
    return Session.resume(profile, names[place - 1])
