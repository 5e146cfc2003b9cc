"""What goes into an executable, and what is left out."""

from fnmatch import fnmatchcase
from pathlib import Path

UNUSED_MODULES = [
    # The game uses no network, and hashlib has its own SHA-256, so OpenSSL can stay out.
    *("ssl", "_ssl", "_hashlib"),
    *("bz2", "_bz2", "lzma", "_lzma", "_zstd", "_uuid", "readline", "curses", "sqlite3", "tkinter"),
    *("doctest", "pdb", "pydoc", "unittest"),
    # Libraries import these if they are there, and in a developer's environment they are.
    *("pkg_resources", "setuptools", "psutil", "pytest", "rich", "PIL"),
    *("numpy.f2py", "numpy.testing"),
]

_UNWANTED_FILES = (
    # pygame_gui stays on its English locale, so only its Latin fonts are ever opened.
    "pygame_gui/data/notosans[!-]*",
    # The player's graphics driver needs the system's own, which may be newer than ours.
    "libstdc++.so*",
    "libgcc_s.so*",
    # Part of Windows since Windows 10.
    "api-ms-win-*",
    "ucrtbase.dll",
)


def is_wanted(destination: str) -> bool:
    return not any(fnmatchcase(destination.replace("\\", "/").lower(), pattern) for pattern in _UNWANTED_FILES)


def game_files(root: Path) -> list[tuple[str, str]]:
    """Each folder, with the place where `starfarers.bundle` looks for it."""
    return [(str(root / name), f"starfarers/_bundled/{name}") for name in ("assets", "data")]


def game_modules(root: Path) -> list[str]:
    """All of them, as some are imported by name, which PyInstaller cannot follow."""
    paths = sorted(path for path in (root / "starfarers").rglob("*.py") if not path.stem.startswith("__"))
    return [".".join(path.relative_to(root).with_suffix("").parts) for path in paths]
