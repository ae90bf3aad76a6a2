"""The interactive worksheet's markup. The script finds its parts by their ids.

Every wall and piece is drawn here, for the script to show or move. Buttons lie over the drawings,
each placed by `--x` and `--y`, in cells from the top left corner.
"""

from collections.abc import Iterable, Iterator

from ...common.language import tr
from ...drawing import grids, symbols
from ...drawing.shapes import BLACK, Inks, Picture, Point, Shape, Shapes, Tile, placed
from ...drawing.svg import SCALE, picture_svg, shapes_svg
from ...drawing.words import button_and_action, colour_name
from ...rules.buttons import BUTTONS, Button
from ...rules.grid import CELL_NAMES, CELLS, EDGES, PAWN_START, PLAYER_START, edge_name
from ...rules.limits import MODULES
from ..edition import Edition
from ..figures import Illustrator
from .elements import Markup, picture_html, tag

_CLASH = (215, 25, 25)
_PASSAGE = (20, 135, 70)


def worksheet(edition: Edition) -> Markup:
    """The script swaps the note for the sheet, since some viewers ignore `<noscript>`."""
    draw = Illustrator(edition)
    panels = _own_panel(draw), _turn_panel(), _hidden_panel(draw), _log_panel()
    clues = _typing("clues", tr("page.clues.typed"), tr("page.clues.example"))
    sheet = tag(
        "div",
        tag("p", id="storage-note", class_="alarm", role="alert"),
        _module_bar(),
        _colour_panel(edition, draw),
        tag("div", clues, class_="panel"),
        tag("div", *panels, class_="panels"),
        _choice("checkbox", "dig-rule", "original", tr("page.original_rule")),
        _choice("checkbox", "follows", "on", tr("page.follows")),
        _message_bar(),
        id="sheet",
        hidden=True,
    )
    note = tag("p", tr("page.no_script"), id="no-script", class_="alarm")
    return tag("section", tag("h2", tr("page.title")), note, sheet, id="tracker")


def _module_bar() -> Markup:
    choices = (_choice("radio", "module", str(number), str(number)) for number in MODULES)
    modules = _choices(tr("page.module"), choices, id="modules")
    return tag("div", modules, _button(tr("page.new_round"), id="new-round"), class_="module-bar")


def _colour_panel(edition: Edition, draw: Illustrator) -> Markup:
    swatches = (
        _button(
            picture_html(draw.swatch(colour, lettered=True)),
            tag("span", colour_name(colour)),
            value=colour.letter,
        )
        for colour in edition.table.colours
    )
    typing = _typing("colours", tr("page.colours.typed"), tr("page.colours.example"))
    lookout = _button(tr("page.colours.lookout"), id="no-colours")
    columns = (
        _colour_board(draw.inks),
        _pad(swatches, tr("page.colours.palette"), id="palette"),
        tag(
            "div",
            tag("ul", id="faults", class_="alarm"),
            tag("p", id="colour-state"),
            typing,
            lookout,
        ),
    )
    summary = tag(
        "summary", tag("h3", f"{tr('page.colours.title')} · {edition.table.verification_code}")
    )
    return tag("details", summary, tag("div", *columns), id="colour-panel", class_="panel")


def _own_panel(draw: Illustrator) -> Markup:
    own = tag("div", tag("h3", tr("game.own_grid")), _own_board(draw.inks))
    copy = tag("h3", tr("game.hidden_grid")), tag("div", id="hidden-copy")
    return tag(
        "div",
        tag("div", own, tag("div", *copy, aria_hidden="true"), class_="boards"),
        tag("p", id="own-pieces", class_="aside"),
        tag("p", id="own-walls", class_="spoken"),
        tag("p", id="state"),
        id="own-panel",
        class_="panel",
    )


def _turn_panel() -> Markup:
    outcomes = (
        _button(tr(f"page.outcome.{name}"), value=name)
        for name in ("red", "green", "solved", "strike")
    )
    ways_out = (_button(tr(f"page.turn.{name}"), id=f"{name}-turn") for name in ("remove", "keep"))
    return _panel(
        tr("page.turn.title"),
        tag("p", id="prompt"),
        _button(tr("page.new_round"), id="next-round"),
        tag("div", *ways_out, id="correction", hidden=True),
        _pad(map(_key, BUTTONS), tr("manual.buttons.title"), id="keypad"),
        _pad(outcomes, tr("page.turn.outcomes"), id="outcomes"),
        _typing("turn", tr("page.turn.typed"), tr("page.turn.example")),
        id="turn-panel",
    )


def _key(button: Button) -> Markup:
    arrow = placed(symbols.arrow(button.direction, BLACK), (-0.5, 0))
    sign = placed(symbols.column_sign(button, BLACK), (0.5, 0))
    meaning = picture_html(Picture((*arrow, *sign), left=-1, width=2))
    return _button(button.name, meaning, value=button.name, aria_label=button_and_action(button))


def _hidden_panel(draw: Illustrator) -> Markup:
    tools = (
        _choice("radio", "tool", name, tr(f"page.tool.{name}"), checked=name == "pencil")
        for name in ("pencil", "you", "pawn")
    )
    return _panel(
        tr("game.hidden_grid"),
        _hidden_board(draw.inks),
        tag("p", id="hidden-pieces", class_="aside"),
        tag("p", id="hidden-notes", class_="spoken"),
        _choices(tr("page.hidden.tool"), tools, id="tools"),
        tag("p", tr("page.hidden.help"), class_="aside"),
        id="hidden-panel",
    )


