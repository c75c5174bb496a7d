"""Interrupting the kernel, and ending it."""

import signal
from typing import Any

from client import PATIENCE, KernelCase


class Control(KernelCase):
    def assert_broken(self, request: str) -> None:
        status, text = self.finish(request)
        self.assertEqual(status, "error")
        self.assertIn("|break", text)
        self.assertEqual(self.run_cell("kept"), ("ok", "7"))

    def test_an_interrupt_keeps_the_names(self) -> None:
        self.run_cell("kept =: 7")
        for sentence in ("{{ while. 1 do. end. }} 0", "6!:3 ] 1e5", "1!:1 ] 1", ")debug {{ y }} 0"):
            with self.subTest(sentence):
                request = self.client.execute(f"echo 'started'\n{sentence}\nkept =: 'lost'")
                self.assertIsNotNone(self.output(request))
                self.manager.interrupt_kernel()
                self.assert_broken(request)

    def test_no_number_of_signals_ends_the_kernel(self) -> None:
        self.run_cell("kept =: 7")
        for _ in range(4):
            request = self.start_endless()
            self.manager.signal_kernel(signal.SIGINT)
            self.assert_broken(request)

    def test_an_interrupt_between_cells_is_forgotten(self) -> None:
        for _ in range(4):
            self.client.control_channel.send(self.client.session.msg("interrupt_request", {}))
            self.assertEqual(self.client.get_control_msg(timeout=PATIENCE)["msg_type"], "interrupt_reply")
        self.assertEqual(self.run_cell("+/ i. 5"), ("ok", "10"))

    def test_cells_that_wait_behind_a_failure_are_not_run(self) -> None:
        self.run_cell("kept =: 7")
        request = self.start_endless()
        waiting = self.client.execute("kept =: 'lost'")
        self.manager.interrupt_kernel()
        self.assertEqual(self.finish(request)[0], "error")
        self.assertEqual(self.finish(waiting), ("aborted", ""))
        self.assertEqual(self.run_cell("kept"), ("ok", "7"))

    def assert_shuts_down(self) -> None:
        provisioner: Any = self.manager.provisioner
        self.client.shutdown()
        self.assertEqual(self.client.get_control_msg(timeout=PATIENCE)["content"], {"status": "ok", "restart": False})
        self.assertEqual(provisioner.process.wait(PATIENCE), 0)

    def test_an_idle_kernel_shuts_down(self) -> None:
        self.assert_shuts_down()

    def test_a_busy_kernel_shuts_down(self) -> None:
        self.start_endless()
        self.assert_shuts_down()


class UnixSockets(KernelCase):
    transport = "ipc"

    def test_a_restart_forgets_the_names(self) -> None:
        self.assertEqual(self.run_cell("a =: 1\nnc <'a'"), ("ok", "0"))
        self.manager.restart_kernel()
        self.client.wait_for_ready(timeout=PATIENCE)
        self.assertEqual(self.run_cell("nc <'a'"), ("ok", "_1"))
