import json
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from starfarers.engine.cardfile import load_cards, standard_cards
from starfarers.engine.model.pieces import MOON, SUN
from starfarers.storage import Contestant, StorageError, clean_name, read_game
from tests.cardfile.files import EXAMPLE
from tests.storage.games import FIXTURES, SAVE, STEPS, content_of, game_of, opened


@pytest.mark.parametrize("number", [1, 2])
def test_a_save_of_each_format_opens_whole(number):
    game, header, damage, *_rest = read_game(FIXTURES / f"save-format-{number}.json")
    assert damage is None
    assert (game.id, game.seed, len(game.steps)) == ("20270101-120000-0a1b2c3d", 2**63 - 1, 585)
    assert game.players == (Contestant("Zoë 星际"), Contestant("", "hard"))
    assert (game.star_chart, game.assisted, game.tutorial, game.resigned) == (False, True, False, None)
    assert (game.started, header.played) == (
        datetime(2027, 1, 1, 12, tzinfo=UTC),
        datetime(2027, 1, 1, 12, 45, tzinfo=UTC),
    )
    assert (header.turn, header.score, header.winner) == (27, (10, 9), MOON)
    assert game.cards.data == json.loads((FIXTURES / f"save-format-{number}.json").read_bytes())["cards"]


def test_a_game_comes_back_from_any_step_with_no_chance_settled(tmp_path):
    for length in range(25):
        game = game_of(length, tutorial=True, resigned=SUN)
        back = opened(tmp_path, content_of(game))
        assert (back.game, back.damage, back.header.winner) == (game, None, MOON)


def test_a_save_carries_its_own_cards(tmp_path):
    game = game_of(3, cards=load_cards(EXAMPLE))
    assert opened(tmp_path, content_of(game)).game.cards is game.cards


@pytest.mark.parametrize(
    "content",
    [
        SAVE.decode("utf-8").replace("\n", "\r\n").encode("utf-8-sig"),
        SAVE.decode("utf-8").encode("utf-16"),
        json.dumps(json.loads(SAVE), sort_keys=True),
        json.dumps(json.loads(SAVE), indent="\t"),
        SAVE.replace(b'"roll 1"', b'" Roll  1"'),
    ],
    ids=["notepad", "utf-16", "one-line", "tabs", "case"],
)
def test_a_save_that_an_editor_rewrote_is_the_same_game(tmp_path, content):
    assert opened(tmp_path, content) == opened(tmp_path, SAVE)


@pytest.mark.parametrize(
    "content",
    [
        "\r\n".join(STEPS[:30]).upper().encode("utf-8-sig"),
        "\r".join(STEPS[:30]).encode("utf-16"),
        "# 我的游戏 / ours\n\n".encode("gbk") + "  # fine\n\n".join(STEPS[:30]).encode("ascii"),
        "    " + " / ".join(STEPS[:12]) + " /\n    " + "/".join(STEPS[12:30]).replace(" ", " \t"),
    ],
    ids=["notepad", "utf-16", "comments", "slashes"],
)
def test_a_list_of_steps_is_the_same_game_however_it_is_typed(tmp_path, content):
    game, _header, damage, *_rest = opened(tmp_path, content)
    assert (game.steps, game.players, damage) == (STEPS[:30], (Contestant(), Contestant()), None)
    assert game.seed == opened(tmp_path, "\n".join(STEPS[:30])).game.seed
    assert game.seed != opened(tmp_path, "\n".join(STEPS[:31])).game.seed


def test_a_bad_step_in_a_list_is_named_by_its_line(tmp_path):
    game, _header, damage, *_rest = opened(tmp_path, "# mine\r\nstart sensor / start trade\r\n\r\nroll 4\r\nfly 1")
    assert game.steps == ("start sensor", "start trade")
    assert damage.startswith("mine.json is damaged: line 4, step 3, 'roll 4'")


def test_a_save_cut_anywhere_gives_every_whole_step_before_the_cut(tmp_path):
    content = content_of(game := game_of(60))
    first, last = content.index(b'"steps"') + 50, content.index(b'"cards":')
    for cut in [*range(first, last, 37), last + 5000, len(content) - 2]:
        back = opened(tmp_path, content[:cut])
        whole = content[:cut].partition(b'"steps": [')[2].partition(b"]")[0].count(b'"') // 2
        assert back.game == replace(game, steps=STEPS[:whole])
        assert back.whole == (cut > last)
        assert "mine.json is damaged: it breaks off at line" in back.damage


