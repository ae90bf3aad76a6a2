"""The solver's reasons in words, the same in a hint, in the review and in the assistant."""

from functools import partial

from ...common.language import tr
from ...drawing.words import button_and_action, button_label, decimal_text, whole_percent
from ...rules.buttons import Button
from ...solver.advice import Advice
from ...solver.belief import Belief
from ...solver.reasons import Reason, contrast_between, effects_of, purpose_of
from ...solver.review import Judgement


def reason_text(advice: Advice, belief: Belief) -> str:
    """Why the press is advised. It does not name the press."""
    purpose = _purpose_text(belief, advice.press)
    if advice.reason is Reason.WAIT_OUT_THREAT:
        return f"{tr('advice.threat')} {purpose}"
    return purpose


def judgement_text(judged: Judgement, belief: Belief, is_slip: bool) -> str:
    """What a press cost, and on a second line what the solver would have pressed, and why."""
    press, better = judged.press, judged.advice.press
    if press == better:
        return reason_text(judged.advice, belief)
    if judged.lapse is not None:
        cost = tr(f"coach.lapse.{judged.lapse}")
    elif is_slip and press.digs and effects_of(belief, press).news == 0:
        cost = tr("coach.review.no_news")
    elif is_slip:
        cost = tr("coach.review.cost", turns=decimal_text(judged.turns_lost, ".1f"))
    else:
        cost = tr(f"coach.review.as_{judged.verdict}")
    advice = "coach.review.better" if is_slip else "coach.review.instead"
    named = tr(advice, press=button_and_action(better))
    is_like_for_like = press.digs == better.digs and judged.lapse is None
    why = (
        _contrast_text(belief, better, press) if is_like_for_like else _purpose_text(belief, better)
    )
    return f"{cost}\n{named} {why}"


def percent_text(chance: float) -> str:
    return tr("advice.percent", number=whole_percent(chance))


def _purpose_text(belief: Belief, press: Button) -> str:
    effects = effects_of(belief, press)
    purpose = purpose_of(belief, press, effects)
    figures = {name: percent_text(chance) for name, chance in effects._asdict().items()}
    if purpose is Reason.ADVANCE and effects.nearer == 1:
        return tr("advice.certain.advance")
    if purpose is Reason.STEP_ASIDE and effects.room == 1:
        return tr("advice.certain.step_aside")
    if purpose is Reason.WAIT_FOR_PAWN and effects.in_way == effects.stays == 1:
        return tr("advice.certain.wait_for_pawn")
    text = tr(f"advice.reason.{purpose}", **figures)
    # Otherwise the chance of green would seem to disagree with the odds of the wall.
    if purpose in (Reason.LEARN_WALL, Reason.LOCATE) and effects.pawn > 0:
        return f"{text} {tr('advice.or_pawn', **figures)}"
    return text


def _contrast_text(belief: Belief, better: Button, played: Button) -> str:
    contrast = contrast_between(belief, better, played)
    if contrast is None:
        return tr("advice.contrast.none")
    name, *figures = contrast
    as_text = {"threats": str, "gain": partial(decimal_text, format_spec="+.1f")}
    ours, theirs = map(as_text.get(name, percent_text), figures)
    return tr(f"advice.contrast.{name}", ours=ours, theirs=theirs, played=button_label(played))
