"""Views as JSON. `web/site/types.py` describes the same mapping to TypeScript."""

import json
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any

from ...drawing.shapes import Shape

_SCALARS = {str, int, float, bool, type(None)}
_encode = json.JSONEncoder(separators=(",", ":")).encode


def plain(value: Any) -> Any:
    """A record names its class in `_type`, so that the page can tell a union's members apart.

    A view has thousands of values, so the commonest kinds are tried first.
    """
    kind = type(value)
    if kind is tuple or kind is list:
        return [each if type(each) in _SCALARS else plain(each) for each in value]
    if names := getattr(kind, "_fields", None):
        return dict(zip(("_type", *names), plain((kind.__name__, *value)), strict=True))
    if isinstance(value, Enum):
        return plain(value.value)
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Mapping):
        return {plain(key): plain(each) for key, each in value.items()}
    if is_dataclass(value):
        members = {field.name: plain(getattr(value, field.name)) for field in fields(value)}
        return {"_type": kind.__name__} | members
    return plain(list(value))


class JsonWriter:
    """The same as JSON text. Most records of a view were in the one before, and are reused."""

    def __init__(self) -> None:
        self._earlier: dict[object, str] = {}
        self._latest: dict[object, str] = {}

    def write(self, value: object) -> str:
        self._earlier, self._latest = self._latest, {}
        return self._text(value)

    def _text(self, value: Any) -> str:
        kind = type(value)
        if hasattr(kind, "_fields"):
            return self._remembered(value)
        if kind in (tuple, list) and value and hasattr(value[0], "_fields"):
            return f"[{','.join(map(self._text, value))}]"
        if kind is dict:
            members = (f"{_encode(str(plain(key)))}:{self._text(value[key])}" for key in value)
            return f"{{{','.join(members)}}}"
        return _encode(value if kind in _SCALARS else plain(value))

    def _remembered(self, record: Any) -> str:
        key = type(record), record
        try:
            text = self._latest.get(key) or self._earlier.get(key)
        except TypeError:  # It holds a list or a dictionary.
            return self._record_text(record)
        self._latest[key] = text = text or self._record_text(record)
        return text

    def _record_text(self, record: Any) -> str:
        if isinstance(record, Shape):
            return _encode(plain(record))
        pairs = zip(record._fields, record, strict=True)
        members = "".join(f',"{name}":{self._text(each)}' for name, each in pairs)
        return f'{{"_type":"{type(record).__name__}"{members}}}'
