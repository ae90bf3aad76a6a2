"""A game being played: orders go in, passages come out, and the game is saved after each line."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from ....common.disk import FolderStore
from ....common.errors import InputError
from ....common.language import current_language, speaking, tr
from ....common.store import Store
from ...panels import Panels, Slide, choices, plain_verb
from ...saves import SavedGames
from ...story import Passage, Tone, complaint
from ..deduction.whereabouts import Guesses, Whereabouts
from ..master.announcements import END, Code, Condition, Order
from ..narrator.narration import Entry, about, narrate, typed_order
from ..narrator.notebook import place_words
from .game import Game
from .panels import notebook_sheet, order_groups, piece_name, players_group
from .replay import Replay

_MARKER = "labyrinth/played"
_EXPLAINED = (Code.WALL, Code.PILLAR, Code.ARSENAL, Code.TREASURE, Code.KILLED, Code.BLAST)
_NOTEBOOK_ROUND = 3


class Tips:
    """A first game explains each thing once, when it first happens."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._given: set[str] = set()
        self.is_first_game = not store.has(_MARKER)

    def after(self, entries: Sequence[Entry], game: Game) -> list[Passage]:
        public = game.public
        if public.is_over:
            return []
        heard = {each.code for entry in entries for each in entry.exchange.outcome}
        topics: list[str] = [code for code in _EXPLAINED if code in heard]
        if not game.is_bots_turn:
            if public.has_moved:
                topics.append("end")
            elif public.round >= _NOTEBOOK_ROUND and game.preferences.has_notebook:
                topics.append("map")
        return self.once(*topics)

    def once(self, *topics: str) -> list[Passage]:
        new = [topic for topic in topics if self.is_first_game and topic not in self._given]
        self._given.update(new)
        return [Passage(tr(f"labyrinth.tip.{topic}"), Tone.ASIDE) for topic in new]

    def finish(self) -> None:
        """Record that a game was finished. If that fails, the tips come again next time."""
        if self.is_first_game:
            self.is_first_game = False
            with suppress(InputError):
                self._store.write(_MARKER, "")


