"""Two games that differ only in a secret look the same, pixel for pixel, tips and log included."""

import gc

import pygame
import pytest
from msgspec import Struct
from msgspec.structs import astuple

from starfarers.engine.model.cards import CardSet, face_down
from starfarers.engine.model.events import Event
from starfarers.engine.model.pieces import MOON, SEATS
from starfarers.engine.model.position import Position
from starfarers.engine.model.steps import Step
from starfarers.engine.timeline import Timeline
from starfarers.engine.views.wire import to_json
from starfarers.match.host import Host
from starfarers.storage import Contestant, SavedGame
from starfarers.ui.app import App
from tests.ui.driver import PEOPLE
from tests.ui.games import OPENING, SENSING

OTHER_SENSING = SENSING.replace("pirate_3a", "colony_ore_1").replace("market_ore_1", "hades")
IN_ASTEROID = (
    "scenario asteroid / " + "omit trade / omit command / omit science / start sensor / " * 2 + "roll 1 / fly 1"
)
SEED = 987654321
AGAINST_MOON = Contestant(level="easy"), Contestant("Bo")


def all_that_can_be_seen(window, steps):
    seen = []
    window.open(steps)
    for button in (None, "chart", "costs", "log"):
        if button:
            window.click(button)
        for _frame in range(5):
            window.tick()
        tips = [(id_, control.tip and control.tip(), str(control.refusal)) for id_, control in window.controls.items()]
        seen.append((window.text, tips, pygame.image.tobytes(window.app.display.surface, "RGB")))
    return seen


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (f"{OPENING} / draw pirate_2a", f"{OPENING} / draw pirate_3a"),
        (SENSING, OTHER_SENSING),
        (f"{IN_ASTEROID} / peek teldur / peek pallas", f"{IN_ASTEROID} / peek library / peek pirate_3a"),
        (f"{SENSING} / bottom pirate_3a", f"{OTHER_SENSING} / bottom hades"),
        (
            f"{SENSING} / bottom pirate_3a / bottom market_ore_1 / draw pallas",
            f"{OTHER_SENSING} / bottom hades / bottom colony_ore_1 / draw pallas",
        ),
    ],
)
def test_at_one_screen_no_secret_shows(new_window, one, other):
    window = new_window(reduced_motion=True, hints_between_people=True)
    window.click_at((2, 2))
    first = all_that_can_be_seen(window, one)
    window.click_at((2, 2))
    assert all_that_can_be_seen(window, other) == first


@pytest.mark.parametrize(
    "set_up",
    [
        "scenario amoeba / " + "omit trade / start sensor / " * 2,
        "scenario station / " + "omit trade / omit sensor / " * 2,
    ],
)
def test_no_secret_shows_in_a_scenario(new_window, set_up):
    window, seen = new_window(reduced_motion=True), []
    for pirate in ("pirate_2a", "pirate_3a"):
        flight = f"peek library / peek {pirate}" if "start sensor" in set_up else f"draw {pirate}"
        window.click_at((2, 2))
        seen.append(all_that_can_be_seen(window, f"{set_up}roll 1 / fly 1 / {flight}"))
    assert seen[0] == seen[1]


def test_the_computers_sensor_stays_its_own(new_window):
    window = new_window(reduced_motion=True)
    seen = []
    for steps in (f"{SENSING} / bottom pirate_3a", f"{OTHER_SENSING} / bottom hades"):
        window.app.play(SavedGame(seed=1, steps=tuple(steps.split(" / ")), players=AGAINST_MOON))
        window.app.draw()
        seen.append((window.text, pygame.image.tobytes(window.app.display.surface, "RGB")))
    assert seen[0] == seen[1]


def test_the_curtain_opens_on_the_sensors_cards_and_closes_with_the_menu(window):
    window.open(SENSING)
    assert "please look away" in window.text
    window.click("look")
    assert {"top pirate_3a", "bottom market_ore_1"} <= set(window.controls)
    window.click("menu", "resume")
    assert "please look away" in window.text


def test_flying_without_looking_is_one_click_and_leaves_the_order(window):
    window.open(SENSING).click("fly blind")
    assert window.steps[-3:] == ["top market_ore_1", "top pirate_3a", "draw pirate_3a"]


def test_a_pirate_that_the_sensor_showed_still_arrives_face_down(window):
    window.open(SENSING, (Contestant("Ada"), Contestant(level="easy"))).click("keep order")
    assert "Pay or fight" in window.text
    assert window.controls["row 0"].tip().cards[0].args == (face_down(3),)


