"""`fossoyeur puzzle`: make puzzles, and show those that a code holds."""

from itertools import islice

from ..common.language import tr
from ..designer.choices import PUZZLE_KINDS
from ..rules.limits import DIFFICULTIES
from .arguments import Options, Parser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..puzzles.model import Puzzle, Solution

COUNTS = range(100_001)


def configure(parser: Parser) -> None:
    add_command = parser.add_commands("action", required=True)

    def add_action(name: str) -> Parser:
        return add_command(
            name, f"puzzle_making.cli.{name}.about", f"puzzle_making.cli.{name}.examples"
        )

    play = add_command("play", "puzzle.cli.about", "puzzle.cli.examples")
    play.add_argument("--text", action="store_true", help=tr("cli.play.text"))
    play.add_argument("--daily", action="store_true", help=tr("puzzle.cli.daily"))
    play.add_argument("--from-games", action="store_true", help=tr("puzzle.cli.from_games"))
    play.add_choice("--kind", PUZZLE_KINDS, help=tr("puzzle.cli.kind"))
    play.add_argument("--theme", metavar="THEME", help=tr("puzzle_making.cli.theme"))
    play.add_number("--grade", DIFFICULTIES, help=tr("puzzle.cli.grade"))
    generate = add_action("generate")
    generate.add_choice(
        "--kind", PUZZLE_KINDS, default=PUZZLE_KINDS[0], help=tr("puzzle_making.cli.kind")
    )
    generate.add_number("--grade", DIFFICULTIES, help=tr("puzzle_making.cli.grade"))
    generate.add_argument("--theme", metavar="THEME", help=tr("puzzle_making.cli.theme"))
    generate.add_number("--count", COUNTS, default=1, help=tr("puzzle_making.cli.count"))
    generate.add_seed()
    show = add_action("show")
    show.add_argument("code", nargs="+", metavar="CODE", help=tr("puzzle_making.cli.code"))
    for action in (generate, show):
        action.add_argument("--answers", action="store_true", help=tr("puzzle_making.cli.answers"))
        action.add_json()
    add_action("themes").add_json()


def run(options: Options) -> int:
    from ..puzzles import codes, kinds
    from ..puzzles.model import Kind
    from ..puzzles.text_form import legend
    from ..rules.chance import fresh_seed

    if options.action == "play":
        from . import puzzle_play

        return puzzle_play.run(options)
    if options.action == "themes":
        _list_themes(options)
        return 0
    if options.action == "show":
        puzzle = codes.decode(" ".join(options.code))
        solved = [(puzzle, kinds.solve(puzzle))]
    else:
        seed = fresh_seed() if options.seed is None else options.seed
        puzzles = kinds.series(Kind(options.kind), options.grade, seed, options.theme)
        solved = ((each, kinds.solve(each)) for each in islice(puzzles, options.count))
    if not options.json:
        print(legend())
    for puzzle, solution in solved:
        print(_text(puzzle, solution, options), flush=True)
    return 0


def _text(puzzle: "Puzzle", solution: "Solution", options: Options) -> str:
    from ..common.jsontext import json_line
    from ..puzzles.codes import encode
    from ..puzzles.json_form import puzzle_json
    from ..puzzles.kinds import theme_named
    from ..puzzles.text_form import puzzle_lines, solution_lines, themes_sentence

    if options.json:
        return json_line(puzzle_json(puzzle, solution))
    kind = tr(f"puzzle_making.kind.{puzzle.kind}")
    title = tr("puzzle_making.title", kind=kind, grade=solution.grade, code=encode(puzzle))
    lines = ["", title, *puzzle_lines(puzzle)]
    if options.answers:
        lines += solution_lines(solution)
        if themes := [theme_named(puzzle.kind, name).title for name in solution.themes]:
            lines.append(themes_sentence(themes))
    return "\n".join(lines)


def _list_themes(options: Options) -> None:
    from ..common.jsontext import json_line
    from ..puzzles.kinds import themes_of
    from ..puzzles.model import Kind

    for kind in Kind:
        for theme in themes_of(kind):
            if options.json:
                print(json_line({"kind": kind, "theme": theme.name, "grades": list(theme.grades)}))
            else:
                grades = " ".join(map(str, theme.grades))
                print(f"{kind:8}{theme.name:22}{grades:12}{theme.title}")
