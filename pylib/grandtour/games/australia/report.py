"""A view as plain data and as plain text."""

from collections.abc import Sequence
from typing import Any

from grandtour.games.australia.board import BASE_KEYS, NOWHERE, REGION_KEYS, REGIONS
from grandtour.games.australia.pieces import CARD_KEYS, COLOURS, WINDMILL_TRACK, Card
from grandtour.games.australia.state import State


def _card(card: Card) -> str:
    return CARD_KEYS.get(card, f"?-{card.rangers}")


def _region(region: int) -> str | None:
    return None if region == NOWHERE else REGION_KEYS[region]


def describe(view: State) -> dict[str, Any]:
    windmill = {
        "region": _region(view.windmill),
        "value": view.windmill_value,
        "counters": len(view.counters),
        "ranger_track": list(view.track),
    }
    return {
        "phase": view.phase.name.lower(),
        "actions_left": view.actions,
        "seats": [
            {
                "plane": _region(view.planes[seat]),
                "supply": view.supply[seat],
                "money": view.money[seat],
                "points": view.points[seat],
                "hand": list(map(_card, hand)),
            }
            for seat, hand in enumerate(view.hands)
        ],
        "bases": {
            key: {"seat": view.owners[base], "rangers": view.rangers[base]}
            for base, key in enumerate(BASE_KEYS)
            if view.rangers[base]
        },
        "regions": {
            key: {
                "rangers": view.crowds[region],
                "nature_open": bool(view.nature >> region & 1),
                "industry_open": bool(view.industry >> region & 1),
                "industry_value": view.values[region] or None,
            }
            for region, key in enumerate(REGION_KEYS)
        },
        "piles": list(view.piles),
        "played": list(map(_card, view.played)),
        "windmill": None if view.windmill == NOWHERE else windmill,
    }


def diagram(view: State, names: Sequence[str]) -> str:
    lines = [f"{'Region':23}{'Colour':8}{'Nature':9}{'Industry':10}Bases (seat×rangers)"]
    for at, region in enumerate(REGIONS):
        empty = (region.mask & ~view.occupied).bit_count()
        nature = f"{empty} empty" if view.nature >> at & 1 else "done"
        industry = f"{view.crowds[at]} of {view.values[at] or '?'}"
        bases = ", ".join(
            BASE_KEYS[b] + (f" {view.owners[b]}×{view.rangers[b]}" if view.rangers[b] else "")
            for b in region.bases
        )
        lines.append(
            f"{REGION_KEYS[at]:23}{COLOURS[region.colour]:8}{nature:9}"
            f"{industry if view.industry >> at & 1 else 'done':10}{bases}"
        )
    lines += ["", f"Cards in piles 1 to 4: {', '.join(map(str, view.piles))}"]
    if view.windmill != NOWHERE:
        lines.append(
            f"Windmill: {_region(view.windmill)}, worth {view.windmill_value}; "
            f"{len(view.counters)} of {WINDMILL_TRACK} counters; "
            f"ranger track: {' '.join(map(str, view.track)) or 'empty'}"
        )
    lines += [
        f"{seat}: {name}, ${view.money[seat]}, {view.supply[seat]} in supply, "
        f"plane {_region(view.planes[seat]) or 'off the board'}, "
        f"cards {' '.join(map(_card, view.hands[seat])) or 'none'}"
        for seat, name in enumerate(names)
    ]
    return "\n".join(lines)
