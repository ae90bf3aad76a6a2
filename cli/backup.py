"""`fossoyeur backup`: carry a player's games to another computer, or to the web page and back."""

from ..common.errors import complain, located, printable
from ..common.language import tr
from .arguments import Options, Parser


def configure(parser: Parser) -> None:
    actions = parser.add_commands("action", required=True)

    def add_action(name: str) -> Parser:
        about, examples = tr(f"backup.cli.{name}"), tr("cli.backup.examples")
        return actions.add_parser(name, help=about, description=about, epilog=examples)

    add_action("export").add_output(tr("backup.cli.output"))
    add_action("import").add_argument("file", metavar=tr("cli.file"), help=tr("backup.cli.file"))


def run(options: Options) -> int:
    from datetime import datetime
    from pathlib import Path

    from ..common.disk import FolderStore
    from ..common.textfile import STANDARD_STREAM, read_text, source_name, write_keeping_copy
    from ..game.profile import Profile
    from ..game.saves import backup

    profile = Profile(FolderStore(), datetime.now)
    if options.action == "import":
        text = read_text(options.file, megabytes=backup.LIMIT_MEGABYTES)
        with located(source=source_name(options.file)):
            print(backup.import_backup(profile, text).sentence)
    elif options.output == STANDARD_STREAM:
        print(backup.export_backup(profile), end="")
    else:
        path = Path(options.output or backup.backup_name(profile))
        write_keeping_copy(path, backup.export_backup(profile))
        print(tr("backup.exported", path=printable(str(path))))
    for problem in profile.problems:
        complain(problem)
    return int(bool(profile.problems))
