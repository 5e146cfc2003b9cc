import json
from random import Random

from starfarers.engine.errors import UnreadableMove
from starfarers.engine.model.steps import parse
from starfarers.storage import StorageError, load_settings, save_settings
from tests.fixtures.mangling import EFFORT, mangled, with_odd_values
from tests.storage.games import FIXTURES, HOME, STEPS, content_of, game_of, opened


def opens(store, content):
    """A game that can be saved again, or a sentence that can be shown. Anything else fails the test."""
    folder = store.folders.games
    folder.mkdir(parents=True, exist_ok=True)
    try:
        game, _header, damage, *_rest = opened(folder, content)
    except StorageError as error:
        assert str(error).isprintable()
        game = None
    assert len(store.listing()) == 1
    if game:
        assert damage is None or damage.isprintable()
        assert opened(folder, content_of(game))[:3:2] == (game, None)
    return game


def test_mangled_saves_and_lists_give_a_game_or_a_message(store):
    random = Random(1)
    samples = [
        content_of(game_of(60)),
        (HOME / "games" / "game-resigned.json").read_bytes(),
        "\n".join(STEPS[:60]).encode(),
    ]
    games = [opens(store, mangled(random.choice(samples), random)) for _ in range(80 * EFFORT)]
    assert any(games)
    assert not all(games)


def test_saves_with_odd_values_give_a_game_or_a_message(store):
    random, data = Random(2), json.loads(content_of(game_of(20)))
    games = [opens(store, json.dumps(with_odd_values(data, random))) for _ in range(30 * EFFORT)]
    assert any(games)


def test_mangled_steps_are_refused_or_read_as_what_they_then_say():
    random, read = Random(3), 0
    for _ in range(3000 * EFFORT):
        text = mangled(random.choice(STEPS).encode(), random).decode("utf-8", errors="surrogateescape")
        try:
            step = parse(text)
        except UnreadableMove as error:
            assert str(error).isprintable()
        else:
            assert parse(step.text) == step
            read += 1
    assert read


def test_mangled_settings_always_give_settings_that_can_be_saved(folders):
    random, content = Random(4), (FIXTURES / "settings-format-1.json").read_bytes()
    folders.settings.mkdir()
    for _ in range(40 * EFFORT):
        odd = json.dumps(with_odd_values(json.loads(content), random)).encode()
        folders.settings_file.write_bytes(random.choice([odd, mangled(content, random)]))
        settings, _message = load_settings(folders)
        assert save_settings(folders, settings) is None
        assert load_settings(folders) == (settings, None)
        (folders.settings / "settings-damaged.json").unlink(missing_ok=True)
