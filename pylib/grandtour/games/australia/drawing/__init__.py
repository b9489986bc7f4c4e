"""Australia at the table."""

from collections.abc import Iterable, Sequence

from grandtour.core.words import counted
from grandtour.draw.blocks import bullets
from grandtour.draw.drawing import Drawing, Links, Panel
from grandtour.draw.marks import icon
from grandtour.draw.markup import Content, Markup, el, join
from grandtour.draw.scene import Event, Scene
from grandtour.draw.words import listed
from grandtour.games.australia import legal, options, refusals
from grandtour.games.australia.board import BASES, NOWHERE, REGIONS
from grandtour.games.australia.drawing import controls, log, panels, shapes, words
from grandtour.games.australia.drawing.board import draw_board
from grandtour.games.australia.drawing.manual import rules_page
from grandtour.games.australia.picks import BASE_OF, CARD_OF, CONFIRM, MOVE, REGION_OF, WITHDRAW
from grandtour.games.australia.pieces import ACTIONS, MOST_WITHDRAWN, MOVE_PRICE
from grandtour.games.australia.rules import Australia
from grandtour.games.australia.state import Phase, State, last_turns
from grandtour.games.australia.steps import Fly, PaidMove, Play, Step, Withdraw

_MOVE_PROMPTS = ("choose the ranger to move.", "choose the base that it goes to.", "move it there?")


class AustraliaDrawing(Drawing[Australia, State, Step]):
    def board(self, scene: Scene[State, Step]) -> Markup:
        return draw_board(self.rules, scene)

    def in_words(self, scene: Scene[State, Step]) -> Iterable[Content]:
        state = scene.state
        for seat, plane in enumerate(state.planes):
            held = [
                f"{state.rangers[base]} at {BASES[base].name}"
                for base, owner in enumerate(state.owners)
                if owner == seat
            ]
            yield join(
                scene.name(seat),
                " has no plane on the board"
                if plane == NOWHERE
                else f" has a plane in {REGIONS[plane].name}",
                join(", and rangers: ", listed(held), ".") if held else ".",
            )
        for at, region in enumerate(REGIONS):
            bases = listed(BASES[base].name for base in region.bases)
            yield join(words.region_words(state, at), " Its bases are ", bases, ".")
        if state.windmill != NOWHERE:
            yield panels.windmill_words(scene)

    def prompt(self, scene: Scene[State, Step]) -> Content:
        state, picked = scene.state, scene.picked
        if state.phase is Phase.DRAW:
            which = "second" if state.hands[state.seat] else "first"
            return "draw a new card." if state.played else f"draw your {which} card from any pile."
        if picked:
            return self._next_pick(scene)
        if not state.actions:
            return f"end your turn, or pay ${MOVE_PRICE} to move a ranger."
        if state.planes[state.seat] == NOWHERE:
            return "choose a region on the map for your plane."
        which = "first" if state.actions == ACTIONS else "second"
        return f"{which} action: choose a card, or a region to fly to."

    def _next_pick(self, scene: Scene[State, Step]) -> str:
        move, first = scene.offer.get(CONFIRM), scene.picked[0]
        if first == MOVE:
            return _MOVE_PROMPTS[len(scene.picked) - 1]
        if isinstance(move, Fly):
            return f"fly to {REGIONS[move.region].name}?"
        bases = any(pick in BASE_OF for pick in scene.offer)
        if first == WITHDRAW:
            more = f"choose up to {MOST_WITHDRAWN} rangers to take back, one at a time."
            return more if bases else "take these rangers back?"
        if bases:
            return "choose a base for your rangers."
        return "play the card?" if len(scene.offer) == 1 else "choose how many, and place them."

    def controls(self, scene: Scene[State, Step]) -> Content:
        return controls.controls(self.rules, scene)

    def why_not(self, scene: Scene[State, Step], key: str) -> str:
        state, picked = scene.state, scene.picked
        if key in BASE_OF and picked and picked[0] not in REGION_OF:
            return self._why_not_base(scene, BASE_OF[key])
        if key in REGION_OF:
            if picked and picked[0] not in REGION_OF:
                return "Go back first if you would rather fly."
            return self._refusal(state, Fly(REGION_OF[key]))
        if state.phase is Phase.DRAW:
            return "You must draw a card first."
        base = words.base_words(state, BASE_OF[key], scene.names)
        return f"{base}. To use a base, first choose a card, Withdraw or Move."

    def _why_not_base(self, scene: Scene[State, Step], base: int) -> str:
        state, (first, *rest) = scene.state, scene.picked
        if first in CARD_OF:
            return self._refusal(state, Play(CARD_OF[first], base, 1))
        chosen = [BASE_OF[pick] for pick in rest]
        if first == MOVE:
            return self._refusal(state, PaidMove(chosen[0] if chosen else base, base))
        if len(chosen) == MOST_WITHDRAWN:
            return f"You can take back at most {MOST_WITHDRAWN} rangers in one action."
        return self._refusal(state, Withdraw((*chosen, base)))

    def _refusal(self, state: State, move: Step) -> str:
        return refusals.why_not(state, self.rules.variant, move) or ""

    def status(self, scene: Scene[State, Step]) -> Content:
        state = scene.state
        if state.phase is Phase.DRAW and not state.played:
            return "Everyone draws two cards"
        if last_turns(state):
            stage = "last round" if self.rules.variant.finish_round else "last turn"
        elif legal.draws(state):
            stage = f"{counted(sum(state.piles), 'card')} in the piles"
        else:
            stage = "the game ends when a hand is empty"
        return f"{counted(state.actions, 'action')} left · {stage}"

    def holdings(self, scene: Scene[State, Step], seat: int) -> Content:
        state = scene.state
        supply = f"{counted(state.supply[seat], 'ranger')} in supply"
        rangers = icon(shapes.RANGER), state.supply[seat]
        return el(
            "span",
            el("span", rangers, role="img", aria_label=supply, title=supply),
            el("span", f"${state.money[seat]}"),
            el("span", map(controls.small_card, state.hands[seat]), cls="cards"),
            cls="au-holdings",
        )

    def panels(self, scene: Scene[State, Step]) -> Iterable[Panel]:
        return panels.panels(scene)

    def tell(self, event: Event[State, Step], names: Sequence[Markup]) -> Iterable[Content]:
        return log.tell(event, names)

    def outcome(self, scene: Scene[State, Step]) -> Content:
        return panels.account(scene)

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
