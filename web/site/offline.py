"""What the service worker is told of the site: its version, and when to fetch each file."""

import hashlib
import json
from collections.abc import Mapping
from enum import StrEnum

from .bytecode import Files

SERVICE_WORKER = "service-worker.js"


class Need(StrEnum):
    FIRST = "first"  # as soon as the first screen works
    LATER = "later"  # while the player lingers outside a game
    ASKED = "asked"  # when it is opened


def service_worker(files: Files, needs: Mapping[str, Need], version: str) -> bytes:
    """The script, after its list of files. A file that `needs` does not name is needed first."""
    listed = [
        {
            "path": path,
            "hash": hashlib.sha256(content).hexdigest()[:16],
            "need": needs.get(path, Need.FIRST),
        }
        for path, content in sorted(files.items())
        if path != SERVICE_WORKER
    ]
    site = json.dumps({"version": version, "files": listed}, separators=(",", ":"))
    return f"const SITE={site};\n".encode() + files[SERVICE_WORKER]
