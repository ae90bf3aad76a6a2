"""Reading a plan. The format is described in docs/dungeon-plans.md."""

import os
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from .....common.collector import collector_paused
from ..model import shapes
from ..model.figures import numbers
from ..model.kinds import KINDS
from ..model.plan import Form, Place, Plan, Spot
from ..model.points import HEADINGS, inner_point, spot_at
from ..model.script import Act, Effect
from ..model.text import NO_TEXT, Text
from ..problems import Origin, PlanError, Report, TooManyErrorsError, closest, in_order
from . import values, ways
from .anchors import point_in
from .draft import Draft, language_of
from .places import AREAS, LINES, Sheet, read_place
from .placing import ThingPlacer
from .risks import deepen_surgery, read_zone
from .scripts import read_effects, read_event, read_hint
from .shafts import SHAFTS
from .source import Line, as_text, file_lines, text_lines
from .standing import standing_points
from .syntax import Reading, Statement, parse
from .translations import without_translations

_PLACES = (*AREAS, *LINES)
_SETTINGS = ("language", "lighting", "start", "details")
_KEYWORDS = (*_PLACES, *ways.KEYWORDS, *_SETTINGS, "sheet", "zone", "in", "on", "hint")
_USUAL_REWARD = (
    Effect(Act.LIVES, amount=Fraction(numbers("start").exit_lives)),
    Effect(Act.HEAL),
    Effect(Act.SELF_REDUCER),
)
_read_sheet_number = values.whole(0, 9999)


class Outcome(NamedTuple):
    plan: Plan | None  # None if there is any error
    report: Report
    origins: dict[str, Origin]


def read_plan(path: str | os.PathLike[str], encoding: str | None = None) -> Plan:
    """The plan in a file. Raises `InputError` for its first mistake."""
    with collector_paused():
        return _plan_or_first_error(compile_plan(file_lines(path, encoding)))


def parse_plan(text: str, source: str = "plan") -> Plan:
    """The plan in a text, which can include no file. Raises `InputError` for its first mistake."""
    return _plan_or_first_error(compile_plan(text_lines(text, source)))


def _plan_or_first_error(outcome: Outcome) -> Plan:
    if outcome.plan is None:
        raise in_order(outcome.report.errors)[0]
    return outcome.plan


def compile_plan(lines: list[Line]) -> Outcome:
    draft = Draft(Reading(Report()))
    plan = None
    with suppress(TooManyErrorsError):
        plan = _Compiler(draft, parse(lines, draft.reading)).plan(as_text(lines))
    return Outcome(None if draft.report.errors else plan, draft.report, draft.origins)


