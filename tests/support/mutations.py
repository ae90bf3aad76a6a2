"""Seeded damage to a sample, of the kinds that editors, disks and fingers do."""

import re

_TOKEN = re.compile(rb'"[^"\n]*"|-?\d+(?:\.\d+)?|\w+|[^\w\s]')
_ODD_TOKENS = [
    *(b"", b"0", b"-1", b"1.5", b"1e999", b"9" * 30, b"NaN", b"null", b"true", b"[]", b"{}", b'""'),
    *(b"[[[[", b'"\\ud800"', b"\x00", b"\x1b[2J", b"\xff\xfe", b"\t", b"\n", b"\r", b"{0}", b"%s"),
    *(each.encode() for each in ("²", "٣", "ß", "İ", "я", "\u2028", "\u202e", "🙂", "x" * 300)),
]


def mutated(data, chance):
    for _ in range(1 + chance.below(3)):
        data = chance.choice(_DAMAGE)(data or b" ", chance)
    return data


def _splice(data, chance):
    start, source = chance.below(len(data)), chance.below(len(data))
    return (
        data[:start] + data[source : source + chance.below(30)] + data[start + chance.below(30) :]
    )


def _flip(data, chance):
    place = chance.below(len(data))
    return data[:place] + bytes([data[place] ^ 1 << chance.below(8)]) + data[place + 1 :]


def _swap_token(data, chance):
    tokens = list(_TOKEN.finditer(data))
    if not tokens:
        return data
    target = chance.choice(tokens)
    other = chance.choice(_ODD_TOKENS) if chance.below(2) else chance.choice(tokens)[0]
    return data[: target.start()] + other + data[target.end() :]


def _move_line(data, chance):
    """Lose it, move it or repeat it."""
    lines = data.split(b"\n")
    line = lines.pop(chance.below(len(lines)))
    for _ in range(chance.below(3)):
        lines.insert(chance.below(len(lines) + 1), line)
    return b"\n".join(lines)


def _cut_short(data, chance):
    return data[: chance.below(len(data))]


_DAMAGE = [_splice, _flip, _swap_token, _swap_token, _swap_token, _move_line, _cut_short]
