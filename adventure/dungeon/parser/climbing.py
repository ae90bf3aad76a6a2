"""Reads the verbs of going up and down."""

from ..master import commands
from ..master.commands import Command
from ..master.events import Seen
from ..master.observation import SHAFTS, WayView
from ..plan.model.plan import Form
from .phrases import has, meaningful, without
from .preferences import is_way
from .readings import UnreadError
from .selectors import number_in
from .sentence import Sentence


def is_vertical(sentence: Sentence) -> bool:
    """`go down` and `go down the hatch` are, and `go down the passage` is not."""
    if not has(sentence.words, "up", "down"):
        return False
    names_a_way = any(map(is_way, sentence.scope.matches(sentence.words)))
    if names_a_way and not any(map(_is_shaft, sentence.scope.view.ways)):
        return False  # a door marked UP
    rest = without(sentence.words, "up", "down", "number")
    return not meaningful(rest) or any(map(_is_shaft, sentence.scope.matches(rest, _is_shaft)))


def climb(sentence: Sentence) -> Command:
    is_down = sentence.verb in ("descend", "dive") or has(sentence.words, "down")
    is_up = sentence.verb == "ascend" or has(sentence.words, "up")
    rest = without(sentence.words, "up", "down")
    distance = sentence.clause.quantities.get("metres")
    if meaningful(rest) and all(word.is_a("number") for word in meaningful(rest)):
        distance, rest = number_in(rest), ()
    if sentence.scope.view.form is Form.SHAFT and not sentence.scope.matches(rest, _is_shaft):
        rest = ()  # whatever it is called, it is the shaft that the player is in
    target = sentence.with_words(rest).target_id(_is_shaft)
    if any(way.id == target and not _is_shaft(way) for way in sentence.scope.view.ways):
        return commands.Go(target)  # "climb through the window"
    if sentence.with_words(rest).is_only("wall", "ceiling"):
        target = commands.WALL
    return commands.Climb(is_down if is_down != is_up else None, target, distance)


def jump(sentence: Sentence) -> Command:
    if has(sentence.words, "over"):
        raise UnreadError("dungeon_parser.no_leaping")
    rest = sentence.with_words(without(sentence.words, "up", "down", "self"))
    return commands.Jump(rest.target_id(_is_shaft))


def _is_shaft(seen: Seen) -> bool:
    return isinstance(seen, WayView) and seen.kind in SHAFTS
