"""The router: doubled input, focus, and clicks at every size and density."""

import pygame
import pytest

from starfarers.ui.display import Display, fitted
from starfarers.ui.kit.compositor import paint
from tests.ui.games import BUILDING, OPENING


@pytest.mark.parametrize("speed", ["instant", "normal"])
@pytest.mark.parametrize("gap", [0, 40, 250, 450])
def test_a_double_click_makes_one_move(new_window, speed, gap):
    window = new_window(speed=speed).open(f"{OPENING} / draw hades", seed=3)
    point = window.point_of("next")
    window.click_at(point)
    window.click_at(point, after=gap)
    assert [step for step in window.steps[5:] if not step.startswith("draw")] == ["next"]


def test_two_clicks_within_one_frame_make_one_move(window):
    window.open(f"{OPENING} / draw hades", seed=3)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * 2:
        window.post(kind, pos=window.point_of("next"), button=1)
    window.tick(1000)
    assert window.steps.count("next") == 1


@pytest.mark.parametrize("key", [ord("["), ord("ö"), ord("ж"), 0])
def test_a_key_that_is_no_shortcut_presses_nothing(window, key):
    window.open(BUILDING).click("menu", "resign")
    asking = window.scene
    window.post(pygame.KEYDOWN, key=key, mod=0, unicode="")
    window.tick(1000)
    assert window.scene is asking


def test_a_held_key_makes_one_move(window):
    window.open(f"{OPENING} / draw hades", seed=3)
    window.press(*["Space"] * 5, after=600, release=False)
    assert window.steps.count("next") == 1


def test_a_press_does_not_land_on_a_button_that_appears_under_it(window):
    window.open(f"{OPENING} / draw hades / next / draw pallas / next / draw picasso")
    point = window.point_of("end")
    window.post(pygame.MOUSEBUTTONDOWN, pos=point, button=1)
    window.press("Space")
    window.post(pygame.MOUSEBUTTONUP, pos=point, button=1)
    window.tick(1000)
    assert window.steps[-1] == "end"


def test_a_stepper_takes_quick_clicks(window):
    window.open(BUILDING).click("bargain", "give more astro")
    for _click in range(4):
        window.click_at(window.point_of("give more astro"), after=60)
    assert window.scene.table.offer[0][-1] == 5


def test_the_arrow_keys_reach_every_control(window):
    window.open(BUILDING)
    router, reached, waiting = window.app.router, set(), ["done"]
    while waiting:
        reached.add(here := waiting.pop())
        for key in (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN):
            router.focus(here, 0)
            router.key_down(pygame.Event(pygame.KEYDOWN, key=key, mod=0), 0)
            waiting += {router.focused} - reached
    assert reached == set(window.controls)


def test_the_keyboard_shows_the_shortcuts_and_explains_what_has_the_focus(window):
    window.open(BUILDING).press("Tab")
    window.tick(1000)
    assert "\nT\n" in window.text
    assert window.app.router.focused == "build booster"
    assert "Each booster point" in window.text


def test_the_arrow_keys_stay_in_the_row(window):
    window.open("start trade / start science / roll 1 / fly 1 / draw hades / end")
    window.app.router.focus("build booster", 0)
    window.press("Right")
    assert window.app.router.focused == "build cannon"


def test_enter_shows_a_move_before_it_makes_it(window):
    window.open(f"{OPENING} / draw hades").press("Return")
    assert (window.app.router.focused, window.steps[-1]) == ("next", "draw hades")
    window.press("Return")
    assert window.steps[5] == "next"


def test_the_focus_leaves_with_its_card_but_stays_on_a_tile_and_returns_after_a_dialog(window):
    window.open(f"{OPENING} / draw market_goods_5").press("Tab", "Return")
    assert window.steps[-1] == "sell 1 goods" and window.app.router.focused is None
    window.open(BUILDING).press("Tab", "Return", "L", "L")
    assert window.app.router.focused == "upgrade booster"


def test_digits_deal_and_build(window):
    window.open(f"{OPENING} / draw market_fuel_1").press("2", "E", "3")
    assert window.steps[-3:] == ["buy 2 fuel", "end", "build booster"]
    window.open(f"{OPENING} / draw market_goods_5").press("Shift+2")
    assert window.steps[-1] == "sell 2 goods"


def test_in_a_form_space_presses_what_has_the_focus(window):
    window.click("solo")
    window.press("Tab", "Tab", "Space")
    assert "target" in window.controls


@pytest.mark.parametrize("size", [(1280, 720), (1280, 960), (1680, 1050), (2560, 1080), (3840, 2160)])
def test_clicks_land_after_a_resize(window, size):
    window.open(BUILDING)
    window.app.display.window.size = size
    window.tick()
    assert window.app.frame.window == size
    window.click("build booster")
    assert window.steps[-1] == "build booster"


@pytest.mark.parametrize("density", [1.5, 2])
def test_clicks_and_typing_land_on_a_scaled_display(new_window, monkeypatch, density):
    monkeypatch.setattr(Display, "density", density)
    window = new_window(size=(round(1280 * density), round(720 * density)))
    window.click("duel", "name 1")
    window.type("Bo")
    window.click("moon:1", "start")
    assert window.host.game.players[0].name == "Bo"


@pytest.mark.parametrize("desktop", [(1366, 768), (1920, 1080), (1024, 768), (3440, 1440)])
def test_the_window_opens_within_the_desktop(desktop):
    width, height = fitted(desktop)
    assert width <= desktop[0] and height <= desktop[1] * 0.9
    assert width / height == pytest.approx(16 / 9, abs=0.01)


def test_repainting_only_what_changed_gives_the_picture_of_a_full_repaint(new_window):
    window = new_window(speed="normal").open(f"{OPENING} / draw market_goods_5")
    whole = pygame.Surface(window.app.frame.window)

    def compare():
        paint(whole, window.app.frame.blits, whole.get_rect())
        assert pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(window.app.display.surface, "RGB")

    window.watchers.append(compare)
    window.hover("moon ore dial")
    window.make("sell 2 goods", "end", "done", "roll")
    window.settle()
