"""The Windows archive, unpacked as a player would, and its commands in a terminal."""

import getpass
import json
import shutil
import zipfile

import pypdfium2
from checkout import RESULTS, python_says
from windows import DRIVE, PYTHON, StepError, Windows, expect

FOLDER = DRIVE / "Мои игры" / "fossoyeur"
DOCUMENTS = DRIVE / "Мои документы"
HOME = DRIVE / "users" / getpass.getuser() / "AppData" / "Local" / "fossoyeur"


def unpack() -> None:
    """Afresh, for a player who has saved nothing."""
    archive = next(RESULTS.glob("*.zip"), None)
    if archive is None:
        raise StepError("There is no archive yet. The step called build makes it.")
    for folder in (FOLDER.parent, DOCUMENTS, HOME):
        shutil.rmtree(folder, ignore_errors=True)
    DOCUMENTS.mkdir()
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(FOLDER.parent)
    next(FOLDER.parent.iterdir()).rename(FOLDER)


def says(windows: Windows, *arguments: object, typed: str = "") -> str:
    return windows.run("wine", FOLDER / "fossoyeur.com", *arguments, cwd=DOCUMENTS, typed=typed)


def _batch_says(windows: Windows, *lines: str) -> str:
    """As typed at the prompt, with the archive's folder on the path and no Python there."""
    script = DOCUMENTS / "typed.bat"
    script.write_text("\n".join(("@echo off", *lines, "exit 0", "")), newline="\r\n")
    return windows.run(
        "wine", "cmd", "/c", script.name, cwd=DOCUMENTS, env={"WINEPATH": str(FOLDER)}
    )


def use_in_terminal(windows: Windows) -> None:
    unpack()
    said = _batch_says(
        windows,
        "fossoyeur simulate --games 3 --jobs 2 --json | fossoyeur replay - --json >games.txt",
        "echo piped %errorlevel%",
        "fossoyeur replay gone.txt",
        "echo missing %errorlevel%",
    )
    games = [json.loads(line) for line in (DOCUMENTS / "games.txt").read_text("utf-8").splitlines()]
    expect(len(games) == 3 and "piped 0" in said, "a pipe carries games, and is waited for", said)
    expect("gone.txt" in said and "missing 2" in said, "bad input gives a message and 2", said)
    _print_manual(windows)
    _resume_adventures(windows)
    says(windows, "play", "--text", "--seed", 1, typed="A1\nA2\n")
    listed = python_says(windows, PYTHON / "python.exe", "run", "play", "--saves")
    expect("2 turns" in listed, "the installed package finds the archive's save", listed)


def _print_manual(windows: Windows) -> None:
    says(windows, "manual", "--lang", "ru", "-o", "руководство.pdf")
    printed = (DOCUMENTS / "руководство.pdf").read_bytes()
    pages = pypdfium2.PdfDocument(printed)
    pages[1].render(scale=1.5).to_pil().save(RESULTS / "manual.png")
    expect("лабиринт" in pages[1].get_textpage().get_text_range(), "a manual prints in Russian")
    expect(printed == (FOLDER / "manuals" / "manual-ru.pdf").read_bytes(), "it is the bundled one")


def _resume_adventures(windows: Windows) -> None:
    says(windows, "dungeon", "--lang", "ru", "--seed", 1, typed="ждать 17\nсохранить Ёж\n")
    said = says(windows, "dungeon", "--lang", "ru", "--resume", typed="время\n")
    expect("Время: 0:00:17" in said, "Dungeon is saved and resumed in Russian", said)
    alone = ("--players", 1, "--bots", 0, "--seed", 1)
    says(windows, "labyrinth", "--lang", "ru", *alone, typed="вверх\nконец\nсохранить Ёж\n")
    said = says(windows, "labyrinth", "--lang", "ru", "--resume", "Ёж")
    expect("Круг 2" in said, "Labyrinth is saved and resumed in Russian", said)
