from itertools import product

import pytest

from fossoyeur.adventure.dungeon.parser.interpreter import Interpreter
from fossoyeur.adventure.dungeon.parser.readings import Choice, Correction, Remark
from fossoyeur.adventure.dungeon.play.setup import Presets
from fossoyeur.adventure.dungeon.play.story import dungeon_story
from fossoyeur.common.language import LANGUAGES, speaking
from fossoyeur.common.store import MemoryStore

from dungeon_typing import walkthrough


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_parser_understands_every_line_that_can_be_tapped_together(root, language):
    path = root / "assets" / "dungeon" / "plans" / "first" / f"walkthrough.{language}.txt"
    presets = Presets(can_ask=False, seed=1, dungeon="first", guided=True)
    readings = {}
    with speaking(language):
        story = dungeon_story(presets, MemoryStore())
        story.opening()
        for typed in walkthrough(path)[:7]:
            story.answer(typed)
            for verb in (each for each in story.panels().verbs if not each.is_open_ended):
                for phrases in product(*verb.steps):
                    line = " ".join(phrase.words for phrase in phrases)
                    if line not in readings:
                        readings[line] = next(Interpreter(story.conversation.observe).read(line))
    assert len(readings) > 100
    misread = Choice | Correction | Remark
    assert "; ".join(line for line, each in readings.items() if isinstance(each, misread)) == ""
