"""Cutting a line into clauses, and setting aside those that are speech, questions or remarks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import chain

from ..master.announcements import WEAPONS, Verb
from ..master.grid import DIRECTIONS
from .lexicon import INLINE_REQUESTS, QUOTATION, REQUESTS, Lexicon, Word

VERBS = (*Verb, *REQUESTS, *INLINE_REQUESTS)
STEPS = ("go_up", "go_down", "go_out", "go_on")

_LINKS = ("stop", "and", "then", "else", "question_mark")
_ACTIONS = (*VERBS, *STEPS, "auxiliary")
_ORDERS_ALONE = (*STEPS, Verb.END, Verb.RESIGN, "again", "back", "forward", "same", "opposite")
_REMARKS = ("remark", "have", "past", "name", "subject")
_QUOTED = re.compile(r"[\"“„«][^\"“”»]*(?:[\"“”»]|$)|(?<!\w)['‘][^'‘’]*['’](?!\w)")
_RIVALS = {"name", "rival", "subject"}
# The request that answers a question: that of the first row from whose every set it has a word.
_ANSWERS: tuple[tuple[str, *tuple[set[str], ...]], ...] = (
    ("briefing", {"size"}),
    ("briefing", {"count"}, {"pillar", "arsenal"}),
    ("rules cells", {"refill"}),
    ("map", {"visited"}),
    ("map", {"have", "count"}, {"wall"}),
    ("turn", {"turn"}, {"count", "asking", "who", "remark"}),
    ("status", {"count", "have", "status"}),
    ("rules winning", {"where"}, {"exit", "go_out"}),
    ("rules weapons", {"where", "that", "wall"}, set(WEAPONS)),
    ("secret", {"where"}, {"treasure", "pillar", "arsenal"}),
    ("where", {"where"}),
    ("briefing", {"who"}, {"name"}),
    ("rules cells", {"pillar", "arsenal"}, {"or"}),
    ("log", {"past"}, _RIVALS),
    ("log", {"who"}, {"death"}, {"ignored"}),
    ("map", {"past"}, {"wall", *DIRECTIONS}),
    ("log", {"past"}),
    ("hint", {"advice"}),
    ("rules cells", {"pillar", "arsenal"}),
    ("rules winning", {"win", "exit", "go_out"}),
    ("rules weapons", set(WEAPONS)),
    ("status", {"death"}, {*_RIVALS, "remark", "who"}),
    ("rules death", {"death"}),
    ("where", _RIVALS),
    ("rules treasure", {"treasure"}, {"asking", "rules", "help", "take"}),
    ("status", {"treasure"}),
    ("rules weapons", {*WEAPONS, "vague"}),
    ("status", {"turn"}),
    ("map", {"wall", "sense", "go", "auxiliary", *STEPS, *DIRECTIONS}),
    ("rules turn", {"end", "number"}),
)


@dataclass
class Clause:
    """A run of words between stops and joining words."""

    links: list[str] = field(default_factory=list)  # those that came before it
    words: list[Word] = field(default_factory=list)
    has_question_mark: bool = False

    @property
    def meanings(self) -> set[str | None]:
        return {word.meaning for word in self.words}

    @property
    def has_action(self) -> bool:
        return any(word.meaning in _ACTIONS for word in self.words)

    @property
    def is_remark(self) -> bool:
        """Such as "he is on my left". "Bomb the wall that is on my left" is an order."""
        if self.meanings & {*REQUESTS, *INLINE_REQUESTS}:
            return False
        for word in self.words:
            if word.meaning in (*_ACTIONS, "vague"):
                return False
            # In "left it is", nothing follows.
            is_afterthought = word is self.words[-1] and word.meaning == "remark"
            if word.meaning in _REMARKS and not is_afterthought:
                return True
        return False

    def answer(self, *, opens_line: bool) -> str | None:
        """If it is a question, the request that answers it, or `question` if none does."""
        meanings = self.meanings
        if self.is_question(opens_line=opens_line):
            lookups = (each for each in (*INLINE_REQUESTS, "help") if each in meanings)
            return next(chain(lookups, self.subjects()), "question")
        if meanings & {*_ACTIONS, *DIRECTIONS}:
            return None
        if meanings & {"listen", "light"}:
            return "listen" if "listen" in meanings else "light"
        return "map" if "sense" in meanings and "unknown" not in meanings else None

    def subjects(self) -> Iterator[str]:
        """The requests that tell of what it mentions, best first."""
        meanings = self.meanings
        return (name for name, *sets in _ANSWERS if all(meanings & each for each in sets))

    def is_question(self, *, opens_line: bool) -> bool:
        is_statement = self.is_remark or "have" in self.meanings
        if "count" in self.meanings or (self.has_question_mark and is_statement):
            return True
        if self.has_question_mark and self._gives_no_whole_order():
            return True
        for index, word in enumerate(self.words):
            is_first = opens_line and index == 0
            if word.meaning in ("asking", "who", "advice", "past", "visited"):
                return is_first or self.has_question_mark
            if word.meaning == "where":
                return True
            if word.meaning in _ACTIONS:
                break
        return False

    def _gives_no_whole_order(self) -> bool:
        """As in "any walls here?" and "can I throw knives through a wall?"."""
        meanings = self.meanings
        if len(self.words) < 2 or meanings & {*DIRECTIONS, *_ORDERS_ALONE}:
            return False
        is_of_knives = Verb.KNIVES in meanings and not meanings & {"wall", "that", "negation"}
        return not is_of_knives and any(self.subjects())

    def without_its_reason(self) -> "Clause":
        """What follows "because" explains an order, and may hold any words."""
        orders = {*_ACTIONS, *DIRECTIONS}
        for at, word in enumerate(self.words):
            rest = replace(self, words=self.words[: at + 1])
            is_only_a_reason = at == 0 and not self.meanings & orders
            if word.meaning == "because" and (rest.meanings & orders or is_only_a_reason):
                return rest
        return self


def split_line(line: str, lexicon: Lexicon) -> tuple[list[Clause], bool]:
    """The clauses that are not speech, and whether anything was spoken.

    What a verb such as "say" covers is its quotation or, if it has none, the rest of the line.
    """
    words = list(lexicon.words_of(_QUOTED.sub(f" {QUOTATION} ", line)))
    meanings = [word.meaning for word in words]
    if "say" not in meanings:
        words = list(lexicon.words_of(line))
    elif "quotation" in meanings:
        words = [word for word in words if word.meaning not in ("say", "quotation", "name")]
    else:
        words = words[: meanings.index("say")]
    if _is_one_question(words):
        words = [word for word in words if word.meaning not in ("else", "and", "then")]
    clauses = [Clause()]
    for word in words:
        if word.meaning not in _LINKS:
            clauses[-1].words.append(word)
            continue
        if word.meaning == "question_mark":
            clauses[-1].has_question_mark = True
            # It ends a question, and is otherwise ignored.
            if not clauses[-1].is_question(opens_line=True):
                continue
        if clauses[-1].words:
            clauses.append(Clause())
        clauses[-1].links.append(word.meaning)
    return [clause for clause in clauses if clause.words], "say" in meanings


def _is_one_question(words: list[Word]) -> bool:
    """Its joining words then join no orders: "how do I know if a wall is the outer one?"."""
    meanings = [word.meaning for word in words]
    if meanings[-1:] != ["question_mark"] or {"stop", "question_mark"} & set(meanings[:-1]):
        return False
    return meanings[0] in ("asking", "who", "where", "count")
