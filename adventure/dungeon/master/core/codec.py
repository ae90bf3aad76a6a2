"""The state as JSON values and back, and copies of it. All three follow its type hints."""

import math
import re
from collections.abc import Callable
from dataclasses import is_dataclass
from enum import Enum
from fractions import Fraction
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")

# Saves keep the name that these fields had in the first release.
_STORED_AS = {"creatures": "moods"}
_STORED_FROM = {stored: name for name, stored in _STORED_AS.items()}
_PLAIN = (str, int, float, bool, NoneType)
_FRACTION = re.compile(r"-?\d{1,99}(/\d{1,99})?")


@cache
def _parts(kind: Any) -> dict[str, Any]:
    return get_type_hints(kind)


def copied(record: T) -> T:
    """A copy that shares nothing that can change. What collections hold is immutable."""
    values = []
    for name in _parts(type(record)):
        value = getattr(record, name)
        if isinstance(value, dict | set | list):
            value = value.copy()
        elif is_dataclass(value):
            value = copied(value)
        values.append(value)
    return type(record)(*values)


def encoded(value: Any) -> Any:
    """A dictionary becomes a list of pairs, since its order counts."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, set):
        return sorted(value)
    if isinstance(value, dict):
        return [[encoded(key), encoded(each)] for key, each in value.items()]
    if isinstance(value, tuple | list):
        return [encoded(each) for each in value]
    if isinstance(value, Enum | Fraction):
        return str(value)
    return {_STORED_AS.get(n, n): encoded(getattr(value, n)) for n in _parts(type(value))}


def decoded(kind: type[T], data: Any) -> T:
    """Raises `ValueError` for data of any other shape."""
    try:
        return _decoded(kind, data)
    except (TypeError, ZeroDivisionError, OverflowError) as error:
        raise ValueError(kind.__name__) from error


def _expect(data: Any, *kinds: type) -> Any:
    if type(data) not in kinds:
        raise TypeError(data)
    return data


def _decoded(kind: Any, data: Any) -> Any:
    if origin := get_origin(kind):
        return _GENERIC[origin](get_args(kind), data)
    if kind is float:
        # An integer stays one, so that a restored game is saved exactly as it was.
        if not math.isfinite(_expect(data, int, float)):
            raise TypeError(data)
        return data
    if kind in _PLAIN:
        return _expect(data, kind)
    if kind is Fraction and not _FRACTION.fullmatch(data):
        raise TypeError(data)
    if kind is Fraction or issubclass(kind, Enum):
        return kind(data)
    parts = _parts(kind)
    if issubclass(kind, tuple):
        return kind(*_tuple(tuple(parts.values()), data))
    # A field that an older save lacks takes its default.
    stored: dict[str, Any] = _expect(data, dict)
    given = ((_STORED_FROM.get(name, name), value) for name, value in stored.items())
    return kind(**{name: _decoded(parts.get(name), value) for name, value in given})


def _tuple(kinds: tuple[Any, ...], data: Any) -> tuple[Any, ...]:
    if kinds[-1] is Ellipsis:
        return tuple(_list(kinds, data))
    pairs = zip(kinds, _expect(data, list), strict=True)
    return tuple(_decoded(kind, each) for kind, each in pairs)


def _list(kinds: tuple[Any, ...], data: Any) -> list[Any]:
    return [_decoded(kinds[0], each) for each in _expect(data, list)]


def _optional(kinds: tuple[Any, ...], data: Any) -> Any:
    return None if data is None else _decoded(kinds[0], data)


_GENERIC: dict[Any, Callable[[tuple[Any, ...], Any], Any]] = {
    **dict.fromkeys((UnionType, Union), _optional),
    tuple: _tuple,
    list: _list,
    set: lambda kinds, data: set(_list(kinds, data)),
    dict: lambda kinds, data: dict(_tuple(kinds, pair) for pair in _expect(data, list)),
}
