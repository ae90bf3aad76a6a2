"""Views as JSON. `web/site/types.py` describes the same mapping to TypeScript."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any


def plain(value: Any) -> Any:
    """A record names its class in `_type`, so that the page can tell a union's members apart."""
    if isinstance(value, Enum):
        return plain(value.value)
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Mapping):
        return {plain(key): plain(each) for key, each in value.items()}
    if is_dataclass(value):
        names = [field.name for field in fields(value)]
    elif (names := getattr(value, "_fields", None)) is None:
        return [plain(each) for each in value]
    return {"_type": type(value).__name__} | {name: plain(getattr(value, name)) for name in names}
