"""Asks an interpreter for the values of sentences, and says whether two answers agree."""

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

# A result is printed on one line as [type:shape:atoms], with boxes nested.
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
"""
CLASS = re.compile(r"\|([\w-]+ (?:error|name|number|memory|limit|quote|failure|result)|out of memory|[^,:\n]*)")


@dataclass(frozen=True)
class Answer:
    """A value as `show` prints it, or a failure: an error's class, "crash", "hang" or "nonsense"."""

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
    try:
        first, second = (complex(*map(float, word.replace("_", "-").split("j"))) for word in (one, other))
    except ValueError:
        return False
    return abs(first - second) <= 2e-5 * max(abs(first), abs(second)) + 1e-12


def ask(program: str, sentences: list[str], patience: float) -> list[Answer]:
    """One answer for each sentence. After a crash or a hang the interpreter is started again."""
    answers: list[Answer] = []
    while len(answers) < len(sentences):
        answers += ask_once(program, sentences[len(answers) : len(answers) + BATCH], patience)
    return answers


def ask_once(program: str, sentences: list[str], patience: float) -> list[Answer]:
    mark = f"'{MARK.decode().strip()}'\n"
    with tempfile.TemporaryFile() as script, tempfile.TemporaryDirectory() as folder:
        script.write((PRELUDE + mark + "".join(f"show {sentence}\n{mark}" for sentence in sentences)).encode())
        script.seek(0)
        with subprocess.Popen(
            [program], stdin=script, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, cwd=folder
        ) as process:
            resource.prlimit(process.pid, resource.RLIMIT_AS, (MEMORY, MEMORY))
            printed, ending = listen(process, patience)
            process.kill()
    replies = printed.split(MARK)[1:-1]
    answers = [Answer.parse(reply.decode(errors="replace")) for reply in replies]
    return answers if len(answers) >= len(sentences) else [*answers, Answer(ending)]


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
