"""The page's server, on loopback only. Other interfaces are made up, and never listened on."""

import signal
import socket
import subprocess
import sys
from http.client import HTTPConnection
from itertools import takewhile
from types import SimpleNamespace

import psutil
import pytest
import segno

from fossoyeur.common.language import speaking
from fossoyeur.manual.edition import Edition
from fossoyeur.manual.html.page import build_html
from fossoyeur.manual.serving import ADDRESS_VARIABLE, PageServer, local_addresses
from fossoyeur.rules.rule_seeds import WallTable

LOOPBACK = "127.0.0.1"


@pytest.fixture
def server(monkeypatch):
    for lookup in ("getfqdn", "gethostbyname", "gethostbyaddr"):
        monkeypatch.delattr(socket, lookup)
    server = PageServer(Edition(parts=("table",)), LOOPBACK, 0)
    yield server
    server.stop()


def fetch(port, path="/", method="GET"):
    connection = HTTPConnection(LOOPBACK, port, timeout=20)
    connection.request(method, path)
    response = connection.getresponse()
    return response.status, response.read()


def make_up_interfaces(monkeypatch, up, down=()):
    entries = {
        address: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for address in (*down, *up)
    }
    states = {address: SimpleNamespace(isup=address in up) for address in entries}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)


def test_it_serves_one_page_and_nothing_else(server):
    port = server.server_address[1]
    with socket.create_connection((LOOPBACK, port)):  # a silent client holds nobody up
        assert fetch(port) == (200, build_html(Edition(parts=("table",))))
    assert fetch(port, "/?from=camera", "HEAD") == (200, b"")
    for path in ("/pyproject.toml", "/../pyproject.toml", "/assets/"):
        assert fetch(port, path)[0] == 404
    assert fetch(port, method="POST")[0] == 501


def test_the_page_follows_the_language_and_the_rule_seed(server):
    edition = Edition(WallTable(7), parts=("table",))
    with speaking("ru"):
        server.show(edition)
        assert fetch(server.server_address[1]) == (200, build_html(edition))


def test_the_likeliest_network_comes_first(monkeypatch):
    up = (LOOPBACK, "172.17.0.1", "169.254.3.3", "8.8.8.8", "10.0.0.5", "192.168.1.20")
    make_up_interfaces(monkeypatch, up, down=["192.168.56.1"])
    assert local_addresses() == ["192.168.1.20", "10.0.0.5", "172.17.0.1"]


def test_no_network_a_strange_address_and_a_busy_port_are_named(fossoyeur, server, monkeypatch):
    make_up_interfaces(monkeypatch, [LOOPBACK])
    monkeypatch.delenv(ADDRESS_VARIABLE)
    port = server.server_address[1]
    for flags, complaint in (
        ([], "no local network"),
        (["--address", "my laptop"], "not an address of this computer"),
        (["--address", LOOPBACK, "--port", port], f"port {port} is in use"),
    ):
        run = fossoyeur("serve", *flags)
        assert (run.status, run.out, complaint in run.err) == (2, "", True)


@pytest.mark.skipif(sys.platform == "win32", reason="it sends SIGINT")
def test_the_command_shows_a_qr_code_and_serves_until_interrupted():
    flags = f"serve --address {LOOPBACK} --port 0 --rule-seed 7".split()
    with subprocess.Popen(
        [sys.executable, "-m", "fossoyeur", *flags],
        stdout=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            lines = list(takewhile(lambda line: "Ctrl-C" not in line, process.stdout))
            drawn = [line[:-1] for line in lines if line.startswith("█")]
            url = lines[len(drawn)].split()[-1]
            assert WallTable(7).verification_code.encode() in fetch(int(url[:-1].split(":")[2]))[1]
        finally:
            process.send_signal(signal.SIGINT)
    assert process.returncode == 0
    dark = [[char not in light for char in line] for line in drawn for light in ("█▀", "█▄")]
    code = segno.make_qr(url, error="m").matrix_iter(border=4)
    assert dark[:-1] == [list(map(bool, row)) for row in code]
