"""`export`: a table of any size, streamed to a file by any number of workers."""

from plyboard.apps.export.exporting import export

__all__ = ["export"]
