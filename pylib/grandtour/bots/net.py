"""A small neural net in plain Python, and the file that holds its weights.

A row of weights is one long integer with 32 bits for each unit, so that one addition serves a whole
layer. Whole numbers also give the same answer on every platform.
"""

import json
import zlib
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, chain, compress, pairwise
from operator import mul
from pathlib import Path
from struct import Struct, pack, unpack_from
from typing import Any, Final

PRECISION: Final = 9
ONE: Final = 1 << PRECISION
"""Weights and activations count in parts of this."""

FOLDER: Final = Path(__file__).with_name("judges")

Rows = Sequence[Sequence[int]]
"""A layer's weights: a row for each input, and last the biases."""


def starts(*sizes: int) -> list[int]:
    """The first number of each group of inputs, and then how many there are in all."""
    return list(accumulate(sizes, initial=0))


class _Layer:
    def __init__(self, rows: Rows) -> None:
        self._units = units = Struct(f"<{len(rows[0])}i")
        ones = int.from_bytes(units.pack(*[1] * len(rows[0])), "little")
        self._signs = signs = ones << 31
        *self.rows, bias = [
            (int.from_bytes(units.pack(*row), "little") ^ signs) - signs for row in rows
        ]
        self._start = signs + (bias << PRECISION)
        """With 2**31 added to each unit, none borrows from its neighbour."""

    def weigh(self, inputs: Sequence[int]) -> int:
        total: int = sum(map(mul, filter(None, inputs), compress(self.rows, inputs)))
        return total

    def rectified(self, total: int) -> Sequence[int]:
        total += self._start
        positive = total & self._signs
        kept = total & (positive - (positive >> 31 - PRECISION))
        return self._units.unpack((kept >> PRECISION).to_bytes(self._units.size, "little"))

    def plain(self, total: int) -> list[float]:
        signed = (total + self._start ^ self._signs).to_bytes(self._units.size, "little")
        return [unit / (ONE * ONE) for unit in self._units.unpack(signed)]


class Net:
    """`notes` name the recipe that made it, and hold what was fitted beside the weights."""

    def __init__(self, layers: Sequence[Rows], notes: Mapping[str, Any]) -> None:
        self._layers = [_Layer(rows) for rows in layers]
        self._pairs = list(pairwise(self._layers))
        self.notes = notes

    def total(self, inputs: Iterable[int]) -> int:
        """What these inputs bring, each once for every time that it is named. Totals add up."""
        return sum(map(self._layers[0].rows.__getitem__, inputs)) << PRECISION

    def weigh(self, amounts: Iterable[float]) -> int:
        """The total of an amount for every input."""
        return self._layers[0].weigh([round(amount * ONE) for amount in amounts])

    def outputs(self, total: int) -> list[float]:
        for layer, following in self._pairs:
            total = following.weigh(layer.rectified(total))
        return self._layers[-1].plain(total)


def file_of(game: str) -> str:
    return f"{game}.bin"


def write_net(layers: Sequence[Rows], notes: Mapping[str, Any]) -> bytes:
    """A line of JSON, and then the weights, in 16 bits each and compressed."""
    sizes = [len(layers[0]) - 1, *(len(rows[0]) for rows in layers)]
    weights = [*chain.from_iterable(chain.from_iterable(layers))]
    line = json.dumps({**notes, "sizes": sizes})
    return f"{line}\n".encode() + zlib.compress(pack(f"<{len(weights)}h", *weights), 9)


def read_net(data: bytes) -> Net:
    line, _, packed = data.partition(b"\n")
    notes, weights = json.loads(line), zlib.decompress(packed)
    layers, at = [], 0
    for inputs, units in pairwise(notes["sizes"]):
        starts = range(at, at + 2 * units * (inputs + 1), 2 * units)
        layers.append([unpack_from(f"<{units}h", weights, start) for start in starts])
        at = starts.stop
    return Net(layers, notes)


NETS: Final[dict[str, Net]] = {}
"""Those that have been read, by game. The page has no FOLDER, and puts them here itself."""


def net_of(game: str) -> Net:
    if game not in NETS:
        NETS[game] = read_net((FOLDER / file_of(game)).read_bytes())
    return NETS[game]
