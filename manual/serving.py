"""Serving the expert's page to a phone on the local network, and the QR code of its address."""

import os
import socket
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from ipaddress import IPv4Address
from typing import Any

import psutil
import segno

from ..common.errors import InputError, quoted
from ..common.web_server import WebServer
from .edition import Edition
from .html.page import build_html
from .sections import DEFAULT_PORT

ADDRESS_VARIABLE = "FOSSOYEUR_ADDRESS"
_QUIET_ZONE = 4  # the blank border that a QR code needs, in its own squares


def local_addresses() -> list[str]:
    """This machine's addresses on private networks, the likeliest to be the Wi-Fi's first."""
    private = (
        address
        for address in map(IPv4Address, _interface_addresses())
        if address.is_private and not (address.is_loopback or address.is_link_local)
    )
    # Home routers mostly give 192.168, and containers and virtual machines mostly 172.
    order = {192: 0, 10: 1}
    return [str(each) for each in sorted(private, key=lambda each: order.get(each.packed[0], 2))]


def _interface_addresses() -> list[str]:
    states = psutil.net_if_stats()
    return [
        entry.address
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET and name in states and states[name].isup
    ]


def _chosen_address(wanted: str | None) -> str:
    wanted = wanted or os.environ.get(ADDRESS_VARIABLE)
    if not wanted:
        if found := local_addresses():
            return found[0]
        raise InputError("serve.no_network")
    if wanted not in (own := _interface_addresses()):
        raise InputError("serve.not_own", address=quoted(wanted), addresses=", ".join(own))
    return wanted


class PageServer(WebServer):
    """Holds one page in memory, and serves it on one address until `stop`."""

    port_in_use_key = "serve.port_in_use"

    def __init__(
        self, edition: Edition, address: str | None = None, port: int = DEFAULT_PORT
    ) -> None:
        """Raises `InputError` if there is no network, or if the port cannot be had."""
        self.address = _chosen_address(address)
        self.show(edition)
        super().__init__(self.address, port, _Handler)
        threading.Thread(target=self.serve_forever, args=(0.1,), daemon=True).start()

    def show(self, edition: Edition) -> None:
        """Serve this edition from now on, in the current language."""
        self.page = build_html(edition)

    def stop(self) -> None:
        self.shutdown()
        self.server_close()

    def qr_rows(self) -> list[list[bool]]:
        """The QR code of the address, with its border. True is dark."""
        code = segno.make_qr(self.url, error="m")
        return [list(map(bool, row)) for row in code.matrix_iter(border=_QUIET_ZONE)]


class _Handler(BaseHTTPRequestHandler):
    timeout = 10  # seconds, after which a silent client is dropped

    def do_HEAD(self) -> bytes:
        assert isinstance(self.server, PageServer)
        if self.path.partition("?")[0] != "/":
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        page = self.server.page
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(page)))
        # The next game may have another rule seed.
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        return page

    def do_GET(self) -> None:
        self.wfile.write(self.do_HEAD())

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged."""