class Session:
    def __init__(
        self, game: Game, saves: SavedGames[Game], tips: Tips, picture: Path | None
    ) -> None:
        self.game = game
        self.replay: Replay | None = None
        self._saves = saves
        self._tips = tips
        self._picture = picture
        # Where the player has laid pieces of the notebook. It is not saved.
        self._guesses: Guesses = {}

    @property
    def speaker(self) -> int:
        """Whose lines are being typed: the player on turn or, after the end, the first person."""
        if not self.game.public.is_over:
            return self.game.public.turn
        return next((n for n, seat in enumerate(self.game.seats) if not seat.bot), 0)

    @property
    def prompt(self) -> str:
        public, seat = self.game.public, self.game.seats[self.speaker]
        if public.is_over:
            return "> "
        left = "action" if public.has_moved else "move" if public.has_acted else "both"
        return f"{seat.name} {tr(f'labyrinth.prompt.{left}')}> ".lstrip()

    @property
    def has_disk(self) -> bool:
        return isinstance(self._saves.store, FolderStore)

    def play(self, player: int, orders: Sequence[Order], *, until_open: bool) -> Iterator[Passage]:
        """The orders are given at once, and the bots' turns as the passages are read."""
        entries = self.game.play_line(player, orders, until_open=until_open)
        notices: list[Passage] = []
        left_out = [order for order in orders[len(entries) :] if order != END]
        if left_out and not until_open:
            words = ", ".join(map(typed_order, left_out))
            notices.append(Passage(tr("labyrinth.left_out", orders=words), Tone.ASIDE))
        public = self.game.public
        is_alone = sum(each is not Condition.OUT for each in public.conditions) == 1
        is_open = public.has_moved and not entries[-1].exchange.later_turns and not public.is_over
        if is_open and player == public.turn and (is_alone or self.game.preferences.ends_turns):
            entries += self.game.play_line(player, [END])
        return self.advance(entries, notices)

    def advance(
        self, entries: Sequence[Entry] = (), notices: Sequence[Passage] = ()
    ) -> Iterator[Passage]:
        """Tell what has happened, and let the bots play until it is a person's turn."""
        game = self.game
        is_new_turn = not entries or bool(entries[-1].exchange.later_turns)
        yield from self._save_and_narrate(entries, notices)
        while game.is_bots_turn:
            yield from self._save_and_narrate(game.play_bots_turn())
        if game.public.is_over:
            if self.replay is None:
                yield from self._close()
        elif is_new_turn:
            with speaking(game.seats[game.public.turn].language or current_language()):
                opening = list(self._open_turn())
            yield from opening

    def panels(self) -> Panels:
        game = self.game
        players = players_group(game.knowledge, game.seats)
        if self.replay:
            lines = tr("labyrinth.panel.after").split("\n")
            return Panels(self.replay.sheets(), (players, choices("", lines)))
        view = game.whereabouts(self.speaker) if game.preferences.has_notebook else None
        # The buttons count what is certain, and only the notebook follows the player's guesses.
        groups = (players, *order_groups(game.knowledge, game.seats, view))
        if view and self._guesses:
            view = Whereabouts(game.knowledge, game.fragments, self.speaker, self._guesses)
        verbs = tuple(map(plain_verb, tr("panels.labyrinth_verbs").split("\n")))
        return Panels((notebook_sheet(view, game.seats),) if view else (), groups, verbs)

    def slide(self, slide: Slide) -> None:
        """A piece that has since been joined to the player's map is left alone."""
        if self.game.public.is_over:
            return
        view = self.game.whereabouts(self.speaker)
        for piece in view.pieces:
            if piece_name(piece) == slide.piece:
                self._guesses = view.with_guess(self._guesses, piece, slide.to)

    def save(self) -> list[Passage]:
        return [] if self.game.public.is_over else self._saves.update_autosave(self.game.values())

    def _open_turn(self) -> Iterator[Passage]:
        """Once the treasure has been found, the notebook says each turn where it can be."""
        game, public = self.game, self.game.public
        is_chase = not game.knowledge.is_treasure_untouched and public.carrier != public.turn
        if is_chase and game.preferences.has_notebook:
            view = game.whereabouts(public.turn)
            words = place_words(view, game.seats, public.carrier, is_listed=True)
            yield Passage(tr("labyrinth.where.chase", words=words), Tone.ASIDE)
            yield from self._tips.once("chase")
        if sum(not seat.bot for seat in game.seats) > 1:
            yield Passage(about(game.seats[public.turn], "labyrinth.your_turn"), Tone.QUESTION)

    def _save_and_narrate(
        self, entries: Sequence[Entry], notices: Sequence[Passage] = ()
    ) -> list[Passage]:
        """The narration is given in each player's language, so that all can follow it."""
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
        return [*warning, *passages[:cut], *notices, *tips, *passages[cut:]]

    def _narrated_in(self, language: str, entries: Sequence[Entry]) -> list[Passage]:
        with speaking(language):
            return narrate(entries, self.game.seats)

    def _languages(self) -> list[str]:
        people = [seat.language or current_language() for seat in self.game.seats if not seat.bot]
        spoken = sorted(set(people), key=lambda each: (each != current_language(), each))
        return spoken or [current_language()]

    def _close(self) -> list[Passage]:
        self.replay = replay = Replay(self.game)
        self._saves.discard_autosave()
        if not self.has_disk:
            # The web page may be reloaded at any time, and must then show the replay again.
            self._saves.keep_ending(self.game.values())
        self._tips.finish()
        with speaking(self._languages()[0]):
            prompt = Passage(tr("labyrinth.reveal.next"), Tone.QUESTION)
            return [*replay.reveal(), *self._saved_picture(replay), prompt]

    def _saved_picture(self, replay: Replay) -> list[Passage]:
        """It goes beside the saves if no file was asked for, and if they are on a disk."""
        try:
            if self._picture:
                return [replay.save_picture(self._picture)]
            if self.has_disk:
                path = Path(self._saves.store.place(f"labyrinth/{replay.picture_name()}"))
                return [replay.save_picture(path, make_folder=True)]
        except InputError as error:
            return [complaint(error)]
        return [replay.attached_picture()]
