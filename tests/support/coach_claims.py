"""Checks what the coach says of a turn against the plain rules, with none of the solver's arrays.

Certain claims are checked against the real hidden maze at every turn. Chances are worked out again
maze by maze, at turns where few enough mazes are left.
"""

from collections import Counter
from functools import lru_cache
from math import isclose

from fossoyeur.game.coach.advice_words import percent_text
from fossoyeur.game.coach.facts import facts_for
from fossoyeur.game.coach.reviews import comment_for
from fossoyeur.rules.buttons import DIGS, SLIDES
from fossoyeur.rules.grid import CELLS, EDGES, PAWN_START
from fossoyeur.rules.maze import Layout
from fossoyeur.rules.turns import Positions, Result, dig, is_threat, play_turn, slide
from fossoyeur.solver.mazes import maze_table
from fossoyeur.solver.opponents import distances_from
from fossoyeur.solver.player import belief_of
from fossoyeur.solver.reasons import Reason, contrast_between, effects_of, purpose_of
from fossoyeur.solver.review import Lapse, judge

# What each sentence says in words, beyond its figures.
SAYS = {
    Reason.SURE_WIN: lambda e: isclose(e["win"], 1),
    Reason.LIKELY_WIN: lambda e: 0.499 < e["win"] < 1,
    Reason.POSSIBLE_WIN: lambda e: e["win"] > 0,
    Reason.LOCATE: lambda e: e["cells"] > 1 and e["green"] > 0,
    Reason.LEARN_WALL: lambda e: e["cells"] == 1 and 0 < e["wall"] < 1,
    Reason.FIND_PAWN: lambda e: e["wall"] == 0 and 0 < e["pawn"] < 1,
    Reason.BREAK_STALL: lambda e: e["news"] < 0.05,
    Reason.ADVANCE: lambda e: e["nearer"] > e["farther"],
    Reason.STEP_ASIDE: lambda e: e["room"] > e["in_way"] / 2,
    Reason.WAIT_FOR_PAWN: lambda e: e["in_way"] > 0 and e["stays"] > 0.499,
    Reason.GATHER: lambda e: e["sure"] > e["sure_before"],
    Reason.EXPLORE: lambda e: e["fresh"] > 0.499,
    Reason.ESTIMATE: lambda e: True,
}
HAPPENINGS = ("in_way", "win", "green", "wall", "pawn", "nearer", "farther", "stays", "room")


def outcome(maze, you, pawn, press):
    """What a press does in one maze, and the cell that it reaches or digs."""
    to_goal, to_pawn = distances_from(maze, PAWN_START), distances_from(maze, pawn)
    found = Counter(in_way=to_pawn[you] + to_goal[pawn] == to_goal[you])
    if press.digs:
        dug, beyond = dig(maze, you, pawn, press), maze.exits[you][press.direction]
        found.update(win=dug == PAWN_START, green=dug is not None)
        found.update(wall=beyond is None, pawn=beyond == pawn)
        return found, dug
    stop = slide(maze, you, pawn, press)
    gain = abs(to_goal[you] - 1) - abs(to_goal[stop] - 1)
    found.update(nearer=gain > 0, farther=gain < 0, gain=gain, stays=stop == you)
    found.update(room=found["in_way"] and to_pawn[stop] > to_pawn[you])
    return found, stop


@lru_cache(maxsize=2048)
def maze_of(tree):
    return maze_table().maze_of(tree)


def plain_worlds(known, belief):
    """Each maze that is left, with its chance and the pieces played through it by the rules."""
    worlds = []
    for tree, weight in zip(belief.worlds.trees.tolist(), belief.worlds.weights, strict=True):
        layout, at = Layout(known.own, maze_of(tree)), Positions()
        for seen in known.seen:
            if not seen.press.digs:
                at = play_turn(layout, at, seen.press, seen.flash).after
        worlds.append((int(weight) / belief.weight, layout.hidden, at.you_hidden, at.pawn_hidden))
    return worlds


