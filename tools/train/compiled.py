"""What the games that play themselves in Numba share: compiling, and a quick pass through a net."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

from tools.train.recipe import Array, Layers

F = TypeVar("F", bound=Callable[..., Any])

Record = Any
"""One item of a structured array, whose fields Numba reads as attributes."""

Scratch = tuple[Array, Array, Array, Array, Array]
"""The units of the three layers, and room for the numbers and amounts of some inputs."""

WIDTHS = 16, 32, 64, 96, 128


def compiled(function: F) -> F:
    return cast(F, numba.njit(function))


def leaf(function: F) -> F:
    """For a function that makes no array, and so need not count references to any."""
    return cast(F, numba.njit(error_model="numpy", _nrt=False)(function))


def inlined(function: F) -> F:
    return cast(F, numba.njit(error_model="numpy", _nrt=False, forceinline=True)(function))


def record_of(dtype: Any, fields: Mapping[str, Any]) -> Array:
    """As an array of one. A sequence that is shorter than its field leaves zeros."""
    found = np.zeros(1, dtype)
    for name in dtype.names:
        if np.ndim(value := fields[name]):
            found[name][0, : len(value)] = value
        else:
            found[name] = value
    return found


def _add_rows(
    typing: Any, units: Any, start: Any, weights: Any, rows: Any, amounts: Any, count: Any
) -> Any:
    """units = start + the sum of `count` rows of `weights`, each times its amount.

    Numba's own loops store the sum after each row. This keeps it in registers: thrice as fast.
    """

    def generate(context: Any, code: Any, signature: Any, arguments: Any) -> None:
        arrays = [
            context.make_array(kind)(context, code, value)
            for kind, value in zip(signature.args[:5], arguments, strict=False)
        ]
        units, start, weights, rows, amounts = (array.data for array in arrays)
        for width in WIDTHS:
            vector = ir.VectorType(ir.FloatType(), width)
            pointer, firsts = vector.as_pointer(), ir.VectorType(ir.IntType(32), width)(None)
            with code.if_then(code.icmp_signed("==", arrays[0].nitems, cgutils.intp_t(width))):
                total = cgutils.alloca_once_value(
                    code, code.load(code.bitcast(start, pointer), align=4)
                )
                with cgutils.for_range(code, arguments[5]) as loop:
                    number = code.zext(code.load(code.gep(rows, [loop.index])), cgutils.intp_t)
                    row = code.gep(weights, [code.mul(number, cgutils.intp_t(width))])
                    amount = code.load(code.gep(amounts, [loop.index]))
                    spread = code.insert_element(vector(None), amount, cgutils.int32_t(0))
                    spread = code.shuffle_vector(spread, spread, firsts)
                    row = code.load(code.bitcast(row, pointer), align=4)
                    part = code.fmul(row, spread, flags=["contract"])
                    code.store(code.fadd(code.load(total), part, flags=["contract"]), total)
                code.store(code.load(total), code.bitcast(units, pointer), align=4)

    return numba.void(units, start, weights, rows, amounts, numba.intp), generate


add_rows: Callable[[Array, Array, Array, Array, Array, int], None] = intrinsic(_add_rows)


def _padded(part: Array) -> Array:
    """To the next of WIDTHS, and starting on a line of the processor's cache."""
    shape = (*part.shape[:-1], min(width for width in WIDTHS if width >= part.shape[-1]))
    room = np.zeros(np.prod(shape) + 16, np.float32)
    padded = room[-room.ctypes.data % 64 // 4 :][: np.prod(shape)].reshape(shape)
    padded[..., : part.shape[-1]] = part
    return padded


def prepared(layers: Layers) -> tuple[Layers, Scratch]:
    padded = tuple((_padded(weights), _padded(biases)) for weights, biases in layers)
    first, second, third = (_padded(biases) for _, biases in padded)
    return padded, (first, second, third, np.zeros(1024, np.uint32), np.ones(1024, np.float32))


@inlined
def _pass_on(below: Array, layer: tuple[Array, Array], units: Array, scratch: Scratch) -> None:
    rows, amounts, count = scratch[3], scratch[4], np.uint32(0)
    for unit in range(len(layer[0])):
        rows[count], amounts[count] = unit, below[unit]
        count += np.uint32(below[unit] > 0)
    add_rows(units, layer[1], layer[0], rows, amounts, int(count))


@inlined
def finish(layers: Layers, scratch: Scratch) -> None:
    """Work out the later layers, once the first one's units have been added up."""
    _pass_on(scratch[0], layers[1], scratch[1], scratch)
    _pass_on(scratch[1], layers[2], scratch[2], scratch)
