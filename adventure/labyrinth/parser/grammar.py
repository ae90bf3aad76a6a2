"""From a line to its canonical commands, or to a question.

Every word is used, is known to add nothing, or leads to a question.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from ....common.errors import InputError, quoted
from ..master.announcements import AIMED, WEAPONS, Code, Exchange, Verb
from ..master.grid import DIRECTIONS, Direction, opposite
from .clauses import STEPS, VERBS, Clause, split_line
from .lexicon import IDLE_MEANINGS, INLINE_REQUESTS, REQUESTS, Lexicon, Word, as_typed, lexicon_of

# As the first command, it says that the steps after it are tried in turn until one is open.
UNTIL_OPEN = "until_open"
# The whole of a line that only says what the player will not do.
REFRAIN = "refrain"

_AIMED_WEAPONS = (Verb.SHOOT, Verb.BOMB)
# In the order in which they are asked about.
_DOUBTS = ("negation", "or", "exit", "halt", "diagonal", "number")
# Words that stand for a direction named earlier, strongest first. Some are an order on their own.
_OWN_REFERENCES = ("opposite", "back", "forward", "same", "again")
_REFERENCES = (*_OWN_REFERENCES, "there", "that")
_DOUBLE_MEANINGS = {
    "go_up": ("go", "up"),
    "go_down": ("go", "down"),
    "go_out": ("go", "that"),
    "go_on": ("go", "forward"),
    "hole": ("vague", "that"),
}
_DIRECTION_QUESTIONS = ("relative", "diagonal", "two_directions", "typo", "letter", "from", "or")


@dataclass
class Draft:
    """One order, as its words come in."""

    verb: str | None = None
    direction: str | None = None
    reference: str | None = None
    words: list[str] = field(default_factory=list)
    is_direction_first: bool = False
    links: Sequence[str] = ()


class Unclear(InputError):  # noqa: N818 (it is a question)
    """A line that cannot be read. `str()` gives the question to ask."""

    # The word that was not understood, and the orders that a short answer would complete.
    word = ""
    unfinished: Sequence[Draft] = ()


class Context(NamedTuple):
    """What a person in the game can take for granted. It is all public."""

    names: Sequence[str] = ()
    speaker: int = 0
    # The speaker's own orders in this life, the latest last.
    past: Sequence[Exchange] = ()
    # From the question that the last line led to.
    unfinished: Sequence[Draft] = ()


def read_line(line: str, language: str, context: Context | None = None) -> list[str]:
    """Commands such as `go up` and `status`; none for an empty line. Raises `Unclear`.

    Without a context, a line is read by itself, as programs expect.
    """
    lexicon = lexicon_of(language)
    marked = lexicon.with_names_marked(line, context.names, context.speaker) if context else line
    clauses, is_spoken = split_line(marked, lexicon)
    if not clauses and not is_spoken and marked == line:
        return ["help"] if "?" in line else []
    if context and (request := _request_amid_chatter(clauses, line)):
        return [request]
    if context:
        clauses = _without_refusals([clause.without_its_reason() for clause in clauses])
        if not clauses and not is_spoken and marked == line:
            return [REFRAIN]
    try:
        drafts = _drafts(clauses, line, lexicon, context)
        if not (drafts or is_spoken):
            raise Unclear("labyrinth.ask.no_order")
        return ["say"] * is_spoken + _commands(drafts, clauses, lexicon, context)
    except Unclear as question:
        if weapon := _weapon_to_aim(clauses, question):
            question.unfinished = [Draft(weapon)]
        raise


def _commands(
    drafts: list[Draft], clauses: list[Clause], lexicon: Lexicon, context: Context | None
) -> list[str]:
    if context:
        drafts = _without_exclamations(_answering(drafts, context.unfinished))
    _resolve_references(drafts, context)
    drafts = _without_repeats(drafts)
    _refuse_loose_directions(drafts)
    if context:
        _refuse_passing_after_a_bomb(drafts, lexicon)
    commands = [_command(draft, drafts) for draft in drafts]
    if any("else" in clause.links for clause in clauses):
        return [UNTIL_OPEN, *_alternatives(drafts, commands)]
    return commands


def _weapon_to_aim(clauses: list[Clause], question: Unclear) -> str | None:
    """The one that a direction alone, in answer to the question, would be meant for."""
    meanings = {word.meaning for clause in clauses for word in clause.words}
    weapons = [weapon for weapon in _AIMED_WEAPONS if weapon in meanings]
    asks_direction = question.key.rpartition(".")[2] in _DIRECTION_QUESTIONS
    has_a_step = meanings & {Verb.GO, *STEPS}
    return weapons[0] if len(weapons) == 1 and asks_direction and not has_a_step else None


def _without_refusals(clauses: list[Clause]) -> list[Clause]:
    """Without the first part of "not north, south". Holding fire after a step ends the turn."""
    kept = [
        clause
        for clause, following in zip(clauses, [*clauses[1:], Clause()], strict=False)
        if not _is_a_refusal(clause, following)
    ]
    holds_fire = clauses and clauses[-1] not in kept and clauses[-1].meanings & set(WEAPONS)
    is_only_a_step = all(not clause.meanings & {*WEAPONS, Verb.END} for clause in kept)
    has_a_step = any(clause.meanings & {*DIRECTIONS, *STEPS} for clause in kept)
    if holds_fire and is_only_a_step and has_a_step and not clauses[-1].meanings & set(DIRECTIONS):
        kept.append(Clause(["then"], [Word("", Verb.END)]))
    return kept


def _is_a_refusal(clause: Clause, following: Clause) -> bool:
    """A clause that denies one order and gives none."""
    meanings = [word.meaning for word in clause.words]
    is_doubtful = {"unknown", "or", "negation", "asking", *REQUESTS, *INLINE_REQUESTS} & {*meanings}
    if "denial" not in meanings or is_doubtful or clause.has_question_mark:
        return False
    verbs = {each for each in meanings if each in (*VERBS, *STEPS)}
    directions = [at for at, each in enumerate(meanings) if each in DIRECTIONS]
    # In French, "n" is also north, and "pas à gauche" may be a step to the left.
    if clause.words[-1].as_letter or (not verbs and following.meanings & {*WEAPONS, Verb.END}):
        return False
    # "Left not right" holds an order as well.
    is_denied = all(at > meanings.index("denial") for at in directions)
    return len(verbs) <= 1 and len(directions) <= 1 and is_denied and bool(verbs or directions)


def _request_amid_chatter(clauses: list[Clause], line: str) -> str | None:
    """Unknown words do no harm in "I understand nothing, help", since no order is given."""
    meanings = {word.meaning for clause in clauses for word in clause.words}
    if "undo" in meanings and "unknown" not in meanings and not meanings & set(DIRECTIONS):
        return "undo"
    if "unknown" in meanings and not meanings & {*Verb, *DIRECTIONS, *STEPS, "vague"}:
        for request in ("help", "undo", "hint"):
            if request in meanings:
                return request
    return "say" if _is_talk(clauses, line) else None


def _is_talk(clauses: list[Clause], line: str) -> bool:
    """A taunt or a remark, with nothing in it that could be an order or a question."""
    meanings = {word.meaning for clause in clauses for word in clause.words}
    is_aimed = "name" in meanings and ("!" in line or "unknown" in meanings)
    is_aimed |= "subject" in meanings and bool(meanings & {"name", "unknown"})
    is_aimed |= "you" in meanings
    is_idle = not any(each.has_action or each.is_question(opens_line=True) for each in clauses)
    is_talk = is_aimed or "chat" in meanings or {"remark", "unknown"} <= meanings
    return is_talk and is_idle and not meanings & {*DIRECTIONS, "vague", *_OWN_REFERENCES}


def _alternatives(drafts: list[Draft], commands: list[str]) -> list[str]:
    """Only steps can be tried in turn, since only a step can fail for free."""
    are_steps = all(draft.verb in (None, Verb.GO) for draft in drafts)
    if not (are_steps and drafts[1:] and all("else" in draft.links for draft in drafts[1:])):
        raise Unclear("labyrinth.ask.or")
    return commands


def _without_retracted(drafts: list[Draft], found: list[Draft]) -> list[Draft]:
    """A step may replace a step. Any other change of mind is too easily misread."""
    if not found or any(draft.verb not in (None, Verb.GO) for draft in (drafts[-1], found[0])):
        raise Unclear("labyrinth.ask.retract")
    return drafts[:-1]


def _drafts(
    clauses: list[Clause], line: str, lexicon: Lexicon, context: Context | None
) -> list[Draft]:
    drafts: list[Draft] = []
    is_retracting = False
    for clause in clauses:
        is_retracting |= bool(drafts) and clause.words[0].meaning == "retract"
        # A question must not be carried out: "how many bombs have I left?" throws none.
        opens_line = clause is clauses[0] or clauses[0].meanings == {"again"}
        if answer := clause.answer(opens_line=opens_line):
            drafts.append(Draft(answer))
            continue
        if not (context and clause.is_remark and not clause.has_action and len(clauses) > 1):
            _refuse_unknown_words(clause, line)
        if clause is clauses[0] and [word.meaning for word in clause.words] == ["name"]:
            raise Unclear("labyrinth.ask.rival")
        if clause.is_remark and clause.has_action:
            raise Unclear("labyrinth.ask.remark")
        # "A wall on the left, so go up" is one step.
        is_about_a_wall = len(clauses) > 1 and clause.meanings & {"wall", "vague"} == {"wall"}
        if clause.is_remark or (is_about_a_wall and not clause.has_action):
            if "or" in clause.meanings:
                raise Unclear("labyrinth.ask.or")
            continue
        words = _with_letters_read(_without_particle(clause.words, lexicon))
        if found := _clause_orders(words, drafts, context):
            if len(found) > 1 and "retract" in [word.meaning for word in words[1:]]:
                raise Unclear("labyrinth.ask.retract")
            found[0].links = clause.links
            drafts = (_without_retracted(drafts, found) if is_retracting else drafts) + found
            is_retracting = False
    return _without_retracted(drafts, []) if is_retracting else drafts


def _refuse_unknown_words(clause: Clause, line: str) -> None:
    for word in (word for word in clause.words if word.meaning == "unknown"):
        typed = as_typed(word.text, line.split())
        question = Unclear("labyrinth.ask.unknown", word=quoted(typed))
        if word.near:
            choices = ", ".join(map(quoted, word.near))
            question = Unclear("labyrinth.ask.typo", word=quoted(typed), choices=choices)
        question.word = typed
        raise question


def _without_particle(clause: list[Word], lexicon: Lexicon) -> list[Word]:
    """In "blow up the left wall" and "blow the left wall up", "up" is no direction."""
    kept: list[Word] = []
    particle = None
    for word in clause:
        if word.text == particle:
            particle = None
            continue
        if word.meaning in VERBS:
            particle = lexicon.particles.get(word.text)
        kept.append(word)
    return kept


def _clause_orders(words: list[Word], earlier: list[Draft], context: Context | None) -> list[Draft]:
    words = _spelt_out(words, earlier, context)
    meanings = [word.meaning for word in words if word.meaning not in IDLE_MEANINGS]
    for doubt in _DOUBTS:
        if doubt in meanings or (doubt == "negation" and "denial" in meanings):
            raise Unclear(f"labyrinth.ask.{doubt}")
    if any(one == "from" and other in DIRECTIONS for one, other in pairwise(meanings)):
        raise Unclear("labyrinth.ask.from")
    essentials = (word for word in words if word.meaning in (*VERBS, *DIRECTIONS, "auxiliary"))
    drafts = _orders(_without_auxiliaries(list(essentials)))
    has_verb = any(draft.verb for draft in drafts)
    if "vague" in meanings and not has_verb:
        question = Unclear("labyrinth.ask.which_weapon")
        question.unfinished = [*earlier, Draft("vague", drafts[0].direction if drafts else None)]
        raise question
    if {"sense", "listen", "light"} & {*meanings} and not has_verb:
        raise Unclear("labyrinth.ask.sense")
    reference = next((each for each in _REFERENCES if each in meanings), None)
    if not drafts and reference in _OWN_REFERENCES:
        drafts = [Draft()]
    for draft in drafts:
        draft.reference = reference or ("that" if "wall" in meanings else None)
    _refuse_unclear_references(drafts, reference, words, context)
    return drafts


def _refuse_unclear_references(
    drafts: list[Draft], reference: str | None, words: list[Word], context: Context | None
) -> None:
    has_a_direction = any(draft.direction for draft in drafts)
    has_a_goal = any(word.meaning in ("arsenal", "pillar") for word in words)
    if reference == "back" and has_a_goal and not has_a_direction:
        raise Unclear("labyrinth.ask.where.go")  # the way back there may be several steps
    if reference == "opposite" and has_a_direction:
        raise Unclear("labyrinth.ask.two_directions")
    if context is None and any(w.meaning in ("back", "forward") and w.text for w in words):
        raise Unclear("labyrinth.ask.relative")


def _spelt_out(words: list[Word], earlier: list[Draft], context: Context | None) -> list[Word]:
    """A word such as "descend" becomes a verb, and a word without text for the rest of it."""
    has_way_out = any(word.meaning in DIRECTIONS for word in words) or any(
        draft.verb == Verb.BOMB for draft in earlier
    )
    found: list[Word] = []
    meanings = {word.meaning for word in words}
    is_one_shot = Verb.SHOOT in meanings and sum(w.meaning in DIRECTIONS for w in words) == 1
    for word in words:
        meaning = "go_out" if word.meaning == "exit" and context and has_way_out else word.meaning
        if meaning == "go_on" and meanings & {"name", "rival"}:
            found.append(Word(word.text, Verb.GO))  # in French, to carry on is also to pursue
        elif meaning == Verb.BOMB and word.text == "blast" and is_one_shot:
            found.append(Word(word.text, Verb.SHOOT))  # "blast west with the shotgun"
        elif meaning in _DOUBLE_MEANINGS:
            verb, rest = _DOUBLE_MEANINGS[meaning]
            found += [Word(word.text, verb), Word("", rest)]
        else:
            found.append(word)
    return found


def _with_letters_read(clause: list[Word]) -> list[Word]:
    """A letter counts only as the last word of its order."""
    words: list[Word] = []
    for index, word in enumerate(clause):
        following = clause[index + 1] if index + 1 < len(clause) else None
        if word.as_letter and _ends_order(word, words[-1] if words else None, following):
            word = Word(word.text, word.as_letter)
        is_direction = word.as_letter in DIRECTIONS
        is_doubled = is_direction and following is not None and following.as_letter is not None
        if word.meaning in (None, "unclear_letter") or is_doubled:
            raise Unclear("labyrinth.ask.letter", word=quoted(word.text))
        words.append(word)
    return words


def _ends_order(letter: Word, before: Word | None, following: Word | None) -> bool:
    if following is None or following.meaning not in (*VERBS, "auxiliary"):
        return following is None
    if letter.meaning is None:
        return True
    # It is also a small word, as in "avance d'un pas" and "j'essaie d'aller".
    if before and before.meaning in AIMED:
        return before.meaning != following.meaning or before.text == following.text
    return not following.text.startswith(tuple("aeiou"))


def _without_auxiliaries(words: list[Word]) -> list[Word]:
    """The verb of "going left" is a step, and in "going to shoot left" it is nothing."""
    kept: list[Word] = []
    for word in reversed(words):
        if word.meaning != "auxiliary":
            kept.append(word)
        elif not (kept and kept[-1].meaning in VERBS):
            kept.append(Word(word.text, Verb.GO))
    return kept[::-1]


def _orders(words: list[Word]) -> list[Draft]:
    drafts: list[Draft] = []
    for word, pairs_onward in zip(words, _pairings(words), strict=True):
        if not (drafts and _belongs(word, drafts[-1], pairs_onward)):
            drafts.append(Draft(is_direction_first=word.meaning in DIRECTIONS))
        draft = drafts[-1]
        draft.words.append(word.text)
        if word.meaning in DIRECTIONS:
            draft.direction = word.meaning
        else:
            draft.verb = word.meaning
    return drafts


def _pairings(words: list[Word]) -> list[bool]:
    """For each word, whether it makes an order with the words after it.

    Pairing verbs and directions from the right tells "left shoot up" from "left shoot up go".
    """
    pairings: list[bool] = []
    later, is_paired = None, False
    for word in reversed(words):
        if word.meaning != later:
            kinds = (word.meaning, later)
            is_match = any(k in AIMED for k in kinds) and any(k in DIRECTIONS for k in kinds)
            is_paired = is_match and not is_paired
        pairings.append(is_paired)
        later = word.meaning
    return pairings[::-1]


def _belongs(word: Word, draft: Draft, pairs_onward: bool) -> bool:
    """Whether the word is part of the order under way, and does not begin the next."""
    if word.meaning not in DIRECTIONS:
        if draft.verb is None:
            return not pairs_onward
        return word.meaning == draft.verb and not (draft.direction and pairs_onward)
    if draft.direction is None:
        return draft.verb in AIMED or not pairs_onward
    if word.meaning == draft.direction and word.text not in draft.words and not pairs_onward:
        return True  # "down south"
    if draft.verb and pairs_onward:
        return False
    raise Unclear("labyrinth.ask.two_directions")


def _without_repeats(drafts: list[Draft]) -> list[Draft]:
    """In "aim left and fire", one shot is named twice."""

    def is_repeat(draft: Draft, other: Draft) -> bool:
        is_bare = draft.verb in _AIMED_WEAPONS and draft.direction is None
        is_reworded = other.verb == draft.verb and not set(draft.words) & set(other.words)
        return is_bare and is_reworded and other.direction is not None

    return [
        draft
        for index, draft in enumerate(drafts)
        if not any(is_repeat(draft, other) for other in drafts[max(0, index - 1) : index + 2])
    ]


def _without_exclamations(drafts: list[Draft]) -> list[Draft]:
    """The first words of "enough, I resign" and "again, what did he do?" are no orders."""
    if len(drafts) != 2 or drafts[0].direction:
        return drafts
    first, second = drafts
    is_giving_up = first.verb == Verb.END and second.verb == Verb.RESIGN
    is_to_hear_again = first.verb is None and first.reference == "again" and second.verb == "log"
    return [second] if is_giving_up or is_to_hear_again else drafts


def _answering(drafts: list[Draft], unfinished: Sequence[Draft]) -> list[Draft]:
    """After "Shoot which way?", a direction alone is the shot's, and no step."""
    for index, draft in enumerate(unfinished if drafts else ()):
        answer, *rest = drafts
        if draft.verb == "vague" and answer.verb in WEAPONS and answer.direction is None:
            whole = replace(answer, direction=draft.direction if answer.verb in AIMED else None)
        elif draft.verb in AIMED and draft.direction is None and answer.verb is None:
            whole = replace(answer, verb=draft.verb)
        else:
            continue
        return [*unfinished[:index], whole, *unfinished[index + 1 :], *rest]
    return drafts


