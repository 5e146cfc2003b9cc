import pytest

from tests.link.pair import Pair


@pytest.fixture
def pair(tmp_path):
    made = []

    def make(*args, **options):
        made.append(Pair(tmp_path / str(len(made)), *args, **options))
        return made[-1]

    yield make
    for each in made:
        each.close()
