"""python -m tools.train.compiled FOLDER: a copy of the project whose hottest modules mypyc has compiled, to train in.

It is the same source, and plays the same games. It needs a C compiler; the game itself never does.
"""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HOT = (
    "starfarers/engine/model/pieces.py",
    "starfarers/engine/scenarios/[a-z]*.py",
    "starfarers/engine/kinds/[a-z]*.py",
    "starfarers/engine/rules/[a-z]*.py",
    "starfarers/ai/value/features.py",
    "starfarers/ai/value/galaxy.py",
    "starfarers/ai/value/council.py",
    "starfarers/ai/search/[!_e]*.py",
)


def main() -> None:
    folder = Path(sys.argv[1])
    for name in ("starfarers", "tools/train", "tools/bench", "data", "assets/ai"):
        shutil.copytree(ROOT / name, folder / name, dirs_exist_ok=True, ignore=shutil.ignore_patterns("__pycache__"))
    modules = [str(path.relative_to(folder)) for pattern in HOT for path in sorted(folder.glob(pattern))]
    subprocess.run([sys.executable, "-m", "mypyc", *modules], cwd=folder, check=True)


if __name__ == "__main__":
    main()
