"""A region's name and counters, which show how near its projects are."""

from functools import lru_cache

from grandtour.draw.markup import Markup, classes, el, join, translate
from grandtour.games.australia.drawing import shapes
from grandtour.games.australia.state import Source

Progress = tuple[Source, int, int]
"""An open project: how many bases or rangers it has, and how many it needs (0 if face down)."""

ROW, _WIDTH = 23, 68


@lru_cache(maxsize=512)
def plaque(name: str, projects: tuple[Progress, ...], scored: bool, by_windmill: bool) -> Markup:
    top = -ROW * len(projects) / 2
    rows = (_project(*project, top + n * ROW) for n, project in enumerate(projects))
    return join(
        el("text", name, y=top - 6, cls="au-name"),  # even if empty, so that the rest stays put
        el(
            "g",
            rows,
            not projects and el("path", d=shapes.TICK, transform="translate(0,10)", cls="au-done"),
            by_windmill and el("g", shapes.WHEEL, transform="translate(-39,0) scale(.55)"),
            scored and el("path", d=shapes.STAR, transform=translate(37, top + 6), cls="au-star"),
            cls="au-plaque",
        ),
    )


def _project(source: Source, has: int, needs: int, top: float) -> Markup:
    filled = _WIDTH * min(1, has / needs) if needs else 0
    shape = {"x": -_WIDTH / 2, "y": top + 0.5, "height": ROW - 1, "rx": 6}
    return el(
        "g",
        el("rect", width=_WIDTH, cls="back", **shape),
        filled > 0 and el("rect", width=filled, cls="progress", **shape),
        el("g", shapes.SIGNS[source], transform=f"{translate(-22, top + ROW / 2)} scale(.88)"),
        el("text", f"{has}/{needs or '?'}", x=9, y=top + 17.5),
        cls=classes(
            "au-project",
            source.value,
            not needs and "face-down",
            has > needs > 0 and "over",
            has == needs > 0 and "complete",
        ),
    )
