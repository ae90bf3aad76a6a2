import io
import os
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from fossoyeur.cli.main import main
from fossoyeur.common.language import set_language

from web_page import chromium

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

# Whatever a test clicks or runs, the expert's page is served on loopback alone.
os.environ["FOSSOYEUR_ADDRESS"] = "127.0.0.1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

ROOT = Path(__file__).resolve().parent.parent


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a player's folder of its own, and starts in English."""
    folder = tmp_path / "home"
    monkeypatch.setenv("FOSSOYEUR_HOME", str(folder))
    monkeypatch.delenv("FOSSOYEUR_SITE", raising=False)
    monkeypatch.setenv("LANGUAGE", "en")
    set_language("en")
    return folder


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def samples():
    return ROOT / "tests" / "samples"


@pytest.fixture(scope="session")
def recordings():
    folder = ROOT.parent / "shared" / "original"
    if not folder.is_dir():
        pytest.skip("the recordings of the original module are not beside this checkout")
    return folder


@pytest.fixture(scope="module")
def browser():
    # No tab lives long enough to repay the optimising of Python's WebAssembly.
    with chromium("--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering") as launched:
        yield launched


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def fossoyeur(capsys, monkeypatch):
    """Run the command line in this process."""

    def run(*arguments, typed=b""):
        data = typed.encode() if isinstance(typed, str) else typed
        stdin = io.TextIOWrapper(io.BufferedReader(io.BytesIO(data)), encoding="utf-8")
        monkeypatch.setattr(sys, "stdin", stdin)
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as exit_:
            status = exit_.code
        return Run(status, *capsys.readouterr())

    return run
