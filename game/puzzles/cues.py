"""The sounds that follow an intent in a puzzle, and when each is due."""

from collections.abc import Iterator
from typing import NamedTuple

from ..sounds import Sound
from .views import PuzzleView, Stage

_AFTER_PRESS_MS = 70


class SoundCue(NamedTuple):
    sound: Sound
    delay_ms: int = 0


def cues_between(
    before: PuzzleView, after: PuzzleView, reply_ms: int, turn_ms: int
) -> Iterator[SoundCue]:
    """A face shows the pawn's reply after `reply_ms`, and has finished a turn after `turn_ms`."""
    played = after.turns[len(before.turns) :]
    if after.pencil != before.pencil:
        yield SoundCue(Sound.PENCIL)
    for seen in played:
        yield SoundCue(Sound.PRESS)
        if seen.flash:
            dig = Sound.BLOCKED if seen.dug is None else Sound.DUG
            yield SoundCue(dig if seen.press.digs else Sound.SLIDE, _AFTER_PRESS_MS)
            yield SoundCue(Sound.REPLY, reply_ms)
    if after.stage is Stage.SOLVED and before.stage is not Stage.SOLVED:
        yield SoundCue(Sound.SOLVED, _AFTER_PRESS_MS)
    elif after.stage is Stage.WRONG and (before.stage, before.pages) != (after.stage, after.pages):
        yield SoundCue(Sound.BLOCKED, turn_ms if played else 0)
