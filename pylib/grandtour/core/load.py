"""Opens a link or a record, checking every step."""

from grandtour.core.bits import damaged
from grandtour.core.errors import GameError, IllegalMoveError, LinkError, quoted
from grandtour.core.limits import MAX_TEXT
from grandtour.core.link import read_link
from grandtour.core.match import Match
from grandtour.core.record import at_line, is_record, read_record
from grandtour.core.rules import CHANCE, Catalogue


def load(text: str, catalogue: Catalogue, seed: int | None = None) -> Match:
    if not isinstance(text, str):
        raise GameError(f"A link or record is text, and {quoted(text)} is not.")
    if len(text) > MAX_TEXT:
        raise GameError(f"That is too long for a game: the limit is {MAX_TEXT:,} characters.")
    match = (_from_record if is_record(text, catalogue) else _from_link)(text, catalogue, seed)
    if (match.setup.bookmark or 0) > match.length:  # The steps that it marked were taken back.
        return match.with_setup(match.setup._replace(bookmark=match.length))
    return match


def _from_link(text: str, catalogue: Catalogue, seed: int | None) -> Match:
    setup, steps = read_link(text, catalogue)
    match = Match(setup, seed)
    for number, step in enumerate(steps, 1):
        try:
            match = match.take(step)
        except IllegalMoveError as error:
            written = quoted(setup.rules.write(step))
            raise LinkError(f"Step {number} of this link, {written}, is illegal. {error}") from None
    if match.to_move == CHANCE:
        raise damaged("it stops before a draw or roll")
    return match


def _from_record(text: str, catalogue: Catalogue, seed: int | None) -> Match:
    setup, steps = read_record(text, catalogue)
    match = Match(setup, seed)
    for line, step in steps:
        with at_line(line):
            match = match.take(step)
    return match.draw_chance()
