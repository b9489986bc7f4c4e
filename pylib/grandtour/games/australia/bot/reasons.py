"""A move in words, for a hint."""

from grandtour.core.words import counted, in_a_row
from grandtour.games.australia import legal
from grandtour.games.australia.board import BASES, NEARBY, NOWHERE, REGIONS
from grandtour.games.australia.bot import ideas
from grandtour.games.australia.bot.guide import Guide
from grandtour.games.australia.bot.survey import Survey
from grandtour.games.australia.pieces import COLOURS, FEE, HIDDEN, MOVE_PRICE, Card
from grandtour.games.australia.scoring import windmill_shares
from grandtour.games.australia.state import FACE_DOWN, Source, State
from grandtour.games.australia.steps import Draw, Fly, PaidMove, Play, Step, Withdraw
from grandtour.games.australia.turn import apply, takings


def reason(guide: Guide, view: State, move: Step) -> str:
    match move:
        case Fly(region):
            return f"Fly to {REGIONS[region].name}. {_flight(guide, view, region)}"
        case Play():
            return _play(guide, view, move)
        case Withdraw(bases):
            names = in_a_row([BASES[base].name for base in dict.fromkeys(bases)])
            supply = view.supply[view.seat] + len(bases)
            why = _scored(guide, view, move) or f"You will then have {supply} to place."
            return f"Withdraw {counted(len(bases), 'ranger')} from {names}. {why}"
        case PaidMove():
            return _paid_move(guide, view, move)
        case Draw(kind):
            return _draw(view, kind)
    return f"End your turn and keep your ${view.money[view.seat]}: each dollar is a point."


def _name(card: Card) -> str:
    return f"your {COLOURS[card.colour]} {card.rangers}"


def _scored(guide: Guide, state: State, move: Step) -> str:
    """A sentence on the projects that the move completes, if there are any."""
    awards = apply(state, guide.variant, move).awards
    projects = [award for award in awards if award.source is not Source.WINDMILL]
    if not projects:
        return ""
    names = [
        f"the {award.source.value} project in {REGIONS[award.region].name}" for award in projects
    ]
    what = in_a_row(names) if len(names) < 3 else f"{len(names)} projects"
    points = sum(award.points[state.seat] for award in projects)
    return f"That completes {what}, and you score {points}."


def _open_projects(state: State, base: int) -> int:
    regions = BASES[base].regions
    return sum((state.nature >> region & 1) + (state.industry >> region & 1) for region in regions)


def _flight(guide: Guide, view: State, region: int) -> str:
    seat, colour = view.seat, REGIONS[region].colour
    suits = any(card.colour == colour for card in view.hands[seat])
    if view.values[region] == FACE_DOWN:
        crowd = view.crowds[region]
        words = "You turn up its industry counter"
        words += f", with {counted(crowd, 'ranger')} already there" if crowd else ""
        return words + (
            f". Your {COLOURS[colour]} card places there without a fee." if suits else "."
        )
    if view.actions > 1 and view.hands[seat]:
        there = apply(view, guide.variant, Fly(region))
        gains = ideas.plays(Survey(guide, there))
        play = max(gains, key=gains.__getitem__)
        if isinstance(play, Play) and (play.rangers or play.track):
            then = f"There {_name(play.card)} can put {_placing(play)}"
            fee = f", for the ${FEE} fee" if legal.fee(there, play.card) else ""
            return f"{then}{fee}. {_scored(guide, there, play)}".strip()
    if suits:
        return f"Your {COLOURS[colour]} card can then place rangers without a fee."
    if view.windmill != NOWHERE and region in NEARBY[view.windmill]:
        return "From there the windmill is in reach."
    return "Its counter is face up already, so the flight gives nothing away."


def _placing(play: Play) -> str:
    parts = [f"{counted(play.rangers, 'ranger')} in {BASES[play.base].name}"] * bool(play.rangers)
    return in_a_row(parts + [f"{counted(play.track, 'ranger')} on the track"] * bool(play.track))


def _play(guide: Guide, view: State, play: Play) -> str:
    if not play.rangers and not play.track:
        dollars = takings(view, guide.variant, play)
        if dollars:
            return f"Play {_name(play.card)} for its ${dollars} alone: each dollar is a point."
        if any(view.piles):
            return f"Give up {_name(play.card)}, to draw a card that may suit you better."
        return f"Give up {_name(play.card)}, which brings the end of the game nearer."
    fee = f", paying the ${FEE} fee" if legal.fee(view, play.card) else ""
    why = _scored(guide, view, play)
    if not why and play.track:
        track = view.track + (view.seat,) * play.track
        share = windmill_shares(track, view.windmill_value, len(view.points))[view.seat]
        why = f"As the track then stands, the windmill would pay you {share}."
    elif not why:
        why = f"That base shares in {counted(_open_projects(view, play.base), 'open project')}."
    return f"Play {_name(play.card)} and put {_placing(play)}{fee}. {why}"


def _paid_move(guide: Guide, view: State, move: PaidMove) -> str:
    own = view.owners[move.origin] == view.seat
    why = _scored(guide, view, move)
    if not why:
        before, after = _open_projects(view, move.origin), _open_projects(view, move.target)
        if (after > before) if own else (after < before):
            why = f"There it shares in {counted(after, 'open project')} instead of {before}."
        else:
            why = "Nothing scores yet, but it changes what the projects at both bases still need."
    whose = "your ranger" if own else "a rival’s ranger"
    route = f"from {BASES[move.origin].name} to {BASES[move.target].name}"
    return f"Pay ${MOVE_PRICE} to move {whose} {route}. {why}"


def _draw(view: State, kind: int) -> str:
    start = f"Draw from the {kind}-ranger pile"
    if sum(map(bool, view.piles)) == 1:
        return f"{start}, the only one left."
    seat, dollars = view.seat, Card(kind, HIDDEN).dollars
    hand, supply = view.hands[seat], view.supply[seat]
    spare = supply - sum(card.rangers for card in hand)
    if dollars and view.money[seat] + sum(card.dollars for card in hand) < FEE:
        return f"{start}: it pays ${dollars}, and you are short of the ${FEE} that a fee costs."
    if kind > 2 and spare >= kind:
        return f"{start}: you have {supply} rangers to place, and each scores in several projects."
    if kind > 2:
        return f"{start}: placing any number up to {kind} helps to hit an industry count exactly."
    if spare <= kind:
        return f"{start}: it pays ${dollars}, and you have too few rangers for a larger card."
    return f"{start}: it pays ${dollars}, and one ranger is enough to fill a base."
