from datetime import date, timedelta

from starfarers import Game
from starfarers.ai.bots.rivals import is_known
from starfarers.engine.model.pieces import SUN
from starfarers.solo.daily import Showing, daily, daily_of
from starfarers.storage.fingerprint import digest

DAYS = [date(2027, 1, 4) + timedelta(number) for number in range(364)]


def test_the_games_of_a_year_never_change():
    assert daily(date(2027, 1, 7))[1:] == (
        "tally",
        1,
        ("target 8", "begin moon boosters 3", "begin moon cannons 2"),
        17937550602547922,
    )
    assert digest([daily(day)[1:] for day in DAYS]) == "fccf625da5ccb4d8"
    assert digest([_opening(daily(day)) for day in DAYS[:7]]) == "e5d53b4ee87e647e"


def _opening(today):
    game = Game.from_steps(today.steps, today.seed)
    while game.position.turn < 4:
        game.play(min(game.legal_moves(), key=lambda move: (move.text != "done", move.text)))
    return game.steps


def test_every_day_can_be_played_and_the_week_varies():
    assert len({daily(day).title for day in DAYS[:7]}) == 7
    for today in map(daily, DAYS):
        game = today.game("Ada")
        assert is_known(today.rival) and len(game.setup.steps) == len(today.steps)
        assert game.players[today.seat].name == "Ada" and daily_of(game.challenge) == today
    assert [daily_of(text) for text in ("", "voyage siege", "daily never")] == [None] * 3


def test_the_text_to_share_gives_only_the_results():
    own = Showing.of(SUN, SUN, 40, (7, 10))._replace(accuracy=81)
    assert daily(date(2027, 1, 5)).share_text(own, Showing(False, 19, (9, 10), 97)).splitlines() == [
        "Starfarers, daily game of 2027-01-05",
        "The standard game, against Sprocket",
        "Won 10–7 in 20 own turns · accuracy 81",
        "Expert: Lost 9–10 in 19 own turns · accuracy 97",
    ]
