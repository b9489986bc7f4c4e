"""The map with its pieces: the position, the move being made, and the marks of recent moves."""

from collections.abc import Iterator
from functools import lru_cache

from grandtour.core.tuples import put
from grandtour.draw.boxes import Box, Point, box_round
from grandtour.draw.drawing import board_svg, glide
from grandtour.draw.markup import Attribute, Markup, classes, el, join, points, translate
from grandtour.draw.scene import Scene
from grandtour.draw.words import signed
from grandtour.games.australia.board import BASE_KEYS, BASES, NEARBY, NOWHERE, REGION_KEYS, REGIONS
from grandtour.games.australia.drawing import labels, land, shapes, tracks
from grandtour.games.australia.drawing.counters import ROW, Progress, plaque
from grandtour.games.australia.drawing.geometry import PLACES, SPOTS, WHOLE, reach
from grandtour.games.australia.drawing.panels import windmill_due
from grandtour.games.australia.drawing.words import base_words, empty_bases, region_words
from grandtour.games.australia.legal import withdrawable
from grandtour.games.australia.picks import BASE_OF, CARD_OF, CONFIRM, MOVE, REGION_OF, WITHDRAW
from grandtour.games.australia.rules import Australia
from grandtour.games.australia.state import Source, State
from grandtour.games.australia.steps import Fly, PaidMove, Play, Step

_SEAS_FIRST = sorted(range(len(REGIONS)), key=lambda region: bool(REGIONS[region].state))


def draw_board(rules: Australia, scene: Scene[State, Step], box: Box = WHOLE) -> Markup:
    picture = _Picture(rules, scene)
    return board_svg(
        box,
        "Map of Australia",
        land.backdrop(),
        el("g", map(picture.area, _SEAS_FIRST)),
        el("g", picture.outlines(), cls="decor"),
        el("g", picture.trails(), cls="decor"),
        picture.corner(),
        el("g", picture.windmill(), cls="decor"),
        el("g", map(picture.counters, range(len(REGIONS)))),
        el("g", picture.planes(), cls="decor"),
        el("g", picture.rings(), cls="decor"),
        el("g", map(picture.base, range(len(BASES)))),
        el("g", map(picture.base_control, picture.choices)),
        el("g", picture.tags(), cls="decor"),
        el("g", picture.names(), cls="decor", aria_hidden="true"),
        cls="au-map",
        data_zoom=True,
        focus=picture.focus(),
    )


def _sized(place: Point, *content: Markup, cls: str = "au-piece") -> Markup:
    """Style.css enlarges these when the map is seen small."""
    return el("g", el("g", content, cls=cls), transform=translate(*place))


@lru_cache(maxsize=512)
def _base(base: int, owner: int, rangers: int, title: str, named: bool, live: bool) -> Markup:
    return el(
        "g",
        el("title", title),
        el("g", shapes.base_piece(BASES[base].ship, owner, rangers), cls="au-piece"),
        not named and el("text", BASES[base].name, y=36, cls="au-base-name"),
        transform=translate(*PLACES[base]),
        data_why=live and BASE_KEYS[base],
    )


def _close_up(places: list[Point]) -> Box:
    """A base on the east edge needs room above it, or the zoom buttons would cover it."""
    room = [(x, y - 180) for x, y in places if x > WHOLE[2] - 70]
    _, _, width, height = box_round(places, 0)
    # Bases that lie far apart get less margin, so that they stay large enough for a finger.
    return box_round([*places, *room], 60 if max(width, height) > 240 else 110)


def _plane_place(planes: tuple[int, ...], seat: int) -> Point:
    """Planes that share a region line up side by side."""
    x, y = SPOTS[planes[seat]].planes
    rank = planes[:seat].count(planes[seat]) - (planes.count(planes[seat]) - 1) / 2
    return x + 21 * rank, y + 5 * rank


