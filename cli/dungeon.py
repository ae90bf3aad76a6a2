"""`fossoyeur dungeon`: play, check a plan, or draw the master's map."""

from ..common.errors import printable
from ..common.language import tr
from .arguments import AddCommand, Options, Parser
from .dungeon_generate import add_generate, add_size, dungeon_asked_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DUNGEONS = ("first", "great", "random")
_CORRIDORS = {"whole": True, "bends": False}
# Each variant of the rules, as it is written on the command line and as the master knows it.
_VARIANTS: dict[str, dict[str, object]] = {
    "phase": {"1800": 1800, "3600": 3600},
    "nights": {"on": True, "off": False},
    "light": {name: name for name in ("classic", "torch_always", "bright_days")},
    "doors": {name: name for name in ("numbered", "positional")},
    "respawn": {name: name for name in ("nearest", "boundary")},
}


def configure(parser: Parser) -> None:
    parser.add_argument("--plan", metavar=tr("cli.file"), help=tr("dungeon_cli.plan"))
    parser.add_choice("--dungeon", _DUNGEONS, help=tr("dungeon_cli.dungeon"))
    add_size(parser)
    _add_switch(parser, "guided", on="guided", off="classic")
    _add_switch(parser, "resume", on="resume", off="new")
    for name, values in _VARIANTS.items():
        parser.add_choice(f"--{name}", values, help=tr(f"dungeon_cli.variant.{name}"))
    parser.add_choice("--corridors", _CORRIDORS, help=tr("dungeon_cli.corridors"))
    parser.add_encoding()
    parser.add_seed()
    parser.add_json()
    parser.set_defaults(action=_play)
    add_task = parser.add_commands("task", shares_flags=True)
    _add_check(add_task)
    _add_map(add_task)
    add_generate(add_task)


def run(options: Options) -> int:
    return options.action(options)


def _add_switch(parser: Parser, name: str, *, on: str, off: str) -> None:
    group = parser.add_mutually_exclusive_group()
    for flag, value in ((on, True), (off, False)):
        about = tr(f"dungeon_cli.switch.{flag}")
        group.add_argument(f"--{flag}", dest=name, action="store_const", const=value, help=about)


def _add_check(add_task: AddCommand) -> None:
    parser = add_task("check", "dungeon_cli.check.about", "dungeon_cli.check.examples")
    parser.add_argument("file", metavar=tr("cli.file"), help=tr("dungeon_cli.file"))
    parser.add_encoding()
    parser.add_json()
    parser.set_defaults(action=_check)


def _add_map(add_task: AddCommand) -> None:
    parser = add_task("map", "dungeon_cli.map.about", "dungeon_cli.map.examples")
    parser.add_argument("file", metavar=tr("cli.file"), help=tr("dungeon_cli.file"))
    parser.add_encoding()
    parser.add_output(tr("dungeon_cli.map.output"), "map.png")
    parser.add_number("--sheet", range(10**6), help=tr("dungeon_cli.map.sheet"))
    parser.set_defaults(action=_draw_map, sheet=None)


def _play(options: Options) -> int:
    from ..adventure.console import is_at_terminal, play_story
    from ..adventure.dungeon.master.options import Options as Variants
    from ..adventure.dungeon.plan.reading.reader import read_plan
    from ..adventure.dungeon.play.json_game import play_json
    from ..adventure.dungeon.play.setup import Presets
    from ..adventure.dungeon.play.story import dungeon_story
    from .preferences import load_settings

    if not options.json:
        load_settings(options)
    chosen: dict[str, Any] = {
        name: values[getattr(options, name)]
        for name, values in _VARIANTS.items()
        if getattr(options, name)
    }
    presets = Presets(
        plan=None if options.plan is None else read_plan(options.plan),
        dungeon=dungeon_asked_for(options),
        size=options.size,
        guided=options.guided,
        seed=options.seed,
        options=Variants(**chosen),
        resume=options.resume,
        can_ask=is_at_terminal() and not options.json,
        is_script=options.json,
        past_bends=_CORRIDORS.get(options.corridors),
    )
    return play_json(presets) if options.json else play_story(dungeon_story(presets))


def _check(options: Options) -> int:
    from ..adventure.dungeon.plan.checking.checker import check_file
    from ..common.jsontext import json_line
    from ..common.textfile import source_name

    problems = check_file(options.file)
    errors = sum(not problem.is_warning for problem in problems)
    if options.json:
        listed = [
            {"file": each.source, "line": each.line, "code": each.code, "warning": each.is_warning}
            for each in problems
        ]
        print(json_line({"ok": not errors, "problems": listed}))
    else:
        for problem in problems:
            print(problem)
        verdict = "dungeon_cli.check.failed" if errors else "dungeon_cli.check.passed"
        name = printable(source_name(options.file))
        print(tr(verdict, file=name, errors=errors, warnings=len(problems) - errors))
    return int(errors > 0)


def _draw_map(options: Options) -> int:
    from pathlib import Path

    from ..adventure.dungeon.plan.picture import save_map
    from ..adventure.dungeon.plan.reading.reader import read_plan

    save_map(read_plan(options.file), Path(options.output), options.sheet)
    print(tr("dungeon_cli.map.written", path=printable(options.output)))
    return 0
