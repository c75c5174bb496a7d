"""Runs seeded random cases in jlite and in J, and shows where they differ, shrunk.

Shapes, values and error classes are compared. The figure counts only the cases that succeed in
at least one of the two. The exit status is 1 if jlite crashed, or agreed on less than 99% of those.
"""

from __future__ import annotations

import argparse
import os
import shutil
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from random import Random, randrange
from textwrap import indent
from typing import Protocol

from arrays import random_array_sentence
from console import Answer, ask
from loops import random_program
from sentences import random_sentence

TARGET = 0.99
SHRINKING_ROUNDS = 12
CANDIDATES = 24
SHOWN = 150


class Case(Protocol):
    """Something to try in both. As a string it is what the report shows."""

    def script(self) -> str:
        """The lines that print its answer."""

    def kind(self) -> str:
        """What it shares with the cases that are reported together with it."""

    def simpler(self) -> Iterator[Case]: ...


@dataclass(frozen=True)
class Trial:
    case: Case
    ours: Answer
    theirs: Answer
    agrees: bool

    def counts(self) -> bool:
        return self.ours.is_value or self.theirs.is_value

    def outcome(self) -> str:
        ours, theirs = ("value" if answer.is_value else answer.text for answer in (self.ours, self.theirs))
        return f"jlite {ours}, J {theirs}"

    def kind(self) -> str:
        return f"{self.case.kind()}: {self.outcome()}"


def run(options: argparse.Namespace, cases: list[Case]) -> list[Trial]:
    texts = [case.script() for case in cases]
    with ThreadPoolExecutor() as pool:
        ours, theirs = pool.map(lambda program: ask(program, texts, options.patience), [options.jlite, options.j])
    return [
        Trial(case, our, their, our.agrees(their, options.types))
        for case, our, their in zip(cases, ours, theirs, strict=True)
    ]


def shrink(options: argparse.Namespace, trials: list[Trial]) -> list[Trial]:
    """Replaces each case by the shortest simpler one that differs in the same way."""
    settled = [trial for trial in trials if "hang" in trial.outcome()]
    active = [trial for trial in trials if "hang" not in trial.outcome()]
    for _ in range(SHRINKING_ROUNDS):
        candidates = [sorted(set(t.case.simpler()), key=lambda s: (len(str(s)), str(s)))[:CANDIDATES] for t in active]
        results = iter(run(options, [case for group in candidates for case in group]))
        smaller: list[Trial] = []
        for trial, group in zip(active, candidates, strict=True):
            tried = [next(results) for _ in group]
            found = [other for other in tried if not other.agrees and other.outcome() == trial.outcome()]
            (smaller if found else settled).append(found[0] if found else trial)
        active = smaller
    return settled + active


def report(differences: list[Trial], examples: int) -> None:
    kinds: dict[str, list[Trial]] = defaultdict(list)
    for trial in differences:
        kinds[trial.kind()].append(trial)
    for kind, trials in sorted(kinds.items(), key=lambda entry: -len(entry[1])):
        print(f"{len(trials)} x {kind}")
        for trial in sorted(set(trials), key=lambda trial: len(str(trial.case)))[:examples]:
            print(indent(str(trial.case), "   "))
            ours, theirs = trial.ours.text, trial.theirs.text
            start = max(len(os.path.commonprefix([ours, theirs])) - SHOWN // 2, 0)
            print(f"      jlite {ours[start:][:SHOWN]}\n      J     {theirs[start:][:SHOWN]}")


def program(name: str) -> str:
    return os.path.abspath(shutil.which(name) or sys.exit(f"{name}: no such program"))


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--jlite", type=program, default="target/debug/jlite")
    add("--j", type=program, default=os.environ.get("J", "jconsole"), help="the reference (default $J, or jconsole)")
    add("--seed", type=int, default=randrange(10**9), help="default: a fresh one")
    cases = parser.add_mutually_exclusive_group()
    cases.add_argument("--arrays", action="store_true", help="try sentences on large arrays")
    cases.add_argument("--loops", action="store_true", help="try definitions whose loops run hot")
    cases.add_argument(
        "--words", type=str.split, default=[], help="only sentences with one of these verbs or modifiers"
    )
    add("--count", type=int, default=5000, help="how many cases must succeed in at least one of the two")
    add("--types", action="store_true", help="also compare the types of results")
    add("--errors", action="store_true", help="also show cases that fail in both, with different classes")
    add("--show", type=int, default=100, help="how many differences to shrink and show")
    add("--examples", type=int, default=2, help="how many cases to show of each kind")
    add("--patience", type=float, default=3, help="seconds of silence that count as a hang")
    return parser.parse_args()


def generator(options: argparse.Namespace) -> Callable[[Random], Case]:
    if options.arrays:
        return random_array_sentence
    if options.loops:
        return random_program
    return lambda random: random_sentence(random, options.words)


def main() -> int:
    options = read_options()
    random, random_case = Random(options.seed), generator(options)
    trials: list[Trial] = []
    while (missing := options.count - sum(trial.counts() for trial in trials)) > 0 and len(trials) < 9 * options.count:
        trials += run(options, [random_case(random) for _ in range(missing)])
    counted = [trial for trial in trials if trial.counts()]
    failing = [trial for trial in trials if not trial.counts()]
    crashes = [trial for trial in trials if trial.ours.text == "crash"]
    differences = [t for t in trials if not t.agrees and t not in crashes and (t.counts() or options.errors)]
    report(shrink(options, (crashes + differences)[: options.show]), options.examples)
    agreed = sum(trial.agrees for trial in counted)
    share = agreed / max(len(counted), 1)
    print(f"seed {options.seed}: {agreed} of {len(counted)} agree ({share:.2%}); jlite crashed on {len(crashes)}")
    print(f"of {len(failing)} that fail in both, {sum(trial.agrees for trial in failing)} have the same class")
    return int(bool(crashes) or share < TARGET)


if __name__ == "__main__":
    sys.exit(main())
