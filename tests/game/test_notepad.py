"""The notepad, through the session's intents."""

import json

import pytest

from fossoyeur import InputError
from fossoyeur.game.intents import (
    CheckNotes,
    ClearNotes,
    LookBack,
    MarkEdge,
    MoveCounter,
    Pause,
    RedoNotes,
    SetChores,
    ToggleCell,
    Undo,
    UndoNotes,
)
from fossoyeur.game.notes import Counter, Grid, Mark, Notes, Sheet
from fossoyeur.game.saves.games import dump_game, load_game
from fossoyeur.game.state import Mode
from fossoyeur.rules.buttons import BUTTONS
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.grid import EDGES, edge_between
from fossoyeur.rules.turns import Result

from examples import cell, latest, press, session
from lines import line_for

HIDDEN, YOU, PAWN = Grid.HIDDEN, Counter.YOU, Counter.PAWN


def notes(game):
    return game.view.notepad.notes


def with_chores(*arguments, **settings):
    game = session(*arguments, **settings)
    game.send(SetChores(on=True))
    return game


@pytest.mark.parametrize("seed", range(6))
def test_the_chores_copy_what_was_shown_and_deduce_nothing(seed):
    game, chance = with_chores(Mode.PRACTICE, seed=seed), Chance("chores", seed)
    for _ in range(30):
        before = notes(game).hidden
        if press(game, chance.choice(BUTTONS)).ended:
            break
        truth, (own, hidden) = game.view.truth, notes(game)
        turn, at = truth.turns[-1], truth.positions
        assert (own.you, own.pawn) == ({at.you}, {at.pawn})
        assert set(own.edges_marked(Mark.WALL)) == set(truth.layout.own.inner_walls)
        if turn.dug is not None:
            before = before.with_mark(edge_between(at.you_hidden, turn.dug), Mark.OPEN)
            before = before.with_counter(YOU, at.you_hidden)
        assert hidden == before
    assert game.revealed_game().hints == 0


def test_the_chores_start_afresh_after_a_strike_and_show_nothing_in_a_pause():
    game = with_chores()
    view = press(game, *line_for(game, Result.STRIKE))
    assert set(notes(game).own.edges_marked(Mark.WALL)) == set(view.known.own.inner_walls)
    assert notes(game).hidden == Sheet()
    assert view.as_round_ended().known.seen[-1].result is Result.STRIKE
    assert game.send(Pause()).notepad.notes == Notes()


def test_a_counter_can_be_on_several_cells_and_one_of_them_moved():
    game = session()
    for name in ("A3", "A2", "A4"):
        game.send(ToggleCell(HIDDEN, YOU, cell(name)))
    game.send(MoveCounter(HIDDEN, YOU, cell("B2"), only_from=cell("A2")))
    game.send(ToggleCell(HIDDEN, PAWN, cell("D1")))
    game.send(MarkEdge(HIDDEN, EDGES[0], Mark.WALL_OR_PAWN))
    assert notes(latest()).hidden.text == "?" + "." * 23 + " A3,B2 -"


def test_undo_takes_back_a_whole_stroke_and_never_the_chores():
    game = with_chores(seed=11)
    for edge in EDGES[:3]:
        game.send(MarkEdge(HIDDEN, edge, Mark.WALL, continues_stroke=edge != EDGES[0]))
    press(game, "A2", "D1")
    drawn = notes(game)
    game.send(UndoNotes())
    assert notes(game).hidden.edges_marked(Mark.WALL) == []
    assert notes(game).own == drawn.own
    with pytest.raises(InputError):
        game.send(UndoNotes())
    game.send(RedoNotes())
    game.send(ClearNotes())
    assert (notes(game).own, game.view.notepad.can_redo) == (drawn.own, False)
    game.send(UndoNotes())
    assert notes(game) == drawn


def test_each_turn_keeps_its_notes_through_a_save():
    game = session()
    for place in range(3):
        press(game, "A1")
        game.send(MoveCounter(HIDDEN, YOU, place))
    game = latest()
    shown = [game.send(LookBack(turn)).notepad.notes.hidden.you for turn in (3, 2, 1, 0)]
    assert shown == [{2}, {1}, {0}, {cell("A4")}]
    assert press(game, "A1").notepad.turn is None
    with pytest.raises(InputError):
        game.send(LookBack(5))


def test_taking_a_turn_back_returns_the_counters_and_keeps_the_marks():
    game = session(Mode.PRACTICE)
    press(game, "A1")
    game.send(MoveCounter(HIDDEN, YOU, 0))
    game.send(MarkEdge(HIDDEN, EDGES[0], Mark.WALL))
    game.send(Undo())
    assert notes(game).hidden == Sheet().with_mark(EDGES[0], Mark.WALL)


def test_the_check_marks_what_is_impossible_and_not_what_is_only_untrue():
    game = with_chores(Mode.PRACTICE, seed=11)
    press(game, "D1")
    dug, guess = (cell("A3"), cell("A4")), EDGES[0]
    untrue = Mark.OPEN if guess in game.view.truth.layout.hidden.inner_walls else Mark.WALL
    game.send(MarkEdge(HIDDEN, guess, untrue))
    assert game.send(CheckNotes()).notepad.check.answer() == ()
    game.send(MarkEdge(HIDDEN, dug, Mark.WALL))
    game.send(ToggleCell(HIDDEN, YOU, 0))
    game.send(MoveCounter(Grid.OWN, PAWN, 1))
    wrong = game.view.notepad.check.answer()
    assert set(wrong) == {(HIDDEN, dug, None), (HIDDEN, 0, YOU), (Grid.OWN, 1, PAWN)}
    assert (game.revealed_game().hints, press(game, "A1").notepad.check) == (1, None)


def test_the_table_is_needed_until_the_own_grid_is_drawn():
    game = session()
    for edge in game.view.known.own.inner_walls:
        assert game.view.notepad.needs_table
        game.send(MarkEdge(Grid.OWN, edge, Mark.WALL))
    assert not game.view.notepad.needs_table


def test_the_defuser_has_no_notepad():
    with pytest.raises(InputError, match="mode"):
        with_chores(Mode.DEFUSER)


def test_a_save_of_version_1_opens_with_its_notes(samples):
    game = load_game((samples / "save-v1.jsonl").read_text(encoding="utf-8"))
    own = Sheet(you=frozenset({cell("A3")})).with_mark(EDGES[0], Mark.WALL)
    assert (game.notepads[0, 1].notes, game.chores) == (Notes(own=own), False)


@pytest.mark.parametrize("page", [[9, Sheet().text, Sheet().text], [0, "#", "#"], [0], 3, None])
def test_damaged_notes_are_refused_by_line(page):
    header, record = dump_game(session(Mode.PRACTICE).revealed_game()).splitlines()
    record = json.dumps(json.loads(record) | {"notes_by_turn": [page]})
    with pytest.raises(InputError, match="line 2, notes_by_turn"):
        load_game(f"{header}\n{record}")
