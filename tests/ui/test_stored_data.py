"""Saves, the record and settings as a player meets them."""

import errno
import os
import re
import shutil
from datetime import UTC, datetime
from pathlib import Path

import pygame
import pytest

from starfarers.storage import Folders, load_settings, read_game, reading, saved
from starfarers.ui.kit import text
from starfarers.ui.scenes.lobby.title import TitleScene
from tests.ui.driver import Driver
from tests.ui.games import BUILDING, OPENING
from tests.ui.test_screens import drop

HOME = Path(__file__).parents[1] / "fixtures" / "home-1.1.0"
WON = (HOME / "games" / "game-won.json").read_bytes()


@pytest.fixture
def old_home(tmp_path):
    shutil.copytree(HOME, tmp_path, dirs_exist_ok=True)
    return Folders.under(tmp_path)


def save_now(window):
    window.app.store.flush()
    window.tick()


def test_a_home_of_release_1_opens_whole(new_window, old_home):
    settings, damage = load_settings(old_home)
    assert (settings.coach, settings.computer_speed, settings.last_level, damage) == (True, "instant", "hard", None)
    window = new_window()
    window.click("games", "tab:finished")
    assert "Finished (3)" in window.text and window.text.count("edited cards") == 1 and "Damaged" not in window.text
    window.click("tab:record")
    assert "1 won, 1 lost" in window.text and "Turn 22" in window.text and "against Meridian" not in window.text
    window.click("edited cards:True")
    assert "against Meridian" in window.text and "Turn 22" not in window.text
    window.click("back", "continue")
    assert len(window.steps) == 120 and window.host.game.players[0].name == "星际"
    window.click("title", "duel", "options", "cards", "ok", "start")
    assert window.host.game.cards.numbers.victory_points == 2
    assert all((old_home.games / path.name).read_bytes() == path.read_bytes() for path in (HOME / "games").iterdir())


def test_a_changed_turn_or_a_copy_makes_no_quickest_win(new_window, old_home):
    (old_home.games / "game-won.json").write_bytes(changed := WON.replace(b'"turn": 22', b'"turn": 12'))
    (old_home.games / "game-won (conflicted copy).json").write_bytes(changed)
    window = new_window()
    window.click("games", "tab:record")
    assert "Turn 12" not in window.text and window.text.count("Turn 22") == 1


def test_a_deleted_game_stays_on_record_and_can_be_restored(window):
    window.open(BUILDING).click("menu", "resign", "sun resigns", "title", "games", "tab:finished")
    window.click("delete 0", "really delete", "tab:record")
    assert "1 won, 0 lost" in window.text and "Finished (0)" in window.text
    window.click("tab:deleted", "restore 0")
    assert "Finished (1)" in window.text and "Deleted (0)" in window.text
    window.click("tab:finished", "delete 0", "really delete", "tab:deleted", "delete 0", "really delete", "tab:record")
    assert "1 won, 0 lost" in window.text and "Deleted (0)" in window.text


def test_a_result_can_be_struck_and_counted_again(window):
    window.open(BUILDING).click("menu", "resign", "sun resigns", "title", "games", "tab:results", "strike 0")
    window.click("tab:record")
    assert "1 won" not in window.text
    window.click("tab:results", "strike 0", "tab:record")
    assert "1 won, 0 lost" in window.text


def test_a_damaged_record_is_named_and_rebuilt(new_window, old_home):
    (old_home.settings / "record.sqlite").write_bytes(b"rubbish" * 99)
    window = new_window()
    window.click("games", "tab:record")
    assert "record-damaged.sqlite" in window.text
    window.click("ok")
    assert "1 won, 1 lost" in window.text


@pytest.fixture
def unsaved(window):
    """A game with a move that the games folder has refused."""
    window.app.folders.games.touch()
    window.open(BUILDING).click("build booster")
    save_now(window)
    window.click("ok")
    return window


def test_an_unsaved_game_shows_it_until_it_is_saved(unsaved):
    assert "Not saved" in unsaved.text
    unsaved.click("menu")
    assert "saves itself" not in unsaved.text
    unsaved.app.folders.games.unlink()
    unsaved.click("resume", "done")
    save_now(unsaved)
    unsaved.click("menu")
    assert "Not saved" not in unsaved.text and "saves itself" in unsaved.text


@pytest.mark.parametrize("way", ["title", "quit", "close", "drop", "game over", "rematch"])
def test_every_way_out_of_an_unsaved_game_asks(unsaved, way):
    game = unsaved.host.game
    if way == "close":
        unsaved.post(pygame.WINDOWCLOSE)
        unsaved.post(pygame.QUIT)
        unsaved.tick()
    elif way == "drop":
        drop(unsaved, HOME / "games" / "game-unfinished.json")
    elif way in ("title", "quit"):
        unsaved.click("menu", way)
    else:
        unsaved.click("menu", "resign", "sun resigns", "title" if way == "game over" else way)
    assert "This game is not saved" in unsaved.text
    unsaved.click("stay")
    assert unsaved.app.running and unsaved.app.scenes[0].game.id == game.id
    assert "Not saved" in unsaved.text and "stay" not in unsaved.controls


def test_a_second_unsaved_game_gets_its_own_message(unsaved):
    unsaved.click("menu", "title", "leave unsaved", "duel", "start", "start trade")
    save_now(unsaved)
    assert "cannot be saved" in unsaved.text


