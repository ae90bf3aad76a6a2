"""A static host for the site, which tells what it was asked for and can be made to misbehave."""

import time
from contextlib import contextmanager

from fossoyeur.web.site.serving import FileHandler

from web_page import serving


class Host:
    """It compresses nothing, lets nothing be cached, and serves `folder` under a long path."""

    PATH = "/some%20one/games/v1.0/"

    def __init__(self, folder):
        self.folder = folder
        self.address = ""
        self.is_down = False
        self.asked = []
        self.bytes_sent = 0
        # By the start of a file's name, what is done to its bytes.
        self.damage = {}
        # The endings of files that do not come, for as long as they are listed here.
        self.held = ()

    def parts_asked(self):
        names = (path.removeprefix("assets/") for path in self.asked if path.endswith(".bin"))
        return sorted(name.partition("-")[0] for name in names)


class _Handler(FileHandler):
    def do_GET(self):  # noqa: N802
        host = self.server.host
        if host.is_down:
            return
        name = self.path.partition("?")[0].removeprefix(Host.PATH) or "index.html"
        host.asked.append(name)
        if name.endswith(host.held):
            while host.held:
                time.sleep(0.05)
            return
        if name.startswith("/") or not (host.folder / name).is_file():
            self.send_error(404)
            return
        content = (host.folder / name).read_bytes()
        for start, damage in host.damage.items():
            content = damage(content) if name.startswith(start) else content
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(name))
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        host.bytes_sent += len(content)
        self.wfile.write(content)


@contextmanager
def hosting(folder):
    with serving(folder, _Handler) as server:
        server.host = host = Host(folder)
        host.address = server.url.removesuffix("/") + Host.PATH
        yield host
