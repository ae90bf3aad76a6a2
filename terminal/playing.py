"""Playing in the terminal: one game, or a pack for as long as the player wins."""

from ..common.console import Console
from ..common.errors import one_line
from ..common.language import tr
from ..game.challenges.challenge import Challenge, Series
from ..game.session import Session
from ..game.starting import next_session
from ..rules.bomb import Outcome
from .game import TerminalGame


def play_in_terminal(session: Session) -> int:
    console = Console()
    while True:
        challenge = session.view.challenge
        if challenge is None or challenge.series is not Series.PACK:
            TerminalGame(session, console).play()
            return 0
        _introduce(challenge, console)
        TerminalGame(session, console).play()
        if session.view.status.outcome is not Outcome.DEFUSED:
            console.say(tr("terminal.pack.stopped", number=challenge.number))
            return 0
        console.say("")
        if session.view.following is None:
            console.say(tr("terminal.pack.finished"))
            return 0
        session = next_session(session)


def _introduce(challenge: Challenge, console: Console) -> None:
    place = {"number": challenge.number, "total": challenge.total}
    console.say(tr("terminal.pack.layout", name=one_line(challenge.title), **place))
    console.say(*filter(None, [one_line(challenge.note)]))
