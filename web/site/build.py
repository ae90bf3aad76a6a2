"""Put the site together."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from ...common.errors import InputError, file_error
from .fallback import fallback_html
from .generated import write_generated
from .parts import build_parts, describe_parts
from .toolchain import MODULES, install_node_packages, node_command, pyodide_facts, run_tool

# The list of a site's files, by which a later build knows what it may replace.
INVENTORY = "fossoyeur-site.txt"


def build_site(folder: Path) -> None:
    """Write the site to `folder`, which must be new, empty, or a site built before."""
    _check_destination(folder)
    install_node_packages()
    write_generated()
    parts = build_parts()
    with TemporaryDirectory() as scratch:
        draft = Path(scratch)
        vite = node_command(MODULES / "vite" / "bin" / "vite.js", "build", "--outDir", draft)
        lock = json.dumps({"info": pyodide_facts(), "packages": {}})
        run_tool(
            "Vite",
            vite,
            VITE_PARTS=describe_parts(parts),
            VITE_PYODIDE_LOCK=lock,
            VITE_FALLBACK=fallback_html(),
        )
        for part in parts:
            (draft / "assets" / part.file).write_bytes(part.content)
        (draft / INVENTORY).write_text("")
        try:
            shutil.rmtree(folder / "assets", ignore_errors=True)
            shutil.copytree(draft, folder, dirs_exist_ok=True)
        except OSError as error:
            raise file_error("errors.cannot_write", folder, error) from error


def _check_destination(folder: Path) -> None:
    if folder.exists() and not (folder / INVENTORY).exists() and any(folder.iterdir()):
        raise InputError("site.not_a_site").at(source=str(folder))
