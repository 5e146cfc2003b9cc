"""The offer form, and haggling with the computer."""

import pygame
import pytest

from starfarers.engine.model.steps import offer
from starfarers.storage import Contestant
from tests.ui.games import BUILDING, SOLO

MEAN = "offer 1 astro for 1 science"


def form(window):
    return offer(*window.scene.table.offer)


def given_astro(window):
    return form(window).gives[-1]


@pytest.fixture
def composing(window):
    """Moon has 23 Astro."""
    window.open(BUILDING).click("bargain")
    return window


def test_an_offer_is_made_by_keyboard_in_a_few_keys(window):
    window.open(BUILDING).press("R", "Tab", "Right", "Right", "Right", "Right", "Right")
    assert window.app.router.focused == "give astro"
    window.press("1", "2", "Tab", "Up", "R")
    assert window.steps[-1] == "offer 12 astro for 1 science"


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("1,2", 12),
        ("9,9", 23),
        ("1,2,7", 7),
        ("0,0,7", 7),
        ("1,2,Backspace,5", 15),
        ("Up,4", 4),
        ("[8],Up,Up,Down", 9),
        ("Page Up,Page Up,Down,Page Down", 4),
        ("Down", 0),
    ],
)
def test_keys_change_the_amount_that_is_pointed_at(composing, keys, expected):
    composing.hover("give astro")
    composing.press(*keys.split(","))
    assert given_astro(composing) == expected


def test_the_wheel_changes_an_amount_as_far_as_the_rules_allow(composing):
    for id_, notches in (("give more astro", 3), ("give astro", 2), ("get science", 9), ("get astro", 1), ("menu", 1)):
        composing.hover(id_)
        for _notch in range(notches):
            composing.post(pygame.MOUSEWHEEL, x=0, y=1)
        composing.tick()
    assert form(composing).text == "offer 5 astro for 1 science"


def test_astro_goes_in_steps_of_five_up_to_what_is_held(composing):
    composing.click(*["give much more astro"] * 5, "give much less astro")
    assert given_astro(composing) == 18
    composing.click("clear offer")
    assert given_astro(composing) == 0


def test_a_declined_offer_stays_in_the_form_and_an_accepted_one_does_not(window):
    window.open(BUILDING).make(MEAN, "decline")
    assert "Change the offer" in window.text
    window.click("bargain", "give more astro", "send offer", "accept")
    assert window.steps[-2:] == ["offer 2 astro for 1 science", "accept"]
    assert given_astro(window) == 0


def test_a_kept_offer_that_can_no_longer_be_made_says_why(window):
    window.open(BUILDING).make("offer 1 fuel for 9 astro", "decline", "build booster")
    window.click("bargain")
    assert str(window.controls["send offer"].refusal)[1:] in window.text


@pytest.mark.parametrize("meet", [lambda window: window.click("meet price"), lambda window: window.press("A")])
def test_the_price_that_the_computer_names_is_met_at_once_and_accepted(window, meet):
    window.open(BUILDING, SOLO).make(MEAN)
    window.settle()
    price = window.host.bulletin.named_price
    assert f"For {price.gives[-1] - 1} Astro more, yes." in window.text
    meet(window)
    window.settle()
    assert window.steps[-2:] == [price.text, "accept"]
    assert "meet price" not in window.controls


def test_a_named_price_lapses_with_the_next_move(window):
    window.open(BUILDING, SOLO).make(MEAN, "build booster")
    assert "meet price" not in window.controls


def test_the_random_level_names_no_price_as_it_would_not_keep_to_it(window):
    for seed in range(4):
        window.open(BUILDING, (SOLO[0], Contestant(level="random")), seed).make(MEAN)
        window.settle()
        assert window.host.bulletin.named_price is None
