import math
from collections import Counter, defaultdict

from fossoyeur.rules import generator
from fossoyeur.rules.buttons import DIGS, SLIDES
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.generator import deal_layout, grow_maze, is_winnable
from fossoyeur.rules.grid import CELLS, EDGES, NEIGHBOURS, PAWN_START, PLAYER_START, edge_between
from fossoyeur.rules.maze import Maze
from fossoyeur.rules.turns import dig, slide

from examples import COMB, OPEN, cell


def exact_passage_odds():
    """The chance of each passage, summed over every order in which a maze can grow."""
    odds = Counter()
    layer = {frozenset([start]): 1 / len(CELLS) for start in CELLS}
    for _ in range(len(CELLS) - 1):
        following = defaultdict(float)
        for reached, chance in layer.items():
            room = {at: set(NEIGHBOURS[at]) - reached - {None} for at in reached}
            growing = [at for at in reached if room[at]]
            for at in growing:
                for other in room[at]:
                    share = chance / len(growing) / len(room[at])
                    odds[edge_between(at, other)] += share
                    following[reached | {other}] += share
        layer = following
    return odds


def corridors(path):
    if len(path) == len(CELLS):
        yield Maze(frozenset(map(edge_between, path, path[1:])))
    for other in set(NEIGHBOURS[path[-1]]) - {None, *path}:
        yield from corridors([*path, other])


def can_be_won_with_help(maze):
    states = [(PLAYER_START, PAWN_START)]
    seen = set(states)
    for you, pawn in states:
        if any(dig(maze, you, pawn, button) == PAWN_START for button in DIGS):
            return True
        for moved in {slide(maze, you, pawn, button) for button in SLIDES}:
            fresh = {(moved, slide(maze, pawn, moved, button)) for button in SLIDES} - seen
            seen |= fresh
            states += fresh
    return False


def test_passages_come_with_the_originals_probabilities():
    chance, count = Chance("odds"), 8000
    mazes = [grow_maze(chance) for _ in range(count)]
    assert all(maze.is_perfect for maze in mazes[:500])
    found = Counter(edge for maze in mazes for edge in maze.passages)
    exact = exact_passage_odds()
    for edge in EDGES:
        deviation = math.sqrt(exact[edge] * (1 - exact[edge]) / count)
        assert abs(found[edge] / count - exact[edge]) < 4 * deviation, edge


def test_exactly_the_corridors_that_end_on_d1_cannot_be_won():
    all_corridors = {maze for start in CELLS for maze in corridors([start])}
    chance = Chance("winnable")
    for maze in all_corridors | {grow_maze(chance) for _ in range(300)}:
        assert is_winnable(maze) == can_be_won_with_help(maze), maze
    assert sum(not is_winnable(maze) for maze in all_corridors) == 52


def test_an_unwinnable_maze_is_drawn_again_only_when_it_is_the_hidden_one(monkeypatch):
    hopeless = next(corridors([cell("D1")]))
    drawn = iter([hopeless, hopeless, hopeless, COMB])
    monkeypatch.setattr(generator, "grow_maze", lambda chance: next(drawn))
    layout = deal_layout(Chance(0))
    assert (layout.own, layout.hidden) == (hopeless, COMB)


def test_a_loop_or_a_sealed_cell_is_not_perfect():
    sealed_with_loop = Maze.parse("MZZP BNGG KGGG YHRR")
    assert len(sealed_with_loop.passages) == 15
    assert [maze.is_perfect for maze in (COMB, OPEN, sealed_with_loop)] == [True, False, False]
