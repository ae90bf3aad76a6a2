"""Reading plans, and what the checker says of bad ones."""

import re
from pathlib import Path
from textwrap import dedent

import pytest
from PIL import Image

from fossoyeur.adventure.dungeon.master.master import Master
from fossoyeur.adventure.dungeon.plan.checking.checker import check_file, check_text
from fossoyeur.adventure.dungeon.plan.picture import MARKS, save_map
from fossoyeur.adventure.dungeon.plan.reading.reader import parse_plan, read_plan
from fossoyeur.common.errors import InputError
from fossoyeur.common.language import LANGUAGES, speaking
from fossoyeur.rules.chance import Chance

from dungeon_fuzz import mutated, wander

SAMPLE = Path(__file__).parents[3] / "samples" / "dungeon-v1.plan"
TEXT = SAMPLE.read_text(encoding="utf-8")
HEAD = "dungeon 1\nroom hall 8x6\n"
TAIL = "\nroom out 2x2 left of hall exit\n"


def meaning(plan):
    return {name: value for name, value in vars(plan).items() if name != "source"}


def plan_of(text):
    return parse_plan("dungeon 1\n" + dedent(text))


def test_the_sample_of_version_1_still_opens():
    plan = read_plan(SAMPLE)
    assert (len(plan.places), plan.start.point) == (21, (1, 1))
    assert {found.code for found in check_file(SAMPLE)} == {"unexaminable"}
    assert plan.places["corridor"].points == ((10, 4), (40, 4), (40, 16), (48, 24))
    assert (plan.title.of("ru"), plan.title.of("fr")) == ("Образец", "L'Échantillon")
    assert plan.things["cook"].creature.topics[0].words.of("ru") == "пароль"
    assert plan.places["hall"].name.of("fr") == "the hall"


def test_the_plan_in_the_manual_is_sound(root):
    page = (root / "docs" / "dungeon-plans.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"```plan\n(.*?)```", page, re.S)
    assert check_text(example) == []


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.replace("\n", "\n\n").encode(),
        TEXT.replace("\n", "  \n")
        .replace("\n  ", "\n\t")
        .replace("\n\t  ", "\n\t\t")
        .replace("\t\t  ", "\t\t\t")
        .encode(),
        f"My first dungeon\n================\n{TEXT}".encode(),
        "".join(f"    {line}\n" for line in TEXT.splitlines()).encode(),
        re.sub(r"(?m)^[^:]*?$", lambda line: line[0].upper(), TEXT).encode(),
        re.sub(r"(\d),(\d)", r"\1, \2", TEXT)
        .replace("=", " = ")
        .replace("10x8", "10 × 8")
        .encode(),
        re.sub(r"(?m)^(room .*)$", r"\1:  # a room", TEXT).replace("text:", "text :").encode(),
    ],
    ids=["bom", "utf-16", "blank", "tabs", "title", "margin", "capitals", "spaces", "colons"],
)
def test_a_plan_reads_the_same_however_it_was_typed_or_saved(tmp_path, saved):
    (tmp_path / "a.plan").write_bytes(saved)
    assert meaning(read_plan(tmp_path / "a.plan")) == meaning(parse_plan(TEXT))


@pytest.mark.parametrize(
    "settings",
    [
        "revive=hall,out layer=ice,bottomless puzzle sealed",
        "revive = Hall, Out, layer=ice, bottomless, puzzle, sealed",
        "sealed puzzle layer=ice,bottomless revive=hall;out",
    ],
)
def test_the_lists_of_a_place_may_be_spaced_as_people_type_them(settings):
    den = parse_plan(f"{HEAD}room den 4x4 below hall {settings}{TAIL}").places["den"]
    assert (den.revive_in, den.fabric.layer_depth) == (("hall", "out"), None)
    assert (den.is_puzzle, den.links) == (True, ())