def test_a_paid_pirate_is_shown(window):
    window.open(f"{OPENING} / draw pirate_3a").click("pay")
    assert str(window.host.game.cards.card_by_id["pirate_3a"].name) in window.text


@pytest.mark.parametrize("hidden", ["pirate_2a", "colony_ore_1"])
def test_at_one_screen_a_hint_outside_the_curtain_knows_nothing_of_the_sensor(new_window, hidden):
    window, hints = new_window(hints_between_people=True), []
    for second in (hidden, "hades"):
        looked = f"start sensor / start science / roll 1 / fly 1 / peek market_ore_5 / peek {second}"
        window.open(f"{looked} / top {second} / top market_ore_5 / draw market_ore_5").click("hint")
        window.tick()
        hints.append(window.scene.adviser.hint)
    assert hints[0] and hints[0] == hints[1]


def test_all_the_sensors_cards_go_to_the_bottom_with_one_click(window):
    window.open(SENSING).click("look", "sink all")
    assert {"bottom pirate_3a", "bottom market_ore_1"} <= set(window.steps)


def reachable(root):
    """All the data that `root` leads to. Callbacks, which hand moves back, and the printed cards are not followed."""
    found, queue = {}, [root]
    while queue:
        if id(thing := queue.pop()) not in found and not callable(thing):
            found[id(thing)] = thing
            if isinstance(thing, Struct):
                queue += astuple(thing)
            elif not isinstance(thing, CardSet | App):
                queue += gc.get_referents(thing)
    return list(found.values())


def knowledge(window, steps, players):
    """What the table and its helpers hold of the game, once it is clear that they hold none of the host's."""
    scene = window.open(steps, players, seed=SEED).scene
    window.click("log")
    log = window.scene
    window.click("close", "menu")
    things = reachable([scene.table, scene.adviser, scene.tutor, log, window.scene])
    assert not [thing for thing in things if isinstance(thing, Host | Timeline | SavedGame)]
    assert SEED not in [thing for thing in things if isinstance(thing, int)]
    return sorted({to_json(thing) for thing in things if isinstance(thing, Position | Step | Event)})


@pytest.mark.parametrize(
    ("one", "other", "players"),
    [
        (f"{OPENING} / draw pirate_2a", f"{OPENING} / draw pirate_3a", PEOPLE),
        (f"{OPENING} / draw pirate_2a", f"{OPENING} / draw pirate_3a", AGAINST_MOON[::-1]),
        (SENSING, OTHER_SENSING, PEOPLE),
        (f"{IN_ASTEROID} / peek teldur / peek pallas", f"{IN_ASTEROID} / peek library / peek pirate_3a", PEOPLE),
        (
            f"{SENSING} / bottom pirate_3a / bottom market_ore_1 / draw pallas / end / done",
            f"{OTHER_SENSING} / bottom hades / bottom colony_ore_1 / draw pallas / end / done",
            AGAINST_MOON,
        ),
    ],
)
def test_nothing_that_the_table_holds_leads_to_a_secret(window, one, other, players):
    assert knowledge(window, one, players) == knowledge(window, other, players) != []


def test_the_same_search_finds_what_a_persons_own_sensor_saw(window):
    assert knowledge(window, SENSING, AGAINST_MOON[::-1]) != knowledge(window, OTHER_SENSING, AGAINST_MOON[::-1])


def test_a_seats_own_feed_is_given_only_behind_the_curtain(window):
    screen = window.open(SENSING).scene.table.screen
    assert [screen.feed_for(seat).viewer for seat in SEATS] == [None, None]
    window.click("look")
    assert [screen.feed_for(seat).viewer for seat in SEATS] == [MOON, None]


@pytest.mark.parametrize("answer", ["consent", "refuse"])
@pytest.mark.parametrize("clicks", [("look",), ("fly blind", "own chart", "look")])
def test_the_curtain_closes_before_the_other_is_asked_to_agree(window, clicks, answer):
    window.open("start sensor / start science / roll 1 / fly 1 / peek market_ore_1 / peek colony_food_3")
    window.click(*clicks)
    screen = window.scene.table.screen
    assert screen.curtain_open and "may look again" not in window.text
    window.click("undo")
    assert answer in window.controls and screen.curtained
    window.click(answer)
    assert screen.curtained
