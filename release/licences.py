"""The licences of the crates in the program, and of the packages in the playground."""

from __future__ import annotations

import json
import re
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

Package = tuple[str, str, Path]
"""Its name and version, its licence, and its folder."""

HEADING = """\
jlite's program and its playground contain Rust's standard library, which is under the MIT licence,
and the packages below. Not every system's build has every one.
"""
LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice|unlicense).*", re.IGNORECASE)


def cargo(root: Path, *arguments: str) -> str:
    return subprocess.run(["cargo", *arguments], cwd=root, check=True, capture_output=True, encoding="utf-8").stdout


def crates(root: Path) -> Iterator[Package]:
    tree = cargo(root, "tree", "--locked", "--edges=normal,no-proc-macro", "--target=all", "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    for crate in json.loads(cargo(root, "metadata", "--locked", "--format-version=1"))["packages"]:
        if crate["source"] and (crate["name"], f"v{crate['version']}") in linked:
            yield f"{crate['name']} {crate['version']}", crate["license"], Path(crate["manifest_path"]).parent


def page_packages(root: Path) -> Iterator[Package]:
    """The page bundles the dependencies of `web/package.json`, and none of its tools."""
    lock = json.loads((root / "web/package-lock.json").read_text(encoding="utf-8"))
    for path, package in lock["packages"].items():
        if path and not package.get("dev"):
            yield f"{path.rpartition('node_modules/')[2]} {package['version']}", package["license"], root / "web" / path


def notices(root: Path) -> str:
    """A list of the packages, and then each text once, under the names of those that carry it."""
    listing: list[str] = []
    carriers: defaultdict[str, list[str]] = defaultdict(list)
    for name, licence, folder in sorted([*crates(root), *page_packages(root)]):
        listing.append(f"{name}: {licence}\n")
        for file in sorted(folder.rglob("*")):
            if file.is_file() and LICENCE_FILE.fullmatch(file.name):
                carriers[file.read_text(encoding="utf-8", errors="replace").strip()].append(name)
    texts = [f"\n{'=' * 79}\n{', '.join(dict.fromkeys(names))}\n\n{text}\n" for text, names in carriers.items()]
    return "".join([HEADING, "\n", *listing, *texts])
