"""What the editor says of a layout: its problems, its rating, or the proof of its puzzle."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from ...common.language import tr
from ...drawing.words import button_label
from ...puzzles.model import Examination, Kind, Puzzle, Witness
from ...rules.grid import CELL_NAMES, edge_name
from .. import descriptions
from ..analysis.checking import Findings, check, fault_text
from ..layouts import Design, Entry, Pack


class Sign(IntEnum):
    """What stands before a line. The first three are the effects of a rating's reasons."""

    EASIER = -1
    USUAL = 0
    HARDER = 1
    WARNING = 2
    NOTE = 3
    SUPPOSED = 4


class Assessment(NamedTuple):
    headline: str
    lines: tuple[tuple[Sign, str], ...] = ()
    difficulty: int = 0  # or a puzzle's grade
    code: str = ""
    has_problems: bool = False
    rivals: tuple[Witness, ...] = ()  # to be drawn


def of_faults(findings: Findings) -> Assessment:
    lines = tuple((Sign.WARNING, fault_text(fault)) for fault in findings.problems)
    return Assessment(tr("workshop.problems", count=len(lines)), lines, has_problems=True)


def load_ratings() -> bool:
    """The slow part of rating, for another thread. After it, `of_layout` is quick."""
    from ..analysis.maze_measures import maze_measures

    maze_measures().warm_up()
    return True


def of_layout(bomb: Entry, number: int, findings: Findings) -> Assessment:
    """Of the bomb's layout with that number in the pack, which has no problem."""
    from ..analysis.rating import ratings, reasons

    module = bomb.layouts.index(number)
    design, is_whole = bomb.designs[module], all(check(each).ok for each in bomb.designs)
    alone = Pack([design], settings=bomb.settings).entries
    rating = list(ratings([bomb]))[module] if is_whole else next(ratings(alone))
    lines = [(Sign.WARNING, fault_text(fault)) for fault in findings.warnings]
    if not is_whole:
        lines.append((Sign.WARNING, tr("workshop.other_module")))
    lines += [(Sign(reason.effect), reason.text) for reason in next(reasons([design]))]
    lines.append((Sign.NOTE, rating.spread_text))
    if bomb.designs[1:]:
        lines.append((Sign.NOTE, tr("workshop.module", number=module + 1, total=len(bomb.designs))))
    wanted = bomb.settings.modules or 1
    if wanted > len(bomb.designs):
        lines.insert(
            0, (Sign.WARNING, tr("workshop.modules_missing", count=wanted - len(bomb.designs)))
        )
    headline = tr("workshop.rating", difficulty=rating.difficulty, par=rating.par)
    return Assessment(headline, tuple(lines), rating.difficulty, rating.code if is_whole else "")


def playtest_report(bomb: Entry) -> tuple[tuple[Sign, str], ...]:
    """It plays many games, so it is for another thread."""
    from ..analysis.playtests import playtest, playtest_lines

    return tuple((Sign.NOTE, line) for line in playtest_lines(playtest(bomb.plan), "solver"))


class Proof(NamedTuple):
    assessment: Assessment
    examination: Examination


def prove(design: Design) -> Proof:
    """Of a puzzle whose mazes have no problem. It searches, so it is for another thread."""
    from ...puzzles import codes, kinds
    from ...puzzles.deduce.examining import edges_to_add

    assert design.puzzle is not None
    puzzle = design.as_puzzle(design.puzzle._replace(limit=None))
    found = kinds.examine(puzzle)
    if puzzle.kind is Kind.DEDUCE and (found.walls_to_add or found.passages_to_add):
        # The engine knows nothing of the maze under the fog, and would mend the puzzle in another.
        walls, passages = edges_to_add(puzzle, design.playable().hidden)
        found = found._replace(walls_to_add=walls, passages_to_add=passages)
    advice = [(Sign.WARNING, line) for line in _advice(found)]
    if found.solution is None:
        assert found.problem is not None
        headline = tr("workshop.proof.several" if found.rivals else "workshop.proof.unproved")
        next_step = [] if advice else [(Sign.NOTE, tr(f"workshop.next_step.{puzzle.kind}"))]
        lines = ((Sign.NOTE, found.problem.sentence), *advice, *next_step)
        return Proof(Assessment(headline, lines, has_problems=True, rivals=found.rivals[:2]), found)
    puzzle = design.as_puzzle(design.puzzle._replace(limit=found.limit))
    grade, code = found.solution.grade, codes.encode(puzzle)
    headline = tr(
        f"workshop.proof.{'rival_presses' if found.rival_presses else 'one'}", grade=grade
    )
    lines = (*((Sign.NOTE, each) for each in _summary(puzzle, found) if each), *advice)
    steps = (
        (Sign.SUPPOSED if each.is_supposed else Sign.USUAL, descriptions.step_text(each))
        for each in found.solution.steps
    )
    return Proof(Assessment(headline, (*lines, *steps), grade, code), found)


def with_reward(assessment: Assessment, puzzle: Entry) -> Assessment:
    """A puzzle takes the pack's reward too, which its designer may not have meant."""
    reward = descriptions.reward_text(puzzle)
    lines = ((Sign.NOTE, reward), *assessment.lines)
    return assessment._replace(lines=lines) if reward and assessment.code else assessment


def _summary(puzzle: Puzzle, found: Examination) -> Iterator[str]:
    assert found.solution is not None
    answer = descriptions.answer_text(puzzle, found.solution)
    if puzzle.kind is not Kind.DEDUCE:
        answer = f"{tr('workshop.proof.limit', count=puzzle.limit)} {answer}"
    yield answer
    yield descriptions.themes_text(puzzle, found.solution)


def _advice(found: Examination) -> Iterator[str]:
    if found.rival_presses:
        yield tr("workshop.advice.rivals", presses=" ".join(map(button_label, found.first_presses)))
    clues = [tr("workshop.clue.wall", edge=edge_name(edge)) for edge in found.walls_to_add]
    clues += [tr("workshop.clue.passage", edge=edge_name(edge)) for edge in found.passages_to_add]
    if clues:
        yield tr("workshop.advice.add", clues=", ".join(clues))
    elif spare := _spare_clues(found):
        key = "workshop.advice.spare" if found.solution else "workshop.advice.drop"
        yield tr(key, clues=", ".join(spare))


def _spare_clues(found: Examination) -> list[str]:
    return [
        *map(edge_name, found.spare_edges),
        *(tr("workshop.clue.grave", cell=CELL_NAMES[cell]) for cell in found.spare_graves),
        *(tr("errors.turn.name", number=number) for number in found.spare_turns),
    ]


def suggestion_name(found: Examination) -> str | None:
    """What `puzzle_edits.with_suggestion` would do."""
    if found.walls_to_add or found.passages_to_add:
        return "add_clues"
    return "drop_clue" if _spare_clues(found) else None
