"""What lines are read as. The phrases are model-labelled."""
# ruff: noqa: E501

from dataclasses import replace

import pytest

from fossoyeur.adventure.dungeon.master import commands as do
from fossoyeur.adventure.dungeon.master.commands import PlanDirection, Side
from fossoyeur.adventure.dungeon.parser.interpreter import Interpreter
from fossoyeur.adventure.dungeon.parser.readings import Attempt, Correction, Remark, Request
from fossoyeur.adventure.dungeon.plan.model.things import Food
from fossoyeur.common.language import set_language

from dungeon_typing import Table

PLAN = """
room porch 4x4 at=0,12
  torch torch
  bone bone
  power-meter meter
  door-tracker tracker
room hall 8x8 right of porch
  text: A cobbled dado runs round the walls.
  cupboard cupboard doors=3 at=top-right
  table near-table at=2,2
  table far-table at=6,6
  vial vial power=1e6 at=3,5
  pit pit depth=5 at=4,2
  game game odds=3 at=5,4
  skeleton cook kind intelligent serves=fish at=6,3
    name: the cook
    name.fr: le cuisinier
    name.ru: повар
room south 4x4 below hall
room east 4x4 right of hall
room north 4x4 above hall
door entry porch hall
door d1 hall south
door d2 hall east colour=green
door d3 hall north
"""

