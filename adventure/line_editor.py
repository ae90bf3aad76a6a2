"""The prompt at a terminal: editing, history with the arrows, and completion with Tab."""

from collections.abc import Callable, Iterator, Sequence

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.shortcuts import CompleteStyle

from ..common.console import LONGEST_LINE
from ..common.errors import InputError
from .words import completed


class LineEditor:
    def __init__(
        self, prompt: Callable[[], str], words: Callable[[], Sequence[str]], *, coloured: bool
    ) -> None:
        self._prompt = prompt
        self._style = "bold" if coloured else ""
        self._pasted: list[str] = []
        self._session = PromptSession[str](
            completer=_Words(words),
            complete_while_typing=False,
            complete_style=CompleteStyle.READLINE_LIKE,
            color_depth=None if coloured else ColorDepth.MONOCHROME,
        )

    def read_line(self) -> str | None:
        """The next line, or None after Ctrl-D. Raises `InputError` if it is too long."""
        if not self._pasted:
            try:
                typed = self._session.prompt([(self._style, self._prompt())])
            except EOFError:
                return None
            self._pasted = typed.splitlines() or [""]
        line = self._pasted.pop(0)
        if len(line) > LONGEST_LINE:
            raise InputError("errors.line_too_long", limit=LONGEST_LINE)
        return line


class _Words(Completer):
    def __init__(self, words: Callable[[], Sequence[str]]) -> None:
        self._words = words

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterator[Completion]:
        begun, offers = completed(document.text_before_cursor, self._words())
        return (Completion(offer, -len(begun)) for offer in offers)
