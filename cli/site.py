"""`fossoyeur site`: build the game as a web site."""

from ..common.errors import printable
from ..common.language import tr
from .arguments import Options, Parser


def configure(parser: Parser) -> None:
    parser.add_argument(
        "-o", "--output", metavar=tr("site.folder"), required=True, help=tr("site.help.output")
    )


def run(options: Options) -> int:
    from pathlib import Path

    from ..web.site.build import build_site

    build_site(Path(options.output))
    print(tr("site.written", path=printable(options.output)))
    return 0
