#!/usr/bin/env python3
"""Fuzz parsers with atheris. Only our errors may escape, and each within a second of CPU.

pip install . --group fuzz
python scripts/fuzz.py save pgn --seconds 120
"""

import argparse
import contextlib
import json
import random
import sys
import tempfile
import time
from pathlib import Path

import atheris

# Only our own code is instrumented, but also what is imported later.
instrumenting = atheris.instrument_imports(include=["plyboard"])
instrumenting.__enter__()

from fuzz_targets import TARGETS  # noqa: E402
from fuzz_targets.json_parts import ODD_VALUES, part_at, paths, replaced  # noqa: E402

import plyboard  # noqa: E402

SLOWDOWN = 5  # Instrumented code runs about this many times slower.
LONGEST_INPUT = 8192


def mutated(data: bytes, max_size: int, seed: int) -> bytes:
    """Changed bytes are seldom still JSON, so in JSON most mutations change one value."""
    rng = random.Random(seed)
    with contextlib.suppress(ValueError, RecursionError):
        value = json.loads(data[1:])
        if (all_paths := list(paths(value))) and rng.random() < 0.8:
            path, other_path = rng.choices(all_paths, k=2)
            old, other = part_at(value, path), part_at(value, other_path)
            new = rng.choice([mutated_part(old), other, rng.choice(ODD_VALUES)])
            return (data[:1] + json.dumps(replaced(value, path, new)).encode())[:max_size]
    return atheris.Mutate(data, max_size)


def mutated_part(part: object) -> object:
    """The part with its text mutated, as a string if it was one or is no JSON any more."""
    old = part if isinstance(part, str) else json.dumps(part)
    data = old.encode(errors="replace")
    new = atheris.Mutate(data, len(data) + 20).decode(errors="surrogateescape")
    with contextlib.suppress(ValueError):
        return new if isinstance(part, str) else json.loads(new)
    return new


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
            target.run(sample)  # What this imports is instrumented now, and not timed.
            (corpus / f"{number}-{count}").write_bytes(bytes([number]) + sample)
    flags = [f"-max_total_time={args.seconds}", "-timeout=120", f"-artifact_prefix={corpus}/"]
    flags += [f"-max_len={LONGEST_INPUT}", "-print_final_stats=1"]
    atheris.Setup([sys.argv[0], str(corpus), *flags], run, custom_mutator=mutated)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
