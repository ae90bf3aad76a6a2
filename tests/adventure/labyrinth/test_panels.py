import subprocess
import sys
from dataclasses import replace

import pytest

from fossoyeur.adventure.labyrinth.deduction.whereabouts import Verdict, Whereabouts
from fossoyeur.adventure.labyrinth.maps.files import MapFile, parse_map
from fossoyeur.adventure.labyrinth.master.announcements import ORDERS, Code
from fossoyeur.adventure.labyrinth.master.grid import inner_edges, minus, plus
from fossoyeur.adventure.labyrinth.master.rules import Match, Respawning, apply_order
from fossoyeur.adventure.labyrinth.play.game import Game, Preferences
from fossoyeur.adventure.labyrinth.play.setup import GameOptions, prepare_game
from fossoyeur.adventure.labyrinth.play.story import StartOptions, labyrinth_story
from fossoyeur.adventure.panels import Buttons, Slide
from fossoyeur.adventure.story import Tone
from fossoyeur.common.language import LANGUAGES, speaking
from fossoyeur.common.store import MemoryStore
from fossoyeur.rules.chance import Chance

from labyrinths import SMALL_MAP, WIN, default_maze, wild_orders

OPEN_MAP = """
+-+-+-+-+
|1 $    |
+ +-+ + +
|       |
+ + + + +
|       |
+ + + + +
|      2|
+-+-+-+-+"""


def begun(options):
    story = labyrinth_story(options, StartOptions(), MemoryStore())
    list(story.opening())
    return story


def say(story, *lines):
    return "\n".join(each.text for line in lines for each in story.answer(line))


def buttons(story):
    groups = story.panels().groups
    return [button for group in groups if isinstance(group, Buttons) for button in group.buttons]


def turns_of_bots(levels, seed):
    game = Game(*prepare_game(GameOptions(people=(), bots=levels, seed=seed)), Preferences())
    while game.is_bots_turn:
        yield game
        game.play_bots_turn()


def twins(maze):
    """Maps that differ by one wall, by the treasure's cell, or by being moved one cell along."""
    for cell in maze.plain_cells():
        yield replace(maze, treasure=cell)
    for edge in inner_edges(maze.size):
        yield replace(maze, walls=maze.walls ^ {edge})
    for number, entrant in enumerate(maze.entrants):
        for cell in maze.plain_cells():
            moved = entrant._replace(start=cell)
            yield replace(
                maze, entrants=(*maze.entrants[:number], moved, *maze.entrants[number + 1 :])
            )


def test_two_worlds_that_gave_the_same_words_give_the_same_panels():
    compared = 0
    for seed in range(4):
        maze = replace(default_maze(2 + seed % 2, seed), is_generated=False)
        match = Match(maze, Respawning(seed))
        heard = list(wild_orders(match, Chance(seed), 4 + 4 * seed))

        def sounds_the_same(twin, heard=heard, seed=seed):
            other = Match(twin, Respawning(seed))
            return all(other.order(each.player, each.order) == each for each in heard)

        def shown(world, heard=heard, seed=seed):
            story = begun(GameOptions(map_file=MapFile(world), seed=seed))
            for player, order, _ in heard:
                words = say(story, f"{world.names[player]}: {order}", "where")
                panels = story.panels()
                yield words, panels
                for piece in panels.sheets[0].pieces:
                    story.edit(Slide(piece.name, (1, player)))

        alike = [twin for twin in twins(maze) if twin != maze and sounds_the_same(twin)]
        expected = list(shown(maze))
        for twin in (alike[0], alike[-1]):
            assert list(shown(twin)) == expected
            compared += 1
    assert compared == 8


@pytest.mark.parametrize("levels", [("hard", "medium"), ("medium", "easy", "medium")])
def test_the_true_places_are_always_offered_and_a_true_guess_always_fits(levels):
    hits = fallen = 0
    for game in (game for seed in range(5) for game in turns_of_bots(levels, seed)):
        state, viewer = game.match.state, game.public.turn
        view, here = game.whereabouts(viewer), state.pieces[viewer].at
        guesses = {}
        for player in game.knowledge.current.keys() - {viewer}:
            assert minus(state.pieces[player].at, here) in view.places_of(player)
        if game.knowledge.dropped_at:
            assert minus(state.treasure, here) in view.treasure_places()
            fallen += 1
        for piece in (piece for piece in view.pieces if piece.chart.players):
            player, cell = next(iter(piece.chart.players.items()))
            at = minus(minus(state.pieces[player].at, here), cell)
            guesses = view.with_guess(guesses, piece, at)
        guessed = Whereabouts(game.knowledge, game.fragments, viewer, guesses)
        assert {piece.trial.verdict for piece in guessed.pieces if piece.trial} <= {Verdict.FITS}
        for order in (ORDERS["knives"], ORDERS["shoot left"], ORDERS["shoot up"]):
            for code, victim, _ in apply_order(state, viewer, order)[1].outcome:
                if code is Code.KILLED and not state.broken:
                    assert guessed.places_hit(victim, order) == 1
                    hits += 1
    assert hits > 5
    assert fallen > 0


