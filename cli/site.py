"""`fossoyeur site`: build the game as a web site."""

from contextlib import suppress

from ..common.errors import printable
from ..common.language import tr
from .arguments import Options, Parser

_DEFAULT_PORT = 8000


def configure(parser: Parser) -> None:
    parser.add_argument("file", nargs="?", metavar=tr("cli.file"), help=tr("site.help.pack"))
    parser.add_argument(
        "-o", "--output", metavar=tr("site.folder"), required=True, help=tr("site.help.output")
    )
    parser.add_argument("--serve", action="store_true", help=tr("site.help.serve"))
    port = tr("serve.help.port", port=_DEFAULT_PORT)
    parser.add_number("--port", range(2**16), default=_DEFAULT_PORT, help=port)
    parser.add_encoding()
    parser.set_defaults(layout=None)


def run(options: Options) -> int:
    from pathlib import Path

    from ..web.site.build import build_site
    from ..web.site.serving import SiteServer
    from .design_input import chosen

    folder = Path(options.output)
    build_site(folder, None if options.file is None else chosen(options, sound=True).pack)
    print(tr("site.written", path=printable(options.output)))
    if options.serve:
        with SiteServer(folder, options.port) as server, suppress(KeyboardInterrupt):
            print(tr("site.serving", url=server.url), flush=True)
            server.serve_forever()
    return 0
