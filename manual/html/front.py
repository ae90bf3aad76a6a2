"""The page's bar of links, its cover, its table of contents and its foot."""

from ...common.language import tr
from ...drawing.blocks import Section
from ..edition import Edition
from ..figures import Illustrator
from ..worked_example import example_round
from .elements import picture_html
from .markup import Markup, emphasised, tag


def top_bar(edition: Edition) -> Markup:
    links = [_link("tracker", tr("page.bar.worksheet"))]
    if "table" in edition.parts:
        links.append(_link("table", tr("page.bar.table")))
    start = "contents" if "contents" in edition.parts else "manual"
    links.append(_link(start, tr("page.bar.manual")))
    return tag("nav", *links, class_="top-bar", aria_label=tr("page.bar.name"))


def cover(edition: Edition) -> Markup:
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


def contents(sections: list[Section]) -> Markup:
    title = tr("manual.contents.title")
    entries = (tag("li", _link(section.name, section.title)) for section in sections)
    lead = tag("p", emphasised(tr("manual.contents.text")))
    return tag("nav", tag("h2", title), lead, tag("ol", *entries), id="contents", aria_label=title)


def footer(edition: Edition) -> Markup:
    code = tr("game.verification_code", code=edition.table.verification_code)
    return tag("footer", code, class_="aside")


def _link(target: str, text: str) -> Markup:
    return tag("a", text, href=f"#{target}")
