import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from starfarers.engine.model.pieces import MOON, SUN
from starfarers.match.standings import by_rival
from starfarers.match.tasks import fill_record
from starfarers.storage import Contestant, GameStore, Header, Result, StorageError, Tally, record_of, recordfile
from tests.storage.games import HOME, STEPS, content_of, game_of, keep, taken_up

AL, BO, EASY, HARD = Contestant("Al"), Contestant("Bo"), Contestant("", "easy"), Contestant("Al", "hard")


def result(moon, sun, winner, turn=50, day=1, struck=False, **facts):
    played = datetime(2027, 1, day, tzinfo=UTC)
    header = Header(players=(moon, sun), played=played, turn=turn, score=(1, 1), winner=winner, **facts)
    return Result("id", header, struck)


def test_results_are_counted_by_level_and_by_name():
    record = record_of(
        [
            result(AL, EASY, MOON),
            result(EASY, AL, SUN, assisted=True),
            result(HARD, BO, MOON, resigned=SUN),
            result(Contestant("AL"), BO, SUN, day=2),
        ]
    )
    assert {level: tally for level, tally in record.by_level.items() if tally.games} == {
        "easy": Tally(wins=2, assisted_wins=1),
        "hard": Tally(losses=1),
    }
    assert list(record.by_name.items()) == [("AL", Tally(2, 1, 1, 0)), ("Bo", Tally(1, 1))]


def test_some_games_are_nobodys_record():
    nobodys = [
        result(AL, EASY, MOON, tutorial=True),
        result(EASY, HARD, MOON),
        result(Contestant(), Contestant(), MOON),
        result(AL, EASY, MOON, struck=True),
        result(AL, EASY, MOON, edited_cards=True),
    ]
    assert record_of(nobodys) == record_of([])


def test_the_quickest_wins_are_peoples_wins_on_points():
    record = record_of(
        [
            result(AL, EASY, MOON, turn=41),
            result(AL, BO, SUN, turn=30, assisted=True),
            result(AL, BO, MOON, turn=1, resigned=SUN),
            result(AL, HARD, SUN, turn=20),
        ]
    )
    assert [win[:4] for win in record.quickest] == [(30, "Bo", AL, True), (41, "Al", EASY, False)]


MIXED = [
    result(AL, EASY, MOON, turn=41),
    result(AL, EASY, MOON, turn=20, starts=((30, 3, 2), (20, 2, 1))),
    result(AL, BO, MOON, turn=21, chart_seat=MOON),
    result(AL, EASY, MOON, turn=22, way="amoeba"),
    *(result(AL, EASY, MOON, turn=turn, way="short", target=target) for turn, target in ((9, 6), (12, 4), (11, 4))),
]


@pytest.mark.parametrize(
    ("way", "turns", "games"), [(None, [41], 7), ("standard", [41], 3), ("amoeba", [22], 1), ("short", [11, 9], 3)]
)
def test_a_quickest_win_is_compared_only_with_its_like(way, turns, games):
    record = record_of(MIXED, way=way)
    assert ([win.turn for win in record.quickest], record.by_name["Al"].games) == (turns, games)


def test_a_level_and_its_rival_count_as_one():
    tallies = by_rival(record_of([result(AL, EASY, MOON), result(AL, Contestant(level="sprocket"), SUN)]))
    assert {rival: tally for rival, tally in tallies.items() if tally.games} == {"sprocket": Tally(1, 1)}


def scores(store, edited_cards=False):
    return {
        name: (tally.wins, tally.losses) for name, tally in record_of(store.results(), edited_cards).by_name.items()
    }


OF_THE_HOME = {"Ada": (1, 1), "Bo": (1, 0)}


@pytest.fixture
def old_store(folders):
    shutil.copytree(HOME, folders.settings)
    return GameStore(folders)


def test_it_is_filled_from_the_games_of_release_1_with_edited_cards_apart(old_store):
    assert (scores(old_store), scores(old_store, edited_cards=True)) == (OF_THE_HOME, {"Ada": (1, 0)})
    assert [(win.turn, win.opponent.level) for win in record_of(old_store.results()).quickest] == [(22, "hard")]


