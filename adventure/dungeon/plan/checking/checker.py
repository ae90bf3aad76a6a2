"""Everything that is wrong with a plan, by line."""

import os
from contextlib import suppress
from itertools import pairwise, product

from ..model import shapes
from ..model.plan import SEEN_THROUGH, Form, Place, Plan
from ..model.points import inner_point, middle
from ..model.shapes import TOUCHING, Point
from ..model.things import Presence
from ..problems import Origin, PlanError, Report, TooManyErrorsError, in_order
from ..reading.anchors import outline
from ..reading.nearness import near_pairs
from ..reading.reader import compile_plan
from ..reading.source import Line, file_lines, text_lines
from .details import gaps_in_details
from .reach import effects_by_place, reachable, unlocked_by

_CLOSEST_DOORS = 0.5


def check_file(path: str | os.PathLike[str]) -> list[PlanError]:
    """The errors and warnings. Raises `InputError` if the file cannot be read, or is no plan."""
    return _check(file_lines(path))


def check_text(text: str, source: str = "plan") -> list[PlanError]:
    return _check(text_lines(text, source))


def _check(lines: list[Line]) -> list[PlanError]:
    plan, report, origins = compile_plan(lines)
    if plan:
        with suppress(TooManyErrorsError):
            _Checker(plan, report, origins | {"": lines[0].origin}).run()
    return in_order(report.errors + report.warnings)


class _Checker:
    def __init__(self, plan: Plan, report: Report, origins: dict[str, Origin]) -> None:
        self.plan = plan
        self.report = report
        self.origins = origins

    def run(self) -> None:
        for first, second in near_pairs(self.plan.places.values()):
            if _overlap(first, second):
                origin = self.origins[second.id]
                self.report.error(origin, "overlap", name=second.id, other=first.id)
        self._check_doors()
        self._check_reach()
        self._check_absent_things()
        for gap in dict.fromkeys(gaps_in_details(self.plan)) if self.plan.wants_details else ():
            self.report.warn(self.origins[gap.owner], gap.code, name=gap.owner, word=gap.word)

    def _check_doors(self) -> None:
        for place in self.plan.places.values():
            if place.form is not Form.AREA:
                continue
            doors = {name: self.plan.links[name].end_in(place.id).point for name in place.links}
            along = {name: shapes.locate(at, outline(place)).along for name, at in doors.items()}
            for pair in pairwise(sorted(doors, key=along.__getitem__)):
                if shapes.distance(doors[pair[0]], doors[pair[1]]) < _CLOSEST_DOORS:
                    other, name = sorted(pair, key=self.origins.__getitem__)
                    self.report.error(self.origins[name], "same_doorway", name=name, other=other)

    def _check_reach(self) -> None:
        plan, reached = self.plan, reachable(self.plan)
        in_view = {
            end.place
            for link in plan.links.values()
            if link.kind in SEEN_THROUGH and any(end.place in reached for end in link.ends)
            for end in link.ends
        }
        for name, place in plan.places.items():
            if name in reached:
                continue
            if name in in_view and not place.is_exit:
                self.report.warn(self.origins[name], "only_seen", name=name)
            elif not place.shaft or place.shaft.top.place in reached:
                # A hatch that never opens is a fair part of the scenery.
                note = self.report.warn if place.shaft else self.report.error
                note(self.origins[name], "unreachable", name=name)
        if not any(place.is_exit for place in plan.places.values()):
            self.report.warn(self.origins[""], "no_exit")

    def _check_absent_things(self) -> None:
        effects = [effect for each in effects_by_place(self.plan).values() for effect in each]
        revealed = set(unlocked_by([*effects, *self.plan.reward]))
        for name, thing in self.plan.things.items():
            if thing.presence is Presence.ABSENT and f"reveal {name}" not in revealed:
                self.report.warn(self.origins[name], "never_revealed", name=name)


def _overlap(first: Place, second: Place) -> bool:
    if first.form is second.form is Form.LINE:
        return _run_together(first, second)
    return _intrudes(first, second) or _intrudes(second, first)


def _well_inside(area: Place, point: Point) -> bool:
    inside = shapes.encloses(area.points, point)
    return inside and shapes.distance_to_walls(point, area.points) > TOUCHING


def _intrudes(place: Place, area: Place) -> bool:
    if area.form is not Form.AREA:
        return False
    samples = [inner_point(place)]
    for leg in pairwise(outline(place)):
        cuts = [cut for wall in shapes.walls(area.points) if (cut := shapes.crossing(leg, wall))]
        samples += map(middle, pairwise(sorted([*leg, *cuts])))
    return any(_well_inside(area, sample) for sample in samples)


def _run_together(first: Place, second: Place) -> bool:
    for leg, other in product(pairwise(first.points), pairwise(second.points)):
        if all(abs(shapes.side_of(end, *leg)) < TOUCHING for end in other):
            shared = [shapes.nearest_on_segment(end, *leg) for end in other]
            if shapes.distance(*shared) > TOUCHING:
                return True
    return False
