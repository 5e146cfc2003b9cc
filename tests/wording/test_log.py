"""The log's sentences, and the advice that follows from the rules."""

from dataclasses import replace

import pytest

from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model import events as told
from starfarers.engine.model.pieces import MOON, SUN, Title, lots_in
from starfarers.engine.timeline import Timeline
from starfarers.engine.views.ledger import stock_changes
from starfarers.engine.views.odds import reach_chance_in_flight, usual_range
from starfarers.language import set_language
from starfarers.match.reviewing import look_back
from starfarers.storage import SavedGame
from starfarers.wording.advice import use_now
from starfarers.wording.lessons import SEED, script
from starfarers.wording.markup import amount
from starfarers.wording.narration import narrate
from starfarers.wording.recap import recap
from tests.engine.scenarios import continued, scanning, taking_off
from tests.ui.games import BUILDING, OPENING, recorded, recorded_in

NAMES = "Ada", "Bo"
CARDS = standard_cards()

FUEL, PRICE = amount(2, "fuel"), amount(2, "astro")


def events_of(steps):
    return [event for moment in Timeline(CARDS, steps).feed(None).moments for event in moment.events]


def test_the_log_names_every_change_of_stock_and_every_kind_of_event():
    narrated = set()
    stranding = [steps for steps in recorded_in("asteroid") if "lose passenger" in steps]
    for steps in [*recorded()[:12], *stranding, recorded_in("amoeba")[0], recorded_in("station")[0]]:
        for event in events_of(steps):
            line = narrate(event, NAMES)
            narrated |= {type(event)} if line else set()
            for change in stock_changes(event).values():
                assert all(amount(abs(count), kind) in line for count, kind in lots_in(change)), line
    assert set(told.Event.__subclasses__()) - narrated <= {told.TurnBegan, told.Peeked, told.PicksLost}


PIRATES = "draw pirate_2a / pay / next / draw pirate_3a / pay"


@pytest.mark.parametrize(
    ("steps", "english", "chinese"),
    [
        (f"{OPENING} / draw hades / end", "Ada flew through Aurora and did nothing.", "Ada飞过极光分区，一无所获。"),
        (BUILDING, f"Ada flew to Aurora: bought {FUEL} for {PRICE}.", f"Ada飞往极光分区：花{PRICE}买入{FUEL}。"),
        (
            f"{BUILDING} / build booster",
            f"Ada flew to Aurora: bought {FUEL} for {PRICE}. After landing: built a booster I.",
            f"Ada飞往极光分区：花{PRICE}买入{FUEL}。返航后：建造I级推进器。",
        ),
        (
            f"{OPENING} / {PIRATES} / next / draw market_fuel_1 / buy 2 fuel / end / build booster",
            f"Ada flew to Aurora: paid 2 ransoms, bought {FUEL} for {PRICE}. After landing: built a booster I.",
            f"Ada飞往极光分区：支付2次赎金，花{PRICE}买入{FUEL}。返航后：建造I级推进器。",
        ),
    ],
)
def test_the_recap_says_what_counts(steps, english, chinese):
    events = events_of(steps.split(" / "))
    assert recap(events, NAMES) == english
    set_language("zh")
    try:
        assert recap(events, NAMES) == chinese
    finally:
        set_language("en")


def test_the_recap_counts_parts_that_are_alike():
    events = events_of(f"{BUILDING} / build booster".split(" / "))
    assert recap([*events, events[-1]], NAMES).endswith("built 2 boosters.")


def test_the_recap_tells_what_came_after_the_flight_apart_and_in_order():
    steps = "start trade / start science / roll 1 / fly 1 / draw market_fuel_3 / found / refill void_1 / end"
    steps += " / post market_fuel_3 buy 1 fuel / force fuel / build booster"
    assert recap(events_of(steps.split(" / ")), NAMES) == (
        f"Ada flew to Aurora: founded a post. "
        f"After landing: bought {amount(1, 'fuel')} for {amount(3, 'astro')}, "
        f"forced Bo to sell {amount(1, 'fuel')}, built a booster I."
    )


def test_the_recap_names_a_title_that_the_other_player_loses():
    events = [*events_of(BUILDING.split(" / ")), told.TitleLost(SUN, Title.HERO)]
    assert "cost Bo the title Hero of the People" in recap(events, NAMES)


@pytest.mark.parametrize(
    ("card", "holdings", "use"),
    [
        ("colony_ore_1", {}, "Settle"),
        ("colony_ore_1", {"colony_ships": 0}, ""),
        ("market_ore_3", {}, "Post"),
        ("market_ore_1", {}, "Buy"),
        ("market_ore_1", {"ore": 2}, ""),
        ("market_goods_5", {}, "Sell"),
        ("market_ore_5", {}, ""),
        ("poseidon", {}, "Mission"),
        ("poseidon", {"science": 0}, ""),
    ],
)
def test_what_is_useful_now(card, holdings, use):
    assert use_now(taking_off(**holdings).position, CARDS.card_by_id[card]).rpartition(" ")[2] == use


def test_the_chance_to_reach_a_card_knows_where_the_sensor_put_it():
    game = continued(scanning("hades", "pallas"), "bottom hades", "top pallas", "draw pallas")
    position = game.view(MOON).position
    chances = [reach_chance_in_flight(position, card) for card in (CARDS.card_by_id["hades"], None)]
    assert chances == [0, 2 / 8]


@pytest.mark.parametrize(("throws", "chance", "expected"), [(0, 0.5, (0, 0)), (100, 0.5, (40, 60)), (30, 1, (30, 30))])
def test_the_usual_range_of_a_die(throws, chance, expected):
    assert usual_range(throws, chance) == expected


def test_the_review_does_not_judge_the_tutorials_moves():
    game = SavedGame(seed=SEED, steps=tuple(map(str, script())), tutorial=True)
    assert [(seat.mistakes, seat.luck) for seat in look_back(game).seats] == [(0, 0)] * 2
    assert look_back(replace(game, tutorial=False)).seats[0].luck


def test_the_recap_says_what_scored():
    timeline = Timeline(standard_cards(), f"{OPENING} / draw colony_ore_2 / colonize".split(" / "))
    events = [event for moment in timeline.moments for event in moment.events]
    assert recap(events, ("Ada", "Bo")).endswith(f"settled a colony (+{amount(1, 'victory')}).")
