"""`fossoyeur replay`: work out recorded games by the rules."""

from ..common.errors import InputError, complain, located
from ..common.language import tr
from ..rules.limits import DEFAULT_OPPONENT, DIG_RULES
from .arguments import Options, Parser
from .preferences import load_settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..game.coach.reviews import PlayedRound
    from ..rules.formats.transcripts import Transcript
    from ..rules.rounds import Round

    Replays = Iterator[tuple[Transcript, Round]]

LIMIT_MEGABYTES = 64


def configure(parser: Parser) -> None:
    parser.add_argument(
        "file", metavar=tr("cli.file"), help=tr("cli.replay.file", megabytes=LIMIT_MEGABYTES)
    )
    parser.add_choice("--dig-rule", DIG_RULES, help=tr("cli.replay.dig_rule"))
    parser.add_encoding()
    parser.add_json()
    parser.add_argument("--review", action="store_true", help=tr("cli.replay.review"))


def run(options: Options) -> int:
    from ..common.textfile import read_text, source_name
    from ..rules.formats.reading import read_transcripts
    from ..rules.turns import DigRule

    if options.review and options.json:
        raise InputError("errors.review_clash")
    text = read_text(options.file, megabytes=LIMIT_MEGABYTES)
    dig_rule = DigRule(options.dig_rule) if options.dig_rule else None
    source = source_name(options.file)
    transcripts = read_transcripts(text, lambda warning: complain(warning.at(source=source)))
    replays = ((each, each.replay(dig_rule)) for each in transcripts)
    with located(source=source):
        if not options.review:
            (_write_records if options.json else _write_accounts)(replays)
            return 0
        rounds = _reviewable(replays)
    from ..module.launch import review_in_window

    return review_in_window(load_settings(options), rounds)


def _write_accounts(replays: "Replays") -> None:
    from ..terminal.account import account

    for number, (transcript, round_) in enumerate(replays, start=1):
        print("\n".join(account(number, transcript, round_)), end="\n\n")


def _write_records(replays: "Replays") -> None:
    from ..common.jsontext import json_line
    from ..rules.formats.records import replayed_record
    from ..terminal.account import caveats

    for transcript, round_ in replays:
        print(json_line(replayed_record(transcript, round_)), flush=True)
        for caveat in caveats(transcript, round_):
            place = tr("errors.line", number=transcript.line)
            complain(tr("errors.placed", place=place, cause=caveat))


def _reviewable(replays: "Replays") -> "list[PlayedRound]":
    from ..game.coach.reviews import PlayedRound

    rounds = []
    for transcript, round_ in replays:
        if not round_.layout.hidden.is_perfect:
            raise InputError("errors.maze.imperfect").at(line=transcript.line, part="hidden")
        if round_.turns:
            opponent = transcript.opponent or DEFAULT_OPPONENT
            rounds.append(PlayedRound(round_, opponent, transcript.module))
    if not rounds:
        raise InputError("errors.no_turns_to_review")
    return rounds
