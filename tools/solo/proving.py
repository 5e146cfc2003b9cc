"""Plays the voyages with rivals in the player's seat: `python -m tools.solo.proving [VOYAGE ...]`.

Prints how often each is won, and keeps a game for every medal, which a test replays. It fails if a medal has no
game, or if a region is won no less often than the one before.
"""

import argparse
import gzip
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from time import process_time

import msgspec

from starfarers import Game, IllegalMove, make_bot
from starfarers.ai.bots.arena import play_game
from starfarers.ai.bots.factory import Bot
from starfarers.ai.bots.planning_bot import PlanningBot
from starfarers.ai.bots.rivals import rival_of
from starfarers.engine.rules.chance import scramble
from starfarers.engine.timeline import Timeline
from starfarers.solo.voyages import Voyage, regions, voyages
from starfarers.storage.fingerprint import digest, fingerprint

PROOFS = Path(__file__).parents[2] / "tests" / "solo" / "medals.json.gz"
LEVELS = ("easy", "normal", "hard")
_HUNTER = "hunter"
"""Hard, with a taste for what the medals ask. It plays for those that the levels did not earn."""
_TASTES = {"astro": 0.06, **dict.fromkeys(("boosters", "cannons", "colonies", "posts", "pirates"), 0.8)}

Proofs = dict[str, list[list[str]]]
"""By voyage, games that between them earn its medals."""


def read_proofs() -> Proofs:
    return msgspec.json.decode(gzip.decompress(PROOFS.read_bytes()), type=Proofs)


def earned(voyage: Voyage, steps: list[str]) -> set[int]:
    """Nothing, if the game is not one of the voyage as it now is."""
    try:
        fits = tuple(steps[: len(voyage.steps)]) == voyage.steps
        game = replace(voyage.game(""), steps=tuple(steps))
        return set(voyage.earned(game, Timeline(game.cards, game.steps)) if fits else ())
    except IllegalMove:
        return set()


def _player(voyage: Voyage, level: str, seed: int) -> Bot:
    if level != _HUNTER:
        return make_bot(level, seed)
    tastes = {name: _TASTES[name] for medal in voyage.goals for name in medal if name in _TASTES}
    return PlanningBot(msgspec.structs.replace(rival_of("hard").mind, tastes=tastes), seed)


def played(voyage: Voyage, level: str, number: int, kept: Path | None) -> list[str]:
    name = digest([fingerprint(voyage.cards), voyage.steps, voyage.rival, voyage.side, level, number])
    if kept and (kept / name).exists():
        return (kept / name).read_text().splitlines()
    seed = int(name, 16) >> 1
    game = Game.from_steps(voyage.steps, seed, voyage.cards)
    bots = _player(voyage, level, scramble(seed)), make_bot(voyage.rival, scramble(seed + 1))
    play_game(game, bots, bool(voyage.seat))
    if kept:
        (kept / name).write_text("\n".join(game.steps))
    return game.steps


def _numbers(most: int, seconds: float) -> Iterator[int]:
    end = process_time() + seconds
    return (number for number in range(most) if process_time() < end)


def prove(voyage: Voyage, known: list[list[str]], options: argparse.Namespace) -> tuple[float, list[list[str]]]:
    """Its share of wins over all the levels, and a game for each medal that has one."""
    proofs = {medal: steps for steps in known for medal in earned(voyage, steps)}
    tries: dict[str, list[set[int]]] = {level: [] for level in LEVELS}

    def play(level: str, number: int) -> set[int]:
        medals = earned(voyage, steps := played(voyage, level, number, options.keep))
        proofs.update(dict.fromkeys(medals - proofs.keys(), steps))
        return medals

    for number in _numbers(options.games, options.seconds):
        for level in LEVELS:
            tries[level].append(play(level, number))
    for number in _numbers(options.hunt, options.seconds):
        if len(proofs) < len(voyage.medals):
            play(_HUNTER, number)
    every = [medals for level in LEVELS for medals in tries[level]]
    wins = "  ".join(f"{level} {sum(map(bool, tries[level])):>2}/{len(tries[level]):<2}" for level in LEVELS)
    counts = [f"{sum(medal in each for each in every):>3}" if medal in proofs else "  -" for medal in range(3)]
    share = fmean(map(bool, every))
    print(f"{voyage.id:<18}{voyage.rival:<10}{wins}  won {share:>4.0%}  medals{''.join(counts)}", flush=True)
    return share, [list(steps) for steps in dict.fromkeys(tuple(proofs[medal]) for medal in sorted(proofs))]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.solo.proving", description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="VOYAGE", help="default all")
    parser.add_argument("--games", type=int, default=12, help="of each voyage, for each level")
    parser.add_argument("--hunt", type=int, default=60, help="further games, while a medal has none")
    parser.add_argument("--seconds", type=float, default=60, help="of CPU for a voyage, and as many for its hunt")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="reuse games, while only the goals change")
    options = parser.parse_args()
    if unknown := set(options.ids) - {voyage.id for voyage in voyages()}:
        parser.error(f"there is no voyage {', '.join(sorted(unknown))}")
    if options.keep:
        options.keep.mkdir(parents=True, exist_ok=True)
    known, shares = read_proofs() if PROOFS.exists() else {}, {}
    proofs = {voyage.id: known.get(voyage.id, []) for voyage in voyages()}
    for voyage in voyages():
        if voyage.id in options.ids or not options.ids:
            shares[voyage.id], proofs[voyage.id] = prove(voyage, proofs[voyage.id], options)
            PROOFS.write_bytes(gzip.compress(msgspec.json.encode(proofs), mtime=0))
    faults = [
        f"{voyage.id} has a medal that no game earned"
        for voyage in voyages()
        if len({medal for steps in proofs[voyage.id] for medal in earned(voyage, steps)}) < len(voyage.medals)
    ]
    if not options.ids:
        means = {region.id: fmean(shares[voyage.id] for voyage in region.voyages) for region in regions()}
        print("  ".join(f"{name} {share:.0%}" for name, share in means.items()))
        faults += [f"{later} is no harder than {one}" for one, later in pairwise(means) if means[later] >= means[one]]
    print(*faults, f"{process_time():.0f} s of CPU", sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
