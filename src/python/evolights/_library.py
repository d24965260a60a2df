"""Calls libevolights. ctypes releases the interpreter's lock for the length of each call."""

import ctypes
import functools
import inspect
import os
import sys
import warnings
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_uint, c_void_p
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).parent
_SUFFIX = {"darwin": ".dylib", "win32": ".dll"}.get(sys.platform, ".so")
_INVALID = 2
_MOST_THREADS = 1024

_library = ctypes.CDLL(str(_FOLDER / f"libevolights{_SUFFIX}"))


def _declare(name: str, result: Any, *parameters: Any) -> Any:
    function = getattr(_library, f"evolights_{name}")
    function.restype, function.argtypes = result, parameters
    return function


VERSION: str = _declare("get_version", c_char_p)().decode()
run = _declare("run", c_int, c_void_p, POINTER(c_char_p))
list_options = _declare("list_options", c_int, c_void_p, c_char_p)
pattern_new = _declare("pattern_new", c_int, c_void_p, POINTER(c_char_p), POINTER(c_void_p))
pattern_free = _declare("pattern_free", None, c_void_p)
pattern_get_modulus = _declare("pattern_get_modulus", c_uint, c_void_p)
pattern_get_bounds = _declare("pattern_get_bounds", c_char_p, c_void_p)
pattern_get_cells = _declare("pattern_get_cells", c_int, c_void_p, c_void_p, c_char_p, c_char_p,
                             c_size_t, c_size_t, c_void_p)
_call_new = _declare("call_new", c_void_p)
_call_free = _declare("call_free", None, c_void_p)
_call_cancel = _declare("call_cancel", None, c_void_p)
_call_get_message = _declare("call_get_message", c_char_p, c_void_p)
_call_get_notes = _declare("call_get_notes", c_char_p, c_void_p)
_call_get_output = _declare("call_get_output", c_void_p, c_void_p, POINTER(c_size_t))


def to_array(words: Sequence[str]) -> "ctypes.Array[c_char_p]":
    """Returns the words as an array that ends with NULL."""
    if any("\0" in word for word in words):
        raise ValueError("an option cannot hold a NUL character")
    return (c_char_p * (len(words) + 1))(*map(os.fsencode, words))


class _Call:
    """An EvolightsCall. It is freed only once no thread uses it."""

    def __init__(self) -> None:
        self.handle = _call_new()

    def __del__(self) -> None:
        _call_free(self.handle)

    def make(self, function: Any, arguments: Sequence[object]) -> int:
        return int(function(self.handle, *arguments))


@functools.cache
def _get_workers(process: int) -> ThreadPoolExecutor:
    """Each process has its own, since a forked one has none of its parent's threads."""
    return ThreadPoolExecutor(_MOST_THREADS)


def _count_own_frames() -> int:
    """Says how far up the stack the user's code is, for a warning to name it."""
    frame, count = inspect.currentframe(), 0
    while frame is not None and Path(frame.f_code.co_filename).parent == _FOLDER:
        frame, count = frame.f_back, count + 1
    return count


def call(function: Any, *arguments: object, warns: bool = True, is_brief: bool = False) -> bytes:
    """Calls a function of the library that takes an EvolightsCall, and returns what it printed.

    Python hears Ctrl+C only between calls into C, so work that is not brief is done on another thread.
    """
    state = _Call()
    try:
        status = (state.make(function, arguments) if is_brief else
                  _get_workers(os.getpid()).submit(state.make, function, arguments).result())
    except BaseException:
        _call_cancel(state.handle)
        raise
    notes = _call_get_notes(state.handle).decode(errors="replace") if warns else ""
    for note in notes.splitlines():
        warnings.warn(note, stacklevel=_count_own_frames())
    if status != 0:
        message = _call_get_message(state.handle).decode(errors="replace")
        raise ValueError(message) if status == _INVALID else OSError(message)
    length = c_size_t()
    return ctypes.string_at(_call_get_output(state.handle, ctypes.byref(length)), length.value)
