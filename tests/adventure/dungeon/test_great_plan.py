"""What the large dungeon contains, read from its plan."""

import re
from collections import Counter

import pytest

from fossoyeur.adventure.dungeon.plan.checking.checker import check_file
from fossoyeur.adventure.dungeon.plan.model.plan import Form, LinkKind, PlaceKind
from fossoyeur.adventure.dungeon.plan.model.script import Act
from fossoyeur.adventure.dungeon.plan.model.things import Disposition, Food
from fossoyeur.adventure.dungeon.plan.reading.reader import read_plan

from dungeon_rules import QUANT, STANDARD_THINGS
from dungeon_typing import texts_in

VALUABLES = {
    *("reducer", "tracker", "door-tracker", "power-meter", "malice-meter", "pads", "canister"),
    *("endless-canister", "torch", "vial"),
}


@pytest.fixture(scope="module")
def path(root):
    return root / "assets" / "dungeon" / "plans" / "great" / "main.plan"


@pytest.fixture(scope="module")
def plan(path):
    return read_plan(path)


def test_it_passes_the_checker_without_a_warning(path):
    assert check_file(path) == []


def test_it_has_a_hundred_places_over_eight_zones_without_counting_shafts(plan):
    zones = Counter(place.sheet for place in plan.places.values() if place.form is not Form.SHAFT)
    assert len(zones) == 8
    assert zones.total() >= 100
    assert min(zones.values()) >= 10


def test_every_place_has_a_name_and_a_description_of_its_own(plan):
    looks = [place.shaft.look if place.shaft else place for place in plan.places.values()]
    for language in ("en", "fr", "ru"):
        assert len({look.name.of(language) for look in looks} - {""}) == len(looks)
        assert len({look.text.of(language) for look in looks} - {""}) == len(looks)


def test_every_text_is_in_three_languages(plan):
    texts = set(texts_in(plan))
    assert len(texts) > 1000
    for text in texts:
        assert sorted(dict(text.versions)) == ["en", "fr", "ru"], text
        assert re.search("[а-яА-Я]", text.of("ru")), text
        assert not re.search("[а-яА-Я]", text.of("en") + text.of("fr")), text


def test_it_has_every_standard_object(plan):
    things, links = plan.things.values(), plan.links.values()
    assert {thing.look.kind for thing in things} >= set(STANDARD_THINGS)
    assert {thing.locked for thing in things if thing.look.kind == "cupboard"} == {True, False}
    assert {link.locked for link in links if link.kind is LinkKind.DOOR} == {True, False}
    assert LinkKind.WINDOW in {link.kind for link in links}
    assert {place.kind for place in plan.places.values()} == set(PlaceKind)


def test_it_has_every_valuable_without_a_guess(plan):
    prizes = {name for thing in plan.things.values() if thing.game for name in thing.game.prizes}
    things = [thing for thing in plan.things.values() if thing.id not in prizes]
    assert {thing.look.kind for thing in things} >= VALUABLES
    gains = [effect for thing in things for effect in thing.effects]
    assert {gain.act for gain in gains} == {Act.POWER, Act.SPEED, Act.LIVES, Act.SELF_REDUCER}
    powers = [gain.amount for gain in gains if gain.act is Act.POWER]
    assert min(powers) == 1
    assert max(powers) > 200 * QUANT
    # Enough to outrun the surgeons under the hatch.
    assert 3 + sum(gain.amount for gain in gains if gain.act is Act.SPEED) >= 15


def test_its_inhabitants_cover_the_rules(plan):
    creatures = [thing.creature for thing in plan.things.values() if thing.creature]
    hosts = [each for each in creatures if each.menu]
    assert {food for host in hosts for food in host.menu} == set(Food)
    assert {host.disposition for host in hosts} == {Disposition.KIND, Disposition.NEUTRAL}
    assert all(host.rumours for host in hosts)
    for trait in ("ambush", "unreadable", "reach", "trigger", "stop"):
        assert any(getattr(each, trait) for each in creatures), trait


def test_whatever_can_kill_has_a_clue_and_an_epitaph(plan):
    killers = [
        thing
        for thing in plan.things.values()
        if thing.poison
        or (thing.creature and (thing.creature.lethal or thing.creature.malice > 75))
    ]
    killers += [
        place
        for place in plan.places.values()
        if place.airless
        or place.radiation
        or not -50 < place.temperature < 100
        or (place.shaft and (place.shaft.depth is None or place.shaft.depth > 15))
    ]
    assert len(killers) > 20
    for killer in killers:
        assert killer.signs.clue, killer.id
        assert killer.signs.epitaph, killer.id
