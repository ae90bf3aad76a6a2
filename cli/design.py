"""`fossoyeur design`: the workshop's commands and their flags."""

from importlib import import_module

from ..common.language import tr
from ..designer import choices
from ..rules import limits
from .arguments import Options, Parser

_METAVARS = {
    "symmetry": "|".join(choices.SYMMETRIES),
    "twins": "|".join(choices.TWINS),
    "wall": "A1-B1",
    "passage": "A1-B1",
    "square": "B2=R",
    "require": "R,G",
    "forbid": "R,G",
    "own": "AYZPOCRGOCAGBVJH",
    "hidden": "AYZPBVNGMVNRRYJC",
}


def configure(parser: Parser) -> None:
    add_task = parser.add_commands("task", required=True)
    for name, (add_flags, _) in _TASKS.items():
        add_flags(add_task(name, f"design_help.{name}.about", f"design_help.{name}.examples"))


def run(options: Options) -> int:
    _, home = _TASKS[options.task]
    return getattr(import_module(home, __package__), options.task)(options)


def _generate(parser: Parser) -> None:
    counts = range(1, limits.MOST_LAYOUTS + 1)
    parser.add_number("--count", counts, help=tr("design_help.count"))
    parser.add_seed()
    parser.add_output(tr("design_help.pack_output"))
    _add_style(parser)
    for name in ("title", "author"):
        help_ = tr(f"design_help.pack_{name}")
        parser.add_argument(f"--{name}", default="", metavar=tr("design_help.text"), help=help_)
    parser.add_argument("--rising", action="store_true", help=tr("design_help.rising"))
    parser.add_number("--trap", choices.TRAP_TURNS, help=tr("design_help.trap"))
    parser.add_choices("--kind", choices.PUZZLE_KINDS, help=tr("design_help.kind"))
    parser.add_number("--grade", limits.DIFFICULTIES, help=tr("design_help.grade"))
    parser.add_argument("--theme", metavar=tr("cli.encoding.name"), help=tr("design_help.theme"))
    _add_settings(parser)
    _count(parser)


def _count(parser: Parser) -> None:
    parser.add_json()
    group = parser.add_argument_group(tr("design_help.constraints"), tr("design_help.grids"))
    for name in choices.DEFAULT_GRIDS:
        metavar, help_ = _METAVARS.get(name, "N[-N]"), tr(f"design_help.constraint.{name}")
        group.add_argument(choices.flag_of(name), action="append", metavar=metavar, help=help_)


def _report(parser: Parser) -> None:
    _add_file(parser)
    parser.add_json()


def _rate(parser: Parser) -> None:
    _report(parser)
    parser.add_argument("--play", action="store_true", help=tr("design_help.play"))
    _add_settings(parser)


def _stats(parser: Parser) -> None:
    _report(parser)
    parser.add_output(tr("design_help.chart_output"))


def _convert(parser: Parser) -> None:
    _add_file(parser)
    parser.add_output(tr("design_help.pack_output"))
    _add_style(parser)
    parser.add_argument("--fix", action="store_true", help=tr("design_help.fix"))
    _add_settings(parser)


def _picture(parser: Parser) -> None:
    _add_publishing(parser, "layout.png", tr("design_help.picture_output"))
    parser.add_choice("--view", choices.VIEWS, help=tr("design_help.view"))
    parser.add_site()


def _gif(parser: Parser) -> None:
    _add_publishing(parser, "game.gif", tr("design_help.gif_output"))
    parser.add_choice("--opponent", limits.OPPONENTS, help=tr("cli.opponent"))
    parser.add_seed()


def _book(parser: Parser) -> None:
    _add_publishing(parser, "book.pdf", tr("design_help.book_output"))
    _add_printing(parser)


def _sheet(parser: Parser) -> None:
    _add_publishing(parser, "puzzle.pdf", tr("design_help.sheet_output"))
    _add_printing(parser)


def _link(parser: Parser) -> None:
    _add_file(parser)
    parser.add_site()
    _add_settings(parser)


def _edit(parser: Parser) -> None:
    parser.add_argument("file", nargs="?", metavar=tr("cli.file"), help=tr("design_help.edited"))
    parser.add_encoding()


def _add_file(parser: Parser) -> None:
    help_ = tr("design_help.file", megabytes=limits.LAYOUT_FILE_MEGABYTES)
    parser.add_argument("file", metavar=tr("cli.file"), help=help_)
    parser.add_layout_number()
    parser.add_encoding()


def _add_settings(parser: Parser) -> None:
    """They are read as in a layout file, and come before what the file says."""
    group = parser.add_argument_group(tr("design_help.settings"))
    for name in ("opponent", "minutes", "strikes", "turns", "modules", "rule_seed", "reward"):
        metavars = {"opponent": "|".join(limits.OPPONENTS), "reward": tr("design_help.text")}
        help_ = tr(f"design_help.setting.{name}")
        group.add_argument(choices.flag_of(name), metavar=metavars.get(name, "N"), help=help_)


def _add_printing(parser: Parser) -> None:
    parser.add_print_settings()
    parser.add_number("--grade", limits.DIFFICULTIES, help=tr("design_help.printed_grade"))
    parser.add_site()


def _add_style(parser: Parser) -> None:
    parser.add_choice("--style", choices.STYLES, default="letters", help=tr("design_help.style"))


def _add_publishing(parser: Parser, default: str, output_help: str) -> None:
    _add_file(parser)
    parser.add_output(output_help, default)
    parser.add_rule_seed(help=tr("cli.rule_seed"))


# Each task's flags, and the file that has a function of its name.
_TASKS = {
    "generate": (_generate, ".design_packs"),
    "count": (_count, ".design_packs"),
    "check": (_report, ".design_reports"),
    "rate": (_rate, ".design_reports"),
    "stats": (_stats, ".design_reports"),
    "convert": (_convert, ".design_packs"),
    "link": (_link, ".design_packs"),
    "edit": (_edit, ".design_packs"),
    "picture": (_picture, ".design_publishing"),
    "gif": (_gif, ".design_publishing"),
    "book": (_book, ".design_publishing"),
    "sheet": (_sheet, ".design_publishing"),
}
