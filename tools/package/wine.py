"""A Windows Python under Wine, so that Linux can build and run Starfarers.exe. Needs wine, micromamba and uv."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PYTHON = ROOT / "build" / "wine" / "python"
_PREFIX = PYTHON.with_name("prefix")
# Python 3.12 aborts under Wine 8.
_VERSION = "3.11"


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def environment(prefix: Path) -> dict[str, str]:
    return {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        # No offer to install Mono or Gecko, no debugger that waits for a click, and Microsoft's C runtime.
        "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d;ucrtbase=n,b",
    }


def add_c_runtime(prefix: Path) -> None:
    """Windows has this library; Wine's own lacks functions that numpy calls."""
    shutil.copy(PYTHON / "ucrtbase.dll", prefix / "drive_c" / "windows" / "system32")


def _run(*command: str | Path) -> None:
    env = os.environ | environment(_PREFIX) | {"WINEPATH": windows_path(PYTHON / "Library" / "bin")}
    # Python under Wine hangs if its output is a file, so it always gets a pipe.
    with subprocess.Popen(
        ["wine", *command], env=env, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        for line in process.stdout or ():
            print(line.decode(errors="replace").rstrip(), flush=True)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)


def _prepare() -> None:
    if not (PYTHON / "python.exe").exists():
        create = ["micromamba", "create", "--yes", "--quiet", "--platform", "win-64", "--channel", "conda-forge"]
        subprocess.run([*create, "--prefix", PYTHON, f"python={_VERSION}"], check=True)
        # Wine would take this for Lib.
        shutil.rmtree(PYTHON / "lib")
    if not _PREFIX.exists():
        _run("wineboot", "--init")
    add_c_runtime(_PREFIX)
    export = ["uv", "export", "--quiet", "--frozen", "--no-dev", "--group", "package", "--no-emit-project"]
    locked = subprocess.run(export, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    install = ["uv", "pip", "install", "--quiet", "--python-platform", "windows", "--python-version", _VERSION]
    subprocess.run([*install, "--target", PYTHON / "Lib" / "site-packages", "-r", "-"], input=locked, check=True)


def python(arguments: Sequence[str | Path]) -> None:
    """Runs Windows Python with the locked dependencies, setting it up on first use."""
    _prepare()
    _run(PYTHON / "python.exe", *(windows_path(word) if isinstance(word, Path) else word for word in arguments))
