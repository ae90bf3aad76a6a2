"""The notepad's buttons: what a click puts down, undo and redo, the check, and clearing."""

from collections.abc import Callable
from functools import partial
from operator import eq

from pygame import Rect

from ....common.language import tr
from ....drawing import icons, theme
from ....drawing.shapes import Shapes, placed
from ....game.intents import CheckNotes, ClearNotes, Intent, RedoNotes, UndoNotes
from ....game.notes import Counter
from ....game.sheet_pictures import counter_token
from ....game.views import NotepadView
from ....rules.colours import Rgb
from ...widgets.buttons import PushButton, ToggleButton, spread
from ...widgets.notepad import CounterTool
from ...window.widget import Widget

_COUNTER_TOOLS = {
    "piece": CounterTool(Counter.YOU),
    "pawn": CounterTool(Counter.PAWN),
    "maybe_piece": CounterTool(Counter.YOU, doubtful=True),
    "maybe_pawn": CounterTool(Counter.PAWN, doubtful=True),
}


def notepad_tools(
    row: Rect,
    tool: CounterTool,
    notepad: Callable[[], NotepadView],
    send: Callable[[Intent], object],
) -> list[Widget]:
    def take(chosen: CounterTool) -> None:
        tool.counter, tool.doubtful = chosen.counter, chosen.doubtful

    left, right = (spread(half, 4, gap=4) for half in spread(row, 2, gap=16))
    buttons: list[Widget] = [
        ToggleButton(name, box, partial(_icon, each), partial(take, each), partial(eq, tool, each))
        for box, (name, each) in zip(left, _COUNTER_TOOLS.items(), strict=True)
    ]
    undo, redo, check, clear = (
        partial(send, intent) for intent in (UndoNotes(), RedoNotes(), CheckNotes(), ClearNotes())
    )
    buttons += [
        PushButton("undo_note", right[0], icons.undo, undo, enabled=lambda: notepad().can_undo),
        PushButton("redo_note", right[1], icons.redo, redo, enabled=lambda: notepad().can_redo),
        ToggleButton("check", right[2], icons.magnifier, check, lambda: bool(notepad().check)),
        PushButton("clear", right[3], icons.waste_bin, clear),
    ]
    for button in buttons:
        button.tip = tr(f"notepad.tip.{button.name}")
    return buttons


def _icon(tool: CounterTool, colour: Rgb) -> Shapes:
    """In the counter's own colour, whatever the button's."""
    token = counter_token(tool.counter, theme.SCREEN_INKS, doubtful=tool.doubtful)
    return placed(token, (0, 0), 1.35)
