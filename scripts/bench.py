#!/usr/bin/env python3
"""Time plyboard beside its peers in one process, and print the ratios.

    pip install '.[data]' --group bench
    python scripts/bench.py [WORKLOAD...]

A name selects every workload that starts with it, so `chess` runs all of chess's.
"""

import argparse
import importlib
import pkgutil
import platform
import sys

import workloads
from workloads import REPORTS, WORKLOADS, Workload


def measure(workload: Workload, rounds: int) -> list[float]:
    """Our rate and then any peer's: the best of some rounds, in which the two take turns."""
    prepared = workload.prepare()
    sides = prepared if isinstance(prepared, tuple) else (prepared,)
    best = [0.0] * len(sides)
    for number in range(rounds):
        for side, run in enumerate(sides):
            start = workload.clock()
            units = run(number)
            best[side] = max(best[side], units / (workload.clock() - start))
    return best


def figures(workload: Workload, ours: float, theirs: float | None = None) -> str:
    """The columns of a workload's line, after its name."""
    if theirs is None:
        return f"{ours:12,.0f}"
    target = f"{workload.target:g}x" if workload.target else "-"
    ratio = f"{ours / theirs:.2f}x"
    return f"{ours:12,.0f}{theirs:12,.0f}{ratio:>8}{target:>8}  {workload.peer}"


def main() -> int:
    for module in pkgutil.iter_modules(workloads.__path__):
        importlib.import_module(f"workloads.{module.name}")
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    names = [*WORKLOADS, *REPORTS]
    parser.add_argument("names", nargs="*", metavar="WORKLOAD", help=", ".join(names))
    parser.add_argument("--rounds", type=int, default=7, help="rounds of each (default 7)")
    args = parser.parse_args()
    for name in args.names:
        if not any(known.startswith(name) for known in names):
            parser.error(f"no workload starts with {name}; choose from {', '.join(names)}")
    print(f"{platform.python_implementation()} {platform.python_version()}, {platform.machine()}")
    print(f"{'workload':32}{'plyboard/s':>12}{'peer/s':>12}{'ratio':>8}{'target':>8}  peer")
    missing = 0
    for name, workload in WORKLOADS.items():
        if not name.startswith(tuple(args.names or [""])):
            continue
        try:
            rates = measure(workload, args.rounds)
        except ModuleNotFoundError as error:
            print(f"{name:32}needs {error.name}: pip install --group bench")
            missing += 1
            continue
        print(f"{name:32}{figures(workload, *rates)}", flush=True)
    for name, report in REPORTS.items():
        if name.startswith(tuple(args.names or [""])):
            for line in report():
                print(f"{name:32}{line}", flush=True)
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
