"""`help`, and the rules by topic."""

from ....common.language import LANGUAGES, current_language, speaking, tr
from ...story import Passage, Tone
from ...words import near_words, split_words, stem

TOPICS = (
    "goal", "doors", "moving", "steering", "packed", "time", "light", "power", "danger", "death",
    "wounds", "inhabitants", "valuables", "meals", "games", "surgery", "falls", "temperature",
    "air", "poison", "options", "guided",
)  # fmt: skip


def help_on(words: str, is_guided: bool) -> list[Passage]:
    if topic := _topic_in(words):
        return _page(topic)
    extras = tr("dungeon_play.help.guided" if is_guided else "dungeon_play.help.classic")
    return [
        Passage(f"{tr('dungeon_play.help.verbs')}\n{extras}"),
        Passage(tr("dungeon_play.help.typing"), Tone.ASIDE),
    ]


def rules_on(words: str) -> list[Passage]:
    if topic := _topic_in(words):
        return _page(topic)
    names = ", ".join(map(_name_of, TOPICS))
    topics = Passage(tr("dungeon_rules.topics", topics=names), Tone.ASIDE)
    return [Passage(tr("dungeon_rules.unknown" if words else "dungeon_rules.goal.text")), topics]


def answer_to(question: str) -> list[Passage]:
    """A question that names nothing in sight may be about the rules."""
    topic = _topic_in(question, allow_typos=False)
    return _page(topic) if topic else [Passage(tr("dungeon_play.cannot_tell"))]


def _page(topic: str) -> list[Passage]:
    return [
        Passage(_name_of(topic).capitalize(), Tone.HEADING),
        Passage(tr(f"dungeon_rules.{topic}.text")),
    ]


def _name_of(topic: str) -> str:
    return tr(f"dungeon_rules.{topic}.words").split()[0]


def _topic_in(words: str, *, allow_typos: bool = True) -> str | None:
    typed = split_words(words)[:10]
    for language in dict.fromkeys((current_language(), *LANGUAGES)) if typed else ():
        with speaking(language):
            known = {
                word: topic
                for topic in reversed(TOPICS)
                for word in split_words(tr(f"dungeon_rules.{topic}.words"))
            }
        stems = {stem(word, language): topic for word, topic in known.items()}
        found = [known.get(word) or stems.get(stem(word, language)) for word in typed]
        found += [known[near] for word in typed if allow_typos for near in near_words(word, known)]
        if topic := next(filter(None, found), None):
            return topic
    return None
