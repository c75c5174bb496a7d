"""Random sentences on large arrays, where jlite uses vector loops, hashing and rewrites."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import prod
from random import Random

from derivations import Derivation, Grammar, choices, derive
from nouns import Shape

# Either side of the widths of vectors and words, and of the sizes at which an algorithm changes.
LENGTHS = [7, 12, 21, 48, 70000, *(2**power + step for power in (4, 5, 6, 7, 8, 10, 12, 13) for step in (-1, 0, 1))]
WIDTHS = [1, 2, 3, 4, 7, 8, 9, 16, 17, 33]

# Each makes atoms of one family from S, a list of scattered whole numbers below a million.
RECIPES = {
    "whole": choices("""
        0 = 2 | S    0 = 37 | S    0 < 37 | S    S = S    S ~: S    5 | S    _50 + 100 | S    S    i. # S    i. - # S
        4294967311 * S - 500000    3000000000 + 7 | S
    """),
    "edge": choices("""
        (6 | S) { 9223372036854775807 _9223372036854775808 9223372036854775806 0 1 _1
        9223372036854775807 (_1)} 9 | S    _9223372036854775808 (_1)} 9 | S    9007199254740990 + 6 | S
    """),
    "float": choices("""
        8 %~ _400 + 800 | S    0.5 * 6 | S    S % 1024    _ (_1)} 0.5 * 9 | S    __ (0)} 0.5 * 9 | S
        (3 | S) { 0 0.5 , % __
    """),
    "near": choices("(1 + 20 | S) * 1 + (2 ^ _50) * 3 | |. S    (_10 + 20 | S) * 1 - (2 ^ _48) * 3 | |. S"),
    "other": choices("""
        (5 | S) { 'ab c,'    (256 | S) { a.    u: 250 + 12 | S    10 u: 65530 + 12 | S    <"0 ] 9 | S
        ":&.> 300 | S    (12 | S) $&.> < 'abcdefgh'    s: ":&.> 40 | S
    """),
}
MIXTURES = [["whole"], ["whole"], ["whole", "edge"], ["whole", "float"], ["float"], ["near"], ["other"]]

# J's special code is intolerant or wrong on these, or the order of a sum decides its value.
UNRELIABLE = {
    "near": re.compile(r"i\. [<>]\./|i:|[-+] ?/"),
    "edge": re.compile(r"[-+] ?/|#[.:]|p\."),
    "other": re.compile(r"[<>]\. ?/|I\."),
}

GRAMMAR: Grammar = {
    "sentence": choices(r"""
        MONAD LEFT    MONAD LEFT    MONAD LEFT    MONAD LEFT    LEFT DYAD RIGHT    LEFT DYAD RIGHT    a DYAD a
        a DYAD {: b    (5 {. a) DYAD 5 {. b    LEFT SUMMARY/. RIGHT    MASK SUMMARY;.CUT RIGHT    INDICES { LEFT
        b INDICES} LEFT    MASK # RIGHT    (3 | 5 scatter # a) # RIGHT    (a = |. a)} a ,: b    LOGIC/\. a = |. a
        LOGIC/"1 a = |. b    =/\ a = b    ~:/\"1 a = b    +./\ a = b    *./\"1 a ~: b
    """),
    # A name is shared, but a copy may be overwritten, and a window starts inside its buffer.
    "LEFT": choices("a    a    |. a    }. ({: a) , a"),
    "RIGHT": choices("b    b    |. b    }. ({: b) , b"),
    "MASK": choices("0 = 2 | 3 scatter # a    0 = 5 | 3 scatter # a    0 = 40 | 3 scatter # a"),
    "INDICES": choices("(# a) | 5 scatter # a    _1 - (# a) | 5 scatter # a    i. - # a"),
    "CUT": "1 _1 2 _2".split(),
    "MONAD": choices(r"""
        PLAIN    PLAIN    PLAIN    PLAIN    FOLD/    FOLD/\.    ASSOCIATIVE/\    WINDOW&(FOLD/\)    MONAD"1    MONAD"_1
        PLAIN@:PLAIN    (PLAIN ATOMIC PLAIN)"1
    """),
    "PLAIN": choices(r"""
        /:    \:    /:~    \:~    ~.    ~:    |.    |:    }.    }:    {.    {:    ,    ,.    i.~    i:~    e.~    #/.~
        </.~    ~. ,. #/.~    i. <./    i: >./    -    |    *    <.    >.    -:    +:    *:    >:    -.    +/ % #
        }. - }:    <;.1    <;._2    #;._1    2&#    ,~    ,.~    -: |.    1&|.    _3&|.    |.!.0    5&{.    _70&{.
        _3&(]\)    _5&(<\)    #~ ~:    {~ /:    ;@:(<"_1)    ,/    +/@,    +/@:*:    3&|    _7&|    1024&|    0&=
        I.@:(0&=)    i.&1@:(0&<)    +/@:(0&<)    <.@%&3    ^&2    2 3&p.    #&>    -. {.    i. {:    ":    0&|:
        3&{. +/ . * |:@(3&{.)    24 60 60&#:    _2&(#.\)    40&((+/ % #)\)    100&(>./\)    2&(-~/\)
        2 2&(<;._3)    3 3&(+/@,;._3)    2 _1&}.    2j1&#    %:@|    6&+.    >:&.>    ;    a.&i.    3&u:
        3!:2@(3!:1)    _1&x:@x:    33 b.~&3    23 b./    22 b./\.    (<a:;0)&{    (<<<0)&{    ,.&1    e.&1 2 3
        -.&1 2 3    1 2 3&i.    _1 0 2 9&I.
    """),
    "DYAD": choices('PAIRING    PAIRING    PAIRING    ATOMIC    ATOMIC    PAIRING"1    ATOMIC"1    ATOMIC"_1'),
    "PAIRING": choices(r"""
        i.    i:    e.    -.    -:    ,    ,.    ,:    [ -. -.    i.!.0    e.!.0    /:    \:    = i. 1:    < i: 1:
        +/@:=    +/@:<    +./@:=    *./@:<:    I.@:=    I.@:<    +/@e.    e. i. 1:    +/@:*    = # ]    /:~@[ I. ]
        3&{.@[ E. ]    2&{.@[ I.@E. ]    20&{.@[ E. [    +&.|.    |    %    <.@%    + * -    17 b.    22 b.
    """),
    "SUMMARY": choices(r"#    {.    {:    +/    <./    >./    +/ % #    <    ]    |.    ~.    <@(+/\)    #@~."),
    "ATOMIC": "+ + - * <. >. = ~: < <: > >:".split(),
    "FOLD": "+ + - <. >. = ~: <".split(),
    "ASSOCIATIVE": "+ <. >.".split(),
    "LOGIC": "*. +. = ~: < <: > >: *: +:".split(),
    "WINDOW": "1 2 3 8 9 20 _2 _3 _9 _32".split(),
}


@dataclass(frozen=True)
class ArraySentence:
    """A phrase on the nouns `a` and `b`. They are shown too, since it must leave them as they were."""

    phrase: Derivation
    recipes: tuple[str, str]
    shape: Shape
    seed: int

    def __str__(self) -> str:
        a, b = (
            f"{' '.join(map(str, self.shape))} $ " + recipe.replace("S", f"({seed} scatter {prod(self.shape)})")
            for seed, recipe in enumerate(self.recipes, self.seed)
        )
        return f"({self.phrase}) [ a =: {a} [ b =: {b}"

    def script(self) -> str:
        return f"with_arguments {self}"

    def kind(self) -> str:
        return str(self.phrase)

    def simpler(self) -> Iterator[ArraySentence]:
        yield from (replace(self, phrase=phrase) for phrase in self.phrase.simpler())
        for axis, length in enumerate(self.shape):
            for shorter in {length // 16, length // 2, length - 1} - {0}:
                yield replace(self, shape=(*self.shape[:axis], shorter, *self.shape[axis + 1 :]))
        if len(self.shape) > 1:
            yield replace(self, shape=self.shape[1:])


def random_array_sentence(random: Random) -> ArraySentence:
    length, width = random.choice(LENGTHS), random.choice(WIDTHS)
    rows = max(length // width, 1)
    shapes: list[Shape] = [(length,), (rows, width), (width, rows), (max(rows // 2, 1), 2, width)]
    families = random.choice(MIXTURES)
    recipes = [recipe for family in families for recipe in RECIPES[family]]
    first = random.choice(recipes)
    second = first if "other" in families else random.choice([first, random.choice(recipes)])
    while True:
        phrase = derive(random, GRAMMAR, "sentence", depth=4)
        text = re.sub("[()]", "", str(phrase))
        if not any(UNRELIABLE[family].search(text) for family in families if family in UNRELIABLE):
            return ArraySentence(phrase, (first, second), random.choices(shapes, [3, 2, 2, 1])[0], random.randrange(99))
