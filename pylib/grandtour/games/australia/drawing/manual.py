"""The rules for a player to read, worded for the variant on the table."""

from grandtour.core.tuples import put
from grandtour.draw.blocks import bullets, figure, headed_item
from grandtour.draw.boxes import Box
from grandtour.draw.markup import Markup, el, join
from grandtour.draw.scene import Scene
from grandtour.games.australia.drawing import tracks
from grandtour.games.australia.drawing.board import draw_figure
from grandtour.games.australia.drawing.cards import large_card
from grandtour.games.australia.picks import BASE_OF, CARD_OF, REGION_OF
from grandtour.games.australia.pieces import RANGER_TRACK, RANGERS_EACH, WINDMILL_TRACK
from grandtour.games.australia.rules import Australia
from grandtour.games.australia.state import Source, State, Variant, with_rangers

_EXAMPLE = Australia(3)


def rules_page(rules: Australia) -> Markup:
    variant = rules.variant
    return join(
        el("h3", "The aim"),
        el(
            "p",
            "Each of the 24 regions, on land and at sea, has two projects: one for nature and one "
            "for industry. You score for finishing them, and for having rangers there when anyone "
            "does. The most points win.",
        ),
        el(
            "p",
            f"You have a plane, {RANGERS_EACH[rules.players]} rangers and a hand of two cards. "
            "Rangers stand in bases, which are the camps and ships on the borders. A base belongs "
            "to every region that it touches, so one ranger can work on several projects.",
        ),
        _turn(variant),
        _projects(),
        variant.windmill and _windmill(),
        _end(variant),
        _rulings(variant),
    )


def _turn(variant: Variant) -> Markup:
    cards = (CARD_OF[key] for key in ("blue-1", "green-2", "orange-3", "red-4"))
    return join(
        el("h3", "A turn"),
        el("p", "Take two actions. They may be of the same kind."),
        el(
            "ul",
            headed_item(
                "Fly", "to any other region. If its industry counter is face down, it turns up."
            ),
            headed_item(
                "Play a card.",
                "Take its dollars, and put up to its number of rangers into one base of your "
                "plane’s region. The base must be empty or yours. If the card and the region "
                "differ in colour, placing costs $3. You may also play a card for its dollars "
                "alone, wherever you are",
                ", and then get $2 more. " if variant.discard_bonus else ". ",
                "Then draw a card from any pile.",
            ),
            headed_item(
                "Withdraw",
                "up to four of your rangers to your supply, from ",
                "the bases of your plane’s region." if variant.withdraw_local else "any bases.",
            ),
        ),
        figure(
            el("div", map(large_card, cards), cls="au-spread"),
            "The four kinds of card. Others see the kind, but not the colour.",
        ),
        el(
            "p",
            "Before, between or after your actions, you may pay $4 to ",
            el("b", "move"),
            " one of your rangers" if variant.move_own_only else " any player’s ranger",
            " to any base that is empty or holds that player’s rangers, as often as you can pay.",
        ),
    )


def _position(region: str, value: int, *bases: tuple[str, int, int]) -> State:
    state, at = _EXAMPLE.start(), REGION_OF[region]
    for key, seat, rangers in bases:
        state = with_rangers(state, seat, [(BASE_OF[key], rangers)])
    values, planes = put(state.values, at, value), put(state.planes, 0, at)
    return state._replace(values=values, planes=planes)


def _figure(state: State, box: Box, caption: str) -> Markup:
    return figure(draw_figure(Scene(state, ("Red", "Blue", "Yellow"), to_move=0), box), caption)


