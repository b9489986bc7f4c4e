"""The board, which is this edition's own design (U51 to U55).

The rules' graph and the drawing's outlines are both made from the table below. Links store regions
and bases by their position in it, so it never changes.
"""

from typing import NamedTuple

from grandtour.games.australia.pieces import COLOURS

# Region; state (none at sea); colour; the bases on its border, clockwise.
_TABLE = """\
Kimberley; WA; green; Broome, Wyndham, Wave Hill, Lake Mackay, Lake Dora
Pilbara; WA; orange; Carnarvon, Broome, Lake Dora, Meekatharra
Gibson Desert; WA; grey; Lake Dora, Lake Mackay, Wingellina, Leonora, Meekatharra
Wheatbelt; WA; green; Carnarvon, Meekatharra, Leonora, Albany
Goldfields; WA; orange; Leonora, Wingellina, Eucla, Albany
Top End; NT; orange; Wyndham, Darwin, Burketown, Camooweal, Wave Hill
Tanami; NT; red; Wave Hill, Camooweal, Urandangi, Lake Mackay
Red Centre; NT; yellow; Lake Mackay, Urandangi, Poeppel Corner, Kulgera, Wingellina
Cape York; Qld; green; Burketown, Somerset, Townsville, Hughenden, Urandangi, Camooweal
Channel Country; Qld; orange; Urandangi, Hughenden, Tambo, Hebel, Cameron Corner, Poeppel Corner
Capricornia; Qld; grey; Townsville, Bundaberg, Tambo, Hughenden
Darling Downs; Qld; green; Bundaberg, Tweed Heads, Hebel, Tambo
Nullarbor; SA; green; Wingellina, Kulgera, Tarcoola, Ceduna, Eucla
Lake Eyre; SA; red; Kulgera, Poeppel Corner, Cameron Corner, Broken Hill, Tarcoola
Flinders Ranges; SA; yellow; Tarcoola, Broken Hill, Mildura, Portland, Ceduna
Riverina; NSW; grey; Cameron Corner, Hebel, Albury, Mildura, Broken Hill
Blue Mountains; NSW; yellow; Hebel, Tweed Heads, Eden, Albury
Gippsland; Vic; red; Mildura, Albury, Eden, Portland
Timor Sea;; blue; Ship 1, Ship 2, Darwin, Wyndham, Broome
Arafura Sea;; blue; Ship 2, Ship 3, Somerset, Burketown, Darwin
Coral Sea;; blue; Ship 3, Ship 4, Tweed Heads, Bundaberg, Townsville, Somerset
Tasman Sea;; blue; Ship 4, Ship 5, Portland, Eden, Tweed Heads
Great Australian Bight;; blue; Ship 5, Ship 6, Albany, Eucla, Ceduna, Portland
Indian Ocean;; blue; Ship 6, Ship 1, Broome, Carnarvon, Albany
"""


class Region(NamedTuple):
    name: str
    state: str
    colour: int
    bases: tuple[int, ...]
    """Clockwise, so that each two in a row are the ends of a stretch of border."""
    mask: int
    """A bit for each of its bases."""


class Base(NamedTuple):
    name: str
    regions: tuple[int, ...]
    worth: int
    """Points for each ranger here: 1 in a camp, 2 on a ship (U28)."""

    @property
    def ship(self) -> bool:
        return self.worth == 2


def _read_table() -> tuple[tuple[Region, ...], tuple[Base, ...]]:
    rows = [[cell.strip() for cell in line.split(";")] for line in _TABLE.splitlines()]
    names = list(dict.fromkeys(base for row in rows for base in row[3].split(", ")))
    names.sort(key=lambda name: (name.startswith("Ship"), name))
    regions = []
    for name, state, colour, border in rows:
        bases = tuple(map(names.index, border.split(", ")))
        mask = sum(1 << base for base in bases)
        regions.append(Region(name, state, COLOURS.index(colour), bases, mask))
    return tuple(regions), tuple(
        Base(
            name,
            tuple(at for at, region in enumerate(regions) if base in region.bases),
            2 if name.startswith("Ship") else 1,
        )
        for base, name in enumerate(names)
    )


def _key(name: str) -> str:
    return name.lower().replace("ship ", "s").replace(" ", "-")


REGIONS, BASES = _read_table()

REGION_KEYS = tuple(_key(region.name) for region in REGIONS)
BASE_KEYS = tuple(_key(base.name) for base in BASES)
"""The names in notation and picks."""

NEARBY = tuple(
    tuple(at for at, other in enumerate(REGIONS) if (region.mask & other.mask).bit_count() > 1)
    for region in REGIONS
)
"""Each region with its neighbours, which share both ends of a stretch of border (U42)."""

ALL_REGIONS = (1 << len(REGIONS)) - 1

NOWHERE = -1
"""In place of a region or a base."""
