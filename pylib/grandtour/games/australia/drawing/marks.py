"""The layer that changes with each pick: targets, the preview of a move, and the names."""

from collections.abc import Iterator
from functools import lru_cache

from grandtour.draw.markup import Content, Markup, el, join
from grandtour.draw.scene import Scene
from grandtour.games.australia import legal
from grandtour.games.australia.board import BASE_KEYS, BASES, REGION_KEYS, REGIONS
from grandtour.games.australia.drawing import callout, labels, pieces, shapes, tracks
from grandtour.games.australia.drawing.counters import counters, open_projects
from grandtour.games.australia.drawing.geometry import PLACES, reach
from grandtour.games.australia.drawing.land import region_path
from grandtour.games.australia.drawing.words import base_words, region_words
from grandtour.games.australia.picks import BASE_OF, CARD_OF, CONFIRM, MOVE, REGION_OF, WITHDRAW
from grandtour.games.australia.rules import Australia
from grandtour.games.australia.state import State
from grandtour.games.australia.steps import Fly, Play, Step

_SEAS_FIRST = sorted(range(len(REGIONS)), key=lambda region: bool(REGIONS[region].state))
_NARROW, _WIDE = 22, 38
"""The reach of a base that is no pick, and of one that shares the map with the regions' picks."""


def marks(rules: Australia, scene: Scene[State, Step]) -> Markup:
    layer = _Marks(rules, scene)
    return join(
        el("g", layer.preview(), cls="decor", aria_hidden="true"),
        layer.names(),
        el("g", not layer.choosing_bases and map(layer.area, _SEAS_FIRST)),
        el("g", map(layer.region_target, range(len(REGIONS)))),
        el("g", map(layer.base_target, range(len(BASES)))),
        el("g", callout.callout(scene)),
    )


@lru_cache(maxsize=2)
def _words(state: State) -> list[str]:
    return [region_words(state, region) for region in range(len(REGIONS))]


class _Marks:
    """A move that awaits confirmation is shown as made, but with its projects not yet scored."""

    def __init__(self, rules: Australia, scene: Scene[State, Step]) -> None:
        self.scene, self.words = scene, _words(scene.state)
        self.state = self.shown = state = scene.state
        self.move = scene.offer.get(CONFIRM)
        if self.move is not None:
            after = rules.apply_unchecked(state, self.move)
            self.shown = after._replace(nature=state.nature, industry=state.industry)
        self.first = scene.picked[0] if scene.picked else ""
        # A choice of base is not to be upset by a tap that misses it.
        self.choosing_bases = bool(self.first) and self.first not in REGION_OF
        self.chosen = [BASE_OF[key] for key in scene.picked if key in BASE_OF]
        self.choices = [BASE_OF[key] for key in scene.offer if key in BASE_OF]
        if self.first in CARD_OF or self.first in BASE_OF:
            self.choices = legal.open_bases(state) if self.chosen or self.choices else []
        advised = (self.first if scene.suggested == CONFIRM else scene.suggested) or ""
        self.advised_region, self.advised_base = REGION_OF.get(advised), BASE_OF.get(advised)

    def preview(self) -> Iterator[Content]:
        state, shown, move, seat = self.state, self.shown, self.move, self.state.seat
        outlined = {}
        if isinstance(move, Fly):
            outlined[move.region] = f"seat-{seat} chosen"
        if self.advised_region is not None:
            outlined[self.advised_region] = "advised"
        yield (pieces.outline(region, cls) for region, cls in outlined.items())
        yield pieces.trail(state, move)
        # An outline runs through the region's bases, which must stay on top.
        yield (pieces.base_piece(state, base) for at in outlined for base in REGIONS[at].bases)
        for base in sorted({*self.choices, *self.chosen}):
            yield self._ring(base)
        for region in sorted({at for base in self.chosen for at in BASES[base].regions}):
            yield counters(region, open_projects(shown, region))
        if isinstance(move, Fly):
            place = pieces.plane_place(shown.planes, seat)
            yield shapes.placed(place, shapes.plane(seat), cls="au-ghost")
        elif isinstance(move, Play):
            yield (tracks.ranger(len(state.track) + n, seat, True) for n in range(move.track))

    def _ring(self, base: int) -> Content:
        if base in self.chosen:
            ring = el("circle", r=25, cls="au-ring chosen")
            return shapes.placed(PLACES[base], ring), pieces.base_piece(self.shown, base)
        radius = 23 if self.state.rangers[base] else 18 if BASES[base].ship else 14
        rings = (el("circle", r=radius, cls=cls) for cls in ("au-ring halo", "au-ring"))
        return shapes.placed(PLACES[base], rings), pieces.base_piece(self.state, base)

    def names(self) -> Markup:
        """First come the places of the move, the hint or the lesson, and then those of the log."""
        pending = pieces.changes(self.state, self.shown)
        needed = [labels.base_label(at, pending.get(at, 0), "chosen") for at in self.chosen]
        if self.advised_base is not None:
            needed.append(labels.base_label(self.advised_base, cls="advised"))
        if self.advised_region is not None:
            needed.append(labels.region_label(self.advised_region, "advised"))
        if isinstance(self.move, Fly):
            needed.append(labels.region_label(self.move.region))
        if self.choosing_bases:
            # A paid move offers nearly every base, and so many names would bury the map.
            offered = [labels.base_label(base) for base in self.choices if self.first != MOVE]
            return labels.labels(tuple(needed), tuple(offered))
        flights = (event.step for event in self.scene.recent if isinstance(event.step, Fly))
        changed = pieces.recent_changes(self.scene).items()
        recent = (
            *(labels.region_label(flight.region) for flight in flights),
            *(labels.base_label(base, change, "recent") for base, change in changed),
        )
        return labels.labels(tuple(needed), recent)

    def area(self, region: int) -> Markup:
        """A tap anywhere in a region does what a tap on its name or its counters does."""
        key = REGION_KEYS[region]
        tap = self.scene.shortcut(key) or callout.toggle(self.scene, key)
        return el("path", d=region_path(region), cls="au-reach", **tap)

    def region_target(self, region: int) -> Markup:
        key, words = REGION_KEYS[region], self.words[region]
        x, y, width, height = labels.region_box(region)
        flight = {} if self.choosing_bases else self.scene.pickable(key, f"Fly to {words}")
        return el(
            "g",
            el("title", words),
            el("rect", x=x, y=y, width=width, height=height, rx=24, cls="au-hit"),
            cls="au-region",
            **(flight or callout.toggle(self.scene, key)),
        )

    def base_target(self, base: int) -> Markup:
        scene, key, (x, y) = self.scene, BASE_KEYS[base], PLACES[base]
        words = base_words(self.state, base, scene.names)
        # Picking a base again takes one more ranger from it, so there it cannot mean "go back".
        if base in self.choices or (self.first == MOVE and key in scene.instead):
            tap = scene.pickable(key, f"{self._verb(base)} {words}")
            tap["data_repeat"] = self.first == WITHDRAW
        else:
            tap = {"data_why": key} if self.choosing_bases else callout.toggle(scene, key)
        radius: float = _NARROW
        if "data_pick" in tap:
            radius = reach(base) if self.choosing_bases else min(reach(base), _WIDE)
        return el("circle", el("title", words), cx=x, cy=y, r=radius, cls="au-hit", **tap)

    def _verb(self, base: int) -> str:
        if self.first == WITHDRAW:
            return "Take a ranger from"
        if self.first != MOVE:
            return "Place rangers at"
        aiming = self.chosen and base in legal.targets(self.state, self.chosen[0])
        return "Move the ranger to" if aiming else "Move a ranger from"
