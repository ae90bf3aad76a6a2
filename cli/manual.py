"""`fossoyeur manual`: build the expert's manual."""

from ..common.errors import InputError
from ..common.language import tr
from .arguments import Options, Parser


def configure(parser: Parser) -> None:
    parser.add_argument(
        "-o", "--output", metavar=tr("cli.file"), default="manual.pdf", help=tr("cli.manual.output")
    )
    parser.add_choice("--paper", ("a4", "letter"), default="a4", help=tr("cli.manual.paper"))


def run(options: Options) -> int:
    from pathlib import Path

    from ..common.storage import write_atomically
    from ..manual.pdf import build_pdf

    path = Path(options.output)
    if path.suffix.lower() != ".pdf":
        raise InputError("errors.not_pdf").at(source=options.output)
    write_atomically(path, build_pdf(paper=options.paper), make_folder=False)
    print(tr("cli.manual.written", path=path))
    return 0
