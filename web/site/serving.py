"""Serve a folder to this computer alone, as plainly as any static host would."""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any

from ...common.errors import InputError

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


class SiteServer(ThreadingTCPServer):
    daemon_threads = True
    # On Windows, this would let two programs share the port.
    allow_reuse_address = sys.platform != "win32"
    # The service worker asks for every file at once.
    request_queue_size = 64

    def __init__(self, folder: Path, port: int, handler: type[FileHandler] = FileHandler) -> None:
        """Raises `InputError` if the port cannot be had."""
        try:
            super().__init__((LOOPBACK, port), partial(handler, directory=str(folder)))
        except OSError as error:
            raise InputError("serve.cannot_listen", port=port, reason=error.strerror) from None
        self.url = f"http://{LOOPBACK}:{self.server_address[1]}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that drops its connection is no fault of the game's."""
        if not isinstance(sys.exception(), OSError):
            super().handle_error(request, client_address)
