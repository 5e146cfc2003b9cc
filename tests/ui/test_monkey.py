import pytest

from tests.ui.games import SCENARIOS, recorded_in
from tests.ui.monkey import rampage


def test_random_input_breaks_nothing(new_window):
    visits = rampage(new_window(speed="fast"), 900, seed=2)
    assert visits["PlayScene"] > 200 and len(visits) > 5


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_random_input_breaks_no_scenario(new_window, scenario):
    window = new_window(speed="fast").open(recorded_in(scenario)[0][:250])
    assert rampage(window, 70, seed=1)["PlayScene"] > 10
