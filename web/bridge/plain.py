"""Views as JSON. `web/site/types.py` describes the same mapping to TypeScript."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any

_encode = json.JSONEncoder().encode


class JsonWriter:
    """Most records of a view were in the one before, so their texts are reused."""

    def __init__(self) -> None:
        self._earlier: dict[object, str] = {}
        self._latest: dict[object, str] = {}

    def write(self, value: object) -> str:
        self._earlier, self._latest = self._latest, {}
        return self._text(value)

    def _text(self, value: Any) -> str:
        """A view has thousands of values, so the commonest kinds are tried first."""
        kind = type(value)
        if kind is float or kind is int:
            return repr(value)
        if kind is tuple or kind is list:
            return f"[{','.join([self._text(each) for each in value])}]"
        if value is None or isinstance(value, (str, int, float)):
            return _encode(value)
        if hasattr(kind, "_fields"):
            return self._remembered(value)
        if isinstance(value, Mapping):
            members = (f"{_encode(str(key))}:{self._text(value[key])}" for key in value)
            return f"{{{','.join(members)}}}"
        if is_dataclass(value):
            return self._record_text(value, (field.name for field in fields(value)))
        return self._text(value.value if isinstance(value, Enum) else list(value))

    def _remembered(self, record: Any) -> str:
        key = type(record), record
        try:
            text = self._latest.get(key) or self._earlier.get(key)
        except TypeError:  # It holds a list or a dictionary.
            return self._record_text(record, record._fields)
        self._latest[key] = text = text or self._record_text(record, record._fields)
        return text

    def _record_text(self, record: object, names: Iterable[str]) -> str:
        """It names its class in `_type`, so that the page can tell a union's members apart."""
        members = "".join([f',"{name}":{self._text(getattr(record, name))}' for name in names])
        return f'{{"_type":"{type(record).__name__}"{members}}}'
