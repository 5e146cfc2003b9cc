"""What goes into an executable, and what is left out."""

from fnmatch import fnmatchcase
from pathlib import Path
from zipfile import ZipFile

UNUSED_MODULES = [
    # The link brings its own encryption, and hashlib has its own SHA-256, so OpenSSL can stay out.
    *("ssl", "_ssl", "_hashlib"),
    *("bz2", "_bz2", "lzma", "_lzma", "_zstd", "_uuid", "readline", "curses", "tkinter"),
    *("doctest", "pdb", "pydoc", "unittest"),
    # Libraries import these if they are there, and in a developer's environment they are.
    *("pkg_resources", "setuptools", "psutil", "pytest", "rich", "PIL"),
    *("numpy.f2py", "numpy.testing", "numpy.fft", "numpy.polynomial", "numpy.random"),
]

_UNWANTED_FILES = (
    # pygame_gui stays on its English locale, and sets nothing in italics.
    "pygame_gui/data/notosans[!-]*",
    "pygame_gui/data/*italic.ttf",
    # Sources, and icons that only the build itself reads.
    "starfarers/_bundled/*.po",
    "starfarers/_bundled/assets/icon/icon.*",
    # The player's graphics driver needs the system's own, which may be newer than ours.
    "libstdc++.so*",
    "libgcc_s.so*",
    # Part of Windows since Windows 10.
    "api-ms-win-*",
    "ucrtbase.dll",
)


def is_wanted(destination: str) -> bool:
    return not any(fnmatchcase(destination.replace("\\", "/").lower(), pattern) for pattern in _UNWANTED_FILES)


def game_files(root: Path, scratch: Path) -> list[tuple[str, str]]:
    """Each file or folder, with the place where `starfarers.bundle` looks for it."""
    # A single-file program unpacks all its files at every start, and the pictures are some 450.
    art, archive = root / "assets" / "art", scratch / "art.zip"
    with ZipFile(archive, "w") as pictures:
        for path in sorted(art.rglob("*.webp")):
            pictures.write(path, path.relative_to(art))
    folders = [root / "data", art / "sky", *(path for path in art.parent.iterdir() if path != art)]
    places = [(str(folder), f"starfarers/_bundled/{folder.relative_to(root).as_posix()}") for folder in folders]
    return [(str(archive), "starfarers/_bundled/assets"), *places]


def game_modules(root: Path) -> list[str]:
    """All of them, as some are imported by name, which PyInstaller cannot follow."""
    paths = sorted(path for path in (root / "starfarers").rglob("*.py") if not path.stem.startswith("__"))
    # PyNaCl's compiled part imports cffi's.
    return ["_cffi_backend", *(".".join(path.relative_to(root).with_suffix("").parts) for path in paths)]
