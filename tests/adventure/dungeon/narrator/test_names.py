import pytest
from hypothesis import given
from hypothesis import strategies as st

from fossoyeur.adventure.dungeon.narrator import quantities
from fossoyeur.adventure.dungeon.narrator.grammar.declension import CASES
from fossoyeur.adventure.dungeon.narrator.names import built_in, noun_of, read_names
from fossoyeur.adventure.dungeon.narrator.prose import plan_text, say
from fossoyeur.adventure.dungeon.plan.model import kinds
from fossoyeur.adventure.dungeon.plan.model.text import Text
from fossoyeur.adventure.dungeon.plan.model.things import Appearance
from fossoyeur.adventure.tables import read_table
from fossoyeur.common.language import LANGUAGES, set_language


def noun(name, language, is_alive=False):
    set_language(language)
    return read_names(name, language, is_alive=is_alive)[0]


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_built_in_has_words(language):
    sections = {
        "kinds": (*kinds.KINDS, *kinds.OTHER_KINDS),
        "materials": kinds.MATERIALS,
        "adjectives": (*kinds.COLOURS, *kinds.QUALITIES),
        "details": read_table("dungeon", "kinds.toml")["details"],
    }
    for section, names in sections.items():
        assert [name for name in names if not built_in(section, name, language)] == []


@pytest.mark.parametrize(
    ("name", "forms"),
    [
        ("old woman, granny", "an old woman|the old woman|three old women"),
        ("jar of plums", "a jar of plums|the jar of plums|three jars of plums"),
        ("bones (pl)", "bones|the bones|bones"),
        ("some dust", "dust|the dust|dust"),
        ("hourglass", "an hourglass|the hourglass|three hourglasses"),
    ],
)
def test_english(name, forms):
    it = noun(name, "en")
    assert f"{it:a}|{it}|{it.counted(3):a}" == forms


@pytest.mark.parametrize(
    ("name", "forms"),
    [
        ("une armoire", "une armoire|l'armoire|de l'armoire|à l'armoire|ouverte"),
        ("le cuisinier", "le cuisinier|le cuisinier|du cuisinier|au cuisinier|ouvert"),
        (
            "des ventouses (f, pl)",
            "des ventouses|les ventouses|des ventouses|aux ventouses|ouvertes",
        ),
        ("un hibou", "un hibou|le hibou|du hibou|au hibou|ouvert"),
        ("Madame Os (f)", "Madame Os|Madame Os|de Madame Os|à Madame Os|ouverte"),
    ],
)
def test_french(name, forms):
    it = noun(name, "fr")
    assert f"{it:a}|{it}|{it:de}|{it:au}|{it:/ouvert/ouverte/ouverts/ouvertes}" == forms


@pytest.mark.parametrize(
    ("name", "is_alive", "forms"),
    [
        ("пузырёк", False, "пузырёк пузырька пузырьку пузырёк пузырьком пузырьке"),
        ("повар", True, "повар повара повару повара поваром поваре"),
        ("дверь (ж)", False, "дверь двери двери дверь дверью двери"),
        ("муравьи", True, "муравьи муравьёв муравьям муравьёв муравьями муравьях"),
        ("дежурная", True, "дежурная дежурной дежурной дежурную дежурной дежурной"),
        ("вьющийся", False, "вьющийся вьющегося вьющемуся вьющийся вьющимся вьющемся"),
        ("пальто (нескл)", False, "пальто пальто пальто пальто пальто пальто"),
    ],
)
def test_russian_cases(name, is_alive, forms):
    it = noun(name, "ru", is_alive)
    assert " ".join(format(it, case) for case in CASES) == forms


def test_russian_counts_and_prepositions():
    table = noun("старый стол", "ru")
    assert [f"{table.counted(count)}" for count in (2, 5, 21)] == [
        "два старых стола",
        "пять старых столов",
        "21 старый стол",
    ]
    assert "со скелетом" in say("dungeon.meal.fish", host=noun("скелет", "ru"))


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "charred black skulls"),
        ("fr", "des crânes noirs calcinés"),
        ("ru", "обугленные чёрные черепа"),
    ],
)
def test_qualities_agree_with_the_kind(language, expected):
    set_language(language)
    assert f"{noun_of(Appearance('skulls', colour='black', qualities=('charred',))):a}" == expected


def test_a_plans_prose_is_typeset():
    text = Text((("en", '"Sit," he says.'), ("fr", "« Assis ! »")))
    assert plan_text(text) == "“Sit,” he says."
    set_language("fr")
    assert plan_text(text) == "«\xa0Assis\xa0!\xa0»"


def test_a_name_in_another_language_is_left_as_it_stands():
    set_language("ru")
    cook = noun_of(Appearance("creature", name=Text((("en", "the cook"),))))
    assert say("dungeon.did.faced", thing=cook) == "Вы поворачиваетесь к cook."


@given(
    st.text("ab яьйоеы/(),'lde мж", max_size=16), st.sampled_from(list(LANGUAGES)), st.booleans()
)
def test_any_name_can_be_put_into_a_sentence(name, language, is_alive):
    set_language(language)
    it = noun_of(Appearance("thing", name=Text(((language, name),)), alive=is_alive))
    assert say("dungeon.refused.locked", thing=it.counted(2)).endswith(".")
    assert all(isinstance(spelling, str) for spelling in it.spellings())


@pytest.mark.parametrize(
    ("language", "expected"),
    [("en", "500 trillion + 1"), ("fr", "500 billions + 1"), ("ru", "500 триллионов + 1")],
)
def test_power_is_exact_and_in_the_units_of_the_language(language, expected):
    set_language(language)
    assert quantities.exact_power(500 * 10**12 + 1) == expected


def test_in_prose_only_the_part_of_a_power_that_matters_is_given():
    amounts = (400, 10**7 + 1, 19 * 10**8, 225 * 10**12 + 307 * 10**9)
    assert list(map(quantities.power, amounts)) == [
        "400",
        "10 million and a bit",
        "1 billion 900 million",
        "225 trillion and a bit",
    ]
