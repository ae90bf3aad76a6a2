"""One text with the licence of everything that the site holds."""

import json
import zipfile
from collections.abc import Iterator
from pathlib import Path

from .toolchain import MODULES, ROOT, WEB, numpy_wheel, pyodide_facts

_RULE = "=" * 100


def licences() -> bytes:
    sections = (
        f"{_RULE}\n{title}\n{_RULE}\n\n{text.decode().strip()}\n" for title, text in _sections()
    )
    return "\n\n".join(sections).encode("utf-8-sig")  # Few hosts state a text's encoding.


def _sections() -> Iterator[tuple[str, bytes]]:
    yield "Fossoyeur", (ROOT / "LICENSE").read_bytes()
    for path in sorted(ROOT.glob("assets/fonts/LICENSE-*.txt")):
        yield f"Fonts in the PDFs: {path.stem.removeprefix('LICENSE-')}", path.read_bytes()
    title = "Pyodide {version} and Python {python}".format(**pyodide_facts())
    yield title, Path(__file__).with_name("python-licence.txt").read_bytes()
    with zipfile.ZipFile(numpy_wheel()) as wheel:
        for name in wheel.namelist():
            if (path := name.partition(".dist-info/licenses/")[2]) and not name.endswith("/"):
                yield f"numpy: {path}", wheel.read(name)
    for folder, package in json.loads((WEB / "package-lock.json").read_bytes())["packages"].items():
        if folder and not package.get("dev"):
            name = folder.removeprefix("node_modules/")
            for path in sorted((MODULES / name).glob("LICENSE*")):
                yield f"{name} {package['version']}", path.read_bytes()
