from datetime import UTC, datetime
from pathlib import Path

from starfarers.engine.model.pieces import MOON, SUN
from starfarers.storage import Contestant, Entry, Header, Tally, record_of

AL, BO, EASY, HARD = Contestant("Al"), Contestant("Bo"), Contestant("", "easy"), Contestant("Al", "hard")


def entry(moon, sun, winner, turn=50, day=1, problem=None, **facts):
    played = datetime(2027, 1, day, tzinfo=UTC)
    header = Header(players=(moon, sun), played=played, turn=turn, score=(1, 1), winner=winner, **facts)
    return Entry(Path(), played, header, problem)


def test_results_are_counted_by_level_and_by_name():
    record = record_of(
        [
            entry(AL, EASY, MOON),
            entry(EASY, AL, SUN, assisted=True),
            entry(HARD, BO, MOON, resigned=SUN),
            entry(Contestant("AL"), BO, SUN, day=2),
        ]
    )
    assert {level: tally for level, tally in record.by_level.items() if tally.games} == {
        "easy": Tally(wins=2, assisted_wins=1),
        "hard": Tally(losses=1),
    }
    assert list(record.by_name.items()) == [("AL", Tally(2, 1, 1, 0)), ("Bo", Tally(1, 1))]


def test_some_games_are_nobodys_record():
    nobodys = [
        entry(AL, EASY, None),
        entry(AL, EASY, MOON, tutorial=True),
        entry(EASY, HARD, MOON),
        entry(Contestant(), Contestant(), MOON),
        entry(AL, EASY, MOON, problem="damaged"),
        entry(AL, EASY, MOON)._replace(header=None),
    ]
    assert record_of(nobodys) == record_of([])


def test_the_quickest_wins_are_peoples_wins_on_points():
    record = record_of(
        [
            entry(AL, EASY, MOON, turn=41),
            entry(AL, BO, SUN, turn=30, assisted=True),
            entry(AL, BO, MOON, turn=1, resigned=SUN),
            entry(AL, HARD, SUN, turn=20),
        ]
    )
    assert [win[:4] for win in record.quickest] == [(30, "Bo", AL, True), (41, "Al", EASY, False)]
