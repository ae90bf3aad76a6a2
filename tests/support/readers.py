"""Everything that the program reads, each with a sample and the command that takes it in."""

import io
import os
import shutil
import sys
from collections.abc import Callable
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from fossoyeur.cli.main import main
from fossoyeur.designer.editor.drafts import Drafts
from fossoyeur.game.saves.results import read_results

from examples import profile
from mutations import mutated

ROOT = Path(__file__).resolve().parent.parent.parent
STANDARD_INPUT = "-"


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


class Reader(NamedTuple):
    sample: bytes
    place: str  # in the player's folder, which is also the working directory
    megabytes: int | None  # None for typed lines, which are limited one by one
    command: str | Callable[[], tuple]  # or what gives a result and a list of complaints
    typed: str = ""

    @property
    def is_stored(self):
        """Whether the program wrote it, and so must keep it if it is damaged."""
        return self.place.endswith((".json", ".jsonl"))

    def outcome(self, data, folder):
        """Of the command, in a player's folder that holds nothing but the data."""
        self.prepare(data, folder)
        return self.run(data, folder)

    def prepare(self, data, folder):
        shutil.rmtree(folder, ignore_errors=True)
        (folder / self.place).parent.mkdir(parents=True)
        if self.place != STANDARD_INPUT:
            (folder / self.place).write_bytes(data)

    def run(self, data, folder):
        typed = data if self.place == STANDARD_INPUT else self.typed.encode()
        stdin = io.TextIOWrapper(io.BufferedReader(io.BytesIO(typed)), encoding="utf-8")
        with (
            chdir(folder),
            mock.patch.dict(os.environ, FOSSOYEUR_HOME=str(folder)),
            mock.patch.object(sys, "stdin", stdin),
            redirect_stdout(io.StringIO()) as out,
            redirect_stderr(io.StringIO()) as err,
        ):
            status = self._status()
        return Outcome(status, out.getvalue(), err.getvalue())

    def _status(self):
        if isinstance(self.command, str):
            return main([*self.command.split(), "--lang", "en"])
        found, complaints = self.command()
        print(ascii(found))
        for complaint in complaints:
            print(complaint, file=sys.stderr)
        return 2 if complaints else 0


def fuzz(reader, chance, folder):
    """One damaged sample, which must give a result or a clear error, and harm no terminal."""
    data = mutated(reader.sample, chance)
    try:
        outcome = reader.outcome(data, folder)
        assert outcome.status in (0, 1, 2)
        assert outcome.status != 2 or outcome.err.strip()
        assert not {"\x1b", "\x00"} & set(outcome.out + outcome.err)
        if reader.is_stored and outcome.status == 2:
            assert data in (path.read_bytes() for path in folder.rglob("*") if path.is_file())
    except Exception as error:
        error.add_note(f"The input was {data!r}")
        raise
    return outcome.status


def _sample(name):
    return (ROOT / "tests" / "samples" / name).read_bytes()


def _results():
    player = profile()
    return read_results(player), player.problems


def _draft():
    drafts = Drafts()
    editor = drafts.recover()
    return editor and (editor.state, editor.findings), drafts.problems


_CODES = b"Share code: 14R8R-D1TZ6-VB5TT-415GH-G5\n217B7-R0KE0-30W4S-GR\n"
_PRESSES = b"help\nA1 b2,D4\nmodule 1\nstatus\nD1\nlog\nundo\nreveal\n"
_PUZZLE = "play --text P026B-C296C-0CTWG-AWNCT"
_PUZZLE_MOVES = b"help\nA4 d1\nundo\nhint\nhint\nrestart\nD1\nlook\nsolution\nnext\n"
_INTENTS = b'{"press": "A1"}\n{"wait": 1000}\n{"module": 2}\n{"pause": true}\n{"resume": true}\n'
_REPORTS = b"AYZP OCRG\norange cyan white green\nBVJH\nB1 A3\nD2 red D4\nfix 1 A1 A3\nundo\nlog\n"
_JSON_REPORTS = b'{"own": "AYZPOCRGOCAGBVJH"}\n{"press": "B1", "flash": "A3"}\n{"undo": true}\n'
_ORDERS = (
    "go up and shoot left\nend\nbombe à gauche\nиду вниз\nmap all\nlog 2\nsave one\nload one\n"
)
_COMMANDS = (
    "open cupboard, take all\nwait 60\nporte 1\nnote a <b>\nназад\nundo\nhead 30 left\nmap\n"
)