# What is meant, and then ways to say it in English, French and Russian.
PHRASES = [
    (do.Go("d1"), "1|door 1|go 1|go through the first door|right|go right|take the door on the right", "porte 1|va à droite|passe par la première porte|prends la 1re porte|à droite", "дверь 1|иди в первую дверь|направо|в правую дверь|пройти в 1-ю дверь"),
    (do.Go("d2"), "green door|walk through the green door|ahead|the second door|go straight on", "porte verte|tout droit|aller porte 2|la porte d'en face", "зелёная дверь|прямо|иди в зеленую дверь|дверь напротив"),
    (do.Enter("d3"), "enter door 3|go into the third door", "entrer porte 3|entre par la troisième porte", "войти в дверь 3|зайди в третью дверь"),
    (do.Approach("d2"), "go to door 2|approach the green door", "va vers la porte 2|s'approcher de la porte verte", "подойти к двери 2|иди к зелёной двери"),
    (do.Back(), "back|go back|b|return|leave|leave the room", "retour|reviens|revenir sur mes pas|sortir|fais demi-tour", "назад|вернись|иди назад|выйти из комнаты"),
    (do.Go(distance=3), "go 3 metres|walk three m", "avance de 3 mètres", "пройти 3 метра"),
    (do.Flee(), "flee|run away", "fuir|je m'enfuis", "убежать|беги прочь"),
    (do.Rotate(-90), "turn left|face left", "tourne à gauche", "повернись налево"),
    (do.Rotate(45), "turn 45 degrees right|turn right 45", "tourner de 45° à droite", "повернуть на 45 градусов вправо"),
    (do.Rotate(180), "turn around", "retourne-toi", "развернуться"),
    (do.Head(-30, "cupboard"), "head 30 degrees left of the cupboard|head 30 left of cupboard|go 30° to the left of the cupboard", "cap 30 degrés à gauche de l'armoire", "курс 30 градусов левее шкафа"),
    (do.Head(20, wall=Side.LEFT), "head 20 degrees right of the left wall", "cap 20 degrés à droite du mur de gauche", "курс 20 градусов правее левой стены"),
    (do.Head(-15, on_plan=PlanDirection.UP), "head up on the plan 15 degrees left", "cap en haut du plan 15 degrés à gauche", "курс вверх по плану 15 градусов влево"),
    (do.FollowWall(Side.RIGHT), "follow the right wall|hug the right wall|right wall|go along the wall on the right", "longer le mur de droite", "вдоль правой стены|иди вдоль правой стенки"),
    (do.FollowWall(Side.LEFT, 4), "follow left wall for 4 metres", "longe le mur gauche sur 4 m", "идти вдоль левой стены 4 метра"),
    (do.Climb(True), "down|d|go down|descend|climb down", "descendre|en bas", "вниз|спуститься"),
    (do.Climb(True, "pit"), "climb down the pit|go down the hole|climb into pit", "descends dans la fosse", "спустись в яму|лезть вниз в яму"),
    (do.Climb(target=do.WALL), "climb the wall", "escalader le mur", "лезть на стену"),
    (do.Examine("pit"), "look down the pit|look into the hole", "regarde dans la fosse", "заглянуть в яму"),
    (do.Head(180, "cook"), "walk away from the cook", "s'éloigner du cuisinier", "отойти от повара"),
    (do.Jump("pit"), "jump into the pit|jump down the hole", "saute dans le trou", "прыгни в яму"),
    (do.Look(), "look|l|look around|where am I?|LOOK|i want to look|x room", "regarder|r|regarde autour de moi", "осмотреться|о|где я|оглядись"),
    (do.Examine("cook"), "x cook|look at the skeleton|examine him|cook|exmaine cook|x coook", "examine le cuisinier|regarde le squelette", "осмотреть повара|посмотри на скелета|повара осмотри"),
    (do.Examine("near-table"), "x table 1|x first table|x the nearest table", "examiner la table 1|examine la table la plus proche", "осмотреть стол 1|осмотри ближний стол"),
    (do.Listen("d2"), "listen at door 2|listen to the green door", "écoute à la porte 2|ecouter porte verte", "слушать у двери 2|прислушаться ко второй двери"),
    (do.Listen(), "listen", "écouter", "слушать"),
    (do.Search("far-table"), "search table 2", "fouille la deuxième table", "обыскать второй стол"),
    (do.Open("cupboard"), "open the wardrobe|opne cupbaord|look in cupboard|please open cupboard", "ouvre l'armoire|ouvrez l’armoire|j'ouvre l'armoire", "открой шкаф|открываю шкаф|загляни в шкаф"),
    (do.Open("cupboard", 3), "open door 3 of the cupboard|open compartment 3|open the third cupboard door", "ouvre la porte 3 de l'armoire", "открыть третью дверцу шкафа"),
    (do.Take("vial"), "take vial|get the potion|pick up the vial|pick the vial up|take all", "prends la fiole|ramasser flacon|tout prendre", "возьми пузырёк|взять пузырек|взять всё"),
    (do.Drop("bone"), "drop bone|put the bone down|put bone on the floor", "pose l'os|lâche l'os par terre", "оставить кость|положи кость на пол"),
    (do.Drop("bone", "near-table"), "put the bone on table 1", "mets l'os sur la table 1", "положить кость на первый стол"),
    (do.Throw("bone", "pit"), "throw bone into pit|toss the bone down the hole", "jette l'os dans la fosse", "брось кость в яму|бросить в яму кость"),
    (do.Drink("vial"), "drink vial|quaff the potion|drink", "bois la fiole", "выпей пузырёк"),
    (do.Torch(False), "torch off|turn the torch off|switch off flashlight", "éteins la lampe de poche", "выключи фонарик"),
    (do.Track("d1"), "track door 1|track door 1 with the tracker", "surveiller la porte 1", "следить за дверью 1"),
    (do.Track(angle=-90, distance=10), "track 10 metres left|track left 10", "surveiller 10 mètres à gauche", "следить 10 метров влево"),
    (do.Use("tracker", "d1"), "use the tracker on door 1", "utilise le traceur sur la porte 1", "использовать прибор слежения на дверь 1"),
    (do.Use("bone", "cupboard"), "tie the bone to the cupboard|cover cupboard with bone", "attache l'os à l'armoire", "привязать кость к шкафу"),
    (do.Use("bone"), "unlock door with bone", "déverrouiller la porte avec l'os", "отпереть дверь с помощью кости"),
    (do.Measure("cook"), "measure cook|measure him", "mesure le cuisinier", "измерь повара"),
    (do.Measure("cook", "power-meter"), "measure the cook's power|measure cook with power meter", "mesurer la puissance du cuisinier", "измерить мощность повара"),
    (do.Talk("cook"), "talk to cook|speak with the skeleton|greet him|hello cook", "parle au cuisinier|lui parler", "поговори с поваром|привет, повар"),
    (do.Ask("cook", "Bob"), "ask cook about Bob|ask him about Bob|talk to the cook about Bob|ask cook Bob", "interroge le cuisinier sur Bob|demander au cuisinier à propos de Bob|parle de Bob au cuisinier", "спроси повара о Bob|спросить у повара про Bob"),
    (do.Ask(None, "Bob"), "ask about Bob", "demander au sujet de Bob", "спросить про Bob"),
    (do.Sleep(1770), "sleep until dark", "dormir jusqu'au soir", "спать до ночи"),
    (do.Say("Bob", "cook"), "say Bob to the cook|tell cook Bob", "dis Bob au cuisinier", "скажи повару Bob"),
    (do.Give("bone", "cook"), "give the bone to the cook|give cook bone|give him the bone", "donne l'os au cuisinier|donne-lui l'os", "дай повару кость|отдать кость повару"),
    (do.Dine("cook", Food.FISH), "dine on fish with the cook|eat fish with cook", "manger du poisson avec le cuisinier", "пообедать рыбой с поваром"),
    (do.Attack("cook"), "kill cook|hit the skeleton with the bone", "attaque le cuisinier", "напасть на повара"),
    (do.Play("game"), "play the game", "jouer au jeu", "сыграть в игру"),
    (do.Guess(21), "guess 21|guess twenty-one", "deviner vingt et un", "угадать двадцать один"),
    (do.Wait(120), "wait 120|wait 2 minutes|wait for two min", "attends deux minutes", "подожди две минуты"),
    (do.Sleep(1800), "sleep for half an hour", "dormir une demi-heure", "поспать полчаса"),
    (do.Dress(False), "undress|take off my clothes", "se déshabiller|enlever mes vêtements", "раздеться|снять одежду"),
    (Request("inventory"), "i|inv|inventory", "i|inventaire", "и|инвентарь"),
    (Request("note", "Door 2, then: go!"), "note Door 2, then: go!", "noter Door 2, then: go!", "записать Door 2, then: go!"),
]  # fmt: skip


