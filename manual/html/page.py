"""The manual and its interactive worksheet as one web page, in the current language."""

import json
from pathlib import Path
from string import Template

from ...common.assets import asset_path
from ...common.language import current_language
from .. import content
from ..edition import Edition
from .elements import section_html
from .front import contents, cover, footer, top_bar
from .markup import joined
from .tables import rule_tables
from .words import script_texts, typed_words
from .worksheet import worksheet

_STYLES = ("manual", "worksheet", "print")
# They share one scope, and each uses only those before it.
_SCRIPTS = ("data", "tracking", "notes", "typing", "storage", "telling", "view", "focus", "main")


def build_html(edition: Edition) -> bytes:
    sections = content.sections(edition)
    front = contents(sections) if "contents" in edition.parts else ""
    page = Template(_asset("template.html")).substitute(
        language=current_language(),
        title=joined(edition.title),
        style="\n".join(_asset(f"{name}.css") for name in _STYLES),
        top_bar=top_bar(edition),
        cover=cover(edition),
        worksheet=worksheet(edition),
        manual=joined(front, *map(section_html, sections)),
        footer=footer(edition),
        data=_script_data(edition),
        script="\n".join(_asset(f"{name}.js") for name in _SCRIPTS),
    )
    return page.encode()


def _asset(name: str) -> str:
    return Path(asset_path("page", name)).read_text(encoding="utf-8")


def _script_data(edition: Edition) -> str:
    data = {
        "code": edition.table.verification_code,
        "tables": rule_tables(edition.table),
        "texts": script_texts(),
        "words": typed_words(),
    }
    # No text may close the element that holds it.
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")
