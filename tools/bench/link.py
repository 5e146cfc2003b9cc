"""How long a move takes to reach the other side's feed on loopback: `python -m tools.bench.link`."""

from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.link.pair import Pair

MOVES = 400


def main() -> None:
    times: dict[str, list[float]] = {"host to guest": [], "guest to host": [], "guest, and back": []}
    with TemporaryDirectory() as root:
        both = Pair(Path(root)).seat()
        while sum(map(len, times.values())) < 1.5 * MOVES and not both.host.bulletin.outcome:
            guests, length, start = both.host.position.actor is both.guest.seat, len(both.host.timeline), perf_counter()
            both.move()
            if guests:
                both.until(lambda length=length: len(both.host.timeline) > length)
                times["guest to host"].append(perf_counter() - start)
            both.sync()
            times["guest, and back" if guests else "host to guest"].append(perf_counter() - start)
        both.close()
    for way, seconds in times.items():
        usual, slow = 1000 * median(seconds), 1000 * quantiles(seconds, n=20)[-1]
        print(f"{way}: median {usual:.1f} ms, 95th percentile {slow:.1f} ms, of {len(seconds)}")


if __name__ == "__main__":
    main()
