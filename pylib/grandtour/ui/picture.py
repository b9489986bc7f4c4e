"""The board as an SVG file that stands alone."""

from grandtour.core.match import Match
from grandtour.draw.markup import el
from grandtour.ui.assets import stylesheet
from grandtour.ui.story import Story
from grandtour.ui.table import Table


def picture(match: Match) -> str:
    """As an onlooker sees it, with the last moves marked and nothing in motion."""
    table = Table(Story(match), fresh_from=match.length)
    start, _, rest = table.story.drawing.board(table.scene).partition(">")
    style = el("style", stylesheet([match.game]))
    return f'{start} xmlns="http://www.w3.org/2000/svg">{style}{rest}\n'
