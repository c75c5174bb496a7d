"""Times the benchmarks in jlite, alone or beside any jconsole. Ratios below 1 favour jlite.

Each benchmark defines a verb `work` that gives a checksum. The best of several runs counts.
"""

from __future__ import annotations

import argparse
import resource
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from statistics import geometric_mean

from console import Console, Failure

Cost = tuple[float, float]
"""Seconds and megabytes."""


def benchmark(path: Path, programs: list[str], runs: int) -> list[Cost]:
    consoles = [Console(program) for program in programs]
    try:
        for console in consoles:
            console.ask(path.read_text())
        turns = [[console.seconds("checksum =: work 0") for console in consoles] for _ in range(runs)]
        if len({console.ask("checksum") for console in consoles}) > 1:
            raise Failure("the checksums differ")
        return [(min(turn[side] for turn in turns), console.megabytes()) for side, console in enumerate(consoles)]
    finally:
        for console in consoles:
            console.close()


def start_up(program: str, runs: int) -> Cost:
    def once() -> float:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run([program], input=b"2+2\n", stdout=subprocess.DEVNULL, check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    console = Console(program)
    console.ask("2+2")
    megabytes = console.megabytes()
    console.close()
    return min(once() for _ in range(5 * runs)), megabytes


def show(name: str, costs: list[Cost]) -> None:
    columns = "".join(f"{seconds * 1000:10.1f}{megabytes:7.0f}" for seconds, megabytes in costs)
    ratios = [f"{ours / theirs:8.2f}" for ours, theirs in zip(*costs, strict=True)] if len(costs) > 1 else []
    print(f"{name:28}{columns}{''.join(ratios)}", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[Path(__file__).parent], help="files or folders")
    parser.add_argument("--jlite", default="target/release/jlite")
    parser.add_argument("--j", help="a jconsole to compare with")
    parser.add_argument("--runs", type=int, default=7)
    options = parser.parse_args()
    programs = [options.jlite, *filter(None, [options.j])]
    print(f"{'':28}{'jlite ms':>10}{'MB':>7}" + (f"{'J ms':>10}{'MB':>7}{'time':>8}{'memory':>8}" * bool(options.j)))
    show("start-up", [start_up(program, options.runs) for program in programs])
    ratios: dict[str, list[float]] = defaultdict(list)
    has_failed = False
    for path in [file for given in options.paths for file in (sorted(given.rglob("*.ijs")) or [given])]:
        try:
            costs = benchmark(path, programs, options.runs)
        except Failure as failure:
            print(f"{path}: {failure}")
            has_failed = True
            continue
        show(f"{path.parent.name}/{path.stem}", costs)
        ratios[path.parent.name].append(costs[0][0] / costs[-1][0])
    for folder, rows in ratios.items() if options.j else []:
        print(f"{folder}: geometric mean {geometric_mean(rows):.2f}, worst {max(rows):.2f}")
    return int(has_failed)


if __name__ == "__main__":
    sys.exit(main())
