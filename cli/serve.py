"""`fossoyeur serve`: put the expert's page on a phone, over the local network."""

import os
import sys
import time

from ..common.language import tr
from ..manual.sections import DEFAULT_PORT
from ..rules.limits import ORIGINAL_RULE_SEED
from .arguments import Options, Parser

_HALF_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}
_BLACK_ON_WHITE, _PLAIN = "\x1b[30;107m", "\x1b[0m"


def configure(parser: Parser) -> None:
    parser.add_rule_seed(default=ORIGINAL_RULE_SEED, help=tr("cli.rule_seed"))
    parser.add_argument("--address", metavar="IP", help=tr("serve.help.address"))
    port = tr("serve.help.port", port=DEFAULT_PORT)
    parser.add_number("--port", range(2**16), default=DEFAULT_PORT, help=port)


def run(options: Options) -> int:
    from ..manual.edition import Edition
    from ..manual.serving import PageServer, local_addresses
    from ..rules.rule_seeds import WallTable

    table = WallTable(options.rule_seed)
    server = PageServer(Edition(table), options.address, options.port)
    try:
        print(*_qr_lines(server.qr_rows()), sep="\n")
        print(tr("serve.serving", url=server.url, code=table.verification_code))
        if others := [each for each in local_addresses() if each != server.address]:
            print(tr("serve.others", addresses=", ".join(others)))
        print(tr("serve.how_to_stop"), flush=True)
        while True:
            time.sleep(60)
    except KeyboardInterrupt:
        return 0
    finally:
        server.stop()


def _qr_lines(rows: list[list[bool]]) -> list[str]:
    """Two rows to a line. Without colours, the terminal is taken to be light on dark."""
    has_colour = sys.stdout.isatty() and "TERM" in os.environ and not os.environ.get("NO_COLOR")
    inked = [[dark == has_colour for dark in row] for row in (*rows, rows[0])]
    lines = [
        "".join(_HALF_BLOCKS[pair] for pair in zip(upper, lower, strict=True))
        for upper, lower in zip(inked[::2], inked[1::2], strict=True)
    ]
    return [_BLACK_ON_WHITE + line + _PLAIN for line in lines] if has_colour else lines
