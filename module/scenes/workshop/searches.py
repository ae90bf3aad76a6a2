"""The editor's searches, which run on the worker's thread so that no click waits for them."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from typing import Any

from ....common.language import current_language, tr
from ....designer.editor import assessment
from ....designer.editor.assessment import Assessment, Proof
from ....designer.editor.pack_editor import PackEditor
from ....designer.layouts import Design
from ...window.app import App

_PROOFS_KEPT = 64


class Searches:
    def __init__(self, app: App, editor: Callable[[], PackEditor]) -> None:
        self._app = app
        self._editor = editor
        self._proofs: dict[object, Future[Proof]] = {}
        self._job: tuple[Future[Any], object, Callable[[Any], None]] | None = None
        self._assessed: tuple[object, Assessment] | None = None
        self._report: tuple[object, tuple[tuple[assessment.Sign, str], ...]] | None = None

    @property
    def is_idle(self) -> bool:
        return self._job is None

    def update(self) -> None:
        """Before a frame's input. So a click is painted before the search that it calls for."""
        editor = self._editor()
        if editor.design.puzzle and editor.findings.ok:
            self._start_proof(editor.design)
            if (proof := self.proof()) and proof.examination.limit:
                editor.set_limit(proof.examination.limit)
        if self._job and self._job[0].done():
            (future, state, finish), self._job = self._job, None
            # Its result would undo whatever the designer has done in the meantime.
            if state == (editor.state.place, _search_input(editor.design)):
                with self._app.telling_errors():
                    finish(future.result())

    def replace_design(self, make: Callable[[], Design]) -> None:
        """The current layout takes the mazes and the puzzle of the one that is made."""

        def finish(made: Design) -> None:
            design = self._editor().design
            settings = replace(design.settings, colours_only=made.settings.colours_only)
            design = replace(design, own=made.own, hidden=made.hidden, puzzle=made.puzzle)
            self._editor().put(replace(design, settings=settings))

        self._start(make, finish)

    def playtest(self) -> None:
        bomb = self._editor().entry

        def finish(lines: tuple[tuple[assessment.Sign, str], ...]) -> None:
            self._report = bomb, lines

        self._start(lambda: assessment.playtest_report(bomb), finish)

    def proof(self) -> Proof | None:
        future = self._proofs.get(_proof_key(self._editor().design))
        return future.result() if future and future.done() else None

    def assessment(self) -> Assessment:
        editor = self._editor()
        if not self.is_idle:
            note = assessment.Sign.NOTE, tr("workshop.searching_note")
            return Assessment(tr("workshop.searching"), (note,))
        if editor.design.puzzle and editor.findings.ok:
            if proof := self.proof():
                return assessment.with_reward(proof.assessment, editor.entry)
            return Assessment(tr("workshop.proving"))
        may_rate = bool(self._app.worker.answer(assessment.load_ratings))
        question = editor.state, may_rate, self._report, current_language()
        if self._assessed is None or self._assessed[0] != question:
            self._assessed = question, self._of_layout(editor, may_rate=may_rate)
        return self._assessed[1]

    def _of_layout(self, editor: PackEditor, *, may_rate: bool) -> Assessment:
        if not editor.findings.ok:
            return assessment.of_faults(editor.findings)
        if not may_rate:
            return Assessment(tr("workshop.searching"))
        rated = assessment.of_layout(editor.entry, editor.state.place + 1, editor.findings)
        if self._report and self._report[0] == editor.entry:
            return rated._replace(lines=self._report[1])
        return rated

    def _start(self, work: Callable[[], Any], finish: Callable[[Any], None]) -> None:
        editor = self._editor()
        if self.is_idle:
            state = editor.state.place, _search_input(editor.design)
            self._job = self._app.worker.start(work), state, finish

    def _start_proof(self, design: Design) -> None:
        if _proof_key(design) not in self._proofs:
            # Proofs that have not begun are of puzzles that have since been changed.
            kept = [each for each in self._proofs.items() if not each[1].cancel()]
            self._proofs = dict(kept[-_PROOFS_KEPT:])
            self._proofs[_proof_key(design)] = self._app.worker.start(assessment.prove, design)


def _search_input(design: Design) -> object:
    """All of a layout that a search depends on."""
    return design.own, design.hidden, design.puzzle and design.puzzle._replace(limit=None)


def _proof_key(design: Design) -> object:
    return _search_input(design), current_language()