def _log_panel() -> Markup:
    empty = tag("p", tr("game.no_turns"), id="no-turns", class_="aside")
    how = tag("p", tr("page.log_help"), id="log-help", class_="aside")
    return _panel(tr("page.log"), empty, how, tag("ol", id="log", reversed=True), id="log-panel")


def _message_bar() -> Markup:
    message = tag("p", id="message", role="status")
    buttons = (
        _button(sign, id=name, aria_label=tr(f"page.{name}"), title=tr(f"page.{name}"))
        for name, sign in (("undo", "↶"), ("redo", "↷"))
    )
    return tag("div", message, *buttons, class_="message-bar")


def _panel(title: str, *children: Markup, **attributes: str) -> Markup:
    return tag("div", tag("h3", title), *children, class_="panel", **attributes)


def _button(*children: str, **attributes: str) -> Markup:
    return tag("button", *children, type="button", **attributes)


def _pad(buttons: Iterable[Markup], label: str, **attributes: str) -> Markup:
    return tag("div", *buttons, class_="pad", role="toolbar", aria_label=label, **attributes)


def _choices(legend: str, choices: Iterable[Markup], **attributes: str) -> Markup:
    return tag("fieldset", tag("legend", legend), *choices, class_="choices", **attributes)


def _choice(kind: str, name: str, value: str, text: str, *, checked: bool = False) -> Markup:
    box = tag("input", type=kind, name=name, value=value, checked=checked, autocomplete="off")
    return tag("label", box, tag("span", text), class_=kind)


def _typing(name: str, label: str, example: str) -> Markup:
    field = tag(
        "input",
        id=f"{name}-text",
        aria_describedby=f"{name}-problem {name}-example",
        autocomplete="off",
        autocapitalize="off",
        autocorrect="off",
        spellcheck="false",
    )
    return tag(
        "form",
        tag("label", label, for_=f"{name}-text"),
        tag("div", field, tag("button", tr("page.enter"))),
        tag("p", id=f"{name}-problem", class_="alarm"),
        tag("p", example, id=f"{name}-example", class_="aside"),
        id=f"{name}-form",
    )


def _colour_board(inks: Inks) -> Markup:
    floor = tuple(Tile(grids.centre_of(cell), 0.95, inks.floor, 0.05) for cell in CELLS)
    squares = _cell_buttons(tr("page.colours.squares"), id="squares")
    return _board("colour-board", _drawing(floor, inks, _walls(inks)), squares)


def _own_board(inks: Inks) -> Markup:
    drawing = _drawing(grids.floor(PLAYER_START, inks), inks, [*_walls(inks), *_pieces(inks)])
    return _board("own-board", drawing)


def _hidden_board(inks: Inks) -> Markup:
    passages = (
        _part([grids.passage_line(edge, _PASSAGE)], data_passage=edge_name(edge)) for edge in EDGES
    )
    doubts = (_part(grids.doubt(edge, inks), data_doubt=edge_name(edge)) for edge in EDGES)
    dots = (_part([grids.pawn_dot(cell, inks)], data_dot=CELL_NAMES[cell]) for cell in CELLS)
    parts = [*passages, *doubts, *dots, *_walls(inks), *_pieces(inks)]
    in_reading_order = sorted(EDGES, key=lambda edge: grids.middle_of(edge)[::-1])
    edges = (_overlay_button(edge_name(edge), grids.middle_of(edge)) for edge in in_reading_order)
    return _board(
        "hidden-board",
        _drawing(grids.floor(PAWN_START, inks), inks, parts),
        _overlay(edges, tr("page.hidden.edges"), id="edges"),
        _cell_buttons(tr("page.hidden.cells"), id="counter-cells"),
    )


def _board(name: str, *layers: Markup) -> Markup:
    sizes = f"--margin:{grids.LABEL_ROOM};--side:{grids.PICTURE_SIDE};--unit:{SCALE}px"
    return tag("div", *layers, id=name, class_="board", style=sizes)


def _drawing(floor: Shapes, inks: Inks, parts: Iterable[Markup]) -> Markup:
    picture = grids.labelled([floor, grids.walls((), inks)], inks.label)
    return Markup(picture_svg(picture, overlay="".join(parts)))


def _walls(inks: Inks) -> Iterator[Markup]:
    for edge in EDGES:
        yield _part([grids.wall_line(edge, inks.wall)], data_wall=edge_name(edge))
        yield _part([grids.wall_line(edge, _CLASH)], data_clash=edge_name(edge))


def _pieces(inks: Inks) -> Iterator[Markup]:
    yield _part(grids.piece_token(inks), data_piece="you")
    yield _part(grids.pawn_token(inks), data_piece="pawn")


def _part(shapes: Iterable[Shape], **attributes: str) -> Markup:
    return tag("g", Markup(shapes_svg(shapes)), **attributes)


def _cell_buttons(label: str, **attributes: str) -> Markup:
    buttons = (_overlay_button(CELL_NAMES[cell], grids.centre_of(cell)) for cell in CELLS)
    return _overlay(buttons, label, **attributes)


def _overlay(buttons: Iterable[Markup], label: str, **attributes: str) -> Markup:
    return tag("div", *buttons, class_="spots", role="toolbar", aria_label=label, **attributes)


def _overlay_button(value: str, at: Point) -> Markup:
    return tag("button", type="button", value=value, style=f"--x:{at[0]};--y:{at[1]}")
