"""The fractals inside the Lights Out puzzle, exact at any depth.

Keywords are the options of evolights-cli, with p for the modulus and _ in place of -.
Bad input raises ValueError, and a failure of the system raises OSError.

>>> import evolights
>>> evolights.Pattern(p=3, steps=40).check()["lit"]
5
"""

from ._commands import Pattern, Picture, curve, diagonal, figure, hasse, quiet, run, search, solve
from ._library import VERSION as __version__

__all__ = [
    "Pattern", "Picture", "__version__", "curve", "diagonal", "figure", "hasse", "quiet", "run",
    "search", "solve",
]
