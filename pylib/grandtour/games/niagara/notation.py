"""Steps as text. See docs/niagara.md."""

import re
from functools import lru_cache

from grandtour.core.errors import NotationError, quoted
from grandtour.games.niagara.board import COLOURS, FALLEN, PLACES
from grandtour.games.niagara.codes import SEATS, SIMPLE_STEPS
from grandtour.games.niagara.state import CANOES, card_name
from grandtour.games.niagara.steps import Buy, Choose, Paddle, Shift, Step, When

_COLOUR = "|".join(COLOURS)
_PLACE_NAMED = {name.lower(): place for place, name in enumerate(PLACES[:FALLEN])}
_PADDLE = re.compile(
    rf"(?P<canoe>[{CANOES}])(?P<unload_first> unload)?(?: load (?P<load_first>{_COLOUR}))?"
    rf"(?: to (?P<to>{'|'.join(_PLACE_NAMED)})"
    rf"(?P<unload_last> unload)?(?: load (?P<load_last>{_COLOUR}))?"
    rf"(?: steal (?P<steal>{_COLOUR}) from (?P<victim>[0-{SEATS[-1]}]))?)?"
)


@lru_cache(maxsize=4096)
def write(step: Step) -> str:
    if isinstance(step, Paddle):
        to = [] if step.to is None else ["to", PLACES[step.to]]
        first, last = handling(step, When.FIRST), handling(step, When.LAST)
        return " ".join([CANOES[step.canoe], *first, *to, *last, *theft(step)])
    if isinstance(step, Choose):
        return f"card {card_name(step.card)}"
    if isinstance(step, Shift):
        return "weather up" if step.by > 0 else "weather down"
    return f"buy {COLOURS[step.gem]}" if isinstance(step, Buy) else step.value


def handling(move: Paddle, when: When) -> list[str]:
    words = ["unload"] if move.unload is when else []
    if move.load is when and move.gem is not None:
        words += ["load", COLOURS[move.gem]]
    return words


def theft(move: Paddle) -> list[str]:
    if move.victim is None or move.gem is None:
        return []
    return ["steal", COLOURS[move.gem], "from", str(move.victim)]


_WRITTEN = {write(step): step for step in SIMPLE_STEPS}


@lru_cache(maxsize=4096)
def parse(text: str) -> Step:
    if text in _WRITTEN:
        return _WRITTEN[text]
    found = _PADDLE.fullmatch(text)
    if not found or text in CANOES:
        raise NotationError(
            f"{quoted(text)} is not a move. Write one such as “card 4”, “a to 3 load purple”, "
            "“b load blue to dock”, “weather up” or “buy white”."
        )
    gems = [gem for gem in found.group("load_first", "load_last", "steal") if gem]
    if len(gems) > 1 or (found["unload_first"] and found["unload_last"]):
        raise NotationError("In one turn a canoe unloads at most one gem, and takes at most one.")
    return Paddle(
        CANOES.index(found["canoe"]),
        _PLACE_NAMED.get(found["to"]),
        _when(*found.group("unload_first", "unload_last")),
        _when(*found.group("load_first", "load_last")),
        COLOURS.index(gems[0]) if gems else None,
        int(found["victim"]) if found["victim"] else None,
    )


def _when(first: str | None, last: str | None) -> When:
    return When.FIRST if first else When.LAST if last else When.NEVER
