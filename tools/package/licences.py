"""The licences of all that an executable holds, as one text."""

import re
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

FILE_NAME = "Starfarers-licences.txt"
NOTICES = Path(__file__).parent / "notices"

# Wheels and Python bring these libraries without their licences: (title, file names, text in notices/).
LIBRARIES = (
    ("SDL and SDL_ttf, by Sam Lantinga", "sdl2|sdl2_ttf", "sdl2"),
    ("SDL_image", "sdl2_image", "sdl2_image"),
    ("SDL_mixer", "sdl2_mixer", "sdl2_mixer"),
    ("SDL_gfx, in pygame-ce", "sdl2", "sdl_gfx"),
    ("sse2neon, in pygame-ce", "sdl2", "sse2neon"),
    ("alsa-lib, FluidSynth and libsndfile", "asound|fluidsynth|sndfile", "lgpl-2.1"),
    ("Brotli", "brotlicommon|brotlidec", "brotli"),
    ("FLAC", "flac", "flac"),
    ("FreeType", "freetype", "freetype"),
    ("HarfBuzz", "harfbuzz|sdl2_ttf", "harfbuzz"),
    ("libjpeg", "jpeg", "jpeg"),
    ("libpng", "png16", "png"),
    ("libtiff", "tiff", "tiff"),
    ("libwebp", "webp|webpdemux|sharpyuv", "webp"),
    ("libxmp", "xmp", "xmp"),
    ("mpg123", "mpg123", "mpg123"),
    ("Ogg and Vorbis", "ogg|vorbis|vorbisenc|vorbisfile", "ogg-vorbis"),
    ("Opus", "opus", "opus"),
    ("opusfile", "opusfile", "opusfile"),
    ("PortMidi", "portmidi", "portmidi"),
    ("WavPack", "wavpack", "wavpack"),
    ("Microsoft Visual C++ runtime", r"(vcruntime|msvcp)140\w*", "visual-c-runtime"),
)
# These may be linked into Python itself, where no file name shows them.
IN_PYTHON = (
    ("Python", r"python3\d*", "python"),
    ("Expat", "expat", "expat"),
    ("libffi", "ffi", "libffi"),
    ("mpdecimal", "mpdec", "mpdecimal"),
    ("SQLite", "sqlite3", "sqlite"),
    ("zlib", "z|zlib1?", "zlib"),
)
WITHOUT_LICENCE_FILE = ("hkdf", "spake2")
"""Packages whose licence is in notices/, under their name."""
_IN_NUMPYS_LICENCE = r"scipy_openblas\w*|gfortran|quadmath|gcc_s"

_PREFACE = """\
Starfarers is free software, and is made with the free software and fonts whose licences follow.

pygame-ce and some of the sound libraries that come with it are under the GNU Lesser General Public License. They are
included unchanged. Their source, and the scripts that fetch and build those libraries, are at
https://github.com/pygame-community/pygame-ce. To use a version of your own, install it and run or package Starfarers
from its source. This software is based in part on the work of the FreeType Team and of the Independent JPEG Group.
"""


class UnknownLibrary(Exception):
    pass


def _library_name(path: str) -> str | None:
    """`png16` for pygame_ce.libs/libpng16-8f201a7b.so.16; None for a Python extension, which its package covers."""
    name = re.split(r"[/\\]", path)[-1].lower()
    if not re.search(r"\.(dll|dylib)$|^lib.*\.so", name):
        return None
    return re.split(r"[-.]", name.removeprefix("lib"))[0]


def of_libraries(binaries: Iterable[str]) -> Iterator[tuple[str, Path]]:
    names = {name for path in binaries if (name := _library_name(path))}
    known = "|".join([_IN_NUMPYS_LICENCE, *(pattern for _title, pattern, _notice in (*LIBRARIES, *IN_PYTHON))])
    if unknown := sorted(name for name in names if not re.fullmatch(known, name)):
        raise UnknownLibrary(f"no licence is on file for {', '.join(unknown)}: add it to tools/package/licences.py")
    present = [entry for entry in LIBRARIES if any(re.fullmatch(entry[1], name) for name in names)]
    for title, _pattern, notice in (*IN_PYTHON, *present):
        yield title, NOTICES / f"{notice}.txt"


def _of_packages(modules: Iterable[str]) -> Iterator[tuple[str, Path]]:
    owners = packages_distributions()
    names = {owner for module in modules for owner in owners.get(module.partition(".")[0], ())}
    # Its bootloader is the executable.
    for name in sorted((names | {"pyinstaller"}) - {"starfarers"}, key=str.lower):
        package = distribution(name)
        files = [file for file in package.files or () if re.search(r"licen[cs]e|copying|lgpl", file.name, re.I)]
        if name in WITHOUT_LICENCE_FILE:
            yield f"{name} {package.version}", NOTICES / f"{name}.txt"
        elif not files:
            raise UnknownLibrary(f"{name} comes without a licence file")
        for file in files:
            if file.suffix not in (".py", ".pyc"):
                yield f"{name} {package.version}: {'/'.join(file.parts[1:])}", Path(file.locate())


def text(root: Path, modules: Iterable[str], binaries: Iterable[str]) -> str:
    """Raises UnknownLibrary, so that nothing ships without its licence."""
    fonts = sorted((root / "assets" / "fonts").glob("*-OFL.txt"))
    sections = [
        ("Starfarers", root / "LICENSE"),
        *((f"The font {path.stem.removesuffix('-OFL')}", path) for path in fonts),
        *_of_packages(modules),
        *of_libraries(binaries),
    ]
    rule = "=" * 79
    return _PREFACE + "".join(
        f"\n{rule}\n{title}\n{rule}\n\n{path.read_text(encoding='utf-8', errors='replace').strip()}\n"
        for title, path in sections
    )
