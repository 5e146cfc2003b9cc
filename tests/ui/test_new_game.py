"""Setting up a game, and what the lists then say of it."""

from dataclasses import asdict, replace

import pytest

from starfarers.engine.model.pieces import MOON, SUN
from starfarers.engine.timeline import Timeline
from starfarers.storage import Contestant, SavedGame, load_settings
from starfarers.ui.kit import text
from tests.ui.driver import PEOPLE


def started(window):
    """The game that Start brings to the table."""
    games = []
    window.app.sit_down = games.append
    window.click("start")
    return games[0] if games else None


def test_a_first_game_is_the_standard_one_against_the_weakest_rival(window):
    window.click("solo")
    game = started(window)
    assert (game.steps, {player.level for player in game.players}, game.charted) == ((), {None, "pip"}, (MOON, SUN))


def test_the_tutorial_is_played_against_the_weakest_rival(window):
    window.click("tutorial")
    assert window.host.game.players[SUN].level == "pip"


@pytest.mark.parametrize(("level", "rival"), [("hard", "vesper"), ("admiral", "pip")])
def test_a_level_in_the_settings_chooses_its_rival(new_window, level, rival):
    window = new_window(last_level=level, last_way="comet")
    window.click("solo", "moon:0")
    assert started(window).players[SUN].level == rival


@pytest.mark.parametrize("way", ["amoeba", "asteroid", "station"])
def test_a_scenario_is_chosen_by_its_picture(window, way):
    window.click("solo", f"way:{way}")
    assert started(window).steps == (f"scenario {way}",)


def test_a_short_race_is_from_4_to_10_points_long(window):
    window.click("duel", "way:short", *["target plus"] * 6)
    assert started(window).steps == ("target 10",)
    window.click("target")
    window.press(*["Left"] * 8)
    window.click("start")
    assert window.app.settings.last_target == 4


@pytest.mark.parametrize(("begins", "newcomer", "old_hand"), [(1, MOON, SUN), (0, SUN, MOON)])
def test_a_head_start_follows_the_newcomer_to_either_seat(new_window, begins, newcomer, old_hand):
    window = new_window(last_names=("Ada", "Bo"))
    window.click("duel", "favour:1", f"moon:{begins}")
    game = started(window)
    assert (game.players[newcomer].name, game.charted) == ("Bo", (newcomer,))
    gifts = {f"begin {newcomer} {gift}" for gift in ("astro 30", "boosters 3", "cannons 2")}
    assert set(game.steps) == gifts | {f"begin {old_hand} astro 20"}


def test_a_rival_cannot_take_the_star_chart_away(window):
    window.click("duel", "favour:1", "opponent:rival")
    assert started(window).charted == (MOON, SUN)


def test_presets_are_given_singly_and_numbers_are_typed(window):
    window.click("duel", "moon:0", "head start", "purse 0", "gear 0", "purse 0", "cannons 1 minus", "astro 1")
    window.press("9", "9")
    window.click("ok")
    steps = "begin moon boosters 3", "begin moon cannons 2", "begin sun astro 99", "begin sun cannons 0"
    assert started(window).steps == steps


def test_the_last_set_up_is_two_clicks_from_the_title(new_window):
    first = new_window(last_names=("Ada", "Bo"))
    first.app.folders.cards.mkdir(parents=True)
    (first.app.folders.cards / "Rich.yaml").write_text("based_on: standard\nstart: {stock: {astro: 50}}", "utf-8")
    first.click("duel", "way:short", "target plus", "moon:1", "favour:0", "options", "cards", "ok")
    game = started(first)
    second = new_window(**asdict(load_settings(first.app.folders)[0]))
    second.click("duel")
    assert "Cards: Rich" in second.text
    again = started(second)
    assert again.cards.data == game.cards.data and again.seed != game.seed
    assert replace(again, id=game.id, seed=game.seed, started=game.started, cards=game.cards) == game
    second.click("back", "solo")
    assert started(second).steps == ("target 7",)


def test_cards_that_do_not_suit_the_scenario_say_why_in_place(window):
    window.app.folders.cards.mkdir(parents=True)
    (window.app.folders.cards / "lab.yaml").write_text("based_on: standard\nrules: {lab_size: 2}", "utf-8")
    window.click("solo", "options", "cards", "ok", "way:amoeba")
    assert "trace_pallas_2 asks for 3 science" in window.text and not started(window)
    window.click("way:short")
    assert started(window).cards.data["rules"]["lab_size"] == 2


def test_the_lists_say_what_was_played(window):
    for steps, players in (
        (("scenario station", "begin sun astro 30"), (PEOPLE[0], Contestant(level="hard"))),
        (("target 5",), (PEOPLE[0], Contestant(level="vesper"))),
    ):
        game = SavedGame(seed=1, steps=steps, players=players, resigned=SUN)
        window.app.store.save(game, Timeline(game.cards, steps).position)
    for clicks in (("games", "tab:finished"), ("tab:results",)):
        window.click(*clicks)
        assert all(words in window.text for words in ("Diplomatic Station", "head start: Vesper", "Race to 5 points"))
    window.click("tab:record")
    assert "Vesper\nHard\n2 won, 0 lost" in window.text
    window.click("way:short")
    assert "Vesper\nHard\n1 won, 0 lost" in window.text
    assert not text.overflows


def test_the_rivals_remarks_can_be_switched_off(window):
    window.click("settings", "rival_remarks")
    assert not load_settings(window.app.folders)[0].rival_remarks
