"""How things and ways are referred to, and where they are said to be."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from ....common.language import tr
from ..master.commands import Side
from ..master.events import Seen
from ..master.observation import DOORWAYS, SHAFTS, Bend, Position, ThingView, View, WayKind, WayView
from ..plan.model.plan import PlaceKind
from ..plan.model.script import GAINS, Act, Effect
from ..plan.model.text import Text
from ..plan.model.things import Appearance
from . import quantities
from .grammar.nouns import Listing, Noun
from .names import built_in, kind_noun, noun_of
from .prose import plan_text

# In metres. What is nearer than this is "here", and needs no distance.
CLOSE = 2
_PRIZES_WITHOUT_AMOUNT = (Act.SELF_REDUCER, Act.HEAL, Act.RESTORE, Act.RESET_GAMES)
# Things lie on these, and in anything else.
_TOPS = frozenset(
    {"table", "bed", "couch", "armchair", "sofa", "coat-rack", "wall-rack", "shelving", "web"}
)


def plain_name(seen: Seen) -> Noun:
    """With nothing to tell it from others of its kind."""
    if isinstance(seen, WayView) and seen.kind in (WayKind.LADDER, WayKind.OVERHEAD):
        return kind_noun(seen.kind)
    noun = noun_of(seen.look)
    is_dead = isinstance(seen, ThingView) and seen.dead
    return noun.qualified(built_in("adjectives", "dead")) if is_dead else noun


def name_of(seen: Seen, *, by_position: bool = False) -> Noun:
    """Such as `door 2`, `the green door`, `the door on the left` or `table 1`."""
    noun = plain_name(seen)
    if isinstance(seen, ThingView):
        return noun.numbered(seen.number or None)
    if seen.kind is WayKind.BRANCH:
        return noun.tagged(turning(seen.bend))
    # A plan may call a door "door", only to add other words for it.
    if seen.look.name and noun.form("bare") != kind_noun(seen.look.kind).form("bare"):
        return noun
    if seen.kind not in DOORWAYS:
        return noun.numbered(seen.number or None)
    if seen.is_back or by_position or not seen.number:
        return noun.tagged(tr("dungeon.way.entry") if seen.is_back else whereabouts(seen))
    return noun.numbered(seen.number)


def listing_of(things: Iterable[Seen]) -> Listing:
    return counted(map(plain_name, things))


def counted(nouns: Iterable[Noun]) -> Listing:
    return Listing([noun.counted(count) for noun, count in Counter(nouns).items()])


def within(holder: Seen) -> str:
    """`on the table`, or `in the cupboard`."""
    if isinstance(holder, WayView) and holder.kind not in SHAFTS:
        return tr("dungeon.by", thing=name_of(holder))
    return tr("dungeon.on" if holder.look.kind in _TOPS else "dungeon.in", thing=name_of(holder))


def oriented(view: View) -> View:
    """In the open, left and right go by the heading, since the way in is soon far behind."""
    if view.kind is not PlaceKind.OPEN:
        return view
    things = (replace(thing, position=None) for thing in view.things)
    ways = (
        replace(way, wall=None, hand=None, rank=0, position=None, bend=rough_bend(way.bearing))
        for way in view.ways
    )
    return replace(view, things=tuple(things), ways=tuple(ways))


def whereabouts(seen: Seen) -> str:
    if seen.position:
        return position_words(seen.position)
    if isinstance(seen, ThingView):
        return direction(rough_bend(seen.bearing))
    if seen.wall is None:
        return direction(seen.bend)
    has_hand = seen.hand and seen.wall in (Side.AHEAD, Side.BEHIND) and not seen.is_back
    hand = f"_{seen.hand}" if has_hand else ""
    return tr(f"dungeon.wall.{seen.wall}{hand}")


def position_words(position: Position) -> str:
    key = f"{position.row}_{position.column}"
    if position.against_wall and key != "middle_centre":
        return tr(f"dungeon.against.{key}")
    return tr(f"dungeon.position.{key}")


def direction(bend: Bend) -> str:
    return tr(f"dungeon.direction.{bend}")


def turning(bend: Bend) -> str:
    """The wording of rule 3.2."""
    return tr(f"dungeon.bend.{bend}")


def rough_bend(bearing: float) -> Bend:
    """Where something lies, loosely. The exact classes of rule 3.2 are the master's, for ways."""
    if abs(bearing) <= 20:
        return Bend.STRAIGHT
    if abs(bearing) >= 160:
        return Bend.BACK
    lean = "ahead_" if abs(bearing) < 70 else "back_" if abs(bearing) > 110 else ""
    return Bend(lean + ("right" if bearing > 0 else "left"))


def clues_of(seen: Seen) -> tuple[Text, ...]:
    return seen.clues if isinstance(seen, WayView) else (seen.clue,)


def label_of(look: Appearance) -> str:
    return plan_text(look.label) or ", ".join(filter(None, map(gain_words, look.gains)))


def with_label(noun: Noun, look: Appearance) -> Noun:
    label = label_of(look) if look.kind == "vial" else ""
    return noun.tagged(f"({label})") if label else noun


def gain_words(effect: Effect) -> str:
    if effect.act in _PRIZES_WITHOUT_AMOUNT:
        return tr(f"dungeon.prize.{effect.act.name.lower()}")
    if effect.act not in GAINS or effect.amount is None:
        return ""
    if effect.act is Act.LIVES:
        return tr("dungeon.prize.lives", count=int(effect.amount))
    if effect.act is Act.POWER:
        return tr("dungeon.prize.power", amount=quantities.power(int(effect.amount)))
    return tr("dungeon.prize.speed", amount=quantities.speed(effect.amount))
