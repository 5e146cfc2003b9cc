"""Games with set-up steps, through everything that keeps a game."""

from dataclasses import replace
from functools import cache

import pytest

from starfarers import Game, make_bot
from starfarers.engine.model.pieces import SUN
from starfarers.storage import (
    Contestant,
    Folders,
    GameStore,
    SavedGame,
    Settings,
    StorageError,
    read_game,
    save_settings,
    write_crash_log,
)
from starfarers.storage.transfer import export_everything, import_file
from tests.storage.games import content_of, keep, opened

KINDS = {
    "scenario amoeba": ("amoeba", None, None),
    "scenario asteroid / begin sun cannons 3": ("asteroid", None, ((25, 2, 1), (25, 2, 3))),
    "scenario station": ("station", None, None),
    "target 4 / begin moon astro 30": ("short", 4, ((30, 2, 1), (25, 2, 1))),
    "target 10 / begin moon astro 25": ("standard", None, None),
}
EACH_KIND = pytest.mark.parametrize("head", KINDS)


@cache
def begun(head):
    game, bot = Game.from_steps(head.split(" / "), seed=1), make_bot("random", seed=1)
    while len(game.steps) < 40:
        game.play(bot.choose(game.view(game.to_move)))
    return SavedGame(seed=1, steps=tuple(game.steps), players=(Contestant("Al"), Contestant("Bo")), chart_seat=SUN)


@EACH_KIND
def test_a_save_opens_whole_and_the_list_knows_what_is_played(store, head):
    keep(store, game := begun(head))
    (entry,) = store.listing()
    assert (entry.header.way, entry.header.target, entry.header.starts, entry.header.chart_seat) == (*KINDS[head], SUN)
    back = store.open(entry)
    assert (back.game, back.damage) == (game, None)


@EACH_KIND
def test_a_crash_log_opens_as_its_game(folders, head):
    assert read_game(write_crash_log(folders, "Oops", begun(head))).game.steps == begun(head).steps


@EACH_KIND
def test_a_cut_save_opens_up_to_its_last_whole_step(tmp_path, head):
    content = content_of(game := begun(head))
    start = content.index(b'"steps": [\n')
    with pytest.raises(StorageError, match="breaks off"):
        opened(tmp_path, content[: start + 20])
    for cut in range(start + 40, start + 400, 23):
        back = opened(tmp_path, content[:cut])
        assert not back.whole and back.game.steps == game.steps[: content[start + 10 : cut].count(b'"') // 2]


def test_an_export_brings_the_games_the_record_and_the_last_set_up(store, tmp_path):
    for head in KINDS:
        keep(store, replace(begun(head), resigned=SUN))
    settings = Settings(last_way="station", last_starts=((30, None, 2), (20, None, None)))
    save_settings(store.folders, settings)
    other = GameStore(Folders.under(tmp_path / "other"))
    imported = import_file(other, export_everything(store), Settings())
    assert Settings(**imported.settings) == settings
    assert other.results() == store.results() and len(other.listing()) == len(KINDS)
    assert {(each.header.way, each.header.target, each.header.starts) for each in other.results()} == {*KINDS.values()}
