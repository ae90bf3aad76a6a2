"""What each order to move means, where the player stands (section 3 of the rules)."""

from ...plan.model import shapes
from ...plan.model.figures import MOVEMENT
from ...plan.model.kinds import KINDS
from ...plan.model.plan import SEEN_THROUGH, Form, PlaceKind
from ...plan.model.points import HEADINGS
from ...plan.model.shapes import TOUCHING, Point
from .. import clock, commands
from ..commands import SIDE_ANGLES, Side
from ..core import objects
from ..core.geometry import gap
from ..core.network import ABOUT_TURN
from ..core.target import Target
from ..core.turn import Refusal, Turn
from ..events import Deed, Did, Felt, Happened, Notice, Why
from ..hazards import temperature
from ..observation import Bend, BodyPart, WayKind, WayView
from ..perception.survey import Survey
from ..perception.visibility import feeling_of
from ..targets import find, is_at_hand, reach, the_only, things_here, walk_up, ways_here
from . import climbing, roaming
from .doors import go_through
from .walking import Walk

_WITHIN_A_QUARTER = 45


def _is_doorway(turn: Turn, target: Target) -> bool:
    link = target.gate.link if target.gate else None
    return link is not None and not (link.kind in SEEN_THROUGH and objects.is_locked(turn, link.id))


def take_way(turn: Turn, target: Target, most: float | None = None, run: bool = False) -> None:
    kind = target.view.kind if isinstance(target.view, WayView) else None
    if target.edge:
        roaming.along_branch(turn, target.edge, most, run)
    elif kind in (WayKind.HATCH, WayKind.LADDER, WayKind.OVERHEAD):
        climbing.climb(turn, commands.Climb(target=target.id, distance=most))
    elif target.gate and target.gate.link and most is None:
        go_through(turn, target, run)
    elif is_at_hand(turn, target):
        raise Refusal(Why.ALREADY_THERE, target.view)
    else:
        walk_up(turn, target, run=run, most=most)


def go(turn: Turn, command: commands.Go) -> None:
    place, side = turn.place, command.side
    if command.target:
        take_way(turn, find(turn, command.target), command.distance, command.run)
    elif side is Side.BEHIND:
        back(turn, commands.Back(command.distance, command.run))
    elif place.form is Form.SHAFT:
        if side:
            raise Refusal(Why.IN_SHAFT)
        climbing.climb(turn, commands.Climb(distance=command.distance))
    elif place.fabric.packed:
        follow_wall(turn, commands.FollowWall(side, command.distance))
    elif place.form is Form.LINE:
        take_way(turn, _way_in_passage(turn, side), command.distance, command.run)
    else:
        _go_in_area(turn, command)


def _ways_on_the_spot(turn: Turn) -> list[Target]:
    return [
        way
        for way in ways_here(turn)
        if way.edge or (_is_doorway(turn, way) and is_at_hand(turn, way))
    ]


def _way_in_passage(turn: Turn, side: Side | None) -> Target:
    ways = [way for way in _ways_on_the_spot(turn) if abs(way.view.bearing) < ABOUT_TURN]
    if side in (Side.LEFT, Side.RIGHT):
        sign = 1 if side is Side.RIGHT else -1
        on_side = [way for way in ways if sign * way.view.bearing > MOVEMENT.straight]
        square = [way for way in on_side if way.way_view.bend in (Bend.LEFT, Bend.RIGHT)]
        return the_only(square if len(square) == 1 else on_side, Why.NO_WAY)
    straight = [way for way in ways if abs(way.view.bearing) <= MOVEMENT.straight]
    if side is Side.AHEAD:
        gentle = [way for way in ways if abs(way.view.bearing) < MOVEMENT.right_angle[0]]
        ways = gentle or (ways if len(ways) == 1 else [])
    branches = [way for way in ways if way.edge]
    return the_only(straight[-1:] or (branches if len(branches) == 1 else ways), Why.NO_WAY)


def _go_in_area(turn: Turn, command: commands.Go) -> None:
    """In a room, a side is as seen from the entry. In the open, it is by the heading."""
    side, survey = command.side, Survey(turn)
    doors = [way for way in ways_here(turn) if _is_doorway(turn, way)]
    in_the_open = turn.place.kind is PlaceKind.OPEN
    if command.distance is None and not in_the_open:
        onwards = [door for door in doors if not door.way_view.is_back]
        in_wall = [door for door in onwards if door.way_view.wall is (side or Side.AHEAD)]
        in_full_view = survey.view().size is not None
        # A bare `go` never chooses among doors.
        meant = onwards if side is None and in_full_view else in_wall
        if meant:
            take_way(turn, the_only(meant, Why.NO_WAY), run=command.run)
            return
        if side and in_full_view:
            raise Refusal(Why.NO_WAY)
    heading = shapes.turned(turn.spot.heading, SIDE_ANGLES[side or Side.AHEAD])
    facing = [door for door in doors if is_at_hand(turn, door) and _leads(door, heading)]
    if facing and command.distance is None:
        take_way(turn, facing[0], run=command.run)
    else:
        roaming.across(turn, heading, command.distance, command.run)


