"""The lists that the archive's build and the check of wheels go by."""

import runpy

import pytest

from fossoyeur.cli.main import COMMANDS


@pytest.fixture(scope="module")
def licences(root):
    return runpy.run_path(str(root / "tools" / "archive" / "licences.py"))


def test_a_new_archive_tries_every_command(root):
    lines = (root / "tools" / "archive" / "trial.txt").read_text("utf-8").splitlines()
    assert {line.split()[0] for line in lines} >= set(COMMANDS)


def test_a_library_with_no_licence_is_noticed(licences):
    files = ["pygame/SDL2_ttf.dll", "libopus-dd.so.0", "libz.so.1", "libzmq.so.5"]
    assert licences["unlicensed"](files) == ["libzmq.so.5"]


def test_the_licences_are_those_of_what_is_bundled(licences):
    text = licences["licences_text"](licences["locked_packages"](), ["libFLAC-e7.so.14"])
    for words in ("ParaType", "PYTHON SOFTWARE FOUNDATION", "pygame-ce", "OpenBLAS", "Coalson"):
        assert words in text
    assert "WavPack" not in text


def test_each_python_and_system_gets_its_own_locked_packages(root):
    tool = runpy.run_path(str(root / "tools" / "check_wheels.py"))
    windows, linux = tool["SYSTEMS"]["Windows x86-64"], tool["SYSTEMS"]["Linux Arm"]
    old, new = (
        tool["locked_for"]("package.lock", *there) for there in [("3.11", windows), ("3.15", linux)]
    )
    assert ("pefile==" in old, "pefile==" in new) == (True, False)
    assert (old.count("numpy=="), new.count("numpy=="), "numpy==2.4" in new) == (1, 1, False)
