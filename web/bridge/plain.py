"""Views as JSON. `web/site/types.py` describes the same mapping to TypeScript."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any

_SCALARS = {str, int, float, bool, type(None)}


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
