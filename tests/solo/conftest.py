import pytest

from starfarers.storage import Folders, GameStore


@pytest.fixture
def store(tmp_path):
    return GameStore(Folders.under(tmp_path / "user"))
