"""The `design` commands that say something about a pack."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..common.errors import located, printable
from ..common.jsontext import json_line
from ..common.language import tr
from ..common.textfile import source_name
from ..designer.analysis import checking
from ..designer.layouts import Design, Entry
from ..terminal.progress import with_progress
from .arguments import Options
from .design_input import chosen

_SIGNS = {1: "+", 0: "=", -1: "-"}
_BLOCK = "█"


def check(options: Options) -> int:
    (pack, numbers, _), faulty, warned = chosen(options), 0, 0
    for number in with_progress(numbers, len(numbers), tr("design.progress"), beside_output=True):
        design = pack.numbered(number)
        findings = checking.check_and_prove(design)
        faulty, warned = faulty + (not findings.ok), warned + bool(findings.warnings)
        if options.json:
            print(json_line(checking.findings_record(design, findings)), flush=True)
        elif findings.problems or findings.warnings:
            _print_findings(number, design, findings)
    if not options.json:
        print(tr("design.check.summary", total=len(numbers), faulty=faulty, warned=warned))
        print(tr("design.check.how_to_fix" if faulty else "design.check.all_sound"))
    return int(faulty > 0)


def _print_findings(number: int, design: Design, findings: checking.Findings) -> None:
    line = min(filter(None, design.lines), default=None)
    print(design.name(number), f"({tr('errors.line', number=line)})" if line else "")
    for fault in findings.problems:
        print(f"  - {checking.fault_text(fault)}")
    for fault in findings.warnings:
        print(f"  - {tr('design.check.warning', words=checking.fault_text(fault))}")
    for words in checking.changed_letters(design, findings.fixed):
        print(f"  {words}")
    print()


def rate(options: Options) -> int:
    from ..designer.analysis.rating import ratings, reasons

    _, numbers, entries = chosen(options, sound=True)
    bombs = [entry for entry in entries if not entry.kind]
    rated = zip(ratings(bombs), reasons([d for bomb in bombs for d in bomb.designs]), strict=True)
    plays = options.play or len(entries) == 1
    for entry in with_progress(entries, len(entries), tr("design.progress"), beside_output=True):
        with located(source=source_name(options.file)):
            if entry.kind:
                _rate_puzzle(entry, as_json=options.json)
            else:
                _rate_bomb(entry, rated, numbers, plays=plays, as_json=options.json)
    if bombs and not options.json:
        print(tr("design.reason_signs"))
    return 0


def _rate_bomb(
    bomb: Entry, rated: Iterator[Any], numbers: range, *, plays: bool, as_json: bool
) -> None:
    """`rated` gives the rating and the reasons of each of its layouts."""
    from ..designer.analysis import playtests
    from ..designer.analysis.rating import rating_record
    from ..designer.descriptions import settings_text

    test = playtests.playtest(bomb.plan) if plays else None
    code = ""
    for number, design, (rating, reasons) in zip(bomb.layouts, bomb.designs, rated, strict=False):
        code = rating.code
        if number in numbers and as_json:
            more = {
                "title": design.title,
                "reasons": [each._asdict() for each in reasons],
                "opponent": rating.opponent,
                "spread": rating.spread,
                "playtest": test and playtests.playtest_record(test),
            }
            print(json_line(rating_record(design, rating) | more), flush=True)
        elif number in numbers:
            print(f"{design.name(number)} · {rating.summary}")
            for reason in reasons:
                print(f"  {_SIGNS[reason.effect]} {reason.text}")
            print(f"  {rating.spread_text}")
    if not as_json:
        lines = playtests.playtest_lines(test, "solver") if test else ()
        _print_ending(bomb, settings_text(bomb.plan), *lines, tr("game.share_code", code=code))


def _rate_puzzle(entry: Entry, *, as_json: bool) -> None:
    from ..designer.descriptions import answer_text, grade_text, solved, step_text, themes_text
    from ..puzzles.json_form import puzzle_json

    puzzle, solution = solved(entry)
    if as_json:
        print(json_line(puzzle_json(puzzle, solution) | {"title": entry.designs[0].title}))
        return
    print(f"{entry.designs[0].name(entry.layouts[0])} · {grade_text(puzzle, solution)}")
    print(f"  {answer_text(puzzle, solution)} {themes_text(puzzle, solution)}".rstrip())
    for step in solution.steps:
        print(f"  {'  ' * step.is_supposed}- {step_text(step)}")
    _print_ending(entry, tr("design.puzzle_code", code=entry.code))


def _print_ending(entry: Entry, *lines: str) -> None:
    """The reward is told, because one that the pack hands down is easily overlooked."""
    from ..designer.descriptions import reward_text

    print(*(f"  {line}" for line in (*lines, reward_text(entry)) if line), "", sep="\n", flush=True)


def stats(options: Options) -> int:
    from ..designer.analysis import histograms
    from ..designer.analysis.rating import ratings
    from ..designer.descriptions import solved
    from ..designer.publish.publishing import save_shapes

    _, numbers, entries = chosen(options, sound=True)
    bombs = [entry for entry in entries if not entry.kind]
    rated = zip((number for bomb in bombs for number in bomb.layouts), ratings(bombs), strict=True)
    with located(source=source_name(options.file)):
        grades = [solved(entry)[1].grade for entry in entries if entry.kind]
    plots = histograms.histograms([each for number, each in rated if number in numbers], grades)
    headline = tr("design.book.count", count=len(numbers))
    if options.output:
        save_shapes(histograms.chart(plots, headline), headline, Path(options.output))
        print(tr("design.written", path=printable(options.output)), file=sys.stderr)
    if options.json:
        for plot in plots:
            print(json_line({"measure": plot.measure, "mean": plot.mean, "counts": plot.bars}))
        return 0
    block = _BLOCK if _BLOCK.encode(sys.stdout.encoding or "ascii", "ignore") else "#"
    print(headline)
    for plot in plots:
        print("", *histograms.text_plot(plot, block), sep="\n")
    return 0
