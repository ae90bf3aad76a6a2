"""The base of the servers for the expert's page and for a built site."""

import errno
import sys
from collections.abc import Callable
from socketserver import BaseRequestHandler, ThreadingTCPServer
from typing import Any

from .errors import InputError


class WebServer(ThreadingTCPServer):
    """It is no `HTTPServer`, because that asks a name server about its address."""

    daemon_threads = True
    # On Windows, this would let two programs share the port.
    allow_reuse_address = sys.platform != "win32"
    # The site's service worker asks for every file at once.
    request_queue_size = 64
    port_in_use_key = "serve.cannot_listen"

    def __init__(self, address: str, port: int, handler: Callable[..., BaseRequestHandler]) -> None:
        """Raises `InputError` if the port cannot be had."""
        try:
            super().__init__((address, port), handler)
        except OSError as error:
            key = self.port_in_use_key if error.errno == errno.EADDRINUSE else "serve.cannot_listen"
            raise InputError(key, port=port, reason=error.strerror) from None
        self.url = f"http://{address}:{self.server_address[1]}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that drops its connection is no fault of the game's."""
        if not isinstance(sys.exception(), OSError):
            super().handle_error(request, client_address)
