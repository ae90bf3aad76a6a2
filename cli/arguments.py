"""Argparse in three languages, and the options that commands share.

A command's file imports its real work inside `run`, so that its `--help` is quick.
"""

import argparse
import os
from collections.abc import Callable, Collection, Sequence

from ..common import site_address
from ..common.errors import InputError, printable, quoted
from ..common.language import LANGUAGES, catalogue, current_language, tr
from ..manual.sections import PAPERS
from ..rules.limits import RULE_SEEDS, SEEDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

Options = argparse.Namespace
# Takes a command's name, and the keys of its description and of its examples.
AddCommand = Callable[[str, str, str], "Parser"]


class Parser(argparse.ArgumentParser):
    def __init__(self, **settings: "Any") -> None:
        # Argparse offers no way to translate its own words but through this name.
        setattr(argparse, "_", catalogue(current_language(), "argparse").gettext)  # noqa: B010
        # An abbreviation that works today would break as soon as a similar flag is added.
        super().__init__(
            formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False, **settings
        )
        self.add_choice("--lang", LANGUAGES, default=argparse.SUPPRESS, help=tr("cli.lang"))

    def add_choice(self, flag: str, choices: Collection[str], **settings: "Any") -> None:
        self.add_argument(flag, type=_one_of(choices), metavar="|".join(choices), **settings)

    def add_choices(self, flag: str, choices: Collection[str], **settings: "Any") -> None:
        """Several of the choices, with commas between them."""
        convert = _one_of(choices)

        def each(text: str) -> tuple[str, ...]:
            return tuple(map(convert, text.replace(",", " ").split() or [text]))

        self.add_argument(flag, type=each, metavar="A,B", **settings)

    def add_rule_seed(self, **settings: "Any") -> None:
        self.add_number("--rule-seed", RULE_SEEDS, **settings)

    def add_number(self, flag: str, allowed: range, **settings: "Any") -> None:
        self.add_argument(flag, type=_whole_number(allowed), metavar="N", **settings)

    def add_seed(self) -> None:
        self.add_number("--seed", SEEDS, help=tr("cli.seed"))

    def add_commands(
        self, dest: str, *, required: bool = False, shares_flags: bool = False
    ) -> AddCommand:
        title, metavar = tr("cli.commands"), tr("cli.command")
        commands = self.add_subparsers(
            dest=dest, required=required, title=title, metavar=metavar, prog=self.prog
        )

        def add_command(name: str, about: str, examples: str) -> Parser:
            return commands.add_parser(
                name,
                help=tr(about),
                description=tr(about),
                epilog=tr(examples),
                # A flag that is not repeated after the command keeps what was given before it.
                argument_default=argparse.SUPPRESS if shares_flags else None,
            )

        return add_command

    def add_output(self, help_: str, default: str | None = None) -> None:
        self.add_argument("-o", "--output", metavar=tr("cli.file"), default=default, help=help_)

    def add_print_settings(self) -> None:
        self.add_choice("--paper", PAPERS, default=PAPERS[0], help=tr("cli.manual.paper"))
        self.add_argument("--ink-saver", action="store_true", help=tr("cli.manual.ink_saver"))

    def add_layout_number(self) -> None:
        self.add_number("--layout", range(1, 10**7), help=tr("cli.layout"))

    def add_encoding(self) -> None:
        """For a command that reads files which people write. `read_text` obeys it."""
        self.add_argument("--encoding", metavar=tr("cli.encoding.name"), help=tr("cli.encoding"))

    def add_site(self) -> None:
        """Without the flag, the address is the environment's, or None."""
        default = os.environ.get(site_address.VARIABLE, "").strip() or None
        help_ = tr("site.help.address", variable=site_address.VARIABLE)
        self.add_argument("--site", type=_address, metavar="URL", default=default, help=help_)

    def add_json(self) -> None:
        self.add_argument("--json", action="store_true", help=tr("cli.json"))

    def error(self, message: str) -> "NoReturn":
        self.exit(2, tr("cli.usage_error", command=self.prog, cause=printable(message)) + "\n")


def language_asked_for(arguments: Sequence[str]) -> str | None:
    """The value of `--lang`, which is needed before the parser that will check it is built."""
    words = [word.lower() for argument in arguments for word in argument.split("=", 1)]
    asked = [words[index + 1] for index, word in enumerate(words[:-1]) if word == "--lang"]
    return asked[-1] if asked and asked[-1] in LANGUAGES else None


def _one_of(choices: Collection[str]) -> Callable[[str], str]:
    def convert(text: str) -> str:
        if text.lower() not in choices:
            complaint = tr("errors.not_a_choice", value=quoted(text), choices=", ".join(choices))
            raise argparse.ArgumentTypeError(complaint)
        return text.lower()

    return convert


def _address(text: str) -> str:
    try:
        return site_address.read_site_address(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(error.cause) from None


def _whole_number(allowed: range) -> Callable[[str], int]:
    def convert(text: str) -> int:
        try:
            if int(text) in allowed:
                return int(text)
        except ValueError:
            pass
        complaint = tr("cli.not_in_range", value=quoted(text), low=allowed[0], high=allowed[-1])
        raise argparse.ArgumentTypeError(complaint)

    return convert
