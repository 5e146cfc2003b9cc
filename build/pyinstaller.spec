"""The executable for this system: a folder on Linux, one file on Windows, an application on macOS.

`python -m tools.package` runs this. After `--`, `--bare SCRIPT` packages that script in the same way, without the
game's files, for the start benchmark.
"""

import argparse
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

ROOT = Path(CONF["specpath"]).parent
sys.path.insert(0, str(ROOT))

from starfarers.version import __version__  # noqa: E402
from tools.package import contents, licences  # noqa: E402

parser = argparse.ArgumentParser()
parser.add_argument("--bare", type=Path)
bare = parser.parse_args().bare

analysis = Analysis(
    [str(bare or ROOT / "starfarers" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[] if bare else contents.game_files(ROOT, Path(CONF["workpath"])),
    hiddenimports=[] if bare else contents.game_modules(ROOT),
    excludes=contents.UNUSED_MODULES,
)
binaries = [entry for entry in analysis.binaries if contents.is_wanted(entry[0])]
datas = [entry for entry in analysis.datas if contents.is_wanted(entry[0])]

notices = Path(CONF["distpath"]) / licences.FILE_NAME
text = licences.text(ROOT, [entry[0] for entry in analysis.pure], [entry[0] for entry in binaries])
notices.write_text(text, encoding="utf-8")
datas.append((notices.name, str(notices), "DATA"))

code = PYZ(analysis.pure), analysis.scripts
icon = ROOT / "assets" / "icon" / "icon"

if sys.platform == "win32":
    from tools.package.windows_version import version_resource

    EXE(*code, binaries, datas, name="Starfarers", console=False, icon=f"{icon}.ico", version=version_resource())
elif sys.platform == "darwin":
    program = EXE(*code, name="Starfarers", exclude_binaries=True, console=False)
    BUNDLE(
        COLLECT(program, binaries, datas, name="Starfarers"),
        name="Starfarers.app",
        icon=f"{icon}.icns",
        version=__version__,
        bundle_identifier="game.starfarers.Starfarers",
        info_plist={
            "CFBundleVersion": __version__,
            # Without this, macOS tells the game that every player speaks English.
            "CFBundleLocalizations": ["en", "zh-Hans"],
            "LSApplicationCategoryType": "public.app-category.board-games",
            # That of numpy's wheel. An older Mac then says so, instead of starting a program that ends at once.
            "LSMinimumSystemVersion": "14.0",
            "NSHighResolutionCapable": True,
        },
    )
else:
    COLLECT(EXE(*code, name="starfarers", exclude_binaries=True), binaries, datas, name="Starfarers")
