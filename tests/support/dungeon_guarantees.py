"""What a generated dungeon promises, checked on its plan alone.

Nothing here imports the generator. Each check yields its complaints.
"""

from collections import Counter, defaultdict
from itertools import combinations, pairwise
from unittest import mock

from fossoyeur.adventure.dungeon.master import events
from fossoyeur.adventure.dungeon.master.commands import Wait
from fossoyeur.adventure.dungeon.master.core import chance
from fossoyeur.adventure.dungeon.master.master import Master
from fossoyeur.adventure.dungeon.plan.model import shapes
from fossoyeur.adventure.dungeon.plan.model.plan import Form
from fossoyeur.adventure.dungeon.plan.model.script import Act, Cue, Fact

HARMLESS_FALL = 10
NEAR_THE_START = 4


def complaints(plan, commands):
    checks = (
        overlaps,
        lethal_start,
        late_spare_life,
        missing_loops,
        missing_clues,
        revival_loops,
        impasses,
    )
    return [each for check in checks for each in check(plan)] + list(line_faults(plan, commands))


def killers(plan):
    """Each thing or place that can harm a newcomer, as (id, place, clue)."""
    for place in plan.places.values():
        if _is_hostile(place):
            yield place.id, place.id, place.signs.clue or (place.risk and place.risk.signs.clue)
    fatal = {
        reaction.owner
        for reaction in plan.reactions
        if any(effect.act in (Act.KILL, Act.WOUND) for effect in reaction.effects)
    }
    for thing in plan.things.values():
        if thing.poison or thing.id in fatal or _is_lethal(thing):
            yield thing.id, thing.place, thing.signs.clue or plan.places[thing.place].signs.clue


def _is_hostile(place):
    if shaft := place.shaft:
        is_deep = shaft.depth is None or (shaft.depth >= HARMLESS_FALL and not shaft.ladder)
        if is_deep or shaft.foot is None:
            return True
    return bool(place.radiation or place.airless or place.risk or not -50 < place.temperature < 80)


def _is_lethal(thing):
    return bool(thing.creature and thing.creature.lethal)


def _safe_neighbours(plan):
    """By doors that are open from the outset, between places with no danger in them."""
    dangerous = {place for _, place, _ in killers(plan)}
    neighbours = defaultdict(list)
    for link in plan.links.values():
        one, other = (end.place for end in link.ends)
        if not link.locked and not {one, other} & dangerous:
            neighbours[one].append(other)
            neighbours[other].append(one)
    return neighbours


def _distances(neighbours, start):
    found, queue = {start: 0}, [start]
    for here in queue:
        for there in neighbours[here]:
            if there not in found:
                found[there] = found[here] + 1
                queue.append(there)
    return found


def overlaps(plan):
    """Rooms' boxes, and the legs of passages, may touch but never share ground."""
    boxes = defaultdict(list)
    for place in plan.places.values():
        if place.form is Form.AREA:
            boxes[place.sheet].append((place.id, shapes.bounds(place.points)))
        elif place.form is Form.LINE:
            boxes[place.sheet] += [(place.id, shapes.bounds(leg)) for leg in pairwise(place.points)]
    for on_one_sheet in boxes.values():
        for (one, a), (other, b) in combinations(on_one_sheet, 2):
            if one != other and a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]:
                yield f"{one} overlaps {other}"


def lethal_start(plan):
    master = Master(plan)
    told = [*master.begin(), *master.do(Wait(300)), *master.do(Wait(300))]
    is_dangerous = plan.start.place in {place for _, place, _ in killers(plan)}
    if is_dangerous or any(isinstance(event, events.Died | events.Wounded) for event in told):
        yield "the start is not safe"
    corners = [point for each in plan.places.values() if each.sheet == 1 for point in each.points]
    if min(corners, key=sum) not in plan.places[plan.start.place].points:
        yield "the start is not in the top-left corner"


def late_spare_life(plan):
    near = _distances(_safe_neighbours(plan), plan.start.place)
    if not any(
        near.get(thing.place, NEAR_THE_START + 1) <= NEAR_THE_START
        and not thing.parent
        and any(effect.act is Act.LIVES for effect in thing.effects)
        for thing in plan.things.values()
    ):
        yield "no spare life lies near the start"


def missing_loops(plan):
    """Wherever several rooms are joined, there is more than one way round them."""
    neighbours = _safe_neighbours(plan)
    for region in {frozenset(_distances(neighbours, place)) for place in list(neighbours)}:
        doors = sum(len(neighbours[place]) for place in region) // 2
        if len(region) > 2 and doors < len(region):
            yield f"no loop near {min(region)}"


def missing_clues(plan):
    for name, _, clue in killers(plan):
        if not clue:
            yield f"{name} has no clue"


def revival_loops(plan):
    """From anywhere in a deadly place, the nearest spot outside it is in no other (9.3)."""
    deadly = {place for _, place, _ in killers(plan) if plan.places[place].form is Form.AREA}
    for name in sorted(deadly):
        place = plan.places[name]
        spots = [
            (point, other.id)
            for other in plan.places.values()
            if other.sheet == place.sheet and other is not place
            for point in other.standing_points
        ]
        for corner in (*place.points, *place.standing_points) if spots else ():
            gaps = [(shapes.distance(corner, point), other) for point, other in spots]
            nearest = {other for gap, other in gaps if gap < min(gaps)[0] + 0.01}
            yield from (f"{name} revives in {other}" for other in sorted(nearest & deadly))


