#!/usr/bin/env python3
"""Fuzz parsers with atheris. Only our errors may escape, and each within a second of CPU.

pip install . --group fuzz
python scripts/fuzz.py save pgn --seconds 120
"""

import argparse
import contextlib
import sys
import tempfile
import time
from pathlib import Path

import atheris

# Only our own code is instrumented, but also what is imported later.
instrumenting = atheris.instrument_imports(include=["plyboard"])
instrumenting.__enter__()

from fuzz_targets import TARGETS  # noqa: E402

import plyboard  # noqa: E402

SLOWDOWN = 5  # Instrumented code runs about this many times slower.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "targets", nargs="+", metavar="TARGET", choices=TARGETS, help=", ".join(TARGETS)
    )
    parser.add_argument("--seconds", type=int, default=120, help="for all of the targets together")
    args = parser.parse_args()
    targets = [TARGETS[name] for name in args.targets]

    def run(data: bytes) -> None:
        """The first byte picks the target."""
        started = time.process_time()
        with contextlib.suppress(plyboard.PlyboardError):
            targets[sum(data[:1]) % len(targets)].run(data[1:])
        if time.process_time() - started > SLOWDOWN:
            raise TimeoutError("this input takes over a second")

    corpus = Path(tempfile.mkdtemp(prefix="plyboard-fuzz-"))
    for number, target in enumerate(targets):
        for count, sample in enumerate(target.samples()):
            target.run(sample.encode())  # What this imports is instrumented now, and not timed.
            (corpus / f"{number}-{count}").write_bytes(bytes([number]) + sample.encode())
    flags = [f"-max_total_time={args.seconds}", "-timeout=120", f"-artifact_prefix={corpus}/"]
    atheris.Setup([sys.argv[0], str(corpus), *flags, "-print_final_stats=1"], run)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
