"""The whole of Dungeon as a `Story`: choosing a game, playing it, saving it and leaving it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from ....common.disk import FolderStore
from ....common.errors import InputError
from ....common.language import tr
from ....common.store import Store
from ...panels import Button, Buttons, Edit, Panels
from ...paper import Paper
from ...story import Passage, Tone, complaint
from ..master.commands import StartOver
from ..master.events import Won
from ..narrator.prose import plan_text
from ..parser.readings import Request
from . import bundled
from .conversation import Conversation
from .game import Game
from .panels import dungeon_panels
from .prompts import Dialogue, QuitError, confirm
from .saves import DungeonSaves
from .setup import Presets, choose_game, choose_options, describe_options, new_game
from .transcript import Transcript


def dungeon_story(presets: Presets | None = None, store: Store | None = None) -> "DungeonStory":
    """By default it asks what to play, and saves in the player's folder."""
    return DungeonStory(presets or Presets(), store or FolderStore())


class DungeonStory:
    prompt = "> "

    def __init__(self, presets: Presets, store: Store) -> None:
        self.is_closed = False
        self.conversation: Conversation | None = None
        self._presets = presets
        self._saves = DungeonSaves(store, is_script=presets.is_script)
        self._transcript = Transcript(store)
        # The answers to the question that is waiting, if one is.
        self._answers: Buttons | None = None
        self._dialogue = self._whole_story()

    @property
    def autosave(self) -> str | None:
        return self._saves.autosave

    def opening(self) -> list[Passage]:
        return self._run(None)

    def answer(self, line: str) -> list[Passage]:
        return [] if self.is_closed else self._run(line)

    def completions(self) -> Sequence[str]:
        return self.conversation.completions() if self.conversation else ()

    def panels(self) -> Panels:
        if self.conversation:
            return dungeon_panels(self.conversation, self._answers)
        return Panels(groups=(self._answers,) if self._answers else ())

    def edit(self, change: Edit) -> list[Passage]:
        if not (self.conversation and isinstance(change, Paper)):
            return []
        self.conversation.game.paper = change
        return self._saves.update_autosave(self.conversation.game.saved())

    def _run(self, line: str | None) -> list[Passage]:
        """Runs the dialogue up to its next wait for a line."""
        passages = []
        try:
            passage = next(self._dialogue) if line is None else self._dialogue.send(line)
            while isinstance(passage, Passage):
                passages.append(passage)
                passage = next(self._dialogue)
            self._answers = passage
        except StopIteration:
            self.is_closed = True
        if self.conversation and line is not None:
            passages += self._saves.update_autosave(self.conversation.game.saved())
        return passages + self._transcript.add(line, passages)

    def _whole_story(self) -> Dialogue[None]:
        with suppress(QuitError):
            game, is_new = yield from choose_game(self._presets, self._saves)
            yield from self._enter(game, is_new)
            while True:
                yield from self._turn((yield None))
        if self.conversation:
            yield Passage(tr("dungeon_play.goodbye"), Tone.ASIDE)

    def _enter(self, game: Game, is_new: bool) -> Dialogue[None]:
        presets = self._presets
        past_bends = presets.can_ask if presets.past_bends is None else presets.past_bends
        self.conversation = Conversation(game, past_bends=past_bends)
        plan = game.plan
        title = plan_text(plan.title) or tr("dungeon_play.untitled")
        yield Passage(title, Tone.HEADING)
        if not is_new:
            yield Passage(tr("dungeon_play.resumed"), Tone.ASIDE)
            yield from self.conversation.look()
            return
        self._saves.begin_another()
        yield Passage(plan_text(plan.intro) or tr("dungeon_play.intro"))
        mode = "guided" if game.is_guided else "classic"
        yield Passage(tr(f"dungeon_play.welcome.{mode}"), Tone.ASIDE)
        yield from self.conversation.begin()

    def _turn(self, line: str) -> Dialogue[None]:
        conversation = self.conversation
        assert conversation is not None
        has_paused = not self._presets.can_ask
        for part in conversation.answer(line):
            if isinstance(part, Request):
                yield from self._fulfil(part, conversation)
                if self.conversation is not conversation:
                    return
                continue
            if part.tone is Tone.GOOD_NEWS and not has_paused and _is_victory(conversation):
                # Wait for Enter between the ending and the score.
                has_paused = True
                yield Passage(tr("dungeon_play.victory.pause"), Tone.ASIDE)
                yield Buttons("", (Button(tr("dungeon_panels.go_on"), ""),))
            yield part
        if _is_victory(conversation):
            yield from self._after_victory(conversation.game)

    def _fulfil(self, request: Request, conversation: Conversation) -> Dialogue[None]:
        match request.verb:
            case "save":
                yield self._saves.save(conversation.game, request.text)
            case "saves":
                yield self._saves.listing()
            case "restore":
                yield from self._restore(request.text, conversation.game)
            case "transcript":
                yield self._transcript.start()
            case "transcript_off":
                yield self._transcript.stop()
            case "restart" | "options":
                yield from self._start_over(conversation, with_options=request.verb == "options")
            case "menu":
                yield from self._another_game(conversation.game)
            case _:
                yield from self._quit(conversation.game)

    def _restore(self, name: str, present: Game) -> Dialogue[None]:
        try:
            restored = self._saves.restore_any(name)
        except InputError as error:
            yield complaint(error)
            if error.key == "adventure.save.unknown" and self._saves.names():
                yield self._saves.listing()
            return
        if (restored.plan.source, restored.seed) != (present.plan.source, present.seed):
            yield from self._saves.update_autosave(present.saved())
            self._saves.begin_another()
        else:
            restored.notes += [note for note in present.notes if note not in restored.notes]
            restored.paper = present.paper if any(present.paper) else restored.paper
        yield from self._enter(restored, is_new=False)

    def _start_over(self, conversation: Conversation, *, with_options: bool) -> Dialogue[None]:
        options = conversation.observe().status.options
        if with_options:
            yield describe_options(options)
            if not self._presets.can_ask:
                return
        question = tr(f"dungeon_play.restart.{'with_options' if with_options else 'ask'}")
        if self._presets.can_ask and not (yield from confirm(question)):
            yield Passage(tr("dungeon_parser.very_well"))
            return
        if with_options:
            options = yield from choose_options(options)
        yield from conversation.play(StartOver(options))

    def _another_game(self, present: Game) -> Dialogue[None]:
        yield from self._saves.update_autosave(present.saved())
        presets = self._presets
        if presets.can_ask:
            presets = Presets(options=presets.options)
        game, is_new = yield from choose_game(replace(presets, resume=None), self._saves)
        yield from self._enter(game, is_new)

    def _after_victory(self, game: Game) -> Dialogue[None]:
        is_offered = game.origin == bundled.FIRST and self._presets.can_ask
        if is_offered and (yield from confirm(tr("dungeon_play.victory.sequel"), default=True)):
            presets = Presets(options=self._presets.options)
            sequel = yield from new_game(presets, bundled.GREAT, is_newcomer=game.is_guided)
            yield from self._enter(sequel, is_new=True)
        else:
            yield Passage(tr("dungeon_play.victory.carry_on"), Tone.ASIDE)

    def _quit(self, game: Game) -> Dialogue[None]:
        yield from self._saves.update_autosave(game.saved())
        must_ask = self._saves.is_failing and self._presets.can_ask
        if not must_ask or (yield from confirm(tr("dungeon_play.save.leave_anyway"))):
            raise QuitError
        yield Passage(tr("dungeon_parser.very_well"))


def _is_victory(conversation: Conversation) -> bool:
    return any(isinstance(event, Won) and event.first for event in conversation.events)
