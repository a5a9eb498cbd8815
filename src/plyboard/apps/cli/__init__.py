"""The command line. Exit status 1 is for bad data, and 2 for bad usage."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Sequence

from plyboard.apps.cli.arguments import build_parser
from plyboard.apps.cli.terminal import complain
from plyboard.errors import OptionError, PlyboardError

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A narrow console must not stop a command.
            stream.reconfigure(errors="replace")
    args = build_parser().parse_args(argv)
    try:
        status = args.run(args) or 0
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # For the flush at exit.
        return 141
    except KeyboardInterrupt:
        return 130
    except (PlyboardError, OSError, ModuleNotFoundError) as error:
        complain(error)
        return 2 if isinstance(error, OptionError | ModuleNotFoundError) else 1
    return status
