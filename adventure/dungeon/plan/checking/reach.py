"""Where a traveller could get to at best, if every condition were met and every guess won."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ..model.gates import Gate, gates_of, needs_pads
from ..model.plan import SEEN_THROUGH, Plan
from ..model.script import Act, Effect
from ..model.things import Presence, Thing


def effects_by_place(plan: Plan) -> dict[str, list[Effect]]:
    """All that can be set off in each place. Under `""` is what can be set off anywhere."""
    found: dict[str, list[Effect]] = defaultdict(list)
    for reaction in plan.reactions:
        for place in places_of(plan, reaction.owner):
            found[place] += reaction.effects
    for thing in plan.things.values():
        if not thing.junk:
            found[thing.place] += effects_of(thing)
    return found


def places_of(plan: Plan, owner: str) -> list[str]:
    """Where the events of a place, a way or a thing can be set off."""
    if owner in plan.links:
        return [end.place for end in plan.links[owner].ends]
    if owner in plan.things:
        return [plan.things[owner].place]
    shaft = plan.places[owner].shaft if owner else None
    return [owner, shaft.top.place] if shaft else [owner]


def effects_of(thing: Thing) -> Iterator[Effect]:
    yield from thing.effects
    if thing.creature:
        yield from (effect for topic in thing.creature.topics for effect in topic.effects)
    if thing.game:
        yield from thing.game.effects
        if thing.game.door:
            yield Effect(Act.UNLOCK, thing.game.door)


def _needs(plan: Plan, gate: Gate) -> set[str] | None:
    """What must first be come by, as `unlock ID`, `reveal ID` or `pads`. None if nothing helps."""
    way = gate.built
    barred = way.locked or (gate.link and gate.link.kind in SEEN_THROUGH)
    wanted = {f"unlock {gate.way}"} if barred and not (gate.link and gate.link.breakable) else set()
    if way.presence is Presence.ABSENT:
        wanted.add(f"reveal {gate.way}")
    if needs_pads(plan, gate) and not gate.is_mouth and not (gate.here.depth and gate.shaft):
        wanted.add("pads")
    return None if gate.against_one_way else wanted


def unlocked_by(effects: Iterable[Effect]) -> Iterator[str]:
    for effect in effects:
        if effect.act in (Act.UNLOCK, Act.OPEN):
            yield f"unlock {effect.name}"
        elif effect.act in (Act.REVEAL, Act.GIVE):
            yield f"reveal {effect.name}"


def reachable(plan: Plan) -> set[str]:
    gates, effects = gates_of(plan), effects_by_place(plan)
    reached: set[str] = set()
    gained: set[str] = set()
    waiting: dict[str, list[Gate]] = defaultdict(list)
    queue = ["", plan.start.place]
    while queue:
        name = queue.pop()
        if name in reached:
            continue
        reached.add(name)
        queue += [effect.name for effect in effects[name] if effect.act is Act.TELEPORT]
        things = plan.places[name].things if name else ()
        found = set(unlocked_by(effects[name]))
        if any(plan.things[thing].look.kind == "pads" for thing in things):
            found.add("pads")
        gained |= found
        freed = [gate for key in found for gate in waiting.pop(key, ())]
        for gate in freed + ([] if not name or plan.places[name].is_exit else gates[name]):
            wanted = _needs(plan, gate)
            if wanted is not None and wanted <= gained:
                queue.append(gate.there.place)
            elif wanted:
                waiting[min(wanted - gained)].append(gate)
    return reached - {""}
