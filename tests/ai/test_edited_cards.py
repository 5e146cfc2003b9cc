import pytest

from starfarers import Game, make_bot
from starfarers.ai.bots.arena import play_game
from starfarers.ai.coach.hints import hint
from starfarers.ai.coach.review import review
from starfarers.engine.cardfile import cards_from_data, load_cards, standard_cards
from starfarers.engine.timeline import Timeline

EDITS = {
    "long": "rules: {victory_points: 11}",
    "short and rich": "rules: {victory_points: 4, open_missions: 1}\nstart: {stock: {astro: 99, ore: 2}}",
    "dice and modules": """
rules: {yellow_die: [1, 3], blue_die: [1, 4], post_deals: 4, forced_price: 9, title_threshold: 1}
modules: {command: [1, 4, 4], sensor: [0, 3, 3], trade: [1, 2, 2]}
""",
    "costs and cards": """
costs: {module_2: {fuel: 2, science: 1, astro: 4}, colony_ship: {goods: 2}}
cards:
  - {id: library, wares: [ore, food, science], limit: 3, price: 2}
  - {id: pirate_2a, ransom: 9, damage: booster, reward: {vp: 1, picks: 3}}
""",
}


@pytest.fixture(params=EDITS)
def cards(request, tmp_path):
    path = tmp_path / "cards.yaml"
    path.write_text(f"based_on: standard\n{EDITS[request.param]}", encoding="utf-8")
    return load_cards(path)


def test_hard_wins_briskly_with_edited_cards_and_the_game_can_be_reviewed(cards):
    game = Game(3, cards)
    outcome = play_game(game, [make_bot("hard", 1), make_bot("random", 1)])
    assert outcome.winner == 0
    assert outcome.own_turns[0] < 2.5 * cards.numbers.victory_points + 4
    assert len(review(Timeline(cards, game.steps[:150])).turns) > 3


def test_hints_are_legal_with_edited_cards(cards):
    game = Game(4, cards)
    while game.to_move and game.position.turn < 4:
        move = hint(game.view(game.to_move)).move
        assert move in game.legal_moves()
        game.play(move)


def test_renaming_every_card_changes_no_move():
    def renamed(data):
        if isinstance(data, dict):
            return {key: renamed(value) for key, value in data.items()} | {
                key: f"x_{data[key]}" for key in ("id", "planet", "moon_home", "sun_home") if key in data
            }
        return [renamed(item) for item in data] if isinstance(data, list) else data

    games = [Game(5), Game(5, cards_from_data(renamed(standard_cards().data)))]
    for game in games:
        play_game(game, [make_bot("hard", 1), make_bot("random", 1)])
    assert games[0].steps != games[1].steps
    assert games[0].steps == [step.replace(" x_", " ") for step in games[1].steps]