def in_the_hall(language="en"):
    table = Table(PLAN, language=language)
    for thing in ("torch", "bone", "meter", "tracker"):
        table.conversation.play(do.Take(thing))
    table.conversation.play(do.Go("entry"))
    table.conversation.play(do.Wait(30 - table.status.clock))
    return table


@pytest.fixture(scope="module")
def observation():
    return in_the_hall().observation


def readings(line, observation, language="en"):
    set_language(language)
    found = Interpreter(lambda: observation).read(line)
    found = [replace(each, number=None) if isinstance(each, Request) else each for each in found]
    found = [each.command if isinstance(each, Attempt) else each for each in found]
    return [each for each in found if not isinstance(each, Correction)]


@pytest.mark.parametrize(("column", "language"), [(1, "en"), (2, "fr"), (3, "ru")])
def test_phrases(observation, column, language):
    misread = {
        line: found
        for row in PHRASES
        for line in row[column].split("|")
        if (found := readings(line, observation, language)) != [row[0]]
    }
    assert misread == {}


@pytest.mark.parametrize(
    ("language", "line", "meant"),
    [
        ("en", "cook, where is the exit?", do.Ask("cook", "where is the exit")),
        ("ru", "повар, где выход?", do.Ask("cook", "где выход")),
        ("fr", "parle-moi de Bob", do.Ask(None, "Bob")),
        ("fr", "mesure le cuisinier", do.Measure("cook")),
        ("ru", "jnrhsnm irfa", do.Open("cupboard")),
        ("en", '"open cupboard"', do.Say("open cupboard")),
        ("en", '"parsley"', do.Say("parsley")),
        ("en", "the green one", do.Go("d2")),
    ],
)
def test_turns_of_phrase(observation, language, line, meant):
    assert list(readings(line, observation, language)) == [meant]


def test_a_plural_is_read_as_all_of_them(observation):
    tables = [do.Examine("near-table"), do.Examine("far-table")]
    assert sorted(readings("examine the tables", observation), key=tables.index) == tables


def test_a_plans_own_names_come_first():
    table = Table("""
        room yard 9x9
          pit square depth=5 at=2,6
          pit round depth=5 at=6,6
            name: round pit
          thing arch at=5,2
            name: arch
        room den 4x4 right of yard
        opening yard den
    """)
    assert readings("jump into the round pit", table.observation) == [do.Jump("round")]
    assert readings("go to the arch", table.observation) == [do.Go("arch")]


def test_a_verb_of_another_language_is_read_with_its_names(observation):
    assert readings("open the cupboard", observation, "ru") == [do.Open("cupboard")]


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("", "empty"),
        ("frobnicate", "unknown_aloud"),
        ("take the unicorn", "not_here"),
        ("x dado", "scenery.examined"),
        ("scratched door", "unknown_aloud"),
        ("take the heap", "not_here"),
        ("quit smoking", "leave_out"),
        ("jump over the pit", "no_leaping"),
        ("north", "no_compass"),
        ("7", "no_such_way"),
        ("don't attack the cook", "very_well"),
        ("atack cook", "did_you_mean"),
        ("again", "nothing_to_repeat"),
        ("xyzzy", "idle.magic"),
    ],
)
def test_what_cannot_be_done_gets_a_reason(observation, line, key):
    (remark,) = readings(line, observation)
    assert isinstance(remark, Remark)
    assert remark.key == f"dungeon_parser.{key}"


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "take the vial and drink it, then go left"),
        ("fr", "prends la fiole et bois-la, puis va à gauche"),
        ("ru", "возьми пузырёк и выпей его, потом налево"),
    ],
)
def test_several_commands_with_a_pronoun(language, line):
    table = in_the_hall(language)
    table.type("drop torch", line)
    assert (table.status.power, table.place) == (1_000_001, "north")


@pytest.mark.parametrize("answer", ["3", "the left one", "third", "door 3", "left"])
def test_an_ambiguous_name_is_asked_about(answer):
    table = in_the_hall()
    clock = table.status.clock
    assert table.answer("go through door").startswith("Which do you mean: ")
    assert table.status.clock == clock
    table.type(answer)
    assert table.place == "north"


def test_a_question_may_be_ignored_or_completed():
    table = in_the_hall()
    assert table.answer("x table", "drop").endswith("Drop what?")
    assert table.answer("the bone").startswith("You put the bone down.")


def test_again_repeats_the_last_command_that_was_understood():
    table = in_the_hall()
    clock = table.status.clock
    table.type("wait 7", "blorp", "g", "again")
    assert table.status.clock == clock + 21


def test_a_refusal_ends_the_line():
    table = in_the_hall()
    table.type("take cupboard. go back")
    assert table.place == "hall"


def test_a_jump_is_confirmed_and_a_bare_number_is_a_guess():
    table = in_the_hall()
    assert "It was" in table.answer("play", "2")
    table.type("jump into pit", "no", "yes")
    assert table.place == "hall"
    table.type("jump into pit", "yes")
    assert table.place == "pit"
