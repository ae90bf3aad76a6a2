"""`fossoyeur assist`: the solver's advice, for a module that is played somewhere else."""

from ..common.language import tr
from ..rules import limits
from ..rules.limits import DIG_RULES
from .arguments import Options, Parser


def configure(parser: Parser) -> None:
    parser.add_choice(
        "--opponent", limits.OPPONENTS, default=limits.DEFAULT_OPPONENT, help=tr("cli.opponent")
    )
    parser.add_choice("--dig-rule", DIG_RULES, default="manual", help=tr("cli.assist.dig_rule"))
    parser.add_rule_seed(default=limits.ORIGINAL_RULE_SEED, help=tr("cli.rule_seed"))
    parser.add_json()


def run(options: Options) -> int:
    from ..rules.rule_seeds import WallTable
    from ..rules.turns import DigRule
    from ..terminal.assistant.conversation import Conversation
    from ..terminal.assistant.json_lines import answer_lines
    from ..terminal.assistant.messages import Screen
    from ..terminal.assistant.tracker import Tracker

    tracker = Tracker(options.opponent, DigRule(options.dig_rule), WallTable(options.rule_seed))
    if options.json:
        answer_lines(tracker)
    else:
        Conversation(tracker, Screen()).run()
    return 0
