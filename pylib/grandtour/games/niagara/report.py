"""A view as plain data, and as text for a terminal."""

from collections.abc import Sequence
from typing import Any

from grandtour.games.niagara.board import ARMS, COLOURS, PLACES, SITE
from grandtour.games.niagara.state import CANOES, CARDS_IN, Gems, State, card_name


def _counts(gems: Gems) -> dict[str, int]:
    return {colour: count for colour, count in zip(COLOURS, gems, strict=True) if count}


def _canoe(view: State, canoe: int) -> dict[str, str | None]:
    gem = view.cargo[canoe]
    return {"place": PLACES[view.places[canoe]], "cargo": None if gem is None else COLOURS[gem]}


def describe(view: State) -> dict[str, Any]:
    return {
        "round": view.round,
        "phase": view.phase.name.lower(),
        "ring": view.ring,
        "weather": view.weather,
        "next_arm": ARMS[view.arm],
        "sites": dict(zip(COLOURS, map(_counts, view.sites), strict=True)),
        "waiting": [CANOES[canoe] for canoe in view.waiting],
        "may_stay": view.may_stay,
        "seats": [
            {
                "canoes": {name: _canoe(view, 2 * seat + n) for n, name in enumerate(CANOES)},
                "collected": _counts(view.collected[seat]),
                "hand": [card_name(card) for card in CARDS_IN[view.hands[seat]]],
                "card": card_name(card) if card else None,
            }
            for seat, card in enumerate(view.cards)
        ],
    }


def gems_in_words(gems: Gems) -> str:
    return ", ".join(f"{count} {colour}" for colour, count in _counts(gems).items()) or "no gems"


def diagram(view: State, names: Sequence[str]) -> str:
    lines = [f"Round {view.round}, weather {view.weather:+}, next arm {ARMS[view.arm]}", ""]
    for place, (label, site) in enumerate(zip(PLACES, (*SITE, None), strict=True)):
        canoes = [
            f"{canoe // 2}{CANOES[canoe % 2]}" + ("" if gem is None else f"({COLOURS[gem]})")
            for canoe, gem in enumerate(view.cargo)
            if view.places[canoe] == place
        ]
        stock = "" if site is None else gems_in_words(view.sites[site])
        lines.append(f"{label:>6}  {stock:<10}  {' '.join(canoes)}".rstrip())
    lines.append("")
    for seat, name in enumerate(names):
        hand = " ".join(map(card_name, CARDS_IN[view.hands[seat]])) or "empty"
        card = f"; card {card_name(view.cards[seat])}" if view.cards[seat] else ""
        ring = "; life ring" if seat == view.ring else ""
        gems = gems_in_words(view.collected[seat])
        lines.append(f"{seat}: {name}; {gems}; hand {hand}{card}{ring}")
    return "\n".join(lines)
