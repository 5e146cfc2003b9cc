import tempfile

from starfarers.engine.cardfile import load_cards
from starfarers.storage import read_game, write_crash_log
from starfarers.version import __version__
from tests.cardfile.files import EXAMPLE, loaded
from tests.storage.games import game_of


def test_a_crash_log_tells_what_happened_and_opens_as_the_game(folders):
    game = game_of(seed=987654)
    path = write_crash_log(folders, "Traceback:\n  ui/table.py\rKeyError: '\ud800'", game)
    text = path.read_text(encoding="utf-8")
    assert all(fact in text for fact in (__version__, "KeyError", "987654"))
    assert read_game(path).damage is None
    assert read_game(path).game.steps == game.steps
    assert write_crash_log(folders, "again", None) not in (path, None)


def test_a_crash_log_carries_cards_that_are_not_the_standard_ones(folders, tmp_path):
    game = game_of(0, cards=load_cards(EXAMPLE))
    last_line = write_crash_log(folders, "error", game).read_text(encoding="utf-8").splitlines()[-1]
    assert loaded(tmp_path, last_line.removeprefix("# ")) is game.cards


def test_a_crash_log_goes_where_it_can_and_never_raises(folders, tmp_path, monkeypatch):
    folders.settings.touch()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert write_crash_log(folders, "error", None).parent == tmp_path
    monkeypatch.setattr(tempfile, "tempdir", str(folders.logs))
    assert write_crash_log(folders, "error", None) is None
