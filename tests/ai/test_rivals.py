from collections import Counter
from itertools import islice, pairwise
from pathlib import Path

import pytest

from starfarers import Game
from starfarers.ai.bots.habits import undoes_a_deal
from starfarers.ai.bots.rivals import TASTES, TurningPoint, ladder, rival_of
from starfarers.ai.bots.trial import standstill
from starfarers.ai.coach.benefits import start_reason
from starfarers.ai.coach.hints import hint
from starfarers.ai.coach.review import review
from starfarers.ai.search.planner import Planner
from starfarers.bundle import ASSETS
from starfarers.engine.cardfile import load_cards, standard_cards
from starfarers.engine.model.pieces import MODULE_BY_NAME, SUN
from starfarers.engine.model.steps import parse
from starfarers.engine.rules.turns import DONE
from starfarers.engine.timeline import Timeline
from tests.ai.games import LEVELS, choice, played
from tests.engine.scenarios import building, continued, flying_into
from tests.engine.setups import SETUPS

CASES = Path(__file__).with_name("cases")
IDS = [rival.id for rival in ladder()]


def test_the_ladder_rises_and_each_level_names_one_of_its_rivals():
    assert len(IDS) == len(set(IDS)) >= 9
    assert all(lower.rating < higher.rating for lower, higher in pairwise(ladder()))
    assert [rival.level for rival in ladder() if rival.level] == list(LEVELS)
    assert (rival_of("beginner"), rival_of("expert")) == (ladder()[0], ladder()[-1])


@pytest.mark.parametrize("rival", ladder(), ids=IDS)
def test_a_rival_has_a_portrait_known_tastes_and_words_for_every_turning_point(rival):
    assert (ASSETS / "art" / "sprites" / f"rival-{rival.id}.webp").exists()
    assert set(rival.mind.tastes) <= set(TASTES)
    assert set(rival.remarks) == set(TurningPoint)
    assert all(words.en and words.zh for words in (rival.name, rival.style, *rival.remarks.values()))


@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.parametrize("level", ["beginner", "normal", "hard"])
def test_every_set_up_is_played_to_a_win_against_random(level, setup):
    game = played(level, "random", 2, setup)
    assert game.winner == "moon"
    assert game.position.turn < (300 if level == "beginner" else 140)


@pytest.mark.parametrize("setup", ["amoeba", "asteroid", "station"])
def test_a_scenario_can_be_hinted_at_and_reviewed(setup):
    steps = played("normal", "random", 2, setup).steps
    for game in islice(Game.replay(steps), 0, 400, 23):
        if game.to_move:
            advice = hint(game.view(game.to_move))
            assert advice.move in game.legal_moves()
            assert "{" not in advice.reason
            # A trace scores; a colony or a module here does not.
            if "trace" not in advice.reason:
                assert "victory point" not in advice.reason.replace("scores victory points", "")
    assert review(Timeline(standard_cards(), steps[:250])).seats[SUN].mistakes > 0


def test_a_weak_rival_never_sells_for_less_what_it_has_just_bought():
    bought = continued(flying_into("market_ore_4"), "buy 2 ore", "next", "draw market_ore_2")
    assert undoes_a_deal(bought.view("moon"), parse("sell 1 ore"))
    dearer = continued(flying_into("market_ore_2"), "buy 2 ore", "next", "draw market_ore_4")
    assert not undoes_a_deal(dearer.view("moon"), parse("sell 1 ore"))
    assert not [seed for seed in range(20) for name in IDS[:6] if choice(name, bought, seed).startswith("sell")]


def test_the_hunter_fights_where_the_hoarder_pays():
    game = flying_into("pirate_4a")
    assert {choice("brakka", game, seed) for seed in range(8)} == {"fight"}
    assert {choice("mossback", game, seed) for seed in range(8)} == {"pay"}


def test_the_rivals_do_not_all_open_alike():
    openings = {name: Counter(choice(name, Game(1), seed) for seed in range(12)) for name in IDS[:-1]}
    assert len({moves.most_common(1)[0][0] for moves in openings.values()}) >= 4
    assert len(openings["vesper"]) > 1


@pytest.mark.parametrize("level", ["easy", "hard", "expert"])
def test_a_search_of_cheap_builds_keeps_to_its_budget(level):
    game = Game.from_steps(building().steps, 1, load_cards(CASES / "costs-in-astro.yaml"))
    position, effort = game.view("moon").position, rival_of(level).mind.effort
    planner = Planner(position, effort)
    assert DONE in planner.weigh(position)
    assert effort.most / 2 < planner.appraiser.spent < effort.most + 50


def test_trial_games_find_cards_with_which_nobody_gets_anywhere():
    assert standstill(load_cards(CASES / "cannot-finish.yaml")) < 300
    assert standstill(load_cards(CASES / "costs-in-astro.yaml")) is None


def test_a_hint_promises_nothing_that_the_cards_do_not_give():
    position = Game(1, load_cards(CASES / "weak-modules.yaml")).position
    for module in ("sensor", "command", "trade"):
        assert "does nothing by itself" in start_reason(position, MODULE_BY_NAME[module])