def _leads(door: Target, heading: float) -> bool:
    assert door.gate
    return abs(shapes.turn(heading, door.gate.here.heading + 180)) < _WITHIN_A_QUARTER


def back(turn: Turn, command: commands.Back) -> None:
    course, place = turn.course, turn.place
    if course.inside:
        _step_out(turn)
    elif place.form is Form.SHAFT:
        climbing.move_in_shaft(turn, course.entry.depth > 0, command.distance)
    elif place.form is Form.LINE:
        take_way(turn, _way_back_in_passage(turn), command.distance, command.run)
    elif command.distance is not None:
        roaming.across(turn, course.spot.heading + 180, command.distance, command.run)
    elif entry := [way for way in ways_here(turn) if way.id == course.entry_way]:
        if entry[0].gate and entry[0].gate.shaft:
            climbing.climb(turn, commands.Climb(target=entry[0].id))
        else:
            take_way(turn, entry[0], run=command.run)
    else:
        raise Refusal(Why.NO_WAY_BACK)


def _way_back_in_passage(turn: Turn) -> Target:
    course = turn.course
    if gap(course.spot, course.entry) < TOUCHING:
        for way in ways_here(turn):
            if way.id == course.entry_way:
                return way
    branches = [way for way in _ways_on_the_spot(turn) if way.edge]
    rearmost = max(branches, key=lambda way: abs(way.view.bearing))
    if abs(rearmost.view.bearing) <= MOVEMENT.straight:
        raise Refusal(Why.NO_WAY_BACK)
    return rearmost


def _step_out(turn: Turn) -> None:
    turn.course.inside = ""
    clock.elapse(turn, 1)
    turn.describe_here("halt")


def approach(turn: Turn, command: commands.Approach) -> None:
    target = find(turn, command.target)
    if target.edge:
        take_way(turn, target, run=command.run)
    elif is_at_hand(turn, target, 0.5 if command.within is None else command.within):
        raise Refusal(Why.ALREADY_THERE, target.view)
    else:
        walk_up(turn, target, command.within, run=command.run)


def go_around(turn: Turn, command: commands.GoAround) -> commands.Command | None:
    """Rule 3.9."""
    target = find(turn, command.target)
    if target.spot is None:
        raise Refusal(Why.ALREADY_CARRIED, target.view)
    is_wide = turn.place.form is Form.AREA and not turn.place.fabric.packed
    path = _detour(turn, target, command.side) if is_wide else None
    if path is None:
        if is_wide or (target.creature and (target.thing_view.clue or target.thing_view.hostile)):
            raise Refusal(Why.NO_ROOM_TO_PASS, target.view)
        return commands.Go(run=command.run)
    with Walk(turn, run=command.run) as walk:
        arrived = walk.along(path)
    if arrived:
        turn.tell(Did(Deed.WENT_AROUND, target.view))
        turn.describe_here("halt")
    return None


def _detour(turn: Turn, target: Target, side: Side | None) -> list[Point] | None:
    """Out to one side of the target and on until it is behind, as far as the walls allow."""
    assert target.spot
    start, centre, walls = turn.spot.point, target.spot.point, turn.place.points
    reach = target.creature.reach if target.creature else None
    clearance = target.radius + (reach or 0) + MOVEMENT.clearance
    heading = shapes.heading_to(start, centre)
    for angle in (-90, 90) if side is Side.LEFT else (90, -90):
        beside = shapes.ahead(centre, heading + angle, clearance)
        before = shapes.ahead(beside, heading, -min(clearance, shapes.distance(start, centre)))
        legs = ((start, before), (before, beside))
        if all(shapes.distance(shapes.clear_run(walls, *leg), leg[1]) < TOUCHING for leg in legs):
            beyond = shapes.ahead(beside, heading, clearance)
            path = [before, shapes.clear_run(walls, beside, beyond)]
            # A leg that ends touching a wall may end just beyond it.
            if all(shapes.contains(walls, point) for point in path):
                return path
    return None


def enter(turn: Turn, command: commands.Enter) -> None:
    target = find(turn, command.target)
    thing = target.thing
    if thing and target.spot:
        _step_on(turn, target)
    elif thing:
        raise Refusal(Why.NO_WAY_IN, target.view)
    elif target.way_view.kind is WayKind.POOL:
        climbing.enter_shaft(turn, target, to_stay=True)
    elif target.way_view.kind is not WayKind.PIT:
        take_way(turn, target)
    elif objects.has(turn, "pads"):
        climbing.climb(turn, commands.Climb(target=target.id))
    else:
        climbing.jump(turn, commands.Jump(target.id))


