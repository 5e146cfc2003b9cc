import gzip
import json
from pathlib import Path

import pytest

from starfarers import Game
from tests.engine.scenarios import legal, refused

FILES = [Path(__file__).with_name(f"{name}.jsonl.gz") for name in ("conformance", "conformance-scenarios")]
GAMES = [game for file in FILES for game in gzip.decompress(file.read_bytes()).splitlines()]


@pytest.mark.parametrize("index", range(len(GAMES)))
def test_a_recorded_game_has_the_same_moves_summaries_and_refused_offers(index):
    record = json.loads(GAMES[index])
    checks = {check["after"]: check for check in record["checks"]}
    for game in Game.replay(record["steps"]):
        if check := checks.pop(game.view(None).step_count, None):
            assert legal(game) == check["legal"], check["after"]
            assert game.summary() == check["summary"], check["after"]
            for offer in check.get("refused", ()):
                assert refused(game, offer)
    assert not checks
    assert game.steps == record["steps"]
