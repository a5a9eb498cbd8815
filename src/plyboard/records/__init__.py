"""Recorded games: trees of moves, read from and written to files."""

from plyboard.records.files import read, write
from plyboard.records.record import Node, Record

__all__ = ["Node", "Record", "read", "write"]
