import json
import shutil
from dataclasses import replace
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from starfarers.storage import Contestant, Folders, GameStore, Settings, StorageError, read_game
from starfarers.storage.transfer import export_everything, export_game, import_file
from tests.storage.games import HOME, at, game_of, keep, lengths


@pytest.fixture
def other(tmp_path):
    return GameStore(Folders.under(tmp_path / "other"))


@pytest.mark.parametrize("name", ["a/../b", "<b>Al", "星际", "🚀" * 24, "..\\CON.", ""], ids=ascii)
def test_an_export_has_a_safe_name_and_never_overwrites(store, name):
    keep(store, game := replace(game_of(), players=(Contestant(name), Contestant(name))))
    first, second = (export_game(store, store.listing()[0]) for _ in range(2))
    assert first != second
    assert first.parent == second.parent == store.folders.exports
    assert not set(first.name) & set('<>:"/\\|?*')
    assert read_game(first).game == read_game(second).game == game


def test_an_export_that_fails_says_why(store):
    keep(store, game_of())
    store.folders.exports.touch()
    with pytest.raises(StorageError, match="Nothing can be exported"):
        export_game(store, store.listing()[0])


def test_everything_moves_with_erased_games_results_and_strikes_and_only_once(store, other):
    shutil.copytree(HOME, store.folders.settings, dirs_exist_ok=True)
    for entry in store.listing():
        if entry.finished:
            store.delete(entry)
    store.erase(next(entry for entry in store.deleted() if "won" in entry.path.name))
    store.results()
    store.record.strike("resigned", True)
    archive = export_everything(store)
    imported = import_file(other, archive, Settings(speed="relaxed"))
    assert imported[:3] == (1, 1, 3)
    assert (other.results(), len(other.deleted()), lengths(other)) == (store.results(), 2, [120])
    assert imported.settings["coach"] and not {"speed", "window_size"} & imported.settings.keys()
    assert import_file(other, archive, Settings())[:3] == (0, 0, 0)


@pytest.mark.parametrize("export", [export_everything, lambda store: export_game(store, *store.listing())])
@pytest.mark.parametrize(("here", "change", "kept"), [(10, {}, [20]), (30, {}, [30]), (10, {"seed": 8}, [10, 20])])
def test_an_import_keeps_whichever_copy_has_gone_further_or_both(store, other, export, here, change, kept):
    keep(store, game := game_of(20))
    keep(other, replace(at(game, here), **change))
    path = export(store)
    for _twice in range(2):
        import_file(other, path, Settings())
        assert lengths(other) == kept


def archive_of(tmp_path, members):
    with ZipFile(path := tmp_path / "sent.ZIP", "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def test_an_archive_writes_only_into_its_own_folders(store, tmp_path):
    names = ["../away.json", "/away.json", "games/../../away.json", "games/..\\..\\away.json", "games/..", "logs/x"]
    import_file(store, archive_of(tmp_path, {"record.json": "[]"} | dict.fromkeys(names, "x")), Settings())
    written = {path for path in tmp_path.rglob("*") if path.is_file()} - {tmp_path / "sent.ZIP"}
    assert {path.parent for path in written - {store.folders.record_file}} <= {store.folders.games}


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"holiday.jpg": "x"}, "not exported by Starfarers"),
        ({"record.json": "[" * 100_000}, "damaged"),
        ({"record.json": json.dumps([[1, 2]]), "games/a.json": "x"}, "damaged"),
        ({"record.json": "[]", "games/a.json": "x", "games/b.json": " " * 4_000_001}, "too large"),
    ],
    ids=["foreign", "deep", "rows", "large"],
)
def test_a_bad_archive_is_named_and_changes_nothing(store, tmp_path, members, cause):
    with pytest.raises(StorageError, match=f"sent.ZIP cannot be imported: .*{cause}"):
        import_file(store, archive_of(tmp_path, members), Settings())
    assert store.listing() == []


def test_an_archive_cut_or_overwritten_anywhere_gives_a_message_or_the_game(store, other):
    keep(store, game := game_of(20))
    content = (path := export_everything(store)).read_bytes()
    for place in [*range(0, len(content), 211), *range(len(content) - 200, len(content), 3)]:
        for harmed in (content[:place], content[:place] + b"\xfe" + content[place + 1 :]):
            path.write_bytes(harmed)
            try:
                import_file(other, path, Settings())
            except StorageError as error:
                assert "cannot be imported" in str(error)
    assert {read_game(entry.path).game for entry in other.listing()} == {game}
