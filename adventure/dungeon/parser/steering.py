"""Reads angles and sides, for steering in a wide space (rule 3.3), and moves up and down."""

from dataclasses import replace

from ..master import commands
from ..master.commands import SIDE_ANGLES, Command, PlanDirection, Side
from ..plan.model.plan import Form
from .phrases import Words, has, meaningful, without
from .preferences import is_shaft, is_way
from .readings import IncompleteError, UnreadError
from .selectors import DIRECTIONS, SIDES, directions_in, number_in
from .sentence import Sentence


def angle_and_rest(sentence: Sentence) -> tuple[float, Words]:
    """`30 left of the tree` gives -30 and `of the tree`."""
    words, degrees = sentence.words, sentence.clause.quantities.get("degrees")
    side = next((at for at, word in enumerate(words) if word.is_a("left", "right")), None)
    if degrees is None and side is not None and sentence.scope.matches(words[side - 1 : side]):
        side = side if words[side - 1].is_a("number") else None
    if degrees is None:
        beside = range(len(words)) if side is None else range(max(0, side - 2), side + 3)
        numbers = [at for at in beside[: len(words)] if at < len(words) and _is_count(words, at)]
        if numbers and (side is not None or len(meaningful(words)) == 1):
            degrees = words[numbers[0]].value
            words = (*words[: numbers[0]], *words[numbers[0] + 1 :])
    if degrees is None and side is None and not sentence.names_nothing(*DIRECTIONS):
        return 0, words
    rest = without(words, *DIRECTIONS)
    if degrees is None:
        return angle_of(directions_in(words)), rest
    return -degrees if has(words, "left") else degrees, rest


def _is_count(words: Words, at: int) -> bool:
    """Whether the word is a number that does not belong to the name before it."""
    follows_a_name = at > 0 and (not words[at - 1].roles or words[at - 1].is_a("door"))
    return words[at].is_a("number") and not words[at].is_small and not follows_a_name


def head_on_plan(sentence: Sentence, heading: commands.Head) -> Command:
    """`up on the plan, 20 degrees left`: a second direction is the side of the offset."""
    named = [word for word in sentence.words if word.is_a(*PlanDirection)]
    named.sort(key=lambda word: not word.is_a("up", "down"))
    if not named:
        raise IncompleteError("dungeon_parser.which_way")
    direction = next(each for each in PlanDirection if named[0].is_a(each))
    degrees = sentence.amount("degrees") or 0
    angle = -degrees if has(named[1:], "left") else degrees
    return replace(heading, on_plan=direction, angle=angle)


def head_by_wall(sentence: Sentence, heading: commands.Head) -> Command:
    """`30 degrees left of the right wall`: the last direction names the wall."""
    named = tuple(word for word in sentence.words if word.is_a(*DIRECTIONS))
    degrees = sentence.amount("degrees") or 0
    offset, wall = (named[:1], named[1:]) if degrees else ((), named)
    angle = -degrees if has(offset, "left") else degrees
    return replace(heading, wall=side_in(wall) or Side.AHEAD, angle=angle)


def side_in(words: Words) -> Side | None:
    directions = directions_in(words)
    return next((SIDES[name] for name in DIRECTIONS if name in directions), None)


def angle_of(directions: frozenset[str]) -> float:
    """Two directions at once mean halfway between them."""
    angles = [SIDE_ANGLES[SIDES[name]] for name in DIRECTIONS if name in directions]
    if directions == {"back", "left"}:
        return -135
    return sum(angles) / len(angles) if angles else 0


def is_vertical(sentence: Sentence) -> bool:
    """`go down` and `go down the hatch` are, and `go down the passage` is not."""
    if not has(sentence.words, "up", "down"):
        return False
    names_a_way = any(map(is_way, sentence.named()))
    if names_a_way and not any(map(is_shaft, sentence.view.ways)):
        return False  # a door marked UP
    rest = without(sentence.words, "up", "down", "number")
    return not meaningful(rest) or any(map(is_shaft, sentence.scope.matches(rest, is_shaft)))


def climb(sentence: Sentence) -> Command:
    is_down = sentence.verb in ("descend", "dive") or has(sentence.words, "down")
    is_up = sentence.verb == "ascend" or has(sentence.words, "up")
    rest = without(sentence.words, "up", "down", "back")
    distance = sentence.metres
    if meaningful(rest) and all(word.is_a("number") for word in meaningful(rest)):
        distance, rest = number_in(rest), ()
    if sentence.view.form is Form.SHAFT and not sentence.scope.matches(rest, is_shaft):
        sentence.scope.used.update(rest)
        rest = ()  # whatever it is called, it is the shaft that the player is in
    ways = sentence.view.ways
    opened = [way for way in ways if way.is_open and sentence.scope.is_latest(way)]
    if opened and not (meaningful(rest) or any(map(is_shaft, ways))):
        return commands.Go(opened[0].id)  # "open the cellar door and go down"
    target = sentence.with_words(rest).target_id(is_shaft)
    if any(way.id == target and not is_shaft(way) for way in ways):
        return commands.Go(target)  # "climb through the window"
    if has(rest, "into", "through") and any(t.id == target for t in sentence.view.things):
        return commands.Enter(target or "")
    if sentence.with_words(rest).is_only("wall", "ceiling"):
        target = commands.WALL
    return commands.Climb(is_down if is_down != is_up else None, target, distance)


def jump(sentence: Sentence) -> Command:
    if has(sentence.words, "over"):
        raise UnreadError("dungeon_parser.no_leaping")
    rest = sentence.without("up", "down", "self")
    return commands.Jump(rest.target_id(is_shaft))