def _step_on(turn: Turn, target: Target) -> None:
    thing = target.thing
    assert thing and target.spot
    is_fire = "blaze" in KINDS[thing.look.kind].traits
    if not is_fire and feeling_of(thing.temperature) is None and thing.look.kind != "sieve":
        raise Refusal(Why.NO_WAY_IN, target.view)
    if turn.course.inside == thing.id:
        raise Refusal(Why.ALREADY_THERE, target.view)
    reach(turn, target)
    with Walk(turn, is_incidental=True) as walk:
        walk.to_spot(target.spot)
    turn.tell(Did(Deed.STEPPED_IN, target.view))
    if not is_fire:
        temperature.touch(turn, thing, target.view, BodyPart.LEG)
        return
    turn.course.inside = thing.id
    temperature.sense(turn)
    if not turn.interrupted and (feeling := feeling_of(thing.temperature)):
        turn.tell(Felt(feeling))


def _direction_of(turn: Turn, target: Target) -> float:
    return shapes.turned(turn.spot.heading, target.view.bearing)


def _refuse_past(limit: int, angle: float) -> None:
    if not abs(angle) <= limit:
        raise Refusal(Why.BAD_ANGLE, amount=limit)


def rotate(turn: Turn, command: commands.Rotate) -> None:
    _refuse_past(MOVEMENT.widest_angle, command.angle)
    target = find(turn, command.target) if command.target else None
    heading = _direction_of(turn, target) if target else turn.spot.heading
    turn.course.spot = turn.spot._replace(heading=shapes.turned(heading, command.angle))
    faced = None if command.angle else target
    turn.tell(Did(Deed.FACED, faced.view) if faced else Happened(Notice.TURNED))
    if turn.place.form is Form.LINE:
        turn.describe_here("halt")


def head(turn: Turn, command: commands.Head) -> None:
    """Rule 3.3."""
    place = turn.place
    _refuse_past(
        MOVEMENT.widest_offset if command.on_plan else MOVEMENT.widest_angle, command.angle
    )
    if command.target and not command.angle:
        take_way(turn, find(turn, command.target), command.distance, command.run)
        return
    if place.form is Form.SHAFT or place.fabric.packed:
        raise Refusal(Why.IN_SHAFT if place.shaft else Why.WHICH_WALL)
    heading = shapes.turned(_reference(turn, command), command.angle)
    if place.form is Form.AREA:
        roaming.across(turn, heading, command.distance, command.run)
        return
    near = [
        way
        for way in _ways_on_the_spot(turn)
        if abs(shapes.turn(heading, _direction_of(turn, way))) < _WITHIN_A_QUARTER
    ]
    take_way(turn, the_only(near, Why.NO_ROOM_TO_STEER), command.distance, command.run)


def _reference(turn: Turn, command: commands.Head) -> float:
    if command.target:
        return _direction_of(turn, find(turn, command.target))
    if command.wall:
        if not Survey(turn).walls_in_sight():
            raise Refusal(Why.NO_WALL)
        return turn.course.entry.heading + SIDE_ANGLES[command.wall]
    if command.on_plan is None:
        return turn.spot.heading
    landmarks = [way.view for way in ways_here(turn)]
    landmarks += [
        t.view for t in things_here(turn) if t.thing and not (t.thing.junk or t.thing.scenery)
    ]
    in_sight = any(not view.remembered for view in landmarks) or Survey(turn).walls_in_sight()
    if in_sight or turn.place.kind is not PlaceKind.OPEN:
        raise Refusal(Why.LANDMARK_IN_SIGHT)
    return HEADINGS[command.on_plan]


def follow_wall(turn: Turn, command: commands.FollowWall) -> None:
    place, side = turn.place, command.side
    if side in (None, Side.AHEAD):
        side = turn.course.wall
    if place.form is Form.SHAFT:
        raise Refusal(Why.IN_SHAFT)
    if side not in (Side.LEFT, Side.RIGHT):
        raise Refusal(Why.WHICH_WALL)
    assert side
    turn.course.wall = side
    if place.form is Form.LINE:
        sign = 1 if side is Side.RIGHT else -1
        branches = [way for way in _ways_on_the_spot(turn) if way.edge]
        chosen = max(branches, key=lambda way: (not way.way_view.is_back, sign * way.view.bearing))
        take_way(turn, chosen, command.distance)
    elif _can_find_a_wall(turn):
        roaming.by_the_wall(turn, side, command.distance)
    else:
        raise Refusal(Why.NO_WALL)


def _can_find_a_wall(turn: Turn) -> bool:
    place = turn.place
    if shapes.distance_to_walls(turn.spot.point, place.points) <= 1:
        return True
    is_walled_in = place.kind is PlaceKind.ROOM and bool(place.fabric.walls)
    return is_walled_in or Survey(turn).walls_in_sight()
