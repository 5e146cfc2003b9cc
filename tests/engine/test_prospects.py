"""What is within means, what may still come, and what the other player threatens."""

import pytest

from starfarers.engine.game import Game
from starfarers.engine.model.orders import ORDER_BY_TEXT
from starfarers.engine.model.pieces import HERO
from starfarers.engine.model.position import Phase
from starfarers.engine.model.steps import Verb, parse
from starfarers.engine.rules.referee import after, legal_moves, refusal
from starfarers.engine.views.ahead import ahead
from starfarers.engine.views.means import brought_nearer, within_means
from starfarers.engine.views.threats import contests
from starfarers.match.tasks import find_threat
from tests.engine.scenarios import building, continued, flying_into, holding, scanning
from tests.ui.games import SCENARIOS, recorded, recorded_in


def _buildable(position, seen):
    """By trying every run of deals."""
    key = position.players, frozenset(position.posts_used), position.forced
    if key in seen:
        return set()
    seen.add(key)
    moves = legal_moves(position)
    found = {move for move in moves if move.verb in (Verb.BUILD, Verb.UPGRADE, Verb.ASSEMBLE)}
    return found.union(*[_buildable(after(position, m), seen) for m in moves if m.verb in (Verb.POST, Verb.FORCE)])


@pytest.mark.parametrize("scenario", [None, "station"])
def test_within_means_is_all_that_any_run_of_deals_can_build(scenario):
    helped = 0
    for steps in (recorded_in(scenario) if scenario else recorded())[:2]:
        for game in [game for game in Game.replay(steps[:1200]) if game.position.phase is Phase.BUILD][::4]:
            moves = set()
            for work, deals in within_means(game.position).items():
                position = game.position
                for move in (*deals, getattr(work, "move", None) or parse(f"assemble {work.id}")):
                    assert not refusal(position, move)
                    position = after(position, move)
                moves.add(move)
                helped += bool(deals)
            assert moves == _buildable(game.position, set())
    assert helped


def test_a_purchase_in_flight_counts_on_a_forced_purchase():
    booster, buy = ORDER_BY_TEXT["build booster"], parse("buy 1 fuel")
    alone = flying_into("market_fuel_1", fuel=0, sun={"fuel": 1})
    assert booster not in brought_nearer(alone.position, buy)
    assert brought_nearer(holding(alone, modules={"trade": 1}).position, buy)[booster] == (parse("force fuel"),)


def test_the_pile_ahead_is_as_each_seat_knows_it():
    game = scanning("market_ore_1", "market_fuel_1")
    game = continued(game, "bottom market_ore_1", "top market_fuel_1", "draw market_fuel_1")
    known, unknown, chance = ahead(game.view("moon").position)
    assert ({card.id: odds for card, odds in known.items()}, unknown, chance) == ({"market_ore_1": 0}, 8, 2 / 8)
    assert ahead(game.view("sun").position) == ({}, 9, 2 / 9)


def test_a_face_down_pirate_is_not_counted_as_still_to_come():
    assert ahead(flying_into("pirate_3a").view("moon").position) == ({}, 9, pytest.approx(2 / 9))


@pytest.mark.parametrize("scenario", [None, *SCENARIOS])
def test_the_winning_turn_is_foreseen(scenario):
    for steps in (recorded_in(scenario) if scenario else recorded())[:3]:
        end = Game.from_steps(steps).position
        if end.winner is end.active:
            last = Game.from_steps(steps[: len(steps) - 1 - steps[::-1].index("done")])
            assert find_threat(last.view(last.to_move).position).seat is end.winner


def test_a_threat_needs_the_means():
    sites = [card.id for card in building().position.cards.cards if card.id.startswith("colony")][:8]
    game = building(sun={"colonies": sites})
    game.position.cards = game.position.cards.changed(
        numbers=game.position.cards.numbers.changed(victory_points=len(game.position.rival.colonies) + 1)
    )
    broke = {"ore": 0, "fuel": 0, "food": 0, "carbon": 0, "goods": 0, "science": 0, "astro": 0, "cannons": []}
    game = holding(game, missions=[], sun=broke | {"colony_ships": 0, "trade_ships": 0})
    assert find_threat(game.position) is None
    ready = holding(game, sun={"modules": {"logistics": 1}, "ore": 1, "carbon": 1, "food": 2})
    assert find_threat(ready.position).ashore == (parse("upgrade logistics"),)


def test_a_title_one_point_away():
    position = building(pirates=["pirate_3a", "pirate_3b"]).position
    assert contests(position.cards, position.player, position.rival) == {HERO: True}
    assert contests(position.cards, position.rival, position.player) == {}