def test_prose_may_run_over_lines_and_cannot_act_on_a_terminal():
    plan = parse_plan(HEAD + "  text: Room #1: \x1b[31mred\n    and\u202e long.")
    assert plan.places["hall"].text.of("en") == "Room #1: red and long."


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("room b 2x2 right of hall shift=1", ((8, 3), (10, 3), (10, 5), (8, 5))),
        ("room b 0,10 0,14 4,10", ((4, 10), (0, 14), (0, 10))),
        ("passage b from hall.top@2 up 3 +4,-4 20,-7", ((2, 0), (2, -3), (6, -7), (20, -7))),
        (
            "room c 4x4 at=20,11\ncave b from hall.right to c.left",
            ((8, 3), (14, 3), (14, 13), (20, 13)),
        ),
        (
            "room c 4x4 at=20,11\ncave b from hall down 2 to c.top",
            ((4, 6), (4, 8), (22, 8), (22, 11)),
        ),
    ],
)
def test_layout(text, points):
    assert parse_plan(HEAD + text).places["b"].points == points


def test_lines_that_cross_make_a_junction_and_a_written_door_replaces_the_usual_one():
    plan = plan_of("""
        room hall 4x4
        passage a from hall right 10
        cave b from 9,-5 down 20
        door gate a hall locked
    """)
    ways = {name: (link.kind, link.ends[0].point) for name, link in plan.links.items()}
    assert ways == {"gate": ("door", (4, 2)), "a-b": ("junction", (9, 2))}


# Each is the third line of a plan, or ends with the line that is wrong.
MISTAKES = {
    "rom den 4x4": "unknown_statement",
    "torch": "needs_indent",
    "  tourch": "unknown_kind",
    "  with: charred sculls": "unknown_kind",
    "  cupboard big blue-ish": "unknown_word",
    "  cupboard dors=3": "unknown_setting",
    "  txet: Hello.": "unknown_field",
    "  text.de: Hallo.": "unknown_language",
    "  text: One.\n  text: Two.": "given_twice",
    "  stool at=9,9": "outside",
    "  stool at=here": "not_a_point",
    "  stool count=1.5": "not_whole",
    "  stool hall": "id_taken",
    "  stool a/b": "bad_id",
    "  vial power=1,000": "not_a_power",
    "  vial power=1e99": "not_a_power",
    "  pit": "needs_field",
    "  pit depth=nan": "not_a_number",
    "  pit depth=-3": "out_of_range",
    "  pit depth=bottomless to=out": "bad_foot",
    "  monster outcomes=50,50,0": "no_mercy",
    "  monster malice=100 outcomes=1,2,3": "outcomes",
    "  monster at=2,2 stop=2,0..2,6": "on_boundary",
    "  stool\n    topic a": "misplaced",
    "  on enter\n    do: unlock gate": "unknown_name",
    "  on enter\n    do: provoke hall": "wrong_sort",
    "  on enter\n    do: power": "bad_effect",
    "  on enter\n    do: __import__('os')": "unknown_word",
    "  on enter\n    if: has": "bad_condition",
    "  on enter\n    if: flag rung": "never_set_flag",
    "on timer bell": "never_set_timer",
    "room den": "needs_shape",
    "room": "needs_id",
    "room den 4x4 right of attic": "unknown_place",
    "room den 4x4 right of hall shift=20": "do_not_touch",
    "room den 4x4 at=30,0\ndoor hall den": "do_not_touch",
    "room den 20,0 24,4 24,0 20,4": "crosses_itself",
    "passage p from hall right 9 left 3": "crosses_itself",
    "passage p from hall": "needs_course",
    "door hall": "needs_two_places",
    "sheet 2\nroom den 4x4\ndoor hall den": "say_where",
    "start out": "bad_start",
    "include other.plan": "include_here",
    "room den 4x4 right of hall\nroom box 2x2 right of hall shift=2": "overlap",
    "passage p from hall.left@1 right 4": "overlap",
    "passage p from hall right 9\npassage q from p@2 right 3": "overlap",
    "room den 4x4 below hall\ndoor hall den\nwindow hall.bottom@4.3 den": "same_doorway",
    "room den 4x4 at=30,0": "unreachable",
    "translation fr\nhal\n  text: Salut.": "unknown_name",
}


@pytest.mark.parametrize(("text", "code"), MISTAKES.items())
def test_a_mistake_gets_one_message_at_its_line(text, code):
    plan = HEAD + text + "\nend" + TAIL
    (problem,) = [found for found in check_text(plan, "my.plan") if not found.is_warning]
    assert (problem.code, problem.line) == (code, 3 + text.count("\n"))
    for language in LANGUAGES:
        with speaking(language):
            assert str(problem).startswith("my.plan, ") and "{" not in str(problem)


