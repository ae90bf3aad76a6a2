"""The manual in the format that a file's extension names."""

from ..common.errors import InputError
from .edition import Edition


def build_manual(edition: Edition, extension: str, *, paper: str) -> bytes:
    if extension.lower() == ".pdf":
        from .pdf import build_pdf

        return build_pdf(edition, paper=paper)
    if extension.lower() in (".html", ".htm"):
        from .html.page import build_html

        return build_html(edition)
    raise InputError("errors.manual_format")
