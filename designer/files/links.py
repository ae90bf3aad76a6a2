"""Links to the web page that hold a share code or a whole pack. See docs/file-formats.md."""

import base64
import re
import zlib

from ...common.errors import InputError
from ...common.store import MEGABYTE
from ...common.textfile import unicode_text
from ...drawing.words import grouped_number
from ..layouts import Pack
from .pack_writing import pack_text

VERSION = "1"
LONGEST_LINK = 100_000  # in characters, after the "#"
LINKED_MEGABYTES = 1  # once unpacked

_START = f"pack={VERSION}."
# Mail wraps a long link over several lines.
_PACK_LINK = re.compile(r"#pack=([0-9]{1,6})\.([\w\s-]*)", re.ASCII)


def code_link(site: str, code: str) -> str:
    return f"{site}#code={code}"


def pack_link(site: str, pack: Pack) -> str:
    """Raises `InputError` if the pack is too large for a link."""
    text = pack_text(pack).encode(errors="replace")
    if len(text) > LINKED_MEGABYTES * MEGABYTE:
        raise _too_large()
    packed = zlib.compress(text, 9)
    # A last group of digits that is not full never ends in "-" or "_", which a chat may drop.
    packed += b"\0" if len(packed) % 3 == 0 else b""
    digits = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    _check_length(digits)
    return f"{site}#{_START}{digits}"


def has_pack_link(text: str) -> bool:
    return _PACK_LINK.search(text) is not None


def linked_text(text: str) -> str:
    """The layout file that the first pack's link in a text holds. Raises `InputError`."""
    link = _PACK_LINK.search(text)
    if link is None:
        raise InputError("design.error.link_damaged")
    if link[1] != VERSION:
        raise InputError("errors.newer_version", version=link[1])
    digits = "".join(link[2].split())
    _check_length(digits)
    unpacker, limit = zlib.decompressobj(), LINKED_MEGABYTES * MEGABYTE
    try:
        packed = base64.urlsafe_b64decode(digits + "A" * (-len(digits) % 4))
        data = unpacker.decompress(packed, limit + 1)
    except zlib.error:
        raise InputError("design.error.link_damaged") from None
    if len(data) > limit:
        raise _too_large()
    if not unpacker.eof:
        raise InputError("design.error.link_damaged")
    return unicode_text(data)


def _check_length(digits: str) -> None:
    if len(_START) + len(digits) > LONGEST_LINK:
        raise _too_large()


def _too_large() -> InputError:
    longest = grouped_number(LONGEST_LINK)
    return InputError("design.error.link_too_large", longest=longest, megabytes=LINKED_MEGABYTES)