def test_neither_what_was_filled_in_ahead_nor_a_game_just_finished_is_played_through(old_store, folders, monkeypatch):
    fill_record(bytes(folders.games))
    keep(old_store, game_of(len(STEPS)))
    monkeypatch.delattr(recordfile, "read_game")
    assert scores(old_store) == OF_THE_HOME | {"Al": (1, 0)}


def test_filling_in_ahead_leaves_damage_for_whoever_can_tell_of_it(old_store, folders):
    folders.record_file.write_bytes(b"not a database" * 99)
    recordfile.fill(folders)
    assert scores(old_store) == OF_THE_HOME and "was damaged" in old_store.take_record_damage()


def test_a_result_outlives_its_file(store, folders):
    keep(store, game := game_of(len(STEPS)))
    store.path_of(game).unlink()
    assert scores(GameStore(folders)) == {"Al": (1, 0)}


def test_a_game_that_is_erased_before_the_record_was_ever_seen_is_on_it(old_store):
    for entry in old_store.listing():
        old_store.delete(entry)
    for entry in old_store.deleted():
        old_store.erase(entry)
    assert scores(old_store) == OF_THE_HOME


def test_copies_count_once_even_under_another_id_or_repaired(store):
    keep(store, game := game_of(len(STEPS)))
    (store.folders.games / "another id.json").write_bytes(content_of(replace(game, id="other")))
    (cut := store.folders.games / "cut.json").write_bytes(content_of(game)[:-999])
    taken_up(store, cut)
    assert scores(store) == {"Al": (1, 0)}
    keep(store, game_of(len(STEPS)))
    assert scores(store) == {"Al": (2, 0)}


def test_a_struck_result_is_not_brought_back_by_a_copy(old_store, folders):
    old_store.results()
    old_store.record.strike("resigned", True)
    shutil.copy(folders.games / "game-resigned.json", folders.games / "again.json")
    assert scores(GameStore(folders)) == {"Ada": (1, 0)}
    old_store.record.strike("resigned", False)
    assert scores(old_store) == OF_THE_HOME


@pytest.mark.parametrize(
    "harm",
    [
        lambda content: b"not a database" * 99,
        lambda content: content[:5000],
        lambda content: content[:4096] + bytes(len(content) - 4096),
        lambda content: content.replace(b'"turn": 22', b'"turn": 12'),
        lambda content: content.replace(b'"Ada"', b'"A\xffa"'),
        lambda content: content.replace(b"struck INTEGER", b"strock INTEGER"),
    ],
    ids=["other", "cut", "zeroed", "digit", "not text", "schema"],
)
def test_a_damaged_record_is_kept_and_rebuilt_from_the_games_even_deleted_ones(old_store, folders, harm):
    results = old_store.results()
    old_store.delete(next(entry for entry in old_store.listing() if entry.finished))
    folders.record_file.write_bytes(damaged := harm(folders.record_file.read_bytes()))
    assert old_store.results() == results
    kept = folders.record_file.with_stem("record-damaged")
    assert kept.read_bytes() == damaged and str(kept) in old_store.take_record_damage()
    assert (old_store.results(), old_store.take_record_damage()) == (results, None)


def test_a_record_that_cannot_be_written_is_still_shown_and_is_not_taken_for_damaged(old_store, folders):
    folders.record_file.mkdir()
    assert (scores(old_store), old_store.take_record_damage()) == (OF_THE_HOME, None)
    with pytest.raises(StorageError, match="The record cannot be saved"):
        old_store.record.strike("won", True)


def test_the_schema_grows_by_a_migration_and_an_older_release_still_shares_it(old_store, folders, monkeypatch):
    results = old_store.results()
    shutil.rmtree(folders.games)
    with monkeypatch.context() as patch:
        patch.setattr(recordfile, "MIGRATIONS", (*recordfile.MIGRATIONS, ("ALTER TABLE results ADD rating REAL",)))
        assert old_store.results() == results
    keep(old_store, game_of(len(STEPS)))
    assert (len(old_store.results()), old_store.take_record_damage()) == (len(results) + 1, None)
    with closing(sqlite3.connect(folders.record_file)) as base:
        assert base.execute("SELECT count(*) FROM results WHERE rating IS NULL").fetchone() == (4,)
