"""Serve a folder to this computer alone, as plainly as any static host would."""

from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from typing import Any

from ...common.web_server import WebServer

LOOPBACK = "127.0.0.1"


class FileHandler(SimpleHTTPRequestHandler):
    # Windows may call a script plain text, which a browser then refuses to run.
    extensions_map = {".js": "text/javascript", ".css": "text/css"}  # noqa: RUF012

    def end_headers(self) -> None:
        # So that a reload finds a new build.
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not news."""


class SiteServer(WebServer):
    def __init__(self, folder: Path, port: int, handler: type[FileHandler] = FileHandler) -> None:
        super().__init__(LOOPBACK, port, partial(handler, directory=str(folder)))
