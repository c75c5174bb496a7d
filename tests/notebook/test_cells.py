"""What happens in a cell."""

from client import PATIENCE, KernelCase


class Cells(KernelCase):
    def test_names_last_and_definitions_span_lines(self) -> None:
        self.assertEqual(self.run_cell("f =: 3 : 0\r\ny + 1\r\n)\r\ng =: {{\n2 * y\n}}"), ("ok", ""))
        self.assertEqual(self.run_cell("f g 3"), ("ok", "7"))

    def test_only_the_last_value_is_the_result(self) -> None:
        request = self.client.execute("1\n{{ 3 [ echo y }} 2\n\nNB. the end")
        outputs = list(iter(lambda: self.output(request), None))
        self.assertEqual("".join(output.get("text", "") for output in outputs), "1\n2\n")
        self.assertEqual(outputs[-1]["data"], {"text/plain": "3"})

    def test_an_error_has_its_cure_and_ends_the_cell(self) -> None:
        status, text = self.run_cell("marks =: 1 2\nmakrs\nmarks =: 0")
        self.assertEqual(status, "error")
        self.assertIn("value error", text)
        self.assertIn("`marks`", text)
        self.assertEqual(self.run_cell("marks"), ("ok", "1 2"))

    def test_exit_ends_only_the_cell(self) -> None:
        self.assertEqual(self.run_cell("a =: 1\nexit 3\na =: 2"), ("error", "|the program ended with status 3"))
        self.assertEqual(self.run_cell("exit 0\na =: 2"), ("ok", ""))
        self.assertEqual(self.run_cell("a"), ("ok", "1"))

    def test_a_silent_cell_shows_nothing_and_is_not_counted(self) -> None:
        self.assertEqual(self.finish(self.client.execute("echo a =: 5", silent=True)), ("ok", ""))
        output = self.output(self.client.execute("a")) or {}
        self.assertEqual((output["execution_count"], output["data"]), (1, {"text/plain": "5"}))

    def test_long_output_keeps_its_characters_whole(self) -> None:
        self.assertEqual(self.run_cell("empty stdout 300000 $ '€'"), ("ok", "€" * 100000))

    def test_files_are_those_of_the_notebooks_folder(self) -> None:
        (self.folder / "six.ijs").write_text("six =: 6")
        self.assertEqual(self.run_cell("load 'six.ijs'\n(\": six) fwrite 'out.txt'"), ("ok", "1"))
        self.assertEqual((self.folder / "out.txt").read_text(), "6")

    def test_text_in_an_explanation_stays_text(self) -> None:
        html = (self.output(self.client.execute(")explain |. '<script>'")) or {})["data"]["text/html"]
        self.assertIn("&lt;script&gt;", html)
        self.assertNotIn("<script", html)

    def test_edit_gives_a_new_cell(self) -> None:
        reply = self.reply(self.client.execute("double =: +:\n)edit double"))
        self.assertEqual([order["text"] for order in reply["payload"]], ["double =: +:"])

    def test_places_are_counted_in_characters(self) -> None:
        self.run_cell("reverse =: 1 2 3")
        reply = self.reply(self.client.complete("'é😀' , reve , 1", 11))
        self.assertEqual((reply["matches"], reply["cursor_start"], reply["cursor_end"]), (["reverse"], 7, 11))
        self.assertEqual(self.reply(self.client.complete("1\n)expl"))["matches"], ["explain"])
        reply = self.reply(self.client.inspect("'é😀😀' , reverse", 10))
        self.assertEqual(reply["data"], {"text/plain": "reverse is a list of 3 numbers."})
        for word in ("|.", "while.", "echo"):
            self.assertIn("text/html", self.reply(self.client.inspect(word))["data"], word)
        self.assertFalse(self.reply(self.client.inspect("unheard"))["found"])

    def test_memory_is_limited_by_what_is_held_and_not_by_what_has_passed(self) -> None:
        assert self.manager.kernel_spec
        self.manager.kernel_spec.argv.insert(1, "--max-memory=8M")
        self.manager.restart_kernel()
        self.client.wait_for_ready(timeout=PATIENCE)
        comment = "NB. " + "x" * 300_000
        for _ in range(40):
            self.assertEqual(self.finish(self.client.execute(comment, store_history=False)), ("ok", ""))
        self.assertEqual(self.run_cell("# a =: 5e6 $ 'ab'"), ("ok", "5000000"))
        for _ in range(40):
            self.finish(self.client.execute(comment, store_history=False))
        self.assertIn("out of memory", self.run_cell("# b =: 5e6 $ 'cd'")[1])


class Input(KernelCase):
    def test_a_program_asks_the_user_and_not_the_cell(self) -> None:
        request = self.client.execute("echo 'Name?'\nname =: 1!:1 ] 1\n'Hello, ' , name")
        self.await_question()
        self.client.input("Zoë")
        self.assertEqual(self.finish(request), ("ok", "Name?\nHello, Zoë"))

    def test_a_client_without_input_gets_an_error(self) -> None:
        status, text = self.finish(self.client.execute("1!:1 ] 1", allow_stdin=False))
        self.assertEqual(status, "error")
        self.assertIn("cannot ask for input", text)

    def test_the_debugger_asks_for_its_lines(self) -> None:
        request = self.client.execute("f =: {{\nz =. y * 2\nz + 1\n}}\n)break f 2\nf 111\n'after'")
        for line in ("z", "1 + 'a'", "z =. 998", ")continue"):
            self.assertEqual(self.await_question(), "debug> ")
            self.client.input(line)
        status, text = self.finish(request)
        self.assertEqual(status, "ok")
        self.assertRegex(text, r"(?s)Stopped before line 2 of f.*222\n\|domain error.*999\nafter$")
