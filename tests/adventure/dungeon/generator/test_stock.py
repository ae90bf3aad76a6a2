"""Every piece of the stock is played: each answer in each language, each prize and each death."""

import re
from functools import cache
from itertools import count

import pytest

from fossoyeur.adventure.dungeon.generator import stock
from fossoyeur.adventure.dungeon.generator.filling import FilledDungeon
from fossoyeur.adventure.dungeon.generator.mission import Gate, Mission
from fossoyeur.adventure.dungeon.generator.replay import Replayer, replay, steps_of, winning_line
from fossoyeur.adventure.dungeon.generator.sizes import SIZES, Size
from fossoyeur.adventure.dungeon.generator.walkthrough import typed_lines
from fossoyeur.adventure.dungeon.generator.writer import write_plan
from fossoyeur.adventure.dungeon.generator.zones import lay_out
from fossoyeur.adventure.dungeon.master import events
from fossoyeur.adventure.dungeon.master.commands import Climb, Go
from fossoyeur.adventure.dungeon.plan.model.plan import Form
from fossoyeur.adventure.dungeon.plan.reading.reader import parse_plan
from fossoyeur.common.language import LANGUAGES, speaking
from fossoyeur.rules.chance import Chance

import dungeon_guarantees as promised
from dungeon_typing import Table

FOLDERS = ("zones", "obstacles", "lairs", "pastimes")
OBSTACLES, LAIRS = stock.names_in("obstacles"), stock.names_in("lairs")
ANSWERS = [
    (name, answer.name)
    for name in OBSTACLES
    for answer in stock.piece("obstacles", name).each("answer")
]
CODE = {"about", "do", "if", "until", "with", "fetch", "solve", "power", "rooms", "passages"}
# From the room before it, what a reckless player would type.
DEATHS = {
    "dog": ["chewed door", "wait"],
    "inspector": ["punched door", "wait"],
    "oven": ["oven door", *["wait"] * 4],
    "rays": ["yellow door", "wait 120", "wait 120"],
    "cistern": ["dive", "dive", "dive", "dive"],
    "well": ["jump into well", "yes"],
    "lift": ["jump into shaft", "yes"],
    "moor": ["moor gate", "go", "go", "go", "go"],
    "hoard": ["bulging door", "follow {wrong} wall", "again", "again", "again"],
    "wasps": ["humming door", *["wait 300"] * 8],
    "soundings": ["jump into {soundings-endless}", "yes"],
    "tasting": ["touch {tasting-boastful.colour} mushroom"],
    "twins": ["pull {twins-wrong}"],
    "knitter": ["take {prize}", "wait"],
    "snake": ["take {prize}"],
    "cockerel": ["take {prize}"],
    "cheese": ["take {prize}"],
    "butler": ["go to butler", "back", "back", "wait"],
    "sauna": ["wait"] * 5,
    "vacuum": ["wait 200"] * 4,
    "wardrobes": ["open {wardrobes-hungry}"],
    "oubliette": ["jump into oubliette", "yes", "give up"],
}


@cache
def showcase(obstacle, lair=None, pastime=None):
    """A dungeon of one zone, with one of each. Its theme and its bearings follow from the name."""
    chance = Chance(obstacle, lair or "", pastime or "")
    piece = stock.piece("obstacles", obstacle)
    supplies = {answer.name: 0 for answer in piece.each("answer") if answer.each("supply")}
    mission = Mission(
        themes=(stock.piece("zones", chance.choice(stock.names_in("zones"))),),
        gates=(Gate(piece, 0, supplies, ""),),
        shortcuts={},
        lairs=((stock.piece("lairs", lair), 0),) if lair else (),
        pastimes=((stock.piece("pastimes", pastime), 0),) if pastime else (),
    )
    zones = lay_out(mission, Size(1, (4,), 0, 0, 0), chance)
    contents = FilledDungeon(mission, zones, {"seed": ("0",), "size": ("small",)}, chance)
    return contents, parse_plan(write_plan(contents, chance))


def fields(node):
    for child in node.children:
        yield from [child] if child.words else fields(child)


@pytest.mark.parametrize(("name", "answer"), ANSWERS)
def test_each_answer_wins_in_each_language_whatever_the_rolls(name, answer):
    contents, plan = showcase(name)
    moves = replay(plan, winning_line(contents, answer))
    faults = set(promised.line_faults(plan, [move.command for move in moves]))
    assert faults <= {"no optional danger has a reward"}
    for language in LANGUAGES:
        with speaking(language):
            assert len(typed_lines(plan, moves)) == len(moves)


@pytest.mark.parametrize("name", OBSTACLES)
def test_each_obstacle_has_clues_and_an_answer_that_cannot_be_lost(name):
    _, plan = showcase(name)
    assert [answer for obstacle, answer in ANSWERS if obstacle == name][1:]
    assert [*promised.impasses(plan), *promised.missing_clues(plan)] == []


@pytest.mark.parametrize(
    ("name", "answer", "item"), [("lock", "key", "lock-key"), ("well", "rope", "well-rope")]
)
def test_an_ordinary_thing_that_is_lost_can_be_fetched_again(name, answer, item):
    contents, plan = showcase(name)
    line = list(winning_line(contents, answer))
    fetching = line[2 : line.index(f"reach {name}-porch")]
    replayer = Replayer(plan)
    replayer.run([*fetching, f"reach {name}-porch", f"put {item}", f"reach {plan.start.place}"])
    assert replayer.seen.carried == ()
    replayer.run(line[2:])
    assert replayer.seen.status.victories == 1


