"""The page's Python half, driven as the worker drives it, but with no browser."""

import json
from datetime import datetime

from fossoyeur.web.bridge.engine import Engine


class Bridge:
    """Tabs that are given the same `texts` share a browser's storage."""

    def __init__(self, address="", *, texts=None, language="en", now=datetime.now):
        self.texts = {} if texts is None else texts
        self.engine = Engine(language, now)
        self.open(address)

    def open(self, address):
        return self.ask({"type": "open", "address": address})

    def send(self, action, *arguments):
        request = {"type": "act", "action": action, "arguments": arguments}
        return self.ask(request | {"serial": self.serial})

    def look(self):
        return self.ask({"type": "look"})

    def ask(self, request):
        """The view, as the page gets it."""
        if list(self.texts.items()) != list(self.engine.store.texts.items()):
            self.engine.load(json.dumps(list(self.texts.items())))
        answer = json.loads(self.engine.handle(json.dumps(request)))
        for name, text in answer["changes"]:
            self.texts.pop(name, None)
            if text is not None:
                self.texts[name] = text
        assert "missing" not in answer, answer
        reply = answer["reply"]
        self.serial, self.kind, self.address = reply["serial"], reply["kind"], reply["address"]
        self.view, self.notices = reply["view"], reply["notices"]
        self.preferences = reply["preferences"]
        return self.view
