"""Importing this registers each game with OpenSpiel, as `grandtour_<game>`."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from random import Random
from typing import Any
from urllib.parse import quote, unquote

from grandtour.adapters.extras import require

require("openspiel", "pyspiel", "numpy")

import pyspiel

from grandtour.adapters.knowledge import recall, resample, secrets_of, sight
from grandtour.adapters.observation import Observation
from grandtour.adapters.tree import MAX_LENGTH, Node, Tree, payoffs
from grandtour.core.errors import SetupError, quoted
from grandtour.core.limits import MAX_STORED_STEPS
from grandtour.core.match import Match
from grandtour.core.options import Value
from grandtour.core.rules import CHANCE, AnyRules, Rules
from grandtour.games import CATALOGUE

Parameters = Mapping[str, Value]

_CHANCE = int(pyspiel.PlayerId.CHANCE)
_TERMINAL = int(pyspiel.PlayerId.TERMINAL)


def _defaults(kind: type[AnyRules]) -> dict[str, Value]:
    own = {"players": kind.about.players[0], "edition": kind.latest_edition}
    return {option.name: option.default for option in kind.declared} | own


def _escape(value: Value) -> Value:
    """OpenSpiel saves a game as `name(a=1,b=text)`, and guesses each value's type from its look."""
    if not isinstance(value, str):
        return value
    if re.fullmatch(r"[-+.0-9]+|[Tt]rue|[Ff]alse", value):
        return f"%{ord(value[0]):02X}{value[1:]}"
    return quote(value)


def _unescape(value: Value) -> Value:
    return unquote(value) if isinstance(value, str) and "\n" not in value else value


def _has_chance(kind: type[AnyRules]) -> bool:
    return kind.odds is not Rules.odds


def _game_type(kind: type[AnyRules]) -> Any:
    chance, information = pyspiel.GameType.ChanceMode, pyspiel.GameType.Information
    return pyspiel.GameType(
        short_name=f"grandtour_{kind.about.name}",
        long_name=f"Grand Tour: {kind.about.title}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=chance.EXPLICIT_STOCHASTIC if _has_chance(kind) else chance.DETERMINISTIC,
        information=(
            information.IMPERFECT_INFORMATION
            if kind.has_secrets
            else information.PERFECT_INFORMATION
        ),
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=kind.about.players[-1],
        min_num_players=kind.about.players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_defaults(kind) | {"max_length": MAX_LENGTH},
    )


class Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, kind: type[AnyRules], parameters: Parameters) -> None:
        # OpenSpiel fills in the defaults, which must not overrule what another option implies.
        defaults = _defaults(kind)
        plain = {name: _unescape(value) for name, value in parameters.items()}
        given: dict[str, Any] = {n: v for n, v in plain.items() if v != defaults.get(n)}
        players, edition = given.pop("players", None), given.pop("edition", None)
        max_length = given.pop("max_length", MAX_LENGTH)
        self.kind = kind
        self.tree = Tree(kind(players, given, edition), max_length)
        self.root = self.tree.root()
        self.observation = Observation(self.tree)
        rules, features = self.tree.rules, self.observation.features
        sole_win = payoffs((0,), max(2, rules.players))
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.tree.alphabet),
            max_chance_outcomes=features.most_outcomes() if _has_chance(kind) else 0,
            num_players=rules.players,
            min_utility=min(sole_win),
            max_utility=max(sole_win),
            utility_sum=0.0,
            max_game_length=min(max_length, features.most_picks() or max_length),
        )
        escaped = {name: _escape(value) for name, value in _parameters(self.tree).items()}
        super().__init__(_game_type(kind), info, escaped)

    def new_initial_state(self) -> State:
        return State(self)

    def max_chance_nodes_in_history(self) -> int:
        return MAX_STORED_STEPS if _has_chance(self.kind) else 0

    def make_py_observer(
        self, kind: Any = None, params: Parameters | None = None
    ) -> Observer | None:
        """None if it would see every seat's secrets, or recall without seeing what is public."""
        if isinstance(kind, Mapping):  # With no kind, OpenSpiel passes the parameters first.
            kind, params = None, kind
        if params:
            raise SetupError(f"An observer takes no parameters, such as {quoted(min(params))}.")
        kind = kind or pyspiel.IIGObservationType(perfect_recall=False)
        sees_all = kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS
        if sees_all or (kind.perfect_recall and not kind.public_info):
            return None
        return Observer(self.observation, kind)

    def state_at(self, node: Node) -> State:
        """OpenSpiel keeps its own history, which only `apply_action` can add to."""
        state, path = State(self), [node, *(before for before, _ in node.ancestry())]
        state.node = path.pop()
        state.ahead = path
        while path:
            state.apply_action(path[-1].action)
        del state.ahead
        return state

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, (self.kind, self.get_parameters())


