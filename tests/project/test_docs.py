import doctest
import re
import shlex

import pygame

from fossoyeur.cli.main import parse
from fossoyeur.module.window.app import App


def pages(root):
    paths = [root / "README.md", *sorted((root / "docs").glob("*.md"))]
    return {path: path.read_text(encoding="utf-8") for path in paths}


def commands_in(text):
    """The arguments of each line of an example that starts the program."""
    examples = "".join(re.findall(r"^```\w*\n(.*?)^```", text, re.S | re.M))
    lines = re.findall(r"^(?:fossoyeur|\./run)\b([^|<>\n]*)", examples, re.M)
    found = (shlex.split(line, comments=True) for line in lines)
    return [
        words for words in found if words[:1] not in (["test"], ["bench"], ["package"], ["wine"])
    ]


def test_the_readmes_examples_run(fossoyeur, root, tmp_path, monkeypatch):
    screens, frame = [], App.frame

    def one_frame(app, now):
        screens.append(type(app.scene).__name__)
        pygame.event.post(pygame.Event(pygame.QUIT))
        frame(app, now)

    monkeypatch.setattr(App, "frame", one_frame)
    monkeypatch.chdir(tmp_path)
    for arguments in commands_in(pages(root)[root / "README.md"]):
        assert fossoyeur(*arguments).status == 0, arguments
    assert screens == ["MenuScene", "EditorScene", "PackScene"]
    assert {path.name for path in tmp_path.glob("*.*")} == {"manual.pdf", "pack.txt", "book.pdf"}


def test_every_command_in_the_docs_is_one_that_the_program_takes(root):
    commands = [words for text in pages(root).values() for words in commands_in(text)]
    assert {parse(arguments).command for arguments in commands} >= {"play", "design", "dungeon"}


def test_the_api_pages_examples_run(root):
    failed, attempted = doctest.testfile(
        str(root / "docs" / "python-api.md"), module_relative=False
    )
    assert (failed, attempted > 0) == (0, True)


def test_every_link_leads_somewhere_and_every_page_and_picture_is_linked(root):
    linked = set()
    for path, text in pages(root).items():
        for target, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", text):
            file = (path.parent / target).resolve() if target else path
            assert file.exists(), (path.name, target)
            linked.add(file)
            if anchor:
                headings = re.findall(r"^#+ (.*)", file.read_text(encoding="utf-8"), re.M)
                slugs = (
                    re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings
                )
                assert anchor in slugs, (path.name, target, anchor)
    assert set((root / "docs").rglob("*.*")) <= linked
