"""Records as a table, with a row for each game or for each move."""

from plyboard.study.tables.tabulating import position_key, tabulate

__all__ = ["position_key", "tabulate"]
