"""Jupyter's own tests of a kernel. Two are skipped, since jlite has no pager and never clears a cell's output."""

import jupyter_kernel_test  # type: ignore[import-untyped]


class Protocol(jupyter_kernel_test.KernelTests):  # type: ignore[misc]
    kernel_name = "jlite"
    language_name = "J"
    file_extension = ".ijs"
    code_hello_world = "echo 'hello, world'"
    code_stderr = "stderr 'oh dear'"
    code_generate_error = "1 2 + 1 2 3"
    code_inspect_sample = "i."
    code_history_pattern = "6 ? 7"
    supported_history_operations = ("tail", "range", "search")

    def setUp(self) -> None:
        self.completion_samples = [{"text": "whi", "matches": ["while.", "whilst."]}]
        self.complete_code_samples = ["1 + 2", "f =: {{\ny\n}}", "f =: 3 : 0\ny\n)", ")doc +", ")help", "(1 + 2", ""]
        self.incomplete_code_samples = ["f =: {{", "f =: 3 : 0\ny", "text =: noun define"]
        self.code_execute_result = [{"code": "6 * 7", "result": "42"}, {"code": "i. 2 2", "result": "0 1\n2 3"}]
        self.code_display_data = [
            {"code": ")explain +/ i. 5", "mime": "text/html"},
            {"code": ")doc reverse", "mime": "text/html"},
            {"code": "require 'plot'\nplot 3 1 4", "mime": "image/svg+xml"},
            {"code": "require 'viewmat'\nviewmat i. 3 3", "mime": "image/png"},
        ]
