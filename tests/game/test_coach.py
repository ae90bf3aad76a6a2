from collections import Counter
from datetime import date

import pytest
from coach_claims import check_turn

from fossoyeur.common.language import LANGUAGES, speaking
from fossoyeur.game.challenges.daily import daily_plan
from fossoyeur.game.coach.advice_words import percent_text, reason_text
from fossoyeur.game.coach.facts import facts_for, proof_for
from fossoyeur.game.coach.hints import HintRequest, hint_for, odds_for
from fossoyeur.game.coach.reviews import comment_for, judgements_of
from fossoyeur.game.coach.scores import MEDAL_ACCURACY, Medal, medal_for, score_of
from fossoyeur.game.remarks import places_of, turns_of
from fossoyeur.puzzles.model import Piece
from fossoyeur.rules.bomb import Bomb
from fossoyeur.rules.buttons import DIGS, SLIDES, Button
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.formats.maze_numbers import numbered_maze
from fossoyeur.rules.generator import deal_layout
from fossoyeur.rules.grid import (
    CELL_NAMES,
    EDGES,
    NEIGHBOURS,
    PAWN_START,
    PLAYER_START,
    edge_between,
)
from fossoyeur.rules.matches import play_match
from fossoyeur.rules.rounds import PlayerView, Round
from fossoyeur.rules.turns import Observation, Result, slide
from fossoyeur.solver.advice import Advice
from fossoyeur.solver.answers import opponent_named
from fossoyeur.solver.baselines import BLIND_CYCLES, CarefulPlayer
from fossoyeur.solver.opponents import distances_from
from fossoyeur.solver.player import belief_of, solver_player
from fossoyeur.solver.reasons import Reason, effects_of, purpose_of


def played(seed, player, opponent="classic", turns=30):
    layout = deal_layout(Chance("coach", seed))
    return play_match(layout, player, opponent_named(opponent), f"coach/{seed}", turns)


def view_of(*turns):
    """From turns such as `A1 A3` or, for a green dig, `D1 D4 A3`."""
    seen = []
    for press, reply, *white in map(str.split, turns):
        dug = CELL_NAMES.index(white[0]) if white else None
        seen.append(Observation(Button.parse(press), dug, Button.parse(reply), Result.OPEN))
    return PlayerView(numbered_maze(1234), tuple(seen))


def edge(name):
    return edge_between(*map(CELL_NAMES.index, name.split("-")))


def test_a_hint_says_what_the_turns_prove_before_it_names_a_press():
    known = view_of("D1 D4 A3", "A1 A1", "D1 D4")
    first, second = (HintRequest(known, "classic", step).answer() for step in (False, True))
    assert first.words.startswith("Turns 1 and 2 prove that your piece is on A3.")
    assert "prove that A2-A3 is a wall." in first.words
    assert turns_of(first.proofs) == {1, 2, 3}
    assert places_of(first.proofs) == (CELL_NAMES.index("A3"), edge("A2-A3"))
    assert first.press is None and "[" not in first.headline + first.words
    assert f"[{second.press}]" in second.headline


def test_the_facts_are_what_the_odds_show_as_certain_and_each_has_a_proof():
    known = played(1, CarefulPlayer(), turns=16).player_view
    facts, odds = facts_for(known, "classic"), odds_for(known, "classic")
    assert facts.walls and facts.passages
    for each, chance in zip(EDGES, odds.walls, strict=True):
        assert (each in facts.walls, each in facts.passages) == (chance == 1, chance == 0)
        assert (proof_for(known, "classic", each) is None) == (0 < chance < 1)
    assert proof_for(known, "classic", Piece.PAWN).cells == facts.pawn_hidden


def test_a_red_dig_that_the_pawn_may_have_blocked_is_a_doubt():
    known = view_of("A3 C4", "A3 B3", "D1 D4")
    facts = facts_for(known, "classic")
    assert (facts.doubts, facts.walls) == ((edge("A3-A4"),), ())
    assert facts.you_hidden == (PLAYER_START,)


def test_every_reason_in_a_review_is_true_of_its_position():
    checked = Counter()
    for seed, opponent in enumerate(("classic", "hunter", "warden")):
        # Only a long game narrows the mazes down enough to try each of them.
        rounds = (played(f"{seed}/{n}", CarefulPlayer(), opponent, 50) for n in range(99))
        round_ = next(each for each in rounds if each.result is Result.OPEN)
        for count in range(2, 50, 3):
            press = round_.turns[count].press
            checked[check_turn(round_.first(count), press, opponent, most_mazes=400)] += 1
    assert len(checked) >= 5


