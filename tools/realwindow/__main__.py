"""Plays the real window with real clicks: uv run --group package python -m tools.realwindow TRIAL ..."""

import argparse
import shutil
import sys
from pathlib import Path

from tools.realwindow import kills, tour, trials
from tools.realwindow.screen import Failure


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_subparsers(dest="trial", required=True).add_parser
    turns = add("turns", help="a few turns against Expert, in whatever the command opens")
    turns.add_argument("program")
    turns.add_argument("arguments", nargs=argparse.REMAINDER)
    for name, summary, kinds in (
        (
            "game",
            "a whole game as a new user, with a quit and a kill on the way",
            "the Linux archive or Starfarers.exe",
        ),
        ("tour", "a few moves of each way to play", "the Linux archive or Starfarers.exe"),
        ("read-only", "play on when the games folder refuses the save", "the Linux archive"),
    ):
        trial = add(name, help=summary)
        trial.add_argument("download", type=Path, help=kinds)
        trial.add_argument("--pictures", type=Path, default=Path("build", "pictures"), help="folder for screenshots")
    killing = add("kills", help="kill the window at random moments, and resume")
    killing.add_argument("--kills", type=int, default=200)
    killing.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    try:
        if options.trial == "turns":
            program = Path(shutil.which(options.program) or options.program).absolute()
            trials.few_turns([str(program), *options.arguments])
        elif options.trial == "game":
            trials.whole_game(options.download, options.pictures)
        elif options.trial == "tour":
            tour.tour(options.download, options.pictures)
        elif options.trial == "read-only":
            trials.read_only_games(options.download, options.pictures)
        else:
            kills.kill_often(options.kills, options.seed)
    except Failure as failure:
        sys.exit(f"Failed: {failure}")


if __name__ == "__main__":
    main()
