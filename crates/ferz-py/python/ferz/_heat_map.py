"""Counts by square, as an array that draws itself. Importing this imports NumPy."""

import math
from typing import Any

import numpy

from ferz._native import Picture
from ferz._types import Path


class HeatMap(numpy.ndarray[tuple[int, ...], numpy.dtype[Any]]):
    """The solutions through each square: a read-only array that a notebook draws as a heat map.

    A slice or a copy has no picture, and arithmetic gives a plain array.
    """

    _picture: Picture | None = None

    def svg(self) -> str:
        """The heat map as an SVG document."""
        return self._drawn().svg()

    def png(self) -> bytes:
        """The heat map as the bytes of a PNG file."""
        return self._drawn().png()

    def save(self, path: Path) -> None:
        """Saves the heat map as SVG or PNG, as the file's name says."""
        self._drawn().save(path)

    def _drawn(self) -> Picture:
        if self._picture is None:
            raise ValueError("only the counts of a whole board, of up to 100 rows, have a heat map")
        return self._picture

    def _repr_svg_(self) -> str | None:
        return self._picture.svg() if self._picture else None

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        return numpy.asarray(array)[()]

    def __repr__(self) -> str:
        return repr(numpy.asarray(self))


def heat_map(counts: list[int], picture: Picture | None) -> HeatMap:
    size = math.isqrt(len(counts))
    # Their sum must fit too.
    dtype = numpy.int64 if sum(counts) < 2**63 else object
    array = numpy.array(counts, dtype).reshape(size, size).view(HeatMap)
    array._picture = picture
    array.flags.writeable = False
    return array
