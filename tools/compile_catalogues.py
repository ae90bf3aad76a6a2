"""Compile each assets/locale/*/*.po into the .mo file beside it, which the game reads."""

import io
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

LOCALE = Path(__file__).resolve().parent.parent / "assets" / "locale"


def compiled(source: Path) -> bytes:
    with source.open("rb") as file:
        catalogue = read_po(file, abort_invalid=True)
    output = io.BytesIO()
    write_mo(output, catalogue)
    return output.getvalue()


if __name__ == "__main__":
    for source in sorted(LOCALE.glob("*/*.po")):
        source.with_suffix(".mo").write_bytes(compiled(source))
