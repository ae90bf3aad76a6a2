"""`fossoyeur replay`: work out recorded games by the rules."""

import sys

from ..common.errors import located
from ..common.language import tr
from .arguments import Options, Parser

LIMIT_MEGABYTES = 64


def configure(parser: Parser) -> None:
    parser.add_argument(
        "file", metavar=tr("cli.file"), help=tr("cli.replay.file", megabytes=LIMIT_MEGABYTES)
    )
    parser.add_choice("--dig-rule", ("manual", "original"), help=tr("cli.replay.dig_rule"))
    parser.add_json()


def run(options: Options) -> int:
    from ..common.jsontext import json_line
    from ..common.textfile import read_text, source_name
    from ..module.terminal.account import account, caveats
    from ..rules.reading import read_transcripts
    from ..rules.records import replayed_record
    from ..rules.turns import DigRule

    text = read_text(options.file, megabytes=LIMIT_MEGABYTES)
    dig_rule = DigRule(options.dig_rule) if options.dig_rule else None
    with located(source=source_name(options.file)):
        for number, transcript in enumerate(read_transcripts(text), start=1):
            round_ = transcript.replay(dig_rule)
            if not options.json:
                print("\n".join(account(number, transcript, round_)), end="\n\n")
                continue
            print(json_line(replayed_record(transcript, round_)), flush=True)
            for caveat in caveats(transcript, round_):
                place = tr("errors.line", number=transcript.line)
                print("fossoyeur:", tr("errors.placed", place=place, cause=caveat), file=sys.stderr)
    return 0
