"""`--json`: the game for tests and designers, one object for each line typed."""

from collections.abc import Iterable

from ....common.json_loop import Answer, answer_lines
from ...story import Passage
from .setup import Presets
from .story import dungeon_story


def play_json(presets: Presets) -> int:
    """The first answer also holds the `opening`. After `quit`, lines get an empty `text`."""
    story = dungeon_story(presets)
    extras = {"opening": _text_of(story.opening())}

    def report(text: str) -> Answer:
        assert story.conversation is not None
        observation = story.conversation.observe()
        status = observation.status
        answer = {
            "text": text,
            "place": observation.view.place,
            "time": status.clock,
            "lives": status.lives,
            "deaths": status.deaths,
            "power": status.power,
            "won": status.victories > 0,
            **extras,
        }
        extras.clear()
        return answer

    return answer_lines(
        lambda line: report(_text_of(story.answer(line))), lambda error: report(str(error))
    )


def _text_of(passages: Iterable[Passage]) -> str:
    return "\n\n".join(passage.text for passage in passages)
