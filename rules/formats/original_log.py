"""Reading the log that Keep Talking and Nobody Explodes keeps of the original module.

The log also states positions and results. They are checked against the rules, because a
line that is lost or altered would otherwise replay as a different game.
"""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...common.errors import InputError, located, quoted
from ..buttons import BUTTONS, DIGS, Button
from ..grid import Cell, Direction
from ..maze import Layout, Maze
from ..turns import DigRule, Positions, Result, Turn, play_turn, wins
from .maze_text import DRAWING_SIZE, check_drawing_line, read_drawing
from .transcripts import Exchange, Transcript

_PREFIX = re.compile(r"\[Tombstone Maze #(\d{1,9})\]", re.IGNORECASE)
_TERMINAL_COLOURS = re.compile(r"\x1b\[[\d;]*m")
_LONGEST_MESSAGE = 90

# Messages as they read in lower case, with single spaces.
_DIRECTION = "(up|right|down|left)"
_WALL = r"there is (a|no) wall there\."
_NUMBER = r"(-?\d{1,3})"
_PLACES = rf"at {_NUMBER} \(visible\) and {_NUMBER} \(hidden\)\."
_FORMS = {
    "Visible Maze": r"visible maze:",
    "Hidden Maze": r"hidden maze:",
    "Moving": rf"moving ([123]) steps? in direction {_DIRECTION}\.",
    "After your … move": rf"after your \w+ move, you are {_PLACES}",
    "Enemy moves": rf"enemy moves ([123]) steps? in direction {_DIRECTION}\.",
    "After its … move": rf"after its \w+ move, the enemy is {_PLACES}",
    "Digging": rf"digging in direction {_DIRECTION}\.",
    "You dug position": rf"you dug position {_NUMBER} and {_WALL}",
    "You dug in position 3": r"you dug in position 3\. module solved!",
    "The pawn dug": rf"the pawn dug in position {_NUMBER} and found out {_WALL}",
    "They dug in position 12": r"they dug in position 12\. you lose\. strike!",
    "Module solved": r"module solved\.",
}


class _Line(NamedTuple):
    number: int
    text: str


class _Message(NamedTuple):
    line: _Line
    followers: list[_Line]  # the lines with no prefix that come next, where a drawing is


def is_log(text: str) -> bool:
    return _PREFIX.search(text) is not None


def read_log(text: str, warn: Callable[[InputError], object]) -> Iterator[Transcript]:
    """The rounds of every Tombstone Maze in the log, in the order in which they begin.

    Each module is read up to its first damage, and the earliest is raised after the rounds.
    `warn` is told of each round whose beginning is lost, as it is when a log has been rotated.
    """
    rounds, damage = [], []
    for module, messages in _messages_by_module(text).items():
        reader = _ModuleReader(module, messages)
        if lost := reader.skip_partial_round():
            warn(InputError("errors.log.partial_round", module=module).at(line=lost))
        try:
            reader.read()
        except InputError as error:
            damage.append(error)
        rounds += reader.rounds
    yield from sorted(rounds, key=lambda transcript: transcript.line)
    if damage:
        raise min(damage, key=lambda error: error.line or 0)
    if not rounds:
        raise InputError("errors.log.no_whole_round").at(line=text.count("\n") + 1)


def _messages_by_module(text: str) -> dict[int, list[_Message]]:
    messages = defaultdict(list)
    followers = None
    for number, line in enumerate(_TERMINAL_COLOURS.sub("", text).split("\n"), start=1):
        if prefix := _PREFIX.search(line):
            followers = []
            message = " ".join(line[prefix.end() :].split())
            messages[int(prefix[1])].append(_Message(_Line(number, message), followers))
        elif followers is not None and len(followers) < DRAWING_SIZE and line.strip():
            followers.append(_Line(number, line.strip()))
    return messages


