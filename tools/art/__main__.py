"""Bake the pictures: ``python -m tools.art [PATTERN ...]``."""

import argparse
from collections.abc import Callable
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path

from tqdm import tqdm

from tools.art import backs, cards, rivals, scenarios, skies, sprites

JOBS: dict[str, Callable[[Path], None]] = {
    **{f"sprites/{name}": partial(sprites.bake, name) for name in sprites.NAMES},
    **{f"sprites/rival-{name}": partial(rivals.bake, name) for name in rivals.RIVALS},
    **{f"backs/{name}": partial(backs.bake, name) for name in backs.NAMES},
    **{f"sky/{name}": partial(skies.bake, name) for name in skies.PAINTERS},
    **{f"cards/{name}": partial(cards.bake, name) for name in cards.PAINTERS},
    **{name: partial(scenarios.bake, name) for name in scenarios.PAINTERS},
    "icon": backs.bake_icon,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description="Bake the game's pictures.")
    parser.add_argument("patterns", nargs="*", default=["*"], metavar="PATTERN", help="such as 'cards/pirate_*'")
    parser.add_argument("--list", action="store_true", help="print the matching names and bake nothing")
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[2] / "assets", help="the assets folder")
    options = parser.parse_args()
    for pattern in options.patterns:
        if not any(fnmatchcase(name, pattern) for name in JOBS):
            parser.error(f"no picture matches {pattern}; --list shows their names")
    names = [name for name in JOBS if any(fnmatchcase(name, pattern) for pattern in options.patterns)]
    if options.list:
        print("\n".join(names))
        return
    for name in tqdm(names, unit="picture", disable=None):
        JOBS[name](options.out)


if __name__ == "__main__":
    main()
