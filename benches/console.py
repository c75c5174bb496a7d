"""A running interpreter that is fed J, and timed by its own use of the processor."""

from __future__ import annotations

import os
import select
import subprocess
import time
from pathlib import Path

MARK = b"~~~done~~~\n"


class Failure(Exception):
    """An error, a crash or a silence."""


class Console:
    def __init__(self, program: str) -> None:
        self.process = subprocess.Popen(
            [program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )

    def close(self) -> None:
        self.process.kill()
        self.process.communicate()

    def ask(self, text: str, patience: float = 60) -> str:
        """What some lines print."""
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(f"{text}\necho '{MARK.decode().strip()}'\n".encode())
        self.process.stdin.flush()
        printed = b""
        while not printed.endswith(MARK):
            is_ready = select.select([self.process.stdout], [], [], patience)[0]
            piece = os.read(self.process.stdout.fileno(), 1 << 16) if is_ready else b""
            if not piece:
                raise Failure("no answer")
            printed += piece
        answer = printed.removesuffix(MARK).decode(errors="replace")
        if answer.startswith("|"):
            raise Failure(answer.splitlines()[0])
        return answer

    def seconds(self, sentence: str, patience: float = 60) -> float:
        """The processor time that a sentence takes, which is steady even on a busy machine."""
        before = self.clock()
        self.ask(sentence, patience)
        return self.clock() - before

    def clock(self) -> float:
        """The processor time used so far. Linux brings it up to date when the process stops running."""
        while ") R " in Path(f"/proc/{self.process.pid}/stat").read_text():
            os.sched_yield()
        return time.clock_gettime(~self.process.pid << 3 | 2)  # Linux's id for the clock of a process

    def megabytes(self) -> float:
        """The most memory that it has had resident."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024
