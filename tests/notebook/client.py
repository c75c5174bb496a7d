"""A fresh kernel for each test, and ways to talk to it."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest import TestCase

from jupyter_client.manager import KernelManager

Message = dict[str, Any]
# Only a test that is failing waits this long.
PATIENCE = 120


class KernelCase(TestCase):
    transport = "tcp"

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(TemporaryDirectory()))
        # A file of this name must not be run in the kernel's place.
        (self.folder / "kernel").write_text("exit 1")
        self.manager = KernelManager(kernel_name="jlite", transport=self.transport)
        if self.transport == "ipc":
            self.manager.ip = str(self.folder / "socket")
        self.manager.start_kernel(cwd=str(self.folder), stderr=subprocess.DEVNULL)
        self.addCleanup(self.manager.shutdown_kernel, now=True)
        self.client = self.manager.blocking_client()
        self.client.start_channels()
        self.addCleanup(self.client.stop_channels)
        self.client.wait_for_ready(timeout=PATIENCE)

    def reply(self, request: str) -> Message:
        """The content of the next reply, which must be to this request."""
        while (message := self.client.get_shell_msg(timeout=PATIENCE))["msg_type"] == "kernel_info_reply":
            pass
        self.assertEqual(message["parent_header"]["msg_id"], request)
        return dict(message["content"])

    def output(self, request: str) -> Message | None:
        """The next output of a cell, unless it is over."""
        while True:
            message = self.client.get_iopub_msg(timeout=PATIENCE)
            if message["parent_header"].get("msg_id") == request:
                if message["content"].get("execution_state") == "idle":
                    return None
                if message["msg_type"] not in ("status", "execute_input"):
                    return dict(message["content"], kind=message["msg_type"])

    def finish(self, request: str) -> tuple[str, str]:
        """A cell's status, and the rest of its output as text."""
        text = ""
        while output := self.output(request):
            lines = output.get("traceback") or [output.get("text") or output["data"]["text/plain"]]
            text += "\n".join(lines)
        return self.reply(request)["status"], text

    def run_cell(self, code: str) -> tuple[str, str]:
        return self.finish(self.client.execute(code))

    def await_question(self) -> str:
        return str(self.client.get_stdin_msg(timeout=PATIENCE)["content"]["prompt"])

    def start_endless(self, sentence: str = "{{ while. 1 do. end. }} 0") -> str:
        """Starts a cell, and waits for what it prints before it gets stuck."""
        request = self.client.execute(f"echo 'started'\n{sentence}\nkept =: 'lost'")
        self.assertEqual(self.output(request), {"kind": "stream", "name": "stdout", "text": "started\n"})
        return str(request)
