"""The `design` commands that say something about a pack."""

import sys
from pathlib import Path

from ..common.errors import printable
from ..common.jsontext import json_line
from ..common.language import tr
from ..designer.analysis import checking
from ..designer.layouts import Design
from ..terminal.progress import with_progress
from .arguments import Options
from .design_input import chosen_pack, first_number

_SIGNS = {1: "+", 0: "=", -1: "-"}
_BLOCK = "█"


def check(options: Options) -> int:
    pack, faulty, warned = chosen_pack(options), 0, 0
    designs = with_progress(pack, len(pack), tr("design.progress"), beside_output=True)
    for number, design in enumerate(designs, start=first_number(options)):
        findings = checking.check(design)
        faulty, warned = faulty + (not findings.ok), warned + bool(findings.warnings)
        if options.json:
            print(json_line(checking.findings_record(design, findings)), flush=True)
        elif findings.problems or findings.warnings:
            _print_findings(number, design, findings)
    if not options.json:
        print(tr("design.check.summary", total=len(pack), faulty=faulty, warned=warned))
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
    from ..designer.analysis.rating import rating_record, ratings, reasons

    designs = chosen_pack(options, sound=True).layouts
    rows = zip(designs, ratings(designs), reasons(designs), strict=True)
    shown = with_progress(rows, len(designs), tr("design.progress"), beside_output=True)
    for number, (design, rating, its_reasons) in enumerate(shown, start=first_number(options)):
        if options.json:
            more = {"title": design.title, "reasons": [each._asdict() for each in its_reasons]}
            print(json_line(rating_record(design, rating) | more), flush=True)
            continue
        print(tr("errors.placed", place=design.name(number), cause=rating.summary))
        for reason in its_reasons:
            print(f"  {_SIGNS[reason.effect]} {reason.text}")
        print(f"  {tr('game.share_code', code=rating.code)}\n")
    if not options.json:
        print(tr("design.reason_signs"))
    return 0


def stats(options: Options) -> int:
    from ..designer.analysis import histograms
    from ..designer.analysis.rating import ratings
    from ..designer.publish.publishing import save_shapes

    pack = chosen_pack(options, sound=True)
    plots = histograms.histograms(list(ratings(pack.layouts)))
    headline = tr("design.book.count", count=len(pack))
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
