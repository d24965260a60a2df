"""Patterns, and a function for each of the other commands."""

import contextlib
import ctypes
import inspect
import operator
import os
import tempfile
import weakref
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import numpy
from numpy.typing import NDArray

from . import _library
from ._values import list_options, read_findings, read_integer, write_integer, write_item, write_options

_MOST_SIDE = 10**6
_MOST_CELLS = 2**32
_SHOWN_SIZE = (480, 480)
_OF_PRINTING = ("format", "json", "signed")  # the options of grid that name no pattern

_T = TypeVar("_T")


def _listing_keywords(command: str, but: tuple[str, ...] = ("json",)) -> Callable[[_T], _T]:
    """Adds a command's options to a docstring, for help() to show."""
    def document(thing: _T) -> _T:
        lines = (f"{option.keyword}={option.argument or True}: {option.help}"
                 for option in list_options(command) if option.name not in but)
        thing.__doc__ = "\n    ".join([f"{inspect.getdoc(thing)}\n\nKeywords:", *lines])
        return thing
    return document


@contextlib.contextmanager
def _scratch_scene() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder, "pattern.evolights")


def _may_name_file(word: str) -> bool:
    name, _, value = word.partition("=")
    return name == "--scene" or value == "-" or os.path.exists(value)


def _run(command: str, words: list[str], warns: bool = True) -> bytes:
    return _library.call(_library.run, _library.to_array([command, *words]), warns=warns)


def _write_file(command: str, words: list[str]) -> None:
    if "--output=-" in words:
        raise ValueError("name a file; to get the bytes, call picture() or run()")
    _run(command, words)


def run(command: str, *arguments: object, **options: object) -> bytes:
    """Runs any command of evolights-cli, and returns what it would print."""
    return _run(command, [*write_options(command, options), *map(write_item, arguments)])


def _get_findings(command: str, words: list[str]) -> Any:
    """Returns None if the command is told to draw them in a file."""
    if not any(word.startswith("--output=") for word in words):
        return read_findings(_run(command, [*words, "--json"]))
    _write_file(command, words)
    return None


def _ask(command: str, options: dict[str, object]) -> Any:
    return _get_findings(command, write_options(command, options))


class Picture(bytes):
    """The bytes of a PNG, which a notebook shows."""

    def _repr_png_(self) -> bytes:
        return bytes(self)

    def __repr__(self) -> str:
        return f"<a PNG of {len(self)} bytes>"


