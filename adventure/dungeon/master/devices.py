"""The torch and the meters (6.4 and 11.1)."""

from ..plan.things import Disposition
from ..plan.vocabulary import METERS
from . import clock, commands, objects
from .doors import look_beyond
from .events import Deed, Did, Measured
from .light import Sight
from .observation import Light
from .refusals import Why
from .scene import Refusal, Scene
from .survey import portrait
from .targets import Target, find, the_only, things_here


def switch_torch(scene: Scene, command: commands.Torch) -> None:
    torches = objects.carried(scene, "torch")
    if not torches:
        raise Refusal(Why.NO_TORCH)
    if command.on == scene.body.torch_on:
        raise Refusal(Why.ALREADY_SO, portrait(scene, torches[0]))
    clock.elapse(scene)
    scene.body.torch_on = not scene.body.torch_on
    deed = Deed.SWITCHED_ON if scene.body.torch_on else Deed.SWITCHED_OFF
    scene.tell(Did(deed, portrait(scene, torches[0])))


def measure(scene: Scene, command: commands.Measure) -> None:
    meters = [kind for kind in METERS if command.meter in (None, kind) and objects.has(scene, kind)]
    if not meters:
        raise Refusal(Why.NO_METER)
    target = _subject(scene, command.target)
    creature = target.thing.creature if target.thing else None
    if creature is None or target.spot is None or target.thing_view.dead:
        raise Refusal(Why.NOT_ALIVE, target.view)
    if target.view.remembered or Sight(scene).light_at(target.spot, scene.spot) is Light.DARK:
        raise Refusal(Why.TOO_DARK, target.view)
    view = target.thing_view
    for meter in meters:
        clock.elapse(scene)
        if meter == "power-meter":
            scene.tell(Measured(view, meter, power=creature.power))
        elif creature.unreadable or not view.look.alive:
            scene.tell(Measured(view, meter))
        else:
            malice = creature.malice if creature.disposition is Disposition.EVIL else None
            scene.tell(Measured(view, meter, None, creature.disposition, malice))


def _subject(scene: Scene, name: str | None) -> Target:
    """A meter works through an open door, a window or a grille too (11.1)."""
    afar = [
        Target(view, placed.spot, placed.thing)
        for survey in look_beyond(scene)
        for view, placed in survey.things
        if placed.thing.creature
    ]
    if name:
        return next((each for each in afar if each.id == name), None) or find(scene, name)
    around = [each for each in things_here(scene) if each.thing and each.thing.creature]
    return the_only([each for each in around if not each.view.remembered] or afar, Why.NOBODY_HERE)
