"""Random phrases from a grammar, in which a word in capitals stands for any of its own productions."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

Grammar = dict[str, list[str]]

SYMBOL = re.compile(r"\b[A-Z]{3,}\b")


@dataclass(frozen=True)
class Derivation:
    """One production of a symbol, with a part for each symbol in it."""

    symbol: str
    production: str
    parts: tuple[Derivation, ...]

    def __str__(self) -> str:
        parts = iter(self.parts)
        return SYMBOL.sub(lambda _: next(parts).enclosed(), self.production)

    def enclosed(self) -> str:
        text = str(self)
        is_enclosed = SYMBOL.fullmatch(self.production) or re.fullmatch(r"[a-zA-Z]|[-+*<>=~|#][.:]?", text)
        return text if is_enclosed else f"({text})"

    def simpler(self) -> Iterator[Derivation]:
        for place, part in enumerate(self.parts):
            if part.symbol == self.symbol:
                yield part
            for simpler in part.simpler():
                yield replace(self, parts=(*self.parts[:place], simpler, *self.parts[place + 1 :]))


def choices(text: str) -> list[str]:
    """The productions in a text, which are on separate lines or several blanks apart."""
    return re.split(r"\s{2,}", text.strip())


def derive(random: Random, grammar: Grammar, symbol: str, depth: int) -> Derivation:
    """Once the depth is used up, a production with no symbols is taken if there is one."""
    productions = grammar[symbol]
    if depth <= 0:
        productions = [production for production in productions if not SYMBOL.search(production)] or productions
    production = random.choice(productions)
    parts = tuple(derive(random, grammar, inner, depth - 1) for inner in SYMBOL.findall(production))
    return Derivation(symbol, production, parts)
