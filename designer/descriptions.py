"""A bomb's settings and a puzzle's answer in words, the same on paper, on screen and in a shell."""

from collections.abc import Iterator

from ..common.errors import located, one_line
from ..common.language import tr
from ..drawing.words import button_and_action, button_label, duration_text, opponent_name
from ..puzzles import kinds
from ..puzzles.model import Kind, Piece, Puzzle, Solution, Step
from ..puzzles.text_form import themes_sentence
from ..rules.bomb import BombPlan
from ..rules.grid import CELL_NAMES, edge_name
from ..rules.limits import ORIGINAL_RULE_SEED
from ..rules.turns import Observation
from .layouts import Entry


def settings_text(plan: BombPlan, modules: int | None = None) -> str:
    """It says that there is a reward, but not what it is."""

    def parts() -> Iterator[str]:
        if (count := modules or len(plan.layouts)) > 1:
            yield tr("design.bomb_has.modules", count=count)
        yield tr("design.bomb_has.opponent", name=opponent_name(plan.opponent))
        yield duration_text(1000 * plan.seconds) if plan.seconds else tr("design.bomb_has.no_clock")
        if plan.strike_limit:
            yield tr("design.bomb_has.strikes", count=plan.strike_limit)
        if plan.turn_limit:
            yield tr("design.bomb_has.turns", count=plan.turn_limit)
        if plan.rule_seed != ORIGINAL_RULE_SEED:
            yield tr("design.bomb_has.rule_seed", seed=plan.rule_seed)
        if plan.reward:
            yield tr("design.bomb_has.reward")

    return " · ".join(parts())


def reward_text(entry: Entry) -> str:
    """Empty if it has none."""
    reward = one_line(entry.settings.reward or "")
    return reward and tr("sheet.reward", reward=reward)


def solved(entry: Entry) -> tuple[Puzzle, Solution]:
    """Of an entry that is a puzzle. Raises `InputError` unless it has one answer."""
    with located(line=entry.designs[0].lines.own, part=entry.name):
        puzzle = entry.playable
        assert isinstance(puzzle, Puzzle)
        return puzzle, kinds.solve(puzzle)


def grade_text(puzzle: Puzzle, solution: Solution) -> str:
    return tr("puzzle.kind_and_grade", kind=kind_name(puzzle.kind), grade=solution.grade)


def kind_name(kind: Kind | None) -> str:
    return tr(f"puzzle_making.kind.{kind}") if kind else tr("design.kind.bomb")


def themes_text(puzzle: Puzzle, solution: Solution) -> str:
    titles = [
        theme.title for theme in kinds.themes_of(puzzle.kind) if theme.name in solution.themes
    ]
    return themes_sentence(titles)


def answer_text(puzzle: Puzzle, solution: Solution) -> str:
    answer = solution.answer
    if isinstance(answer, str):
        return claim_text(puzzle, answer)
    if puzzle.kind is Kind.PLAN:
        return tr("design.answer.line", presses=" ".join(map(button_label, answer)))
    presses = f" {tr('design.or')} ".join(map(button_and_action, answer))
    return tr("design.answer.first", presses=presses)


def claim_text(puzzle: Puzzle, answer: str) -> str:
    """An answer to a `deduce` puzzle, right or wrong, as a sentence."""
    if isinstance(puzzle.ask, tuple):
        return tr(f"design.answer.{answer}", edge=edge_name(puzzle.ask))
    return tr(f"design.answer.{puzzle.ask or Piece.YOU}", cell=answer)


def step_text(step: Step) -> str:
    """The sentence gives the idea, so the button that it leads to is added."""
    return f"{step.sentence} {button_label(step.press)}" if step.press else step.sentence


def dig_text(turn: Observation) -> str:
    """Empty for a slide."""
    if not turn.press.digs:
        return ""
    return (
        tr("design.dig.red")
        if turn.dug is None
        else tr("design.dig.green", cell=CELL_NAMES[turn.dug])
    )


def turn_text(turn: Observation) -> str:
    reply = button_label(turn.flash) if turn.flash else ""
    return " ".join(filter(None, (button_label(turn.press), dig_text(turn), reply)))
