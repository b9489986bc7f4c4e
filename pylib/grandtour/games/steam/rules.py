"""The rules of Age of Steam: the sequence of play, which hands each step to its phase."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import islice, pairwise
from typing import Any, cast

from grandtour.core.batch import all_written
from grandtour.core.bits import BitReader, BitWriter
from grandtour.core.errors import IllegalMoveError
from grandtour.core.rules import CHANCE, Picks, Rules
from grandtour.games.steam import ABOUT, codes, notation, options, orders, picks, report
from grandtour.games.steam.audit import audit
from grandtour.games.steam.board import Chart
from grandtour.games.steam.game import Chance, Game, Stage, Turns
from grandtour.games.steam.mapfile import built_in, read_map
from grandtour.games.steam.network import Network
from grandtour.games.steam.phases import (
    accounts,
    actions,
    auction,
    building,
    growth,
    moving,
    setup,
    shares,
)
from grandtour.games.steam.picks import Runs
from grandtour.games.steam.rule_sets import RULE_SETS
from grandtour.games.steam.scoring import score
from grandtour.games.steam.state import Phase, Player, State, Works, without
from grandtour.games.steam.steps import Move, Step

SETUP: tuple[Stage, ...] = (setup.ORDER, setup.DISPLAY, setup.CITIES)
ROUND: tuple[Stage, ...] = (  # A13
    shares.STAGE,
    auction.STAGE,
    actions.STAGE,
    building.STAGE,
    moving.STAGE,
    accounts.STAGE,
    growth.DRAW,
    growth.PRODUCTION,
    growth.GROWTH,
)


@lru_cache(maxsize=16)
def _game(chart: Chart, players: int) -> Game:
    """Matches share it, and so share what is cached for it."""
    return RULE_SETS[chart.rule_set](chart, players)


class Steam(Rules[State, Step]):
    """`game` is what the functions of the phases take as their first argument."""

    about = ABOUT
    declared = options.DECLARED
    presets = options.PRESETS
    plans = ("Track", "Deliveries")
    order_kinds = orders.KINDS

    def chart(self) -> Chart:
        """The map that the options stand for. Nothing else knows where a map comes from."""
        own = options.MAP_FILE.of(self.options)
        return read_map(own) if own else built_in(options.MAP.of(self.options))

    def prepare(self) -> None:
        self.game = _game(self.chart(), self.players)
        first, each_round = self.game.setup_stages(SETUP), self.game.round_stages(ROUND)
        stages = (*first, *each_round)
        self._opening, self._new_round = first[0], each_round[0]
        self._after = {a.phase: b for a, b in pairwise((*stages, self._new_round))}
        self._turns = {stage.phase: stage for stage in stages if isinstance(stage, Turns)}
        self._chance = {stage.phase: stage for stage in stages if isinstance(stage, Chance)}
        self._apply = {phase: s.apply for phase, s in (self._turns | self._chance).items()}

    def start(self) -> State:
        network = Network({city.at: city.colour for city in self.game.chart.cities})
        state = State(self._opening.phase, (), (Player(),) * self.players, network)
        return self._opening.begin(self.game, state)

    def actor(self, state: State) -> int | None:
        return state.queue[0] if state.queue else None

    def _moves(self, state: State) -> Iterable[Move]:
        turns = self._turns.get(state.phase)
        return turns.moves(self.game, state) if turns else ()

    def moves(self, state: State) -> Sequence[Move]:
        return list(self._moves(state))

    def written_moves(self, state: State) -> list[str]:
        turns = self._turns.get(state.phase)
        if turns and turns.batches:
            return all_written(turns.batches(self.game, state), notation.write)
        return list(map(notation.write, self._moves(state)))

    def forced(self, state: State) -> Move | None:
        first = list(islice(self._moves(state), 2))
        return first[0] if len(first) == 1 else None

    def odds(self, state: State) -> Mapping[Step, int]:
        return (
            self._chance[state.phase].odds(self.game, state) if self.actor(state) == CHANCE else {}
        )

    def why_not(self, state: State, move: Step) -> str | None:
        """Why the seat to move may not make this move; None if they may."""
        return self._turns[state.phase].why_not(self.game, state, move)

    def check(self, state: State, move: Step) -> Step:
        if reason := self.why_not(state, move):
            raise IllegalMoveError(reason)
        return move

    def apply_unchecked(self, state: State, step: Step) -> State:
        if state.news:
            state = state._replace(news=())
        state = self._apply[state.phase](self.game, state, step)
        while not state.queue and state.phase in self._after:
            stage = self._after[state.phase]
            if stage is self._new_round and state.round == self.game.rounds:
                return state._replace(phase=Phase.OVER)
            state = stage.begin(self.game, state._replace(phase=stage.phase))
        return state

    def planning(self, view: State, seat: int, plan: str) -> State:
        # The others follow, so that no step of this seat ends the phase and leads to dice.
        track, others = plan == self.plans[0], without(view.order, seat)
        queue = (seat, *others) if track else (seat, seat, *others)
        phase = Phase.BUILD if track else Phase.MOVE
        return view._replace(phase=phase, queue=queue, works=Works(), news=())

    def scores(self, state: State) -> tuple[int | None, ...]:
        each = (score(state, seat) for seat in range(self.players))
        return tuple(None if points is None else points.total for points in each)

    def winners(self, state: State) -> tuple[int, ...]:
        scores = {seat: n for seat, n in enumerate(self.scores(state)) if n is not None}
        return tuple(seat for seat in scores if scores[seat] == max(scores.values()))

    def audit(self, state: State) -> None:
        audit(self.game, state)

    def write(self, step: Step) -> str:
        return notation.write(step)

    def parse(self, text: str) -> Step:
        return notation.parse(text)

    def pack(self, step: Step, out: BitWriter) -> None:
        codes.pack(step, out)

    def unpack(self, bits: BitReader) -> Step:
        return codes.unpack(bits)

    def alphabet(self) -> Sequence[str]:
        return picks.alphabet(self.game)

    def picks(self, state: State, move: Step) -> Picks:
        return picks.run(self.game, state, cast(Move, move))

    def runs(self, state: State, picked: Picks) -> Runs:
        """Each legal move whose run begins with these picks, by its whole run.

        This is how a page previews what a pick leads to. With no picks, it lists every move.
        """
        runs = picks.runs_from_board(self.game, state, picked)
        if runs is None:
            sea = picked and state.phase is Phase.BUILD
            moves = building.purchases(self.game, state) if sea else self._moves(state)
            runs = picks.runs_of(self.game, state, moves)
        return {run: move for run, move in runs.items() if run[: len(picked)] == picked}

    def offer(self, state: State, picked: Picks) -> Mapping[str, Move | None]:
        if not picked and state.phase is Phase.BUILD:
            return picks.first_when_building(self.game, state)
        if not picked and state.phase is Phase.MOVE:
            return picks.first_when_moving(state)
        depth = len(picked)
        return {
            run[depth]: move if len(run) == depth + 1 else None
            for run, move in self.runs(state, picked).items()
        }

    def describe(self, view: State) -> dict[str, Any]:
        return report.describe(self.game, view)

    def diagram(self, view: State, names: Sequence[str]) -> str:
        return report.diagram(self.game, view, names)


RULES = Steam