def test_a_piece_says_why_it_does_not_fit_and_stays_put_as_people_walk():
    story = begun(GameOptions(map_file=parse_map(OPEN_MAP)))
    say(story, "right", "down", "end", "up, end", "down", "end")
    (piece,) = story.panels().sheets[0].pieces
    assert len(story.panels().sheets[0].pieces[0].places) > 1

    def caption_at(cell):
        story.edit(Slide(piece.name, cell))
        return story.panels().sheets[0].caption

    assert "a wall where the other has a way through" in caption_at((0, 0))
    assert "outer wall" in caption_at((9, 0))
    assert "it fits" in caption_at((-2, -2))
    say(story, "left, end", "right, end")
    assert story.panels().sheets[0].pieces[0].at == plus((-2, -2), (2, 0))
    assert "can be in" in caption_at(None)


def test_the_chase_is_told_in_words_and_a_miss_along_an_open_line_rules_out_a_place():
    story = begun(GameOptions(map_file=parse_map(SMALL_MAP)))
    assert "Notebook: Ann can be in" in say(story, "right, end")
    before = story.panels().sheets[0].pieces[0].places
    assert any(button.badge.endswith(f"/{len(before)}") for button in buttons(story))
    assert "(1)" in say(story, "where is Ann?")
    say(story, "shoot right")
    assert set(before) - set(story.panels().sheets[0].pieces[0].places) == {(1, 0)}


def test_a_shut_notebook_gives_no_places():
    story = begun(GameOptions(map_file=parse_map(SMALL_MAP), has_notebook=False))
    assert "can be in" not in say(story, "right, end", "where")
    assert story.panels().sheets == ()
    assert not any(button.badge or button.tip for button in buttons(story))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_game_can_be_played_by_its_buttons_alone(language):
    chance, pressed = Chance(language), set()
    with speaking(language):
        for answers in ([0, 0], [1, 4], [2, 3], [0, 1], [0, 2]):
            story = begun(GameOptions(seed=answers[1], rounds=2, size=5))
            for index in answers:
                assert list(story.answer(buttons(story)[index].line))
            while len(offered := buttons(story)) > 2:
                button = chance.choice([each for each in offered if each.is_enabled])
                first, *_ = story.answer(button.line)
                assert first.tone is not Tone.QUESTION or button.key.endswith("enter")
                pressed.add(button.key)
        new, leave = buttons(story)
        say(story, new.line)
        assert story.panels().sheets == ()
        say(story, leave.line)
    assert (len(pressed) > 10, story.is_closed) == (True, True)


def test_the_replay_follows_the_game_and_the_typed_commands():
    story = begun(GameOptions(map_file=parse_map(SMALL_MAP)))
    say(story, *WIN.splitlines())
    replay = story.panels().sheets[0]
    walk = [
        sprite.at for frame in replay.frames for sprite in frame.sprites if sprite.name == "0 0"
    ]
    assert list(dict.fromkeys(walk)) == [(0, 0), (1, 0), (1, -1)]
    assert (replay.held_at, "Ann wins!" in replay.frames[-1].caption) == (None, True)
    say(story, "replay 2")
    assert story.panels().sheets[0].held_at == 5


def test_a_whole_game_and_its_replay_need_no_pillow():
    program = """
import sys
sys.modules["PIL"] = None
from fossoyeur.adventure.labyrinth.play.story import GameOptions, labyrinth_story
from fossoyeur.common.store import MemoryStore
story = labyrinth_story(GameOptions(people=(), bots=("easy",), seed=1), store=MemoryStore())
list(story.opening())
print(len(story.panels().sheets[0].frames))
"""
    assert int(subprocess.check_output([sys.executable, "-P", "-c", program])) > 10
