"""TypeScript's types for what crosses the bridge, read from Python's annotations."""

import inspect
import json
import pkgutil
import typing
from collections.abc import Iterable, Mapping
from dataclasses import is_dataclass
from enum import Enum
from importlib import import_module
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from ...drawing.shapes import Picture
from ..bridge import screens
from ..bridge.engine import Reply
from ..bridge.screen import ACTIONS, Screen

_SIMPLE = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
}


def bridge_types() -> str:
    writer = _TypeWriter()
    writer.name_of(Reply | Picture)
    entries = "".join(map(writer.screen_entry, _screen_classes()))
    return "".join(writer.declarations) + f"export interface Screens {{\n{entries}}}\n"


def _screen_classes() -> Iterable[type[Screen]]:
    for found in pkgutil.iter_modules(screens.__path__):
        module = import_module(f"{screens.__name__}.{found.name}")
        for _, each in inspect.getmembers(module, inspect.isclass):
            if issubclass(each, Screen) and each.__module__ == module.__name__:
                yield each


class _TypeWriter:
    def __init__(self) -> None:
        self.declarations: list[str] = []
        self._declared: dict[str, type] = {}

    def screen_entry(self, screen: type[Screen]) -> str:
        view = self.name_of(get_type_hints(screen.view)["return"])
        methods = inspect.getmembers(screen, inspect.isfunction)
        actions = "; ".join(
            f"{name}: [{self._parameters(method)}]" for name, method in methods if method in ACTIONS
        )
        return f"  {screen.kind()}: {{ view: {view}; actions: {{ {actions} }} }};\n"

    def name_of(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if hint in _SIMPLE:
            return _SIMPLE[hint]
        if origin is None:
            return self._declare(hint)
        if origin in (UnionType, typing.Union):
            return " | ".join(map(self.name_of, parts))
        if origin is typing.Literal:
            return " | ".join(map(json.dumps, parts))
        if issubclass(origin, Mapping):
            return f"Record<{self.name_of(parts[0])}, {self.name_of(parts[1])}>"
        if origin is tuple and Ellipsis not in parts:
            return f"[{', '.join(map(self.name_of, parts))}]"
        return f"({self.name_of(parts[0])})[]"

    def _parameters(self, method: Any) -> str:
        hints = get_type_hints(method)
        _, *parameters = inspect.signature(method).parameters.values()
        return ", ".join(
            f"{each.name}{'' if each.default is each.empty else '?'}: "
            + self.name_of(hints[each.name])
            for each in parameters
        )

    def _declare(self, kind: type) -> str:
        name = kind.__name__
        if name not in self._declared:
            self._declared[name] = kind
            self.declarations.append(f"export type {name} = {self._definition(kind)};\n")
        if self._declared[name] is not kind:
            raise TypeError(f"two classes named {name} cross the bridge")
        return name

    def _definition(self, kind: type) -> str:
        if issubclass(kind, Enum):
            return " | ".join(json.dumps(member.value) for member in kind)
        if not (is_dataclass(kind) or hasattr(kind, "_fields")):
            raise TypeError(f"{kind.__name__} is not plain data")
        hints = get_type_hints(kind).items()
        members = "".join(f"  {name}: {self.name_of(hint)};\n" for name, hint in hints)
        return f'{{\n  _type: "{kind.__name__}";\n{members}}}'
