"""A first game explains each thing once, when it first happens."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from ....common.disk import write_atomically
from ....common.errors import InputError, quoted
from ....common.language import current_language, speaking, tr
from ...saves import SavedGames
from ...story import Passage, Tone, complaint
from ..master.announcements import END, Code, Condition, Order
from ..narrator.narration import Entry, about, narrate, round_heading, tell_briefing
from ..narrator.notebook import notebook
from ..parser.requests import named_players, table_word, whole_number
from .game import Game
from .replay import Aftermath

_MARKER = "played"
_EXPLAINED = (Code.WALL, Code.PILLAR, Code.ARSENAL, Code.TREASURE, Code.KILLED, Code.BLAST)
_NOTEBOOK_ROUND = 3


class Tips:
    def __init__(self, folder: Path) -> None:
        self._marker = folder / _MARKER
        self._given: set[str] = set()
        self.is_first_game = True
        with suppress(OSError):
            self.is_first_game = not self._marker.exists()

    def after(self, entries: Sequence[Entry], game: Game) -> list[Passage]:
        standing = game.standing
        if not self.is_first_game or standing.is_over:
            return []
        heard = {each.code for entry in entries for each in entry.exchange.outcome}
        topics: list[str] = [code for code in _EXPLAINED if code in heard]
        if not game.is_bots_turn:
            if standing.has_moved:
                topics.append("end")
            elif standing.round >= _NOTEBOOK_ROUND and game.customs.has_notebook:
                topics.append("map")
        new = [topic for topic in topics if topic not in self._given]
        self._given.update(new)
        return [Passage(tr(f"labyrinth.tip.{topic}"), Tone.ASIDE) for topic in new]

    def retire(self) -> None:
        """After a finished game. If that cannot be noted, the tips simply come again."""
        if self.is_first_game:
            self.is_first_game = False
            with suppress(InputError):
                write_atomically(self._marker, b"")


_LOGGED_ROUNDS = 5


def show_map(game: Game, player: int, argument: str) -> list[Passage]:
    """The player's own notebook, a rival's or everyone's; or the notebook turned off or on."""
    word = table_word(argument, current_language(), ("all", "on", "off", "me"))
    if word in ("on", "off"):
        game.customs.has_notebook = word == "on"
    if not game.customs.has_notebook:
        return [Passage(tr("labyrinth.map.off"), Tone.ASIDE)]
    names = [seat.shown for seat in game.seats]
    if word == "all":
        players = range(len(names))
    elif word or not argument:
        players = [player]
    elif not (players := named_players(argument, names)):
        raise InputError("labyrinth.ask.whose", name=quoted(argument), names=", ".join(names))
    return notebook(game.ledger, game.seats, players)


def show_log(game: Game, argument: str) -> list[Passage]:
    """The last few rounds, as many as asked for, or all."""
    rounds = whole_number(argument) if argument else _LOGGED_ROUNDS
    if rounds is None and not table_word(argument, current_language(), ["all"]):
        raise InputError("labyrinth.ask.log")
    first = 1 if rounds is None else game.standing.round - rounds + 1
    entries = [entry for entry in game.entries if entry.round >= first]
    start = entries[0].round if entries else game.standing.round
    opening = tell_briefing(game.ledger.briefing, game.seats) if first <= 1 else []
    return [*opening, round_heading(start), *narrate(entries, game.seats)]


class Table:
    def __init__(
        self, game: Game, saves: SavedGames[Game], tips: Tips, picture: Path | None
    ) -> None:
        self.game = game
        self.aftermath: Aftermath | None = None
        self._saves = saves
        self._tips = tips
        self._picture = picture
        self.is_saved = True

    @property
    def speaker(self) -> int:
        """Whose lines are being typed: the player on turn or, after the end, the first person."""
        if not self.game.standing.is_over:
            return self.game.standing.turn
        return next((n for n, seat in enumerate(self.game.seats) if not seat.bot), 0)

    @property
    def prompt(self) -> str:
        standing, seat = self.game.standing, self.game.seats[self.speaker]
        if standing.is_over:
            return "> "
        left = "action" if standing.has_moved else "move" if standing.has_acted else "both"
        return f"{seat.name} {tr(f'labyrinth.prompt.{left}')}> ".lstrip()

    def play(self, player: int, orders: Sequence[Order]) -> list[Entry]:
        entries = self.game.play_line(player, orders)
        standing = self.game.standing
        is_alone = sum(each is not Condition.OUT for each in standing.conditions) == 1
        is_open = standing.has_moved and not entries[-1].exchange.sequel and not standing.is_over
        if is_open and player == standing.turn and (is_alone or self.game.customs.ends_turns):
            entries += self.game.play_line(player, [END])
        return entries

    def carry_on(self, entries: Sequence[Entry] = ()) -> Iterator[Passage]:
        """Tell what has happened, and let the bots play until a person is wanted."""
        game = self.game
        is_new_turn = not entries or bool(entries[-1].exchange.sequel)
        yield from self._kept_and_told(entries)
        while game.is_bots_turn:
            yield from self._kept_and_told(game.play_bots_turn())
        if game.standing.is_over:
            if self.aftermath is None:
                yield from self._close()
        elif is_new_turn and sum(not seat.bot for seat in game.seats) > 1:
            seat = game.seats[game.standing.turn]
            with speaking(seat.language or current_language()):
                call = about(seat, "labyrinth.your_turn")
            yield Passage(call, Tone.QUESTION)

    def save(self) -> list[Passage]:
        """Play goes on if the save fails, with one warning."""
        if self.game.standing.is_over:
            return []
        try:
            self._saves.autosave(self.game.values())
        except InputError as error:
            was_saved, self.is_saved = self.is_saved, False
            warning = Passage(tr("labyrinth.save.failed", cause=error), Tone.BAD_NEWS)
            return [warning] if was_saved else []
        self.is_saved = True
        return []

    def _kept_and_told(self, entries: Sequence[Entry]) -> list[Passage]:
        """In each language spoken at the table, so that everyone hears everything."""
        first, *others = self._languages()
        with speaking(first):
            warning = self.save()
            told = narrate(entries, self.game.seats)
            tips = self._tips.after(entries, self.game)
        passages: list[Passage] = []
        translations = [self._narrated_in(language, entries) for language in others]
        for passage, *translated in zip(told, *translations, strict=True):
            passages.append(passage)
            if passage.tone is not Tone.HEADING:
                passages += [Passage(each.text, Tone.ASIDE) for each in translated]
        # A tip belongs with the turn that it explains, and not under the next round's heading.
        cut = len(passages) - bool(passages and passages[-1].tone is Tone.HEADING)
        return [*warning, *passages[:cut], *tips, *passages[cut:]]

    def _narrated_in(self, language: str, entries: Sequence[Entry]) -> list[Passage]:
        with speaking(language):
            return narrate(entries, self.game.seats)

    def _languages(self) -> list[str]:
        people = [seat.language or current_language() for seat in self.game.seats if not seat.bot]
        spoken = sorted(set(people), key=lambda each: (each != current_language(), each))
        return spoken or [current_language()]

    def _close(self) -> list[Passage]:
        self.aftermath = aftermath = Aftermath(self.game)
        self._saves.discard_autosave()
        self._tips.retire()
        with speaking(self._languages()[0]):
            path = self._picture or self._saves.folder / aftermath.picture_name()
            try:
                picture = aftermath.save_picture(path, make_folder=self._picture is None)
            except InputError as error:
                picture = complaint(error)
            return [
                *aftermath.reveal(),
                picture,
                Passage(tr("labyrinth.reveal.next"), Tone.QUESTION),
            ]