class _Picture:
    """A move that awaits confirmation is shown as made, but with its projects not yet scored."""

    def __init__(self, rules: Australia, scene: Scene[State, Step]) -> None:
        self.rules, self.scene, self.state = rules, scene, scene.state
        self.words = [region_words(scene.state, region) for region in range(len(REGIONS))]
        self.move = scene.offer.get(CONFIRM)
        self.first = scene.picked[0] if scene.picked else ""
        self.shown = state = scene.state
        if self.move is not None:
            after = rules.apply_unchecked(state, self.move)
            self.shown = after._replace(nature=state.nature, industry=state.industry)
        # A choice of base is not to be upset by a tap that misses it.
        self.flying = not self.first or self.first in REGION_OF
        # Picking a base again takes one more ranger from it, so there it cannot mean "go back".
        keys = scene.offer if self.first == WITHDRAW else {**scene.instead, **scene.offer}
        self.choices = sorted(BASE_OF[key] for key in keys if key in BASE_OF)
        self.scored = {
            award.region
            for event in scene.recent
            for award in event.after.awards
            if award.source is not Source.WINDMILL
        }
        # A paid move offers nearly every base, and so many names would bury the map.
        picked = [BASE_OF[key] for key in scene.picked if key in BASE_OF]
        self.named_bases = tuple(sorted({*picked, *(() if self.first == MOVE else self.choices)}))
        advised = self.first if scene.suggested == CONFIRM else scene.suggested
        self.advised = REGION_OF.get(advised or "")
        self.named_regions = self._regions_to_name()

    def _regions_to_name(self) -> list[int]:
        """Those that a hint, a lesson or the latest lines of the log speak of."""
        if self.named_bases:
            return []
        aimed = [at for at in (self.advised, REGION_OF.get(self.first)) if at is not None]
        landed = {e.seat: e.step.region for e in self.scene.recent if isinstance(e.step, Fly)}
        return sorted({*aimed} or {*landed.values(), *self.scored})

    def names(self) -> Iterator[Markup]:
        for region in self.named_regions:
            rise = ROW * len(self._projects(region)) / 2 + 6
            yield labels.region_name(region, rise, region == self.advised)
        yield labels.base_names(self.named_bases)

    def focus(self) -> Box:
        """On a small screen the map closes in on the bases from which to choose."""
        state, plane = self.state, self.state.planes[self.state.seat]
        if self.first in CARD_OF and plane != NOWHERE:
            places = [PLACES[base] for base in REGIONS[plane].bases]
            return _close_up([*places, SPOTS[plane].counters])
        if self.first == WITHDRAW:
            return _close_up([PLACES[base] for base in withdrawable(state, self.rules.variant)])
        return WHOLE

    def _flight(self, region: int) -> dict[str, Attribute]:
        label = f"Fly to {self.words[region]}"
        return self.scene.pickable(REGION_KEYS[region], label) if self.flying else {}

    def _why(self, key: str) -> dict[str, Attribute]:
        return {"data_why": key} if self.scene.offer else {}

    def area(self, region: int) -> Markup:
        """A tap anywhere in a region does what a tap on its counters, the control, does."""
        key = REGION_KEYS[region]
        return el(
            "g",
            el("path", d=land.region_path(region)),
            cls="au-reach",
            **(self.scene.shortcut(key) if self._flight(region) else self._why(key)),
        )

    def outlines(self) -> Iterator[Markup]:
        seat = self.scene.to_move
        if seat is not None and (plane := self.shown.planes[seat]) != NOWHERE:
            path = land.region_path(plane)
            yield el("path", d=path, cls="au-here halo")
            chosen = isinstance(self.move, Fly)
            yield el("path", d=path, cls=classes(f"au-here seat-{seat}", chosen and "chosen"))
        if self.advised is not None:
            path = land.region_path(self.advised)
            yield el("path", d=path, cls="au-advised halo")
            yield el("path", d=path, cls="au-advised")

    def _projects(self, region: int) -> tuple[Progress, ...]:
        state, projects = self.shown, list[Progress]()
        if state.nature >> region & 1:
            bases = len(REGIONS[region].bases)
            projects.append((Source.NATURE, bases - empty_bases(state, region), bases))
        if state.industry >> region & 1:
            projects.append((Source.INDUSTRY, state.crowds[region], state.values[region]))
        return tuple(projects)

    def counters(self, region: int) -> Markup:
        state = self.state
        # Regions' names give way to those of the bases from which to choose.
        name = "" if self.named_bases or region in self.named_regions else REGIONS[region].name
        by_windmill = state.windmill != NOWHERE and region in NEARBY[state.windmill]
        control = el(
            "g",
            el("title", self.words[region]),
            el("rect", x=-44, y=-40, width=88, height=70, rx=10, cls="au-hit"),
            cls="au-region",
            **(self._flight(region) or self._why(REGION_KEYS[region])),
        )
        # The figures lie over the control, whose label has them in words.
        figures = plaque(name, self._projects(region), region in self.scored, by_windmill)
        return el(
            "g",
            control,
            el("g", figures, cls="decor", aria_hidden="true"),
            transform=translate(*SPOTS[region].counters),
            cls=None if REGIONS[region].state else "sea",
        )

    def corner(self) -> Markup:
        state = self.state
        if state.windmill == NOWHERE:
            return tracks.TITLE
        joining = (state.seat,) * self.move.track if isinstance(self.move, Play) else ()
        track = state.track + joining
        due, old = windmill_due(state), len(state.track)
        return join(
            tracks.NOTICE, tracks.tracks(state.windmill_value, state.counters, track, old, due)
        )

    def windmill(self) -> Iterator[Markup]:
        if self.state.windmill == NOWHERE:
            return
        stops = [event.before.windmill for event in self.scene.fresh[:1]]
        route = [SPOTS[at].windmill for at in (*stops, self.state.windmill) if at != NOWHERE]
        motion = glide(self.scene.beat, route, 700, 200) if route[0] != route[-1] else {}
        yield el("g", _sized(route[-1], shapes.WINDMILL), id="au-windmill", **motion)

    def planes(self) -> Iterator[Markup]:
        planes = self.state.planes
        for seat, region in enumerate(planes):
            if region != NOWHERE:
                piece = _sized(_plane_place(planes, seat), shapes.plane(seat))
                yield el("g", piece, id=f"au-plane-{seat}", **self._flown(seat))
        if isinstance(self.move, Fly):
            place = _plane_place(self.shown.planes, self.state.seat)
            yield _sized(place, shapes.plane(self.state.seat), cls="au-piece au-ghost")

    def _flown(self, seat: int) -> dict[str, Attribute]:
        route = [
            _plane_place(event.before.planes, seat)
            if event.before.planes[seat] != NOWHERE
            else (0, 0)
            for event in self.scene.fresh
            if event.seat == seat and isinstance(event.step, Fly)
        ]
        here = _plane_place(self.state.planes, seat)
        return glide(self.scene.beat, [*route, here], 600) if route else {}

    def trails(self) -> Iterator[Markup]:
        steps = [(event.before, event.step) for event in self.scene.recent]
        for before, step in [*steps, (self.state, self.move)]:
            seat = before.seat
            if isinstance(step, Fly) and before.planes[seat] != NOWHERE:
                start = _plane_place(before.planes, seat)
                end = _plane_place(put(before.planes, seat, step.region), seat)
            elif isinstance(step, PaidMove):
                start, end = PLACES[step.origin], PLACES[step.target]
            else:
                continue
            (x1, y1), (x2, y2) = start, end
            bend = (x1 + x2) / 2 + (y2 - y1) / 7, (y1 + y2) / 2 - (x2 - x1) / 7
            yield el(
                "path", d=f"M{points([start])}Q{points([bend, end])}", cls=f"au-trail seat-{seat}"
            )

    def base(self, base: int) -> Markup:
        scene, state = self.scene, self.shown
        named = base in self.named_bases
        title = base_words(self.state, base, scene.names)
        return _base(base, state.owners[base], state.rangers[base], title, named, bool(scene.offer))

    def rings(self) -> Iterator[Markup]:
        picked = [BASE_OF[key] for key in self.scene.picked if key in BASE_OF]
        offered = [BASE_OF[key] for key in self.scene.offer if key in BASE_OF]
        for base in sorted({*picked, *(self.choices if self.first in CARD_OF else offered)}):
            radius = 26 if self.shown.rangers[base] or BASES[base].ship else 22
            cls = classes("au-ring", base in picked and "chosen")
            yield _sized(PLACES[base], el("circle", r=radius, cls=cls))

    def base_control(self, base: int) -> Markup:
        label = f"{self._verb(base)} {base_words(self.state, base, self.scene.names)}"
        control, (x, y) = self.scene.pickable(BASE_KEYS[base], label), PLACES[base]
        return el("circle", cx=x, cy=y, r=reach(base), cls="au-hit", **control)

    def _verb(self, base: int) -> str:
        if self.first == WITHDRAW:
            return "Take a ranger from"
        if self.first != MOVE:
            return "Place rangers at"
        picked = self.scene.picked
        aiming = len(picked) > 1 and BASE_KEYS[base] != picked[1]
        welcome = aiming and (
            not self.state.rangers[base]
            or self.state.owners[base] == self.state.owners[BASE_OF[picked[1]]]
        )
        return "Move the ranger to" if welcome else "Move a ranger from"

    def tags(self) -> Iterator[Markup]:
        """How each base would change with this move, or else how it has changed of late."""
        pending = self.shown.rangers != self.state.rangers
        before = self.state if pending or not self.scene.recent else self.scene.recent[0].before
        for base, (old, new) in enumerate(zip(before.rangers, self.shown.rangers, strict=True)):
            if new and before.owners[base] != self.shown.owners[base]:
                old = 0
            if old != new:
                yield _sized(
                    PLACES[base],
                    el("rect", x=6, y=-29, width=28, height=19, rx=9.5),
                    el("text", signed(new - old), x=20, y=-14),
                    cls=classes("au-piece au-tag", pending and "pending"),
                )
