from tests.ui.monkey import rampage


def test_random_input_breaks_nothing(new_window):
    visits = rampage(new_window(speed="fast"), 900, seed=2)
    assert visits["PlayScene"] > 200 and len(visits) > 5
