"""Writing HTML so that text is escaped unless it is known to be markup."""

from html import escape

from ...drawing.blocks import EMPHASIS

_VOID = ("col", "input")


class Markup(str):
    """Text that is already HTML."""


def joined(*parts: str) -> Markup:
    return Markup("".join(part if isinstance(part, Markup) else escape(part) for part in parts))


def tag(element: str, /, *children: str, **attributes: str | bool) -> Markup:
    """An element. `class_` and `aria_label` stand for `class` and `aria-label`."""
    opening = element
    for name, value in attributes.items():
        if value is not False:
            opening += " " + name.rstrip("_").replace("_", "-")
        if isinstance(value, str):
            opening += f'="{escape(value)}"'
    closing = "" if element in _VOID else f"</{element}>"
    return Markup(f"<{opening}>{joined(*children)}{closing}")


def emphasised(text: str) -> Markup:
    return Markup(EMPHASIS.sub(r"<strong>\1</strong>", escape(text)))
