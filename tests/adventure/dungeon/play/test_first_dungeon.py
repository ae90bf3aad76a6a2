import pytest

from fossoyeur.adventure.dungeon.master.events import Died, Won
from fossoyeur.adventure.dungeon.plan.checking.checker import check_file
from fossoyeur.adventure.dungeon.play.bundled import FIRST, bundled_path
from fossoyeur.common.language import LANGUAGES

from dungeon_babble import babble
from dungeon_typing import Table, texts_in, walkthrough

PLAN = bundled_path(FIRST)
LINES = walkthrough(bundled_path(FIRST, "walkthrough.en.txt"))


def played_until(line, **settings):
    table = Table(PLAN, **settings)
    table.type(*LINES[: LINES.index(line)])
    return table


def test_it_is_sound_and_wholly_translated():
    plan = Table(PLAN).plan
    assert check_file(PLAN) == []
    assert 18 <= len(plan.places) <= 24
    assert [text for text in texts_in(plan) if 0 < len(text.versions) < len(LANGUAGES)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_walkthrough_wins(language):
    table = Table(PLAN, language=language)
    table.walk(bundled_path(FIRST, f"walkthrough.{language}.txt"))
    assert table.all_of(Won)
    assert (table.status.deaths, table.status.wounds) == (0, ())


@pytest.mark.parametrize(
    ("until", "lines", "clue"),
    [
        ("listen at door 2", "door 2|wait", "Scratches"),
        ("climb down the well", "eat mushroom", "dead beetles"),
        ("measure the goose", "go to the goose", "neat circle"),
    ],
)
def test_each_death_names_the_clue_that_came_before_it(until, lines, clue):
    table = played_until(until)
    assert clue in table.transcript()
    table.type(*lines.split("|"))
    assert table.all_of(Died)
    assert clue in table.text.partition("You had been warned: ")[2]


def test_the_safe_opens_to_the_numbers_that_the_doors_of_the_hall_really_have():
    table, figures = Table(PLAN), ""
    table.master.state.body.power = 10**9
    table.type("door 1")
    for come_from, wanted in (("parlour", "kitchen"), ("kitchen", "parlour")):
        table.type({"parlour": "door 2", "kitchen": "door 3"}[come_from])
        assert table.place == come_from
        table.type("back")
        figures += next(str(way.number) for way in table.observation.view.ways if wanted in way.id)
    table = played_until("climb down the well")
    assert "heard better" in table.answer("climb down the well", f"say {figures[::-1]}")
    assert "swings open" in table.answer(f"say {figures}")


def test_the_landlady_can_be_fled():
    table = played_until("listen at door 2")
    table.type("door 2", "flee")
    assert (table.place, table.status.deaths) == ("hall", 0)


def test_without_pads_a_jump_down_the_well_only_wounds_and_the_ladder_leads_out():
    table = played_until("pick up the bone and give it to the dog")
    table.type("jump into the well", "yes", *LINES[LINES.index("climb down the well") + 1 :])
    assert (table.status.victories, table.status.deaths) == (1, 0)


def test_a_death_that_costs_the_torch_and_the_pads_does_not_cost_the_game():
    table = played_until("climb down the well", guided=True)
    table.type("eat the mushroom", "go to the cave")
    assert table.text.endswith("You are there already.")
    table.type("back", "go to the grotto")
    assert "without a torch" in table.answer("hint")
    table.type("straight on", "jump", "yes")
    assert table.place == "crypt", table.transcript(7)


def test_there_is_a_hint_at_every_step():
    table = Table(PLAN, guided=True)
    for line in LINES:
        assert table.answer("hint").startswith("Hint "), line
        table.type(line)


@pytest.mark.parametrize(("seed", "language"), list(enumerate(LANGUAGES)))
def test_random_typing_breaks_nothing(seed, language):
    table = Table(PLAN, seed=seed, language=language, guided=seed == 0)
    table.type(*walkthrough(bundled_path(FIRST, f"walkthrough.{language}.txt"))[: 3 + 9 * seed])
    assert len(babble(table, seed, 400)) > 1
