"""What the page's TypeScript takes from Python: types, texts, colours and icons."""

import inspect
import json
import re
from collections.abc import Iterator
from pathlib import Path

from ...common.assets import asset_path
from ...common.disk import write_atomically
from ...common.language import LANGUAGES, catalogue
from ...drawing import icons, symbols, theme
from ...drawing.bomb_parts import wires
from ...drawing.shapes import Inks, Picture
from ...game.signals import MENU_MAZE, Reading, Tally
from ...game.views import ModuleView
from ...rules.grid import Direction
from ...rules.limits import DEFAULT_MINUTES, DEFAULT_STRIKES
from ..bridge.parts.module import Cue, instruments, keypad_view
from ..bridge.plain import JsonWriter
from .toolchain import install_node_packages
from .types import bridge_types

SOURCE = Path(__file__).resolve().parent.parent / "src"
GENERATED = SOURCE / "generated"

_LITERAL = re.compile(r"""["`](\w+\.(?:[\w.]|\$\{[^}]*\})+)["`]""")
# `ui/picture.ts` paints these two colours as the text around an icon, and as what lies behind it.
_ICON_INKS = {"colour": (-1, -1, -1), "inner": (-2, -2, -2)}


def write_generated() -> None:
    keys = sorted(_keys_in_source())
    files = {
        "bridge.ts": bridge_types(),
        "keys.ts": _keys_module(keys),
        "icons.ts": 'import type { Picture } from "./bridge";\n' + "".join(_icon_lines()),
        "menu-bomb.json": JsonWriter().write(_menu_bomb()),
        "theme.css": ":root {\n" + "".join(_theme_lines()) + "}\n",
    }
    for language in LANGUAGES:
        texts = {key: catalogue(language, key.partition(".")[0]).gettext(key) for key in keys}
        files[f"texts-{language}.json"] = json.dumps(texts, ensure_ascii=False)
    for name, text in files.items():
        # Atomically, since the linters may be reading them while the tests build the site.
        write_atomically(GENERATED / name, text.encode())


def _menu_bomb() -> dict[str, object]:
    """The menu shows before Python has started, so its bomb is drawn now."""
    keypad = keypad_view(ModuleView(MENU_MAZE), Cue(), letters=True, legends=False)
    return {
        "keypad": keypad._replace(reading=Reading("", "")),
        "instruments": instruments(Tally(0, DEFAULT_STRIKES), DEFAULT_MINUTES * 60_000),
        "wires": wires(),
    }


def key_patterns() -> set[str]:
    """One for each string in the TypeScript that looks like a key, with `.+` for computed parts."""
    catalogues = {path.stem for path in _english_catalogues()}
    sources = (path for path in SOURCE.rglob("*.ts") if path.parent != GENERATED)
    literals = (each for path in sources for each in _LITERAL.findall(path.read_text("utf-8")))
    return {
        ".+".join(map(re.escape, re.split(r"\$\{[^}]*\}", literal)))
        for literal in literals
        if literal.partition(".")[0] in catalogues
    }


def _english_catalogues() -> Iterator[Path]:
    return Path(asset_path("locale", "en")).glob("*.po")


def _keys_in_source() -> Iterator[str]:
    """Plurals are left out: a sentence with a number in it comes in a view."""
    wanted = re.compile("|".join(key_patterns()))
    for path in _english_catalogues():
        keys = re.findall(r'^msgid "(.+)"\nmsgstr', path.read_text("utf-8"), re.MULTILINE)
        yield from filter(wanted.fullmatch, keys)


def _keys_module(keys: list[str]) -> str:
    union = "".join(f'\n  | "{key}"' for key in keys)
    names = json.dumps(LANGUAGES, ensure_ascii=False)
    return f"export type TextKey ={union};\nexport const LANGUAGES = {names} as const;\n"


def _icon_lines() -> Iterator[str]:
    """Every symbol that needs nothing but its colours and, perhaps, a direction."""
    for name, draw in (vars(symbols) | vars(icons)).items():
        if not inspect.isfunction(draw) or name.startswith("_"):
            continue
        parameters = inspect.signature(draw).parameters
        if not parameters.keys() <= {*_ICON_INKS, "direction"}:
            continue
        inks = {each: ink for each, ink in _ICON_INKS.items() if each in parameters}
        forms = {name: inks}
        if "direction" in parameters:
            forms = {f"{name}_{way.name}": inks | {"direction": way} for way in Direction}
        for form, arguments in forms.items():
            picture = JsonWriter().write(Picture(draw(**arguments)))
            rounded = re.sub(r"-?\d+\.\d+(e-\d+)?", lambda long: f"{float(long[0]):z.3f}", picture)
            yield f"export const {_camel_case(form)}: Picture = {rounded};\n"


def _camel_case(name: str) -> str:
    return re.sub("_(.)", lambda letter: letter[1].upper(), name.lower())


def _theme_lines() -> Iterator[str]:
    for name, value in vars(theme).items():
        name = name.lower().replace("_", "-")
        if isinstance(value, theme.Finish):
            yield f"  --{name}: {_plate(value)};\n"
        elif isinstance(value, Inks):
            prefix = name.removesuffix("inks")
            yield from (f"  --{prefix}{part}: rgb{ink};\n" for part, ink in value._asdict().items())
        elif isinstance(value, tuple):
            yield f"  --{name}: rgb{value};\n"


def _plate(finish: theme.Finish) -> str:
    """A background whose second layer shows through a transparent border, as the rim."""
    face = f"linear-gradient(rgb{finish.top}, rgb{finish.bottom}) padding-box"
    return f"{face}, linear-gradient(rgb{finish.rim_top}, rgb{finish.rim_bottom}) border-box"


if __name__ == "__main__":
    install_node_packages()
    write_generated()
