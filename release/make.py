"""Makes a release in `dist`: the playground, a wheel and an archive for each target, and checksums.

It needs Rust with each target added, Node.js, and `pip install -r release/requirements.txt`. Linux and
macOS can be built on either; Windows is built on Windows.
"""

from __future__ import annotations

import argparse
import hashlib
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import licences

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
PAGE = ROOT / "web/dist/jlite.html"
NOTICES = ROOT / "LICENSE-THIRD-PARTY"


def make_page() -> None:
    subprocess.run(["bash", "web/build"], cwd=ROOT, check=True)
    NOTICES.write_text(licences.notices(ROOT), encoding="utf-8")
    for file in (PAGE, NOTICES):
        shutil.copy(file, DIST)


def take_page() -> None:
    """The page is the same for every target, so it is built once and handed from machine to machine."""
    for file in (PAGE, NOTICES):
        shutil.copy(DIST / file.name, file)


def make_wheel(target: str, folder: Path) -> Path:
    command = [sys.executable, "-m", "maturin", "build", "--release", "--target", target, "--out", str(folder)]
    if "linux" in target:
        # Zig links against a C library as old as that of manylinux2014.
        command += ["--zig", "--compatibility", "manylinux2014"]
    elif "apple" in target and sys.platform != "darwin":
        command.append("--zig")
    subprocess.run(command, cwd=ROOT, check=True)
    [wheel] = folder.glob("*.whl")
    return Path(shutil.copy(wheel, DIST))


def make_archive(target: str, wheel: Path, folder: Path) -> None:
    """The program in an archive is the very one in the wheel."""
    name = "-".join([*wheel.name.split("-")[:2], target])
    contents = folder / name
    contents.mkdir()
    with zipfile.ZipFile(wheel) as packed:
        [member] = [member for member in packed.namelist() if ".data/scripts/" in member]
        program = contents / Path(member).name
        program.write_bytes(packed.read(member))
    program.chmod(0o755)
    for file in (ROOT / "README.md", ROOT / "LICENSE", NOTICES):
        shutil.copy(file, contents)
    shutil.make_archive(str(DIST / name), "zip" if "windows" in target else "gztar", folder, name)


def write_checksums() -> None:
    files = sorted(file for file in DIST.iterdir() if file.name != "SHA256SUMS")
    lines = [f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files]
    (DIST / "SHA256SUMS").write_text("".join(lines), encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help="such as x86_64-unknown-linux-gnu")
    parser.add_argument("--keep-page", action="store_true", help="use the page and the licences that are in dist")
    options = parser.parse_args()
    DIST.mkdir(exist_ok=True)
    if options.keep_page:
        take_page()
    else:
        make_page()
    for target in options.targets:
        with tempfile.TemporaryDirectory() as folder:
            make_archive(target, make_wheel(target, Path(folder)), Path(folder))
    write_checksums()


if __name__ == "__main__":
    main()
