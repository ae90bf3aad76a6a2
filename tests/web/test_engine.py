"""The frame of the bridge, and the screens that list what is stored."""

import json
import sys
from base64 import b64encode

import pytest

from fossoyeur.web.bridge.engine import Engine

from web_bridge import Bridge


@pytest.fixture
def texts(samples):
    return json.loads((samples / "backup-v1.json").read_text("utf-8"))["files"]


@pytest.mark.parametrize(
    ("address", "cause"),
    [("nowhere=\x1b", "“nowhere=\\x1b” leads nowhere"), ("code=" + "1" * 200_000, "longer than")],
)
def test_a_bad_link_opens_the_menu_and_says_why(address, cause):
    tab = Bridge(address)
    assert tab.kind == "menu"
    assert cause in tab.notices[0]


def test_an_action_for_a_screen_that_has_gone_is_dropped(texts):
    tab = Bridge("saves", texts=texts)
    request = {"type": "act", "action": "give_up", "arguments": [tab.view["rows"][0]["name"]]}
    earlier = tab.serial
    tab.open("saves")
    assert len(tab.ask(request | {"serial": earlier})["rows"]) == 1
    assert tab.ask(request | {"serial": tab.serial})["rows"] == []


def test_only_actions_can_be_called():
    with pytest.raises(TypeError):
        Bridge().send("view")


def test_a_missing_part_is_named_with_the_request_to_repeat(monkeypatch):
    monkeypatch.setitem(sys.modules, "fossoyeur.web.bridge.screens.saves", None)
    request = {"type": "open", "address": "saves"}
    answer = json.loads(Engine("en").handle(json.dumps(request)))
    assert (answer["missing"], answer["retry"]) == ("fossoyeur.web.bridge.screens.saves", request)


def test_the_language_is_the_browsers_until_one_is_chosen_in_any_tab():
    first = Bridge(language="ru")
    second = Bridge(language="ru", texts=first.texts)
    assert first.preferences["language"] == "ru"
    first.ask({"type": "prefer", "values": {"language": "fr"}})
    second.look()
    assert second.preferences["language"] == "fr"


def test_a_damaged_save_is_reported_and_kept_aside():
    tab = Bridge("saves", texts={"saves/a.jsonl": "{nonsense"})
    assert tab.texts == {"saves/a.jsonl.damaged-1": "{nonsense"}
    assert "a.jsonl.damaged-1" in tab.notices[0]


def test_statistics_and_history_show_first_and_think_afterwards(texts):
    tab = Bridge("statistics", texts=texts)
    assert (tab.view["figures"][0][1], tab.view["chart"]) == (2, None)
    assert tab.send("draw_chart")["chart"]["marks"][0] == 0

    tab.open("history")
    assert [row["score"] for row in tab.view["rows"]] == [None, None]
    while tab.view["has_unscored"]:
        tab.send("score_next")
    assert tab.view["rows"][0]["score"][0].endswith("%")


def test_a_file_that_is_no_backup_is_refused_by_name():
    tab = Bridge("settings")
    tab.send("import_backup", "photo.png", b64encode(b"\x89PNG\r\n\x1a\n").decode())
    assert tab.notices[0].startswith("photo.png")
    assert tab.texts == {}
