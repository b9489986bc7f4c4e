"""Australia at the table."""

from collections.abc import Iterable, Mapping, Sequence

from grandtour.core.rules import Picks
from grandtour.core.words import counted
from grandtour.draw.blocks import bullets
from grandtour.draw.boxes import Box
from grandtour.draw.drawing import Drawing, Links, Panel
from grandtour.draw.markup import Content, Markup, el, join
from grandtour.draw.scene import Event, Scene
from grandtour.draw.words import does, listed
from grandtour.games.australia import legal, options, refusals
from grandtour.games.australia.board import BASES, NOWHERE, REGIONS
from grandtour.games.australia.drawing import controls, log, panels, seats, shortcuts, words
from grandtour.games.australia.drawing.board import draw_board
from grandtour.games.australia.drawing.manual import rules_page
from grandtour.games.australia.picks import BASE_OF, CONFIRM, MOVE
from grandtour.games.australia.pieces import MOST_WITHDRAWN
from grandtour.games.australia.rules import Australia
from grandtour.games.australia.state import Phase, State, last_turns
from grandtour.games.australia.steps import PaidMove, Play, Step, Withdraw


class AustraliaDrawing(Drawing[Australia, State, Step]):
    says_you = True

    def offer(self, view: State, picked: Picks) -> Mapping[str, Step | None]:
        return shortcuts.offer(view, self.rules.variant, picked)

    def board(self, scene: Scene[State, Step]) -> Markup:
        return draw_board(self.rules, scene)

    def in_words(self, scene: Scene[State, Step]) -> Iterable[Content]:
        state = scene.state
        for seat, plane in enumerate(state.planes):
            held = seats.held_bases(state, seat)
            yield join(
                does(scene.name(seat), "has", "have"),
                " no plane on the board"
                if plane == NOWHERE
                else f" a plane in {REGIONS[plane].name}",
                join(", and rangers: ", listed(held), ".") if held else ".",
            )
        for at, region in enumerate(REGIONS):
            bases = listed(BASES[base].name for base in region.bases)
            yield join(words.region_words(state, at), " Its bases are ", bases, ".")
        if state.windmill != NOWHERE:
            yield panels.windmill_words(scene)

    def prompt(self, scene: Scene[State, Step]) -> Content:
        return controls.prompt(scene)

    def controls(self, scene: Scene[State, Step]) -> Content:
        return controls.controls(self.rules, scene)

    def why_not(self, scene: Scene[State, Step], key: str) -> str:
        """Only a base asks, and only while a base is being chosen."""
        state, base, move = scene.state, BASE_OF.get(key), scene.offer.get(CONFIRM)
        if base is None or not scene.picked:
            return ""
        chosen = [BASE_OF[pick] for pick in scene.picked if pick in BASE_OF]
        if isinstance(move, Play):
            move = Play(move.card, base, 1, move.track)
        elif scene.picked[0] == MOVE:
            move = PaidMove(chosen[0] if chosen else base, base)
        elif len(chosen) == MOST_WITHDRAWN:
            return f"You can take back at most {MOST_WITHDRAWN} rangers in one action."
        else:
            move = Withdraw((*chosen, base))
        return refusals.why_not(state, self.rules.variant, move) or ""

    def status(self, scene: Scene[State, Step]) -> Content:
        state = scene.state
        if state.phase is Phase.DRAW and not state.played:
            return "Everyone draws two cards"
        if last_turns(state):
            stage = "last round" if self.rules.variant.finish_round else "last turn"
        elif legal.draws(state):
            stage = f"{counted(sum(state.piles), 'card')} to draw"
        else:
            stage = "an empty hand ends it"
        return f"{counted(state.actions, 'action')} left · {stage}"

    def holdings(self, scene: Scene[State, Step], seat: int) -> Content:
        return seats.holdings(scene, seat)

    def seat_details(self, scene: Scene[State, Step], seat: int) -> Content:
        return seats.details(scene, seat)

    def places(self, event: Event[State, Step]) -> Iterable[Box]:
        return log.places(event)

    def panels(self, scene: Scene[State, Step]) -> Iterable[Panel]:
        return panels.panels(scene)

    def tell(self, event: Event[State, Step], names: Sequence[Markup]) -> Iterable[Content]:
        return log.tell(event, names)

    def outcome(self, scene: Scene[State, Step]) -> Content:
        return seats.account(scene)

    def links_to_expect(self) -> Links:
        return Links(30)

    def rules_page(self) -> Content:
        return rules_page(self.rules)

    def setup_notes(self) -> Content:
        uneven = self.rules.players > 2 and not self.rules.variant.finish_round
        return join(
            uneven
            and el(
                "p",
                "The first seats may get one turn more, which tells most with five players. "
                f"For a fairer game, tick “{options.FINISH_ROUND.label}” under Variants.",
            ),
            el("p", "The published rules differ from the default ones in four ways:"),
            bullets(*(option.about for option in options.PUBLISHED)),
            el("p", "The board is our own design, with the published numbers of regions."),
        )


DRAWING = AustraliaDrawing