def test_every_mistake_is_reported_with_what_was_probably_meant():
    first, second = check_text(HEAD + "  tourch\nroom den 4x4 below hal\n  stool\ndoor den hall")
    assert str(first).startswith("plan, line 3: ") and str(first).endswith("“torch”?")
    assert (second.line, second.meant) == (4, "hall")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("  cupboard lokced", "id_like_flag"),
        ("  thing box", "needs_name"),
        ("  torch gift absent", "never_revealed"),
        ("room den 4x4 below hall radiation", "needs_clue"),
        ("room den 4x4 below hall\nwindow hall den", "only_seen"),
    ],
)
def test_a_doubtful_plan_loads_with_a_warning(text, code):
    (problem,) = check_text(HEAD + text + TAIL)
    assert (problem.code, problem.is_warning) == (code, True)
    assert parse_plan(HEAD + text + TAIL).places


@pytest.mark.parametrize(("owner", "unreachable"), [("hall", []), ("vault", ["vault"])])
def test_a_key_behind_its_own_door_opens_nothing(owner, unreachable):
    text = "room vault 4x4 below hall\ndoor gate hall vault locked\n"
    text += f"in {owner}\n  on wait\n    do: unlock gate"
    assert [found.values["name"] for found in check_text(HEAD + text + TAIL)] == unreachable


def test_the_way_up_a_pit_needs_pads_somewhere_in_reach():
    text = HEAD + "{}" + TAIL + "sheet 2\nroom loft 4x4\n  pit depth=5 to=hall"
    assert [found.code for found in check_text(text.format(""))] == ["unreachable"]
    assert check_text(text.format("  pads")) == []


@pytest.mark.parametrize(
    ("text", "code"),
    [("", "not_a_plan"), ("room hall 4x4", "not_a_plan"), ("dungeon 2\nroom a 4x4", "version")],
)
def test_what_is_no_plan_of_this_version_is_unreadable(text, code):
    with pytest.raises(InputError) as raised:
        check_text(text)
    assert raised.value.code == code


def test_included_files_make_one_source_and_keep_their_own_line_numbers(tmp_path):
    (tmp_path / "main.plan").write_text(HEAD + "include fr.plan\ninclude parts/den.plan" + TAIL)
    (tmp_path / "fr.plan").write_text("translation fr\nden\n  name: un antre")
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts" / "den.plan").write_text("room den 4x4 below hall")
    plan = read_plan(tmp_path / "main.plan")
    assert plan.places["den"].name.of("fr") == "un antre"
    assert meaning(parse_plan(plan.source)) == meaning(plan)
    (tmp_path / "parts" / "den.plan").write_text("\nroom den 4x4 below hall\n  tourch")
    (problem,) = check_file(tmp_path / "main.plan")
    assert (Path(problem.source).name, problem.line) == ("den.plan", 3)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("../other.plan", "include_outside"),
        ("main.plan", "include_twice"),
        ("lost.plan", "include_missing"),
    ],
)
def test_only_another_file_of_the_plans_folder_can_be_included(tmp_path, name, code):
    (tmp_path / "other.plan").write_text("room den 4x4 below hall")
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "main.plan").write_text(f"{HEAD}include {name}")
    with pytest.raises(InputError) as raised:
        read_plan(tmp_path / "mine" / "main.plan")
    assert (raised.value.code, raised.value.line) == (code, 3)


def test_limits():
    with pytest.raises(InputError, match="4"):
        parse_plan(HEAD + "#" * 5_000_000)
    assert len(check_text(HEAD + "  tourch\n" * 5000)) == 100
    nested = "".join(f"{' ' * depth}box\n" for depth in range(1, 2000))
    assert [found.code for found in check_text(HEAD + nested)] == ["too_deep"]
    assert [found.code for found in check_text(HEAD + "  stool" + " old" * 500)] == ["too_long"]


