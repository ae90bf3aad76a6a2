"""The texts that the page's script shows, and the words that it understands when typed."""

from ...common.language import LANGUAGES, catalogue, current_language, speaking, tr
from ...common.spelling import folded
from ...drawing.words import colour_name
from ...rules.colours import COLOUR_BY_LETTER, COLOURS

# Each ends a key that begins `page.say`, and is what the script passes to `say`.
_SCRIPT_TEXTS = {
    "ask": ("colours", "press", "shown", "dug", "reply", "over"),
    "colours": ("empty", "square", "next", "agree", "clash", "border"),
    "grid": ("pieces", "walls", "passages", "none", "edge", "counter"),
    "mark": ("unknown", "wall", "passage"),
    "piece": ("you", "pawn"),
    "turn": ("press", "red", "green", "dug", "reply", "solved", "strike"),
    "state": ("safe", "threat", "solved", "strike", "unexplained"),
    "refuse": ("word", "cyrillic", "too_many", "order", "reply", "reach", "win", "undo"),
    "done": ("undo", "round", "module"),
    "storage": ("damaged", "missing"),
}
_OUTCOMES = ("red", "green", "solved", "strike")


def script_texts() -> dict[str, str]:
    """With their placeholders left for the script to fill."""
    texts = catalogue(current_language(), "page")
    names = (f"{group}.{name}" for group, names in _SCRIPT_TEXTS.items() for name in names)
    return {name: texts.gettext(f"page.say.{name}") for name in names}


def typed_words() -> dict[str, dict[str, str] | list[str]]:
    """What each word means, in every language. Outcomes and endings are the assistant's."""
    colours: dict[str, str] = {}
    outcomes: dict[str, str] = {}
    endings: list[str] = []
    for language in LANGUAGES:
        with speaking(language):
            colours |= {folded(colour_name(colour)): colour.letter for colour in COLOURS}
            endings += folded(tr("assist.colours.endings")).split()
            for outcome in _OUTCOMES:
                words = folded(tr(f"assist.words.{outcome}")).split()
                outcomes |= dict.fromkeys(words, outcome)
            outcomes[folded(colour_name(COLOUR_BY_LETTER["R"]))] = "red"
            outcomes[folded(colour_name(COLOUR_BY_LETTER["G"]))] = "green"
    return {"colours": colours, "outcomes": outcomes, "endings": endings}
