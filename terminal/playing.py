"""Playing in the terminal: one game, or one after another for as long as the player goes on."""

from contextlib import suppress

from ..common.console import Console
from ..common.errors import InputError, one_line
from ..common.language import tr
from ..game.challenges.challenge import Series
from ..game.challenges.packs import PackRun
from ..game.session import Session
from ..game.starting import AnySession, next_session
from ..rules.bomb import Outcome
from .game import TerminalGame
from .puzzle import TerminalPuzzle


def play_in_terminal(session: AnySession) -> int:
    console = Console()
    while True:
        challenge = session.view.challenge
        in_pack = challenge is not None and challenge.series is Series.PACK
        if isinstance(session, Session):
            goes_on = _play_bomb(session, console, in_pack=in_pack) and in_pack
        else:
            goes_on = TerminalPuzzle(session, console).play()
        if not goes_on or session.view.following is None:
            break
        console.say("")
        session = next_session(session)
    if challenge and in_pack and goes_on:
        console.say("", tr("terminal.pack.finished"))
    elif challenge and in_pack:
        with suppress(InputError):  # the game is saved, even if its pack's copy has been lost
            entry = PackRun.of(session.profile, challenge).entry(challenge.number)
            console.say(tr("terminal.pack.stopped", number=entry.layouts[0]))
    return 0


def _play_bomb(session: Session, console: Console, *, in_pack: bool) -> bool:
    """Whether it was defused, and the player wants to go on."""
    if in_pack and (challenge := session.view.challenge):
        place = {"number": challenge.number, "total": challenge.total}
        console.say(tr("terminal.pack.layout", name=one_line(challenge.title), **place))
        console.say(*filter(None, [one_line(challenge.note)]))
    stays = TerminalGame(session, console).play()
    return stays and session.view.status.outcome is Outcome.DEFUSED
