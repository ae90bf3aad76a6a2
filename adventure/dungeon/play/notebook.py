"""The player's notes, and names for places. Both outlast every death (rule 1.2)."""

from ....common.errors import quoted
from ....common.language import tr

MOST_NOTES = 500
LONGEST_NOTE = 500
LONGEST_NICKNAME = 40


def add(notes: list[str], text: str) -> str:
    if not text:
        return tr("dungeon_play.notes.how")
    if len(text) > LONGEST_NOTE:
        return tr("dungeon_play.notes.too_long", limit=LONGEST_NOTE)
    if len(notes) >= MOST_NOTES:
        return tr("dungeon_play.notes.full", limit=MOST_NOTES)
    notes.append(text)
    return tr("dungeon_play.notes.added", number=len(notes))


def read(notes: list[str]) -> str:
    lines = (f"{number}. {note}" for number, note in enumerate(notes, 1))
    return "\n".join(lines) or tr("dungeon_play.notes.empty")


def erase(notes: list[str], number: int | None) -> str:
    if number is None or not 1 <= number <= len(notes):
        return tr("dungeon_play.notes.which" if notes else "dungeon_play.notes.empty")
    return tr("dungeon_play.notes.erased", note=quoted(notes.pop(number - 1), LONGEST_NOTE))


def name_place(nicknames: dict[str, str], place: str, text: str) -> str:
    name = " ".join(text.replace(",", " ").split()).strip('"“”«» .')
    if not any(map(str.isalpha, name)) or len(name) > LONGEST_NICKNAME:
        return tr("dungeon_play.name.how", limit=LONGEST_NICKNAME)
    nicknames[place] = name
    return tr("dungeon_play.name.given", name=name)