def test_a_damaged_plan_gives_a_clear_error_or_a_game():
    playable = 0
    for seed in range(80):
        text = mutated(TEXT, Chance("plans", seed))
        try:
            assert all(str(problem) for problem in check_text(text))
            master = Master(parse_plan(text), seed)
        except InputError as error:
            assert str(error).startswith("plan")
            continue
        playable += 1
        assert master.begin() and all(events for _, events in wander(master, 10, seed))
    assert 0 < playable < 80


def test_the_map_shows_every_place_and_the_secrets(tmp_path):
    plan = read_plan(SAMPLE)
    save_map(plan, tmp_path / "map.svg")
    drawing = (tmp_path / "map.svg").read_text(encoding="utf-8")
    assert all(f">{name}" in drawing for name in plan.places)
    save_map(plan, tmp_path / "map.png", sheet=2)
    with Image.open(tmp_path / "map.png") as image:
        colours = {colour for _, colour in image.crop((0, 70, *image.size)).getcolors(10**6)}
    assert MARKS["locked"] in colours and MARKS["valuable"] not in colours


@pytest.mark.parametrize(("name", "sheet"), [("map.gif", None), ("map.svg", 9), ("no/map.svg", 1)])
def test_a_map_that_cannot_be_made_is_an_input_error(tmp_path, name, sheet):
    with pytest.raises(InputError):
        save_map(read_plan(SAMPLE), tmp_path / name, sheet)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("language", "text", "name", "word"),
    [
        ("en", "Two kettles stand on the painted floor.", "kettle", "kettles"),
        ("fr", "Une bouilloire chante.", "une bouilloire", "bouilloire"),
        ("ru", "Пахнет чайником.", "чайник", "чайником"),
    ],
)
def test_what_a_description_names_should_answer_to_examining(language, text, name, word):
    plan = f"dungeon 1\nlanguage {language}\nroom out 4x4 exit\nroom hall 4x4 below out\n"
    plan += f"  text: {text}\n{{}}start hall\n"
    (found,) = check_text(plan.format(""))
    assert (found.is_warning, found.line, found.values["word"]) == (True, 4, word)
    thing = f"  thing it scenery\n    name: {name}\n"
    assert [found.code for found in check_text(plan.format(thing))] == ["undescribed"]
    assert check_text(plan.format(f"{thing}    text: ...\n")) == []
    assert check_text(plan.format("details optional\n")) == []


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (
            "text: A coat with mittens.|thing a scenery| name: coat, mittens",
            "borrowed_text mittens",
        ),
        ("text: A coat.|thing a scenery| name: coat, jacket", ""),
        ("text: A mole.|creature a| name: the Surveyor, mole", ""),
        ("text: Quiet.|sound: A kettle sings.", "unexaminable kettle"),
        ("text: Quiet.|text.fr: Une bouilloire.", "unexaminable bouilloire"),
        ('text: It hisses like a kettle, and says "KETTLE".', ""),
        ("text: Quiet.|note a| label: x| text: The drawing pin is rusty.", "unexaminable pin"),
        ("text: Quiet.|note a| label: x| text: It asks for a pin.", ""),
    ],
)
def test_each_thing_in_the_prose_should_say_something_of_its_own(body, expected):
    lines = "\n  ".join(body.split("|")) + ("" if "name:" not in body else "\n   text: Its own.")
    found = check_text(f"dungeon 1\nroom hall 4x4\n  {lines}\nroom out 4x4 below hall exit")
    assert " ".join(f"{each.code} {each.values['word']}" for each in found) == expected


@pytest.mark.parametrize(("name", "codes"), [("scuffed door", ["undescribed"]), ("door, gate", [])])
def test_a_door_that_stands_out_should_have_a_text(name, codes):
    plan = f"dungeon 1\nroom a 4x4\nroom b 4x4 below a exit\ndoor a b\n  name: {name}"
    assert [found.code for found in check_text(plan)] == codes


def test_a_detail_is_scenery_that_moves_nothing_else():
    room = "room hall 8x8\n{}  table desk\n  chair seat"
    plain = plan_of(room.format(""))
    detailed = plan_of(room.format("  detail\n    name: some dust\n    text: Thick.\n"))
    (dust,) = (thing for thing in detailed.things.values() if thing.scenery)
    assert (dust.fixed, dust.look.text.of("en")) == (True, "Thick.")
    assert all(detailed.things[name] == thing for name, thing in plain.things.items())
