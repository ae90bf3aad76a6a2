import ast
import re
import runpy
import string

import pytest
from babel.messages.pofile import read_po
from reportlab.pdfbase.ttfonts import TTFont

from fossoyeur.common.language import LANGUAGES, speaking, tr
from fossoyeur.web.site import generated

from sources import nodes_of, source_files

PLURAL_FORMS = {"en": 2, "fr": 2, "ru": 3}


@pytest.fixture(scope="module")
def texts(root):
    """By language and key, the text's forms."""
    found = {language: {} for language in LANGUAGES}
    for path in (root / "assets" / "locale").glob("*/*.po"):
        with path.open("rb") as file:
            for message in filter(lambda message: message.id, read_po(file)):
                key, forms = (
                    (message.id[0], message.string)
                    if message.pluralizable
                    else (message.id, (message.string,))
                )
                found[path.parent.name][key] = forms
    return found


def placeholders(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


def test_the_compiled_catalogues_are_up_to_date(root):
    compiled = runpy.run_path(str(root / "tools" / "compile_catalogues.py"))["compiled"]
    for path in (root / "assets" / "locale").glob("*/*.po"):
        assert path.with_suffix(".mo").read_bytes() == compiled(path), path


@pytest.mark.parametrize("language", ["fr", "ru"])
def test_each_language_has_every_text_with_the_same_placeholders(texts, language):
    assert texts[language].keys() == texts["en"].keys()
    for key, english in texts["en"].items():
        forms = texts[language][key]
        assert len(forms) == (PLURAL_FORMS[language] if len(english) > 1 else 1), key
        assert all(form and placeholders(form) == placeholders(english[-1]) for form in forms), key


def key_patterns(root):
    """A pattern for each string in the source that looks like a key; `.+` for computed parts."""
    domains = {path.stem for path in (root / "assets" / "locale" / "en").glob("*.po")}
    for path in source_files(root):
        nodes = nodes_of(path, ast.Constant | ast.JoinedStr)
        inner = {part for node in nodes if isinstance(node, ast.JoinedStr) for part in node.values}
        for node in nodes:
            if node not in inner:
                parts = getattr(node, "values", [node])
                text = "".join(str(p.value) if isinstance(p, ast.Constant) else "*" for p in parts)
                is_file = text.endswith((".pdf", ".toml", ".gif"))
                if (
                    re.fullmatch(r"\w+\.[\w.*]+", text)
                    and text.split(".")[0] in domains
                    and not is_file
                ):
                    yield re.escape(text).replace(r"\*", ".+")


def test_the_source_and_the_catalogues_name_the_same_keys(root, texts):
    keys = {key for key in texts["en"] if re.fullmatch(r"\w+\.[\w.]+", key)}
    listed = "\n".join(["", *keys, ""])
    matches = {
        pattern: set(re.findall(f"\n({pattern})(?=\n)", listed))
        for pattern in {*key_patterns(root), *generated.key_patterns()}
    }
    assert [pattern for pattern, found in matches.items() if not found] == []
    assert keys - set().union(*matches.values()) == set()


def test_the_fonts_cover_every_text(root, texts):
    characters = {
        char for by_key in texts.values() for forms in by_key.values() for char in "".join(forms)
    }
    for path in (root / "assets" / "fonts").glob("*.ttf"):
        glyphs = TTFont(path.stem, path).face.charToGlyph
        assert {char for char in characters - {"\n"} if ord(char) not in glyphs} == set(), path.name


def test_russian_plurals():
    with speaking("ru"):
        found = [tr("game.saved.turns", count=count) for count in (1, 2, 5, 11, 21)]
    assert found == ["1 ход", "2 хода", "5 ходов", "11 ходов", "21 ход"]
