"""Age of Steam's puzzles: earn so much from one build and two moves, with no rival in between."""

from collections.abc import Iterable

from grandtour.bots.puzzles import Challenge
from grandtour.games.steam.phases import moving
from grandtour.games.steam.rules import Steam
from grandtour.games.steam.state import Phase, State
from grandtour.games.steam.steps import Move, Step, Word


class Earning(Challenge[Steam, State, Step]):
    def goal(self, target: int) -> str:
        return (
            f"With locomotive {self.start.mover.locomotive}, gain {target} income "
            "from one build and then two moves in a row."
        )

    def prompt(self, state: State) -> str:
        return "one tile, new city or sea link." * (state.phase is Phase.BUILD)

    def shortfall(self, most: int) -> str:
        return f"That leaves {f'at most {most}' if most else 'no'} income to gain."

    def achieved(self, state: State) -> int:
        return state.players[self.seat].income - self.start.players[self.seat].income

    def is_over(self, state: State) -> bool:
        return state.queue[0] != self.seat

    def after(self, state: State, step: Step) -> State:
        after = self.rules.apply_unchecked(state, step)
        if state.phase is not Phase.BUILD:
            return after
        return self.rules.planning(after, self.seat, self.rules.plans[1])._replace(news=after.news)

    def moves(self, state: State) -> Iterable[Step]:
        if state.phase is Phase.BUILD:
            # Builds that leave the same links, cities and cubes allow the same deliveries.
            found: dict[object, Step] = {}
            for move in Word.DONE, *self.rules.moves(state):
                after = self.after(state, move)
                cities = frozenset(after.network.cities.items())
                loaded = tuple(after.network.by_port[load] for load in after.loads)
                found.setdefault((after.network.links, cities, loaded, after.loads), move)
            return found.values()
        # Other routes of a cube pay the solver no more, and change nothing else that it can use.
        best = (moving.deliveries(state, cube)[:1] for cube in moving.deliverable(state))
        improve: list[Move] = [] if moving.why_not_improve(state) else [Word.IMPROVE]
        return [*(move for moves in best for move in moves), *improve, Word.SKIP]


CHALLENGE = Earning
