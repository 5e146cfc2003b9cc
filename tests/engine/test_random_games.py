"""Seeded random games, offers included, and what must hold at every step of them."""

import random
from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, pairwise

import pytest
from msgspec.structs import astuple

from starfarers import Game
from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model import events as told
from starfarers.engine.model.pieces import KINDS, MODULES, PARTS, PASSENGER, RESOURCES, SEATS, SUN, Ship, lot, plus
from starfarers.engine.model.player import bays
from starfarers.engine.model.position import CHANCE_PHASES, Phase
from starfarers.engine.model.steps import deal, offer, parse
from starfarers.engine.rules import referee
from starfarers.engine.rules.chance import outcomes
from starfarers.engine.rules.scoring import victory_points
from starfarers.engine.setup import Setup
from starfarers.engine.timeline import Timeline
from starfarers.engine.views.feed import Moment
from starfarers.engine.views.ledger import stock_changes
from starfarers.engine.views.secrets import known_position
from starfarers.engine.views.wire import from_json, to_json
from tests.engine.setups import SETUPS

CARDS = standard_cards()
EVERY_SET = [Setup.read(CARDS, steps).cards_in_play for steps in SETUPS.values()]
LOTS = [lot(count, kind) for kind in KINDS for count in range(1, 6)]
LOTS += [
    plus(lot(1, a), lot(count, b)) for a, b in combinations_with_replacement(KINDS, 2) if a != b for count in (1, 2)
]
CANDIDATES = [
    parse(f"{verb} {subject}")
    for verbs, subjects in [
        ("colonize found pay fight next end accept decline done analyze unload", [""]),
        ("omit start lose", MODULES),
        ("produce take force", RESOURCES),
        ("fly", range(6)),
        ("top bottom", [*CARDS.card_by_id, "teldur"]),
        ("mission board assemble", sorted({name for cards in EVERY_SET for name in cards.mission_by_id})),
        ("build", PARTS),
        ("upgrade", PARTS[2:]),
        ("scrap", Ship),
    ]
    for verb in verbs.split()
    for subject in subjects
]


@cache
def deals(post):
    return [deal(buying, lots, post) for buying in (True, False) for lots in LOTS]


@pytest.fixture(
    scope="module", params=[(name, seed) for name in SETUPS for seed in range(4 if name == "standard" else 2)], ids=str
)
def timeline(request):
    name, seed = request.param
    game, rng = Game.from_steps(SETUPS[name], seed), random.Random(seed)
    while game.winner is None:
        assert game.position.turn < 2000, "every game ends"
        proposal = offer(lot(rng.randint(1, 2), rng.choice(KINDS)), lot(1, rng.choice(KINDS)))
        offering = rng.random() < 0.3 and not referee.refusal(game.position, proposal)
        game.play(proposal if offering else rng.choice(game.legal_moves()))
    assert "accept" in game.steps or name == "short"
    return Timeline(CARDS, game.steps)


def positions(timeline):
    return [moment.position for moment in timeline.moments]


def test_every_sector_has_ten_cards_and_no_card_is_lost_or_doubled(timeline):
    cards = timeline.position.cards
    everything = {*cards.cards, *cards.missions}
    for true in positions(timeline):
        for position in (true, known_position(true, true.active.rival)):
            places = [position.pool, position.reserve, position.council, position.missions]
            places += [sector.cards for sector in position.sectors]
            places += [cards for player in position.players for cards in (*astuple(player)[2:6], player.parts)]
            places.append({call for player in position.players for call in player.answered} - set(position.missions))
            assert sum(map(len, places)) == len(everything)
            assert set().union(*places) == everything
            awaited = bool(position.flight and position.flight.row and position.flight.row[-1].taken)
            sizes = sorted(len(sector.cards) + sector.undealt for sector in position.sectors)
            assert sizes == [10 - awaited, 10, 10, 10]
            assert sum(sector.undealt for sector in position.sectors) == len(position.pool)


def test_stocks_and_hardware_stay_within_bounds(timeline):
    for position in positions(timeline):
        for stock, fit, *_ in map(astuple, position.players):
            assert min(stock) >= 0
            assert max(stock[:5]) <= 2 + fit.modules[0] and stock[5] <= 4
            assert min(fit.colony_ships, fit.trade_ships) >= 0 and fit.colony_ships + fit.trade_ships <= 2
            assert max(len(fit.boosters), len(fit.cannons)) <= 3
        levels = zip(MODULES, *[player.fit.modules for player in position.players], strict=True)
        assert not [module for module, moon, sun in levels if moon == sun == 2 and module is not PASSENGER]
        for player in position.players:
            assert player.aboard <= 2 * player.fit.modules[PASSENGER]
            built = [module for module in MODULES if player.fit.modules[module]]
            assert set(built) <= set(bays(position.cards.numbers, player.fit))
            assert (
                not position.turn
                or len(bays(position.cards.numbers, player.fit)) == 5 + position.cards.numbers.free_module
            )


def test_there_is_always_a_legal_move_and_the_view_has_the_same(timeline):
    feeds = [timeline.feed(seat) for seat in SEATS]
    for length, position in enumerate(positions(timeline)):
        if position.to_move is not None:
            known = feeds[position.to_move].moments[length].position
            assert referee.legal_moves(known) == referee.legal_moves(position) != []


def test_the_legal_moves_are_exactly_those_that_no_rule_refuses(timeline):
    by_phase = {phase: [] for phase in Phase if phase not in CHANCE_PHASES}
    for position in positions(timeline):
        by_phase.get(position.phase, []).append(position)
    for phase, alike in by_phase.items():
        for position in random.Random(0).sample(alike, min(len(alike), 60 if phase in ("card", "build") else 10)):
            posts = ["", *[post.id for post in position.player.posts], "diplomat_a"]
            candidates = CANDIDATES + [move for post in posts for move in deals(post)]
            allowed = [move for move in candidates if not referee.refusal(position, move)]
            assert Counter(referee.legal_moves(position)) == Counter(allowed)


def test_the_outcomes_of_chance_sum_to_one_and_include_what_came(timeline):
    for position, step in zip(positions(timeline), timeline.steps, strict=False):
        if step.is_chance:
            possible = outcomes(position)
            assert abs(sum(possible.values()) - 1) < 1e-9
            assert possible[step] > 0


def test_events_account_for_every_change_of_stock(timeline):
    for before, after in pairwise(timeline.moments):
        stocks = [player.stock for player in before.position.players]
        for event in after.events:
            for seat, change in stock_changes(event).items():
                stocks[seat] = plus(stocks[seat], change)
        assert stocks == [after.position.players[seat].stock for seat in SEATS]


def test_an_event_that_says_it_scores_does(timeline):
    for before, after in pairwise(timeline.moments):
        for event in after.events:
            if isinstance(event, told.Built | told.Colonized):
                points = [victory_points(moment.position, event.seat) for moment in (before, after)]
                assert points[1] - points[0] == event.scores


def test_every_moment_turns_into_json_and_back(timeline):
    cards = Setup.from_json(timeline.setup.to_json()).cards_in_play
    moments = [*timeline.feed(SUN).moments[:40], *timeline.moments[::7], timeline.moments[-1]]
    assert from_json(to_json(moments), list[Moment], cards) == moments
