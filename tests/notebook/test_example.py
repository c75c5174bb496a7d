"""The notebook in the manual gives the outputs that are stored in it.

`jupyter execute --inplace docs/torus-and-hanoi.ipynb` stores new ones.
"""

import json
from pathlib import Path
from typing import Any
from unittest import TestCase

import nbformat
from client import PATIENCE
from nbclient import NotebookClient

NOTEBOOK = Path(__file__).parents[2] / "docs" / "torus-and-hanoi.ipynb"


def essence(output: dict[str, Any]) -> tuple[str, list[str], str]:
    """An output's kind, media types and plain text. Its style and its pixels are free to change."""
    data = output.get("data", {})
    text = output.get("text") or output.get("traceback") or data["text/plain"]
    return output["output_type"], sorted(data), "".join(text)


class Example(TestCase):
    def test_it_gives_its_stored_outputs(self) -> None:
        stored = json.loads(NOTEBOOK.read_text(encoding="utf-8"))["cells"]
        notebook = nbformat.read(NOTEBOOK, as_version=4)  # type: ignore[no-untyped-call]
        NotebookClient(notebook, timeout=PATIENCE, coalesce_streams=True).execute()
        self.assertTrue(any(cell.get("outputs") for cell in stored))
        for old, new in zip(stored, notebook.cells, strict=True):
            with self.subTest(new.source):
                self.assertEqual(*([essence(output) for output in cell.get("outputs", [])] for cell in (old, new)))
