"""Jellyfish `.mat` files, as GNU Backgammon, eXtreme Gammon and the online sites write them.

Each `Game` heading is a node with the property `score`, and each cell a node with `player`. The
left column is White. The number of the line `7 point match` is the tag `Length`.
"""

from plyboard.backgammon.formats.mat.format import MAT

__all__ = ["MAT"]