def _resolve_references(drafts: list[Draft], context: Context | None) -> None:
    """Give a direction to "the other way", "again" and "bomb left and go through"."""
    past = [
        _Past(str(each.order.verb), each.order.direction, each.announcements[0].code is Code.MOVED)
        for each in (context.past if context else ())
        if each.order.verb is not Verb.END
    ]
    for draft, following in zip(list(drafts), [*drafts[1:], None], strict=False):
        if draft.direction is None and draft.reference and draft.verb in (None, *AIMED):
            if following and _explains(following, draft):
                following.verb = following.verb or draft.verb
                drafts.remove(draft)
                continue
            if draft.verb is None and draft.reference == "again" and past:
                draft.verb = past[-1].verb
            if draft.verb in (None, *AIMED):
                draft.direction = _referred_to(draft.reference, draft.verb or Verb.GO, past)
            if draft.direction is None and draft.reference in ("back", "forward"):
                raise Unclear("labyrinth.ask.relative")
        if draft.direction:
            verb = draft.verb or Verb.GO
            past.append(_Past(verb, draft.direction, verb == Verb.GO))


def _explains(following: Draft, draft: Draft) -> bool:
    """As the second parts of "the other way, left" and "once more, shoot up" do."""
    is_any_order = draft.verb is None and draft.reference == "again"
    is_alike = is_any_order or following.verb in (None, draft.verb or Verb.GO)
    return is_alike and following.direction is not None and set(following.links) == {"stop"}


