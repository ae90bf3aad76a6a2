import os
import subprocess
import sys

import pytest

from fossoyeur.common.textfile import read_text

MAZES = "\r\nown: AYZPOCRGOCAGBVJH\r\nhidden: AYZPBVNGMVNRRYJC\r\n"


@pytest.fixture
def convert(fossoyeur, tmp_path):
    def run(title, encoding, *flags):
        (tmp_path / "a.txt").write_bytes(f"title: {title}{MAZES}".encode(encoding))
        return fossoyeur("design", "convert", tmp_path / "a.txt", *flags)

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_unicode_reads_without_a_word(convert, encoding):
    run = convert("Ночь\xa0: été", encoding)
    assert ("title: Ночь\xa0: été\n" in run.out, run.err) == (True, "")


@pytest.mark.parametrize(
    ("encoding", "language", "title"),
    [("cp866", "ru", "Старт"), ("cp1251", "ru", "Долгая ночь"), ("cp1252", "fr", "Çà et là")],
)
def test_a_code_page_is_named_in_a_warning_which_the_flag_settles(
    convert, encoding, language, title
):
    guessed = convert(title, encoding, "--lang", language)
    assert f"title: {title}\n" in guessed.out
    assert encoding in guessed.err.partition("--encoding")[0]
    assert "--encoding" in convert(title, encoding).err
    assert convert(title, encoding, "--encoding", encoding) == (0, guessed.out, "")


def test_a_wrong_or_unknown_encoding_is_reported(convert):
    assert "line 1: a character here" in convert("été", "cp1252", "--encoding", "utf-8").err
    for name in ("klingon", "rot13", "idna"):
        run = convert("été", "utf-8", "--encoding", name)
        assert (run.status, "is not an encoding" in run.err) == (2, True)


def test_a_stated_encoding_ends_with_its_command(convert, tmp_path):
    convert("été", "cp1252", "--encoding", "cp1252")
    (tmp_path / "later.txt").write_bytes("été à Noël".encode())
    assert read_text(tmp_path / "later.txt", megabytes=1) == "été à Noël"


def test_pipes_carry_utf8_whatever_the_locale():
    command = [sys.executable, "-m", "fossoyeur", "play", "--text", "--lang", "ru"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    output = subprocess.check_output(command, input="щука\n".encode(), env=environment)
    assert "щука" in output.decode()
