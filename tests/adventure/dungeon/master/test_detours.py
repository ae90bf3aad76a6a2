from itertools import product
from types import SimpleNamespace

from fossoyeur.adventure.dungeon.master.moving.steering import _detour
from fossoyeur.adventure.dungeon.plan.model import shapes

WALLS = ((0, 0), (4, 0), (4, 4), (0, 4))


def test_going_round_something_near_a_wall_stays_in_the_room():
    steps = [number / 100 for number in range(50, 350, 7)]
    paths = []
    for start, centre in product([(0, 2), (2, 4), (3.3, 0.4)], product(steps, steps)):
        turn = SimpleNamespace(
            spot=SimpleNamespace(point=start), place=SimpleNamespace(points=WALLS)
        )
        target = SimpleNamespace(spot=SimpleNamespace(point=centre), creature=None, radius=0.3)
        paths += filter(None, [_detour(turn, target, None)])
    assert len(paths) > 1000
    assert [path for path in paths if not all(shapes.contains(WALLS, each) for each in path)] == []
