"""The rules: a function from a state and an order to the next state and what is announced."""

from typing import Any, NamedTuple

from ....rules.chance import Chance
from .announcements import (
    WEAPONS,
    Ammo,
    Announcement,
    Code,
    Condition,
    Exchange,
    Order,
    Refusal,
    Verb,
)
from .grid import DIRECTIONS, Cell, Direction, Edge, beside, edge_of, is_inside, is_on_board
from .maze import Maze


class Piece(NamedTuple):
    # None for a player who is dead or out.
    at: Cell | None
    condition: Condition
    ammo: Ammo


class Respawning(NamedTuple):
    """Where bodies appear: on these cells in turn, and after them by a draw from the seed."""

    seed: int = 0
    respawns: tuple[Cell, ...] = ()


class State(NamedTuple):
    maze: Maze
    respawning: Respawning
    pieces: tuple[Piece, ...]
    # Where the treasure lies, or None while `carrier` has it.
    treasure: Cell | None
    carrier: int | None = None
    broken: frozenset[Edge] = frozenset()
    # Where each body so far has appeared.
    bodies: tuple[Cell, ...] = ()
    round: int = 1
    turn: int = 0
    has_moved: bool = False
    has_acted: bool = False
    is_over: bool = False
    winner: int | None = None

    @property
    def treasure_cell(self) -> Cell:
        """Where it is, lying or carried."""
        cell = self.treasure if self.carrier is None else self.pieces[self.carrier].at
        assert cell is not None, "a carrier who leaves the board drops the treasure"
        return cell

    @property
    def is_carrier_outside(self) -> bool:
        return self.carrier is not None and not is_inside(self.treasure_cell, self.maze.size)


def opening_state(maze: Maze, respawning: Respawning) -> State:
    pieces = tuple(Piece(each.start, Condition.ALIVE, each.kit) for each in maze.entrants)
    return State(maze, respawning, pieces, maze.treasure)


def apply_order(state: State, player: int, order: Order) -> tuple[State, Exchange]:
    if reason := refusal(state, player, order):
        return state, Exchange(player, order, (Announcement(Code.REFUSED, player, reason),))
    ruling = _Ruling(state)
    ruling.carry_out(order)
    return ruling.state, Exchange(player, order, tuple(ruling.announcements))


def refusal(state: State, player: int, order: Order) -> Refusal | None:
    """Why the order is illegal. It never depends on the map."""
    if state.is_over:
        return Refusal.GAME_OVER
    if player != state.turn:
        return Refusal.NOT_YOUR_TURN
    if order.verb is Verb.GO and state.has_moved:
        return Refusal.MOVE_USED
    if order.verb in WEAPONS and state.has_acted:
        return Refusal.ACTION_USED
    if order.verb in WEAPONS and state.pieces[player].ammo.of(order.verb) == 0:
        return Refusal.NO_AMMO
    return None


