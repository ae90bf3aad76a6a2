"""Once the game is over: the true map, the replay and the picture."""

import os
from pathlib import Path
from zlib import crc32

from ....common.disk import write_atomically
from ....common.errors import InputError
from ....common.jsontext import json_line
from ....common.language import current_language, tr
from ....drawing.formats import picture_file
from ....drawing.svg import svg_document
from ...panels import SHEET_COLOUR, Animation, Drawing
from ...story import Attachment, Passage, Tone
from ..maps.sketch import sketch_maze, sketch_state
from ..narrator.narration import round_heading, tell_later_turns, tell_numbers, tell_orders, turns
from ..parser.requests import keyword, whole_number
from ..pictures.ending import paths_picture, replay_frames, result_words
from .game import Game

_PICTURE_PIXELS = 1100


class Replay:
    def __init__(self, game: Game) -> None:
        assert game.public.is_over, "the truth is shown only after the end"
        self._game = game
        self._states = game.match.states()
        self._turns = turns(game.entries)
        # How many turns the typed commands have shown. Until there is one, the animation runs.
        self._shown: int | None = None
        self._sheets: dict[str, tuple[Animation, Drawing]] = {}

    def reveal(self) -> list[Passage]:
        state, seats = self._game.match.state, self._game.seats
        legend = [tell_numbers(seats), tr("labyrinth.reveal.legend")]
        if state.maze.is_generated:
            legend.append(tr("labyrinth.reveal.seed", seed=state.respawning.seed))
        return [
            Passage(result_words(state, seats), Tone.HEADING),
            Passage(tr("labyrinth.reveal.map")),
            Passage(sketch_maze(state.maze), Tone.DIAGRAM),
            Passage("\n".join(legend), Tone.ASIDE),
        ]

    def show(self, argument: str) -> list[Passage]:
        """From the start, from a round, or all at once."""
        if keyword(argument, current_language(), ["all"]):
            return [each for n in range(len(self._turns) + 1) for each in self._show(n)]
        if not argument:
            return [*self._show(0), Passage(tr("labyrinth.replay.keys"), Tone.ASIDE)]
        if (round_ := whole_number(argument)) is None:
            raise InputError("labyrinth.ask.replay")
        return self._show(1 + sum(turn[0].round < round_ for turn in self._turns))

    def step(self, by: int) -> list[Passage]:
        count = (self._shown or 0) + by
        if count > len(self._turns):
            return [Passage(tr("labyrinth.replay.over"), Tone.ASIDE)]
        return self._show(count)

    def sheets(self) -> tuple[Animation, Drawing]:
        language = current_language()
        if language not in self._sheets:
            self._sheets[language] = self._animation(), self._paths()
        animation, paths = self._sheets[language]
        if self._shown is None:
            return animation, paths
        frame = self._turns[self._shown - 1][-1].number + 1 if self._shown else 0
        return animation._replace(held_at=frame), paths

    def _animation(self) -> Animation:
        game = self._game
        captions = [tr("labyrinth.replay.start")]
        for entry in game.entries:
            told = [*tell_orders([entry], game.seats), *tell_later_turns(entry, game.seats)]
            words = " ".join(each.text for each in told if each.tone is not Tone.HEADING)
            captions.append(f"{round_heading(entry.round).text}. {words}".rstrip())
        return Animation(tr("labyrinth.panel.replay"), *replay_frames(game.match, captions))

    def _paths(self) -> Drawing:
        picture = paths_picture(self._game.match, self._game.seats)
        return Drawing(tr("labyrinth.panel.paths"), picture)

    def save_picture(self, path: Path, *, make_folder: bool = False) -> Passage:
        """Raises `InputError`."""
        picture = paths_picture(self._game.match, self._game.seats)
        data = picture_file(picture, ".png", "", _PICTURE_PIXELS / picture.width, SHEET_COLOUR)
        write_atomically(path, data, make_folder=make_folder)
        return Passage(tr("labyrinth.reveal.picture", path=path))

    def attached_picture(self) -> Passage:
        """For a face with no disk, which may also lack Pillow."""
        name, paths = self.picture_name().replace(".png", ".svg"), self._paths()
        attachment = Attachment(name, svg_document(paths.picture, paths.title, SHEET_COLOUR))
        return Passage(tr("labyrinth.reveal.picture", path=name), attachment=attachment)

    def picture_name(self) -> str:
        """One of its own for each game, so that no picture replaces another."""
        return f"paths-{crc32(json_line(self._game.values()).encode()):08x}.png"

    def save_picture_as(self, typed: str) -> Passage:
        name = os.path.expanduser(typed.strip("\"'")) or self.picture_name()
        name += "" if name.lower().endswith(".png") else ".png"
        if not name.isprintable() or os.path.lexists(name):
            raise InputError("labyrinth.reveal.taken").at(source=name)
        return self.save_picture(Path(name))

    def _show(self, count: int) -> list[Passage]:
        self._shown = count = max(0, min(count, len(self._turns)))
        seats = self._game.seats
        if count == 0:
            heading = Passage(tr("labyrinth.replay.start"), Tone.HEADING)
            return [heading, Passage(sketch_state(self._states[0]), Tone.DIAGRAM)]
        turn = self._turns[count - 1]
        title = tr(
            "labyrinth.replay.step", number=turn[0].round, step=count, steps=len(self._turns)
        )
        later_turns = [
            each for each in tell_later_turns(turn[-1], seats) if each.tone is not Tone.HEADING
        ]
        return [
            Passage(title, Tone.HEADING),
            *tell_orders(turn, seats),
            *later_turns,
            Passage(sketch_state(self._states[turn[-1].number + 1]), Tone.DIAGRAM),
        ]
