import json

import pytest

from fossoyeur.adventure.dungeon.plan.reading.reader import parse_plan
from fossoyeur.adventure.dungeon.play.setup import Presets
from fossoyeur.adventure.dungeon.play.story import dungeon_story
from fossoyeur.adventure.panels import Buttons, Facts
from fossoyeur.adventure.paper import Paper
from fossoyeur.common.language import LANGUAGES, speaking
from fossoyeur.common.store import MemoryStore
from fossoyeur.drawing.shapes import Label

from dungeon_typing import walkthrough

PLAN = """dungeon 1
room near 6x6
  name: Porch
  vial lives=1
room far 6x6 right of near
  name: Kitchen
room last 4x4 right of far
"""


def begun(store=None, **presets):
    story = dungeon_story(
        Presets(**{"can_ask": False, "seed": 1} | presets), store or MemoryStore()
    )
    story.opening()
    return story


def on_plan(text=PLAN, **presets):
    return begun(plan=parse_plan(text), **presets)


def buttons(story):
    groups = story.panels().groups
    return [button for group in groups if isinstance(group, Buttons) for button in group.buttons]


def facts(story):
    groups = story.panels().groups
    return {row.label: row for group in groups if isinstance(group, Facts) for row in group.rows}


def place_of(story):
    return story.conversation.observe().view.place


@pytest.mark.parametrize("guided", [True, False])
def test_two_worlds_that_gave_the_same_words_give_the_same_panels(guided):
    other = PLAN.replace(
        "room last 4x4 right of far", "room vault 9x5 right of far\n  vial lives=3"
    )
    shown = []
    for text in (PLAN, other.replace("near", "start")):
        story = on_plan(text, guided=guided)
        lines = ("take vial", "1", "map", "back", "drink vial", "status")
        shown.append([(story.answer(line), story.panels()) for line in lines])
    assert shown[0] == shown[1]


def test_the_panels_follow_the_game_and_their_lines_do_what_they_say():
    story = on_plan(guided=True)
    story.answer("take vial")
    assert "+1 life" in story.answer(facts(story)["Vial"].line)[0].text
    story.answer("drink vial")
    assert (facts(story)["Lives"].value, "Vial" in facts(story)) == ("2", False)
    story.answer(buttons(story)[0].line)
    (drawn,) = story.panels().sheets
    labels = {shape.text for shape in drawn.picture.shapes if isinstance(shape, Label)}
    assert (place_of(story), labels) == ("far", {"Porch", "Kitchen", "?"})
    (porch,) = drawn.links
    story.answer(porch.line)
    assert (place_of(story), "(Kitchen)" in buttons(story)[-1].label) == ("near", True)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_way_that_is_listed_in_the_first_dungeon_has_a_button(root, language):
    path = root / "assets" / "dungeon" / "plans" / "first" / f"walkthrough.{language}.txt"
    with speaking(language):
        story = begun(dungeon="first", guided=True)
        for line in walkthrough(path)[:30]:
            story.answer(line)
            view = story.conversation.observe().view
            if view.kind == "room" and not view.fabric.packed:
                listed = story.answer("exits")[0].text.splitlines()
                assert len(buttons(story)) >= len(listed), listed


def test_a_classic_game_has_paper_that_is_saved_with_it_and_no_map():
    store, drawn = MemoryStore(), Paper().with_line((0, 0), (2, 0)).with_note((0, 1), "dog")
    story = on_plan(store=store, guided=False)
    assert [sheet.paper for sheet in story.panels().sheets] == [Paper()]
    story.answer("save early")
    assert story.edit(drawn) == []
    resumed = on_plan(store=store, resume=True)
    assert resumed.panels().sheets[0].paper == drawn
    resumed.answer("restore early")
    assert resumed.panels().sheets[0].paper == drawn
    assert all("paper" in json.loads(text) for text in store.texts.values())


def test_a_question_puts_its_answers_in_place_of_the_ways_out():
    story = begun(can_ask=True)
    while story.conversation is None:
        story.answer(buttons(story)[0].line)
    ways = buttons(story)
    story.answer("restart")
    assert [button.label for button in buttons(story)] == ["Yes", "No"]
    story.answer("No")
    assert buttons(story) == ways


def test_a_warning_can_be_answered_by_a_button():
    story = on_plan("dungeon 1\nroom near 6x6\n  pit depth=30\n")
    story.answer("jump into the pit")
    yes, no, *ways = buttons(story)
    story.answer(no.line)
    assert (yes.label, buttons(story)) == ("Yes", ways)
