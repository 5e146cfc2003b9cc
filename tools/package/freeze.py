"""Running the spec, and wrapping what it makes for download."""

import platform
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from packaging.version import Version

from starfarers.version import __version__
from tools.package import licences, wine

ROOT = Path(__file__).resolve().parents[2]
THIS_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
_PROGRAMS = {"linux": "Starfarers/starfarers", "windows": "Starfarers.exe", "macos": "Starfarers.app"}
_WITH_SYMBOLS = ("libpython*", "python3*/lib-dynload/*.so", "_cffi_backend*", "msgspec/*.so", "nacl/*.so", "yaml/*.so")
"""These come with debugging symbols. numpy's and pygame's libraries are patched in a way that strip can break."""


def program(system: str, bare: bool = False) -> Path:
    """Where `freeze` puts the executable."""
    return (ROOT / "build" / "bare" if bare else ROOT / "dist") / system / _PROGRAMS[system]


def freeze(system: str, bare: Path | None = None) -> Path:
    """Builds the game, or the `bare` script in its place, and returns the folder that holds the result."""
    made = program(system, bool(bare))
    out = made.parents[1] if system == "linux" else made.parent
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir(parents=True)
    arguments: list[str | Path] = ["-m", "PyInstaller", "--clean", "--noconfirm", "--log-level", "WARN"]
    arguments += ["--workpath", ROOT / "build" / "work" / system, "--distpath", out]
    arguments += [ROOT / "build" / "pyinstaller.spec", *(["--", "--bare", bare] if bare else [])]
    if system == THIS_SYSTEM:
        subprocess.run([sys.executable, *arguments], check=True)
    else:
        wine.python(arguments)
    if system == "linux":
        symbolic = [file for pattern in _WITH_SYMBOLS for file in made.with_name("_internal").glob(pattern)]
        subprocess.run(["strip", "--strip-unneeded", *symbolic], check=True)
    return out


def glibc_needed(folder: Path) -> Version:
    """The newest that any program or library in the folder asks for."""
    files = [file for file in folder.rglob("*") if file.is_file() and file.read_bytes().startswith(b"\x7fELF")]
    headers = subprocess.run(["objdump", "-p", *files], check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    return max(map(Version, re.findall(r"\bGLIBC_([0-9.]+)", headers)))


def _unowned(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry


def download(system: str, out: Path) -> Path:
    """The one file that a player fetches."""
    made, stem = program(system), f"Starfarers-{__version__}-{system}-{platform.machine()}"
    if system == "windows":
        return made
    if system == "macos":
        # Unlike zipfile, ditto keeps the links and attributes that the signature covers.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", made, out / f"{stem}.zip"], check=True)
        return out / f"{stem}.zip"
    shutil.copytree(Path(__file__).with_name("linux"), made.parent, dirs_exist_ok=True)
    shutil.copy(ROOT / "assets" / "icon" / "icon.png", made.with_name("starfarers.png"))
    shutil.copy(out / licences.FILE_NAME, made.parent)
    with tarfile.open(out / f"{stem}.tar.gz", "w:gz", compresslevel=6) as archive:
        archive.add(made.parent, made.parent.name, filter=_unowned)
    return out / f"{stem}.tar.gz"
