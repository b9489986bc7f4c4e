"""The steps, as the list of moves tells them, and where they happened."""

from collections.abc import Iterator, Sequence

from grandtour.core.words import counted
from grandtour.draw.boxes import Box, box_round
from grandtour.draw.markup import Content, Markup, join
from grandtour.draw.scene import Event
from grandtour.draw.words import does, listed, possessive
from grandtour.games.australia.board import BASES, REGIONS
from grandtour.games.australia.drawing import tracks
from grandtour.games.australia.drawing.geometry import PLACES
from grandtour.games.australia.drawing.labels import region_box
from grandtour.games.australia.drawing.words import award_words, card_words, taken_from
from grandtour.games.australia.legal import fee
from grandtour.games.australia.pieces import MOVE_PRICE
from grandtour.games.australia.state import Phase, Source, State, last_turns
from grandtour.games.australia.steps import (
    Draw,
    Fly,
    PaidMove,
    Play,
    Step,
    TurnedUp,
    WindmillAt,
    Withdraw,
)


def tell(event: Event[State, Step], names: Sequence[Markup]) -> Iterator[Content]:
    before, after = event.before, event.after
    if deed := _deed(event, names):
        yield deed
    for award in after.awards:
        yield join(award_words(award, names), ".")
    if last_turns(after) and not last_turns(before) and after.phase is not Phase.OVER:
        yield join(does(names[before.seat], "has", "have"), " no card left, so the end is near.")


def _deed(event: Event[State, Step], names: Sequence[Markup]) -> Content:
    before, after, name = event.before, event.after, names[event.before.seat]
    match event.step:
        case Fly(region):
            return join(name, f" flew to {REGIONS[region].name}.")
        case Play() as play:
            return join(name, _played(before, play, after))
        case Withdraw(bases):
            return join(name, " withdrew ", taken_from(bases), ".")
        case PaidMove(origin, target):
            owner = before.owners[origin]
            ranger = (
                "a ranger" if owner == before.seat else join(possessive(names[owner]), " ranger")
            )
            route = f" from {BASES[origin].name} to {BASES[target].name}."
            return join(name, f" paid ${MOVE_PRICE} to move ", ranger, route)
        case Draw(kind):
            return join(name, f" drew a card with {counted(kind, 'ranger')}.")
        case TurnedUp(value):
            moved = after.windmill_value > before.windmill_value
            return f"{REGIONS[before.planes[before.seat]].name} needs {value} rangers." + (
                f" The windmill is now there, and worth {after.windmill_value}." if moved else ""
            )
        case WindmillAt(region):
            return f"The windmill starts in {REGIONS[region].name}."
    return None


def _played(before: State, play: Play, after: State) -> Content:
    card = play.card
    if not play.rangers + play.track:
        dollars = after.money[before.seat] - before.money[before.seat]
        return f" played {card_words(card)} for ${dollars} alone."
    deeds = [
        f"played {card_words(card)}",
        fee(before, card) and f"paid ${fee(before, card)}",
        card.dollars and f"took ${card.dollars}",
        play.rangers and f"placed {play.rangers} at {BASES[play.base].name}",
        play.track and f"sent {play.track} to the ranger track",
    ]
    return join(" ", listed(filter(None, deeds)), ".")


def places(event: Event[State, Step]) -> list[Box]:
    bases: Sequence[int] = ()
    regions = [a.region for a in event.after.awards if a.source is not Source.WINDMILL]
    on_track = len(regions) < len(event.after.awards)
    match event.step:
        case Fly(region) | WindmillAt(region):
            regions.append(region)
        case TurnedUp():
            regions.append(event.before.planes[event.before.seat])
        case Play(_, base, rangers, track):
            bases, on_track = [base] if rangers else [], on_track or track > 0
        case Withdraw(bases=taken):
            bases = taken
        case PaidMove(origin, target):
            bases = origin, target
    return [
        *(box_round([PLACES[base]], 32) for base in dict.fromkeys(bases)),
        *(region_box(region) for region in dict.fromkeys(regions)),
        *([tracks.BOX] if on_track else []),
    ]
