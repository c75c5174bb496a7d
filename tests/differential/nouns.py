"""Random nouns of every type, as J text."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import prod
from random import Random

Shape = tuple[int, ...]

# For each type: how often it is drawn, and the atoms that it is drawn from.
TYPES: dict[str, tuple[int, list[str]]] = {
    "boolean": (12, ["0", "1"]),
    "natural": (24, ["0", "1", "1", "2", "2", "3", "4", "5"]),
    "integer": (16, ["_7", "_3", "_2", "_1", "0", "1", "2", "3", "6", "12", "97"]),
    "float": (10, ["_2.5", "_1.0", "_0.5", "0.0", "0.25", "0.5", "1.0", "1.5", "2.0", "3.75", "100.125"]),
    "infinite": (3, ["_", "__", "0", "1", "_1", "2.5"]),
    "edge": (2, ["9223372036854775807", "_9223372036854775808", "4294967296", "0", "1", "_1", "2"]),
    "extreme": (1, ["1e300", "_1e300", "1e_300", "1e18", "1.00000000000001", "1.0", "0.0"]),
    "complex": (4, ["0j1", "1j1", "3j4", "_1j2", "0.5j_1.5", "2j0", "0j0"]),
    "extended": (4, ["_3x", "_1x", "0x", "1x", "2x", "3x", "5x", "12x", "100000000000000000000x"]),
    "rational": (4, ["1r2", "_1r3", "3r4", "5r2", "2r1", "0r1", "_7r5", "1r1"]),
    "character": (9, list("aabbc 01+.Z")),
    "wide": (1, ["97", "98", "32", "233", "955"]),
    "unicode": (1, ["97", "98", "32", "955", "128512"]),
    "symbol": (1, ["a", "b", "cd", "efg"]),
    "sparse": (1, ["0", "0", "0", "1", "2", "5"]),
    "box": (10, []),
}


@dataclass(frozen=True)
class Noun:
    type: str
    shape: Shape
    atoms: tuple[str | Noun, ...]
    """At least one, so that an empty noun keeps its type."""

    def __str__(self) -> str:
        atoms = [str(atom) for atom in self.atoms]
        if self.type == "character":
            text = "'" + "".join(atoms) + "'"
        elif self.type == "box":
            text = " ; ".join([*atoms[:-1], f"< {atoms[-1]}"])
        elif self.type == "symbol":
            text = "s: " + ("<" if len(atoms) == 1 else "") + " ; ".join(f"'{atom}'" for atom in atoms)
        else:
            text = {"wide": "4 u: ", "unicode": "10 u: "}.get(self.type, "") + " ".join(atoms)
        if self.shape and not (self.shape == (len(atoms),) and len(atoms) > 1):
            text = f"{' '.join(map(str, self.shape))} $ {text}"
        return f"($. {text})" if self.type == "sparse" else f"({text})"

    def simpler(self) -> Iterator[Noun]:
        for axis, length in enumerate(self.shape):
            for rest in ((), (length - 1,)) if length else ((),):
                shape = (*self.shape[:axis], *rest, *self.shape[axis + 1 :])
                count = max(prod(shape), 1)
                atoms = self.atoms * count
                yield replace(self, shape=shape, atoms=atoms[:count])
                yield replace(self, shape=shape, atoms=atoms[-count:])
        if self.type != "natural":
            yield Noun("natural", self.shape, ("2",) * len(self.atoms))


def random_shape(random: Random) -> Shape:
    rank = random.choices(range(4), [30, 40, 22, 8])[0]
    return tuple(random.choices(range(6), [7, 12, 32, 30, 13, 6 if rank == 1 else 0], k=rank))


def random_noun(random: Random, shape: Shape | None = None, type_: str | None = None, depth: int = 0) -> Noun:
    if shape is None:
        shape = random_shape(random)[: 3 - depth]
    if type_ is None:
        weights = [0 if depth and name == "sparse" else weight for name, (weight, _) in TYPES.items()]
        type_ = random.choices(list(TYPES), weights)[0]
    count = max(prod(shape), 1)
    if type_ != "box":
        return Noun(type_, shape, tuple(random.choices(TYPES[type_][1], k=count)))
    inner = random.choice(["natural", "character", None])
    contents = [random_noun(random, None, inner, min(depth + 1, 3)) for _ in range(min(count, 4))]
    return Noun(type_, shape, tuple(random.choices(contents, k=count)))


def random_partner(random: Random, right: Noun) -> Noun:
    """A left argument that stands a fair chance of suiting this right one."""
    type_ = random.choice([right.type, right.type, "natural", "natural", "integer", "boolean", None, None])
    shapes = [(), (), right.shape, right.shape, right.shape[:1], right.shape[1:], (len(right.shape),), None]
    return random_noun(random, random.choice(shapes), type_)
