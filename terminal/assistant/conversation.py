"""`fossoyeur assist`: the conversation with an expert who passes on what the defuser sees."""

from collections.abc import Callable

from ...common.errors import InputError, quoted
from ...common.language import tr
from ...drawing.words import colour_name
from ...rules.grid import CELLS, SIDE
from ..narration import wall_table
from .colour_entry import Colours, Reading, read_colours
from .messages import Screen, entry_text, reply_warnings, state_lines
from .misheard_colours import likely_fixes
from .tracker import Report, Tracker, check_strike_unseen
from .turn_entry import Entry, read_entry
from .vocabulary import Keyword, looks_like_square, with_spelled_squares, without_fillers, words_in

_COMMENT = "#"
_LONGEST_NUMBER = 6


class Conversation:
    def __init__(self, tracker: Tracker, screen: Screen) -> None:
        self._tracker = tracker
        self._screen = screen
        self._say = screen.say
        self._leaving = False
        self._with_words: dict[Keyword, Callable[[list[str]], None]] = {
            Keyword.NEW: self._new,
            Keyword.FIX: self._fix,
        }
        self._alone: dict[Keyword, Callable[[], None]] = {
            Keyword.UNDO: self._undo,
            Keyword.LOG: self._show_log,
            Keyword.GRIDS: self._show_state,
            Keyword.TABLE: lambda: self._say(*wall_table(tracker.table)),
            Keyword.HELP: lambda: self._say(tr("assist.help")),
            Keyword.QUIT: self._quit,
        }

    def run(self) -> None:
        tracker = self._tracker
        self._say(tr("assist.welcome", opponent=tracker.opponent))
        self._say(tr(f"assist.rule.{tracker.dig_rule}"))
        table = tracker.table
        self._say(tr("terminal.rule_seed", seed=table.seed, code=table.verification_code))
        self._show_state()
        while not self._leaving:
            try:
                line = self._screen.read_line()
                if line is None:
                    return
                self._take(line.strip())
            except InputError as error:
                self._say(tr("assist.refused", cause=error))

    def _take(self, line: str) -> None:
        words = [Keyword.HELP.value] if line == "?" else words_in(line)
        if not words or line.startswith(_COMMENT) or self._ran_command(words):
            return
        if self._needs_correction and self._answered_suggestion(words):
            return
        if self._tracker.belief is None or _begins_a_maze(words):
            self._take_colours(read_colours(words, self._tracker.table))
        else:
            self._take_turn(words)

    def _ran_command(self, words: list[str]) -> bool:
        first, rest = words[0], without_fillers(words[1:])
        for keyword, action in self._with_words.items():
            if keyword.matches(first):
                action(rest)
                return True
        for keyword, command in self._alone.items():
            if keyword.matches(first):
                if rest:
                    raise InputError(
                        "errors.after_command", word=quoted(rest[0]), command=quoted(first)
                    )
                command()
                return True
        return False

    @property
    def _needs_correction(self) -> bool:
        """Whether all sixteen colours are in, but make no maze."""
        return self._tracker.belief is None and len(self._tracker.report.colours) == len(CELLS)

    def _answered_suggestion(self, words: list[str]) -> bool:
        word = words[0]
        if len(words) > 1:
            return False
        if Keyword.NO.matches(word):
            self._say(tr("assist.ask.again"))
            return True
        number = 1 if Keyword.YES.matches(word) else _number(word)
        if number is None:
            return False
        fixes = likely_fixes(self._tracker.report.colours, self._tracker.table)
        if not 1 <= number <= len(fixes):
            raise InputError("assist.fix.no_such_suggestion")
        self._recolour(fixes[number - 1])
        return True

    def _take_colours(self, reading: Reading, afresh: bool = False) -> None:
        report = self._tracker.report
        if afresh or self._tracker.belief is not None:
            report = Report()
        if reading.squares:
            report = report._replace(colours=reading.placed_on(report.colours))
        elif not reading.colours:
            raise InputError("assist.colours.count", found=0)
        elif len(CELLS) in (len(report.colours), len(reading.colours)):
            report = Report(reading.colours)
        else:
            report = Report(report.colours + reading.colours)
        if len(report.colours) > len(CELLS):
            raise InputError("assist.colours.count", found=len(report.colours))
        if self._tracker.advice is not None:
            self._say(tr("assist.new_round"))
        self._write(report, reading)

    def _recolour(self, colours: Colours, reading: Reading | None = None) -> None:
        self._write(self._tracker.report._replace(colours=colours), reading)

    def _write(self, report: Report, reading: Reading | None = None) -> None:
        self._tracker.write(report)
        for word, colour in reading.guesses.items() if reading else ():
            self._say(tr("assist.colours.taken", word=quoted(word), name=colour_name(colour)))
        self._show_state()

    def _take_turn(self, words: list[str]) -> None:
        tracker = self._tracker
        before, advice = tracker.belief, tracker.advice
        if before is None or advice is None:
            raise InputError("assist.turn.round_over")
        entry = read_entry(words, advice.press)
        try:
            check_strike_unseen(before, entry)
            tracker.enter(entry)
        except InputError as error:
            self._refuse(entry, error)
            return
        self._say(entry_text(len(tracker.report.entries), entry), *reply_warnings(before, entry))
        self._show_state()

    def _refuse(self, entry: Entry, error: InputError) -> None:
        self._say(tr("assist.refused", cause=error))
        if doubtful_turns := self._tracker.doubtful_turns(entry, error):
            self._say(doubtful_turns.text(self._tracker.report.entries))
            if fix := doubtful_turns.correction:
                self._say(tr("assist.ask.fix_turn", number=fix.number, entry=fix.entry.typed()))
            else:
                self._say(tr("assist.ask.check_turns"))

    def _new(self, words: list[str]) -> None:
        if words:
            self._take_colours(read_colours(words, self._tracker.table), afresh=True)
        else:
            self._write(Report())

    def _fix(self, words: list[str]) -> None:
        """`fix 3 B1 A2` replaces a turn and `fix B3 azure` a colour; the other entries stay."""
        number = _number(words[0]) if words else None
        if number is not None and any(map(looks_like_square, words)):
            self._fix_turn(number, words[1:])
            return
        reading = read_colours(words, self._tracker.table)
        if not reading.squares:
            raise InputError("assist.fix.how")
        self._recolour(reading.placed_on(self._tracker.report.colours), reading)

    def _fix_turn(self, number: int, words: list[str]) -> None:
        report = self._tracker.report
        if not 1 <= number <= len(report.entries):
            raise InputError("assist.fix.no_such_turn", number=number)
        # `ok` stands for the current advice, so an earlier turn must name its press.
        if not looks_like_square(words[0]):
            raise InputError("assist.fix.how")
        entries = list(report.entries)
        entries[number - 1] = entry = read_entry(words, entries[number - 1].press)
        self._tracker.write(report._replace(entries=tuple(entries)))
        self._say(entry_text(number, entry))
        self._show_state()

    def _undo(self) -> None:
        self._tracker.undo()
        entries = self._tracker.report.entries
        if entries:
            self._say(tr("assist.undone_to"), entry_text(len(entries), entries[-1]))
        else:
            self._say(tr("assist.undone"))
        self._show_state()

    def _show_log(self) -> None:
        entries = enumerate(self._tracker.report.entries, start=1)
        self._say(*[entry_text(*numbered) for numbered in entries] or [tr("game.no_turns")])

    def _show_state(self) -> None:
        self._say(*state_lines(self._tracker))

    def _quit(self) -> None:
        self._leaving = True


def _begins_a_maze(words: list[str]) -> bool:
    """A row of colours or more, which no turn looks like, needs no `new` before it."""
    try:
        return len(read_colours(words).colours) >= SIDE
    except InputError:
        return len(words) >= SIDE and not any(map(looks_like_square, with_spelled_squares(words)))


def _number(word: str) -> int | None:
    return int(word) if word.isdecimal() and len(word) <= _LONGEST_NUMBER else None