def test_a_slide_under_threat_is_compared_with_the_better_slide():
    rounds = (played(seed, CarefulPlayer(), "hunter", turns=10) for seed in range(30))
    known = next(r.player_view for r in rounds if odds_for(r.player_view, "hunter").threatened)
    better = hint_for(known, "hunter").press
    comments = [comment_for(known, each, "hunter").words for each in SLIDES if each != better]
    assert not any("dig now" in words for words in comments)
    assert sum(", against " in words for words in comments) > len(comments) / 2


def test_a_slide_towards_the_pawn_is_not_said_to_make_room():
    round_, seen = played(2, CarefulPlayer()), Counter()
    for count in range(len(round_.turns)):
        belief, at = belief_of(round_.first(count).player_view), round_.positions_after(count)
        gaps = distances_from(round_.layout.hidden, at.pawn_hidden)
        to_goal = distances_from(round_.layout.hidden, PAWN_START)
        in_way = gaps[at.you_hidden] + to_goal[at.pawn_hidden] == to_goal[at.you_hidden]
        for press in SLIDES:
            effects = effects_of(belief, press)
            stop = slide(round_.layout.hidden, at.you_hidden, at.pawn_hidden, press)
            if in_way and purpose_of(belief, press, effects) is Reason.STEP_ASIDE:
                seen[gaps[stop] < gaps[at.you_hidden]] += 1
    assert seen[False] > 4 * seen[True]


def test_a_hint_gives_the_same_figure_for_a_wall_as_the_odds_and_explains_the_rest():
    bomb = Bomb.armed(daily_plan(date(2026, 12, 25)))
    for name in ("C1", "C2", "C1", "C2", "D1", "D4"):
        bomb = bomb.press(0, Button.parse(name), opponent_named("classic"))
    known = bomb.rounds[-1].player_view
    belief, odds = belief_of(known), odds_for(known, "classic")
    explained = 0
    (cell,) = facts_for(known, "classic").you_hidden
    for press in DIGS:
        effects, beyond = effects_of(belief, press), NEIGHBOURS[cell][press.direction]
        shown = 1 if beyond is None else odds.walls[EDGES.index(edge_between(cell, beyond))]
        assert effects.wall == pytest.approx(shown)
        assert effects.green + effects.wall + effects.pawn == pytest.approx(1)
        if 0.1 < shown < 0.9:
            words = reason_text(Advice(press, Reason.LEARN_WALL, ()), belief)
            assert f"a wall there is {percent_text(shown)}" in words
            assert ("the pawn stands there" in words) == (effects.pawn > 0)
            explained += effects.pawn > 0
    assert explained


@pytest.mark.parametrize("language", LANGUAGES)
def test_hints_and_comments_fit_their_cards(language):
    round_ = played(0, CarefulPlayer(), turns=12)
    with speaking(language):
        for count, turn in enumerate(round_.turns):
            known = round_.first(count).player_view
            assert len(HintRequest(known, "classic", False).answer().words) <= 260
            assert len(comment_for(known, turn.press, "classic").words) <= 340


def test_accuracy_ranks_the_solver_the_careful_player_and_a_blind_cycle():
    players = (solver_player(), CarefulPlayer(), BLIND_CYCLES["back_off"])
    solver, careful, blind = (score_of((played(3, each),), "classic") for each in players)
    assert (solver.accuracy, solver.lost) == (100, 0)
    assert [medal_for(each.accuracy) for each in (solver, careful, blind)] == [
        Medal.GOLD,
        Medal.BRONZE,
        None,
    ]


def test_luck_takes_on_a_strike_and_gives_on_a_winning_guess():
    rounds = (played(seed, CarefulPlayer(True), "stalker", 60) for seed in range(60))
    struck = next(round_ for round_ in rounds if round_.result is Result.STRIKE)
    assert [*judgements_of(struck, "stalker")][-1].luck < -5

    wins = (played(seed, BLIND_CYCLES["short"], turns=12) for seed in range(300))
    guess = next(round_ for round_ in wins if round_.result is Result.SOLVED)
    assert [*judgements_of(guess, "classic")][-1].luck > 2
    assert score_of((guess,), "classic").luck > 4


def test_medals_start_at_their_accuracy_and_an_unplayed_round_has_no_score():
    assert [medal_for(least) for least in MEDAL_ACCURACY.values()] == list(Medal)
    assert medal_for(MEDAL_ACCURACY[Medal.BRONZE] - 1) is None
    assert score_of((Round(deal_layout(Chance(0))),), "classic") is None
