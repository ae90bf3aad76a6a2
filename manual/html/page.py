"""The manual and its interactive worksheet as one web page, in the current language."""

import json
from itertools import groupby
from string import Template

from ...common.assets import asset_text
from ...common.language import current_language, tr
from ...drawing.blocks import Section
from .. import content
from ..edition import Edition
from ..figures import Illustrator
from ..worked_example import example_round
from .elements import Markup, emphasised, joined, picture_html, section_html, tag
from .script_data import rule_tables, script_texts, typed_words
from .worksheet import worksheet

_STYLES = ("manual", "worksheet", "print")
# They share one scope, and each uses only those before it.
_SCRIPTS = (
    "data",
    "tracking",
    "sketch",
    "notes",
    "typing",
    "storage",
    "telling",
    "view",
    "focus",
    "main",
)


def build_html(edition: Edition) -> bytes:
    sections = content.sections(edition)
    front = _contents(sections) if "contents" in edition.parts else ""
    foot = tr("game.verification_code", code=edition.table.verification_code)
    page = Template(asset_text("page", "template.html")).substitute(
        language=current_language(),
        title=joined(edition.title),
        style="\n".join(asset_text("page", f"{name}.css") for name in _STYLES),
        code=edition.table.verification_code,
        foot=foot,
        top_bar=_top_bar(edition),
        cover=_cover(edition),
        worksheet=worksheet(edition),
        manual=joined(front, *map(section_html, sections)),
        footer=tag("footer", foot, class_="aside"),
        data=_script_data(edition),
        script="\n".join(asset_text("page", f"{name}.js") for name in _SCRIPTS),
    )
    return page.encode()


def _script_data(edition: Edition) -> str:
    data = {
        "code": edition.table.verification_code,
        "tables": rule_tables(edition.table),
        "texts": script_texts(),
        "words": typed_words(),
    }
    # No text may close the element that holds it.
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")


def _top_bar(edition: Edition) -> Markup:
    links = [_link("tracker", tr("page.bar.worksheet"))]
    if "table" in edition.parts:
        links.append(_link("table", tr("page.bar.table")))
    start = "contents" if "contents" in edition.parts else "manual"
    links.append(_link(start, tr("page.bar.manual")))
    return tag("nav", *links, class_="top-bar", aria_label=tr("page.bar.name"))


def _cover(edition: Edition) -> Markup:
    """Without a cover, the title and the code remain: a page has no running heads to hold them."""
    code = tag("strong", edition.table.verification_code, class_="code")
    titles = [tag("h1", tr("game.title")), tag("p", tr("manual.subtitle"), class_="subtitle")]
    verification = tag("p", tr("manual.cover.code"), " ", code)
    if "cover" not in edition.parts:
        return tag("header", *titles, verification)
    picture = picture_html(Illustrator(edition).colours(example_round().layout.own))
    check = tr("manual.cover.check", seed=edition.table.seed)
    notes = (tag("p", emphasised(text), class_="aside") for text in (check, edition.name))
    return tag("header", picture, tag("div", *titles, verification, *notes), id="cover")


def _contents(sections: list[Section]) -> Markup:
    title = tr("manual.contents.title")
    lists = (
        joined(
            tag("h3", part) if part else "",
            tag("ul", *(tag("li", _link(s.name, s.title)) for s in group)),
        )
        for part, group in groupby(sections, lambda section: section.part)
    )
    lead = tag("p", emphasised(tr("manual.contents.text")))
    return tag("nav", tag("h2", title), lead, *lists, id="contents", aria_label=title)


def _link(target: str, text: str) -> Markup:
    return tag("a", text, href=f"#{target}")
