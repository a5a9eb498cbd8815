"""Boards that need no server: static files that run the library in the browser, under Pyodide.

`in_page/` and `static/` run in the browser. The other modules write the files.
"""

from plyboard.apps.publish.board_file import write_board
from plyboard.apps.publish.runtime import write_runtime

__all__ = ["write_board", "write_runtime"]
