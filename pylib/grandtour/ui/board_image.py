"""The board by itself: as an onlooker sees it, with the last moves marked and nothing moving."""

from grandtour.core.match import Match
from grandtour.draw.markup import Markup, el
from grandtour.ui.assets import stylesheet
from grandtour.ui.play.history import History
from grandtour.ui.play.table import Table


def still(match: Match) -> Markup:
    table = Table(History(match), fresh_from=match.length)
    return table.history.drawing.board(table.scene)


def picture(match: Match) -> str:
    """An SVG file that stands alone."""
    return standalone(still(match), match.game)


def standalone(svg: Markup, game: str) -> str:
    """Any drawing as a file, with the theme and this game's styles."""
    start, _, rest = svg.partition(">")
    style = el("style", stylesheet([game]))
    return f'{start} xmlns="http://www.w3.org/2000/svg">{style}{rest}\n'
