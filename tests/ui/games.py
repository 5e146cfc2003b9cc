"""Games for the window's tests."""

import gzip
import json
import re
from functools import cache
from pathlib import Path

from starfarers.storage import Contestant

OPENING = "start science / start science / roll 1 / fly 1"
"""Moon has 1 carbon, 2 goods, 1 science and 25 Astro, and flies at speed 3."""
SENSING = "start sensor / start science / roll 1 / fly 1 / peek pirate_3a / peek market_ore_1"
BUILDING = f"{OPENING} / draw market_fuel_1 / buy 2 fuel / end"
"""Moon can build a booster."""
SOLO = Contestant("Ada"), Contestant(level="easy")
SCENARIOS = "amoeba", "asteroid", "station"


@cache
def recorded(name="conformance"):
    """The steps of each conformance game."""
    with gzip.open(Path(__file__).parents[1] / "engine" / f"{name}.jsonl.gz", "rt", encoding="utf-8") as lines:
        return [json.loads(line)["steps"] for line in lines]


def recorded_in(scenario):
    return [steps for steps in recorded("conformance-scenarios") if steps[0] == f"scenario {scenario}"]


def before(pattern, after=0, scenario=None):
    """The steps of a recorded game up to the first one past `after` that matches."""
    games = recorded_in(scenario) if scenario else recorded()
    return next(steps[:at] for steps in games for at in range(after, len(steps)) if re.match(pattern, steps[at]))
