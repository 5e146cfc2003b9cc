import copy
from random import Random

from starfarers.engine.cardfile import CardFileError, cards_from_data, standard_cards
from starfarers.engine.game import Game
from starfarers.engine.model.pieces import DIALS, RESOURCES
from starfarers.engine.model.player import capacities
from starfarers.engine.timeline import Timeline
from tests.cardfile.files import EXAMPLE, STANDARD, loaded
from tests.fixtures.mangling import EFFORT, mangled, with_odd_values


def passes(read, *arguments):
    """Cards that survive the trip through a save, or faults that can be printed. Anything else fails the test."""
    try:
        cards = read(*arguments)
    except CardFileError as error:
        assert error.faults
        assert all(fault.line >= 1 and fault.cause.isprintable() for fault in error.faults)
        return None
    assert cards_from_data(cards.data) is cards
    return cards


def test_mangled_files_give_cards_or_faults(tmp_path):
    random = Random(1)
    samples = [STANDARD.encode("utf-8"), EXAMPLE.read_bytes()]
    results = [passes(loaded, tmp_path, mangled(random.choice(samples), random)) for _ in range(100 * EFFORT)]
    assert any(results)
    assert not all(results)


def test_odd_values_give_cards_or_faults():
    random = Random(2)
    results = [passes(cards_from_data, with_odd_values(standard_cards().data, random)) for _ in range(60 * EFFORT)]
    assert not all(results)


def redesigned(random):
    """The standard set with every number drawn afresh from its range."""
    roll, data = random.randint, copy.deepcopy(standard_cards().data)
    dials = [str(kind) for kind in DIALS]

    def rising(least, most):
        return sorted(roll(least, most) for _ in range(3))

    def lots(least, most, count):
        return {kind: roll(1, count) for kind in random.sample([*dials, "astro"], roll(least, most))}

    def reward():
        gains = random.sample(
            [("astro", roll(0, 20)), ("fame", roll(0, 5)), ("vp", roll(0, 1)), ("picks", roll(0, 3))], 3
        )
        return {**dict(gains), "barred": random.sample(dials[:5], roll(0, 4))}

    def faces():
        return [[roll(1, 3) for _ in range(roll(0, 3))] for _ in range(3)]

    data["rules"].update(
        victory_points=roll(2, 11),
        title_threshold=roll(1, 9),
        open_missions=roll(1, 3),
        yellow_die=[roll(1, 3) for _ in range(roll(2, 12))],
        blue_die=[roll(1, 4) for _ in range(roll(2, 12))],
        lab_size=roll(1, 4),
        post_deals=roll(1, 4),
        forced_price=roll(1, 9),
    )
    ships = roll(0, 2)
    data["start"].update(
        stock=lots(0, 7, 1), colony_ships=ships, trade_ships=roll(0, 2 - ships), boosters=roll(0, 3), cannons=roll(0, 3)
    )
    data["modules"].update(
        logistics=rising(1, 4), command=rising(1, 4), sensor=[0, *rising(0, 3)[1:]], trade=rising(0, 4)
    )
    for workshop in ("science", "production"):
        data["modules"][workshop] = {"makes": random.choice(dials), "moon": faces(), "sun": faces()}
    data["costs"] = {key: lots(1, 4, 1) for key in data["costs"]}
    tiers = [card["tier"] for card in data["cards"]]
    random.shuffle(tiers)
    for card, tier in zip(data["cards"], tiers, strict=True):
        card["tier"] = tier
        if card["type"] == "market":
            wares = random.sample(dials, random.choices([1, 2, 3, 6], [60, 20, 10, 1])[0])
            limit = random.choice([None] * (len(wares) == 1) + [roll(1, 4)])
            card.update(deal=random.choice(["buy", "sell", "both"]), wares=wares, price=roll(1, 9), limit=limit)
        elif card["type"] == "pirate":
            card.update(strength=roll(1, 9), ransom=roll(1, 9), reward=reward())
        elif card["type"] == "colony":
            card.update(resource=str(random.choice(RESOURCES)), face=roll(1, 3))
    homes = [card["id"] for card in data["cards"] if card["type"] == "colony" and card["tier"] == 0]
    data["start"].update(zip(["moon_home", "sun_home"], homes, strict=False))
    del data["missions"][roll(3, 12) :]
    for mission in data["missions"]:
        mission.update(tier=roll(1, 3), pay=lots(0, 2, 1), have={"cannon": roll(0, 6)}, reward=reward())
    return data


def test_whatever_passes_can_be_played():
    random, played = Random(3), 0
    for seed in range(10 * EFFORT):
        if not (cards := passes(cards_from_data, redesigned(random))):
            continue
        game = Game(seed, cards)
        for _ in range(600):
            if game.winner:
                break
            game.play(random.choice(game.legal_moves()))
            for player in game.position.players:
                room = capacities(cards.numbers, player.fit)
                assert all(0 <= count <= most for count, most in zip(player.stock, room, strict=True))
        timeline = Timeline(cards, game.steps)
        assert timeline.view(None).summary() == game.summary()
        played += 1
    assert played >= 5 * EFFORT
