"""Seeded random commands for Dungeon's master, drawn from what the player can see."""

import re

from fossoyeur.adventure.dungeon.master import commands as c
from fossoyeur.adventure.dungeon.master.core.plan_index import index_of
from fossoyeur.adventure.dungeon.master.core.turn import Turn
from fossoyeur.adventure.dungeon.master.dispatch import play_turn
from fossoyeur.adventure.dungeon.master.scripts.effects import apply
from fossoyeur.adventure.dungeon.plan.model.script import Act, Effect
from fossoyeur.adventure.dungeon.plan.model.things import Food
from fossoyeur.rules.chance import Chance

ON_A_THING = (c.Examine, c.Listen, c.Smell, c.Search, c.Touch, c.Open, c.Close, c.Move, c.Force)
ON_A_THING += (c.Take, c.Take, c.Take, c.Drink, c.Drink, c.Eat, c.Enter, c.Use, c.Approach)
MAYBE_ON_A_THING = (c.Talk, c.Attack, c.Play, c.Measure, c.Track, c.Dine, c.Search, c.Listen)
BARE = (c.Flee, c.Look, c.Back, c.Back, c.Go, c.Go, c.Torch, c.Decline, c.GiveUp, c.Sleep, c.Wait)
AMOUNTS = (None, None, None, 0.3, 1, 2.5, 10, 70, 5000, 0, -1)
ANGLES = (0, 0, 10, -45, 90, -90, 135, 180, 200)


def random_command(master, chance: Chance):
    seen = master.observe()
    pick = chance.choice
    carried = [thing.id for thing in seen.held]
    ways = [way.id for way in seen.view.ways]
    things = [thing.id for thing in seen.view.things if not thing.junk or not chance.below(4)]
    target = pick([*things, *things, *ways, *carried[:3], "nothing"])
    way, item = pick(ways or [target]), pick(carried or [target])
    maybe, amount, run = pick([target, None]), pick(AMOUNTS), not chance.below(4)
    side, angle = pick([None, *c.Side]), pick(ANGLES)
    spoken = [each.words.of("en") for each in master.plan.reactions if each.words]
    words = pick([*spoken, "door", ""])
    places = list(master.memory.extents)
    return chance.weighted(
        [
            (c.Go(way, run=run), 25),
            (pick(ON_A_THING)(target), 30),
            (pick(MAYBE_ON_A_THING)(maybe), 8),
            (pick(BARE)(), 10),
            (c.Go(maybe, side, amount, run), 4),
            (c.Back(amount, run), 1),
            (c.Approach(target, amount, run), 1),
            (c.Rotate(angle, maybe), 1),
            (c.Head(angle, maybe, side, pick([None, None, *c.PlanDirection]), amount, run), 2),
            (c.Head(angle, distance=amount, run=run), 2),
            (c.FollowWall(side, amount), 3),
            (c.Climb(pick([None, True, False]), pick([None, way]), amount), 5),
            (c.Jump(pick([None, way]), confirmed=run), 2),
            (c.Travel(pick(places), run), 3),
            (pick((c.Drop, c.Throw, c.Use, c.Give))(item, maybe), 4),
            (c.Store(item), 2),
            (c.Track(None, angle, amount), 1),
            (c.Dress(run), 1),
            (pick((c.Ask(maybe, words), c.Say(words, maybe))), 3),
            (c.Dine(maybe, pick(list(Food))), 1),
            (c.Guess(chance.below(4)), 2),
            (pick((c.Wait, c.Sleep))(pick([1, 30, 300, 301, 1800, 0])), 2),
        ]
    )


def wander(master, turns, seed):
    """Play at random, with an undo now and then. Yields each command and its events."""
    chance = Chance("wander", seed)
    for _ in range(turns):
        if not chance.below(50):
            master.undo()
        command = random_command(master, chance)
        yield command, master.do(command)


def drop_anywhere(master, chance: Chance):
    """Random play seldom gets far, so carry the player off, with some of the plan's valuables."""
    plan = master.plan
    valuables = [thing.id for thing in plan.things.values() if thing.valuable]
    gifts = [Effect(Act.GIVE, chance.choice(valuables)) for _ in range(3 * bool(valuables))]
    gains = [Effect(Act.LIVES, amount=3), Effect(Act.POWER, amount=10 ** chance.below(24))]
    journey = Effect(Act.TELEPORT, chance.choice(list(plan.places)))
    apply_effects(master, [*gifts, *gains[: chance.below(3)], journey])


def apply_effects(master, effects):
    """Apply effects as an event of the plan would."""
    turn = Turn(master.plan, index_of(master.plan), master.seed, master.state, master.memory)
    play_turn(turn, lambda: apply(turn, effects))
    master.state = turn.state


def mutated(text, chance: Chance):
    """A plan with a slip or two: a line lost, moved or shifted, or a word lost or replaced."""
    lines = text.split("\n")
    odd = ["", "0", "-1", "1e9", "99999", "0,0", *"=,:@", "..", "x", "to", "from", "exit"]
    for _ in range(1 + chance.below(2)):
        at, other = 1 + chance.below(len(lines) - 1), chance.choice(lines)
        words = re.split(r"([ =,.@x])", lines[at])
        words[chance.below(len(words))] = chance.choice([*odd, *other.split()])
        longer = f"{lines[at]} {chance.choice(other.split() or odd)}"
        slips = ["", other, f"  {lines[at]}", lines[at][2:], longer, longer, *["".join(words)] * 4]
        lines[at] = chance.choice(slips)
    return "\n".join(lines)
