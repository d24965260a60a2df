"""Turns Python's values into options, and the library's JSON into Python's values."""

import json
import numbers
import os
import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

import numpy

_WHOLE_NUMBER = re.compile(r"-?[0-9]+")
_SIZES = ("size", "board", "page")  # whose numbers are parted by x


# Python refuses to convert an int of over 4300 digits, but not a Decimal.
def write_integer(number: int) -> str:
    return f"{Decimal(int(number)):f}"


def read_integer(text: str) -> int:
    return int(Decimal(text))


def _write_grid(rows: Any) -> str:
    return "[" + ",".join("[" + ",".join(map(write_value, row)) + "]" for row in rows) + "]"


def write_value(value: object, separator: str = ",") -> str:
    if isinstance(value, numpy.ndarray | numpy.generic):
        value = value.tolist()
    if isinstance(value, str | os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, int):
        return write_integer(value)
    if isinstance(value, numbers.Rational):
        return f"{write_integer(value.numerator)}/{write_integer(value.denominator)}"
    if isinstance(value, float):
        return repr(value)
    if not isinstance(value, list | tuple | range):
        raise TypeError(f"an option cannot be a {type(value).__name__}")
    if any(isinstance(item, list | tuple | range | numpy.ndarray) for item in value):
        if not all(isinstance(item, list | tuple | range | numpy.ndarray) for item in value):
            raise ValueError("a grid must be a list of rows")
        return _write_grid(value)
    if len(value) == 1 and not isinstance(value[0], str):
        return _write_grid([value])  # alone, 101 could be read as three cells
    return separator.join(map(write_value, value))


def write_options(options: Mapping[str, object]) -> list[str]:
    """True gives a flag. None and False leave the option out."""
    words = []
    for keyword, value in options.items():
        name = keyword.rstrip("_").replace("_", "-")
        option = f"-{name}" if len(name) == 1 else f"--{name}"
        if value is True or value is numpy.True_:
            words.append(option)
        elif value is not None and value is not False and value is not numpy.False_:
            words += [option, write_value(value, "x" if name in _SIZES else ",")]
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
