import errno
import os
import subprocess
import sys
import threading

import pytest

from starfarers.engine.model.pieces import MOON
from starfarers.storage import GameStore, StorageError, disk
from tests.storage.games import FIXTURES, SAVE, STEPS, at, content_of, game_of, keep, lengths, position_of, taken_up


def full_disk(descriptor):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_saved_game_is_continued_by_the_next_run(store, folders):
    assert store.latest_unfinished() is None
    keep(store, game := game_of())
    later = GameStore(folders)
    assert later.open(later.latest_unfinished()).game == game


def test_the_list_is_newest_first_and_continue_passes_over_finished_games(store):
    for game in (game_of(10), older := game_of(20), game_of(30), game_of(len(STEPS)), game_of(5, resigned=MOON)):
        keep(store, game)
    keep(store, at(older, 21))
    keep(store, game_of(6, resigned=MOON))
    assert [entry.header.finished for entry in store.listing()] == [True, False, True, True, False, False]
    assert store.latest_unfinished().path == store.path_of(older)


def test_saving_does_not_wait_for_the_disk_and_skips_to_the_latest(store, monkeypatch):
    writing, go_on, syncs = threading.Event(), threading.Event(), []
    monkeypatch.setattr(os, "fsync", lambda file: (syncs.append(file), writing.set(), go_on.wait(20)))
    game = game_of(1)
    for length in range(1, 20):
        store.save(at(game, length), position_of(at(game, length)))
        assert writing.wait(20)
    assert store.busy
    go_on.set()
    assert store.flush()
    assert (lengths(store), len(syncs), store.busy) == ([19], 2, False)


def test_a_save_that_is_due_is_written_before_python_exits(folders):
    script = (
        "import sys; from starfarers.storage import *; from tests.storage.games import *;"
        "GameStore(Folders.under(sys.argv[1])).save(game_of(), position_of(game_of()))"
    )
    subprocess.run([sys.executable, "-c", script, folders.settings], check=True, cwd=FIXTURES.parent.parent)
    assert lengths(GameStore(folders)) == [40]


def test_a_full_disk_is_reported_once_and_costs_nothing_already_saved(store, monkeypatch):
    keep(store, game := game_of(10))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        assert not keep(store, at(game, 11))
        assert "the disk is full" in store.take_failure()
        assert not keep(store, at(game, 12))
        assert store.take_failure() is None
        assert lengths(store) == [10]
        assert list(store.folders.games.iterdir()) == [store.path_of(game)]
    assert keep(store, game_of(3))
    assert lengths(store) == [3, 12]


def test_a_folder_that_cannot_be_made_is_reported(store, folders):
    folders.settings.mkdir()
    folders.games.touch()
    assert not keep(store, game_of())
    assert str(folders.games) in store.take_failure()
    assert store.listing() == []


def test_undo_shortens_the_same_file_even_straight_after_opening(store, folders):
    keep(store, game_of(40))
    later = GameStore(folders)
    game = taken_up(later, later.latest_unfinished())
    for length in (39, 38, 41):
        keep(later, at(game, length))
        assert lengths(later) == [length]


def test_two_copies_that_continue_one_game_each_keep_their_own(store, folders):
    keep(store, game_of(10))
    other = GameStore(folders)
    game = taken_up(other, other.latest_unfinished())
    keep(store, at(game, 30))
    keep(other, at(game, 11))
    keep(store, at(game, 31))
    keep(other, at(game, 12))
    assert lengths(store) == [12, 31]
    assert other.path_of(game) != store.path_of(game)


def test_a_copy_that_meets_another_in_mid_write_waits_and_sets_nothing_back(store, monkeypatch):
    keep(store, game := game_of(10))
    path = store.path_of(game)
    (theirs := path.with_suffix(".json.part")).write_bytes(content_of(at(game, 30)))
    monkeypatch.setattr(disk.time, "sleep", lambda pause: theirs.replace(path))
    keep(store, at(game, 11))
    assert lengths(store) == [11, 30]


