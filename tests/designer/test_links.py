"""Links that hold a share code or a whole pack."""

import base64
import textwrap
import zlib
from dataclasses import replace

import pytest

from fossoyeur import InputError
from fossoyeur.common.textfile import unicode_text
from fossoyeur.designer.files.links import code_link, pack_link
from fossoyeur.designer.files.pack_files import bundled_pack, read_file, read_source
from fossoyeur.designer.files.pack_reading import read_pack
from fossoyeur.designer.files.pack_writing import pack_text
from fossoyeur.rules.chance import Chance

SITE = "https://example.org/fossoyeur/"


@pytest.fixture
def pack(root):
    return read_file(root / "tests" / "samples" / "pack-v2.txt").pack


@pytest.fixture
def link(root):
    return (root / "tests" / "samples" / "pack-link-v1.txt").read_text("utf-8").strip()


def link_to(data):
    return f"{SITE}#pack=1.{base64.urlsafe_b64encode(zlib.compress(data)).decode()}"


def test_the_sample_link_holds_its_pack_however_it_was_sent(pack, link):
    wrapped = "\r\n".join(textwrap.wrap(link, 72, break_on_hyphens=False))
    for text in (link, f"Try <{link}>.", f"{link} and tell me", f"[mine]({link})", wrapped):
        assert read_source(text).pack == pack, text


def test_a_link_keeps_the_whole_campaign_and_ends_in_a_letter_or_digit(pack):
    campaign = bundled_pack("campaign")
    assert read_pack(pack_link(SITE, campaign)).pack == campaign
    assert all(pack_link(SITE, replace(pack, title=str(n**5)))[-1].isalnum() for n in range(300))


def test_a_link_to_a_code_reads_as_that_code(pack):
    for entry in pack.entries:
        for site in (SITE, "index.html"):
            assert read_source(code_link(site, entry.code)).pack.entries[0].code == entry.code


def test_a_pack_that_mentions_a_link_is_read_for_its_own_layouts(link):
    mentioning = replace(bundled_pack("starter"), note=f"More at {link}")
    assert read_pack(pack_text(mentioning)).pack == mentioning


def test_a_link_that_is_cut_or_altered_is_refused(link):
    start = link.index("#pack=1.") + len("#pack=1.")
    cut = [link[:end] for end in range(start, len(link) - 4)]
    for text in (*cut, link[:200] + link[200:].swapcase()):
        with pytest.raises(InputError, match="cut short or damaged"):
            read_pack(text)
    with pytest.raises(InputError, match="version"):
        read_pack(link.replace("=1.", "=2."))


def test_the_limits_hold_for_writing_and_for_reading(pack):
    chance = Chance("noise")
    noise = "".join(f"{chance.below(16**8):x}" for _ in range(25_000))
    for note in (noise, "x" * 2**20):
        large = replace(pack, note=note)
        with pytest.raises(InputError, match="100,000 characters, and 1 MB"):
            pack_link(SITE, large)
        with pytest.raises(InputError, match="too large for a link"):
            read_pack(link_to(pack_text(large).encode()))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_unicode_reads_without_chardet(encoding):
    assert unicode_text("title: Clé\r\nnote: Ключ\r".encode(encoding)) == "title: Clé\nnote: Ключ\n"


def test_a_code_page_is_refused_with_its_line():
    with pytest.raises(InputError, match=r"line 2: .*UTF-8"):
        unicode_text("title: Key\nnote: Ключ\n".encode("cp1251"))
