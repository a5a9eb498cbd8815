"""The ways in which a single file may be compressed, for reading and for writing."""

from __future__ import annotations

import importlib
import re
import sys
from types import ModuleType

from plyboard.core.extras import require

COMPRESSIONS = {".gz": "gzip", ".bz2": "bz2", ".xz": "lzma", ".zst": "zstd"}
"""Their names, by suffix."""

_MAGIC = {
    "gzip": rb"\x1f\x8b",
    "bz2": rb"BZh",
    "lzma": rb"\xfd7zXZ\0",
    # The second is a frame to be skipped, with which pzstd begins a file.
    "zstd": rb"\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18",
}


def compression_of(head: bytes) -> str | None:
    """The compression that a file's first bytes show, if any."""
    return next((name for name, magic in _MAGIC.items() if re.match(magic, head)), None)


def module_for(compression: str) -> ModuleType:
    """The module whose `open` packs and unpacks so."""
    if compression != "zstd":
        return importlib.import_module(compression)
    if sys.version_info >= (3, 14):
        return importlib.import_module("compression.zstd")
    return require("backports.zstd", "data")
