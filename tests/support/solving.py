"""Solving a puzzle in play, or getting it wrong."""

from fossoyeur.game.intents import Press
from fossoyeur.game.puzzles.intents import Answer
from fossoyeur.puzzles import kinds
from fossoyeur.rules.buttons import BUTTONS


def position_of(view):
    position = kinds.start(view.puzzle)
    for turn in view.turns[len(view.puzzle.turns) :]:
        position = position.press(turn.press)
    return position


def right_words(view):
    """The answer, or the presses that win from here."""
    if view.puzzle.ask is not None:
        return [kinds.solve(view.puzzle).answer]
    position, names = position_of(view), []
    while step := position.hint():
        names.append(step.press.name)
        position = position.press(step.press)
    return names


def wrong_answer(puzzle):
    right = kinds.solve(puzzle).answer
    return {"wall": "passage", "passage": "wall", "A1": "D4"}.get(right, "A1")


def solve(game):
    buttons = {button.name: button for button in BUTTONS}
    for word in right_words(game.view):
        game.send(Press(buttons[word]) if game.view.puzzle.ask is None else Answer(word))
    return game.view


def slip(game):
    """Go wrong until that is refuted."""
    if game.view.puzzle.ask is not None:
        return game.send(Answer(wrong_answer(game.view.puzzle)))
    while game.view.stage == "open":
        position = position_of(game.view)
        game.send(Press(next(each for each in BUTTONS if not position.press(each).is_winnable)))
    return game.view
