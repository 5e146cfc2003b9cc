"""The screens around the table: new game, games, settings and review."""

import errno
import json
from pathlib import Path

import pygame
import pytest

from starfarers.engine.model.position import Phase
from starfarers.engine.setup import Setup
from starfarers.language import current_language
from starfarers.storage import Contestant, SavedGame, load_settings, writer
from starfarers.storage.transfer import export_everything
from starfarers.ui.scenes.common.dialog import Dialog
from starfarers.ui.scenes.game.menu import MenuScene
from tests.ui.driver import Driver
from tests.ui.games import BUILDING, OPENING, SENSING, recorded

EXAMPLE = next((Path(__file__).parents[2] / "docs" / "examples").glob("*.yaml"))


def drop(window, path):
    window.post(pygame.DROPFILE, file=str(path))
    window.tick()


@pytest.mark.parametrize(
    "name", ["<b>Al", "<img src=x>", "a/../b", "星际", "🚀 Al", "x" * 200, "", "{name}%s", "\x01logo\x03\0"]
)
def test_any_name_does_no_harm(window, name):
    window.click("duel", "name 0")
    window.type(name)
    window.click("moon:0", "start")
    window.make("start trade", "start trade", "roll")
    kept = window.host.game.players[0].name
    assert len(kept) <= 24 and kept.strip("x") in name.replace("\x01", "").replace("\x03", "")
    window.click("log", "close", "menu", "title", "games", "export 0")
    (exported,) = window.app.folders.exports.iterdir()
    assert json.loads(exported.read_text(encoding="utf-8"))["header"]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("\u200b", ""), ("e\u0301\u0301", "é"), ("\u202eAl\r\n", "Al"), ("👩\u200d🚀", "👩🚀"), ("x" * 200, "x" * 24)],
)
@pytest.mark.parametrize("pasted", [False, True])
def test_what_cannot_be_drawn_is_left_out_of_a_name(window, typed, kept, pasted):
    window.click("duel", "name 0")
    if pasted:
        pygame.scrap.put_text(typed)
        window.press("Ctrl+V")
    else:
        window.type(typed)
    window.click("moon:0", "start")
    assert window.host.game.players[0].name == kept


def test_a_name_from_a_file_may_hold_joiners_and_lone_accents(new_window):
    name = "\u0301👩\u200d🚀"
    window = new_window(last_names=(name, name))
    window.click("duel")
    window.open(BUILDING, (Contestant(name), Contestant())).click("moon fame")
    assert "WON BY" in window.text


def test_an_input_method_shows_what_it_holds_and_then_commits_it(window):
    window.click("duel", "name 0")
    window.post(pygame.TEXTEDITING, text="xing", start=0, length=4)
    window.tick()
    assert "xing" in window.text
    window.type("星")
    assert "xing" not in window.text
    window.click("moon:0", "start")
    assert window.host.game.players[0].name == "星"


def test_who_begins_is_drawn_by_lot_from_the_seed(window):
    moons = set()
    for seed in "12345":
        window.click("solo")
        window.start(seed)
        moons.add(window.host.game.players[0].level)
        window.click("menu", "title")
    assert moons == {None, "pip"}


def test_a_seed_that_is_no_number_is_refused(window):
    window.click("solo")
    window.start("abc")
    assert "A seed is a whole number" in window.text


@pytest.mark.parametrize(
    ("steps", "move"),
    [
        (BUILDING, "done"),
        (f"{OPENING} / draw market_goods_5", "sell 1 goods"),
        (SENSING, "bottom pirate_3a"),
        (BUILDING, "offer 1 fuel for 1 astro"),
    ],
)
def test_continue_returns_paused_to_the_same_moment(new_window, steps, move):
    first = new_window().open(steps)
    first.make(move)
    first.app.store.flush()
    second = new_window()
    second.click("continue")
    assert isinstance(second.scene, MenuScene)
    assert (second.steps, second.host.game.seed) == (first.steps, first.host.game.seed)
    second.click("resume")
    assert ("please look away" in second.text) == (second.host.position.phase is Phase.SENSOR)


def test_a_new_game_leaves_the_unfinished_one_in_the_list(window):
    window.open(BUILDING).click("done", "menu", "title", "duel", "start", "start trade", "menu", "title", "games")
    assert "Unfinished (2)" in window.text
    window.click("delete 0", "keep", "delete 0", "really delete")
    assert "Unfinished (1)" in window.text
    window.click("open 0")
    assert window.steps[-1] == "done"