class _Compiler:
    def __init__(self, draft: Draft, root: Statement) -> None:
        self.draft = draft
        self.root = root
        self.sheets: dict[int, Text] = {}
        self.statements = _known(draft, without_translations(draft, root))

    def _each(self, *keywords: str) -> list[Statement]:
        return [statement for statement in self.statements if statement.keyword in keywords]

    def _single(self, keyword: str) -> Statement | None:
        given = self._each(keyword)
        for again in given[1:]:
            again.complain("given_twice", word=keyword)
        return given[0] if given else None

    def plan(self, source: str) -> Plan | None:
        draft, report = self.draft, self.draft.report
        self._read_language()
        style = self._option("lighting", "lamps", "daylight") or "lamps"
        wants_details = not self._option("details", "optional")
        for statement in self._each("zone"):
            with report.at(statement.origin):
                read_zone(draft, statement)
        self._furnish(self._build())
        self._read_script()
        texts = [self.root.text(name) for name in ("title", "intro", "ending")]
        has_reward = "reward" in self.root.fields
        reward = read_effects(draft, self.root, "reward") if has_reward else _USUAL_REWARD
        self.root.finish()
        start = self._start()
        draft.check_mentions()
        if start is None or report.errors:
            return None
        deepen_surgery(draft)
        return Plan(
            source,
            draft.reading.language,
            *texts,
            lighting_style=style,
            start=start,
            reward=reward,
            sheets=self.sheets,
            places=_completed(draft, start),
            links=draft.links,
            things=draft.things,
            reactions=tuple(draft.reactions),
            hints=tuple(draft.hints),
            wants_details=wants_details,
        )

    def _read_language(self) -> None:
        if statement := self._single("language"):
            with self.draft.report.at(statement.origin):
                self.draft.reading.language = language_of(statement)
                statement.finish_leaf()

    def _option(self, keyword: str, *choices: str) -> str:
        """Which of the choices a statement such as `lighting daylight` makes, if any."""
        if statement := self._single(keyword):
            chosen = statement.flags(choices)
            statement.finish_leaf()
            return chosen[0] if chosen else ""
        return ""

    def _build(self) -> list[Statement]:
        """Lay out the places and join them. Returns the statements of those that were built."""
        draft, builder = self.draft, ways.WayBuilder(self.draft)
        sheet, built = Sheet(), []
        for statement in self._each("sheet", *_PLACES):
            with draft.report.at(statement.origin):
                if statement.keyword == "sheet":
                    sheet = self._read_sheet(statement)
                    continue
                place, layout = read_place(draft, statement, sheet)
                draft.places[place.id] = place
                self.sheets.setdefault(sheet.number, NO_TEXT)
                built.append(statement)
                builder.attach(place, layout, statement.flag("sealed"))
        with draft.report.at(self.root.origin):
            builder.find_meetings()
        for statement in self._each(*ways.KEYWORDS):
            with draft.report.at(statement.origin):
                builder.read(statement)
        builder.finish()
        return built

    def _read_sheet(self, statement: Statement) -> Sheet:
        surgery, flat = statement.flag("surgery"), statement.flag("flat")
        number = _read_sheet_number(statement.next_word())
        if f"sheet-{number}" not in self.draft.origins:
            self.draft.register(statement, f"sheet-{number}")
        self.sheets[number] = statement.text("name") or self.sheets.get(number, NO_TEXT)
        statement.finish_leaf()
        return Sheet(number, surgery, flat)

    def _furnish(self, built: list[Statement]) -> None:
        draft, placer = self.draft, ThingPlacer(self.draft)
        for statement in built:
            placer.read_shafts(statement, draft.places[statement.id])
        for statement in self._each("in"):
            with draft.report.at(statement.origin):
                place = draft.place(statement.next_word())
                statement.id = place.id
                built.append(statement)
                if place.form is not Form.SHAFT:
                    placer.read_shafts(statement, place)
        for statement in built:
            placer.furnish(statement, draft.places[statement.id])
        placer.furnish_shafts()

    def _read_script(self) -> None:
        for statement in self._each("on", "hint"):
            with self.draft.report.at(statement.origin):
                if statement.keyword == "on":
                    read_event(self.draft, statement, "")
                else:
                    read_hint(self.draft, statement)

    def _start(self) -> Spot | None:
        """Rule 1.3: by default, the top-left corner of the first place."""
        draft = self.draft
        statement = self._single("start") or Statement(draft.reading, self.root.origin, ["start"])
        if not draft.places:
            if not draft.report.errors:
                self.root.complain("no_places")
            return None
        with draft.report.at(statement.origin):
            place = draft.place(statement.next_word() or next(iter(draft.places)))
            if place.form is Form.SHAFT or place.is_exit:
                raise PlanError("bad_start", name=place.id)
            point = statement.setting("at", lambda word: point_in(place, word)) or _corner(place)
            spot = spot_at(place, point)
            facing = statement.setting("facing", values.one_of(HEADINGS))
            usual = HEADINGS["down"] if place.form is Form.AREA else spot.heading
            statement.finish_leaf()
            return spot._replace(heading=HEADINGS[facing] if facing else usual)
        return None


def _known(draft: Draft, statements: Iterable[Statement]) -> list[Statement]:
    kept = []
    for statement in statements:
        if statement.keyword in _KEYWORDS:
            kept.append(statement)
        else:
            draft.report.add(statement.origin, _not_a_statement(statement.keyword))
    return kept


def _not_a_statement(word: str) -> PlanError:
    if word == "include":
        return PlanError("include_here")
    if word in (*KINDS, *SHAFTS, "topic"):
        return PlanError("needs_indent", word=word)
    return PlanError("unknown_statement", word=word, meant=closest(word, _KEYWORDS))


def _corner(place: Place) -> shapes.Point:
    if place.form is Form.LINE:
        return place.points[0]
    x, y = min(place.points, key=sum)
    point = (x + 0.5, y + 0.5)
    return point if shapes.encloses(place.points, point) else inner_point(place)


def _completed(draft: Draft, start: Spot) -> dict[str, Place]:
    """The places, each knowing what belongs to it."""
    shafts: dict[str, list[str]] = defaultdict(list)
    things: dict[str, list[str]] = defaultdict(list)
    for place in draft.places.values():
        for end in filter(None, (place.shaft.top, place.shaft.foot) if place.shaft else ()):
            shafts[end.place].append(place.id)
    for thing in draft.things.values():
        things[thing.place].append(thing.id)
    standing = standing_points(draft, start)
    return {
        name: replace(
            place,
            standing_points=tuple(standing.get(name, ())),
            links=tuple(link.id for link in draft.links_of[name]),
            shafts=tuple(shafts[name]),
            things=tuple(things[name]),
        )
        for name, place in draft.places.items()
    }
