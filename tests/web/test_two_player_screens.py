"""A new bomb's options, the ladder of missions, and the manual."""

import json

import pytest

from fossoyeur.game.saves.games import load_game
from fossoyeur.rules.rule_seeds import WallTable

from web_bridge import Bridge


def choose(tab, name, words):
    option = next(each for each in tab.view["options"] if each["name"] == name)
    tab.send("choose", name, option["values"].index(words))


def saved_game(tab):
    (text,) = (text for name, text in tab.texts.items() if name.startswith("saves/"))
    return load_game(text)


def test_the_options_make_the_bomb_and_are_kept_for_the_next():
    tab = Bridge("setup=defuser")
    chosen = {"modules": "2", "minutes": "5 minutes", "rule_seed": "7", "variant": "Torn map"}
    for name, words in chosen.items():
        choose(tab, name, words)
    assert any(WallTable(7).verification_code in each["detail"] for each in tab.view["options"])
    tab.send("start")
    game = saved_game(tab)
    plan = game.bomb.plan
    assert (tab.kind, game.mode) == ("bomb", "defuser")
    assert (len(plan.layouts), plan.seconds, plan.rule_seed, plan.variant) == (2, 600, 7, "scrap")
    options = tab.open("setup=Practice")["options"]
    shown = {each["name"]: each["values"][each["chosen"]] for each in options}
    assert shown == {"opponent": "Classic", "modules": "2", "rule_seed": "7"}


def test_a_mission_is_played_with_the_chosen_rule_seed():
    tab = Bridge("missions")
    first, second, *_ = tab.view["ladder"]["missions"]
    assert (first["is_next"], second["is_next"]) == (True, False)
    tab.send("choose_rule_seed", tab.view["rule_seed"]["values"].index("9"))
    tab.send("start", second["name"])
    game = saved_game(tab)
    assert (game.challenge.name, game.bomb.plan.rule_seed) == (second["name"], 9)


def test_the_manual_follows_the_setting_or_the_link_and_builds_other_rule_seeds():
    assert Bridge("manual").view["is_on_site"]
    texts = {"settings.json": json.dumps({"version": 1, "rule_seed": 3})}
    tab = Bridge("manual", texts=dict(texts))
    assert (tab.address, tab.view["is_on_site"]) == ("manual=3", False)
    tab.open("manual=123456")
    built = tab.send("build", "fr")["built"]
    assert WallTable(123456).verification_code in built["text"]
    assert 'lang="fr"' in built["text"]
    assert (tab.send("choose_rule_seed", 0)["built"], tab.texts) == (None, texts)


@pytest.mark.parametrize("address", ["setup=duel", "manual=-1", "manual=²", f"manual={'9' * 5000}"])
def test_a_wrong_address_leads_to_the_menu_with_a_message(address):
    tab = Bridge(address)
    assert (tab.kind, len(tab.notices)) == ("menu", 1)
