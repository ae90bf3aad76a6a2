"""Labyrinth's panels. Until the game is over they are made from the announcements alone."""

from collections.abc import Iterator, Sequence

from ....common.language import tr
from ....drawing.shapes import Picture, Shape, Shapes, mix, placed
from ....drawing.symbols import arrow
from ....rules import grid
from ...panels import ICON_COLOUR, Button, Buttons, Drawing, Fact, Facts, Group, Piece
from ...words import capitalised
from ..deduction.knowledge import Knowledge
from ..deduction.whereabouts import LoosePiece, Verdict, Whereabouts
from ..master.announcements import AIMED, END, WEAPONS, Ammo, Order, Verb
from ..master.grid import Direction
from ..narrator.narration import Seat, ammo_words, condition_words, typed_order
from ..narrator.notebook import place_words
from ..pictures import symbols
from ..pictures.notebook import occupants, own_picture, piece_picture

_WAYS = (Direction.LEFT, Direction.UP, Direction.DOWN, Direction.RIGHT)
_MODIFIERS = {Verb.GO: "", Verb.SHOOT: "shift+", Verb.BOMB: "ctrl+"}
_AMMO_SYMBOLS = (symbols.bullet, symbols.knife, symbols.bomb)
_SPENT = mix(ICON_COLOUR, (0, 0, 0), 0.7)
# A larger kit is given in figures.
_MOST_SYMBOLS = 10


def players_group(knowledge: Knowledge, seats: Sequence[Seat]) -> Facts:
    public, rows = knowledge.public, []
    for player, seat in enumerate(seats):
        ammo, icon = public.ammo[player], symbols.counter(player)
        picture = _ammo_picture(ammo, knowledge.briefing.kits[player])
        if player == public.carrier:
            icon = (*placed(symbols.TREASURE, (0, 0), 1.05), *placed(icon, (0, 0), 0.62))
        level = [tr(f"labyrinth.level.{seat.bot}")] if seat.bot else []
        row = Fact(
            label=seat.shown,
            value=ammo_words(ammo) if picture else str(ammo),
            icon=icon,
            detail=" · ".join(condition_words(public, player, seat) or level),
            picture=picture,
            is_marked=player == (public.winner if public.is_over else public.turn),
        )
        rows.append(row)
    return Facts(tr("labyrinth.round", number=public.round), tuple(rows))


def _ammo_picture(held: Ammo, kit: Ammo) -> Picture | None:
    if not 0 < sum(kit) <= _MOST_SYMBOLS:
        return None
    shapes: list[Shape] = []
    x = 0.0
    for symbol, count, most in zip(_AMMO_SYMBOLS, held, kit, strict=True):
        for number in range(most):
            width = 0.76 if symbol is symbols.bomb else 0.52
            shapes += placed(symbol(ICON_COLOUR if number < count else _SPENT), (x + width / 2, 0))
            x += width
        x += 0.2 * bool(most)
    return Picture(tuple(shapes), 0, -0.55, x, 1.1)


def order_groups(
    knowledge: Knowledge, seats: Sequence[Seat], view: Whereabouts | None
) -> Iterator[Group]:
    """The orders of the player on turn. With a notebook, an attack says how much it covers."""
    public = knowledge.public
    target = _target(knowledge)

    def button(order: Order, key: str, icon: Shapes = ()) -> Button:
        is_allowed = not (order.verb is Verb.GO and public.has_moved)
        if order.verb in WEAPONS:
            is_allowed = not public.has_acted and public.ammo[public.turn].of(order.verb) > 0
        line = typed_order(order)
        label = capitalised(line) if icon else tr(f"labyrinth.panel.{order.verb}")
        found = Button(label, line, key, icon, is_enabled=is_allowed)
        is_attack = order.verb in (Verb.SHOOT, Verb.KNIVES)
        if view is None or target is None or not (is_allowed and is_attack):
            return found
        hits, places = view.places_hit(target, order), len(view.places_of(target))
        tip = tr("labyrinth.panel.reach", hits=hits, count=places, name=seats[target].shown)
        is_worth_showing = hits > 0 and view.is_tracked(target)
        return found._replace(badge=f"{hits}/{places}" * is_worth_showing, tip=tip)

    for verb in AIMED:
        buttons = (button(Order(verb, way), _MODIFIERS[verb] + way, _arrow(way)) for way in _WAYS)
        yield Buttons(tr(f"labyrinth.panel.{verb}"), tuple(buttons), len(_WAYS))
    end = button(END, "enter" if public.has_moved else "ctrl+enter")
    yield Buttons("", (button(Order(Verb.KNIVES), "ctrl+k"), end), 2)


def _arrow(way: Direction) -> Shapes:
    return arrow(grid.Direction[way.name], ICON_COLOUR)


def _target(knowledge: Knowledge) -> int | None:
    """The rival who has the treasure, or else the only rival."""
    public = knowledge.public
    rivals = sorted(knowledge.current.keys() - {public.turn})
    if public.carrier in rivals:
        return public.carrier
    return rivals[0] if len(rivals) == 1 else None


def notebook_sheet(view: Whereabouts, seats: Sequence[Seat]) -> Drawing:
    pieces = tuple(
        Piece(
            name=piece_name(piece),
            title=_piece_title(piece, seats),
            picture=piece_picture(piece),
            at=piece.trial.at if piece.trial else None,
            places=tuple(piece.fits),
        )
        for piece in view.pieces
    )
    title, overlay = tr("labyrinth.panel.notebook"), tuple(occupants(view.own))
    return Drawing(title, own_picture(view), _caption(view, seats), pieces, overlay=overlay)


def piece_name(piece: LoosePiece) -> str:
    return str(piece.origin.trail.number)


def _piece_title(piece: LoosePiece, seats: Sequence[Seat]) -> str:
    if piece.chart.players:
        return ", ".join(seats[player].shown for player in sorted(piece.chart.players))
    return tr("labyrinth.map.past", name=seats[piece.origin.trail.player].shown)


def _caption(view: Whereabouts, seats: Sequence[Seat]) -> str:
    """The verdict on a piece that is being tried, a misfit before a fit; or else the chase."""
    tried = [(piece, piece.trial) for piece in view.pieces if piece.trial]
    for piece, trial in tried:
        if trial.verdict is not Verdict.FITS:
            return tr(f"labyrinth.fit.{trial.verdict}", name=_piece_title(piece, seats))
    if tried:
        piece, trial = tried[-1]
        name = _piece_title(piece, seats)
        if trial.matches:
            return tr("labyrinth.fit.matches", name=name, count=trial.matches)
        return tr("labyrinth.fit.apart", name=name)
    target, sentences = _target(view.knowledge), []
    if view.knowledge.dropped_at:
        sentences.append(place_words(view, seats, None))
    elif target is not None:
        sentences.append(place_words(view, seats, target))
    if len(view.treasure_places()) > 1:
        sentences.append(tr("labyrinth.fit.diamonds"))
    elif view.pieces:
        sentences.append(tr("labyrinth.fit.how"))
    elif len(view.own.origins) > 1:
        sentences.append(tr("labyrinth.fit.shading"))
    return " ".join(sentences)
