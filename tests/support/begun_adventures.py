"""Adventures begun on the desktop, whose saves the web page goes on with."""

from fossoyeur.adventure.dungeon.play.setup import Presets
from fossoyeur.adventure.dungeon.play.story import dungeon_story
from fossoyeur.adventure.labyrinth.maps.files import parse_map
from fossoyeur.adventure.labyrinth.play.setup import GameOptions
from fossoyeur.adventure.labyrinth.play.story import labyrinth_story
from fossoyeur.common.store import MemoryStore

from labyrinths import SMALL_MAP


def saved_dungeon(*, guided=True):
    """The texts of a store that holds the first dungeon, at its start."""
    store = MemoryStore()
    story = dungeon_story(Presets(dungeon="first", guided=guided, seed=1), store)
    story.opening()
    story.answer("look")
    return store.texts


def saved_labyrinth(**options):
    store, options = MemoryStore(), options or {"map_file": parse_map(SMALL_MAP)}
    list(labyrinth_story(GameOptions(**options), store=store).opening())
    return store.texts


def address_of(texts):
    (name,) = texts
    return name.replace("/", "=").removesuffix(".json")


def resumed_dungeon(texts):
    """The desktop's story for the latest game in a copy of those texts."""
    store = MemoryStore()
    store.texts = dict(texts)
    story = dungeon_story(Presets(resume=True), store)
    story.opening()
    return story
