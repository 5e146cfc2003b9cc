"""A save notices what has happened to it, and its formats can grow."""

import copy
import json
import re
from dataclasses import replace
from random import Random

import pytest

from starfarers.engine.cardfile import cards_from_data, load_cards, standard_cards
from starfarers.storage import Contestant, StorageError, fingerprint, read_game, reading
from tests.storage.games import FIXTURES, HOME, STEPS, content_of, game_of, keep, opened

SAVES = [FIXTURES / "save-format-1.json", HOME / "games" / "game-won.json", FIXTURES / "save-format-2.json"]
EACH_FORMAT = pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)


def reworded():
    data = copy.deepcopy(standard_cards().data)
    for row in data["cards"] + data["missions"]:
        row["name"]["en"], row["flavour"]["zh"] = row["id"][:20], "新"
    return cards_from_data(data)


def one_digit_changes(content, start=0, end=None):
    for digit in re.compile(rb"[0-9]").finditer(content, start, end or len(content)):
        yield content[: digit.start()] + b"%d" % ((int(digit[0]) + 1) % 10) + content[digit.end() :]


@EACH_FORMAT
def test_each_format_opens_whole_also_cut_short_after_the_cards_texts_have_changed(tmp_path, monkeypatch, path):
    sound, content, cards = read_game(path), path.read_bytes(), reworded()
    for module in (reading, fingerprint):
        monkeypatch.setattr(module, "standard_cards", lambda: cards)
    assert read_game(path) == sound and not sound.header.edited_cards
    cut = opened(tmp_path, content[:-9000])
    assert (cut.game, cut.header, cut.whole) == (replace(sound.game, cards=cards), sound.header, True)
    early = opened(tmp_path, content[:3000])
    assert len(early.game.steps) > 50 and sound.game.steps[: len(early.game.steps)] == early.game.steps
    assert not early.whole


@EACH_FORMAT
def test_a_changed_digit_in_the_cards_is_noticed_blamed_on_them_and_repaired(tmp_path, path):
    content, steps = path.read_bytes(), read_game(path).game.steps
    changes = list(one_digit_changes(content, content.index(b'\n  "cards"')))
    for changed in changes[:12] + Random(1).sample(changes, 30):
        back = opened(tmp_path, changed)
        assert '"cards"' in back.damage or "line" in back.damage
        assert (back.game.cards, back.game.steps, back.whole) == (standard_cards(), steps, True)


def test_every_changed_digit_before_the_cards_is_noticed(tmp_path):
    content = content_of(game_of(40))
    for changed in one_digit_changes(content, content.index(b'"header"'), content.index(b'\n  "cards"')):
        assert opened(tmp_path, changed).damage


def test_a_step_changed_to_another_possible_one_is_noticed(tmp_path):
    back = opened(tmp_path, content_of(game_of(2)).replace(b"start trade", b"start science"))
    assert '"steps" has been changed' in back.damage and not back.whole


def test_a_changed_fact_is_repaired_from_the_header(tmp_path):
    before, _name, after = content_of(game := game_of(9)).rpartition(b'"Al"')
    back = opened(tmp_path, before + b'"Bo"' + after)
    assert (back.game, back.whole) == (game, True) and '"players"' in back.damage


@EACH_FORMAT
def test_a_changed_turn_in_the_header_is_noticed_and_not_believed(tmp_path, path):
    back = opened(tmp_path, re.sub(rb'"turn": \d+', b'"turn": 2', path.read_bytes()))
    assert "header" in back.damage and back.whole
    assert back.header.turn == read_game(path).header.turn


@pytest.mark.parametrize("number", [1, 2])
def test_edited_cards_are_repaired_from_the_players_card_file(store, tmp_path, number):
    sound = read_game(old := HOME / "games" / "game-two-points.json")
    content = old.read_bytes() if number == 1 else content_of(sound.game)
    (path := tmp_path / "mine.json").write_bytes(content.replace(b'"lab_size": 4', b'"lab_size": 3'))
    assert not store.open(path).whole
    (store.folders.cards / "two.yaml").write_bytes((HOME / "cards" / "two-points.yaml").read_bytes())
    repaired = replace(sound.game, cards=load_cards(HOME / "cards" / "two-points.yaml"))
    assert (store.open(path).game, store.open(path).whole) == (repaired, True)


def test_the_fingerprint_follows_the_rules_alone():
    """If the standard rules are to change, old saves need the present ones to be repaired from."""
    assert fingerprint.fingerprint(standard_cards()) == fingerprint.fingerprint(reworded()) == "33303101414943b9"
    assert fingerprint.fingerprint_of_data({**standard_cards().data, "scenarios": []}) == "33303101414943b9"
    assert fingerprint.is_edited(load_cards(HOME / "cards" / "two-points.yaml"))


def test_a_key_of_a_newer_release_is_no_damage_and_is_written_back(tmp_path):
    game = game_of(9, foreign={"voyage": {"id": "famine", "medals": [1]}})
    assert opened(tmp_path, content_of(game))[:3:2] == (game, None)
    assert '"voyage"' in opened(tmp_path, content_of(game).replace(b'"medals": [1]', b'"medals": [2]')).damage


def test_a_save_from_before_an_optional_key_takes_its_default(tmp_path):
    data = json.loads(content_of(game := game_of(9)))
    del data["star_chart"]
    assert '"star_chart" is missing' in opened(tmp_path, json.dumps(data)).damage
    del data["checksums"]["star_chart"]
    assert opened(tmp_path, json.dumps(data))[:3:2] == (game, None)


@pytest.mark.parametrize("depth", range(940, 1000, 12))
def test_a_value_nested_to_the_limit_gives_a_game_or_a_message(tmp_path, depth):
    content = SAVES[0].read_bytes().replace(b'"cards": {', b'"cards": {"x": ' + b"[" * depth + b"]" * depth + b",")
    try:
        assert opened(tmp_path, content).game.steps == STEPS
    except StorageError as error:
        assert "nested too deeply" in str(error)


def test_a_level_that_only_a_newer_release_knows_is_not_called_damage(store):
    keep(store, game_of(9, players=(Contestant("Al"), Contestant(level="admiral"))))
    (entry,) = store.listing()
    assert (entry.newer, entry.damaged) == (False, False)
    assert store.open(entry).game.players[1].level == "admiral"