def test_a_dropped_list_of_steps_opens(window, tmp_path):
    (path := tmp_path / "steps.txt").write_text(BUILDING.upper().replace(" / ", "\r\n"), encoding="utf-8-sig")
    drop(window, path)
    assert window.steps == BUILDING.split(" / ")


def test_a_damaged_save_is_named_and_offered_up_to_its_last_good_step(window):
    window.open(BUILDING).click("build booster")
    window.app.store.flush()
    path = window.app.store.path_of(window.host.game)
    path.write_text(damaged := path.read_text(encoding="utf-8").replace('"end"', '"ned"'), encoding="utf-8")
    drop(window, path)
    assert path.name in window.text and "ned" in window.text
    window.click("salvage", "resume", "end")
    window.app.store.flush()
    assert path.read_text(encoding="utf-8") == damaged


def test_a_file_that_is_no_game_leaves_the_game_in_play(window, tmp_path):
    window.open(BUILDING)
    drop(window, tmp_path / "missing.json")
    assert "missing.json" in window.text
    window.click("ok", "done")
    assert window.steps[-1] == "done"


def test_a_full_disk_gives_one_message_and_play_goes_on(window, monkeypatch):
    def full(*args, **kwargs):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(writer, "replacing", full)
    window.open(BUILDING).click("build booster")
    window.app.store.flush()
    window.tick()
    assert "the disk is full" in window.text
    window.click("ok")
    window.make("done", "roll")
    window.app.store.flush()
    window.tick()
    assert not isinstance(window.scene, Dialog)


def test_a_card_file_in_the_cards_folder_can_be_chosen(window):
    folder = window.app.folders.cards
    folder.mkdir()
    (folder / "a.yaml").write_text("based_on: standard\nrules: {victory_pionts: 8}\n", encoding="utf-8")
    (folder / "b.yaml").write_bytes(EXAMPLE.read_bytes())
    window.click("duel", "options", "cards", "ok", "start")
    assert "a.yaml:2" in window.text and "victory_points" in window.text
    window.click("ok", "options", "cards", "ok", "start")
    assert window.host.game.cards is not window.app.cards


def test_settings_apply_at_once_and_are_kept(window):
    window.open(BUILDING).click("menu", "settings", "language:zh", "speed:fast", "reduced_motion", "music_volume")
    window.press("Left", "Left")
    assert current_language() == "zh"
    window.click("back", "resume")
    assert "星" in window.text
    kept, damage = load_settings(window.app.folders)
    assert (kept.language, kept.speed, kept.reduced_motion, damage) == ("zh", "fast", True, None)
    assert kept.music_volume == window.app.settings.music_volume != 0.4


def test_game_over_shows_the_seed_and_rematch_swaps_seats(window):
    window.open(BUILDING, seed=4242).click("menu", "resign", "sun resigns", "tab:dice")
    assert "Seed 4242" in window.text and "usual:" in window.text
    window.click("rematch")
    game = window.host.game
    assert [player.name for player in game.players] == ["Bo", "Ada"]
    assert game.seed != 4242 and not game.steps


def test_the_record_counts_a_finished_game(window):
    steps = recorded()[0]
    window.open(steps[:-1]).make(steps[-1])
    window.click("title", "games", "tab:record")
    assert "1 won, 0 lost" in window.text and "0 won, 1 lost" in window.text


def test_a_game_against_an_unknown_level_is_listed_but_not_opened(window):
    game = SavedGame(seed=1, players=(Contestant("Al"), Contestant(level="admiral")))
    window.app.store.save(game, Setup(game.cards).position())
    window.app.store.flush()
    window.app.show_title()
    window.tick()
    assert "Admiral" in window.text
    window.click("continue")
    assert "“admiral”, which this release does not have" in window.text


def test_friends_without_names_are_told_that_a_rematch_changes_their_ships(window):
    window.open(BUILDING, (Contestant(), Contestant())).click("menu", "resign", "moon resigns", "rematch")
    assert "Whoever flew Sun now flies Moon" in window.text


def test_e_ends_a_flight_at_its_last_card_too(window):
    window.open("start science / start science / roll 1 / fly 1 / draw market_ore_1 / next / draw market_ore_5")
    window.make("next")
    assert "next" not in window.controls
    window.press("E")
    assert window.steps[-1] == "end"


def test_an_archive_dropped_on_the_import_dialog_shows_its_games_at_once(window, tmp_path):
    window.open(BUILDING).click("done", "menu", "title")
    archive, other = export_everything(window.app.store), Driver(tmp_path / "other")
    other.click("games", "import")
    assert other.app.folders.exports.is_dir()
    other.post(pygame.DROPFILE, file=str(archive))
    other.tick()
    other.click("ok")
    assert "open 0" in other.controls
    other.close()
