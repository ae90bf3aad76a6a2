"""Reads the verbs of going and turning."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from ..master import commands
from ..master.commands import Command
from ..master.events import Seen
from ..master.observation import WayKind, WayView
from ..plan.model.plan import Form, PlaceKind
from .naming import BY_HEAD, BY_STEMS
from .phrases import Word, has, is_just, meaningful, phrases_in, split_at, without
from .preferences import (
    is_branch,
    is_creature,
    is_doorway,
    is_junk,
    is_onward,
    is_shaft,
    is_way,
    leads_on,
)
from .readings import Attempt, IncompleteError, Request, Result, UnreadError
from .scope import echo
from .selectors import DIRECTIONS, directions_in, lying, number_in
from .sentence import Sentence
from .steering import (
    angle_and_rest,
    angle_of,
    climb,
    head_by_wall,
    head_on_plan,
    is_vertical,
    jump,
    side_in,
)

_BACK = Word("back", "", frozenset({"back"}))
HEADINGS = (*DIRECTIONS, "onward")
_OF_A_COURSE = ("number", "surroundings", "corner", "end")


def go(sentence: Sentence) -> Result:
    scope, words = sentence.scope, sentence.words
    run, distance, named = sentence.runs, sentence.metres, sentence.named()
    if has(meaningful(words), "compass") and not named:
        raise UnreadError("dungeon_parser.no_compass")
    if "degrees" in sentence.clause.quantities or (has(words, "plan") and not named):
        return head(sentence)
    if has(words, "wall") and sentence.names_nothing("wall", *DIRECTIONS):
        return follow(sentence) if scope.view.fabric.packed else head(sentence)
    if _is_along_the_passage(sentence):
        move = commands.Back if has(words, "back") else commands.Go
        return move(distance=distance, run=run, past_bends=True)
    if is_vertical(sentence):
        return climb(sentence)
    # A place may be called "Corridor" or "Eight".
    is_a_goal = has(words, "towards", "into", "goal") and not directions_in(words)
    if is_a_goal and not _names_something_here(sentence) and (elsewhere := _to_a_place(sentence)):
        return elsewhere
    if sentence.names_nothing(*HEADINGS, *_OF_A_COURSE, "near", "far", "other"):
        return _go_by_direction(sentence)
    if named and all(map(is_junk, named)) and has(words, "through", "into"):
        sentence.use_all_words()
        return commands.Go(distance=distance, run=run)
    # In a cave, "go to the cave" does not mean any of its branches.
    is_here = has(words, "towards") and scope.fits_text(words, scope.view.name)
    is_a_place = not named or (is_here and is_way(named[0]) and not named[0].look.name)
    if is_a_place and (elsewhere := _to_a_place(sentence)):
        return elsewhere
    return _go_to_something(sentence, distance)


def _names_something_here(sentence: Sentence) -> bool:
    """A visited place that is named in full comes before a door that only shares a word with it."""
    scope, words = sentence.scope, sentence.words
    named = sentence.named()
    is_by_one_word = all(
        is_way(seen) and seen.look.name and scope.naming(seen).fit(meaningful(words)) <= BY_HEAD
        for seen in named
    )
    elsewhere = set(scope.places_named(words, in_full=True)) - {scope.view.place}
    return bool(named) and not (is_by_one_word and elsewhere)


def _is_along_the_passage(sentence: Sentence) -> bool:
    """As in `go to the end` and `walk down the corridor`. If so, it uses up all the words."""
    scope, words, view = sentence.scope, sentence.words, sentence.view
    rest = without(words, "end", "up", "down", "ahead", "onward", "back", "far", "all")
    named = scope.matches(rest)
    onward = [way for way in named if leads_on(way) and is_onward(way)]
    is_a_choice = len(onward) > 1 and not has(words, "end", "ahead", "back")
    is_a_goal = has(words, "towards") and not has(words, "end", "other")
    if view.form is not Form.LINE or is_a_choice or is_a_goal:
        return False
    if meaningful(rest):
        is_along = is_just(rest, "surroundings") or scope.fits_text(rest, view.name)
    else:
        is_level = sentence.verb == "go" and not any(map(is_shaft, view.ways))
        is_along = has(words, "end") or (is_level and has(words, "up", "down"))
    is_to_a_door_unseen = not named and has(rest, "other") and is_just(rest, "other", "door")
    if is_along or is_to_a_door_unseen:
        sentence.use_all_words()
    return is_along or is_to_a_door_unseen


def go_around(sentence: Sentence) -> Result:
    """`go round the goose`, perhaps `on the left`, and perhaps `to the door`."""
    scope, words = sentence.scope, sentence.words
    first, second = split_at(words, "around")
    avoided, goal = (second, first) if second else (first, ())
    if not meaningful(goal) and not scope.matches(without(avoided, "left", "right")):
        avoided, goal = split_at(avoided, "towards")
    if not meaningful(without(goal, *HEADINGS)):
        goal = ()
    side = None if scope.matches(avoided) else side_in(without(words, "ahead", "back"))
    avoided = without(avoided, "left", "right") if side else avoided
    target = sentence.with_words(avoided).target(is_creature)
    onwards = [_go_to_something(sentence.with_words(goal), None)] if goal else []
    return [commands.GoAround(target.id, side, sentence.runs), *onwards]


def _go_to_something(sentence: Sentence, distance: float | None) -> Command:
    words, run = sentence.words, sentence.runs
    target = sentence.target(leads_on, is_way, is_onward)
    if has(words, "over") and (is_creature(target) or is_shaft(target)):
        return commands.GoAround(target.id, run=run)
    if distance is not None and has(words, "towards"):
        return commands.Head(target=target.id, distance=distance, run=run)
    if has(words, "towards") and _is_stopped_at(target) and not _names_beyond(sentence, target):
        return commands.Approach(target.id, run=run)
    if has(words, "into", "through") and not is_way(target):
        return commands.Enter(target.id)
    return commands.Go(target.id, distance=distance, run=run)


def _is_stopped_at(seen: Seen) -> bool:
    """Going "to" a door stops before it. An open way is gone through, unless it has a warning."""
    if not isinstance(seen, WayView) or is_branch(seen):
        return False
    return seen.kind is not WayKind.OPENING or bool(seen.clues)


def _names_beyond(sentence: Sentence, way: Seen) -> bool:
    """`go to A2` and `go to the cellar` name what is beyond a door, and not the door."""
    words, naming = sentence.words, sentence.scope.naming(way)
    is_a_door = way.look.kind == WayKind.DOOR and bool(way.look.name)
    is_called_a_door = not naming.words.isdisjoint(sentence.scope.vocabulary.words_for("door"))
    names_the_door = naming.fit(meaningful(words)) >= BY_STEMS or has(words, "door", "it", "number")
    is_a_square = any(word.is_a_square for word in words)
    return is_a_square or (is_a_door and is_called_a_door and not names_the_door)


def _go_by_direction(sentence: Sentence) -> Command:
    scope, view, distance, run = sentence.scope, sentence.view, sentence.metres, sentence.runs
    directions = directions_in(sentence.words)
    number = number_in(meaningful(sentence.words))
    if number is not None and not directions and distance is None:
        numbered = [way for way in view.ways if way.number == number and leads_on(way)]
        if not numbered and number == 1 and view.form is Form.LINE:
            at_hand = [way for way in view.ways if is_doorway(way) and way.distance <= 1]
            numbered = [way for way in at_hand if not way.is_back]
        if numbered:
            return commands.Go(scope.one_of(numbered).id, run=run)
        if sentence.clause.verb is None or (view.kind is PlaceKind.ROOM and not view.fabric.packed):
            raise UnreadError("dungeon_parser.no_such_way", number=number)
    distance = number if distance is None else distance
    if directions == {"back"}:
        return commands.Back(distance, run)
    if view.fabric.packed and directions in ({"left"}, {"right"}):
        return commands.FollowWall(side_in(sentence.words), distance)
    if not directions:
        return _carry_on(sentence, distance)
    is_steering = view.form is Form.AREA and (distance is not None or view.kind is PlaceKind.OPEN)
    if not is_steering and (ways := _ways_lying(sentence, directions)):
        return commands.Go(scope.one_of(ways).id, distance=distance, run=run)
    if is_steering or view.kind is PlaceKind.CAVERN:
        return commands.Head(angle_of(directions), distance=distance, run=run)
    return commands.Go(side=side_in(sentence.words), distance=distance, run=run)


def _carry_on(sentence: Sentence, distance: float | None) -> Command:
    """In a room, through the door that has just been opened, or reached along the wall."""
    scope, run = sentence.scope, sentence.runs
    doorways = [way for way in scope.view.ways if is_doorway(way) and not way.is_back]
    if has(sentence.words, "through") and len(doorways) == 1 and distance is None:
        return commands.Go(doorways[0].id, run=run)
    if has(sentence.words, "corner"):
        scope.used.update(word for word in sentence.words if word.is_a("around"))
    if has(sentence.words, "corner") and has(sentence.words, "towards"):
        if scope.view.form is not Form.LINE:
            raise UnreadError("dungeon_parser.unknown_place", words=echo(sentence.words))
        return commands.Go(distance=distance, run=run, past_bends=False)
    onward = [way for way in scope.view.ways if leads_on(way) and is_onward(way)]
    reached = [way for way in onward if not way.remembered]
    if reached and scope.view.fabric.packed and distance is None:
        return commands.Go(reached[0].id, run=run)
    opened = {way.id for way in onward if way.is_open}
    latest = [name for name in scope.mentioned if name in opened]
    if latest and distance is None and scope.view.kind is PlaceKind.ROOM:
        return commands.Go(latest[0], run=run)
    return commands.Go(distance=distance, run=run)


def _ways_lying(sentence: Sentence, directions: frozenset[str]) -> list[Seen]:
    ways = [way for way in sentence.view.ways if leads_on(way) and not way.remembered]
    in_a_passage = sentence.view.form is Form.LINE
    if in_a_passage and directions == {"ahead"}:
        return []  # the master decides what carrying on means
    if in_a_passage:
        ways = [way for way in ways if way.distance <= 1]
    found = lying(ways, directions)
    if not found and len(directions) > 1 and in_a_passage:
        # At a fork, ask: the master would take "ahead and left" for any left, however sharp.
        branches = [way for way in ways if way.kind is WayKind.BRANCH]
        return [*branches] if len(branches) > 1 else []
    if has(sentence.words, "near", "far") and found:
        pick = min if has(sentence.words, "near") else max
        return [pick(found, key=lambda way: way.distance)]
    return list(filter(is_onward, found)) or found


def _to_a_place(sentence: Sentence) -> Result | None:
    scope, words = sentence.scope, without(sentence.words, "back", "up", "down")
    run = sentence.runs
    next_door = [way for way in scope.ways_to(words) if leads_on(way)]
    if next_door and not (has(words, "all") or scope.fits_text(words, scope.view.name)):
        scope.used.update(words)
        return commands.Go(min(next_door, key=lambda way: way.distance).id, run=run)
    home = scope.place_last_seen(words)
    places = [home] if home else scope.places_named(words)
    scope.used.update(words if places else ())
    if len(places) > 1:
        return Request("places", echo(words), among=tuple(places))
    if not places and (door := scope.door_elsewhere(words)):
        scope.used.update(words)
        way, place = door
        last = commands.Approach if has(words, "door") else commands.Go
        return [commands.Travel(place, run), last(way, run=run)]
    return _route_to(places[0], sentence) if places else None


def _route_to(place: str, sentence: Sentence) -> Result:
    """A place that has only been seen is reached by the way that it was seen through."""
    scope, run = sentence.scope, sentence.runs
    for way, glimpse in scope.memory.places_beyond.items():
        if glimpse.place == place and not scope.has_visited(place):
            steps = [commands.Travel(glimpse.seen_from, run), commands.Go(way, run=run)]
            return steps[1:] if glimpse.seen_from == scope.view.place else steps
    return commands.Travel(place, run)


def travel(sentence: Sentence) -> Result:
    if sentence.is_bare:
        raise IncompleteError("dungeon_parser.where")
    if elsewhere := _to_a_place(sentence):
        return elsewhere
    if sentence.is_only("corner", "last", "back"):
        sentence.use_all_words()
        return commands.Back(past_bends=True)
    if sentence.named() or directions_in(sentence.words):
        return go(sentence)
    raise UnreadError("dungeon_parser.unknown_place", sentence.words, words=echo(sentence.words))


def back(sentence: Sentence) -> Result:
    if has(sentence.words, "left", "right"):
        return go(sentence.with_words((_BACK, *sentence.words)))
    if sentence.names_nothing("back", *_OF_A_COURSE, "up", "down", "all"):
        is_whole = not sentence.is_bare and has(sentence.words, "surroundings", "end", "corner")
        return commands.Back(sentence.amount("metres"), past_bends=is_whole or None)
    entry = [way for way in sentence.named() if not is_onward(way)]
    if entry and not has(sentence.words, "towards"):
        return commands.Go(entry[0].id)
    return travel(sentence)


def withdraw(sentence: Sentence) -> Command:
    distance, target = sentence.metres, sentence.target_id()
    if target is None or sentence.view.form is not Form.AREA:
        return commands.Back(distance)
    return commands.Head(180, target, distance=distance)


def flee(sentence: Sentence) -> Result:
    scope = sentence.scope
    named = sentence.named()
    if named and is_way(named[0]):
        return go(sentence.with_verb("run"))
    # What one flees from may be out of sight already.
    is_pursued = scope.observation.chased or scope.observation.encounter
    scope.used.update(sentence.words if named or is_pursued else ())
    return commands.Flee()


def approach(sentence: Sentence) -> Command:
    target = sentence.target(is_creature) if sentence.is_bare else sentence.target()
    return commands.Approach(target.id, sentence.metres)


def enter(sentence: Sentence) -> Result:
    if sentence.is_bare or sentence.is_only("surroundings"):
        ways = [way for way in sentence.view.ways if leads_on(way) and not way.is_back]
        latest = [way for name in sentence.scope.mentioned for way in ways if way.id == name][:1]
        if not sentence.is_bare and (elsewhere := _to_a_place(sentence)):
            return elsewhere
        return commands.Go(sentence.scope.one_of(latest or ways).id) if ways else commands.Go()
    if not sentence.named() and (elsewhere := _to_a_place(sentence)):
        # In the club's foyer, `enter the club` means the door that was just spoken of.
        is_here = elsewhere == commands.Travel(sentence.view.place)
        ways = [way for way in sentence.view.ways if sentence.scope.is_latest(way)]
        return commands.Go(ways[0].id) if is_here and ways else elsewhere
    return commands.Enter(sentence.target(leads_on, is_way, is_onward).id)


def leave(sentence: Sentence) -> Result:
    scope = sentence.scope
    named = sentence.named(scope.is_held)
    if named and scope.is_held(named[0]):
        item = scope.one_of(named).id
        # The French verb also means "to take out", and the English one "to put down".
        return commands.Take(item) if scope.language == "fr" else commands.Drop(item)
    if scope.view.form is Form.SHAFT:
        return commands.Climb(down=False)
    if named or directions_in(sentence.words):
        return go(sentence)
    is_this_place = scope.fits_text(sentence.words, scope.view.name)
    if not (sentence.is_bare or sentence.is_only("surroundings") or is_this_place):
        return go(sentence)
    sentence.use_all_words()
    ways = [way for way in scope.view.ways if leads_on(way)]
    (exit_word,) = scope.vocabulary.words_for("exit")
    if exits := [way for way in ways if exit_word in scope.naming(way).words and is_onward(way)]:
        return commands.Go(scope.one_of(exits).id)
    if scope.view.form is Form.AREA and ways and not any(way.is_back for way in ways):
        return commands.Go(scope.one_of(ways).id)
    return commands.Back()


def turn(sentence: Sentence) -> Command:
    scope = sentence.scope
    if sentence.is_bare and has(sentence.words, "around"):
        return commands.Rotate(180)
    if not sentence.names_nothing(*DIRECTIONS, "number", "self", "corner"):
        angle, rest = angle_and_rest(sentence)
        target = scope.find(rest)
        is_handled = sentence.verb == "turn" and not (angle or has(sentence.words, "towards"))
        if is_handled and not is_way(target):
            return commands.Move(target.id)
        return commands.Rotate(angle, target.id)
    directions = directions_in(sentence.words)
    is_measured = sentence.clause.quantities or has(sentence.words, "number")
    if not directions and not is_measured:
        raise IncompleteError("dungeon_parser.which_way")
    branches = list(filter(is_branch, _ways_lying(sentence, directions)))
    if branches and sentence.verb == "turn" and not is_measured:
        # At a junction, "turn left" is to take the left turning.
        return commands.Go(scope.one_of(branches).id)
    return commands.Rotate(angle_and_rest(sentence)[0])


def head(sentence: Sentence) -> Result:
    heading = commands.Head(distance=sentence.metres, run=sentence.runs)
    if has(sentence.words, "compass"):
        raise UnreadError("dungeon_parser.no_compass")
    if has(sentence.words, "plan"):
        return head_on_plan(sentence, heading)
    if has(sentence.words, "wall"):
        return head_by_wall(sentence, heading)
    is_an_angle = has(meaningful(sentence.words), "number") and has(sentence.words, "left", "right")
    is_measured = is_an_angle or "degrees" in sentence.clause.quantities
    # "The left door" is a door, while "left of the door" is a heading.
    is_offset = any(a.is_a("left", "right") and b.is_small for a, b in pairwise(sentence.words))
    is_to_a_way = not is_offset and any(map(is_way, sentence.named()))
    if not is_measured and (sentence.view.form is not Form.AREA or sentence.is_bare or is_to_a_way):
        return go(sentence)
    if has(sentence.words, "up", "down"):
        return head_on_plan(sentence, heading)
    angle, rest = angle_and_rest(sentence)
    target = sentence.scope.find(rest).id if meaningful(rest) else None
    return replace(heading, angle=angle, target=target)


def follow(sentence: Sentence) -> Result:
    words = sentence.words
    is_the_wall = has(words, "wall") or (sentence.view.fabric.packed and has(words, "it"))
    if is_the_wall or sentence.names_nothing("left", "right", "number"):
        side = side_in(without(words, "ahead", "back"))
        return commands.FollowWall(side, sentence.amount("metres"))
    if sentence.is_only("surroundings") or _is_along_the_passage(sentence) or has(words, *HEADINGS):
        return go(sentence)
    if sentence.view.form is Form.LINE and sentence.scope.mention_of(sentence.words):
        sentence.use_all_words()
        return commands.Go(past_bends=True)  # a smell or a carpet, say, which leads only one way
    trail, *onward = phrases_in(sentence.words)
    if onward and any(map(is_way, sentence.scope.matches(onward[-1]))):
        sentence.scope.used.update(trail)  # "follow the scarf through the cellar door"
        return go(sentence.with_words(onward[-1]).with_verb("go"))
    target = sentence.target()
    if is_way(target) or is_creature(target):
        return commands.Go(target.id)
    return Attempt(commands.Move(target.id), commands.Examine(target.id))


def climb_or_walk(sentence: Sentence) -> Result:
    """A passage may be called a staircase."""
    view = sentence.view
    is_this_place = sentence.scope.fits_text(without(sentence.words, "up", "down"), view.name)
    return go(sentence) if is_this_place and view.form is Form.LINE else climb(sentence)


def swim(sentence: Sentence) -> Result:
    pools = [way for way in sentence.view.ways if way.kind is WayKind.POOL]
    view = sentence.view
    if sentence.is_bare and not (view.fabric.flooded or (view.shaft and view.shaft.in_liquid)):
        if not pools:
            raise UnreadError("dungeon_parser.no_water")
        return commands.Enter(sentence.scope.one_of(pools).id)
    return go(sentence)


READERS: dict[str, Callable[[Sentence], Result]] = {
    "go": go,
    "run": go,
    "approach": approach,
    "back": back,
    "withdraw": withdraw,
    "go_around": go_around,
    "run_around": go_around,
    "flee": flee,
    "turn": turn,
    "face": turn,
    "turn_round": lambda _: commands.Rotate(180),
    "head": head,
    "follow": follow,
    "climb": climb_or_walk,
    "ascend": climb_or_walk,
    "descend": climb_or_walk,
    "dive": climb,
    "jump": jump,
    "swim": swim,
    "enter": enter,
    "leave": leave,
    "travel": travel,
}
