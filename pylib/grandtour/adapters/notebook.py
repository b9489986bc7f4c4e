"""A match in a notebook: the board as an onlooker sees it, and a line for each seat."""

from base64 import b64encode

from grandtour.core.match import Match
from grandtour.draw.markup import Markup, el, escape
from grandtour.games import drawing_for
from grandtour.ui.board_image import picture, standalone


def as_html(match: Match) -> str:
    board = _image(
        picture(match),
        f"The board of {match.rules.about.title}",
        "width: 40em; max-width: 100%; max-height: 40em",
    )
    seats = [_seat(match, seat, score) for seat, score in enumerate(match.scores)]
    row = "display: flex; flex-wrap: wrap; align-items: center; gap: 1em"
    return el("div", board, el("div", seats), style=row)


def _seat(match: Match, seat: int, score: int | None) -> Markup:
    shape = standalone(drawing_for(match.rules).badge(seat), match.game)
    badge = _image(shape, f"Seat {seat}", "width: 1.3em; vertical-align: middle")
    role = ", to move" if seat == match.to_move else ", wins" if seat in match.winners else ""
    standing = "eliminated" if score is None else score
    return el("div", badge, " ", _name(match.names[seat]), f": {standing}{role}")


def _name(name: str) -> Markup:
    # Jupyter would typeset whatever lies between dollar signs, but leaves code alone.
    return el("bdi", el("code", name) if "$" in name or "\\" in name else name)


def _image(svg: str, label: str, style: str) -> Markup:
    """An image is a document of its own, so its styles and ids touch nothing else."""
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    # Not by `el`, whose cache of tags would keep every board.
    return Markup(f'<img src="{source}" alt="{escape(label)}" style="{escape(style)}">')
