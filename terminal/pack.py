"""A pack in the terminal: its layouts in turn, for as long as the player wins."""

from ..common.console import Console
from ..common.errors import one_line
from ..common.language import tr
from ..game.plans import Selection
from ..game.session import Session
from ..game.state import Game, Mode
from ..rules.bomb import Outcome
from .game import TerminalGame


def play_pack_in_terminal(selection: Selection, mode: Mode) -> int:
    console, pack = Console(), selection.pack
    for number in range(selection.first or 1, len(pack) + 1):
        design = pack.numbered(number)
        session = Session.begin(Game.new(mode, selection.plan_of(design.playable())))
        name = tr("terminal.pack.layout", name=design.name(number), number=number, total=len(pack))
        console.say(name, *filter(None, map(one_line, (design.author, design.note))))
        TerminalGame(session, console).play()
        if session.status.outcome is not Outcome.DEFUSED:
            console.say(tr("terminal.pack.stopped", number=number))
            return 0
        console.say("")
    console.say(tr("terminal.pack.finished"))
    return 0