READERS = {
    "records": Reader(_sample("records-v1.jsonl"), "in", 64, "replay in"),
    "log": Reader(_sample("original.log"), "in", 64, "replay in"),
    "layouts": Reader(_sample("pack-v1.txt"), "in", 16, "design check in --json"),
    "bombs and puzzles": Reader(_sample("pack-v2.txt"), "in", 16, "design check in --json"),
    "pack's link": Reader(_sample("pack-link-v1.txt"), "in", 16, "design check in --json"),
    "share codes": Reader(_CODES, "in", 16, "design check in --json"),
    "labyrinth map": Reader(
        _sample("labyrinth-map-v1.txt"), "in", 1, "labyrinth --map in --json", "up\nend\nleft\n"
    ),
    "dungeon plan": Reader(
        _sample("dungeon-v1.plan"), "in", 4, "dungeon --plan in --seed 1", "door 1\ntake all\ngo\n"
    ),
    "backup": Reader(_sample("backup-v1.json"), "in", 64, "backup import in"),
    "settings": Reader(_sample("settings-v1.json"), "settings.json", 1, "play --text --seed 1"),
    "saved bomb": Reader(
        _sample("save-v1.jsonl"), "saves/a.jsonl", 8, "play --text --resume", "A1"
    ),
    "saved bomb of version 2": Reader(
        _sample("save-v2.jsonl"), "saves/a.jsonl", 8, "play --text --resume", "A1"
    ),
    "result of version 2": Reader(_sample("result-v2.json"), "results/a.json", 1, _results),
    "result": Reader(_sample("result-v1.json"), "results/a.json", 1, _results),
    "editor's draft": Reader(_sample("draft-v1.json"), "drafts/a.json", 32, _draft),
    "labyrinth save": Reader(
        _sample("labyrinth-save-v1.json"), "labyrinth/auto-a.json", 32, "labyrinth --resume", "map"
    ),
    "dungeon save": Reader(
        _sample("dungeon-save-v1.json"), "dungeon/auto-a.json", 32, "dungeon --resume", "go\nstatus"
    ),
    "puzzle progress": Reader(
        _sample("puzzle-progress-v1.json"), "puzzles/progress.json", 16, _PUZZLE, "D2\nhint\n"
    ),
    "puzzle attempt": Reader(
        _sample("puzzle-attempt-v1.json"), "puzzles/attempt.json", 1, _PUZZLE, "look\n"
    ),
    "typed puzzle moves": Reader(_PUZZLE_MOVES, STANDARD_INPUT, None, _PUZZLE),
    "typed presses": Reader(_PRESSES, STANDARD_INPUT, None, "play --text --seed 1 --mode practice"),
    "JSON intents": Reader(_INTENTS, STANDARD_INPUT, None, "play --json --seed 1 --modules 2"),
    "typed reports": Reader(_REPORTS, STANDARD_INPUT, None, "assist"),
    "JSON reports": Reader(_JSON_REPORTS, STANDARD_INPUT, None, "assist --json"),
    "typed orders": Reader(
        _ORDERS.encode(), STANDARD_INPUT, None, "labyrinth --players 2 --bots 0 --seed 1"
    ),
    "typed commands": Reader(_COMMANDS.encode(), STANDARD_INPUT, None, "dungeon --guided --seed 1"),
}
