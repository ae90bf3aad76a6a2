from dataclasses import replace
from functools import reduce

import pytest

from fossoyeur.adventure.labyrinth.bots.levels import BOTS
from fossoyeur.adventure.labyrinth.deduction.chart import chart_of
from fossoyeur.adventure.labyrinth.deduction.elimination import Elimination, fragments
from fossoyeur.adventure.labyrinth.deduction.knowledge import Knowledge
from fossoyeur.adventure.labyrinth.maps.text_map import read_map
from fossoyeur.adventure.labyrinth.master.announcements import ORDERS, Ammo, Code
from fossoyeur.adventure.labyrinth.master.grid import inner_edges, plus
from fossoyeur.adventure.labyrinth.master.rules import Match, Respawning
from fossoyeur.adventure.labyrinth.narrator.notebook import draw_chart
from fossoyeur.rules.chance import Chance

from labyrinths import SMALL_MAP, default_maze, wild_orders


def assert_the_truth_is_possible(knowledge, state):
    starts = [entrant.start for entrant in state.maze.entrants] + list(state.bodies)
    truth = dict(zip(knowledge.trails, map(knowledge.board.spot, starts), strict=True))
    elimination = Elimination(knowledge)
    layouts = [
        next(each for each in elimination.alone(trail) if each.starts[trail] == start)
        for trail, start in truth.items()
    ]
    for order in (layouts, layouts[::-1]):
        assert reduce(lambda whole, part: whole and elimination.joined(whole, part), order)
    for fragment in fragments(knowledge):
        (true,) = [layout for layout in fragment if layout.starts.items() <= truth.items()]
        chart = chart_of([true, *fragment], knowledge, next(iter(true.starts)))
        origin = chart.origins[0]
        assert all(
            state.pieces[player].at == plus(at, origin) for player, at in chart.players.items()
        )
        assert all(state.maze.has_wall(plus(edge[:2], origin), edge.side) for edge in chart.walls)
        assert not any(
            state.maze.has_wall(plus(e[:2], origin), e.side, state.broken) for e in chart.gaps
        )
        assert {plus(cell, origin) for cell in chart.pillars} <= state.maze.pillars


def exchanges_of_bots(match, levels):
    bots = [BOTS[level](match.state.maze.briefing, seat) for seat, level in enumerate(levels)]
    while not match.state.is_over:
        exchange = match.order(match.state.turn, bots[match.state.turn].decide())
        for bot in bots:
            bot.hear(exchange)
        yield exchange


def test_no_true_position_is_ruled_out_in_wild_games():
    for seed in range(60):
        maze = default_maze(2 + seed % 3, seed, size=5) if seed % 2 else read_map(SMALL_MAP)
        kit = Ammo(9, 9, 9)
        maze = replace(maze, entrants=tuple(each._replace(kit=kit) for each in maze.entrants))
        match, knowledge = Match(maze, Respawning(seed)), Knowledge(maze.briefing)
        for exchange in wild_orders(match, Chance(seed), 120):
            knowledge.hear(exchange)
            if knowledge.time % 40 == 0:
                assert_the_truth_is_possible(knowledge, match.state)


def test_no_true_position_is_ruled_out_in_games_of_bots():
    for seed in range(4):
        levels = ["hard", "medium", "easy"][: 2 + seed % 2]
        match = Match(default_maze(len(levels), seed), Respawning(seed))
        knowledge = Knowledge(match.state.maze.briefing)
        for exchange in exchanges_of_bots(match, levels):
            assert exchange.announcements[0].code is not Code.REFUSED
            knowledge.hear(exchange)
            if knowledge.time % 10 == 0:
                assert_the_truth_is_possible(knowledge, match.state)
        assert match.state.winner is not None


def test_two_maps_that_sound_the_same_get_the_same_orders():
    alike = 0
    for seed in range(4):
        maze = replace(default_maze(2, seed), round_limit=4)
        heard = list(exchanges_of_bots(Match(maze, Respawning(seed)), ["hard", "hard"]))
        for edge in inner_edges(maze.size):
            twin = replace(maze, walls=maze.walls ^ {edge})
            match = Match(twin, Respawning(seed))
            if all(match.order(each.player, each.order) == each for each in heard):
                assert (
                    list(exchanges_of_bots(Match(twin, Respawning(seed)), ["hard", "hard"]))
                    == heard
                )
                alike += 1
                break
    assert alike == 4


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_bot_alone_gets_out(level):
    for seed in range(4):
        match = Match(default_maze(1, seed), Respawning(seed))
        assert list(exchanges_of_bots(match, [level]))[-1].announcements[-1].code is Code.WON


@pytest.mark.parametrize("level", BOTS)
def test_a_bot_copes_with_a_map_that_promises_nothing(level):
    shut_in = "+-+-+\n|1|$|\n+-+-+\n|2| |\n+-+-+\nplayer 1: A 0/0/0\nplayer 2: B 1/0/2\nrounds: 20"
    match = Match(read_map(shut_in), Respawning())
    codes = {
        each.announcements[0].code for each in exchanges_of_bots(match, [level] * 2) if each[2]
    }
    assert Code.REFUSED not in codes


def test_the_hard_bot_shoots_a_carrier_whom_it_has_located():
    maze = read_map("+-+-+-+\n|1 $  |\n+ + + +\n|     |\n+ + + +\n|2    |\n+-+-+-+")
    match, bot = Match(maze, Respawning()), BOTS["hard"](maze.briefing, 1)
    script = "go up,go left,go right,end,go left,go down,go right,end,bomb up,end"
    for order in script.split(","):
        bot.hear(match.order(match.state.turn, ORDERS[order]))
    while match.state.turn == 1:
        bot.hear(match.order(1, bot.decide()))
    assert (len(match.state.bodies), match.state.carrier) == (1, 1)


def test_the_notebook_joins_trails_that_met_in_the_only_arsenal():
    maze = read_map(SMALL_MAP)
    match, knowledge = Match(maze, Respawning()), Knowledge(maze.briefing)

    def charts_after(script):
        for order in script.split(","):
            knowledge.hear(match.order(match.state.turn, ORDERS[order]))
        return [
            draw_chart(chart_of(each, knowledge, next(iter(each[0].starts))))
            for each in fragments(knowledge)
        ]

    assert len(charts_after("go down,end,go left,end")) == 2
    assert charts_after("go down,end,go up,end,end,go left") == [
        "+===+===+===+\n"
        "#   . ?   ? #\n"
        "+   + . +   +\n"
        "#A12    . ? #\n"
        "+---+   + . +\n"
        "# ? .       #\n"
        "+===+===+===+"
    ]
