"""Queensland's variants (Q15 to Q22)."""

from grandtour.core.options import Choice, Flag, Number, Preset, Text

WIDTH = Number("width", "Board width", 4, "", range(3, 10))
HEIGHT = Number("height", "Board height", 4, "", range(3, 10))
PIECES = Number("pieces", "Pieces each", 4, "", range(2, 13))
SLIDE = Choice(
    "slide",
    "Sliding",
    "optional",
    "Whether a piece slides before each placement.",
    {"optional": "Optional", "never": "Never", "mandatory": "Mandatory"},
)
MOVER = Choice(
    "mover",
    "Pieces slide like a",
    "queen",
    "Rooks slide straight, bishops diagonally, and queens both ways.",
    {"queen": "Queen", "rook": "Rook", "bishop": "Bishop"},
    moot=("slide", "never"),
)
LINES = Choice(
    "lines",
    "Lines that score",
    "all",
    "This changes the scoring only, not the sliding.",
    {"all": "All", "orthogonal": "Straight only", "diagonal": "Diagonal only"},
)
SCORING = Choice(
    "scoring",
    "Scoring",
    "gaps",
    "A point for each empty square in a line, or one point for each line.",
    {"gaps": "Gaps", "pairs": "Pairs"},
)
MISERE = Flag("misere", "Misère", False, "The lower score wins.")
BOARD = Text(
    "board", "Starting position", "", "Ranks from the top down, such as X.../..../.O../...."
)

DECLARED = (WIDTH, HEIGHT, PIECES, SLIDE, MOVER, LINES, SCORING, MISERE, BOARD)

PRESETS = (
    Preset("Quick game", "4×4, 4 pieces each", {}),
    Preset("Published game", "8×8, 12 pieces each", {"width": 8, "height": 8, "pieces": 12}),
)
