"""Lengths, times, speeds and power, in words."""

from fractions import Fraction

from ....common.language import tr

# From the largest down (rule 7.2).
_POWER_UNITS = (
    ("quant", 10**21),
    ("e18", 10**18),
    ("e15", 10**15),
    ("e12", 10**12),
    ("e9", 10**9),
    ("e6", 10**6),
)
_TIME_UNITS = (("hours", 3600), ("minutes", 60), ("seconds", 1))


def decimal(value: float | Fraction) -> str:
    text = f"{float(value):.2f}".rstrip("0").rstrip(".")
    return text.replace(".", tr("dungeon.decimal_mark"))


def metres(distance: float) -> str:
    if distance == round(distance):
        return tr("dungeon.metres", count=round(distance))
    return length(distance)


def length(size: float) -> str:
    """With the unit abbreviated, so that it needs no case."""
    if size < 0.01:
        return tr("dungeon.length.mm", amount=decimal(size * 1000))
    if size < 1:
        return tr("dungeon.length.cm", amount=round(size * 100))
    return tr("dungeon.length.m", amount=decimal(round(size, 1)))


def duration(seconds: int) -> str:
    """In its two largest units. The Russian is in the accusative."""
    parts = []
    for name, size in _TIME_UNITS:
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(tr(f"dungeon.time.{name}", count=count))
    return " ".join(parts[:2]) or tr("dungeon.time.seconds", count=0)


def clock(seconds: int) -> str:
    return f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"


def speed(value: Fraction | int) -> str:
    return tr("dungeon.speed", amount=decimal(value))


def power(amount: int) -> str:
    """Such as `1 billion 900 million`, or `500 trillion and a bit`."""
    terms = _terms(amount)
    shown = [words for size, words in terms[:2] if size * 100_000 > amount and size > 1]
    shown = shown or [terms[0][1]]
    text = " ".join(shown)
    return text if len(shown) == len(terms) else tr("dungeon.power.and_a_bit", power=text)


def exact_power(amount: int) -> str:
    """Such as `500 trillion + 1`: the odd one matters when it is the margin."""
    return " + ".join(words for _, words in _terms(amount))


def _terms(amount: int) -> list[tuple[int, str]]:
    terms = []
    for name, size in _POWER_UNITS:
        count, amount = divmod(amount, size)
        if count:
            terms.append((size, tr(f"dungeon.power.{name}", count=count)))
    return [*terms, (1, str(amount))] if amount or not terms else terms
