"""Steps as text. See docs/australia.md."""

from collections.abc import Sequence
from functools import lru_cache

from grandtour.core.errors import NotationError, quoted
from grandtour.games.australia.board import BASE_KEYS, NOWHERE, REGION_KEYS
from grandtour.games.australia.pieces import (
    CARD_KEYS,
    CARDS,
    COLOURS,
    COUNTERS,
    KINDS,
    MOST_WITHDRAWN,
)
from grandtour.games.australia.steps import (
    Dealt,
    Draw,
    EndTurn,
    Fly,
    PaidMove,
    Play,
    Step,
    TurnedUp,
    WindmillAt,
    Withdraw,
)


@lru_cache(maxsize=4096)
def write(step: Step) -> str:
    match step:
        case Fly(region):
            return f"fly {REGION_KEYS[region]}"
        case Play(card, base, rangers, track):
            into = f" {BASE_KEYS[base]} {rangers}" if rangers else ""
            return f"play {CARD_KEYS[card]}{into}" + (f" track {track}" if track else "")
        case Withdraw(bases):
            return "withdraw " + " ".join([BASE_KEYS[base] for base in bases])
        case PaidMove(origin, target):
            return f"move {BASE_KEYS[origin]} {BASE_KEYS[target]}"
        case Draw(kind):
            return f"draw {kind}"
        case EndTurn():
            return "end"
        case Dealt(colour):
            return f"card {(*COLOURS, 'unseen')[colour]}"
        case TurnedUp(value):
            return f"counter {value}"
        case WindmillAt(region):
            return f"windmill {REGION_KEYS[region]}"


@lru_cache(maxsize=4096)
def parse(text: str) -> Step:
    match text.split():
        case ["fly", region]:
            return Fly(_region(region))
        case ["play", card, *placing]:
            return _play(card, placing)
        case ["withdraw", *bases]:
            if not 1 <= len(bases) <= MOST_WITHDRAWN:
                raise NotationError("Withdraw one to four rangers, naming a base for each.")
            return Withdraw(tuple(sorted(map(_base, bases))))
        case ["move", origin, target]:
            return PaidMove(_base(origin), _base(target))
        case ["draw", kind]:
            return Draw(_number(kind, KINDS, "A pile’s number"))
        case ["end"]:
            return EndTurn()
        case ["card", colour]:
            return Dealt(_find(colour, COLOURS, "colour"))
        case ["counter", value]:
            return TurnedUp(_number(value, tuple(COUNTERS), "A counter’s value"))
        case ["windmill", region]:
            return WindmillAt(_region(region))
    raise NotationError(
        f"{quoted(text)} is not a move. Moves look like “fly red-centre”, “play red-3 eden 2”, "
        "“withdraw eden eden”, “move eden albury”, “draw 4” and “end”."
    )


def _play(key: str, placing: list[str]) -> Play:
    card = CARDS[_find(key, tuple(CARD_KEYS.values()), "card")]
    base, rangers, track = NOWHERE, 0, 0
    if placing[-2:-1] == ["track"]:
        track, placing = _number(placing[-1], KINDS, "A number of rangers"), placing[:-2]
    if len(placing) == 2:
        base, rangers = _base(placing[0]), _number(placing[1], KINDS, "A number of rangers")
    elif placing:
        raise NotationError(
            "Write a card as “play red-3” for its dollars alone, “play red-3 eden 2” to place "
            "rangers, or “play red-3 eden 2 track 1” to use the ranger track too."
        )
    return Play(card, base, rangers, track)


def _region(word: str) -> int:
    return _find(word, REGION_KEYS, "region")


def _base(word: str) -> int:
    return _find(word, BASE_KEYS, "base")


def _find(word: str, keys: Sequence[str], what: str) -> int:
    if word in keys:
        return keys.index(word)
    similar = next((key for key in keys if key.startswith(word[:3])), keys[0])
    raise NotationError(f"There is no {what} {quoted(word)}. One is written like “{similar}”.")


def _number(word: str, values: Sequence[int], what: str) -> int:
    if word not in map(str, values):
        raise NotationError(f"{what} is from {values[0]} to {values[-1]}, not {quoted(word)}.")
    return int(word)
