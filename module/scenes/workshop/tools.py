"""What a click on the editor's grids does, and the controls that go with each tool."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial

from pygame import Rect

from ....common.language import tr
from ....designer.descriptions import kind_name, turn_text
from ....designer.editor import puzzle_edits
from ....designer.editor.pack_editor import PackEditor
from ....designer.layouts import HIDDEN, PuzzleSetup
from ....drawing import icons, symbols
from ....drawing.shapes import Shapes, placed
from ....drawing.words import button_and_action
from ....puzzles.model import Kind, Piece
from ....rules.buttons import BUTTONS, Button
from ....rules.colours import Rgb
from ...widgets.buttons import PushButton, ToggleButton, spread
from ...widgets.wall_board import Click
from ...window.app import App
from ...window.widget import Widget


class Tool(StrEnum):
    WALLS = "walls"
    FOG = "fog"
    PIECES = "pieces"
    TURNS = "turns"
    QUESTION = "question"
    GRAVES = "graves"


_TOOLS: dict[Kind | None, tuple[Tool, ...]] = {
    None: (Tool.WALLS,),
    Kind.DEDUCE: (Tool.WALLS, Tool.FOG, Tool.PIECES, Tool.TURNS, Tool.QUESTION),
    Kind.FORCE: (Tool.WALLS, Tool.FOG, Tool.PIECES, Tool.TURNS),
    Kind.PLAN: (Tool.WALLS, Tool.PIECES, Tool.GRAVES),
}


class Tools:
    def __init__(self, app: App, editor: Callable[[], PackEditor]) -> None:
        self._app = app
        self._editor = editor
        self._chosen = Tool.WALLS
        self._press: Button | None = None  # of a turn that is waiting for its reply

    @property
    def kind(self) -> Kind | None:
        setup = self._editor().design.puzzle
        return setup.kind if setup else None

    @property
    def tool(self) -> Tool:
        return self._chosen if self._chosen in _TOOLS[self.kind] else Tool.WALLS

    def takes_edges(self, grid: str) -> bool:
        return self.tool is Tool.WALLS or (
            grid == HIDDEN and self.tool in (Tool.FOG, Tool.QUESTION)
        )

    def help(self) -> str:
        setup = self._editor().design.puzzle
        if setup is None or self.tool is not Tool.TURNS:
            return tr(f"workshop.help.{self.tool}")
        played = [f"{number}. {turn_text(turn)}" for number, turn in enumerate(setup.turns, 1)]
        if self._press:
            prompt = tr("workshop.turn.reply", press=button_and_action(self._press))
        else:
            prompt = tr("workshop.turn.press")
        return "    ".join((*played[-7:], prompt))

    def kind_buttons(self, row: Rect) -> list[Widget]:
        def tab(kind: Kind | None, box: Rect) -> Widget:
            name, choose = f"kind {kind or 'bomb'}", partial(self._set_kind, kind)
            return ToggleButton(name, box, kind_name(kind), choose, lambda: kind == self.kind)

        return list(map(tab, _TOOLS, spread(row, len(_TOOLS), 4)))

    def tool_buttons(self, row: Rect) -> list[Widget]:
        def tab(tool: Tool, box: Rect) -> Widget:
            words, choose = tr(f"workshop.tool.{tool}"), partial(self._choose, tool)
            return ToggleButton(f"tool {tool}", box, words, choose, lambda: tool is self.tool)

        tools = _TOOLS[self.kind]
        return list(map(tab, tools, spread(row, len(tools), 4)))

    def keypad(self, left: Rect, right: Rect) -> list[Widget]:
        """The sixteen buttons in a row, and one that takes the last turn back."""
        *boxes, last = (
            *spread(left, len(BUTTONS) // 2, 4),
            *spread(right, len(BUTTONS) // 2 + 1, 4),
        )
        keys = (
            PushButton(
                f"key {button}",
                box,
                _KEY_ICONS[button],
                partial(self._enter, button),
                enabled=partial(self._may_enter, button),
            )
            for button, box in zip(BUTTONS, boxes, strict=True)
        )
        return [*keys, PushButton("take back", last, icons.backspace, self._take_back)]

    def use(self, click: Click) -> None:
        editor = self._editor()
        design = editor.design
        if self.tool is Tool.WALLS and click.edge:
            (editor.toggle_lock if click.secondary else editor.toggle_wall)(click.grid, click.edge)
        elif design.puzzle and self.tool is Tool.PIECES and click.cell is not None:
            place = click.grid, click.cell
            editor.put(puzzle_edits.with_piece(design, design.puzzle, *place, pawn=click.secondary))
        elif design.puzzle and click.grid == HIDDEN:
            self._use_on_hidden_grid(editor, design.puzzle, click)

    def _use_on_hidden_grid(self, editor: PackEditor, setup: PuzzleSetup, click: Click) -> None:
        design = editor.design
        pieces = {getattr(setup.start, piece): piece for piece in Piece}
        if self.tool is Tool.FOG and click.edge:
            editor.put(puzzle_edits.with_fog_toggled(design, setup, click.edge))
        elif self.tool is Tool.GRAVES and click.cell is not None:
            editor.put(puzzle_edits.with_grave_toggled(design, setup, click.cell))
        elif self.tool is Tool.QUESTION and (ask := click.edge or pieces.get(click.cell)):
            editor.put(puzzle_edits.with_question(design, setup, ask))

    def _set_kind(self, kind: Kind | None) -> None:
        editor, self._press = self._editor(), None
        if kind != self.kind:
            editor.put(puzzle_edits.with_kind(editor.design, kind))

    def _choose(self, tool: Tool) -> None:
        self._chosen, self._press = tool, None

    def _may_enter(self, button: Button) -> bool:
        return self._press is None or self._press.digs == button.digs

    def _enter(self, button: Button) -> None:
        editor, press = self._editor(), self._press
        self._press = None if press else button
        if press and (setup := editor.design.puzzle):
            with self._app.telling_errors():
                editor.put(puzzle_edits.with_turn(editor.design, setup, press, button))

    def _take_back(self) -> None:
        editor = self._editor()
        setup = editor.design.puzzle
        if self._press is None and setup and setup.turns:
            editor.put(puzzle_edits.without_turn(editor.design, setup, len(setup.turns)))
        self._press = None


def _key_icon(button: Button, ink: Rgb) -> Shapes:
    arrow = placed(symbols.arrow(button.direction, ink), (-0.22, 0), 0.56)
    return *arrow, *placed(symbols.column_sign(button, ink), (0.28, 0), 0.72)


_KEY_ICONS = {button: partial(_key_icon, button) for button in BUTTONS}
