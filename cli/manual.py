"""`fossoyeur manual`: build the expert's manual."""

from ..common.errors import located, printable
from ..common.language import tr
from ..manual.sections import ALL_PARTS
from ..rules.limits import ORIGINAL_RULE_SEED
from .arguments import Options, Parser


def configure(parser: Parser) -> None:
    parser.add_output(tr("cli.manual.output"), "manual.pdf")
    parser.add_print_settings()
    parser.add_rule_seed(default=ORIGINAL_RULE_SEED, help=tr("cli.rule_seed"))
    sections = tr("cli.manual.sections", names=", ".join(ALL_PARTS))
    parser.add_choices("--sections", ALL_PARTS, default=ALL_PARTS, help=sections)


def run(options: Options) -> int:
    from pathlib import Path

    from ..common.disk import write_atomically
    from ..manual.edition import Edition
    from ..manual.formats import build_manual
    from ..rules.rule_seeds import WallTable

    path = Path(options.output)
    edition = Edition(WallTable(options.rule_seed), options.ink_saver, options.sections)
    with located(source=options.output):
        data = build_manual(edition, path.suffix, paper=options.paper)
    write_atomically(path, data, make_folder=False)
    print(tr("cli.manual.written", path=printable(str(path)), code=edition.table.verification_code))
    return 0
