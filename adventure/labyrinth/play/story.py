"""The whole of Labyrinth as a `Story`: set-up or resumption, play, and the reveal."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from ....common.errors import InputError, not_a_choice
from ....common.language import LANGUAGES, current_language, speaking, tr
from ...saves import SavedGames
from ...story import Passage, Story, Tone, complaint
from ..master.announcements import ORDERS, Verb
from ..narrator.narration import paragraphs, round_heading, tell_briefing, tell_status
from ..parser.requests import (
    AFTER_PLAY,
    ALWAYS,
    IN_PLAY,
    Request,
    named_language,
    read_request,
    split_speaker,
    table_word,
    understand,
    words_to_offer,
)
from .game import SAVE_VERSION, Customs, Game, load_game
from .session import Table, Tips, show_log, show_map
from .setup import Setup, Wishes, arrange, origin_of

# A reply is worded at once, in the speaker's language. Play that it sets going follows lazily.
Reply = Iterable[Passage]

_RECAP_ROUNDS = "2"


class Opening(NamedTuple):
    can_ask: bool = True
    # Whether to take up an unfinished game that the same wishes began.
    may_resume: bool = True
    # A save to open instead: a name, or empty for the latest unfinished game.
    save: str | None = None
    picture: Path | None = None


def labyrinth_story(wishes: Wishes | None = None, opening: Opening | None = None) -> Story:
    """Raises `InputError` for wishes that cannot be met, and never without arguments."""
    return _Labyrinth(wishes or Wishes(), opening or Opening())


class _Labyrinth:
    def __init__(self, wishes: Wishes, opening: Opening) -> None:
        self.is_closed = False
        self._wishes = wishes
        self._opening = opening
        self._saves = SavedGames("labyrinth", SAVE_VERSION, load_game)
        self._tips = Tips(self._saves.folder)
        self._stage: Setup | Table = Setup(wishes)
        self._on_yes: Callable[[], Reply] | None = None
        self._first_words = self._open()

    @property
    def prompt(self) -> str:
        with speaking(self._language):
            return "> " if self._on_yes or isinstance(self._stage, Setup) else self._stage.prompt

    def opening(self) -> Reply:
        return chain([Passage(tr("labyrinth.title"), Tone.HEADING)], self._first_words)

    def answer(self, line: str) -> Reply:
        with speaking(self._language):
            try:
                return self._answer(line)
            except InputError as error:
                return [Passage(error.sentence, Tone.QUESTION)]

    def completions(self) -> Sequence[str]:
        seats = self._stage.game.seats if isinstance(self._stage, Table) else []
        with speaking(self._language):
            return words_to_offer(self._requests) + [seat.name for seat in seats if seat.name]

    @property
    def _language(self) -> str:
        stage = self._stage
        own = stage.game.seats[stage.speaker].language if isinstance(stage, Table) else None
        return own or current_language()

    @property
    def _requests(self) -> Sequence[str]:
        if isinstance(self._stage, Setup):
            return ALWAYS
        return AFTER_PLAY if self._stage.aftermath else IN_PLAY

    def _open(self) -> Reply:
        if self._opening.save is not None:
            return self._load(self._opening.save)
        notices: list[Passage] = []
        origin = origin_of(self._wishes)
        for path in self._saves.autosaves() if self._opening.may_resume else []:
            try:
                if not origin or origin == self._saves.read(path).customs.origin:
                    return chain(notices, self._take_up(self._saves.resume(path)))
            except InputError as error:
                notices.append(complaint(error))
        welcome = "labyrinth.introduction" if self._tips.is_first_game else "labyrinth.welcome"
        return chain(notices, paragraphs(welcome), self._begin_another())

    def _begin_another(self) -> Reply:
        if self._wishes.names_the_company or not self._opening.can_ask:
            return self._begin(self._wishes)
        self._stage = Setup(self._wishes)
        return [self._stage.question]

    def _begin(self, wishes: Wishes) -> Reply:
        customs = Customs(wishes.has_notebook, wishes.ends_turns, origin_of(self._wishes))
        game = Game(*arrange(wishes), customs)
        self._saves.begin_another()
        self._stage = table = Table(game, self._saves, self._tips, self._opening.picture)
        has_people = any(not seat.bot for seat in game.seats)
        how = [Passage(tr("labyrinth.how"), Tone.ASIDE)] if has_people else []
        briefing = tell_briefing(game.ledger.briefing, game.seats)
        return chain(briefing, how, [round_heading(1)], table.carry_on())

    def _load(self, name: str) -> Reply:
        if name:
            game = self._saves.restore(name)
            self._saves.begin_another()
            return self._take_up(game)
        if not (unfinished := self._saves.autosaves()):
            raise InputError("errors.save.none")
        return self._take_up(self._saves.resume(unfinished[0]))

    def _take_up(self, game: Game) -> Reply:
        game.customs.has_notebook &= self._wishes.has_notebook
        self._stage = table = Table(game, self._saves, self._tips, self._opening.picture)
        with speaking(self._language):
            recap = [Passage(tr("labyrinth.save.resumed")), *show_log(game, _RECAP_ROUNDS)]
            status = tell_status(game.ledger, game.seats, has_round=False)
        return chain(recap, status, table.carry_on())

    def _answer(self, line: str) -> Reply:
        on_yes, self._on_yes = self._on_yes, None
        if on_yes and (word := table_word(line, current_language(), ("yes", "no"))):
            return on_yes() if word == "yes" else [Passage(tr("labyrinth.never_mind"), Tone.ASIDE)]
        if isinstance(self._stage, Table):
            return self._answer_at_table(self._stage, line)
        if request := read_request(line.replace("?", "help"), current_language(), ALWAYS):
            reply = self._grant_anywhere(request)
            return reply if request.name in ("quit", "load") else [*reply, self._stage.question]
        wishes = self._stage.take(line)
        return self._begin(wishes) if wishes else [self._stage.question]

    def _answer_at_table(self, table: Table, line: str) -> Reply:
        if table.aftermath and not line.strip():
            return table.aftermath.step(1)
        # Not from a pipe, where a blank line is only layout.
        if not line.strip() and table.game.standing.has_moved and self._opening.can_ask:
            return self._obey(table, table.speaker, [Verb.END])
        names = [seat.shown for seat in table.game.seats]
        named, said = split_speaker(line, names)
        player = table.speaker if named is None else named
        if table.game.seats[player].bot and named is not None:
            raise InputError("labyrinth.ask.bot")
        with speaking(table.game.seats[player].language or current_language()):
            meant = understand(said, self._requests, names)
        if isinstance(meant, Request):
            return self._grant(table, player, meant)
        if Verb.RESIGN in meant and player == table.speaker and not table.aftermath:
            return self._confirm("labyrinth.sure.resign", partial(self._obey, table, player, meant))
        return self._obey(table, player, meant)

    def _obey(self, table: Table, player: int, commands: list[str]) -> Reply:
        orders = [ORDERS[command] for command in commands if command in ORDERS]
        if orders and table.aftermath:
            raise InputError("labyrinth.reveal.next")
        played = table.carry_on(table.play(player, orders)) if orders else []
        requests = [
            Request(command) for command in dict.fromkeys(commands) if command not in ORDERS
        ]
        return chain(played, self._grant_later(table, player, requests))

    def _grant_later(self, table: Table, player: int, requests: list[Request]) -> Iterator[Passage]:
        for request in requests:
            with speaking(self._language):
                reply = self._grant(table, player, request)
            yield from reply

    def _grant(self, table: Table, player: int, request: Request) -> Reply:
        game, (name, argument) = table.game, request
        match name:
            case "status":
                return tell_status(game.ledger, game.seats)
            case "map":
                return [*show_map(game, player, argument), *table.save()]
            case "log":
                return show_log(game, argument)
            case "save":
                used = self._saves.save_as(argument or tr("labyrinth.save.name"), game.values())
                return [Passage(tr("labyrinth.save.done", name=used))]
            case "language":
                return _change_language(table, player, argument)
            case "new" if table.aftermath:
                return self._abandon()
            case "new":
                return self._confirm("labyrinth.sure.new", self._abandon)
            case "replay" | "next" | "previous" | "picture":
                return _look_back(table, request)
            case _:
                return self._grant_anywhere(request)

    def _grant_anywhere(self, request: Request) -> Reply:
        table = self._stage if isinstance(self._stage, Table) else None
        if request.name == "quit":
            if table is None or table.aftermath:
                return self._quit()
            key = "labyrinth.sure.quit" if table.is_saved else "labyrinth.sure.quit_unsaved"
            return self._confirm(key, self._quit)
        if request.name == "load":
            if request.argument:
                return self._load(request.argument)
            names = ", ".join(self._saves.names())
            key = "labyrinth.save.list" if names else "labyrinth.save.none"
            return [Passage(tr(key, names=names), Tone.QUESTION)]
        if request.name == "rules" or read_request(request.argument, current_language(), ["rules"]):
            return paragraphs("labyrinth.rules")
        return [
            Passage(tr("labyrinth.help.orders"), Tone.DIAGRAM),
            *paragraphs("labyrinth.help.more"),
        ]

    def _confirm(self, question: str, on_yes: Callable[[], Reply]) -> Reply:
        self._on_yes = on_yes
        return [Passage(tr(question), Tone.QUESTION)]

    def _abandon(self) -> Reply:
        self._saves.discard_autosave()
        self._wishes = replace(self._wishes, seed=None)
        return self._begin_another()

    def _quit(self) -> Reply:
        self.is_closed = True
        return [Passage(tr("labyrinth.farewell"), Tone.ASIDE)]


def _change_language(table: Table, player: int, argument: str) -> Reply:
    if not (language := named_language(argument)):
        raise not_a_choice(argument, LANGUAGES)
    table.game.seats[player] = table.game.seats[player]._replace(language=language)
    with speaking(language):
        return [Passage(tr("labyrinth.language")), *table.save()]


def _look_back(table: Table, request: Request) -> Reply:
    if table.aftermath is None:
        raise InputError("labyrinth.ask.not_over")
    if request.name == "replay":
        return table.aftermath.replay(request.argument)
    if request.name == "picture":
        return [table.aftermath.save_picture_as(request.argument)]
    return table.aftermath.step(1 if request.name == "next" else -1)
