"""Put the site together."""

import json
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from ...common.errors import InputError, complain
from ...designer.files.pack_writing import pack_text
from ...designer.layouts import Pack
from ...rules.limits import ORIGINAL_RULE_SEED
from . import front
from .bytecode import Files
from .destination import check_destination, write_site
from .fallback import fallback_html
from .generated import write_generated
from .licences import licences
from .manuals import manuals
from .offline import SERVICE_WORKER, Need, service_worker
from .parts import Part, build_parts, describe_parts
from .toolchain import MODULES, digest, install_node_packages, node_command, pyodide_facts, run_tool

# Besides the original's. Each takes 2 MB, and the page can make an expert's page for any other.
MOST_RULE_SEEDS = 12

_PAGE = "index.html"
_PACK = "fossoyeur/assets/site_pack.txt"


def build_site(
    folder: Path, pack: Pack | None = None, warn: Callable[[InputError], object] = complain
) -> None:
    """Write the site to `folder`. Given a sound pack, it opens on that. Raises `InputError`."""
    check_destination(folder)
    install_node_packages()
    write_generated()
    parts = build_parts({_PACK: pack_text(pack).encode(errors="replace")} if pack else {})
    files = _bundled(parts) | front.icon_files() | front.manifests(pack)
    files["licences.txt"] = licences()
    needs = {"licences.txt": Need.ASKED}
    for part in parts:
        files[f"assets/{part.file}"] = part.content
        needs[f"assets/{part.file}"] = Need.LATER if part.modules else Need.FIRST
    for rule_seed in rule_seeds(pack, warn):
        for path, content, need in manuals(rule_seed):
            files[path], needs[path] = content, need
    head = front.finished_page(files[_PAGE], pack, "")
    version = digest(head, *(path.encode() + files[path] for path in sorted(files)))
    files[_PAGE] = front.finished_page(files[_PAGE], pack, version)
    files[SERVICE_WORKER] = service_worker(files, needs, version)
    # Without it, GitHub Pages leaves out the files whose names begin with an underscore.
    write_site(folder, files | {".nojekyll": b""})


def _bundled(parts: list[Part]) -> Files:
    """What Vite makes of the page's source."""
    settings = {
        "VITE_PARTS": describe_parts(parts),
        "VITE_PYODIDE_LOCK": json.dumps({"info": pyodide_facts(), "packages": {}}),
        "VITE_FALLBACK": fallback_html(),
    }
    with TemporaryDirectory() as scratch:
        vite = node_command(MODULES / "vite" / "bin" / "vite.js", "build", "--outDir", scratch)
        run_tool("Vite", vite, **settings)
        made = (path for path in Path(scratch).rglob("*") if path.is_file())
        return {path.relative_to(scratch).as_posix(): path.read_bytes() for path in made}


def rule_seeds(pack: Pack | None, warn: Callable[[InputError], object]) -> list[int]:
    used = (entry.plan.rule_seed for entry in (pack.entries if pack else ()) if not entry.kind)
    original, *others = dict.fromkeys([ORIGINAL_RULE_SEED, *used])
    if len(others) > MOST_RULE_SEEDS:
        warn(InputError("site.many_rule_seeds", found=len(others), limit=MOST_RULE_SEEDS))
    return [original, *others[:MOST_RULE_SEEDS]]
