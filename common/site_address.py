"""The address at which the game is published as a web page, for links and QR codes."""

import os
import re

from .errors import InputError, located, quoted

VARIABLE = "FOSSOYEUR_SITE"
LONGEST_ADDRESS = 200

_ADDRESS = re.compile(r"(https?://)?([\w.-]+(?::\d+)?)(/[^\s?#<>\"\\]*)?#?", re.IGNORECASE)


def site_address() -> str | None:
    """What the environment says, if anything. Raises `InputError`."""
    with located(source=VARIABLE):
        text = os.environ.get(VARIABLE, "").strip()
        return read_site_address(text) if text else None


def read_site_address(text: str) -> str:
    """The address in full, so that `#code=…` can follow it. Raises `InputError`."""
    text = text.strip()
    found = _ADDRESS.fullmatch(text) if len(text) <= LONGEST_ADDRESS else None
    # Without its scheme, only a dot between words tells a host from a folder.
    if not (found and text.isprintable() and (found[1] or re.search(r"\w\.\w", found[2]))):
        raise InputError("site.bad_address", value=quoted(text), longest=LONGEST_ADDRESS)
    scheme, host, path = found[1] or "https://", found[2], found[3] or "/"
    ending = "" if path.lower().endswith(("/", ".html")) else "/"
    return f"{scheme.lower()}{host}{path}{ending}"
