"""Reading the translations that stand apart from what they translate."""

from collections.abc import Iterator

from .draft import Draft, language_of
from .source import END_OF_FILE
from .syntax import Field, Statement


def without_translations(draft: Draft, root: Statement) -> Iterator[Statement]:
    """The plan's own statements. Translated fields wait in the draft, by the id of their owner."""
    language = ""
    for statement in root.children:
        word = statement.keyword
        if word == "translation":
            # What follows an unknown language is still a translation, and needs no second error.
            language = "?"
            with draft.report.at(statement.origin):
                language = language_of(statement)
                for child in statement.children:
                    _set_aside(draft, root, child, language)
                for field in _fields(statement, language):
                    root.add_field(field)
        elif word == "sheet":
            language = ""
            yield statement
        elif word == END_OF_FILE and not statement.fields:
            language = ""
        elif language or not word:
            _set_aside(draft, root, statement, language)
        else:
            yield statement


def _set_aside(
    draft: Draft, root: Statement, statement: Statement, language: str, owner: str = ""
) -> None:
    name = f"{owner}.{statement.keyword}" if owner else statement.keyword
    for field in _fields(statement, language):
        if name:
            draft.translations.setdefault(name, []).append(field)
        else:
            root.add_field(field)
    for child in statement.children:
        _set_aside(draft, root, child, language, name)


def _fields(statement: Statement, language: str) -> Iterator[Field]:
    if statement.words:
        statement.complain("unknown_word", word=statement.words[0])
    for fields in statement.fields.values():
        yield from (field._replace(language=field.language or language) for field in fields)
