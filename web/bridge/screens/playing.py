"""The screen for any game, and the games that an address names."""

from contextlib import suppress

from ....common.errors import InputError
from ....game import starting
from ....game.challenges.challenge import Challenge, Series
from ....game.challenges.packs import PackRun
from ....game.puzzles.choosing import offer_in_run
from ....game.puzzles.session import PuzzleSession
from ....game.starting import AnySession
from ....game.state import Mode
from ....puzzles.codes import CODE_FORMATS
from ....puzzles.kinds import with_limit
from ....puzzles.model import Puzzle
from ....rules.formats.code_digits import read_code
from ..addresses import challenge_in, mode_in
from ..screen import Screen
from ..tab import Tab

LONGEST_TEXT_WITH_A_CODE = 10_000


def session_screen(tab: Tab, session: AnySession) -> Screen:
    """Only the screen that is needed is loaded, since a visitor from a link is waiting."""
    if isinstance(session, PuzzleSession):
        from .puzzle import PuzzleScreen

        return PuzzleScreen(tab, session)
    from .bomb import bomb_screen

    return bomb_screen(tab, session)


def challenge_screen(tab: Tab, challenge: Challenge, mode: Mode = Mode.SOLO) -> Screen:
    """Raises `InputError` if there is no such game."""
    return session_screen(tab, starting.unfinished_or(_challenge_session(tab, challenge, mode)))


def code_screen(tab: Tab, text: str, mode: Mode) -> Screen:
    """The game of the first sound code in a text. Raises `InputError`."""
    played = read_code(text[:LONGEST_TEXT_WITH_A_CODE], *CODE_FORMATS)
    session = starting.code_session(tab.profile, played, mode)
    return session_screen(tab, starting.unfinished_or(session))


def open_code(tab: Tab, query: dict[str, str]) -> Screen:
    """A puzzle's address also says where it is from. If that leads nowhere, the code will do."""
    with suppress(InputError):
        if challenge := challenge_in(query, tab.profile.today):
            played = read_code(query["code"][:LONGEST_TEXT_WITH_A_CODE], *CODE_FORMATS)
            if isinstance(played, Puzzle) and (session := _as_part_of(tab, played, challenge)):
                return session_screen(tab, session)
    return code_screen(tab, query["code"], mode_in(query))


def _as_part_of(tab: Tab, puzzle: Puzzle, challenge: Challenge) -> PuzzleSession | None:
    if challenge.series not in (Series.PACK, Series.DAILY):
        return PuzzleSession(tab.profile, offer_in_run(with_limit(puzzle), challenge))
    session = _challenge_session(tab, challenge, Mode.SOLO)
    return session if isinstance(session, PuzzleSession) and session.view.puzzle == puzzle else None


def _challenge_session(tab: Tab, challenge: Challenge, mode: Mode) -> AnySession:
    if challenge.series is Series.PACK:
        run = PackRun.of(tab.profile, challenge)
        return starting.pack_session(tab.profile, run, challenge.number, mode)
    return starting.puzzle_session(tab.profile, challenge)
