"""Reading a creature: its figures, its boundaries and what it has to say."""

from fractions import Fraction

from ..model import shapes
from ..model.figures import numbers
from ..model.gates import connected_to
from ..model.kinds import KINDS
from ..model.plan import Form, Place, PlaceKind
from ..model.script import Topic
from ..model.shapes import Point
from ..model.things import Boundary, Creature, Disposition, Food
from ..problems import PlanError
from . import values
from .anchors import read_anchor
from .appearance import Surroundings
from .draft import Draft
from .scripts import read_topic
from .syntax import Statement

_RULES = numbers("threats")
_LETHAL_POWER = values.power(_RULES.lethal_power)
_SIGNS_OF_LIFE = {"alive", "kind", "neutral", "intelligent", "ambush"}
_read_food = values.one_of([food.value for food in Food])


def is_alive(statement: Statement, traits: set[str], around: Surroundings) -> bool:
    """Rules 10.1 and 10.2."""
    if statement.keyword == "trap" or "lifeless" in traits:
        return False
    if traits & _SIGNS_OF_LIFE or "death" in traits or "malice" in statement.settings:
        return True
    fabric = around.place.fabric
    setting = around.parent_kind or fabric.liquid or fabric.floor
    return setting in KINDS[statement.keyword].habitat


def read_creature(
    draft: Draft, statement: Statement, traits: set[str], around: Surroundings, post: Point
) -> Creature:
    """Rules 8.1, 8.2 and 10.3."""
    alive = statement.keyword != "trap" and "lifeless" not in traits
    stated = statement.setting("malice", values.whole(0, 1_000_000))
    friendly = next((word for word in ("kind", "neutral") if word in traits), None)
    is_death = "death" in traits and (not alive or (stated is None and not friendly))
    malice = stated or (_RULES.death_malice if is_death and alive else 0)
    lethal = is_death or malice >= _RULES.lethal_from
    disposition = Disposition.EVIL if malice else Disposition(friendly or "neutral")
    outcomes = statement.setting("outcomes", values.outcomes, (100, 0, 0))
    if outcomes[0] != 100 and malice > _RULES.lethal_from:
        statement.complain("no_mercy")
    greeting, topics = statement.texts("greeting"), _topics(draft, statement)
    menu = statement.setting("serves", _menu, ())
    talks = bool("intelligent" in traits or friendly or greeting or topics or menu)
    hosts = around.in_flat and talks and not malice and statement.keyword != "doctor"
    trigger, stop = _boundaries(draft, statement, around.place, post)
    return Creature(
        disposition,
        malice,
        statement.setting("power", values.power, _LETHAL_POWER if lethal else _RULES.other_power),
        statement.setting("speed", values.speed, None if lethal else Fraction(_RULES.other_speed)),
        lethal,
        intelligent=talks and "mute" not in traits,
        unreadable="unreadable" in traits,
        ambush="ambush" in traits,
        reach=statement.setting("reach", values.length, None if alive else _RULES.trap_reach),
        trigger=trigger,
        stop=stop,
        outcomes=outcomes,
        greeting=greeting,
        shrug=statement.text("shrug"),
        topics=topics,
        menu=menu or ((Food.ORDINARY,) if hosts else ()),
        dish=statement.text("dish"),
        rumours=statement.texts("rumour"),
    )


def _menu(word: str) -> tuple[Food, ...]:
    names = word.replace("specialty", "speciality").split(",")
    return tuple(Food(_read_food(name)) for name in names)


def _topics(draft: Draft, statement: Statement) -> tuple[Topic, ...]:
    topics = []
    for child in statement.children:
        if child.keyword == "topic":
            with draft.report.at(child.origin):
                topics.append(read_topic(draft, child, statement.id))
    return tuple(topics)


def _boundaries(
    draft: Draft, statement: Statement, home: Place, post: Point
) -> tuple[Boundary | None, Boundary | None]:
    """Rule 8.4: a single line triggers in the open, and stops the chase indoors."""
    trigger, stop, single = (
        statement.setting(name, lambda word: _boundary(draft, word, home, post))
        for name in ("trigger", "stop", "boundary")
    )
    if home.kind is PlaceKind.OPEN:
        return trigger or single, stop
    return trigger, stop or single


def _boundary(draft: Draft, word: str, home: Place, post: Point) -> Boundary:
    if ".." in word:
        start, end = map(values.point, word.split("..", 1))
        side = shapes.side_of(post, start, end)
        if not side:
            raise PlanError("on_boundary")
        # The creature is always on the line's right.
        return Boundary(line=(start, end) if side > 0 else (end, start))
    if values.is_number(word):
        return Boundary(radius=values.length(word))
    if "@" not in word and "." not in word:
        names = (draft.place(name).id for name in word.split(","))
        return Boundary(places=frozenset((home.id, *names)))
    line, mark = read_anchor(draft, word)
    if line is None or mark is None or line.form is not Form.LINE:
        raise PlanError("wrong_sort", name=word)
    return _up_to_mark(draft, line, shapes.locate(mark, line.points).along, home, post)


def _up_to_mark(draft: Draft, line: Place, mark: float, home: Place, post: Point) -> Boundary:
    """The creature's side of a mark in a passage, and every place that lies off that side."""
    draft.marks += 1
    draft.check_limit("marks", draft.marks - 1)
    neighbours, doors = draft.neighbours, []
    for link in draft.links_of[line.id]:
        along = shapes.locate(link.end_in(line.id).point, line.points).along
        doors.append((link.end_beyond(line.id).place, along))

    def off_the_line(name: str) -> bool:
        return name != line.id and draft.places[name].sheet == home.sheet

    if home.id == line.id:
        along = shapes.locate(post, line.points).along
    else:
        nearest_first = connected_to([home.id], neighbours, off_the_line)
        along = next((at for name in nearest_first for door, at in doors if door == name), None)
        if along is None:
            raise PlanError("do_not_touch", name=home.id, other=line.id)
    beyond = along > mark
    starts = [home.id, *(name for name, at in doors if (at > mark) == beyond)]
    stretch = (line.id, mark, float("inf")) if beyond else (line.id, float("-inf"), mark)
    places = frozenset(connected_to(starts, neighbours, off_the_line))
    return Boundary(places=places, stretch=stretch)