def test_an_unsaved_game_can_be_saved_elsewhere_on_the_way_out(unsaved):
    unsaved.click("menu", "quit", "save elsewhere")
    (path,) = unsaved.app.folders.exports.iterdir()
    assert path.name in unsaved.text and list(read_game(path).game.steps) == unsaved.steps
    unsaved.click("ok")
    assert not unsaved.app.running and not text.overflows


def test_a_game_saved_elsewhere_goes_on_being_saved_there(unsaved):
    unsaved.app.folders.exports.touch()
    unsaved.click("unsaved", "save elsewhere", "ok", "done")
    save_now(unsaved)
    (path,) = unsaved.app.folders.home.glob("game-*.json")
    assert read_game(path).game.steps[-1] == "done" and "Not saved" not in unsaved.text


def test_a_game_from_elsewhere_is_copied_in_at_once_and_only_once(window):
    for _twice in range(2):
        drop(window, HOME / "games" / "game-unfinished.json")
        window.click("title", "games")
        assert "Unfinished (1)" in window.text


@pytest.mark.parametrize("cut", [0, 5000])
def test_a_finished_game_from_elsewhere_is_kept_and_counted_even_if_cut(window, tmp_path, cut):
    (path := tmp_path / "sent.json").write_bytes(WON[: len(WON) - cut])
    drop(window, path)
    window.click(*["salvage"] * bool(cut), "title", "games", "tab:record")
    assert "Finished (1)" in window.text and "Turn 22" in window.text


@pytest.mark.parametrize("dropped", [True, False])
def test_everything_moves_to_a_new_computer(new_window, old_home, tmp_path_factory, dropped):
    old = new_window()
    old.click("games", "export all")
    (archive,) = old_home.exports.iterdir()
    new = Driver(tmp_path_factory.mktemp("new"))
    if dropped:
        drop(new, archive)
    else:
        shutil.copytree(old_home.exports, new.app.folders.exports)
        new.click("games", "import", "import folder")
    assert "New games: 4. New results: 3. New card files: 1." in new.text
    new.click("ok", *["games"] * dropped, "tab:record")
    assert "1 won, 1 lost" in new.text and "Unfinished (1)" in new.text
    assert load_settings(new.app.folders)[0].last_names == ("Ada", "Bo")
    new.close()


@pytest.mark.parametrize("years", [(2999, 2027), (2027, 1970), (9999, 1)])
def test_continue_is_the_game_last_played_whatever_the_clock_said(new_window, monkeypatch, years):
    for year, move in zip(years, ("done", "build booster"), strict=True):
        monkeypatch.setattr(saved, "now", lambda year=year: datetime(year, 1, 1, tzinfo=UTC))
        earlier = new_window().open(BUILDING)
        earlier.click(move)
        save_now(earlier)
    monkeypatch.undo()
    window = new_window()
    window.click("games")
    assert "Unfinished (2)" in window.text and "Damaged" not in window.text
    window.click("back", "continue")
    assert window.steps[-1] == "build booster"


@pytest.mark.parametrize("year", [b"2999", b"1970"])
def test_an_old_save_from_a_wrong_clock_is_sound_and_does_not_hold_continue(new_window, old_home, year):
    content = (old_home.games / "game-unfinished.json").read_bytes()
    (old_home.games / "game-unfinished.json").write_bytes(content.replace(b'"2027-', b'"2020-'))
    (old_home.games / "wrong.json").write_bytes(
        content.replace(b'"2027-', b'"%s-' % year).replace("星际".encode(), b"X")
    )
    window = new_window()
    assert "星际" in window.text
    window.click("games")
    assert "Damaged" not in window.text


def test_two_running_copies_keep_each_others_settings(new_window):
    first, second = new_window(), new_window()
    first.click("settings", "coach", "back")
    second.click("settings", "speed:fast", "back")
    first.click("settings", "auto_roll", "back")
    kept, _damage = load_settings(first.app.folders)
    assert (kept.coach, kept.speed, kept.auto_roll) == (True, "fast", True)


@pytest.mark.parametrize("refusals", [2, 5])
def test_a_virus_scanner_that_holds_the_temporary_file_forks_nothing(window, monkeypatch, refusals):
    window.open(f"{OPENING} / draw market_fuel_1").make("buy 2 fuel")
    save_now(window)
    held = [PermissionError(errno.EACCES, "in use")] * refusals

    def unless_held(action):
        def attempt(path, *rest, **options):
            if held and str(path).endswith(".part"):
                raise held.pop()
            return action(path, *rest, **options)

        return attempt

    for name in ("rename", "replace", "unlink"):
        monkeypatch.setattr(os, name, unless_held(getattr(os, name)))
    window.make("end")
    save_now(window)
    (path,) = window.app.folders.games.iterdir()
    assert read_game(path).game.steps[-1] == "end" and not held and "saved" not in window.text


def test_damaged_saves_are_not_played_through_for_the_title_or_the_list(new_window, old_home, monkeypatch):
    for number in range(20):
        (old_home.games / f"cut-{number}.json").write_bytes(WON[: 2000 * number])
    replays, replay = [], reading._replay
    monkeypatch.setattr(reading, "_replay", lambda *arguments: replays.append(1) or replay(*arguments))
    window = new_window()
    window.click("games", "back")
    assert isinstance(window.scene, TitleScene) and not replays
    window.click("games", "tab:finished")
    window.hover(next(id_ for id_ in window.controls if id_.startswith("problem")))
    assert re.search(r"cut-\d+\.json is damaged: it breaks off", window.app.router.attended.tip()[1])