class _Ruling:
    """One legal order being worked out."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.maze = state.maze
        self.announcements: list[Announcement] = []

    def carry_out(self, order: Order) -> None:
        if order.verb is Verb.GO and order.direction:
            self._step(order.direction)
        elif order.verb in WEAPONS:
            self._act(order)
        elif order.verb is Verb.RESIGN:
            self._say(Code.RESIGNED)
            self._remove([self.state.turn], Condition.OUT)
        is_spent = self.state.has_moved and self.state.has_acted
        if order.verb is Verb.END or is_spent or self._piece.condition is not Condition.ALIVE:
            self._pass_the_turn()

    def _step(self, direction: Direction) -> None:
        here, size = self._here, self.maze.size
        there = beside(here, direction)
        if not is_on_board(there, size):
            self._say(Code.EDGE)
        elif self.maze.has_wall(here, direction, self.state.broken):
            self._say(Code.WALL)
        else:
            self._change(has_moved=True)
            self._change_piece(self.state.turn, at=there)
            self._say(Code.MOVED)
            if not is_inside(there, size):
                self._say(Code.OUTSIDE)
            elif not is_inside(here, size):
                self._say(Code.INSIDE)
            self._enter(there)

    def _enter(self, cell: Cell) -> None:
        if cell in self.maze.arsenals:
            self._say(Code.ARSENAL)
            self._hold(self._kit)
        if cell == self.state.treasure:
            self._take_treasure()
        if cell in self.maze.pillars:
            self._say(Code.PILLAR)
            self._change_piece(self.state.turn, condition=Condition.STUNNED)

    def _act(self, order: Order) -> None:
        self._change(has_acted=True)
        here = self._here
        if order.direction is None:
            self._say(Code.THROWN)
            self._kill(self._within_knives(here))
        elif order.verb is Verb.SHOOT:
            self._say(Code.SHOT)
            line = self.maze.line_of_fire(here, order.direction, self.state.broken)
            self._kill(next(filter(None, (self._targets_in([cell]) for cell in line)), []))
        else:
            self._say(Code.BLAST)
            if self.maze.has_wall(here, order.direction):
                self._change(broken=self.state.broken | {edge_of(here, order.direction)})
        ammo = self._piece.ammo
        self._hold(ammo if here in self.maze.arsenals else ammo.spent(order.verb))

    def _within_knives(self, here: Cell) -> list[int]:
        ways = [way for way in DIRECTIONS if not self.maze.has_wall(here, way, self.state.broken)]
        return self._targets_in([here, *(beside(here, way) for way in ways)])

    def _targets_in(self, cells: list[Cell]) -> list[int]:
        return [
            player
            for player, piece in enumerate(self.state.pieces)
            if piece.at in cells and player != self.state.turn
        ]

    def _kill(self, victims: list[int]) -> None:
        if not victims:
            self._say(Code.MISSED)
        self.announcements += [Announcement(Code.KILLED, victim) for victim in victims]
        had_treasure = self.state.carrier in victims
        self._remove(victims, Condition.DEAD)
        if had_treasure and self.state.treasure == self._here:
            self._take_treasure()

    def _remove(self, players: list[int], condition: Condition) -> None:
        for player in players:
            if player == self.state.carrier:
                self._change(carrier=None, treasure=self.state.pieces[player].at)
                self.announcements.append(Announcement(Code.DROPPED, player))
            self._change_piece(player, at=None, condition=condition)

    def _take_treasure(self) -> None:
        self._change(carrier=self.state.turn, treasure=None)
        self._say(Code.TREASURE)

    def _pass_the_turn(self) -> None:
        """Run the turns that need no orders, until someone must speak or the game is over."""
        while self._reach_next_player():
            self._say(Code.TURN)
            if self._begin_turn():
                return
        self._say(Code.DRAW)
        self._change(is_over=True)

    def _reach_next_player(self) -> bool:
        """Returns False if the game is drawn instead."""
        state, limit = self.state, self.maze.round_limit
        left = [n for n, piece in enumerate(state.pieces) if piece.condition is not Condition.OUT]
        later = [player for player in left if player > state.turn]
        if not later:
            is_time_up = limit is not None and state.round >= limit
            if not left or (is_time_up and not state.is_carrier_outside):
                return False
            self._change(round=state.round + 1)
        self._change(turn=(later or left)[0], has_moved=False, has_acted=False)
        return True

    def _begin_turn(self) -> bool:
        """Returns False if the turn is over at once and play goes on."""
        player, condition = self.state.turn, self._piece.condition
        if condition is Condition.DEAD:
            cell = self._cell_for_body()
            self._change(bodies=(*self.state.bodies, cell))
            self._change_piece(player, at=cell, condition=Condition.BODY)
            self._say(Code.BODY)
            return False
        self._change_piece(player, condition=Condition.ALIVE)
        if condition is Condition.STUNNED:
            self._say(Code.SKIPPED)
            return False
        if condition is Condition.BODY:
            self._say(Code.REVIVED)
            self._hold(self._kit)
        elif self.state.carrier == player and self.state.is_carrier_outside:
            self._say(Code.WON)
            self._change(is_over=True, winner=player)
        return True

    def _cell_for_body(self) -> Cell:
        state = self.state
        taken = {state.treasure, *(piece.at for piece in state.pieces)}
        empty = [cell for cell in self.maze.plain_cells() if cell not in taken]
        count, respawns = len(state.bodies), state.respawning.respawns
        if count < len(respawns) and respawns[count] in empty:
            return respawns[count]
        return Chance(state.respawning.seed, "body", count).choice(empty)

    @property
    def _piece(self) -> Piece:
        return self.state.pieces[self.state.turn]

    @property
    def _here(self) -> Cell:
        assert self._piece.at is not None, "whoever gives orders is on the board"
        return self._piece.at

    @property
    def _kit(self) -> Ammo:
        return self.maze.entrants[self.state.turn].kit

    def _hold(self, ammo: Ammo) -> None:
        self._change_piece(self.state.turn, ammo=ammo)
        self.announcements.append(Announcement(Code.AMMO, self.state.turn, ammo))

    def _say(self, code: Code) -> None:
        self.announcements.append(Announcement(code, self.state.turn))

    def _change(self, **changes: Any) -> None:
        self.state = self.state._replace(**changes)

    def _change_piece(self, player: int, **changes: Any) -> None:
        pieces = list(self.state.pieces)
        pieces[player] = pieces[player]._replace(**changes)
        self._change(pieces=tuple(pieces))


class Match:
    def __init__(self, maze: Maze, respawning: Respawning) -> None:
        self.state = opening_state(maze, respawning)
        self.exchanges: list[Exchange] = []

    def order(self, player: int, order: Order) -> Exchange:
        self.state, exchange = apply_order(self.state, player, order)
        self.exchanges.append(exchange)
        return exchange

    def states(self) -> list[State]:
        """The game played again from its orders: the opening, and the state after each one."""
        states = [opening_state(self.state.maze, self.state.respawning)]
        for exchange in self.exchanges:
            states.append(apply_order(states[-1], exchange.player, exchange.order)[0])
        return states
