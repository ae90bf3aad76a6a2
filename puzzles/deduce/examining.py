"""What an editor is told of a draft, and what a player is told of a wrong answer."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ...common.errors import InputError
from ...common.language import tr
from ...rules.grid import EDGES, Edge, edge_name
from ...rules.maze import Layout, Maze
from ...rules.turns import play_turn
from ..model import Examination, Piece, Puzzle, Step, Witness
from ..reasoning.phrases import all_clauses
from .clues import spare_edges, spare_turns
from .proof import (
    ALL_MAZES,
    Mazes,
    Places,
    first_maze,
    played,
    possible_answers,
    shown_edges,
)
from .solving import argue, solve


class Refutation(NamedTuple):
    step: Step  # says which clues the answer breaks, and points at them
    witness: Witness | None  # a maze that gives that answer, and fits all the other clues


def examine(puzzle: Puzzle) -> Examination:
    try:
        solution = solve(puzzle)
    except InputError as problem:
        return _with_remedy(puzzle, problem)
    answer = str(solution.answer)
    return Examination(
        solution, spare_edges=spare_edges(puzzle, answer), spare_turns=spare_turns(puzzle, answer)
    )


def refute(puzzle: Puzzle, answer: str) -> Refutation | None:
    """Why an answer is wrong, by the fewest clues. None if it is the only one that fits."""
    assert puzzle.ask is not None
    possible = possible_answers(puzzle)
    if list(possible) == [answer]:
        return None
    claim = _claim(puzzle.ask, answer)
    if answer in possible:
        other = next(each for each in possible if each != answer)
        told = tr("deduce.wrong.rival", claim=_claim(puzzle.ask, other))
        return Refutation(Step("rival", told), _witness(puzzle, other, possible[other]))
    places, digs = played(Places.at(puzzle.start), puzzle.turns)
    mazes = places.answers(puzzle.ask).get(answer, 0)
    if not mazes:
        slides = tuple(each for each in range(1, len(puzzle.turns) + 1) if each not in digs)
        told = tr("deduce.wrong.out_of_reach", claim=claim)
        return Refutation(Step("out_of_reach", told, slides), None)
    broken, mazes = _fewest_broken({**shown_edges(puzzle), **digs}, mazes)
    told = tr("deduce.wrong.breaks", claim=claim, faults=all_clauses([*_faults(puzzle, broken)]))
    turns = tuple(clue for clue in broken if isinstance(clue, int))
    edges = tuple(clue for clue in broken if not isinstance(clue, int))
    return Refutation(Step("broken_clue", told, turns, edges), _witness(puzzle, answer, mazes))


def _fewest_broken(clues: dict[Edge | int, Mazes], mazes: Mazes) -> tuple[list[Edge | int], Mazes]:
    """Clues that some of the mazes break, and those mazes. Digs are broken before edges."""
    by_breaks = [mazes]  # the mazes that break none of the clues so far, one, two and so on
    for fitting in clues.values():
        by_breaks = [
            same & fitting | fewer & ~fitting
            for same, fewer in zip([*by_breaks, 0], [0, *by_breaks], strict=True)
        ]
    mazes, broken = next(filter(None, by_breaks)), []
    for clue, fitting in clues.items():
        if mazes & fitting:
            mazes &= fitting
        else:
            broken.append(clue)
    return broken, mazes


def _faults(puzzle: Puzzle, broken: list[Edge | int]) -> Iterator[str]:
    for clue in broken:
        if isinstance(clue, int):
            colour = "red" if puzzle.turns[clue - 1].dug is None else "green"
            yield tr(f"deduce.fault.{colour}", turn=clue)
        else:
            state = "wall" if clue in puzzle.walls else "passage"
            yield tr(f"deduce.fault.{state}", edge=edge_name(clue))


def _claim(ask: Piece | Edge, answer: str) -> str:
    if isinstance(ask, Piece):
        return tr(f"deduce.claim.{ask}", cell=answer)
    return tr(f"deduce.claim.{answer}", edge=edge_name(ask))


def _witness(puzzle: Puzzle, answer: str, mazes: Mazes) -> Witness:
    layout, at = Layout(puzzle.own, first_maze(mazes)), puzzle.start
    for turn in puzzle.turns:
        if not turn.press.digs:
            at = play_turn(layout, at, turn.press, turn.flash).after
    return Witness(layout.hidden, answer, at)


def _with_remedy(puzzle: Puzzle, problem: InputError) -> Examination:
    possible = possible_answers(puzzle)
    if not possible:
        clues = shown_edges(puzzle) | played(Places.at(puzzle.start), puzzle.turns)[1]
        broken, _ = _fewest_broken(clues, ALL_MAZES)
        return Examination(
            None,
            problem,
            spare_edges=tuple(clue for clue in broken if not isinstance(clue, int)),
            spare_turns=tuple(clue for clue in broken if isinstance(clue, int)),
        )
    likeliest = sorted(possible, key=lambda answer: -possible[answer].bit_count())
    witnesses = tuple(_witness(puzzle, answer, possible[answer]) for answer in likeliest)
    walls, passages = edges_to_add(puzzle, witnesses[0].maze)
    return Examination(None, problem, witnesses if len(witnesses) > 1 else (), walls, passages)


def edges_to_add(puzzle: Puzzle, maze: Maze) -> tuple[tuple[Edge, ...], tuple[Edge, ...]]:
    """Walls and passages of the maze with which the named steps reach its answer."""
    hidden = [edge for edge in EDGES if edge not in {puzzle.ask, *puzzle.walls, *puzzle.passages}]

    def split(edges: list[Edge]) -> tuple[tuple[Edge, ...], tuple[Edge, ...]]:
        passages = tuple(edge for edge in edges if edge in maze.passages)
        return tuple(edge for edge in edges if edge not in passages), passages

    def suffice(edges: list[Edge]) -> bool:
        walls, passages = split(edges)
        fuller = replace(
            puzzle, walls=puzzle.walls.union(walls), passages=puzzle.passages.union(passages)
        )
        return argue(fuller, by_cases=False) is not None

    for edge in hidden.copy():
        if suffice([other for other in hidden if other != edge]):
            hidden.remove(edge)
    return split(hidden)
