"""OpenSpiel's ISMCTS as a player, with the solver's belief, value table and safety rule.

Importing this needs the `ismcts` dependency group.
"""

from functools import lru_cache

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from fossoyeur.rules.buttons import BUTTONS, DIGS, SLIDES, Button
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.classic import PeekingView, classic_odds
from fossoyeur.rules.grid import PAWN_START, PLAYER_START
from fossoyeur.rules.matches import Player
from fossoyeur.rules.maze import Maze
from fossoyeur.rules.rounds import PlayerView
from fossoyeur.rules.turns import dig, slide
from fossoyeur.solver.belief import Belief
from fossoyeur.solver.mazes import maze_table
from fossoyeur.solver.own_grid import OwnGrid
from fossoyeur.solver.player import belief_of
from fossoyeur.solver.tables import value_table
from fossoyeur.solver.values import TURN

SIMULATIONS = 1000
EXPLORATION = 8  # UCT's constant, in turns

_KIND = pyspiel.GameType(
    short_name="tombstone_maze",
    long_name="Tombstone Maze",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.GENERAL_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=1,
    min_num_players=1,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=False,
    provides_observation_tensor=False,
)
_SIZES = pyspiel.GameInfo(
    num_distinct_actions=len(BUTTONS),
    max_chance_outcomes=len(BUTTONS),
    num_players=1,
    min_utility=-1000,
    max_utility=0,
    max_game_length=1000,
)


@lru_cache(maxsize=4096)
def _maze(tree: int) -> Maze:
    return maze_table().maze_of(tree)


class World(pyspiel.State):
    """One hidden maze, played by the plain rules. The opponent's reply is a chance node."""

    def __init__(self, game: pyspiel.Game, grid: OwnGrid, tree: int, you: int, pawn: int) -> None:
        super().__init__(game)
        self.grid, self.tree, self.you, self.pawn = grid, tree, you, pawn
        self.hidden = _maze(tree)
        self.turns = 0
        self.won = False
        self.unanswered: Button | None = None
        self.seen = ""

    def current_player(self) -> int:
        if self.won:
            return pyspiel.PlayerId.TERMINAL
        return pyspiel.PlayerId.CHANCE if self.unanswered else 0

    def is_terminal(self) -> bool:
        return self.won

    def returns(self) -> list[float]:
        return [-self.turns]

    def information_state_string(self, player: int = 0) -> str:
        return self.seen

    def chance_outcomes(self) -> list[tuple[int, float]]:
        assert self.unanswered is not None
        view = PeekingView(self.grid.maze, self.grid.pawn, self.grid.remembered)
        odds = classic_odds(view, self.unanswered.digs)
        total = sum(weight for _, weight in odds)
        return [(reply.square, weight / total) for reply, weight in odds]

    def _legal_actions(self, player: int) -> list[int]:
        return [button.square for button in (SLIDES if self.grid.threatened else BUTTONS)]

    def _apply_action(self, action: int) -> None:
        button = BUTTONS[action]
        self.seen += f" {button}"
        if self.unanswered is not None:
            self.grid = self.grid.after(self.unanswered, button)
            self.pawn = slide(self.hidden, self.pawn, self.you, button)
            self.unanswered = None
            return
        self.turns += 1
        self.unanswered = button
        self.you = slide(self.hidden, self.you, self.pawn, button)
        if button.digs:
            dug = dig(self.hidden, self.you, self.pawn, button)
            self.won = dug == PAWN_START
            self.seen += f":{dug}"


class TableEvaluator(mcts.Evaluator):
    def evaluate(self, state: World) -> list[float]:
        hidden, you, pawn = state.hidden, state.you, state.pawn
        if any(dig(hidden, you, pawn, button) == PAWN_START for button in DIGS):
            return [-state.turns - 1]
        values = value_table().rows(np.array([state.tree]))[0]
        best = min(values[slide(hidden, you, pawn, button) * 16 + pawn] for button in SLIDES)
        return [-state.turns - 1 - int(best) / TURN]

    def prior(self, state: World) -> list[tuple[int, float]]:
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]


def ismcts_player(seed: int) -> Player:
    game = pyspiel.Game(_KIND, _SIZES, {})
    rng = np.random.RandomState(seed)
    bot = ismcts.ISMCTSBot(game, TableEvaluator(), EXPLORATION, SIMULATIONS, random_state=rng)

    def search(belief: Belief) -> Button:
        # The solver's own sample, so that no time goes on drawing and decoding other mazes.
        worlds = np.array(belief.sample).T.tolist()
        bot.set_resampler(lambda *_: World(game, belief.grid, *worlds[rng.randint(len(worlds))]))
        root = World(game, belief.grid, worlds[0][0], PLAYER_START, PAWN_START)
        return BUTTONS[bot.step(root)]

    def press(view: PlayerView, chance: Chance) -> Button:
        belief = belief_of(view)
        return belief.sure_win() or search(belief)

    return press
