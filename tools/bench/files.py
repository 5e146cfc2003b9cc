"""Time and memory to load, refuse, save and list files.

    uv run python -m tools.bench.files

Each file is read in a fresh process, so that no cache is warm and the peak memory is its own. Times are CPU
time without imports, the median of three, unless they say otherwise. It needs Linux, for the memory figure.
"""

import json
import random
import re
import statistics
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from starfarers.bundle import CARD_FILE
from starfarers.engine.cardfile import CardFileError, load_cards, standard_cards
from starfarers.engine.game import Game
from starfarers.engine.model.pieces import MOON
from starfarers.engine.timeline import Timeline
from starfarers.storage import Contestant, Folders, GameStore, Header, SavedGame, StorageError, read_game
from starfarers.storage.savefile import MOST_BYTES, MOST_STEPS, encode

NORMAL_GAME = 1000


def played(length: int) -> tuple[SavedGame, Game]:
    """Random moves that never build or win, so that the game is as long as asked."""
    game, rng = Game(length), random.Random(length)
    while True:
        for _ in range(10):
            moves = game.legal_moves()
            game.play(rng.choice([m for m in moves if m.verb not in ("build", "upgrade", "mission")]))
        if len(steps := game.steps) >= length:
            return SavedGame(seed=length, steps=tuple(steps[:length])), game


def save_of(length: int, **facts: Any) -> bytes:
    saved = replace(played(length)[0], **facts)
    return encode(saved, Header.of(saved, Timeline(saved.cards, saved.steps).position))


def card_files() -> dict[str, str]:
    def with_lost_planets(count: int) -> str:
        rows = (f"- {{id: c{n}, type: lost_planet, tier: 5, name: Rock {n}}}\n" for n in range(count))
        return "based_on: standard\ncards:\n" + "".join(rows)

    return {
        "standard cards": CARD_FILE.read_text(encoding="utf-8"),
        "500 cards": with_lost_planets(427),
        "5,000 cards": with_lost_planets(5000),
        "alias bomb": "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(99)),
        "deep brackets": "[" * 999_000,
        "deep dashes": "- " * 499_000,
        "500,000 values": "[" + "1," * 499_000 + "]",
        "14,000 unknown keys": "".join(f"victory_point{n}: 1\n" for n in range(14_000)),
        "500 misspelt ids": "based_on: standard\ncards:\n" + "".join(f"- id: market_ore_x{n}\n" for n in range(500)),
        "one long text, aliased": "based_on: standard\ncards:\n- &a {name: " + "星" * 300_000 + "}\n" + "- *a\n" * 400,
        "50 MB": "#" * 50_000_000,
    }


def game_files() -> dict[str, bytes]:
    saves = {f"save of {length:,} steps": save_of(length) for length in (NORMAL_GAME, 10_000, MOST_STEPS)}
    whole = json.loads(saves[f"save of {NORMAL_GAME:,} steps"])
    return saves | {
        f"list of {NORMAL_GAME:,} steps": "\n".join(whole["steps"]).encode(),
        "save of 400,000 steps": json.dumps(whole | {"steps": ["done"] * 400_000}).encode(),
        "list of 800,000 steps": b"done\n" * (MOST_BYTES // 5),
        "2 million comments": b"#\n" * (MOST_BYTES // 2),
        "deep JSON": b"[" * MOST_BYTES,
        "wide JSON": b'{"steps": [], "cards": [' + b"{}," * (MOST_BYTES // 3 - 20) + b"0]}",
        "nested wide JSON": b'{"steps": [], "cards": [' + b"[[[[[[[[]]]]]]]]," * (MOST_BYTES // 17 - 20) + b"0]}",
        "blank, broken JSON": b'{\n  "steps": [' + b" " * (MOST_BYTES - 20),
        "50 MB": b" " * 50_000_000,
    }


def cpu_ms(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def read_once(read: Callable[[Path], object], path: Path) -> tuple[float, int, str]:
    if read is read_game:
        standard_cards()
    start = time.process_time()
    try:
        outcome = "damaged" if getattr(read(path), "damage", None) else "opens"
    except (CardFileError, StorageError):
        outcome = "refused"
    spent = 1000 * (time.process_time() - start)
    # ru_maxrss would include the parent's peak.
    peak = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text(encoding="ascii"))
    return spent, int(peak[0]) // 1024, outcome


def reading(folder: Path) -> None:
    cases = [(load_cards, name, text.encode()) for name, text in card_files().items()]
    cases += [(read_game, name, content) for name, content in game_files().items()]
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        for read, name, content in cases:
            (path := folder / "file").write_bytes(content)
            spent, peak, outcome = sorted(fresh.map(partial(read_once, read), [path] * 3))[1]
            print(f"{read.__name__:11}{name:26}{outcome:9}{spent:7.0f} ms{peak:5} MB", flush=True)


def storing(folder: Path) -> None:
    store, (saved, game) = GameStore(folders := Folders.under(folder)), played(NORMAL_GAME)
    calls, writes = [], []
    for length in range(NORMAL_GAME - 200, NORMAL_GAME):
        state = replace(saved, steps=saved.steps[:length])
        start = time.perf_counter()
        store.save(state, game.position)
        calls.append(1000 * (time.perf_counter() - start))
        while store.busy:
            time.sleep(0.0002)
        writes.append(1000 * (time.perf_counter() - start))
    for name, times in (("the call to save", calls), ("until it is on disk", writes)):
        median, slow = statistics.median(times), statistics.quantiles(times, n=100)[98]
        print(f"{name}: median {median:.2f} ms, 99th percentile {slow:.2f} ms, by the clock")
    content = store.path_of(saved).read_bytes()
    for number in range(1999):
        (folders.games / f"game-{number}.json").write_bytes(content)
    first = statistics.median(cpu_ms(GameStore(folders).listing) for _ in range(3))
    count = len(store.listing())
    again = statistics.median(cpu_ms(store.listing) for _ in range(3))
    print(f"listing {count:,} games of {len(content) // 1000} kB: {first:.0f} ms at first, {again:.0f} ms after that")


def many(folder: Path) -> None:
    content = save_of(NORMAL_GAME, players=(Contestant("Ada"), Contestant("Bo")), resigned=MOON)
    for name, stored, visit in (
        ("the title with 500 damaged saves", content[:-9000], GameStore.latest_unfinished),
        ("the record with 500 finished games", content, GameStore.results),
    ):
        store = GameStore(folders := Folders.under(folder / name))
        folders.games.mkdir(parents=True)
        for number in range(500):
            (folders.games / f"game-{number}.json").write_bytes(stored)
        first, again = (cpu_ms(partial(visit, store)) for _ in range(2))
        print(f"{name}: {first:.0f} ms at first, {again:.0f} ms after that, once each")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        reading(Path(scratch))
        storing(Path(scratch))
        many(Path(scratch))
