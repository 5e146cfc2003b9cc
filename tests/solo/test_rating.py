from datetime import UTC, datetime, timedelta

import pytest
from msgspec.structs import replace

from starfarers.ai.bots.rivals import ladder
from starfarers.engine.model.pieces import MOON, SUN
from starfarers.solo import rating
from starfarers.solo.seating import seated
from starfarers.storage import Header, Result

LADDER = [replace(rival, rating=400 + 100 * place) for place, rival in enumerate(ladder())]
EVEN = LADDER[4]


@pytest.fixture(autouse=True)
def fixed_ratings(monkeypatch):
    monkeypatch.setattr(rating, "ladder", lambda: LADDER)
    monkeypatch.setattr(rating, "rivals_by_name", lambda: {key: r for r in LADDER for key in (r.id, r.level) if key})


def result(won=True, seat=MOON, rival=EVEN.id, number=0, name="Ada", struck=False, **facts):
    played, winner = datetime(2027, 1, 1, tzinfo=UTC) + timedelta(number), seat if won else seat.rival
    header = Header(players=seated(name, seat, rival), played=played, turn=40, score=(10, 5), winner=winner, **facts)
    return Result(f"game-{number}", header, struck)


@pytest.mark.parametrize(
    ("won", "seat", "change"), [(True, MOON, 28), (False, MOON, -36), (True, SUN, 36), (False, SUN, -28)]
)
def test_moon_is_expected_to_win_57_in_100_between_equals(won, seat, change):
    (point,) = rating.curve([result(won, seat)], "Ada")
    assert (point.rating, point.change) == (800 + change, change)


def test_only_unassisted_standard_games_against_the_ladder_count():
    flags = [{flag: True} for flag in ("assisted", "tutorial", "edited_cards", "struck")]
    others = [
        {"way": "amoeba"},
        {"chart_seat": MOON},
        {"challenge": "daily 2027-01-05"},
        {"rival": "random"},
        {"rival": None},
    ]
    assert rating.curve([result(**facts) for facts in (*flags, *others, {"name": "Bo"})], "Ada") == []


def test_a_level_is_its_rival_and_names_match_in_any_case():
    points = rating.curve([result(rival="hard", name="ADA", number=1), result(False)], " ada ")
    assert [(point.rival, point.won) for point in points] == [(EVEN.id, False), ("vesper", True)]


def test_even_results_bring_the_rating_to_the_rivals_who_is_then_suggested():
    games = [result(n % 2 == 0, (MOON, SUN)[n // 2 % 2], LADDER[8].id, n) for n in range(200)]
    assert rating.even_rival(rating.rating_after(rating.curve(games, "Ada"))) == LADDER[8]
