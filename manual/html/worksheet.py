"""The interactive worksheet's markup. The script finds its parts by their ids."""

from collections.abc import Iterable

from ...common.language import tr
from ...drawing import symbols
from ...drawing.shapes import BLACK, Picture, placed
from ...drawing.words import button_with_action, colour_name
from ...rules.buttons import BUTTONS, Button
from ...rules.limits import MODULES
from ..edition import Edition
from ..figures import Illustrator
from . import boards
from .elements import picture_html
from .markup import Markup, tag


def worksheet(edition: Edition) -> Markup:
    """The script swaps the note for the sheet, since some viewers ignore `<noscript>`."""
    draw = Illustrator(edition)
    panels = _own_panel(draw), _turn_panel(), _hidden_panel(draw), _log_panel()
    sheet = tag(
        "div",
        tag("p", id="storage-note", class_="alarm", role="alert"),
        _module_bar(),
        _colour_panel(edition, draw),
        tag("div", *panels, class_="panels"),
        _choice("checkbox", "dig-rule", "original", tr("page.original_rule")),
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
    columns = (
        boards.colour_board(draw.inks),
        _pad(swatches, tr("page.colours.palette"), id="palette"),
        tag("div", tag("ul", id="faults", class_="alarm"), tag("p", id="colour-state"), typing),
    )
    summary = tag("summary", tag("h3", tr("page.colours.title")))
    return tag("details", summary, tag("div", *columns), id="colour-panel", class_="panel")


def _own_panel(draw: Illustrator) -> Markup:
    return _panel(
        tr("game.own_grid"),
        boards.own_board(draw.inks),
        tag("p", id="own-pieces", class_="aside"),
        tag("p", id="own-walls", class_="spoken"),
        tag("p", id="state"),
        id="own-panel",
    )


def _turn_panel() -> Markup:
    outcomes = (
        _button(tr(f"page.outcome.{name}"), value=name)
        for name in ("red", "green", "solved", "strike")
    )
    return _panel(
        tr("page.turn.title"),
        tag("p", id="prompt"),
        _button(tr("page.new_round"), id="next-round"),
        _pad(map(_key, BUTTONS), tr("manual.buttons.title"), id="keypad"),
        _pad(outcomes, tr("page.turn.outcomes"), id="outcomes"),
        _typing("turn", tr("page.turn.typed"), tr("page.turn.example")),
        id="turn-panel",
    )


def _key(button: Button) -> Markup:
    arrow = placed(symbols.arrow(button.direction, BLACK), (-0.5, 0))
    sign = placed(symbols.column_sign(button, BLACK), (0.5, 0))
    meaning = picture_html(Picture((*arrow, *sign), left=-1, width=2))
    return _button(button.name, meaning, value=button.name, aria_label=button_with_action(button))


def _hidden_panel(draw: Illustrator) -> Markup:
    tools = (
        _choice("radio", "tool", name, tr(f"page.tool.{name}"), checked=name == "pencil")
        for name in ("pencil", "you", "pawn")
    )
    return _panel(
        tr("game.hidden_grid"),
        boards.hidden_board(draw.inks),
        tag("p", id="hidden-notes", class_="spoken"),
        _choices(tr("page.hidden.tool"), tools, id="tools"),
        tag("p", tr("page.hidden.help"), class_="aside"),
        id="hidden-panel",
    )


def _log_panel() -> Markup:
    empty = tag("p", tr("game.no_turns"), id="no-turns", class_="aside")
    return _panel(tr("page.log"), empty, tag("ol", id="log", reversed=True), id="log-panel")


def _message_bar() -> Markup:
    message = tag("p", id="message", role="status")
    return tag("div", message, _button(tr("page.undo"), id="undo"), class_="message-bar")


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
