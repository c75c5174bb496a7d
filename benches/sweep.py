"""Looks for cliffs: times each sentence of sweep.txt on each main type, at one size and at ten times that.

A row is shown if its time grows more than 30 times, or if it takes over twice as long as in J.
"""

from __future__ import annotations

import argparse
import re
import sys
from pathlib import Path
from statistics import geometric_mean

from console import Console, Failure

GROWTH = 30
SLOWNESS = 2
RETRIES = 3
"""A row that looks like a cliff is timed again, in both interpreters, in case the machine was busy."""
NOTICEABLE = 0.0005
"""Seconds. Below this, the time of asking hides that of the work."""

# Each makes a list of its type from the scattered integers y.
TYPES = {
    "boolean": "1 = 2 | y",
    "integer": "y",
    "float": "0.5 + y % 7",
    "character": "a. {~ 97 + 26 | y",
    "box": '<@":"0 ] 1000 | y',
}


class Subject:
    """An interpreter with the data in place. It is started again after a sentence that never ends."""

    def __init__(self, program: str, kind: str, size: int) -> None:
        self.program = program
        self.data = f"""
            n =: size =: {size}
            scatter =: {{{{ size | 2147483579 | *: 2147483579 | 1103515245 * y + i. size }}}}
            make =: {{{{ {TYPES[kind]} }}}}
            'x y' =: (make scatter 1) ; < make scatter n
            index =: scatter 2 * n
            mask =: 1 , }}. 0 = 3 | index
            rows =: ((<. n % 4) , 4) $ y
            square =: (2 # <. %: n) $ y"""
        self.start()

    def start(self) -> None:
        self.console = Console(self.program)
        self.console.ask(self.data)

    def seconds(self, sentence: str) -> float | None:
        """`None` if the sentence is an error."""

        def once() -> float:
            self.console.ask("result =: 0")
            return self.console.seconds(f"result =: {sentence}", patience=5)

        try:
            first = once()
            return first if first > 0.5 else min(first, once(), once())
        except Failure as failure:
            if str(failure).startswith("|"):
                return None
            self.console.close()
            self.start()
            return 5.0

    def best(self, sentence: str, so_far: float) -> float:
        return min(so_far, self.seconds(sentence) or so_far)


def is_cliff(before: float, ours: float, theirs: float | None) -> bool:
    return ours > NOTICEABLE and (ours > GROWTH * before or ours > SLOWNESS * (theirs or ours))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jlite", default="target/release/jlite")
    parser.add_argument("--j", help="a jconsole to compare with")
    parser.add_argument("--size", type=int, default=200_000, help="the larger size")
    parser.add_argument("--only", default="", help="a regular expression that the sentences must match")
    parser.add_argument("--all", action="store_true", help="show every row")
    options = parser.parse_args()
    lines = Path(__file__).with_name("sweep.txt").read_text().splitlines()
    sentences = [part for line in lines if not line.startswith("NB.") for part in re.split("  +", line) if part]
    print(f"{'':10}{'':34}{'jlite ms':>9}{'growth':>8}{'J ms':>9}{'ratio':>7}")
    ratios, count, cliffs = [], 0, 0
    for kind in TYPES:
        small, large = (Subject(options.jlite, kind, size) for size in (options.size // 10, options.size))
        peer = Subject(options.j, kind, options.size) if options.j else None
        for sentence in filter(re.compile(options.only).search, sentences):
            before, ours = small.seconds(sentence), large.seconds(sentence)
            if before is None or ours is None:
                continue
            theirs = peer.seconds(sentence) if peer else None
            for _ in range(RETRIES):
                if is_cliff(before, ours, theirs):
                    before, ours = small.best(sentence, before), large.best(sentence, ours)
                    theirs = peer.best(sentence, theirs) if peer and theirs else None
            ratios += [ours / theirs] if theirs else []
            count, cliffs = count + 1, cliffs + is_cliff(before, ours, theirs)
            if is_cliff(before, ours, theirs) or options.all:
                beside = f"{theirs * 1000:9.2f}{ours / theirs:7.1f}" if theirs else ""
                print(f"{kind:10}{sentence:34}{ours * 1000:9.2f}{ours / before:8.1f}{beside}", flush=True)
        for subject in filter(None, [small, large, peer]):
            subject.console.close()
    print(f"{cliffs} of {count} rows are cliffs" + (f"; geometric mean {geometric_mean(ratios):.2f}" if ratios else ""))
    return 0


if __name__ == "__main__":
    sys.exit(main())
