import pytest

from starfarers.language import set_language
from starfarers.ui.kit import text
from tests.ui.driver import Driver


@pytest.fixture
def new_window(tmp_path):
    """Opens windows that share one folder, as successive runs of the game do."""
    drivers = []

    def open_window(**options):
        drivers.append(Driver(tmp_path, **options))
        return drivers[-1]

    text.overflows.clear()
    text.missing_glyphs.clear()
    yield open_window
    for driver in drivers:
        driver.close()
    set_language("en")


@pytest.fixture
def window(new_window):
    return new_window()
