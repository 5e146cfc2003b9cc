"""Rebuild assets/fonts: ``python -m tools.fonts [NAME ...]``. Needs npm, which fetches the pinned sources.

Oxanium, Barlow and Noto Emoji reserve no font name. Noto Sans SC reserves only "Source", which our subset does not use.
"""

import argparse
import io
import json
import shutil
import subprocess
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

from boltons.fileutils import atomic_save  # type: ignore[import-untyped]
from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

FOLDER = Path(__file__).parents[2] / "assets" / "fonts"


@dataclass(frozen=True)
class Family:
    package: str
    licence: str
    fonts: dict[str, str]  # our name: the file in the package


FAMILIES = {
    "Oxanium": Family(
        "@fontsource/oxanium@5.3.0",
        "LICENSE",
        {f"Oxanium-{weight}": f"files/oxanium-latin-{weight}-normal.woff2" for weight in (600, 700)},
    ),
    "Barlow": Family(
        "@fontsource/barlow-semi-condensed@5.3.1",
        "LICENSE",
        {f"Barlow-{weight}": f"files/barlow-semi-condensed-latin-{weight}-normal.woff2" for weight in (500, 600)},
    ),
    "Hanzi": Family(
        "@expo-google-fonts/noto-sans-sc@0.4.3", "LICENSE_FONT", {"Hanzi": "500Medium/NotoSansSC_500Medium.ttf"}
    ),
    "Emoji": Family(
        "@expo-google-fonts/noto-emoji@0.4.7", "LICENSE_FONT", {"Emoji": "500Medium/NotoEmoji_500Medium.ttf"}
    ),
}
BLOCKS = (
    (0x0020, 0x024F),  # Latin, Latin-1, Latin Extended-A and -B
    (0x0370, 0x04FF),  # Greek, Cyrillic
    (0x1E00, 0x1EFF),  # Latin Extended Additional
    (0x2000, 0x206F),  # general punctuation
    (0x20A0, 0x21FF),  # currencies, letterlike symbols, numerals, arrows
    (0x2212, 0x2212),  # minus
    (0x25A1, 0x25A1),  # the box that stands for a missing character
    (0x3000, 0x30FF),  # Chinese punctuation, kana
    (0x4E00, 0x9FFF),  # all the basic hanzi, as names use many that GB2312 lacks
    (0xFF00, 0xFF65),  # full-width forms
)


def wanted_characters() -> set[int]:
    return {code for first, last in BLOCKS for code in range(first, last + 1)}


def cut(source: bytes, is_fallback: bool) -> bytes:
    font = TTFont(io.BytesIO(source), recalcTimestamp=False)
    font.flavor = None
    if is_fallback:
        options = subset.Options(layout_features=["kern"], hinting=False, name_IDs=["*"], notdef_outline=True)
        options.drop_tables += ["vhea", "vmtx", "BASE", "STAT"]
        cutter = subset.Subsetter(options)
        cutter.populate(unicodes=wanted_characters())
        cutter.subset(font)
    result = io.BytesIO()
    font.save(result)
    return result.getvalue()


def write(name: str, content: bytes) -> None:
    with atomic_save(str(FOLDER / name)) as file:
        file.write(content)


def bake(name: str) -> None:
    family = FAMILIES[name]
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([shutil.which("npm") or "npm", "pack", "--silent", family.package], cwd=scratch, check=True)
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
            archive.extractall(scratch, filter="data")
        package = Path(scratch) / "package"
        write(f"{name}-OFL.txt", (package / family.licence).read_bytes())
        for font, source in family.fonts.items():
            write(f"{font}.ttf", cut((package / source).read_bytes(), is_fallback=name == "Hanzi"))


def write_coverage() -> None:
    drawn = {
        path.stem: {chr(code) for code in TTFont(path).getBestCmap() if code >= 0x20} for path in FOLDER.glob("*.ttf")
    }
    hanzi = drawn.pop("Hanzi")
    del drawn["Emoji"]
    coverage = {"latin": "".join(sorted(set.intersection(*drawn.values()))), "hanzi": "".join(sorted(hanzi))}
    write("coverage.json", (json.dumps(coverage, ensure_ascii=False, indent=0) + "\n").encode("utf-8"))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fonts", description="Rebuild the bundled fonts.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(FAMILIES)}; all by default")
    names = parser.parse_args().names or list(FAMILIES)
    if unknown := sorted(set(names) - set(FAMILIES)):
        parser.error(f"no such family: {', '.join(unknown)}")
    for name in names:
        bake(name)
    write_coverage()


if __name__ == "__main__":
    main()
