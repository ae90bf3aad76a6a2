"""With the site's address set, what is published carries a QR code, read here as a phone would."""

from dataclasses import replace
from types import SimpleNamespace

import pypdfium2
import pytest
import zxingcpp
from PIL import Image

from fossoyeur import InputError, design
from fossoyeur.common.site_address import read_site_address
from fossoyeur.designer.layouts import Design, Pack, Settings
from fossoyeur.module.scenes.parts import toolbar
from fossoyeur.puzzles import bank
from fossoyeur.puzzles.model import Kind

SITE = "https://example.org/game/"
BOMB = Design("AYZPOCRGOCAGBVJH", "AYZPBVNGMVNRRYJC")


def links_in(path):
    if path.suffix == ".pdf":
        images = [page.render(scale=2).to_pil() for page in pypdfium2.PdfDocument(path)]
    else:
        images = [Image.open(path)]
    return [found.text for image in images for found in zxingcpp.read_barcodes(image)]


def test_a_book_has_one_for_each_bomb_and_puzzle(fossoyeur, tmp_path):
    puzzles = [design.parse(bank.entries(kind, 1)[0].code)[0] for kind in Kind]
    pack, book = Pack([BOMB, *puzzles]), tmp_path / "book.pdf"
    design.save(pack, tmp_path / "pack.txt")
    fossoyeur("design", "book", tmp_path / "pack.txt", "-o", book, "--site", "example.org/game")
    links = links_in(book)
    assert sorted(links) == sorted(f"{SITE}#code={entry.code}" for entry in pack.entries)
    printed = "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(book))
    assert all(link.removeprefix(f"{SITE}#code=") in printed for link in links)


def test_pictures_and_sheets_have_one_only_once_the_address_is_set(tmp_path, monkeypatch):
    path = tmp_path / "picture.png"
    design.save_picture(BOMB, path, view="module")
    assert links_in(path) == []

    monkeypatch.setenv("FOSSOYEUR_SITE", "https://пример.рф/é/")
    longest = Pack([replace(BOMB, settings=Settings(reward="🎂" * 200))]).entries[0]
    design.save_picture(longest, path, view="module")
    assert links_in(path) == [f"https://пример.рф/é/#code={longest.code}"]

    code = bank.entries(Kind.DEDUCE, 1)[0].code
    answer = design.save_sheet(design.parse(code)[0], tmp_path / "sheet.pdf")
    assert links_in(tmp_path / "sheet.pdf") == [f"https://пример.рф/é/#code={code}"]
    assert links_in(answer) == []


def test_the_window_copies_a_link_once_the_address_is_set(monkeypatch):
    copied, app = [], SimpleNamespace(tell=lambda message: None)
    monkeypatch.setattr(toolbar, "copy_text", copied.append)
    toolbar.copy_code(app, "CODE")
    monkeypatch.setenv("FOSSOYEUR_SITE", SITE)
    toolbar.copy_code(app, "CODE")
    assert copied == ["CODE", f"{SITE}#code=CODE"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" example.org/game ", SITE),
        ("HTTPS://example.org/game/#", SITE),
        ("http://localhost:8000", "http://localhost:8000/"),
        ("https://example.org/index.html", "https://example.org/index.html"),
    ],
)
def test_an_address_is_completed(typed, meant):
    assert read_site_address(typed) == meant


@pytest.mark.parametrize(
    "typed",
    ["", "public", "./site", "ftp://a.org", "a.org/?x=1", "a.org/#x", "a.org/\x1b", "a.b" * 99],
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(InputError, match="not a site’s address"):
        read_site_address(typed)


def test_a_bad_address_in_the_environment_is_named(fossoyeur, monkeypatch, tmp_path):
    monkeypatch.setenv("FOSSOYEUR_SITE", "my site")
    run = fossoyeur("design", "picture", "starter", "-o", tmp_path / "picture.png")
    assert (run.status, "my site" in run.err, list(tmp_path.glob("*.png"))) == (2, True, [])
