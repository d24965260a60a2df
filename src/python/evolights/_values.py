"""Turns Python's values into options, and the library's JSON into Python's values."""

import difflib
import functools
import json
import numbers
import os
import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from keyword import iskeyword
from typing import Any, NamedTuple

import numpy

from . import _library

_WHOLE_NUMBER = re.compile(r"-?[0-9]+")
_SIZES = ("WxH", "B")  # whose numbers are parted by x


# Python refuses to convert an int of over 4300 digits, but not a Decimal.
def write_integer(number: int) -> str:
    return f"{Decimal(int(number)):f}"


def read_integer(text: str) -> int:
    return int(Decimal(text))


def _is_list(value: object) -> bool:
    return isinstance(value, list | tuple | range | numpy.ndarray)


def write_item(value: object) -> str:
    if isinstance(value, numpy.generic):
        value = value.item()
    if isinstance(value, str):
        return value
    if isinstance(value, os.PathLike):
        return os.path.join(os.curdir, os.fsdecode(value))  # so that Path("101") is not a row of cells
    if isinstance(value, int) or isinstance(value, float) and value.is_integer():
        return write_integer(int(value))
    if isinstance(value, numbers.Rational):
        return f"{write_integer(value.numerator)}/{write_integer(value.denominator)}"
    if isinstance(value, float):
        return repr(value)
    if _is_list(value):
        raise ValueError("a grid must be a list of rows of numbers, with no more dimensions")
    raise TypeError(f"an option cannot be a {type(value).__name__}")


def _write_grid(value: Any) -> str:
    items = value if _is_list(value) else [value]
    rows = items if all(map(_is_list, items)) else [items]
    if any(isinstance(cell, str) for row in rows for cell in row):
        raise ValueError("a grid must have numbers; or give it as one string, such as '010/111'")
    if rows and all(isinstance(row, tuple) and len(row) == 2 for row in rows):
        raise ValueError("pairs may be rows or places; write rows as lists, or give places as one "
                         "string of (row, column), such as '(0, 0) (3, 0)'")
    # In brackets, a cell such as 101 cannot be read as three.
    return "[" + ",".join("[" + ",".join(map(write_item, row)) + "]" for row in rows) + "]"


class Option(NamedTuple):
    name: str
    letter: str
    argument: str  # the word for its value, such as GRID or WxH; a flag has none
    help: str

    @property
    def keyword(self) -> str:
        word = "p" if self.letter == "p" else self.name.replace("-", "_")
        return f"{word}_" if iskeyword(word) else word

    def write_value(self, value: Any) -> str:
        if isinstance(value, str | os.PathLike):
            return write_item(value)
        if self.argument == "FILE":
            raise ValueError(f"{self.keyword} takes the name of a file")
        if isinstance(value, numpy.ndarray):
            value = value.tolist()
        if self.argument == "GRID" or self.name == "stencil":
            return _write_grid(value)
        if not _is_list(value):
            return write_item(value)
        if all(map(_is_list, value)):
            return ";".join(map(self.write_value, value))  # as if the option were repeated
        return ("x" if self.argument in _SIZES else ",").join(map(write_item, value))


@functools.cache
def list_options(command: str) -> list[Option]:
    lines = _library.call(_library.list_options, command.encode(), is_brief=True).decode().splitlines()
    return [Option(*line.split("\t")) for line in lines]


@functools.cache
def _index_options(command: str) -> dict[str, Option]:
    return {keyword: option for option in list_options(command)
            for keyword in (option.keyword, option.letter or option.name, option.name.replace("-", "_"),
                            option.name.replace("colors", "colours"))}


def write_options(command: str, options: Mapping[str, object], given: Sequence[str] = ()) -> list[str]:
    """Returns the words for the keywords, which may not repeat a given word. None is no value."""
    known, words = _index_options(command), list(given)
    for keyword, value in options.items():
        option = known.get(keyword.rstrip("_"))
        if option is None:
            near = difflib.get_close_matches(keyword, known, 1)
            keywords = ", ".join(other.keyword for other in list_options(command))
            advice = f"did you mean {near[0]}?" if near else f"there are {keywords}"
            raise ValueError(f"there is no keyword {keyword}; {advice}")
        if value is None:
            continue
        if any(word.partition("=")[0] == f"--{option.name}" for word in words):
            raise ValueError(f"{option.keyword} is given twice")
        if isinstance(value, bool | numpy.bool_) == bool(option.argument):
            wanted = "a value, and not True or False" if option.argument else "True or False"
            raise ValueError(f"{keyword} takes {wanted}")
        if option.argument:
            words.append(f"--{option.name}={option.write_value(value)}")
        elif value:
            words.append(f"--{option.name}")
    return words[len(given):]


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
