"""Indented outlines: the stock is read as one, and the plan is written from one.

A line is a statement or a `name: value` field, as in a plan. Prose gives its three languages in one
field, parted by `|`, and `{name}` stands for a value that the generator supplies.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from ....common.language import LANGUAGES
from ....rules.chance import Chance
from ...words import capitalised

# One string for code, and one a language for prose.
Words = tuple[str, ...]
Values = Mapping[str, Words]

COMMENT = "about"

_SUFFIXES = ("", *(f".{language}" for language in list(LANGUAGES)[1:]))
_WIDTH = 100
_FIELD = re.compile(r"([a-z-]+):(?: |$)")
_BLANK = re.compile(r"\{([\w.-]+)\}")


class Node(NamedTuple):
    """A statement with what is indented under it, or a field with its `words`."""

    head: str
    children: tuple["Node", ...] = ()
    words: Words = ()

    @property
    def keyword(self) -> str:
        return self.head.partition(" ")[0]

    @property
    def name(self) -> str:
        return self.head.split()[1]

    def each(self, keyword: str) -> list["Node"]:
        return [child for child in self.children if child.keyword == keyword]

    def body(self, keyword: str) -> tuple["Node", ...]:
        """What is indented under the statements with that keyword."""
        return tuple(node for child in self.each(keyword) for node in child.children)

    def field(self, name: str) -> Words:
        return next((child.words for child in self.children if child.head == name), ())

    def code(self, name: str) -> str:
        return "".join(self.field(name))


def field(name: str, *words: str) -> Node:
    return Node(name, words=words)


def read_outline(text: str) -> Node:
    lines = [
        (len(line) - len(line.lstrip()), stripped)
        for line in text.splitlines()
        if (stripped := line.strip()) and not stripped.startswith("#")
    ]
    return Node("", _nodes(lines))


def _nodes(lines: list[tuple[int, str]]) -> tuple[Node, ...]:
    starts = [index for index, (indent, _) in enumerate(lines) if indent <= lines[0][0]]
    nodes = []
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        head, below = lines[start][1], lines[start + 1 : end]
        if found := _FIELD.match(head):
            value = " ".join([head[found.end() :], *(text for _, text in below)])
            nodes.append(field(found[1], *map(str.strip, value.split("|"))))
        else:
            nodes.append(Node(head, _nodes(below)))
    return tuple(nodes)


def filled(nodes: Iterable[Node], values: Values, chance: Chance) -> tuple[Node, ...]:
    """With the blanks filled, `any-order` blocks shuffled, and `on a / b` made two events."""
    done: list[Node] = []
    for node in nodes:
        children = filled(node.children, values, chance)
        if node.words:
            done.append(field(node.head, *filled_words(node.words, values)))
        elif node.head == "any-order":
            done += chance.shuffled(children)
        else:
            first, *others = _filled_text(node.head, values, 0).split(" / ")
            done += [Node(head, children) for head in (first, *(f"on {cue}" for cue in others))]
    return tuple(done)


def filled_words(words: Words, values: Values) -> Words:
    """One string becomes one a language if a blank in it is prose."""
    versions = words if len(words) > 1 else words * len(LANGUAGES)
    each = tuple(_filled_text(text, values, index) for index, text in enumerate(versions))
    return each if len(set(each)) > 1 else each[: len(words)]


def _filled_text(text: str, values: Values, language: int) -> str:
    def value(blank: re.Match[str]) -> str:
        words = values[blank[1].lower()]
        word = words[language if len(words) > 1 else 0]
        return capitalised(word) if blank[1][0].isupper() else word

    return _BLANK.sub(value, text) if "{" in text else text


def written(nodes: Iterable[Node]) -> str:
    """As a plan, with a blank line before each place and each comment."""
    lines: list[str] = []
    previous = Node("")
    for node in nodes:
        is_run_on = node.words or node.keyword in ("door", "opening", "grille", "window")
        if lines and previous.head != COMMENT and (node.head == COMMENT or not is_run_on):
            lines.append("")
        lines += _lines(node, "")
        previous = node
    return "\n".join(lines) + "\n"


def _lines(node: Node, margin: str) -> Iterator[str]:
    if node.head == COMMENT:
        yield from _wrapped(f"{margin}# {''.join(node.words)}", f"{margin}# ")
    elif node.words:
        for suffix, text in zip(_SUFFIXES, node.words, strict=False):
            yield from _wrapped(f"{margin}{node.head}{suffix}: {text}", f"{margin}  ")
    else:
        yield margin + node.head
        for child in node.children:
            yield from _lines(child, f"{margin}  ")


def _wrapped(line: str, margin: str) -> Iterator[str]:
    while len(line) > _WIDTH:
        cut = line.rindex(" ", 0, _WIDTH + 1)
        yield line[:cut]
        line = margin + line[cut + 1 :]
    yield line