@pytest.mark.parametrize("name", LAIRS)
def test_each_lair_gives_up_its_prize(name):
    contents, plan = showcase("dog", name)
    ((lair, _),) = contents.lairs
    replayer = Replayer(plan)
    if name == "knitter":
        replayer.run([f"reach {contents.obstacles[0].supplies['vial']}", "drink dog-vial"])
    replayer.run(steps_of(lair, "solve"))
    if name == "oubliette":
        replayer.master.do(Climb(down=False))
    replayer.run(["wait 1", f"reach {plan.start.place}"])
    assert any(thing.id.startswith("prize-") for thing in replayer.seen.carried)
    assert list(promised.missing_clues(plan)) == []


@pytest.mark.parametrize(
    ("name", "lines"),
    {
        "rug": ["move rug", "take {prize}"],
        "nurse": ["talk to nurse"],
        "safe": ["say {year}", "open safe", "take {prize}"],
        "cuckoo": ["pull weight"],
        "statue": ["touch statue"],
        "thimbles": ["play", "guess 1"],
        "tombola": ["play", "guess 1"],
    }.items(),
)
def test_each_pastime_gives_up_its_prize(name, lines):
    _, plan = showcase("dog", None, name)
    prize = next(thing for thing in plan.things.values() if thing.id.startswith("prize-"))
    year = re.search(r"since (\d+)|$", plan.source)[1]
    moved = parse_plan(f"{plan.source}start {prize.place}\n")
    for seed in count():
        table = Table(moved, seed=seed)
        table.type(*(line.format(prize=words_for(prize), year=year) for line in lines))
        if seed == 20 or not any(not guess.won for guess in table.all_of(events.Guessed)):
            break
    assert prize.id in [thing.id for thing in table.observation.carried], table.transcript()


def words_for(thing):
    return thing.look.kind.replace("-", " ")


@pytest.mark.parametrize("name", DEATHS)
def test_each_death_is_signposted_and_is_followed_by_a_safe_revival(name):
    contents, plan = showcase(name) if name in OBSTACLES else showcase("dog", name)
    first, *_ = contents.zones[0].set_pieces[name]
    outside = first.id if name in OBSTACLES else _place_before(plan, first.id)
    at = " at=end" if plan.places[outside].form is Form.LINE else ""
    opening = f"start {outside}{at}\nin {outside}\n  on wait once\n    do: lives 1\n"
    table = Table(plan.source + opening)
    table.type("wait 1")
    shown = table.transcript()
    if name in LAIRS:
        entering = table.conversation.play(Go(*plan.places[first.id].links), insists=True)
        shown += " ".join(passage.text for passage in entering)
    for line in DEATHS[name]:
        table.type(_with_names(line, plan, contents))
        if deaths := table.all_of(events.Died):
            break
        shown += table.text
    assert deaths, table.transcript()
    assert deaths[0].epitaph
    assert deaths[0].clue.of("en")[:30] in " ".join(shown.split()), table.transcript()
    assert name in LAIRS or table.place == outside, "dying is no way past it"
    table.type("wait 300", "wait 300")
    assert (table.status.deaths, table.status.lives, table.status.wounds) == (1, 1, ())


def _place_before(plan, lair):
    (door,) = plan.places[lair].links
    return plan.links[door].end_beyond(lair).place


def _with_names(line, plan, contents):
    def name(blank):
        if blank[1] == "wrong":
            is_left = "follow left" in "".join(winning_line(contents, "cat"))
            return "right" if is_left else "left"
        if blank[1] == "prize":
            return next(words_for(each) for each in plan.things.values() if "prize-" in each.id)
        name, _, part = blank[1].partition(".")
        look = plan.things[name].look if name in plan.things else plan.places[name].shaft.look
        return look.colour if part else look.name.of("en")

    return re.sub(r"\{(.+?)\}", name, line)


def test_every_piece_that_can_kill_has_its_death_tried():
    plans = {name: showcase(name)[1] for name in OBSTACLES}
    deadly = {name for name, plan in plans.items() if any(promised.killers(plan))}
    # The cold store only wounds, and the surgery's odds are the rules' own.
    assert deadly - {"larder", "surgery"} | set(LAIRS) == set(DEATHS)


def test_all_prose_is_in_three_languages():
    pieces = [stock.piece(folder, name) for folder in FOLDERS for name in stock.names_in(folder)]
    for piece in (*pieces, stock.piece("frame"), stock.piece("signposts")):
        for field in fields(piece):
            if len(field.words) == 1:
                is_blank = re.fullmatch(r"\{[\w.-]+\}|[\w,.-]+", field.words[0])
                assert field.head in CODE or is_blank, (piece.head, field)
            else:
                english, french, russian = field.words
                assert not re.search("[а-я]", english + french), (piece.head, field)
                assert not re.search("[a-z]", re.sub(r"\{.+?\}", "", russian)), (piece.head, field)


def test_there_is_stock_enough_for_the_largest_dungeon():
    size, frame = SIZES["large"], stock.piece("frame")
    zones = [stock.piece("zones", name) for name in stock.names_in("zones")]
    assert min(len(zone.each("room")) for zone in zones) >= max(size.rooms_a_zone)
    assert len(frame.body("prizes")) >= size.lairs + size.pastimes
    assert len(frame.body("shortcuts")) >= size.zones - 1