def plain_effects(worlds, press):
    doubtful = [e for e in EDGES if len({e in maze.passages for _, maze, _, _ in worlds}) > 1]
    fresh = {cell for cell in CELLS if any(cell in edge for edge in doubtful)}
    totals, starts, ends = Counter(), Counter(), Counter()
    for chance, maze, you, pawn in worlds:
        found, end = outcome(maze, you, pawn, press)
        found["fresh"] = not press.digs and end != you and end in fresh
        totals.update({name: chance * value for name, value in found.items()})
        starts[you] += chance
        ends[end] += chance
    totals.update(sure_before=max(starts.values()), cells=len(starts))
    if press.digs:
        totals["news"] = 1 - sum(chance**2 for chance in ends.values())
    else:
        totals["sure"] = max(ends.values())
    return totals


def threatening_replies(own, at, press):
    you = slide(own, at.you, at.pawn, press)
    return sum(is_threat(own, you, slide(own, at.pawn, you, reply)) for reply in SLIDES)


def check_facts(round_, opponent, proofs):
    hidden, at = round_.layout.hidden, round_.positions
    facts = facts_for(round_.player_view, opponent)
    assert set(facts.passages) <= hidden.passages
    assert hidden.passages.isdisjoint(facts.walls)
    assert at.you_hidden in facts.you_hidden and at.pawn_hidden in facts.pawn_hidden
    assert set(facts.you_hidden) <= set(proofs[0].cells)
    for proof in proofs[1:]:
        assert set(proof.edges) <= {*facts.walls, *facts.passages}
        assert all((edge in facts.walls) == ("wall" in proof.claim) for edge in proof.edges)
        assert proof.edges or set(facts.pawn_hidden) <= set(proof.cells)
    assert all(1 <= turn <= len(round_.turns) for proof in proofs for turn in proof.turns)


def check_turn(round_, press, opponent, most_mazes):
    """Raises `AssertionError` unless the comment, in English, is true. Returns what it checked."""
    known, layout, at = round_.player_view, round_.layout, round_.positions
    belief, comment = belief_of(known, opponent), comment_for(known, press, opponent)
    check_facts(round_, opponent, comment.proofs)
    judged = judge(belief, press)
    better = judged.advice.press
    could_strike = is_threat(layout.own, at.you, at.pawn)
    if "could be answered on A4" in comment.words:
        assert could_strike and press == better
    if judged.lapse is Lapse.RISKED_STRIKE:
        assert could_strike and press in DIGS
    if judged.lapse is Lapse.MISSED_WIN:
        assert play_turn(layout, at, better, DIGS[0]).result is Result.SOLVED
    stated = effects_of(belief, better)._asdict()
    real, _ = outcome(layout.hidden, at.you_hidden, at.pawn_hidden, better)
    assert all(stated[name] != 1 - real[name] for name in HAPPENINGS)
    if belief.candidates > most_mazes:
        return "against the real maze"

    worlds = plain_worlds(known, belief)
    ours, theirs = plain_effects(worlds, better), plain_effects(worlds, press)
    assert all(isclose(stated[name], ours[name], abs_tol=1e-9) for name in stated)
    if "showed nothing" in comment.words:
        assert theirs["news"] < 1e-9
    if press == better or press.digs != better.digs or judged.lapse:
        purpose = purpose_of(belief, better, effects_of(belief, better))
        assert SAYS[purpose](ours), purpose
        return str(purpose)
    contrast = contrast_between(belief, better, press)
    if contrast is None:
        return "no contrast"
    name = contrast.name
    if name == "threats":
        ours[name], theirs[name] = (threatening_replies(layout.own, at, p) for p in (better, press))
    assert isclose(contrast.better, ours[name], abs_tol=1e-9)
    assert isclose(contrast.played, theirs[name], abs_tol=1e-9)
    assert (ours[name] < theirs[name]) == (name in ("farther", "threats"))
    if name not in ("threats", "gain"):
        assert f"{percent_text(contrast.better)}" in comment.words
        assert f"against {percent_text(contrast.played)} for [{press}]" in comment.words
    return f"contrast in {name}"
