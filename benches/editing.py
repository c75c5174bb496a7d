"""Times `jlite lsp` on a script of 10,000 lines: python3 benches/editing.py [PROGRAM]

The script is made of the puzzles in this folder. Each figure is the least of several tries, from
sending a message to having the bytes of its answer. It fails if any is over the limit.
"""

from __future__ import annotations

import json
import re
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

LINES = 10_000
LIMIT = 0.1
TRIES = 5
URI = "untitled:long.ijs"


class Server:
    def __init__(self, program: str) -> None:
        self.process = subprocess.Popen([program, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.exchange({"id": 0, "method": "initialize", "params": {"capabilities": {}}})

    def exchange(self, message: dict[str, Any]) -> tuple[float, Any]:
        """The time that the next message from the server took to come, and that message."""
        assert self.process.stdin and self.process.stdout
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        start = time.perf_counter()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()
        length = int(self.process.stdout.readline().split()[1])
        self.process.stdout.readline()
        answer = self.process.stdout.read(length)
        return time.perf_counter() - start, json.loads(answer)


def long_script() -> list[str]:
    """Each copy of a puzzle has global names of its own."""
    lines: list[str] = []
    while len(lines) < LINES:
        for path in sorted((Path(__file__).parent / "puzzles").glob("*.ijs")):
            text = path.read_text()
            names = "|".join(re.findall(r"^(\w\w+) *=:", text, re.MULTILINE))
            lines += re.sub(rf"\b({names})\b(?![.:])", rf"\g<1>{len(lines)}", text).splitlines()
            if len(lines) >= LINES:
                break
    return [*lines, "mean =: +/ % #", "mean 1 2 3"]


def main() -> int:
    server, lines = Server(sys.argv[1] if len(sys.argv) > 1 else "target/release/jlite"), long_script()
    document = {"textDocument": {"uri": URI}}
    cursor = {"position": {"line": len(lines) - 1, "character": 2}}

    def change(version: int) -> float:
        text = "\n".join([*lines, f"({version}"])
        parameters = {"textDocument": {"uri": URI, "version": version, "text": text}}
        seconds, news = server.exchange({"method": "textDocument/didOpen", "params": parameters})
        assert [found["range"]["start"]["line"] for found in news["params"]["diagnostics"]] == [len(lines)]
        return seconds

    def ask(method: str, more: dict[str, Any]) -> float:
        seconds, answer = server.exchange({"id": 1, "method": f"textDocument/{method}", "params": document | more})
        assert answer.get("result"), answer
        return seconds

    times = {"diagnostics after a change": min(change(version) for version in range(TRIES))}
    requests: dict[str, dict[str, Any]] = {
        "hover": cursor,
        "completion": cursor,
        "definition": cursor,
        "references": cursor,
        "rename": {**cursor, "newName": "average"},
        "documentSymbol": {},
        "semanticTokens/full": {},
    }
    times |= {method: min(ask(method, more) for _ in range(TRIES)) for method, more in requests.items()}
    server.process.kill()
    for name, seconds in times.items():
        print(f"{name:28}{seconds * 1000:8.1f} ms")
    return int(max(times.values()) > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
