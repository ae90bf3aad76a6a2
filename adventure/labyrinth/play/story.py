"""The whole of Labyrinth as a `Story`: set-up or resumption, play, and the reveal."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from ....common.disk import FolderStore
from ....common.errors import InputError, not_a_choice
from ....common.language import LANGUAGES, current_language, speaking, tr
from ....common.store import Store
from ...panels import Edit, Panels, Slide
from ...saves import SavedGames
from ...story import Passage, StoryWithPanels, Tone, complaint, yes_or_no
from ..master.announcements import ORDERS, Verb
from ..narrator.narration import paragraphs, round_heading, tell_briefing, tell_status
from ..parser.grammar import UNTIL_OPEN, Context
from ..parser.requests import (
    AFTER_PLAY,
    ALWAYS,
    IN_PLAY,
    Foreign,
    LineReader,
    Request,
    keyword,
    named_language,
    read_request,
    rules_topic,
    save_name,
    split_speaker,
    words_to_offer,
)
from .game import SAVE_VERSION, Game, Preferences, load_game, saved_origin
from .lookups import LOOKUPS, show_log
from .session import Session, Tips
from .setup import GameOptions, Setup, origin_of, prepare_game

# A reply is worded at once, in the speaker's language. The bots' turns after it are played lazily.
Reply = Iterable[Passage]

_RECAP_ROUNDS = "2"
# The paragraphs of `labyrinth.rules`.
_RULES = ("maze", "turn", "weapons", "cells", "treasure", "death", "winning")


class StartOptions(NamedTuple):
    can_ask: bool = True
    # Whether to resume an unfinished game that was begun with the same options.
    may_resume: bool = True
    # A save to open instead: a name, or empty for the latest unfinished game.
    save: str | None = None
    picture: Path | None = None
    # The unfinished game to resume rather than the latest, if it is still there.
    autosave: str | None = None


def labyrinth_story(
    options: GameOptions | None = None,
    start: StartOptions | None = None,
    store: Store | None = None,
) -> StoryWithPanels:
    """Raises `InputError` for options that cannot be met. The defaults always can."""
    return _Labyrinth(options or GameOptions(), start or StartOptions(), store or FolderStore())


class _Labyrinth:
    def __init__(self, options: GameOptions, start: StartOptions, store: Store) -> None:
        self.is_closed = False
        self._options = options
        self._start = start
        self._saves = SavedGames("labyrinth", SAVE_VERSION, load_game, store)
        self._tips = Tips(store)
        self._reader = LineReader()
        self._usual_language = current_language()
        self._stage: Setup | Session = Setup(options)
        self._on_yes: Callable[[], Reply] | None = None
        self._first_words = self._open()

    @property
    def prompt(self) -> str:
        with speaking(self._language):
            return "> " if self._on_yes or isinstance(self._stage, Setup) else self._stage.prompt

    @property
    def autosave(self) -> str | None:
        is_over = isinstance(self._stage, Session) and self._stage.replay
        return self._saves.ending if is_over else self._saves.autosave

    def opening(self) -> Reply:
        return chain([Passage(tr("labyrinth.title"), Tone.HEADING)], self._first_words)

    def answer(self, line: str) -> Reply:
        with speaking(self._language):
            try:
                return self._answer(line)
            except InputError as error:
                return [Passage(error.sentence, Tone.QUESTION)]

    def completions(self) -> Sequence[str]:
        seats = self._stage.game.seats if isinstance(self._stage, Session) else []
        with speaking(self._language):
            return words_to_offer(self._requests) + [seat.name for seat in seats if seat.name]

    def panels(self) -> Panels:
        with speaking(self._language):
            stage = self._stage
            panels = stage.panels() if isinstance(stage, Session) else Panels((), (stage.answers,))
            if self._on_yes is None:
                return panels
            return Panels(panels.sheets, (*panels.groups[:1], yes_or_no()))

    def edit(self, change: Edit) -> Reply:
        if isinstance(change, Slide) and isinstance(self._stage, Session):
            self._stage.slide(change)
        return []

    @property
    def _language(self) -> str:
        stage = self._stage
        own = stage.game.seats[stage.speaker].language if isinstance(stage, Session) else None
        return own or current_language()

    @property
    def _requests(self) -> Sequence[str]:
        if isinstance(self._stage, Setup):
            return ALWAYS
        return AFTER_PLAY if self._stage.replay else IN_PLAY

    def _open(self) -> Reply:
        if self._start.save is not None:
            return self._load(self._start.save)
        notices: list[Passage] = []
        origin = origin_of(self._options)
        unfinished = self._saves.autosaves() if self._start.may_resume else []
        if self._start.autosave == self._saves.ending and self._saves.store.has(self._saves.ending):
            unfinished.append(self._saves.ending)
        for entry in sorted(unfinished, key=lambda entry: entry != self._start.autosave):
            try:
                if not origin or origin == self._saves.read_start(entry, "orders", saved_origin):
                    return chain(notices, self._resume(self._saves.resume(entry)))
            except InputError as error:
                notices.append(complaint(error))
        welcome = "labyrinth.introduction" if self._tips.is_first_game else "labyrinth.welcome"
        return chain(notices, paragraphs(welcome), self._begin_another())

    def _begin_another(self) -> Reply:
        if self._options.names_the_players or not self._start.can_ask:
            return self._begin(self._options)
        self._stage = Setup(self._options)
        return [self._stage.question]

    def _begin(self, options: GameOptions) -> Reply:
        preferences = Preferences(
            options.has_notebook, options.ends_turns, origin_of(self._options)
        )
        game = Game(*prepare_game(options), preferences)
        self._saves.begin_another()
        self._stage = session = Session(game, self._saves, self._tips, self._start.picture)
        has_people = any(not seat.bot for seat in game.seats)
        how = [Passage(tr("labyrinth.how"), Tone.ASIDE)] if has_people else []
        briefing = tell_briefing(game.knowledge.briefing, game.seats)
        return chain(briefing, how, [round_heading(1)], session.advance())

    def _load(self, name: str) -> Reply:
        if name:
            game = self._saves.restore(name)
            self._saves.begin_another()
            return self._resume(game)
        if not (unfinished := self._saves.autosaves()):
            raise InputError("errors.save.none")
        return self._resume(self._saves.resume(unfinished[0]))

    def _resume(self, game: Game) -> Reply:
        game.preferences.has_notebook &= self._options.has_notebook
        self._stage = session = Session(game, self._saves, self._tips, self._start.picture)
        if game.public.is_over:
            return session.advance()
        with speaking(self._language):
            recap = [
                Passage(tr("labyrinth.save.resumed")),
                *show_log(game, session.speaker, _RECAP_ROUNDS),
            ]
            status = tell_status(game.knowledge, game.seats, has_round=False)
        return chain(recap, status, session.advance())

    def _answer(self, line: str) -> Reply:
        on_yes, self._on_yes = self._on_yes, None
        if on_yes and (word := keyword(line, current_language(), ("yes", "no"))):
            return on_yes() if word == "yes" else [Passage(tr("labyrinth.never_mind"), Tone.ASIDE)]
        if isinstance(self._stage, Session):
            return self._answer_in_game(self._stage, line)
        if request := read_request(line.replace("?", "help"), current_language(), ALWAYS):
            reply = self._answer_general_request(request)
            return reply if request.name in ("quit", "load") else [*reply, self._stage.question]
        options = self._stage.take(line)
        return self._begin(options) if options else [self._stage.question]

    def _answer_in_game(self, session: Session, line: str) -> Reply:
        if session.replay and not line.strip():
            return session.replay.step(1)
        # Not from a pipe, where a blank line is only layout.
        is_enter = not line.strip() and self._start.can_ask
        is_done = is_enter or keyword(line, current_language(), ["enough"])
        if is_done and session.game.public.has_moved and not session.replay:
            return self._play_commands(session, session.speaker, [Verb.END])
        names = [seat.shown for seat in session.game.seats]
        named, said = split_speaker(line, names)
        player = session.speaker if named is None else named
        if session.game.seats[player].bot and named is not None:
            raise InputError("labyrinth.ask.bot")
        meant = self._read(session.game, player, said)
        if isinstance(meant, Request):
            return self._answer_request(session, player, meant)
        if Verb.RESIGN in meant and player == session.speaker and not session.replay:
            return self._confirm(
                "labyrinth.sure.resign", partial(self._play_commands, session, player, meant)
            )
        return self._play_commands(session, player, meant)

    def _read(self, game: Game, player: int, line: str) -> Request | list[str]:
        seat = game.seats[player]
        context = Context([each.name for each in game.seats], player, game.orders_of_life(player))
        try:
            with speaking(seat.language or current_language()):
                return self._reader.read(line, self._requests, context, self._saves.names)
        except Foreign as question:
            others = (each for each in game.seats if each is not seat and not each.bot)
            if any((each.language or self._usual_language) == question.language for each in others):
                raise InputError("labyrinth.ask.whose_turn", name=seat.shown) from None
            raise

    def _play_commands(self, session: Session, player: int, commands: list[str]) -> Reply:
        orders = [ORDERS[command] for command in commands if command in ORDERS]
        if orders and session.replay:
            raise InputError("labyrinth.reveal.next")
        is_search = UNTIL_OPEN in commands
        played = session.play(player, orders, until_open=is_search) if orders else []
        asked = (each for each in dict.fromkeys(commands) if each not in (*ORDERS, UNTIL_OPEN))
        requests = [Request(*command.split()) for command in asked]
        return chain(played, self._answer_requests(session, player, requests))

    def _answer_requests(
        self, session: Session, player: int, requests: list[Request]
    ) -> Iterator[Passage]:
        for request in requests:
            with speaking(self._language):
                try:
                    reply = self._answer_request(session, player, request)
                except InputError as error:
                    reply = [Passage(error.sentence, Tone.QUESTION)]
            yield from reply

    def _answer_request(self, session: Session, player: int, request: Request) -> Reply:
        game, (name, argument) = session.game, request
        if name in LOOKUPS:
            return [*LOOKUPS[name](game, player, argument), *session.save()]
        match name:
            case "refrain" if game.public.has_moved and not session.replay:
                return self._play_commands(session, player, [Verb.END])
            case "never_mind":
                return [Passage(tr("labyrinth.never_mind"), Tone.ASIDE)]
            case "say" | "undo" | "take" | "question" | "secret" | "refrain" | "listen" | "light":
                return [Passage(tr(f"labyrinth.reply.{name}"))]
            case "save":
                wanted = save_name(argument) or tr("labyrinth.save.name")
                used = self._saves.save_as(wanted, game.values())
                return [Passage(tr("labyrinth.save.done", name=used))]
            case "language":
                return _change_language(session, player, argument)
            case "new" if session.replay:
                return self._abandon()
            case "new":
                return self._confirm("labyrinth.sure.new", self._abandon)
            case "replay" | "next" | "previous" | "picture":
                return _answer_replay_request(session, request)
            case _:
                return self._answer_general_request(request)

    def _answer_general_request(self, request: Request) -> Reply:
        session = self._stage if isinstance(self._stage, Session) else None
        if request.name == "quit":
            if session is None or session.replay:
                return self._quit()
            key = "labyrinth.sure.quit_unsaved" if self._saves.is_failing else "labyrinth.sure.quit"
            return self._confirm(key, self._quit)
        if request.name == "load":
            if request.argument:
                return self._load(request.argument)
            names = ", ".join(self._saves.names())
            key = "labyrinth.save.list" if names else "labyrinth.save.none"
            return [Passage(tr(key, names=names), Tone.QUESTION)]
        topic = request.argument if request.argument in _RULES else rules_topic(request.argument)
        if topic:
            return [paragraphs("labyrinth.rules")[_RULES.index(topic)]]
        if request.name == "rules" or read_request(request.argument, current_language(), ["rules"]):
            return paragraphs("labyrinth.rules")
        return [
            Passage(tr("labyrinth.help.orders"), Tone.TABLE),
            *paragraphs("labyrinth.help.more"),
        ]

    def _confirm(self, question: str, on_yes: Callable[[], Reply]) -> Reply:
        self._on_yes = on_yes
        return [Passage(tr(question), Tone.QUESTION)]

    def _abandon(self) -> Reply:
        self._saves.discard_autosave()
        self._options = replace(self._options, seed=None)
        return self._begin_another()

    def _quit(self) -> Reply:
        self.is_closed = True
        return [Passage(tr("labyrinth.farewell"), Tone.ASIDE)]


def _change_language(session: Session, player: int, argument: str) -> Reply:
    if not (language := named_language(argument)):
        raise not_a_choice(argument, LANGUAGES)
    session.game.seats[player] = session.game.seats[player]._replace(language=language)
    with speaking(language):
        return [Passage(tr("labyrinth.language")), *session.save()]


def _answer_replay_request(session: Session, request: Request) -> Reply:
    if session.replay is None:
        raise InputError("labyrinth.ask.not_over")
    if request.name == "replay":
        return session.replay.show(request.argument)
    if request.name == "picture" and not session.has_disk:
        return [session.replay.attached_picture()]
    if request.name == "picture":
        return [session.replay.save_picture_as(request.argument)]
    return session.replay.step(1 if request.name == "next" else -1)
