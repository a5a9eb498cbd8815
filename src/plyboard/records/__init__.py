"""Recorded games: trees of moves, read from and written to files."""

from plyboard.records.files import read, write
from plyboard.records.node import Node
from plyboard.records.record import Record

__all__ = ["Node", "Record", "read", "write"]
