"""Each game as a PettingZoo environment, in which agents take turns (AEC)."""

from collections.abc import Mapping
from operator import index
from random import Random
from typing import Any

from grandtour.adapters.extras import require

require("pettingzoo", "pettingzoo", "gymnasium", "numpy")

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from grandtour.adapters.features.base import Array, Parts
from grandtour.adapters.observation import Observation
from grandtour.adapters.tree import MAX_LENGTH, Node, Tree, plain_number
from grandtour.core.errors import IllegalMoveError, SetupError, quoted
from grandtour.core.match import Match
from grandtour.core.options import Options
from grandtour.core.rules import AnyRules, find_game
from grandtour.core.setup import ID_BITS
from grandtour.games import CATALOGUE
from grandtour.ui.board_image import picture

RENDER_MODES = ("ansi", "human", "svg")


class Environment(AECEnv):  # type: ignore[misc]
    """Agent `player_0` has seat 0. An action is a pick, so an agent may act twice running."""

    def __init__(
        self, rules: AnyRules, max_length: int = MAX_LENGTH, render_mode: str | None = None
    ) -> None:
        super().__init__()
        if render_mode not in (None, *RENDER_MODES):
            raise SetupError(f"render_mode is ansi, human or svg, not {quoted(render_mode)}.")
        self.render_mode = render_mode
        self.metadata = {
            "name": f"grandtour_{rules.about.name}_v{rules.edition}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self._tree = Tree(rules, max_length)
        self._observation = Observation(self._tree)
        self._rng = Random()
        self._reached: Node | None = None
        self.alphabet = self._tree.alphabet
        """The pick that each action stands for."""
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(len(self.alphabet)) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}

    def _new_space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(*self._observation.bounds(), dtype=np.float32),
            action_mask=spaces.Box(0, 1, (len(self.alphabet),), np.int8),
        )

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    @property
    def _node(self) -> Node:
        if self._reached is None:
            raise SetupError("Call reset() first.")
        return self._reached

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Without a seed, chance goes on from the last game. The option `match` resumes one."""
        if seed is not None:
            self._rng = Random(index(seed))
        match = (options or {}).get("match")
        if match is None:
            setup = self._tree.root().match.setup
            node = self._tree.root(setup._replace(id=self._rng.getrandbits(ID_BITS)))
        elif isinstance(match, Match) and match.rules == self._tree.rules:
            node = self._tree.node_of(match)
        else:
            raise SetupError("Give a match with this environment's game, players and options.")
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._arrive(node)

    def step(self, action: int | None) -> None:
        """An action that is not on offer is refused, and changes nothing."""
        node = self._node
        if node.actor is None and self.agents:
            self._was_dead_step(action)
            return
        self._arrive(node.child(_whole(action)))
        if self.render_mode == "human":
            self.render()

    def _arrive(self, node: Node) -> None:
        self._reached = node = node.after_chance(self._rng)
        self.rewards = dict(zip(self.agents, node.returns(), strict=True))
        self.terminations = dict.fromkeys(self.agents, node.match.to_move is None)
        self.truncations = dict.fromkeys(self.agents, node.cut_short)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._accumulate_rewards()
        if node.actor is not None:
            self.agent_selection = self.agents[node.actor]

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        node, seat = self._node, self.possible_agents.index(agent)
        mask = np.zeros(len(self.alphabet), np.int8)
        if seat == node.actor:
            mask[list(node.steps)] = 1
        return {"observation": self._observation.of(node, seat), "action_mask": mask}

    def planes(self, observation: Array) -> Parts:
        """An observation, or a batch of them, as named planes in their own shapes."""
        return self._observation.split(observation)

    def actions_for(self, move: str) -> list[int]:
        """The actions that make a move which is given in the game's notation, such as a bot's."""
        return self._node.actions_for_text(move)

    def to_match(self, seed: int | None = None) -> Match:
        """The finished moves as a match. `seed` governs the chance that is still to come in it."""
        return self._node.to_match(seed)

    def render(self) -> str | None:
        """What an onlooker sees."""
        node = self._node
        if self.render_mode is None:
            raise SetupError("To render, make the environment with a render_mode.")
        if self.render_mode == "svg":
            return picture(node.match)
        text = node.diagram(self._tree.rules.view(node.match.state, None), node.picks_seen_by(None))
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this of whatever can render."""


def _whole(action: Any) -> int:
    try:
        return index(action)
    except TypeError:
        raise IllegalMoveError(f"An action is a whole number, not {quoted(action)}.") from None


def env(
    game: str,
    players: int | None = None,
    options: Options | None = None,
    max_length: int = MAX_LENGTH,
    render_mode: str | None = None,
) -> Environment:
    if isinstance(options, Mapping):  # The rules refuse anything else.
        options = {name: plain_number(value) for name, value in options.items()}
    rules = find_game(CATALOGUE, game)(plain_number(players), options)
    return Environment(rules, max_length, render_mode)


def from_match(
    match: Match,
    seed: int | None = None,
    max_length: int = MAX_LENGTH,
    render_mode: str | None = None,
) -> Environment:
    """An environment that is already reset to where this match stands."""
    environment = Environment(match.rules, max_length, render_mode)
    environment.reset(seed, {"match": match})
    return environment
