"""What is wrong with a plan, and where."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ....common.errors import InputError, quoted
from ....common.language import tr

MOST_ERRORS = 100
_MOST_WARNINGS = 200


class Origin(NamedTuple):
    source: str
    line: int


class PlanError(InputError):
    """A mistake in a plan. Each string among its values is the designer's own, and is quoted."""

    def __init__(self, code: str, /, *, meant: str = "", **values: object) -> None:
        super().__init__(f"dungeon_plan.{code}", **values)
        self.code = code
        self.meant = meant
        self.is_warning = False

    @property
    def cause(self) -> str:
        shown = {
            name: quoted(value) if isinstance(value, str) else value
            for name, value in self.values.items()
        }
        cause = tr(self.key, **shown)
        if self.meant:
            cause = tr("dungeon_plan.did_you_mean", cause=cause, word=quoted(self.meant))
        return tr("dungeon_plan.warning", cause=cause) if self.is_warning else cause


class AlreadyReportedError(Exception):
    """Work on a statement stops, because of a mistake that has its own message."""


class TooManyErrorsError(Exception):
    pass


def closest(word: str, known: Iterable[str]) -> str:
    """The known word that was probably meant, if there is one."""
    alike = [other for other in known if abs(len(other) - len(word)) <= 2 and other != word]
    return next(iter(difflib.get_close_matches(word, alike[:2000], 1, 0.75)), "")


class Report:
    def __init__(self) -> None:
        self.errors: list[PlanError] = []
        self.warnings: list[PlanError] = []

    def add(self, origin: Origin, error: PlanError) -> None:
        error.at(source=origin.source, line=origin.line)
        self.errors.append(error)
        if len(self.errors) >= MOST_ERRORS:
            raise TooManyErrorsError

    def error(self, origin: Origin, code: str, /, **values: object) -> None:
        self.add(origin, PlanError(code, meant="", **values))

    def warn(self, origin: Origin, code: str, /, *, meant: str = "", **values: object) -> None:
        if len(self.warnings) < _MOST_WARNINGS:
            warning = PlanError(code, meant=meant, **values)
            warning.is_warning = True
            warning.at(source=origin.source, line=origin.line)
            self.warnings.append(warning)

    def at(self, origin: Origin) -> "_Catcher":
        """A block in which a mistake is noted, and ends only that block."""
        return _Catcher(self, origin)


def in_order(problems: Iterable[PlanError]) -> list[PlanError]:
    unique = {(found.source, found.line, found.cause): found for found in problems}
    return sorted(unique.values(), key=lambda found: (found.source or "", found.line or 0))


@dataclass(slots=True)
class _Catcher:
    report: Report
    origin: Origin

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, _: object) -> bool:
        if isinstance(error, PlanError):
            self.report.add(self.origin, error)
        return isinstance(error, PlanError | AlreadyReportedError)
