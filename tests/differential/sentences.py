"""Random sentences: every primitive verb, in both valences and under the modifiers."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from nouns import Noun, random_noun, random_partner

# `?` draws on state that a restart loses, so only the shape of its result is compared.
# Left out: `$:`, `u.`, `v.` and `Z:`, which need a program around them, and `T.` and `c.`.
VERBS = r"""
    = < <. <: > >. >: + +. +: * *. *: - -. -: % %. %: ^ ^. $ $. ~. ~: | |. |: , ,. ,: ; ;: # #. #: ! /: \:
    [ ] { {. {: {:: }. }: ". ": ($@:?) ?. A. C. e. E. i. i: I. j. L. o. p. p.. p: q: r. s: u: x: 2: _1: _:
""".split()
EVERYDAY = "+ - * % <. >. = < , ; # {. }. |. [ ] +. *. ~: | $ ,. >".split()

# U and V stand for verbs, N for a noun and R for ranks; the other capitals for the choices below.
COMPOUNDS = r"""
    U/ ; U/ ; U/\ ; U/\. ; U\ ; U\. ; U/. ; U/.. ; U~ ; U"R ; U"R ; U"R ; U/"R ; U"V ; N"R
    U@V ; U@:V ; U&V ; U&:V ; N&U ; U&N ; U&.V ; U&.:V ; U&.> ; U&> ; U V ; U V U ; N U V ; [: U V
    U^:P ; U^:P ; U^:_1 ; (N&U)^:_1 ; (U&N)^:_1 ; U^:V ; U;.K ; U;.K ; U/ . V ; U . V ; U L: D ; U S: D
    U`V/ ; U`V@.V ; U`V`:G ; U`V"R ; U :: V ; U : V ; U :. V ; U!.T ; U f. ; U M. ; N} ; U`V`U}
    B b. ; U F.. V ; U F.: V ; U F:. V ; U F:: V ; U m. O ; N H. N ; U [. V ; U ]. V
""".replace("\n", " ; ").split(" ; ")
CHOICES = {
    "R": ["0", "1", "1", "2", "_1", "_", "0 1", "1 0", "1 _", "0 _", "2 1", "_1 1"],
    "P": ["0", "1", "2", "3", "_1", "0 1 2", "(<3)"],
    "K": ["0", "1", "_1", "2", "_2", "3", "_3"],
    "D": ["0", "0", "1", "_1"],
    "G": ["0", "3", "6"],
    "T": ["0", "0", "1", "9", "'*'", "1e_12"],
    "B": [*map(str, range(35))],
    "O": ["2", "7", "10"],
}


@dataclass(frozen=True)
class Phrase:
    """Some text with a gap, marked by a NUL, for each of its parts."""

    text: str
    parts: tuple[Phrase | Noun, ...] = ()
    is_verb: bool = True

    def __str__(self) -> str:
        pieces = self.text.split("\0")
        text = pieces[0] + "".join(f"{part}{piece}" for part, piece in zip(self.parts, pieces[1:], strict=True))
        return f"({text})" if self.parts else f" {text} "

    def words(self) -> list[str]:
        """The verbs and modifiers in it, without the nouns."""
        inner = [word for part in self.parts if isinstance(part, Phrase) for word in part.words()]
        return self.text.replace("\0", " ").split() + inner

    def simpler(self) -> Iterator[Phrase]:
        yield from (part for part in self.parts if isinstance(part, Phrase) and part.is_verb == self.is_verb)
        if not self.is_verb and len(self.parts) == 3:
            yield from (application(*parts) for parts in (self.parts[1:], self.parts[1::-1]))
        for place, part in enumerate(self.parts):
            for simpler in part.simpler():
                yield replace(self, parts=(*self.parts[:place], simpler, *self.parts[place + 1 :]))


@dataclass(frozen=True)
class Sentence:
    phrase: Phrase

    def __str__(self) -> str:
        return re.sub(r" +(?=([^']*'[^']*')*[^']*$)", " ", str(self.phrase)[1:-1])

    def script(self) -> str:
        return f"show {self.phrase}"

    def kind(self) -> str:
        return f"{'dyad' if len(self.phrase.parts) == 3 else 'monad'} {' '.join(self.phrase.words())}"

    def simpler(self) -> Iterator[Sentence]:
        return map(Sentence, self.phrase.simpler())


def application(*parts: Phrase | Noun) -> Phrase:
    return Phrase(" ".join("\0" * len(parts)), parts, is_verb=False)


def random_verb(random: Random, depth: int, verbs: list[str]) -> Phrase:
    if depth == 0:
        return Phrase(random.choice(verbs))
    template = random.choice([compound.strip() for compound in COMPOUNDS if compound.strip()])
    text = ""
    parts: list[Phrase | Noun] = []
    for letter, following in zip(template, template[1:] + " ", strict=True):
        is_gap = following not in ".:"
        if letter in "UV":
            parts.append(random_verb(random, random.randrange(depth), random.choice([verbs, EVERYDAY])))
            text += "\0"
        elif letter == "N":
            parts.append(random_partner(random, random_noun(random)))
            text += "\0"
        else:
            text += random.choice(CHOICES[letter]) if letter in CHOICES and is_gap else letter
    return Phrase(text, tuple(parts))


def random_sentence(random: Random, wanted: list[str]) -> Sentence:
    """A verb and its arguments. It has one of the wanted words, if any are given."""
    verbs = [verb for verb in VERBS if verb in wanted] or VERBS
    while True:
        verb = random_verb(random, random.choices([0, 1, 2], [50, 42, 8])[0], verbs)
        if not wanted or any(word.strip("()_0123456789") in wanted for word in verb.words()):
            break
    y = random_noun(random)
    left = () if random.random() < 0.4 else (random_partner(random, y),)
    return Sentence(application(*left, verb, y))
