"""Asks an interpreter for the values of scripts, and says whether two answers agree."""

from __future__ import annotations

import os
import re
import resource
import select
import subprocess
import tempfile
from dataclasses import dataclass

MEMORY = 2 << 30
BATCH = 1000
MARK = b"~~~\n"

# `show` prints a result on one line as [type:shape:atoms], with boxes nested. `digest` prints more
# than a few atoms as sums that depend on each atom and its place, and marks inexact numbers with ~.
PRELUDE = """\
0 0 $ 9!:37 ] 0 1000000 0 222
show =: 3 : 0
  type =. 3!:0 y
  if. type e. 1024 4096 8192 16384 do. show 0 $. y return. end.
  if. 0 = # , y do. atoms =. ''
  elseif. 2000 < # , y do. atoms =. 'large'
  elseif. type = 32 do. atoms =. ; <@show@> , y
  elseif. type = 2 do. atoms =. 'text ' , ": a. i. , y
  elseif. type e. 131072 262144 do. atoms =. 'text ' , ": 3 u: , y
  elseif. type = 65536 do. atoms =. 'symbols ' , show 5 s: , y
  else. atoms =. ": , y
  end.
  '[' , (": type) , ':' , (": $ y) , ': ' , atoms , ' ]'
)
scatter =: {{ 1000003 | (x * 7919) + 48271 * 1000003 | *: x + i. y }}
with_arguments =: {{ digest y ; a ; < b }}
checksum =: {{ '#' , ": 128!:3 y }}
digest =: {{ '[' , (": 3!:0 y) , ':' , (": $ y) , ': ' , (summary , y) , ' ]' }}
summary =: 3 : 0
  if. 0 = # y do. '' return. end.
  select. 3!:0 y
  case. 1 ; 4 do. if. 20 < # y do. checksum 3 (3!:4) 0 + y else. ; ' #'&,@":&.> y end.
  case. 2 do. checksum y
  case. 8 do. summary_of_floats y
  case. 16 do. 'complex ' , summary , +. y
  case. 32 do.
    if. 20 >: # y do. ; digest&.> y return. end.
    (summary ; (#@$ , $)&.> y) , ' ' , summary@;@:(,&.>) :: ('mixed'"_) y
  case. 64 ; 128 do. checksum ": y
  case. 65536 do. 'symbols ' , summary 5 s: y
  case. do. 'text ' , summary 3 u: y
  end.
)
summary_of_floats =: 3 : 0
  undefined =. I. 128!:5 y
  y =. 0 undefined} y
  if. (0 = # undefined) *. (y -:!.0 <. y) *. *./ 1e15 > | y do. summary <. y return. end.
  if. 20 < # y do.
    NB. Logarithms keep a huge atom from hiding the others.
    sizes =. (*!.0 y) * ^. 1 + 1e300 <. | y
    y =. (+/ I. y = _) , (+/ I. y = __) , (+/ | sizes) , +/ sizes * 1 + 97 | i. # y
  end.
  (summary undefined) , ; ' ~'&,@(":!.15)&.> y
)
"""
CLASS = re.compile(r"\|([\w-]+ (?:error|name|number|memory|limit|quote|failure|result)|out of memory|[^,:\n]*)")


@dataclass(frozen=True)
class Answer:
    """A value as `show` or `digest` prints it, or a failure: an error's class, "crash", "hang" or "nonsense"."""

    text: str
    is_value: bool = False

    @staticmethod
    def parse(printed: str) -> Answer:
        if "panicked" in printed or "jlite's bug" in printed:
            return Answer("crash")
        error = CLASS.match(printed)
        if error:
            return Answer(error[1])
        return Answer(printed.strip(), is_value=True) if printed.startswith("[") else Answer("nonsense")

    def agrees(self, other: Answer, with_types: bool) -> bool:
        if not (self.is_value and other.is_value):
            return self == other
        ours, theirs = (
            (text if with_types else re.sub(r"\[\d+:", "[", text)).split() for text in (self.text, other.text)
        )
        return len(ours) == len(theirs) and all(map(is_same_word, ours, theirs))


def is_same_word(one: str, other: str) -> bool:
    """Inexact numbers may differ in their last printed digit, and zero may be a rounding error."""
    if one == other:
        return True
    if any(re.fullmatch(r"_?\d{7,}", word) for word in (one, other)):
        return False
    is_digest = one.startswith("~") and other.startswith("~")
    relative, absolute = (1e-10, 1e-7) if is_digest else (2e-5, 1e-12)
    try:
        first, second = (complex(*map(float, word.lstrip("~").replace("_", "-").split("j"))) for word in (one, other))
    except ValueError:
        return False
    return abs(first - second) <= relative * max(abs(first), abs(second)) + absolute


def ask(program: str, scripts: list[str], patience: float) -> list[Answer]:
    """One answer for each script. After a crash or a hang the interpreter is started again."""
    answers: list[Answer] = []
    while len(answers) < len(scripts):
        answers += ask_once(program, scripts[len(answers) : len(answers) + BATCH], patience)
    return answers


def ask_once(program: str, scripts: list[str], patience: float) -> list[Answer]:
    mark = f"'{MARK.decode().strip()}'\n"
    with tempfile.TemporaryFile() as source, tempfile.TemporaryDirectory() as folder:
        source.write((PRELUDE + mark + "".join(f"{script}\n{mark}" for script in scripts)).encode())
        source.seek(0)
        with subprocess.Popen(
            [program], stdin=source, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, cwd=folder
        ) as process:
            resource.prlimit(process.pid, resource.RLIMIT_AS, (MEMORY, MEMORY))
            printed, ending = listen(process, patience)
            process.kill()
    replies = printed.split(MARK)[1:-1]
    answers = [Answer.parse(reply.decode(errors="replace")) for reply in replies]
    return answers if len(answers) >= len(scripts) else [*answers, Answer(ending)]


def listen(process: subprocess.Popen[bytes], patience: float) -> tuple[bytes, str]:
    """All that is printed, and what to call it if that stops short."""
    assert process.stdout
    printed = bytearray()
    while select.select([process.stdout], [], [], patience if printed else 60)[0]:
        piece = os.read(process.stdout.fileno(), 1 << 16)
        if not piece:
            return bytes(printed), "crash"
        printed += piece
    return bytes(printed), "hang"
