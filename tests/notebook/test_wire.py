"""Messages that the kernel must not obey, and must survive."""

import socket
from contextlib import suppress

import zmq
from client import PATIENCE, KernelCase
from jupyter_client.session import DELIM, Session

GREETING = b"\xff" + bytes(8) + b"\x7f\x03\x00NULL" + bytes(48)
READY = b"\x04\x06\x05READY"


class Wire(KernelCase):
    def send(self, frames: list[bytes]) -> None:
        """Sends on the client's own socket, so that a later cell cannot overtake."""
        assert self.client.shell_channel.socket
        self.client.shell_channel.socket.send_multipart(frames)

    def signed(self, header: bytes, content: bytes) -> list[bytes]:
        parts = [header, b"{}", b"{}", content]
        return [DELIM, self.client.session.sign(parts), *parts]

    def test_a_wrong_signature_is_ignored(self) -> None:
        self.run_cell("kept =: 7")
        for key in (b"wrong", b""):
            stranger = Session(key=key)
            self.send(stranger.serialize(stranger.msg("execute_request", {"code": "kept =: 0"})))
            self.send(stranger.serialize(stranger.msg("shutdown_request", {})))
        self.assertEqual(self.run_cell("kept"), ("ok", "7"))

    def test_a_malformed_message_is_ignored(self) -> None:
        header = b'{"msg_type": "execute_request"}'
        for frames in (
            [b""],
            [DELIM],
            [DELIM, b"\xff", b"{}", b"{}", b"{}", b"{}"],
            self.signed(header, b"{}")[:-1],
            self.signed(b"{}", b"{}"),
            self.signed(b"\xff", b"{}"),
            self.signed(header, b"[]"),
            self.signed(header, b"[" * 100_000),
        ):
            self.send(frames)
        self.assertEqual(self.run_cell("6 * 7"), ("ok", "42"))

    def test_a_request_with_odd_fields_is_answered(self) -> None:
        for kind in ("execute", "complete", "inspect", "is_complete", "history", "unheard_of"):
            for content in ({}, {"code": 5, "cursor_pos": -1, "n": -1}, {"code": "NB. é", "cursor_pos": 10**30}):
                message = self.client.session.msg(f"{kind}_request", content)
                self.client.shell_channel.send(message)
                self.assertEqual(self.reply(message["msg_id"])["status"] == "error", kind == "unheard_of")

    def test_a_stranger_to_the_protocol_is_cut_off(self) -> None:
        for port in self.manager.ports:
            for junk in (b"GET / HTTP/1.1\r\n" * 5, GREETING + b"\x00\x00", GREETING + READY + b"\x02\x3f" + bytes(7)):
                with socket.create_connection((self.manager.ip, port), PATIENCE) as stranger:
                    stranger.sendall(junk)
                    with suppress(ConnectionResetError):
                        while stranger.recv(1000):
                            pass
        self.assertEqual(self.run_cell("6 * 7"), ("ok", "42"))

    def test_the_heart_beats_while_a_cell_runs(self) -> None:
        self.start_endless()
        with self.manager.connect_hb() as heart:
            heart.setsockopt(zmq.RCVTIMEO, PATIENCE * 1000)
            heart.send(b"beat")
            self.assertEqual(heart.recv(), b"beat")

    def test_it_listens_only_at_its_own_address(self) -> None:
        # Were it listening at every address, this other local one would be taken.
        for port in self.manager.ports:
            socket.create_server(("127.0.0.2", port)).close()
            self.assertRaises(OSError, socket.create_server, (self.manager.ip, port))
