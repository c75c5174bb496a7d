"""Random definitions whose loops run hot, and then meet overflow, other types, aliases and new meanings."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from derivations import Derivation, Grammar, choices, derive

# p, q, r and the global G start as atoms; l, m and the global L as lists; t as a table; B as boxes.
GRAMMAR: Grammar = {
    "statement": choices("""
        p =. ATOM    q =. ATOM    r =. ATOM    G =: ATOM    G__o =: ATOM    p =. p ATOMIC ATOM    q =. q * ATOM
        l =. LIST    m =. LIST    L =: LIST    'l m' =. m ; l    l =. l , ATOM    L =: L , ATOM    m =. m , LIST
        l =. ATOM , l    m =. (}. m) , ATOM    l =. ATOM INDEX} l    m =. ATOM INDEX} m    L =: ATOM INDEX} L
        l =. (|. l) (i. # l)} l    l =. l ATOMIC ATOM    m =. ATOM ATOMIC m    L =: L , k L    l =. l , l =. LIST
        B =. B , < LIST    B =. (< LIST) INDEX} B    B =. (< (> {: B) , ATOM) _1} B    B =. ,&ATOM&.> B
        t =. ATOM (< 3 4 | i)} t    t =. (4 {. LIST) (3 | i)} t    t =. (|. {. t) _1} t    t =. t , LIST
        if. ATOM do. p =. ATOM else. G =: ATOM end.    for_j. 3 {. l do. l =. j j_index} |. l end.
        for_j. 2 {. t do. t =. (j + 1) 1} t [ m =. j end.    ". 'r =. ATOM'
        select. ATOM case. 0 do. p =. 1 fcase. 1 ; 2 do. q =. q + 1 case. do. r =. r - 1 end.
    """),
    "ATOM": choices("""
        p    p    q    q    r    i    i    G    0    1    3    _2    0.1    ATOM ATOMIC ATOM    ATOM ATOMIC ATOM
        ATOM ATOMIC ATOM    ATOM ATOMIC ATOM    MODULUS | <. ATOM    SIMPLE ATOM    SIMPLE ATOM    f ATOM    ATOM g ATOM
        f^:2 ATOM    f"0 ATOM    (f g ]) ATOM    ATOM g&f ATOM    f A ATOM    w ATOM    e ATOM    f_near_ ATOM
        f__o ATOM    INDEX { LIST    SUMMARY LIST    l i. ATOM    ATOM e. m    (< 3 4 | i) { t    q =. ATOM
        +/ , <./@(F@.0) LIST
    """),
    "LIST": choices("""
        l    l    l    m    m    L    L    }. LIST    }: LIST    3 {. LIST    _2 {. LIST    |. LIST    LIST ATOMIC ATOM
        (3 | i) { t    , t    , > {. B    , > {: B    LIST , ATOM    f"0 LIST    k LIST    +~ LIST
    """),
    "INDEX": choices("0    _1    4 | i    9 | i    (# l) | 7 * i"),
    "ATOMIC": "+ + - * * <. >. = ~: < <: > >:".split(),
    "SIMPLE": "- | <. >. >: <: +: -: * -.".split(),
    "SUMMARY": "# {. {: +/ >./".split(),
    "MODULUS": "7 16 1000003 _5".split(),
    # What happens once, when the loop has been running for a while.
    "upset": choices("""
        p =. ODDITY    p =. ODDITY    q =. ODDITY    q =. ODDITY    r =. ODDITY    G =: ODDITY    G =. 7    G =: -
        f =: MONAD    f =. MONAD    g =: DYAD    g =. DYAD    f_near_ =: MONAD    f =: 3    p =. >:    e =: -
        A =: "0    A =: ^:2    A =: +    4!:55 <'f'    4!:55 <'G'    4!:55 <'q'    4!:55 <'f_near_'    o =. <'base'
        o =. <'far'    (<'far') 18!:2 <'near'    l =. l + 0.5    m =. 1 0 1 1    l =. 9223372036854775807 , l
        L =: 40 $ L    l =. 'abc'    L =. l    t =. t > 3    9!:19 ] 0
    """),
    "ODDITY": choices("""
        9223372036854775800    _9223372036854775808    4611686018427387904    2.5    1    0    _    1 2    , 3    i. 0
        3x    'a'    < 2
    """),
    "MONAD": choices("""
        >:    -    +:    3&*    ] - 2&|@<.    >: * <:    -:`>:@.(0&<)    2: + <.    <.@%&3    +/ % #    >:"0    , ]
        {{ y + G }}    {{ if. y > 3 do. y - 2 else. y + 5 end. }}    {{ y [ G =: G + 1 }}    {{ z - y [ z =. y * y }}
        {{ y + 1 }} M.
    """),
    "DYAD": choices("""
        +    -    *    <.    =    -~    + f    [ - 2 * ]    >. - <.    {{ x + y * G }}
        {{ if. x < y do. x else. y + 1 end. }}
    """),
}
MEANINGS = {"f": "MONAD", "g": "DYAD", "f_near_": "MONAD", "f_far_": "MONAD"}
STARTS = ["1 ; 0 ; 1", "2 ; 3 ; 5", "0 ; 7 ; 0.5"]

# It undoes whatever an earlier program did.
OPENING = """\
4!:55 ;: 'f g e G A L'
(<'z') 18!:2 <'near'
G =: G_near_ =: 1 + G_far_ =: 2
L =: 3 1 4 1 5
'l m t B o' =. (i. 16) ; 2 7 1 8 ; (i. 3 4) ; (1 2 ; 3 4 5) ; < <'near'
faults =. 0"""
USERS = """\
A =: @]
F =: f`g
w =: f@g~
e =: {{ G + f y }}
k =: {{ y , 2 [ L =: 6 (_1)} L [ y =. 5 (0)} y }}"""

# Each turn ends by keeping the nouns small, and by mending those that an upset took away.
TRIMMING = "\n".join(
    f"if. 4!:0 <'{name}' do. {name} {copula} 1 "
    f"elseif. (20 < # , {name}) +. (1 < # $ {name}) +. (64 <: 3!:0 {name}) *. 0 = 4 | i do. {name} {copula} 2 end."
    for name, copula in [("p", "=."), ("q", "=."), ("r", "=."), ("G", "=:")]
)
CLOSING = """\
if. +./ 0 ~: 4!:0 ;: 'l m L t B' do. break. end.
if. 90 < (# , l) >. (# , m) >. # , L do. L =: 5 {. , L [ 'l m' =. (9 {. , l) ; 17 {. , m end.
if. 40 < (# B) >. (# t) >. ({: $ t) >. >./ #@,&> B do. 't B' =. (3 4 {. t) ; < 1 ; 2 3 end.
end.
9!:19 ] 2 ^ _44
state =. 0 $ a:
for_name. ;: 'faults p q r G l m L t B G_near_' do. if. 0 = 4!:0 name do. state =. state , < ". > name end. end.
state
)
digest program ''
0 0 $ 9!:19 ] 2 ^ _44"""


@dataclass(frozen=True)
class Step:
    statement: Derivation
    turn: int | None = None
    """The one turn in which it runs, if not in all."""

    def __str__(self) -> str:
        return str(self.statement) if self.turn is None else f"if. i = {self.turn} do. {self.statement} end."


@dataclass(frozen=True)
class Program:
    """Its result is every noun that the loop works on, and a checksum of where errors were raised."""

    setup: tuple[str, ...]
    steps: tuple[Step, ...]
    turns: int

    def __str__(self) -> str:
        return "\n".join([*self.setup, f"for_i. i. {self.turns} do.", *(f"  {step}" for step in self.steps), "end."])

    def script(self) -> str:
        guarded = [
            f"try. {step} catch. faults =. 1000003 | {place} + i + 31 * faults end."
            for place, step in enumerate(self.steps, 1)
        ]
        loop = [f"for_i. i. {self.turns} do.", *guarded, TRIMMING, CLOSING]
        return "\n".join(["program =: 3 : 0", OPENING, *self.setup, USERS, *loop])

    def kind(self) -> str:
        return "loop"

    def simpler(self) -> Iterator[Program]:
        for place, step in enumerate(self.steps):
            before, after = self.steps[:place], self.steps[place + 1 :]
            yield replace(self, steps=before + after)
            for statement in step.statement.simpler():
                yield replace(self, steps=(*before, replace(step, statement=statement), *after))
        if self.turns > 1:
            yield replace(self, turns=self.turns // 10 or 1)


def random_program(random: Random) -> Program:
    turns = random.choice([40, 120, 300])
    steps = [Step(derive(random, GRAMMAR, "statement", random.randint(2, 4))) for _ in range(random.randint(2, 7))]
    steps += [
        Step(derive(random, GRAMMAR, "upset", 2), random.randrange(turns // 3, turns))
        for _ in range(random.randrange(4))
    ]
    random.shuffle(steps)
    meanings = [f"{name} =: {random.choice(GRAMMAR[symbol])}" for name, symbol in MEANINGS.items()]
    return Program((*meanings, f"'p q r' =. {random.choice(STARTS)}"), tuple(steps), turns)
