import json
from dataclasses import replace

import pytest

from starfarers.storage import Settings, card_files, load_settings, save_settings
from tests.storage.games import FIXTURES


def write(folders, content):
    folders.settings.mkdir(exist_ok=True)
    folders.settings_file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())


def test_a_first_run_has_the_defaults_and_no_message(folders):
    assert load_settings(folders) == (Settings(), None)


def test_settings_of_format_1_open_whole_and_come_back_after_saving(folders):
    write(folders, (FIXTURES / "settings-format-1.json").read_bytes())
    settings, message = load_settings(folders)
    assert (settings.window_size, settings.last_names, settings.music_volume) == ((1600, 900), ("Zoë", "星际"), 0)
    written = json.loads(folders.settings_file.read_bytes()).keys() - {"format"}
    unchanged = [key for key in written if getattr(settings, key) == getattr(Settings(), key)]
    assert (unchanged, message) == ([], None)
    folders.settings_file.unlink()
    assert save_settings(folders, settings) is None
    assert load_settings(folders) == (settings, None)


def test_a_file_with_one_speed_gives_it_to_both_turns_until_they_are_set_apart(folders):
    write(folders, (FIXTURES / "settings-format-1.json").read_bytes())
    settings, _message = load_settings(folders)
    assert (settings.speed, settings.computer_speed) == ("fast", "fast")
    save_settings(folders, replace(settings, speed="instant"))
    assert load_settings(folders)[0] == replace(settings, speed="instant", computer_speed="fast")


@pytest.mark.parametrize("content", [b"", b'{"speed": "fa', b"[1]", bytes(99), b"[" * 99_999, b" " * 200_000], ids=len)
def test_a_damaged_file_is_kept_aside_with_one_message(folders, content):
    write(folders, content)
    settings, message = load_settings(folders)
    kept = folders.settings / "settings-damaged.json"
    assert (settings, kept.read_bytes()) == (Settings(), content)
    assert str(kept) in message
    assert load_settings(folders) == (Settings(), None)


@pytest.mark.parametrize(
    "wrong",
    [{"music_volume": 7}, {"music_volume": float("nan")}, {"coach": "no"}, {"window_size": [0, 9]}, {"language": []}],
)
def test_a_wrong_value_costs_that_setting_alone(folders, wrong):
    write(folders, {"speed": "Fast", **wrong})
    settings, message = load_settings(folders)
    assert settings == Settings(speed="fast")
    assert next(iter(wrong)) in message


def test_what_a_newer_release_stored_is_kept_until_it_is_changed(folders):
    newer = {"format": 2, "language": "de", "speed": "warp", "holograms": [1, 2], "coach": True}
    write(folders, newer)
    settings, message = load_settings(folders)
    assert (settings.language, settings.coach, message) == ("system", True, None)
    save_settings(folders, replace(settings, speed="fast", coach=False), ["speed", "coach"])
    stored = json.loads(folders.settings_file.read_bytes())
    assert stored.items() >= (newer | {"speed": "fast", "coach": False}).items()


def test_settings_that_cannot_be_saved_say_so(folders):
    folders.settings.touch()
    assert "cannot be saved" in save_settings(folders, Settings())


def test_the_cards_folder_offers_its_yaml_files(folders):
    assert card_files(folders) == []
    for name in ("b.YML", "A.yaml", "c.yaml.txt", "notes.txt", "._A.yaml"):
        (folders.cards / name).touch()
    (folders.cards / "folder.yaml").mkdir()
    assert [path.name for path in card_files(folders)] == ["A.yaml", "b.YML", "c.yaml.txt"]
