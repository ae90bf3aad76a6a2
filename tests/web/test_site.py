"""What the builder writes, and where it refuses to."""

import json
import re

import pytest
from PIL import Image

from fossoyeur import InputError
from fossoyeur.designer.layouts import Design, Pack, Settings
from fossoyeur.web.site import build
from fossoyeur.web.site.destination import INVENTORY, check_destination, write_site
from fossoyeur.web.site.serving import SiteServer

MAZES = "AYZPOCRGOCAGBVJH", "AYZPBVNGMVNRRYJC"


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_the_site_has_its_manuals_icons_and_licences(site):
    for language, title in (("en", "Tombstone Maze"), ("fr", "Funéraire"), ("ru", "Могильный")):
        assert title in (site / f"manual/expert-{language}.html").read_text("utf-8")
        a4, letter = (site / f"manual/manual-{language}{end}.pdf" for end in ("", "-letter"))
        assert b"595.2756 841.8898" in a4.read_bytes() and b"612 792" in letter.read_bytes()
        manifest = json.loads((site / f"manifest-{language}.json").read_bytes())
        assert title in manifest["name"]
    for icon in manifest["icons"]:
        assert "{}x{}".format(*Image.open(site / icon["src"]).size) == icon["sizes"]
    licences = (site / "licences.txt").read_text("utf-8-sig")
    titles = " ".join(re.findall(r"^=+\n(.+)\n=+$", licences, re.MULTILINE))
    for name in ("Fossoyeur", "Pyodide", "numpy", "lit", "comlink", "idb", "pt-sans", "CMU"):
        assert name in titles


def test_every_package_is_locked_by_its_hash_and_names_no_registry(root):
    lock = json.loads((root / "web" / "package-lock.json").read_bytes())
    packages = [package for folder, package in lock["packages"].items() if folder]
    assert all("integrity" in package and "resolved" not in package for package in packages)
    for path in (root / "requirements").glob("*.lock"):
        assert "://" not in path.read_text("utf-8"), path


def test_a_new_build_replaces_only_the_files_of_the_last(tmp_path):
    folder = tmp_path / "site"
    (folder / ".git").mkdir(parents=True)
    check_destination(folder)
    write_site(folder, {"index.html": b"old", "assets/old.js": b""})
    (folder / "CNAME").write_text("mine")
    (tmp_path / "outside").write_text("mine")
    with (folder / INVENTORY).open("a") as inventory:
        inventory.write(f"../outside\n{tmp_path / 'outside'}\n")
    check_destination(folder)
    write_site(folder, {"index.html": b"new", "assets/new.js": b""})
    assert contents(folder) == {
        "index.html": b"new",
        "assets/new.js": b"",
        "CNAME": b"mine",
        INVENTORY: b"assets/new.js\nindex.html\n",
    }
    assert (tmp_path / "outside").exists()


@pytest.mark.parametrize("name", ["", "index.html"])
def test_someone_elses_folder_or_file_is_left_alone(fossoyeur, tmp_path, name):
    (tmp_path / "index.html").write_text("mine")
    run = fossoyeur("site", "-o", tmp_path / name)
    assert (run.status, "is not a site" in run.err) == (2, True)
    assert contents(tmp_path) == {"index.html": b"mine"}


def test_a_pack_with_a_problem_makes_no_site(fossoyeur, tmp_path):
    (tmp_path / "pack.txt").write_text("own: AYZPOCRGOCAGBVJH\nhidden: MVZPBVNGMVNRRYJC\n")
    run = fossoyeur("site", "-o", tmp_path / "site", tmp_path / "pack.txt")
    assert (run.status, "pack.txt" in run.err, (tmp_path / "site").exists()) == (2, True, False)


def test_a_pack_of_many_rule_seeds_gets_manuals_for_the_first_and_a_warning():
    pack = Pack([Design(*MAZES, settings=Settings(rule_seed=seed)) for seed in range(20, 0, -1)])
    warnings = []
    assert build.rule_seeds(pack, warnings.append) == [1, *range(20, 8, -1)]
    assert "19 other rule seeds" in str(*warnings)


def test_it_is_served_on_loopback_and_a_port_in_use_is_named(tmp_path):
    with SiteServer(tmp_path, 0) as server:
        address, port = server.server_address
        assert address == "127.0.0.1"
        with pytest.raises(InputError, match=f"port {port}"):
            SiteServer(tmp_path, port)
