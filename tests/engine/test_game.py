import copy
import random
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from starfarers import Game, IllegalMove
from starfarers.engine.errors import UnreadableMove
from starfarers.engine.model.position import Flight, Position
from tests.engine.scenarios import legal, refused

OPENING = ["start logistics", "start sensor", "roll 3", "fly 4", "draw colony_ore_1", "colonize", "refill pirate_2b"]


def played(seed, moves=150):
    game, rng = Game(seed), random.Random(0)
    for _ in range(moves):
        game.play(rng.choice(game.legal_moves()))
    return game


def test_the_public_names_load_no_pygame():
    code = "import sys; from starfarers import Game, IllegalMove; Game().view('moon'); print('pygame' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").strip() == "False"


@pytest.mark.parametrize("seed", [0, -5, 10**30])
def test_the_same_seed_and_moves_give_the_same_game(seed):
    assert played(seed).steps == played(seed).steps != played(seed + 1).steps
    assert Game(seed).seed == seed


def test_a_game_without_a_seed_names_the_one_it_drew():
    games = [Game() for _ in range(3)]
    assert len({game.seed for game in games}) > 1
    twin = Game(games[0].seed)
    for move in ("start sensor", "start trade", "fly 1"):
        games[0].play(move)
        twin.play(move)
    assert twin.steps == games[0].steps


def test_the_steps_alone_rebuild_the_game():
    game = played(3)
    assert all(type(step) is str for step in game.steps)
    assert Game.from_steps(iter(game.steps)).position == game.position


def test_with_its_own_seed_a_game_cut_anywhere_goes_on_as_it_would_have():
    steps = played(3, moves=50).steps
    for cut in range(len(steps)):
        game = Game.from_steps(steps[:cut], seed=3)
        assert game.to_move is not None
        assert game.steps == steps[: len(game.steps)]


@pytest.mark.parametrize("step", ["roll 4", "fly 1", "draw hades", "blah"])
def test_an_impossible_step_is_named(step):
    with pytest.raises(IllegalMove, match=f"step 3, '{step}'"):
        Game.from_steps([*OPENING[:2], step])


@pytest.mark.parametrize(
    "steps",
    [
        [*OPENING[:4], "draw median"],
        [*OPENING[:4], "draw colony_fuel_1"],
        [*OPENING[:4], "draw nothing"],
        [*OPENING[:6], "refill median"],
        [*OPENING, "next", "draw pirate_2b"],
        [*OPENING, "next", "draw colony_ore_1"],
    ],
)
def test_a_card_cannot_come_from_where_it_does_not_lie(steps):
    with pytest.raises(IllegalMove, match=f"{steps[-1]}.*cannot give that here"):
        Game.from_steps(steps)


def test_replay_yields_a_game_of_its_own_at_each_decision_and_at_the_end():
    games = list(Game.replay(OPENING))
    assert [len(game.steps) for game in games] == [0, 1, 3, 5, 7]
    games[1].play("start trade")
    assert games[1].steps[:2] == ["start logistics", "start trade"]
    assert games[-1].view("sun").steps == OPENING


def test_play_takes_a_move_or_its_notation_and_settles_chance():
    game = Game(seed=1)
    game.play(game.legal_moves()[0])
    game.play("  START  Trade ")
    assert game.steps[:2] == ["start logistics", "start trade"]
    assert game.steps[2].startswith("roll")
    assert game.to_move == "moon"


def test_play_refuses_chance_and_tells_unreadable_text_from_an_illegal_move():
    game = Game(seed=1)
    assert refused(game, "roll 1") == "that is for the dice and the cards to decide"
    for move, error in (("done", IllegalMove), ("dance", UnreadableMove), (None, UnreadableMove)):
        with pytest.raises(IllegalMove) as raised:
            game.play(move)
        assert raised.type is error


def test_changing_what_a_game_hands_out_does_not_change_the_game():
    game, twin = played(3), played(3)
    for handed_out in (game.steps, game.legal_moves(), game.summary()["moon"]["boosters"], game.view("sun").steps):
        handed_out.clear()
    assert (game.view("sun").steps, legal(game), game.summary()) == (
        twin.view("sun").steps,
        legal(twin),
        twin.summary(),
    )


@pytest.mark.parametrize("copier", [Game.copy, copy.copy, copy.deepcopy])
def test_copies_play_on_apart(copier):
    game = Game.from_steps(OPENING, seed=1)
    twin = copier(game)
    game.play("end")
    twin.play("next")
    assert (game.steps[7], twin.steps[7]) == ("end", "next")
    assert (game.view("moon").steps[7], twin.view("moon").steps[7]) == ("end", "next")


def test_a_view_has_moves_only_for_the_seat_to_move_and_stays_as_it_was():
    game = Game.from_steps(OPENING, seed=1)
    moon, sun, summary = game.view("moon"), game.view("sun"), game.summary()
    game.play("end")
    game.view("moon")
    assert (moon.seat, moon.steps, moon.summary(), legal(moon)) == ("moon", OPENING, summary, ["end", "next"])
    assert (sun.seat, sun.summary(), sun.legal_moves()) == ("sun", summary, [])
    with pytest.raises(ValueError, match="mars"):
        game.view("mars")


def test_the_example_in_the_python_reference_runs(capsys):
    page = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")
    exec(page.split("```python")[1].split("```")[0], {})
    refusal, result = capsys.readouterr().out.splitlines()
    assert f"# {refusal}" in page
    assert " won on turn " in result


def test_a_copy_of_a_position_has_every_field_but_the_journal():
    def filled(kind, **given):
        return kind(**{field: field for field in kind.__struct_fields__} | given)

    position = filled(Position, flight=filled(Flight), journal=[])
    twin = position.copy()
    assert twin == replace(position, journal=None)
    assert twin.flying is twin.flight is not position.flight
