import pytest

from starfarers.storage import Folders, GameStore


@pytest.fixture
def folders(tmp_path):
    return Folders.under(tmp_path / "user")


@pytest.fixture
def store(folders):
    return GameStore(folders)
