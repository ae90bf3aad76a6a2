"""Python compiled ahead of time, which halves the time that the page takes to start."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from .toolchain import CACHE, WEB, digest, node_command, pyodide_facts, run_tool

Files = dict[str, bytes]

_COMPILER = WEB / "site" / "compile.mjs"
# These read their own docstrings, or rely on their assertions.
_KEPT_WHOLE = ("fossoyeur/", "pyodide/", "_pyodide/")


def compiled(files: Files) -> Files:
    """The same files, with a `.pyc` in place of each `.py`."""
    compiler = pyodide_facts()["version"].encode() + _COMPILER.read_bytes()
    outputs = {
        name: CACHE / "bytecode" / digest(compiler, name.encode(), content)
        for name, content in files.items()
        if name.endswith(".py")
    }
    jobs = [
        (name, files[name].decode(), 0 if name.startswith(_KEPT_WHOLE) else 2, str(output))
        for name, output in outputs.items()
        if not output.exists()
    ]
    if jobs:
        (CACHE / "bytecode").mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory() as folder:
            listing = Path(folder, "jobs.json")
            listing.write_text(json.dumps(jobs), "utf-8")
            run_tool("Pyodide", node_command(_COMPILER, listing))
    others = {name: content for name, content in files.items() if name not in outputs}
    return others | {f"{name}c": output.read_bytes() for name, output in outputs.items()}
