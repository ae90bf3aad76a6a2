"""Reading conditions, effects, events, topics and hints."""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction

from ..model.script import GAINS, Act, Clause, Condition, Cue, Effect, Fact, Hint, Reaction, Topic
from ..model.text import Text
from ..problems import Origin, PlanError
from . import values
from .draft import Draft, valid_id
from .syntax import Statement

BODY_PARTS = ("body", "leg", "arm", "eyes")

_ITEM = ("thing", "kind")
_OBJECT = ("thing", "way")
# The sorts of name that follow each word.
_FACT_NAMES: dict[Fact, tuple[tuple[str, ...], ...]] = {
    Fact.FLAG: (("flag",),),
    Fact.HAS: (_ITEM,),
    Fact.IN: (("place",),),
    Fact.VISITED: (("place",),),
    Fact.SEEN: (_OBJECT,),
    Fact.TAKEN: (_ITEM,),
    Fact.LIES: (_ITEM, ("place", "thing")),
    Fact.OPEN: (_OBJECT,),
    Fact.LOCKED: (_OBJECT,),
    Fact.DEAD: (("creature",),),
    Fact.PROVOKED: (("creature",),),
    Fact.PLAYED: (("game",),),
}
_ACT_NAMES: dict[Act, tuple[str, ...]] = {
    **dict.fromkeys((Act.SET, Act.ADD, Act.CLEAR), ("flag",)),
    **dict.fromkeys((Act.START, Act.STOP), ("timer",)),
    **dict.fromkeys((Act.UNLOCK, Act.LOCK, Act.OPEN, Act.REVEAL, Act.REMOVE), _OBJECT),
    **dict.fromkeys((Act.TELEPORT, Act.LIGHT, Act.DARKEN), ("place",)),
    **dict.fromkeys((Act.PROVOKE, Act.CALM), ("creature",)),
    Act.GIVE: ("thing",),
    Act.TAKE: _ITEM,
}
_AMOUNTS: dict[Act, Callable[[str], int | Fraction]] = {
    Act.SET: values.whole(-1_000_000, 1_000_000),
    Act.ADD: values.whole(-1_000_000, 1_000_000),
    Act.START: values.seconds,
    Act.POWER: values.power,
    Act.KILL: values.power,
    Act.LIVES: values.whole(1, 1_000_000),
    Act.SPEED: values.speed,
}
_NEED_AMOUNT = (Act.START, *GAINS)
_COMPARED = (Fact.FLAG, Fact.POWER, Fact.LIVES, Fact.SPEED)
_WITH_ITEM = (Cue.USE, Cue.DROP, Cue.THROW, Cue.GIVE)
_COMPARISON = re.compile(r"(<=|>=|==|<|>|=)")
_SEPARATOR = re.compile(r"[,;]| and ")

_read_fact = values.one_of([fact.value for fact in Fact])
_read_act = values.one_of([act.value for act in Act])
_read_cue = values.one_of([cue.value for cue in Cue])


def _parts(statement: Statement, name: str) -> Iterator[tuple[Origin, str]]:
    for field in statement.code(name):
        for part in filter(None, map(str.strip, _SEPARATOR.split(field.value.rstrip(".")))):
            yield field.origin, part


def read_condition(draft: Draft, statement: Statement, name: str = "if") -> Condition:
    groups = []
    for origin, part in _parts(statement, name):
        with draft.report.at(origin):
            groups.append(tuple(_clause(draft, origin, each) for each in part.split(" or ")))
    return tuple(groups)


def _clause(draft: Draft, origin: Origin, text: str) -> Clause:
    subject, *compared = _COMPARISON.split(text.replace("≥", ">=").replace("≤", "<="))
    words = subject.split()
    negated = words[:1] == ["not"]
    keyword, *names = words[negated:] or [""]
    fact = Fact(_read_fact(keyword))
    sorts = _FACT_NAMES.get(fact, ())
    allowed = (0, 2) if fact is Fact.FLAG else (2,) if fact in _COMPARED else (0,)
    if len(names) != len(sorts) or len(compared) not in allowed:
        raise PlanError("bad_condition", text=text)
    for name, sort in zip(names, sorts, strict=True):
        draft.mention(origin, name, *sort)
    if not compared:
        return Clause(fact, tuple(names), negated)
    amount = (values.power if fact is Fact.POWER else values.exact)(compared[1].strip())
    return Clause(fact, tuple(names), negated, compared[0].replace("==", "="), Fraction(amount))