def test_a_temporary_file_that_nobody_finishes_is_taken_over(store, monkeypatch):
    monkeypatch.setattr(disk, "PAUSES", (0, 0))
    keep(store, game := game_of(10))
    store.path_of(game).with_suffix(".json.part").write_bytes(b"half")
    assert keep(store, at(game, 11))
    assert (lengths(store), list(store.folders.games.iterdir())) == ([11], [store.path_of(game)])


def test_what_a_killed_copy_left_is_swept_away(store, folders):
    keep(store, game := game_of(10))
    store.path_of(game).with_suffix(".json.part").write_bytes(b"half")
    keep(GameStore(folders), at(game, 11))
    assert (lengths(store), list(folders.games.iterdir())) == ([11], [store.path_of(game)])


def test_a_whole_save_that_a_kill_left_under_its_temporary_name_is_put_in_place(store, folders):
    keep(store, game := game_of(10))
    store.path_of(game).rename(store.path_of(game).with_suffix(".json.part"))
    assert lengths(GameStore(folders)) == [10]


def test_playing_on_from_a_finished_game_leaves_it_on_record(store):
    keep(store, game := game_of(len(STEPS)))
    keep(store, at(taken_up(store, store.path_of(game)), 100))
    assert lengths(store) == [100, len(STEPS)]


def test_a_game_from_outside_is_copied_in_and_cannot_set_back_its_namesake(store, tmp_path):
    outside = tmp_path / "sent.json"
    outside.write_bytes(sent := content_of(game_of(10)))
    keep(store, at(taken_up(store, outside), 20))
    keep(store, at(taken_up(store, outside), 11))
    assert (lengths(store), outside.read_bytes()) == ([11, 20], sent)


def test_a_damaged_game_is_listed_offered_and_kept(store):
    keep(store, game := game_of(100))
    path = store.path_of(game)
    path.write_bytes(cut := path.read_bytes()[:1500])
    entry = store.latest_unfinished()
    assert "is damaged" in entry.problem
    salvaged = taken_up(store, entry)
    taken_up(store, entry)
    assert salvaged.id == game.id
    assert (path.read_bytes(), len(store.listing())) == (cut, 2)


def test_a_newer_save_is_listed_as_such_and_left_untouched(store):
    keep(store, game := game_of())
    path = store.path_of(game)
    path.write_bytes(newer := SAVE.replace(b'"format": 2', b'"format": 3', 1))
    (entry,) = store.listing()
    assert (entry.header, store.latest_unfinished()) == (None, None)
    assert "newer release" in entry.problem
    keep(store, game)
    assert path.read_bytes() == newer


def test_a_list_of_steps_in_the_games_folder_is_never_written_over(store):
    store.folders.games.mkdir(parents=True)
    (path := store.folders.games / "mine.json").write_text(text := "\n".join(STEPS[:9]), encoding="utf-8")
    keep(store, at(taken_up(store, path), 12))
    assert (path.read_text(encoding="utf-8"), lengths(store)) == (text, [9, 12])


def test_a_copy_in_the_folder_is_played_on_in_its_own_file(store):
    keep(store, game := game_of(10))
    copy = store.path_of(game).rename(store.folders.games / "game (conflicted copy).json")
    keep(store, at(taken_up(store, copy), 9))
    assert [entry.path for entry in store.listing()] == [copy] and lengths(store) == [9]


def test_a_deleted_game_can_be_restored_or_erased(store):
    keep(store, game_of(10))
    keep(store, game_of(20))
    store.delete(store.listing()[0])
    assert lengths(store) == [10]
    store.restore(*store.deleted())
    assert (lengths(store), store.deleted()) == ([10, 20], [])
    store.delete(store.listing()[0])
    store.erase(*store.deleted())
    assert (lengths(store), store.deleted()) == ([10], [])
    with pytest.raises(StorageError, match="cannot be restored: it is not there"):
        store.restore(store.listing()[0]._replace(path=store.folders.deleted / "gone.json"))