@_listing_keywords("grid", but=_OF_PRINTING)
class Pattern:
    """A value for every cell of the grid, computed when it is asked for."""

    def __init__(self, **options: object) -> None:
        if any(options.get(name) for name in _OF_PRINTING):
            raise ValueError("signed is for cells() and pictures, and format and json are for run()")
        self._words = write_options("grid", options)
        self._scene: bytes | None = None
        # A file may change later, so what it holds now is kept as a scene.
        if any(map(_may_name_file, self._words)):
            with _scratch_scene() as path:
                self.save(path)
                self._scene = path.read_bytes()
        self._open()

    @contextlib.contextmanager
    def _spell(self, command: str, options: dict[str, object]) -> Iterator[list[str]]:
        """Gives the words for this pattern and for the keywords."""
        words = write_options(command, options, self._words)
        if any(word.startswith("--colors=") for word in words):
            raise ValueError("for other colours, make a new Pattern")
        if self._scene is None:
            yield [*self._words, *words]
            return
        with _scratch_scene() as path:
            path.write_bytes(self._scene)
            # A scene has a tile only as a region, which check would not take for a torus.
            yield [f"--scene={path}", *{"--tile"}.intersection(self._words), *words]

    def _open(self) -> None:
        self._handle = ctypes.c_void_p()
        weakref.finalize(self, _library.pattern_free, self._handle).atexit = False
        with self._spell("grid", {}) as words:
            _library.call(self._build, _library.to_array(words))

    # The library is called from methods, so that the pattern outlives work that Ctrl+C has left.
    def _build(self, call: int, words: object) -> Any:
        return _library.pattern_new(call, words, ctypes.byref(self._handle))

    def _fill(self, call: int, x: bytes, y: bytes, cells: NDArray[numpy.uint16]) -> Any:
        height, width = cells.shape
        return _library.pattern_get_cells(call, self._handle, x, y, width, height, cells.ctypes.data)

    def __getstate__(self) -> tuple[list[str], bytes | None]:
        return self._words, self._scene

    def __setstate__(self, state: tuple[list[str], bytes | None]) -> None:
        self._words, self._scene = state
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
              height: int | None = None, *, signed: bool = False) -> NDArray[Any]:
        """Returns a window as an array of rows. With no arguments, that is the bounds.

        The values are uint16, from 0 to p - 1. If signed, they are the int16 nearest to 0.
        """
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
        if not signed:
            return cells
        nearest = cells.view(numpy.int16)
        nearest[nearest > self.p // 2] -= self.p
        return nearest

    def check(self, **options: object) -> dict[str, Any]:
        """Clicks the pattern, and counts the lights that it leaves."""
        with self._spell("check", options) as words:
            findings: dict[str, Any] = _get_findings("check", words)
        return findings

    def census(self, **options: object) -> Any:
        """Counts the cells of each colour. formula=True adds the generating function."""
        with self._spell("census", options) as words:
            return _get_findings("census", words)

    def picture(self, **options: object) -> Picture:
        """Returns a PNG to look at. The keywords are those of save().

        Where cells are smaller than a pixel it shows an earlier step, as the window does.
        """
        is_tile = options.get("tile") or "--tile" in self._words
        if not is_tile and options.keys().isdisjoint({"size", "scale", "width", "page"}):
            options["size"] = _SHOWN_SIZE
        with self._spell("export", dict(output="-", **options)) as words:
            return Picture(_run("export", words, warns=False))

    @_listing_keywords("export", but=("output", "colors"))
    def save(self, path: str | os.PathLike[str], **options: object) -> None:
        """Writes a .png, .svg, .pdf, .tex, .html or .evolights."""
        with self._spell("export", dict(output=path, **options)) as words:
            _write_file("export", words)

    @_listing_keywords("movie", but=("output", "colors"))
    def save_movie(self, path: str | os.PathLike[str], **options: object) -> None:
        """Writes a movie."""
        with self._spell("movie", dict(output=path, **options)) as words:
            _write_file("movie", words)

    def _repr_png_(self) -> bytes:
        return bytes(self.picture())


@_listing_keywords("figure")
def figure(*scenes: object, **options: object) -> None:
    """Sets patterns, scene files or seeds side by side, or makes a web page or slides of them."""
    colours = {key: options.get(key) for key in ("p", "colors", "colours")}
    with contextlib.ExitStack() as scratch:
        def name(scene: object) -> object:
            if isinstance(scene, str | os.PathLike):
                return scene
            if not isinstance(scene, Pattern):
                if options.get("seed") is not None:
                    raise ValueError("seed would replace a panel that is a seed itself")
                scene = Pattern(seed=scene, **colours)
            path = scratch.enter_context(_scratch_scene())
            scene.save(path)
            return path

        run("figure", *map(name, scenes), **options)


@_listing_keywords("quiet")
def quiet(**options: object) -> Any:
    """Finds the patterns that leave a board dark."""
    return _ask("quiet", options)


@_listing_keywords("solve")
def solve(**options: object) -> Any:
    """Solves a position, or shows why it cannot be solved."""
    return _ask("solve", options)


@_listing_keywords("search")
def search(**options: object) -> Any:
    """Lists the patterns within a square that leave a given number of lights."""
    return _ask("search", options)


@_listing_keywords("diagonal")
def diagonal(**options: object) -> Any:
    """Chases the lights along a diagonal."""
    return _ask("diagonal", options)


@_listing_keywords("curve")
def curve(**options: object) -> Any:
    """Lists the points of the curve g = 0, with their group."""
    return _ask("curve", options)


@_listing_keywords("hasse")
def hasse(**options: object) -> Any:
    """Gives the curve's trace for each prime up to a bound."""
    return _ask("hasse", options)
