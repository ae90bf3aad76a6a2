"""`fossoyeur backup`: carry a player's games to another computer, or to the web page and back."""

from ..common.errors import complain, located, printable
from ..common.language import tr
from .arguments import Options, Parser


def configure(parser: Parser) -> None:
    add_action = parser.add_commands("action", required=True)
    exporting = add_action("export", "backup.cli.export", "cli.backup.examples")
    exporting.add_output(tr("backup.cli.output"))
    importing = add_action("import", "backup.cli.import", "cli.backup.examples")
    importing.add_argument("file", metavar=tr("cli.file"), help=tr("backup.cli.file"))


def run(options: Options) -> int:
    from datetime import datetime

    from ..common.disk import FolderStore
    from ..common.textfile import STANDARD_STREAM, read_text, source_name
    from ..game.profile import Profile
    from ..game.saves import backup
    from .output import write_output

    profile = Profile(FolderStore(), datetime.now)
    if options.action == "import":
        text = read_text(options.file, megabytes=backup.LIMIT_MEGABYTES)
        with located(source=source_name(options.file)):
            print(backup.import_backup(profile, text).sentence)
    else:
        path = options.output or backup.backup_name(profile)
        write_output(path, backup.export_backup(profile))
        if path != STANDARD_STREAM:
            print(tr("backup.exported", path=printable(path)))
    for problem in profile.problems:
        complain(problem)
    return int(bool(profile.problems))
