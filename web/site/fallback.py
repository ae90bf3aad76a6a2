"""What the page says where its scripts cannot run, and so cannot choose a language."""

from html import escape

from ...common.language import LANGUAGES, speaking, tr


def fallback_html() -> str:
    """`shell/fallback.css` shows whichever part applies, and `main.ts` takes it all away."""
    return (
        f'<div class="too-old">{_in_every_language("web.failure.too_old")}</div>'
        f'<div class="stalled">{_in_every_language("web.failure.stalled")}</div>'
    )


def _in_every_language(key: str) -> str:
    paragraphs = []
    for language in LANGUAGES:
        with speaking(language):
            manual = f'<a href="manual/expert-{language}.html">{escape(tr("web.experts_page"))}</a>'
            paragraphs.append(f'<p lang="{language}">{escape(tr(key))} {manual}</p>')
    return "".join(paragraphs)