def _parameters(tree: Tree) -> dict[str, Value]:
    rules = tree.rules
    own = {"players": rules.players, "edition": rules.edition, "max_length": tree.max_length}
    return {**rules.options, **own}


class State(pyspiel.State):  # type: ignore[misc]
    ahead: list[Node] | None = None
    """While a state is being brought to a node: those on the way there, the next one last."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.node = game.root

    def current_player(self) -> int:
        actor = self.node.actor
        return _TERMINAL if actor is None else _CHANCE if actor == CHANCE else actor

    def is_terminal(self) -> bool:
        return self.node.actor is None

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self.node.steps)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(enumerate(self.node.chances()))

    def _apply_action(self, action: int) -> None:
        self.node = self.ahead.pop() if self.ahead else self.node.child(action)

    def _action_to_string(self, player: int, action: int) -> str:
        node = self.node
        if player != _CHANCE and 0 <= action < len(node.tree.alphabet):
            return node.tree.alphabet[action]
        known = player == _CHANCE and node.actor == CHANCE and action in node.steps
        return node.tree.rules.write(node.steps[action]) if known else f"action {action}"

    def returns(self) -> list[float]:
        return self.node.returns()

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> State:
        game: Game = self.get_game()
        return game.state_at(resample(self.node, player, Random(sampler())))

    def __str__(self) -> str:
        return self.node.diagram(self.node.match.state, self.node.picked)

    def __reduce__(self) -> tuple[Any, ...]:
        return Game.state_at, (self.get_game(), self.node)

    def __deepcopy__(self, memo: object) -> State:
        clone: State = self.clone()
        return clone


class Observer:
    """As `open_spiel.python.observation` has it. Only what is in sight has a tensor."""

    def __init__(self, observation: Observation, kind: Any) -> None:
        self._observation = observation
        self._seated = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._tell = recall if kind.perfect_recall else sight if kind.public_info else secrets_of
        self.tensor = observation.blank() if self._tell is sight else None
        self.dict = {} if self.tensor is None else observation.split(self.tensor)

    def set_from(self, state: State, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self._observation.of(state.node, player if self._seated else None)

    def string_from(self, state: State, player: int) -> str:
        return self._tell(state.node, player if self._seated else None)


def from_match(match: Match, max_length: int = MAX_LENGTH) -> State:
    """The match as a state with its whole history. `get_game()` gives its game."""
    tree = Tree(match.rules, max_length)
    parameters = {name: _escape(value) for name, value in _parameters(tree).items()}
    return Game(type(match.rules), parameters).state_at(tree.node_of(match))


def to_match(state: State, seed: int | None = None) -> Match:
    """The state's finished moves as a match. `seed` governs the chance that is due or to come."""
    return state.node.to_match(seed)


def actions_for(state: State, move: str) -> list[int]:
    """The actions that make a move which is given in the game's notation, such as a bot's."""
    return state.node.actions_for_text(move)


def register(kind: type[AnyRules]) -> None:
    # OpenSpiel lets go of this after Python has shut down, and freeing a function then would
    # crash. A class refers to itself, so it is not freed.
    class Registered(Game):
        def __init__(self, parameters: Parameters) -> None:
            super().__init__(kind, parameters)

    pyspiel.register_game(_game_type(kind), Registered)


for _load in CATALOGUE.values():
    register(_load())
