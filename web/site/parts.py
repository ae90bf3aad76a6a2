"""The downloads that make up the page's Python: the interpreter, its library and the game.

Each is compressed here and named `.bin`, so that it arrives small and unaltered from any host.
`src/engine/runtime.ts` unpacks them.
"""

import gzip
import io
import json
import re
import tomllib
import zipfile
from collections.abc import Callable
from fnmatch import translate
from pathlib import Path
from typing import Any, NamedTuple

from .bytecode import Files, compiled
from .toolchain import PYODIDE, ROOT, cached, digest, numpy_wheel


class Part(NamedTuple):
    name: str
    content: bytes
    # The modules whose import calls for it. A part with none is needed from the start.
    modules: tuple[str, ...] = ()

    @property
    def file(self) -> str:
        return f"{self.name}-{digest(self.content)}.bin"


def build_parts(added: Files) -> list[Part]:
    """`added` goes in with the game's own files."""
    contents = tomllib.loads(Path(__file__).with_name("contents.toml").read_text("utf-8"))
    library = _chosen(unzipped(PYODIDE / "python_stdlib.zip"), contents["standard_library"])
    files = _chosen(unzipped(numpy_wheel()), contents["numpy"]) | _game_files(contents["game"])
    # In one go, since starting the compiler takes longer than compiling a changed file.
    ready = compiled(library | files | added)
    library = {name: ready.pop(name) for name in list(ready) if {name, name[:-1]} & library.keys()}
    parts = [
        _compressed("loader", _loader()),
        _compressed("interpreter", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
        _compressed("library", zipped(library)),
    ]
    for name, later in contents["later"].items():
        taken = {file: ready.pop(file) for file in list(filter(_any_of(later["files"]), ready))}
        parts.append(_compressed(name, _joined(taken))._replace(modules=tuple(later["modules"])))
    return [*parts, _compressed("game", _joined(ready))]


def _loader() -> bytes:
    """Pyodide's heap never shrinks, so it is made to grow by a twentieth and not by a fifth."""
    script = (PYODIDE / "pyodide.asm.mjs").read_bytes()
    return script.replace(b"oldSize*(1+.2/cutDown)", b"oldSize*(1+.05/cutDown)")


def describe_parts(parts: list[Part]) -> str:
    """What the page is told of them, as JSON."""
    return json.dumps(
        {
            part.name: {"file": part.file, "size": len(part.content), "modules": part.modules}
            for part in parts
        }
    )


def _any_of(patterns: list[str]) -> Callable[[str], object]:
    return re.compile("|".join(map(translate, patterns)) or "$^").match


def _chosen(files: Files, rules: dict[str, Any]) -> Files:
    left_out, kept = _any_of(rules["leave_out"]), _any_of(rules.get("keep", []))
    chosen = {name: content for name, content in files.items() if kept(name) or not left_out(name)}
    return chosen | {name: text.encode() for name, text in rules.get("replace", {}).items()}


def unzipped(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _game_files(rules: dict[str, list[str]]) -> Files:
    paths = [ROOT / "__init__.py", ROOT / "web" / "__init__.py"]
    paths += [path for name in rules["folders"] for path in (ROOT / name).rglob("*")]
    names = (path.relative_to(ROOT).as_posix() for path in paths if path.is_file())
    left_out = _any_of(rules["leave_out"])
    return {f"fossoyeur/{name}": (ROOT / name).read_bytes() for name in names if not left_out(name)}


def zipped(files: Files) -> bytes:
    """Not deflated: the whole compresses better than its files, and imports are quicker."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()


def _joined(files: Files) -> bytes:
    """A line of JSON with each file's name and size, and then the files, end to end."""
    names = sorted(files)
    index = json.dumps([(name, len(files[name])) for name in names])
    return b"".join([index.encode(), b"\n", *(files[name] for name in names)])


def _compressed(name: str, content: bytes) -> Part:
    return Part(name, cached(name, digest(content), lambda: gzip.compress(content, 6, mtime=0)))
