"""Writing HTML with its text escaped, and each kind of block as HTML."""

from html import escape

from ...drawing import blocks, symbols
from ...drawing.shapes import BLACK, WHITE, Label, Picture
from ...drawing.svg import picture_svg

# Pictures in a table that are taller than this go under their row's text on a phone.
_SMALL_MM = 15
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
    return Markup(blocks.EMPHASIS.sub(r"<strong>\1\2</strong>", escape(text)).replace("\n", "<br>"))


def section_html(section: blocks.Section) -> Markup:
    return tag(
        "section",
        tag("p", section.part, class_="part") if section.part else "",
        tag("h2", section.title),
        *map(_block, section.blocks),
        id=section.name,
        class_="starts-page" if section.starts_page else False,
    )


def picture_html(picture: Picture, description: str = "") -> Markup:
    return Markup(picture_svg(picture, description))


def _block(block: blocks.Block) -> Markup:
    match block:
        case blocks.Prose(text):
            return tag("p", emphasised(text))
        case blocks.Subheading(text):
            return tag("h3", emphasised(text))
        case blocks.Steps(items):
            return tag("ol", *(tag("li", emphasised(item)) for item in items))
        case blocks.Caution(text):
            sign = picture_html(Picture(symbols.warning_sign(BLACK, WHITE)))
            return tag("div", sign, tag("p", emphasised(text)), class_="caution", role="note")
        case blocks.Figures(figures):
            return tag("div", *map(_figure, figures), class_="figures")
        case blocks.Rows():
            return _rows(block)
        case blocks.BlankLog():
            return _blank_log(block)
        case blocks.Columns(shares, columns):
            parts = zip(shares, columns, strict=True)
            runs = (
                tag("div", *map(_block, run), style=f"flex-grow:{share}") for share, run in parts
            )
            return tag("div", *runs, class_="columns")


def _figure(figure: blocks.Figure) -> Markup:
    picture = figure.picture
    width = figure.height_mm * picture.width / picture.height
    # A lettered swatch has no caption, and the text beside it may not repeat its letter.
    labels = [shape.text for shape in picture.shapes if isinstance(shape, Label)]
    drawing = picture_html(picture, labels[0] if len(labels) == 1 else "")
    caption = tag("figcaption", emphasised(figure.caption)) if figure.caption else ""
    return tag("figure", drawing, caption, style=f"--width:{width:.1f}mm")


def _rows(block: blocks.Rows) -> Markup:
    columns = (tag("col", style=f"--share:{share:.1%}") for share in block.shares)
    head = tag("thead", _heading_row(block.headings)) if block.headings else ""
    rows = (tag("tr", *map(_cell, row)) for row in block.rows)
    return tag("table", tag("colgroup", *columns), head, tag("tbody", *rows), class_=_fit(block))


def _fit(block: blocks.Rows) -> str:
    """The CSS class that lays the table out on a narrow screen."""
    figures = [cell for cell in block.rows[0] if isinstance(cell, blocks.Figure)]
    if any(figure.height_mm > _SMALL_MM for figure in figures):
        return "stacked"
    return "wrapped" if len(figures) > 2 else "plain"


def _heading_row(headings: list[str]) -> Markup:
    """An empty heading continues the one before it."""
    starts = [column for column, text in enumerate(headings) if text or column == 0]
    cells = (
        tag("th" if headings[start] else "td", headings[start], colspan=str(end - start))
        for start, end in zip(starts, [*starts[1:], len(headings)], strict=True)
    )
    return tag("tr", *cells)


def _cell(cell: blocks.TableCell) -> Markup:
    match cell:
        case blocks.Figure():
            return tag("td", _figure(cell), class_="pictured")
        case blocks.Large(text):
            return tag("th", text, scope="row", class_="large")
        case str():
            return tag("td", emphasised(cell))


def _blank_log(block: blocks.BlankLog) -> Markup:
    length = block.turns // blocks.LOG_RUNS
    head = tag("thead", _heading_row(["", *block.headings]))
    blanks = [tag("td")] * len(block.headings)
    rows = [tag("tr", tag("td", str(turn + 1)), *blanks) for turn in range(block.turns)]
    runs = (rows[run * length :][:length] for run in range(blocks.LOG_RUNS))
    tables = (tag("table", head, tag("tbody", *run)) for run in runs)
    return tag("div", *tables, class_="blank-log")
