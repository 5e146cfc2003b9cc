import pytest

from starfarers.engine.views.odds import fight_chance, pirate_guesses, reach_chance
from tests.engine.scenarios import continued, flying_into, scanning, taking_off


def guesses(game):
    position = game.view(game.to_move).position
    return {guess.flight.here.id: chance for guess, chance in pirate_guesses(position)}


def test_a_face_down_pirate_is_any_in_the_sectors_with_its_ransom():
    assert guesses(flying_into("pirate_3a")) == pytest.approx({"pirate_2a": 0.5, "pirate_3a": 0.5})
    assert guesses(flying_into("pirate_5a")) == {"pirate_5a": 1}


def test_a_pirate_seen_before_is_likelier_in_its_sector_and_ruled_out_elsewhere():
    game = continued(flying_into("pirate_2a"), "pay", "end", "done", "roll 1")
    known, unseen = 1 / 10, 9 / 10 / 39
    assert guesses(continued(game, "fly 1", "draw pirate_3a"))["pirate_2a"] == pytest.approx(known / (known + unseen))
    assert guesses(continued(game, "fly 2", "draw pirate_3a")) == {"pirate_3a": 1}


def test_the_sensor_settles_which_pirate_it_is():
    game = continued(scanning("pirate_2a", "hades"), "bottom hades")
    assert guesses(continued(game, "top pirate_2a", "draw pirate_2a")) == {"pirate_2a": 1}
    assert guesses(continued(game, "bottom pirate_2a", "draw pirate_3a")) == {"pirate_3a": 1}


def test_the_chance_of_a_fight_averages_over_the_pirates_it_can_be():
    game = flying_into("pirate_3a")
    # With one cannon the player's die must lead by 1 against strength 2, and by 2 against strength 3.
    assert fight_chance(game.view("moon").position) == pytest.approx((13 / 36 + 5 / 36) / 2)
    assert fight_chance(continued(game, "fight").view("moon").position) == pytest.approx(5 / 36)


@pytest.mark.parametrize(("speed", "sensor", "chance"), [(3, 0, 0.3), (3, 2, 0.5), (9, 3, 1)])
def test_the_chance_of_reaching_a_card_grows_with_speed_and_sensor(speed, sensor, chance):
    assert reach_chance(taking_off().position, speed, sensor) == pytest.approx(chance)
