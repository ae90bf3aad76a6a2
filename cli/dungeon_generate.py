"""`fossoyeur dungeon generate`: write a new dungeon's plan, and a way to win it."""

from os.path import isfile, realpath

from ..adventure.dungeon.generator.sizes import DEFAULT_SIZE, SIZES
from ..common.errors import InputError, printable
from ..common.language import tr
from ..common.textfile import STANDARD_STREAM
from .arguments import AddCommand, Options, Parser
from .output import write_output


def add_generate(add_task: AddCommand) -> None:
    parser = add_task("generate", "dungeon_generator.about", "dungeon_generator.examples")
    parser.add_seed()
    add_size(parser)
    parser.add_output(tr("dungeon_generator.output"))
    parser.add_argument(
        "--walkthrough", metavar=tr("cli.file"), help=tr("dungeon_generator.walkthrough")
    )
    parser.add_json()
    parser.set_defaults(action=_generate, walkthrough=None)


def add_size(parser: Parser) -> None:
    parser.add_choice("--size", SIZES, help=tr("dungeon_generator.size"))


def dungeon_asked_for(options: Options) -> str | None:
    """A size is enough to ask for a random dungeon, and makes no sense for any other."""
    if options.size and (options.plan or options.dungeon not in (None, "random")):
        raise InputError("dungeon_generator.size_needs_random")
    return "random" if options.size else options.dungeon


def _generate(options: Options) -> int:
    from ..adventure.dungeon.generator.dungeon import generate
    from ..adventure.dungeon.play.bundled import short_seed
    from ..common.jsontext import json_line

    seed = short_seed() if options.seed is None else options.seed
    size = options.size or DEFAULT_SIZE
    output = options.output or f"dungeon-{size}-{seed}.plan"
    _refuse_clash(output, options.walkthrough, is_json=options.json)
    dungeon = generate(seed, size)
    if not options.output:
        _refuse_to_replace(output, dungeon.text)
    files = {output: dungeon.text}
    if options.walkthrough:
        from ..adventure.dungeon.generator.walkthrough import typed_lines

        lines = typed_lines(dungeon.plan, dungeon.moves)
        files[options.walkthrough] = "".join(f"{line}\n" for line in lines)
    for path, text in files.items():
        write_output(path, text)
    places, commands = len(dungeon.plan.places), len(dungeon.moves)
    if options.json:
        facts = {"seed": seed, "size": size, "places": places, "commands": commands}
        print(json_line({**facts, "plan": output, "walkthrough": options.walkthrough}))
    elif STANDARD_STREAM not in files:
        _report(output, options.walkthrough, seed, places, commands)
    return 0


def _refuse_clash(output: str, walkthrough: str | None, *, is_json: bool) -> None:
    if walkthrough and realpath(walkthrough) == realpath(output):
        raise InputError("dungeon_generator.same_file").at(source=output)
    if is_json and STANDARD_STREAM in (output, walkthrough):
        raise InputError("dungeon_generator.json_needs_files")


def _refuse_to_replace(path: str, text: str) -> None:
    """Under a name that the user did not choose, there may be a plan that they have edited."""
    from ..adventure.dungeon.plan.reading.source import MEGABYTES
    from ..common.textfile import read_text

    if isfile(path) and read_text(path, megabytes=MEGABYTES, encoding="utf-8") != text:
        raise InputError("dungeon_generator.edited").at(source=path)


def _report(output: str, walkthrough: str | None, seed: int, places: int, commands: int) -> None:
    print(tr("dungeon_generator.written", path=printable(output), seed=str(seed), count=places))
    if walkthrough:
        print(tr("dungeon_generator.line_written", path=printable(walkthrough), count=commands))