def test_a_cut_save_keeps_cards_that_are_not_the_standard_ones(tmp_path):
    game = game_of(3, cards=load_cards(EXAMPLE))
    content = content_of(game)
    back = opened(tmp_path, content[:-12]).game
    assert (back.cards, back.steps) == (game.cards, STEPS[:2])
    with pytest.raises(StorageError, match="breaks off"):
        opened(tmp_path, content[:5000])


@pytest.mark.parametrize(
    ("start", "length", "steps"),
    [(b"{", 200, 585), (b'"id"', 90, 585), (b'"' + STEPS[2].encode(), 512, 2), (b'"pirate_7a"', 512, 585)],
)
def test_a_save_that_is_partly_overwritten_gives_what_is_left(tmp_path, start, length, steps):
    place = SAVE.rindex(start) if b"pirate" in start else SAVE.index(start)
    game, _header, damage, *_rest = opened(tmp_path, SAVE[:place] + b"\xff" * length + SAVE[place + length :])
    assert (game.steps, game.seed, game.players[MOON].name) == (STEPS[:steps], 2**63 - 1, "Zoë 星际")
    assert game.cards is standard_cards()
    assert "is damaged" in damage


def test_a_save_whose_start_was_zeroed_gives_its_steps(tmp_path):
    assert opened(tmp_path, bytes(200) + SAVE[200:]).game.steps == STEPS


def test_a_resignation_is_lost_with_the_steps_that_led_to_it(tmp_path):
    content = content_of(game_of(200, resigned=MOON))
    assert opened(tmp_path, content[:2000]).game.resigned is None
    assert opened(tmp_path, content[:-99]).game.resigned is MOON


@pytest.mark.parametrize(
    ("change", "cause", "steps"),
    [
        ({"steps": [*STEPS[:9], "fly 9", *STEPS[9:]]}, "step 10, 'fly 9'", 9),
        ({"steps": [*STEPS[:9], 5]}, "step 10", 9),
        ({"seed": 2**63}, '"seed"', 585),
        ({"seed": True}, '"seed"', 585),
        ({"id": "../../away"}, '"id"', 585),
        ({"players": [{"name": "Al", "level": "di vine!"}] * 2}, '"players"', 585),
        ({"cards": {}}, '"cards" has been changed', 585),
    ],
)
def test_a_wrong_value_in_a_save_is_named(tmp_path, change, cause, steps):
    game, _header, damage, *_rest = opened(tmp_path, json.dumps(json.loads(SAVE) | change))
    assert cause in damage
    assert game.steps == STEPS[:steps]


def test_a_save_in_another_encoding_is_not_misread_in_silence(tmp_path):
    assert "line 3 is not UTF-8" in opened(tmp_path, SAVE.decode("utf-8").encode("cp1252", errors="replace")).damage


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "holds no steps"),
        (b"\x89PNG\r\n", "line 1 is not UTF-8 text"),
        (b"Dear Al,", "line 1, step 1"),
        (b'{"name": "package"}', "not a saved game"),
        (SAVE.replace(b'"format": 2', b'"format": 3', 1), "newer release"),
        (b'{"format": 3, "moves": [', "newer release"),
        (b"done\n" * 50_001, "more than 50000 steps"),
        (json.dumps(json.loads(SAVE) | {"steps": ["done"] * 50_001}), "more than 50000 steps"),
        (b" " * 4_000_001, "larger than 4 MB"),
        (b'{"steps": ' + b"[" * 40_000, "line 1"),
        (b'{"steps": [' + b"[]," * 50_000, "more than 50000 lists"),
        (b'{"seed": ' + b"9" * 100_000 + b"}", "line 1"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_what_cannot_be_opened_names_the_cause(tmp_path, content, cause):
    with pytest.raises(StorageError, match=f"mine.json cannot be opened: .*{cause}"):
        opened(tmp_path, content)


def test_a_guess_at_a_mistyped_step_ends_the_message(tmp_path):
    with pytest.raises(StorageError, match=r'did you mean "start"\?$'):
        opened(tmp_path, b"strat trade")


def test_a_missing_file_says_so(tmp_path):
    with pytest.raises(StorageError, match="it is not there"):
        read_game(tmp_path / "absent")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("<b>Al", "<b>Al"),
        ("a/../b", "a/../b"),
        (" 星际\t\n旅人 ", "星际 旅人"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("A\0l\ud800\u202e\x1b", "Al"),
        ("Zoe\u0308", "Zoë"),
        ("x" * 200, "x" * 24),
        ("\u200b\u200d", ""),
    ],
    ids=ascii,
)
def test_names_are_cleaned_and_then_kept_as_they_are(tmp_path, typed, name):
    assert clean_name(typed) == clean_name(name) == name
    game = game_of(2, players=(Contestant(typed), Contestant(typed)))
    assert opened(tmp_path, content_of(game)).game.players[SUN].name == name