class _ModuleReader:
    """Reads one module's messages in order, following the game as it goes."""

    def __init__(self, module: int, messages: list[_Message]) -> None:
        self._module = module
        self._messages = deque(messages)
        self._last = messages[0]
        self.rounds: list[Transcript] = []

    def skip_partial_round(self) -> int | None:
        """Pass over all that precedes the first mazes, and give the line where that begins."""
        first_line = self._last.line.number
        is_partial = not self._comes("Visible Maze")
        while self._messages and not self._comes("Visible Maze"):
            self._messages.popleft()
        return first_line if is_partial else None

    def read(self) -> None:
        while self._messages:
            self._read_round()

    def _read_round(self) -> None:
        first_line = self._messages[0].line.number
        layout = Layout(self._maze("Visible Maze"), self._maze("Hidden Maze"))
        transcript = Transcript(layout, first_line, DigRule.ORIGINAL, module=self._module)
        self.rounds.append(transcript)
        at, result = Positions(), Result.OPEN
        while result is Result.OPEN and self._messages and not self._comes("Visible Maze"):
            if self._take_if("Module solved"):
                transcript.forced_solve = True
                break
            line = self._messages[0].line.number
            turn = self._dig(layout, at) if self._comes("Digging") else self._slide(layout, at)
            transcript.exchanges.append(Exchange(turn.press, turn.reply, line))
            at, result = turn.after, turn.result
        while self._take_if("Module solved"):
            pass

    def _maze(self, heading: str) -> Maze:
        self._take(heading)
        if self._messages and not self._messages[0].line.text:
            self._last = self._messages.popleft()
        lines = self._last.followers
        for index, line in enumerate(lines):
            with located(line=line.number):
                check_drawing_line(line.text, index)
        if len(lines) < DRAWING_SIZE:
            last = lines[-1] if lines else self._last.line
            raise InputError("errors.log.short_drawing").at(line=last.number)
        with located(line=lines[0].number):
            return read_drawing([line.text for line in lines])

    def _slide(self, layout: Layout, at: Positions) -> Turn:
        press, you, your_line = self._slide_of("Moving", "After your … move")
        reply, pawn, its_line = self._slide_of("Enemy moves", "After its … move")
        turn = play_turn(layout, at, press, reply)
        self._confirm(you == (turn.after.you, turn.after.you_hidden), your_line)
        self._confirm(pawn == (turn.after.pawn, turn.after.pawn_hidden), its_line)
        return turn

    def _slide_of(self, opening: str, step: str) -> tuple[Button, tuple[Cell, ...], _Line]:
        """One side's slide, the cells where the log says it ended, and the line that says so."""
        count, way = self._take(opening)
        wanted = (Direction[way.upper()], int(count))
        button = next(each for each in BUTTONS if (each.direction, each.steps) == wanted)
        places = [self._take(step) for _ in range(button.steps)]
        return button, tuple(map(int, places[-1])), self._last.line

    def _dig(self, layout: Layout, at: Positions) -> Turn:
        (way,) = self._take("Digging")
        press = DIGS[Direction[way.upper()]]
        if wins(layout, at, press):
            self._take("You dug in position 3")
            return play_turn(layout, at, press, None)
        target, wall = self._take("You dug position")
        your_line = self._last.line
        pawn_target, pawn_wall = self._take("The pawn dug")
        # The log gives no direction for the pawn's dig, only the number of the cell.
        replies = [each for each in DIGS if at.pawn + each.direction.offset == int(pawn_target)]
        self._confirm(bool(replies), self._last.line)
        turn = play_turn(layout, at, press, replies[0], DigRule.ORIGINAL)
        self._confirm(int(target) == at.you_hidden + press.direction.offset, your_line)
        self._confirm((wall == "a") == (turn.dug is None), your_line)
        self._confirm((pawn_wall == "a") == (turn.pawn_dug is None), self._last.line)
        if turn.result is Result.STRIKE:
            self._take("They dug in position 12")
        return turn

    def _comes(self, form: str) -> re.Match[str] | None:
        if not self._messages:
            return None
        return re.fullmatch(_FORMS[form], self._messages[0].line.text.lower())

    def _take_if(self, form: str) -> bool:
        return bool(self._comes(form)) and self._take(form) is not None

    def _take(self, form: str) -> tuple[str, ...]:
        if not self._messages:
            error = InputError("errors.log.cut_short", expected=quoted(form))
            raise error.at(line=self._last.line.number)
        found = self._comes(form)
        self._last = self._messages.popleft()
        if found is None:
            line = self._last.line
            error = InputError(
                "errors.log.unexpected",
                expected=quoted(form),
                found=quoted(line.text, _LONGEST_MESSAGE),
            )
            raise error.at(line=line.number)
        return found.groups()

    @staticmethod
    def _confirm(agrees: bool, line: _Line) -> None:
        if not agrees:
            found = quoted(line.text, _LONGEST_MESSAGE)
            raise InputError("errors.log.impossible", found=found).at(line=line.number)
