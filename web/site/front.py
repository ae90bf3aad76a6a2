"""How the site presents itself: its icons, its manifests, and the head of its page."""

import base64
import hashlib
import io
import json
import re
from html import escape

from PIL import Image, ImageDraw

from ...common.errors import shortened
from ...common.language import LANGUAGES, current_language, speaking, tr
from ...designer.layouts import Pack
from ...drawing import icons, theme
from ...drawing.raster import picture_image
from ...drawing.shapes import Picture, placed
from .bytecode import Files

_ICON_SIDES = (192, 512)
_CORNER = 0.2  # as a share of the side, like the emblem's own
_MASKED = 0.8  # the share of an icon that no launcher cuts off
_LONGEST_NAME, _LONGEST_DESCRIPTION = 80, 300
# An address with a `#` is left alone, so that the menu can be reloaded.
_OPEN_ON_PACK = 'if (!location.href.includes("#")) history.replaceState(null, "", "#packs=site");'
_POLICY = (
    "default-src 'self'; script-src 'self' {hashes}; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'"
)
_HEAD = """
    <meta http-equiv="Content-Security-Policy" content="{policy}" />
    <meta name="version" content="{version}" />
    <meta name="description" content="{description}" />
    <meta property="og:title" content="{name}" />
    <meta property="og:description" content="{description}" />
    <link rel="manifest" href="manifest-{language}.json" />
    <link rel="icon" href="icons/icon-192.png" />
    <link rel="apple-touch-icon" href="icons/maskable-192.png" />"""


def icon_files() -> Files:
    files = {}
    for side in _ICON_SIDES:
        rounded = picture_image(Picture(icons.emblem()), side, theme.AMBER)
        mask = Image.new("L", (4 * side, 4 * side))
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), 4 * side * _CORNER, fill=255)
        rounded.putalpha(mask.reduce(4))
        maskable = Picture(placed(icons.emblem(), (0, 0), _MASKED))
        files[f"icons/icon-{side}.png"] = _png(rounded)
        files[f"icons/maskable-{side}.png"] = _png(picture_image(maskable, side, theme.AMBER))
    return files


def _png(image: Image.Image) -> bytes:
    output = io.BytesIO()
    image.save(output, "PNG")
    return output.getvalue()


def manifests(pack: Pack | None) -> Files:
    return {f"manifest-{language}.json": _manifest(pack, language) for language in LANGUAGES}


def _manifest(pack: Pack | None, language: str) -> bytes:
    with speaking(language):
        name, description = _name_and_description(pack)
    colour = f"#{bytes(theme.BACKGROUND_EDGE).hex()}"
    manifest = {
        "name": name,
        "short_name": name if pack else "Fossoyeur",
        "description": description,
        "lang": language,
        "start_url": "./",
        "display": "standalone",
        "background_color": colour,
        "theme_color": colour,
        "icons": [
            {"src": f"icons/{stem}-{side}.png", "sizes": f"{side}x{side}", "purpose": purpose}
            for stem, purpose in (("icon", "any"), ("maskable", "maskable"))
            for side in _ICON_SIDES
        ],
    }
    return json.dumps(manifest).encode()


def _name_and_description(pack: Pack | None) -> tuple[str, str]:
    title, note = (pack.text("title"), pack.text("note")) if pack else ("", "")
    motto = f"{tr('window.menu.motto')} {tr('window.menu.motto_detail')}"
    return (
        shortened(title, _LONGEST_NAME) or f"Fossoyeur · {tr('game.title')}",
        shortened(note, _LONGEST_DESCRIPTION) or motto,
    )


def finished_page(page: bytes, pack: Pack | None, version: str) -> bytes:
    """With the rest of its head, which comes early because a policy covers only what follows it."""
    charset, rest = re.split(r'(?<=<meta charset="utf-8" />)', page.decode(), maxsplit=1)
    name, description = _name_and_description(pack)
    if pack:
        rest = rest.replace("<title>Fossoyeur<", f"<title>{escape(name)}<")
        rest = f"\n    <script>{_OPEN_ON_PACK}</script>{rest}"
    scripts = re.findall(r"<script>(.*?)</script>", rest, re.DOTALL)
    hashes = (base64.b64encode(hashlib.sha256(each.encode()).digest()) for each in scripts)
    head = _HEAD.format(
        policy=_POLICY.format(hashes=" ".join(f"'sha256-{each.decode()}'" for each in hashes)),
        version=version,
        name=escape(name),
        description=escape(description),
        language=current_language(),
    )
    return f"{charset}{head}{rest}".encode()
