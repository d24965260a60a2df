"""Turns Python's values into options, and the library's JSON into Python's values."""

import difflib
import functools
import json
import numbers
import os
import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

import numpy

from . import _library

_WHOLE_NUMBER = re.compile(r"-?[0-9]+")
_GRIDS = ("GRID", "S")
_SIZES = ("WxH", "B")  # whose numbers are parted by x


# Python refuses to convert an int of over 4300 digits, but not a Decimal.
def write_integer(number: int) -> str:
    return f"{Decimal(int(number)):f}"


def read_integer(text: str) -> int:
    return int(Decimal(text))


def _is_list(value: object) -> bool:
    return isinstance(value, list | tuple | range | numpy.ndarray)


def _write_item(value: object) -> str:
    if isinstance(value, numpy.generic):
        value = value.item()
    if isinstance(value, str | os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, int):
        return write_integer(value)
    if isinstance(value, numbers.Rational):
        return f"{write_integer(value.numerator)}/{write_integer(value.denominator)}"
    if isinstance(value, float):
        return repr(value)
    if _is_list(value):
        raise ValueError("a grid must be a list of rows of numbers, with no more dimensions")
    raise TypeError(f"an option cannot be a {type(value).__name__}")


def write_value(value: Any, argument: str = "GRID") -> str:
    """`argument` is the word that the option's help has for its value, such as GRID or WxH."""
    if isinstance(value, numpy.ndarray):
        value = value.tolist()
    if not _is_list(value):
        return _write_item(value)
    if any(map(_is_list, value)) or argument in _GRIDS:
        rows = value if all(map(_is_list, value)) else [value]
        if any(isinstance(cell, str) for row in rows for cell in row):
            raise ValueError("a grid must have numbers; or give it as one string, such as '010/111'")
        # In brackets, a cell such as 101 cannot be read as three.
        return "[" + ",".join("[" + ",".join(map(_write_item, row)) + "]" for row in rows) + "]"
    return ("x" if argument in _SIZES else ",").join(map(_write_item, value))


@functools.cache
def _list_options(command: str) -> dict[str, tuple[str, str]]:
    """From each keyword of a command to its option's name, and the word for its value."""
    keywords = {}
    for line in _library.call(_library.list_options, command.encode()).decode().splitlines():
        name, letter, argument, _ = line.split("\t")
        for keyword in letter or name, name.replace("-", "_"), name.replace("colors", "colours"):
            keywords[keyword] = name, argument
    return keywords


def write_options(command: str, options: Mapping[str, object], given: Sequence[str] = ()) -> list[str]:
    """Returns the words that are given already, and then those for the keywords. None is no value."""
    known, words = _list_options(command), list(given)
    for keyword, value in options.items():
        if keyword.rstrip("_") not in known:
            near = difflib.get_close_matches(keyword, known, 1)
            advice = f"did you mean {near[0]}?" if near else f"see evolights-cli {command} --help"
            raise ValueError(f"there is no keyword {keyword}; {advice}")
        name, argument = known[keyword.rstrip("_")]
        if value is None:
            continue
        if any(word.partition("=")[0] == f"--{name}" for word in words):
            raise ValueError(f"{name} is given twice")
        if isinstance(value, bool | numpy.bool_) == bool(argument):
            raise ValueError(f"{keyword} takes {'a value, and not ' if argument else ''}True or False")
        if argument:
            words.append(f"--{name}={write_value(value, argument)}")
        elif value:
            words.append(f"--{name}")
    return words


def _is_grid(value: list[Any]) -> bool:
    return bool(value) and all(
        isinstance(row, list) and len(row) == len(value[0]) > 0 and isinstance(row[0], int)
        for row in value)


def _convert(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _convert(item) for key, item in value.items()}
    if isinstance(value, list):
        return numpy.array(value) if _is_grid(value) else [_convert(item) for item in value]
    if isinstance(value, str) and _WHOLE_NUMBER.fullmatch(value):
        return read_integer(value)
    return value


def read_findings(text: bytes) -> Any:
    """The JSON holds no text of the user's, so a string of digits is always a large integer."""
    return _convert(json.loads(text))