class _Past(NamedTuple):
    verb: str
    direction: str | None
    has_moved: bool


def _referred_to(reference: str, verb: str, past: list[_Past]) -> str | None:
    if reference == "that":
        # Only a bomb makes a way to go through, and only a blocked step finds a wall to bomb.
        source = {Verb.GO: Verb.BOMB, Verb.BOMB: Verb.GO}.get(Verb(verb))
        past = [each for each in past[-1:] if each.verb == source and not each.has_moved]
    elif reference == "again":
        past = [each for each in past if each.verb == verb]
    elif reference == "back":
        past = [each for each in past if each.has_moved]
    elif reference == "forward":
        past = [each for each in past if each.verb == Verb.GO]
    direction = next((each.direction for each in reversed(past) if each.direction), None)
    is_reversed = direction and reference in ("opposite", "back")
    return opposite(Direction(direction)) if is_reversed else direction


def _refuse_loose_directions(drafts: list[Draft]) -> None:
    """A line like "shoot up and left" may be two shots, or a shot and a step."""
    for first, second in pairwise(drafts):
        trails = first.verb in _AIMED_WEAPONS and second.verb is None
        leads = first.verb is None and second.verb in _AIMED_WEAPONS and second.is_direction_first
        if "and" in second.links and "then" not in second.links and (trails or leads):
            raise Unclear("labyrinth.ask.loose_direction")


def _refuse_passing_after_a_bomb(drafts: list[Draft], lexicon: Lexicon) -> None:
    """In "bomb left and pass", the player may mean the hole as well as the turn."""
    for first, second in pairwise(drafts):
        is_passing = set(second.words) & set(lexicon.keywords["through"])
        if (first.verb, second.verb) == (Verb.BOMB, Verb.END) and is_passing:
            raise Unclear("labyrinth.ask.pass")


def _command(draft: Draft, drafts: list[Draft]) -> str:
    verb = draft.verb or Verb.GO
    if verb not in AIMED:
        if draft.direction:
            doubt = "aimed_knives" if verb == Verb.KNIVES else "aimed"
            raise Unclear(f"labyrinth.ask.{doubt}")
        return str(verb)
    if draft.direction is None:
        question = Unclear(f"labyrinth.ask.where.{verb}")
        question.unfinished = drafts
        raise question
    return f"{verb} {draft.direction}"