def impasses(plan):
    """Having lost every valuable, and drunk nothing, one can win from anywhere that is safe."""
    neighbours = _safe_neighbours(plan)
    starts = {min(_distances(neighbours, place)) for place in list(neighbours)}
    for start in sorted(starts | {plan.start.place}):
        if not BareHandedSolver(plan, start).can_win():
            yield f"no way to win from {start} without valuables"


class BareHandedSolver:
    """Gets as far as it can at power 1, with ordinary things, which can never be lost (11.8).

    It uses a thing only after reaching it, and says only words that it has read or been told.
    """

    def __init__(self, plan, start):
        self.plan = plan
        self.reached = {start}
        self.done = set()
        self.heard = ""

    def can_win(self):
        progress = None
        while progress != (progress := (len(self.reached), len(self.done))):
            self._listen()
            self._set_off_events()
            self._walk()
        return any(self.plan.places[name].is_exit for name in self.reached)

    def _listen(self):
        things = [self.plan.things[name] for at in self.reached for name in self._things_in(at)]
        texts = [thing.look.text for thing in things]
        texts += [topic.text for each in things if each.creature for topic in each.creature.topics]
        texts += [
            reaction.text
            for reaction in self.plan.reactions
            if reaction.cue is Cue.EXAMINE and self._is_possible(reaction)
        ]
        self.heard = " ".join(text.of("en") for text in texts).lower()

    def _things_in(self, place):
        return self.plan.places[place].things

    def _set_off_events(self):
        for reaction in filter(self._is_possible, self.plan.reactions):
            if reaction.words.of("en").partition(",")[0].lower() in self.heard:
                self.done |= {(effect.act, effect.name) for effect in reaction.effects}
        self.reached |= {name for act, name in self.done if act is Act.TELEPORT}

    def _is_possible(self, reaction):
        plan, owner = self.plan, reaction.owner
        if owner in plan.links:
            places = {end.place for end in plan.links[owner].ends}
        elif owner in plan.things:
            places = {plan.things[owner].place}
        else:
            shaft = plan.places[owner].shaft
            places = {shaft.top.place if shaft else owner}
        if reaction.cue is Cue.TIMER or not places & self.reached:
            return False
        has_item = not reaction.subject or self._has(reaction.subject)
        return has_item and all(any(map(self._holds, group)) for group in reaction.condition)

    def _has(self, name):
        thing = self.plan.things.get(name)
        return thing is not None and thing.place in self.reached and not thing.valuable

    def _holds(self, clause):
        if clause.fact is Fact.HAS:
            return self._has(*clause.names)
        if clause.fact is Fact.IN:
            return clause.names[0] in self.reached
        if clause.fact is Fact.DARK:
            return any(act is Act.LIGHT for act, _ in self.done)
        # Night is not counted on, since a game may be played without nights.
        return clause.fact in (Fact.LOCKED, Fact.FLAG)

    def _walk(self):
        for link in self.plan.links.values():
            ends = {end.place for end in link.ends}
            if ends & self.reached and (not link.locked or (Act.UNLOCK, link.id) in self.done):
                self.reached |= set(filter(self._can_cross, ends))
        for place in self.plan.places.values():
            shaft = place.shaft
            if shaft and shaft.top.place in self.reached and not _is_hostile(place):
                self.reached.add(shaft.foot.place)

    def _can_cross(self, name):
        """Cold and rays take longer to hurt than a room does to cross."""
        place = self.plan.places[name]
        guards = [
            thing
            for thing in self._things_in(name)
            if _is_lethal(self.plan.things[thing])
            and not {(Act.CALM, thing), (Act.REMOVE, thing)} & self.done
        ]
        return not (guards or place.risk or place.airless or place.temperature >= 80)


def line_faults(plan, commands):
    """Play the line with every roll going against the player."""
    master, visited = Master(plan, seed=13), set()
    master.begin()
    unwanted = events.Died | events.Wounded | events.Offered | events.Guessed
    with (
        mock.patch.object(chance, "happens", return_value=True),
        mock.patch.object(chance, "roll", return_value=1),
    ):
        for command in commands:
            for event in master.do(command):
                if isinstance(event, unwanted) or (
                    isinstance(event, events.Released) and event.seconds
                ):
                    yield f"{command} brings {type(event).__name__}"
                elif isinstance(event, events.Described):
                    visited.add(event.view.place)
    if master.observe().status.victories != 1:
        yield "the line does not win"
    optional = {place for _, place, _ in killers(plan)} - visited
    if not any(thing.valuable and thing.place in optional for thing in plan.things.values()):
        yield "no optional danger has a reward"


def shape_of(plan):
    """The same for two plans that are joined up alike, whatever their names and lengths."""
    neighbours = defaultdict(list)
    pairs = [tuple(end.place for end in link.ends) for link in plan.links.values()]
    for place in plan.places.values():
        ends = (place.shaft.top, place.shaft.foot) if place.shaft else ()
        pairs += [(place.id, end.place) for end in ends if end]
    for one, other in pairs:
        neighbours[one].append(other)
        neighbours[other].append(one)
    colours = {name: place.form.value for name, place in plan.places.items()}
    for _ in range(3):
        colours = {
            name: hash((colour, *sorted(str(colours[each]) for each in neighbours[name])))
            for name, colour in colours.items()
        }
    return frozenset(Counter(colours.values()).items())


def puzzles_of(plan):
    """The obstacles in the order in which the hints lead through them."""
    names = (hint.id.removeprefix("hint.") for hint in plan.hints)
    return tuple(name.removeprefix("pass-") for name in names if name.startswith("pass-"))