def read_effects(draft: Draft, statement: Statement, name: str = "do") -> tuple[Effect, ...]:
    effects = []
    for origin, part in _parts(statement, name):
        with draft.report.at(origin):
            effects.append(_effect(draft, origin, part))
    return tuple(effects)


def _effect(draft: Draft, origin: Origin, text: str) -> Effect:
    keyword, *words = text.replace("=", " ").split() or [""]
    act = Act(_read_act(keyword))
    name = ""
    if act in _ACT_NAMES:
        if not words:
            raise PlanError("bad_effect", text=text)
        name = draft.mention(origin, words.pop(0), *_ACT_NAMES[act])
    elif act is Act.WOUND and words:
        name = values.one_of(BODY_PARTS)(words.pop(0))
    if act in (Act.SET, Act.ADD, Act.START):
        draft.signals.add(f"{_ACT_NAMES[act][0]} {name}")
    if (words and act not in _AMOUNTS) or (not words and act in _NEED_AMOUNT):
        raise PlanError("bad_effect", text=text)
    return Effect(act, name, Fraction(_AMOUNTS[act](" ".join(words))) if words else None)


def read_events(draft: Draft, owner: Statement, *, alone: bool = False) -> None:
    """Read the events inside a statement. With `alone`, nothing else may be inside it."""
    for child in owner.children:
        if child.keyword == "on":
            with draft.report.at(child.origin):
                read_event(draft, child, owner.id)
        elif alone:
            child.complain("misplaced", word=child.keyword)


def read_event(draft: Draft, statement: Statement, owner: str) -> None:
    once, instead = statement.flag("once"), statement.flag("instead")
    cue = Cue(_read_cue(statement.next_word()))
    subject = ""
    if cue is Cue.TIMER:
        if not statement.words:
            raise PlanError("needs_id", word="on timer")
        subject = draft.mention(statement.origin, statement.words.pop(0), "timer")
    elif cue in _WITH_ITEM and statement.words:
        subject = draft.mention(statement.origin, statement.words.pop(0), *_ITEM)
    name = statement.setting("id", valid_id) or draft.unused_id(f"{owner or 'plan'}.{cue}")
    draft.register(statement, name)
    draft.reactions.append(
        Reaction(
            name,
            owner,
            cue,
            subject,
            words=statement.text("words"),
            condition=read_condition(draft, statement),
            effects=read_effects(draft, statement),
            text=statement.text("text"),
            otherwise=statement.text("else"),
            epitaph=statement.text("epitaph"),
            once=once,
            instead=instead,
        )
    )
    statement.finish_leaf()


def read_topic(draft: Draft, statement: Statement, owner: str) -> Topic:
    if not statement.words:
        raise PlanError("needs_id", word=statement.keyword)
    name = valid_id(statement.words.pop(0))
    draft.register(statement, f"{owner}.{name}")
    words = statement.text("words") or Text(((draft.reading.language, name.replace("-", " ")),))
    topic = Topic(
        statement.id,
        words,
        statement.text("text"),
        read_condition(draft, statement),
        read_effects(draft, statement),
        statement.flag("secret"),
    )
    statement.finish_leaf()
    return topic


def read_hint(draft: Draft, statement: Statement) -> None:
    # A hint is often named after its subject, so its id gives way to any other.
    name = valid_id(statement.words.pop(0)) if statement.words else "hint"
    draft.register(statement, draft.unused_id(f"hint.{name}"))
    if name not in draft.origins:
        for translated in draft.translations.pop(name, ()):
            statement.add_field(translated)
    steps = statement.texts("step")
    if not steps:
        raise PlanError("needs_field", word="step:")
    conditions = read_condition(draft, statement), read_condition(draft, statement, "until")
    draft.hints.append(Hint(statement.id, steps, *conditions))
    statement.finish_leaf()