def _projects() -> Markup:
    nature = _position("red-centre", 9, ("lake-mackay", 0, 2), ("urandangi", 1, 1))
    nature = with_rangers(nature, 2, [(BASE_OF["kulgera"], 1), (BASE_OF["wingellina"], 2)])
    industry = _position("timor-sea", 5, ("s1", 0, 3), ("darwin", 1, 2))
    return join(
        el("h3", "Projects"),
        el(
            "p",
            "A project is scored as soon as an action or a paid move completes it, wherever the "
            "plane is. Whoever did so gets 3 points. Then everyone gets 1 point for each of their "
            "rangers in the region’s camps, and 2 for each on its ships. The counter goes, and "
            "the rangers stay. One move can complete several projects, and each pays in full.",
        ),
        el(
            "p",
            el("b", "Nature"),
            " (the leaf) needs a ranger in every base of the region. Its ring has a part for "
            "each base, which is dark once the base is held.",
        ),
        _figure(
            nature,
            (300, 262, 400, 200),
            "Four of the Red Centre’s five bases are held. If Red puts one ranger in the last, "
            "Red scores 3 + 3, Yellow 3 and Blue 1.",
        ),
        el(
            "p",
            el("b", "Industry"),
            " (the cog) needs its counter face up, and exactly that many rangers in the region, "
            "from 4 to 9. Too many will not do, but withdrawing down to the number will. "
            "Its ring has a dark part for each ranger.",
        ),
        _figure(
            industry,
            (130, -12, 400, 260),
            "Red has just put three on a ship, which makes exactly 5 in the Timor Sea. "
            "Red scores 3 + 6, and Blue 2.",
        ),
    )


def _windmill() -> Markup:
    counters = (Source.NATURE, Source.INDUSTRY, Source.INDUSTRY, Source.NATURE, Source.INDUSTRY)
    track = (1, 0, 0, 2, 1, 0, 2)
    picture = el(
        "svg",
        tracks.tracks(7, counters, track, "2 to go"),
        viewBox=" ".join(map(str, tracks.BOX)),
        data_figure=True,
        aria_hidden="true",
    )
    return join(
        el("h3", "The windmill"),
        el(
            "p",
            "The windmill starts at a value of 2. Whenever a 6 or a 7 is turned up, it moves to "
            "that region and its value rises by 1.",
        ),
        el(
            "p",
            "If your plane is in the windmill’s region or one that borders on it (they show a "
            "small windmill), you may send some or all of a card’s rangers to the ranger track, "
            f"which has {RANGER_TRACK} spaces. The fee for another colour applies as usual.",
        ),
        el(
            "p",
            f"After every {WINDMILL_TRACK} projects, and at the end of the game, the windmill "
            "scores. The player with the most rangers on the track gets its value, the second "
            "half of that, and the third half again, rounded down; you need a ranger there to "
            "score. Of tied players, the one with the earliest ranger still on the track is ahead. "
            "Then each player takes back the later half of their rangers.",
        ),
        figure(
            picture,
            "Red would score 7. Blue is ahead of Yellow, so they get 3 and 1.",
        ),
    )


def _end(variant: Variant) -> Markup:
    return join(
        el("h3", "The end"),
        el(
            "p",
            f"The four piles start with {variant.pile_size} cards each. Once they are empty, the "
            "first player to run out of cards ",
            "brings on the end, and the round is played out. "
            if variant.finish_round
            else "finishes that turn, and the game is over. ",
            "Each dollar is then a point. A tie goes to the player with more dollars, and is "
            "otherwise shared.",
        ),
    )


def _rulings(variant: Variant) -> Markup:
    rulings = [
        "The board is our own design, and so is the share of each colour in each pile.",
        "There is no passing: a flight goes to another region, and a withdrawal takes someone.",
        "You need the $3 fee before you take the card’s own dollars.",
        "Rangers are counted after the whole action, so 3 can jump to 7 past a counter of 5.",
        "A paid move cannot come between playing a card and drawing the next.",
        "Withdrawn rangers can be placed again in the same turn.",
        "Projects score by themselves, and the bank never runs out.",
    ]
    if variant.discard_bonus:
        rulings.append(
            "A card without rangers pays its 2 more in dollars. One source says points, "
            "which cannot be spent."
        )
    if variant.windmill:
        rulings += [
            "The lengths of the two tracks are our own, and the windmill starts at random.",
            "Regions that meet only at a camp do not border on each other.",
            "Projects beyond the one that scores the windmill count towards its next scoring.",
            "Of an odd number of rangers on the track, the larger half comes back.",
            "Rangers on the track cannot be withdrawn or moved.",
        ]
    return join(el("h3", "Our rulings"), bullets(*rulings))
