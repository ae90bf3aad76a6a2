"""What a bomb shows while its clock is stopped: before it starts, and in a pause."""

from typing import NamedTuple

from ....common.language import tr
from ....drawing.words import opponent_sentence
from ....game import descriptions
from ....game.session import Session
from ....game.state import Aid, Mode
from ....game.views import View
from ....rules.limits import ORIGINAL_RULE_SEED


class ExpertBriefing(NamedTuple):
    verification_code: str
    mismatch: str
    warning: str
    rule_seed: int | None  # None for the one whose manual is a page of the site


class BriefRules(NamedTuple):
    title: str
    sentences: list[str]


class ReadyView(NamedTuple):
    terms: str
    note: str  # a designer's
    briefing: str
    rules: BriefRules | None
    expert: ExpertBriefing | None


class PauseView(NamedTuple):
    summary: str
    verification: str
    code: str
    rules: BriefRules
    keys: list[list[str]]  # each is the keys, and their effect
    has_notepad: bool
    review: str | None  # an address
    can_restart: bool
    is_practice: bool


def ready_view(view: View) -> ReadyView:
    note = descriptions.designers_note(view)
    if view.mode is not Mode.DEFUSER:
        terms = descriptions.limits_sentence(view.status)
        return ReadyView(terms, note, opponent_sentence(view.opponent), _rules(view), None)
    seed = view.rule_seed
    expert = ExpertBriefing(
        view.table.verification_code,
        tr("window.ready.mismatch", seed=seed),
        descriptions.defuser_warning(view),
        None if seed == ORIGINAL_RULE_SEED else seed,
    )
    briefing = descriptions.defuser_briefing(view)
    return ReadyView(descriptions.defuser_terms(view), note, briefing, None, expert)


def pause_view(session: Session, review: str | None) -> PauseView:
    view = session.view
    keys = descriptions.key_list(view.mode)
    return PauseView(
        descriptions.pause_summary(view),
        tr("game.verification_code", code=view.table.verification_code),
        session.share_code(),
        _rules(view),
        [entry for name, entry in keys.items() if name != "fullscreen"],
        view.allows(Aid.REFERENCE),
        review,
        view.status.turn_count > 0,
        view.allows(Aid.UNDO),
    )


def _rules(view: View) -> BriefRules:
    title, text = descriptions.rules_in_brief(view)
    return BriefRules(title, text.split("\n"))
