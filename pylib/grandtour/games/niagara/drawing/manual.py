"""The rules for a player to read, worded for the options on the table."""

from grandtour.draw.blocks import bullets, figure, headed_item
from grandtour.draw.drawing import as_figure
from grandtour.draw.markup import Content, Markup, el, join
from grandtour.draw.scene import Scene
from grandtour.draw.words import listed
from grandtour.games.niagara.board import COLOURS
from grandtour.games.niagara.drawing import pieces
from grandtour.games.niagara.drawing.board import draw_board
from grandtour.games.niagara.drawing.words import goal_words
from grandtour.games.niagara.rules import Niagara
from grandtour.games.niagara.state import State
from grandtour.games.niagara.steps import Step

_NAMES = ("Red", "Blue", "Yellow")
_OPENING = (
    "card 4; card 3; card 5; reveal; a to 3 load purple; reveal; a to 4; reveal; a to 3; flow"
)
_LOADING = f"{_OPENING}; card 2; card 4; card 5; reveal"
_THEFT = (
    "card 4; card 5; card 1; reveal; a to 1; reveal; a to 4; reveal; a to 3 load purple; flow; "
    "card 2; card 3; card 1; reveal"
)


def _figure(steps: str, caption: str, *picked: str) -> Markup:
    """What all can see after these steps, with the marks of these picks."""
    rules = Niagara(len(_NAMES))
    state = rules.start()
    for text in steps.split("; "):
        state = rules.apply_unchecked(state, rules.check(state, rules.parse(text)))
    # An offer of nothing that is on the board draws the marks, and makes none a control.
    scene = Scene[State, Step](rules.view(state, None), _NAMES, picked=picked, offer={"": None})
    return figure(as_figure(draw_board(scene)), caption, cls="n-figure")


def rules_page(rules: Niagara) -> Markup:
    return join(_aim(rules), _turns(), _river(), _rulings())


def _aim(rules: Niagara) -> Content:
    tie = (
        "the most valuable collection wins, counting purple 1, white 2, orange 3, blue 4 and "
        "pink 5; equal values share the win"
        if rules.by_value
        else "they share the win"
    )
    return (
        el("h3", "The aim"),
        el(
            "p",
            "You have two canoes on a river that ends in a waterfall. Fetch gems from its five "
            "sites, ",
            listed(map(pieces.gem_word, range(len(COLOURS)))),
            ", and bring them back to the dock. You win by having ",
            el("b", goal_words(rules.alike)),
            f" at the end of a round. If several players get there together, {tie}.",
        ),
        _figure(
            _OPENING,
            "The river runs from the dock at the top left, round an island, to the falls. "
            "Both arms reach the blue and pink sites on the island.",
        ),
        el("h3", "A round"),
        el(
            "ol",
            headed_item(
                "Choose a card",
                "in secret: a number from 1 to 6, or the cloud. You get your cards back only "
                "when you have played all seven.",
            ),
            headed_item(
                "Take turns,",
                "starting with whoever has the life ring. Your card is turned up when your turn "
                "comes, and not before.",
            ),
            headed_item("The river runs,", "and takes every canoe on it towards the falls."),
            headed_item("The life ring moves on,", "unless someone has won."),
        ),
    )


def _turns() -> Content:
    return (
        el("h3", "Paddling"),
        el(
            "p",
            "Each of your canoes on the river gets the whole number on your card, and must spend "
            "exactly that. A canoe on the dock may set out too, or stay. If you have none on the "
            "river, you launch one, and only one.",
        ),
        el(
            "ul",
            headed_item("A step costs 1.", "One canoe's steps all go the same way, up or down."),
            headed_item(
                "Loading costs 2,",
                "at a site, before the first step or after the last, never on the way. "
                "A canoe holds one gem.",
            ),
            headed_item(
                "Unloading costs 2",
                "and works likewise. The gem stays at that site for anyone to take. "
                "You may then load, but at the same site only another colour.",
            ),
            headed_item(
                "Landing is free.",
                "A canoe that reaches the dock stops, even with points to spare. "
                "Its gem is yours, and safe from thieves.",
            ),
        ),
        _figure(
            _LOADING,
            "Choose a canoe, then where it goes. Blue has played a 5, which loads a blue gem for 2 "
            "and paddles up 3. The outlines show where the river may then leave it.",
            "canoe a",
            "to 3",
        ),
        el("h3", "Stealing"),
        el(
            "p",
            "An empty canoe that paddles upstream, and spends its last point arriving on the "
            "same space as another player's loaded canoe, may take that gem for nothing.",
        ),
        _figure(
            _THEFT,
            "With a 1, Blue can paddle up to Yellow's canoe and steal the purple gem.",
            "canoe a",
        ),
    )


def _river() -> Content:
    return (
        el("h3", "The cloud"),
        el(
            "p",
            "With the cloud you paddle no canoe. Instead you must move the weather one notch, "
            "on a track from −1 to +2. It stays there until the next cloud.",
        ),
        el("h3", "The flow"),
        el(
            "p",
            "When all have had their turn, add the weather to the ",
            el("b", "lowest number"),
            " played. The river pushes that many times. Each push moves every canoe above the "
            "fork one space, but only one of the two arms: first the one that the arrow shows, "
            "then the other. So the arms run at half speed.",
        ),
        el(
            "p",
            "The sign on the bank says how far the river may run in this round, and each space in "
            "danger says what would take it over the falls. Neither uses another player's secret "
            "card.",
        ),
        el("h3", "Over the falls"),
        el(
            "p",
            "A canoe that falls is out of play, and its gem returns to the site of that colour. "
            "Between rounds you may buy a canoe back for one of the gems that you have brought "
            "home: the canoe returns to the dock, and the gem to its site. If you have no canoe "
            "and no gem, you get one canoe free.",
        ),
    )


def _rulings() -> Content:
    rulings = (
        "The first push of the game takes the left arm. The arms then alternate, from one round "
        "into the next.",
        "A canoe cannot be paddled over the falls, or from one arm to the other in a single turn.",
        "With one canoe fallen and the other on the dock, a number card launches it.",
        "A canoe never loads and then unloads in one turn, and cannot steal after unloading at "
        "the end of its move.",
        "Stealing is never compulsory.",
        "If all play the cloud, the flow is the weather alone. The river never runs backwards.",
        "Buying back comes after the check for a win. A player with gems gets no free canoe, "
        "and need not buy one.",
        "Everyone may see which cards have been played.",
    )
    return (
        el("h3", "Our rulings"),
        el("p", "This edition is unofficial. Where accounts of the game differ or are silent:"),
        bullets(*rulings),
    )
