"""Patterns, and a function for each of the other commands."""

import ctypes
import operator
import os
import weakref
from collections.abc import Sequence
from typing import Any

import numpy
from numpy.typing import NDArray

from . import _library
from ._values import read_findings, read_integer, write_integer, write_options, write_value

_MOST_SIDE = 10**6
_MOST_CELLS = 2**32
_SHOWN_SIZE = (480, 480)


def _run(command: str, words: list[str], warns: bool = True) -> bytes:
    return _library.call(_library.run, _library.to_array([command, *words]), warns=warns)


def _write_file(command: str, words: list[str]) -> None:
    if "--output=-" in words:
        raise ValueError("name a file; to get the bytes, call picture() or run()")
    _run(command, words)


def run(command: str, *arguments: object, **options: object) -> bytes:
    """Runs any command of evolights-cli, and returns what it would print."""
    return _run(command, [*write_options(command, options), *map(write_value, arguments)])


def _ask(command: str, options: dict[str, object], given: Sequence[str] = ()) -> Any:
    """Returns a command's findings, or None if it is told to draw them in a file."""
    words = write_options(command, options, given)
    if not any(word.startswith("--output=") for word in words):
        return read_findings(_run(command, [*words, "--json"]))
    _write_file(command, words)
    return None


class Picture(bytes):
    """The bytes of a PNG, which a notebook shows."""

    def _repr_png_(self) -> bytes:
        return bytes(self)

    def __repr__(self) -> str:
        return f"<a PNG of {len(self)} bytes>"


class Pattern:
    """A value for every cell of the grid, computed when it is asked for.

    The keywords are the options of `evolights-cli grid` that name a pattern, such as
    p, steps, power, seed, stencil, leave, lights and scene.
    """

    def __init__(self, **options: object) -> None:
        self._words = write_options("grid", options)
        self._open()

    def _open(self) -> None:
        self._handle = ctypes.c_void_p()
        weakref.finalize(self, _library.pattern_free, self._handle).atexit = False
        _library.call(self._build, _library.to_array(self._words))

    # The library is called from methods, so that the pattern outlives work that Ctrl+C has left.
    def _build(self, call: int, words: object) -> Any:
        return _library.pattern_new(call, words, ctypes.byref(self._handle))

    def _fill(self, call: int, x: bytes, y: bytes, cells: NDArray[numpy.uint16]) -> Any:
        height, width = cells.shape
        return _library.pattern_get_cells(call, self._handle, x, y, width, height, cells.ctypes.data)

    def __getstate__(self) -> dict[str, list[str]]:
        return {"words": self._words}

    def __setstate__(self, state: dict[str, list[str]]) -> None:
        self._words = state["words"]
        self._open()

    def __repr__(self) -> str:
        words = (word if len(word) <= 60 else word[:57] + "..." for word in self._words)
        return f"<evolights.Pattern {' '.join(words)}>"

    @property
    def p(self) -> int:
        """The number of colours."""
        return int(_library.pattern_get_modulus(self._handle))

    @property
    def bounds(self) -> tuple[int, int, int, int] | None:
        """Its x, y, width and height; or None if it is infinite."""
        text = _library.pattern_get_bounds(self._handle)
        if text is None:
            return None
        x, y, width, height = map(read_integer, text.decode().split(","))
        return x, y, width, height

    def cells(self, x: int | None = None, y: int | None = None, width: int | None = None,
              height: int | None = None) -> NDArray[numpy.uint16]:
        """Returns a window as an array of rows. With no arguments, that is the bounds."""
        given = [operator.index(part) for part in (x, y, width, height) if part is not None]
        window = given or self.bounds
        if window is None:
            raise ValueError("this pattern is infinite; give x, y, width and height")
        if len(window) != 4:
            raise ValueError("give all of x, y, width and height, or none")
        x, y, width, height = window
        if not (0 <= width <= _MOST_SIDE and 0 <= height <= _MOST_SIDE) or width * height > _MOST_CELLS:
            raise ValueError("a window may be from 0 to a million cells a side, and up to 2^32 in all; "
                             "choose one with x, y, width and height")
        cells = numpy.empty((height, width), numpy.uint16)
        _library.call(self._fill, write_integer(x).encode(), write_integer(y).encode(), cells)
        return cells

    def check(self, **options: object) -> dict[str, Any]:
        """Clicks the pattern, and counts the lights that it leaves."""
        findings: dict[str, Any] = _ask("check", options, self._words)
        return findings

    def census(self, **options: object) -> Any:
        """Counts the cells of each colour. formula=True adds the generating function."""
        return _ask("census", options, self._words)

    def picture(self, **options: object) -> Picture:
        """Returns a PNG to look at. The keywords are the options of `evolights-cli export`.

        Where cells are smaller than a pixel it shows an earlier step, as the window does.
        """
        if options.keys().isdisjoint({"size", "scale", "width", "page"}):
            options["size"] = _SHOWN_SIZE
        words = write_options("export", dict(output="-", **options), self._words)
        return Picture(_run("export", words, warns=False))

    def save(self, path: str | os.PathLike[str], **options: object) -> None:
        """Writes a .png, .svg, .pdf, .tex, .html or .evolights, as `evolights-cli export` does."""
        _write_file("export", write_options("export", dict(output=path, **options), self._words))

    def save_movie(self, path: str | os.PathLike[str], **options: object) -> None:
        """Writes a movie. The keywords are the options of `evolights-cli movie`."""
        _write_file("movie", write_options("movie", dict(output=path, **options), self._words))

    def _repr_png_(self) -> bytes:
        return bytes(self.picture())


def figure(*scenes: object, **options: object) -> None:
    """Sets scene files or seeds side by side, or makes a web page or slides of them."""
    run("figure", *scenes, **options)


def quiet(**options: object) -> Any:
    """Finds the patterns that leave a board dark."""
    return _ask("quiet", options)


def solve(**options: object) -> Any:
    """Solves a position, or shows why it cannot be solved."""
    return _ask("solve", options)


def search(**options: object) -> Any:
    """Lists the patterns within a square that leave a given number of lights."""
    return _ask("search", options)


def diagonal(**options: object) -> Any:
    """Chases the lights along a diagonal."""
    return _ask("diagonal", options)


def curve(**options: object) -> Any:
    """Lists the points of the curve g = 0, with their group."""
    return _ask("curve", options)


def hasse(**options: object) -> Any:
    """Gives the curve's trace for each prime up to a bound."""
    return _ask("hasse", options)
