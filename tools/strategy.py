"""The figures behind the rulebook's chapter on playing well, for the standard game.

    python -m tools.strategy --games 200
    python -m tools.strategy RUN/games-*.json.gz

It reads training games, or lets Hard play itself. A price is what the network thinks a player would lose without
the thing, in points of win chance, between two turns of an open game.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import fmean, median

from msgspec.structs import replace

from starfarers import Game, make_bot
from starfarers.ai.coach.review import win_chance
from starfarers.ai.value.appraiser import Appraiser
from starfarers.ai.value.layout import Stage
from starfarers.ai.value.network import CHANCE
from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model import events as told
from starfarers.engine.model.pieces import ASTRO, DIALS, MOON, SEATS, USUAL_MODULES, Gear, Ship, lot
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Verb
from starfarers.engine.rules.scoring import score
from starfarers.engine.setup import Setup
from starfarers.engine.timeline import Timeline
from starfarers.engine.views.secrets import known_position
from tools.train.games import read_games

Samples = Iterator[tuple[str, float]]
_PRICED_TURNS = {9: "early", 10: "early", 25: "later", 26: "later"}
_OPEN = 0.25


def self_played(level: str, seed: int) -> list[str]:
    game, bot = Game(seed), make_bot(level, seed)
    while game.to_move:
        game.play(bot.choose(game.view(game.to_move)))
    return list(game.steps)


def recorded(paths: list[Path]) -> Iterator[list[str]]:
    for path in paths:
        for game in read_games(path):
            if not game.prelude and not Setup.read(standard_cards(), game.steps).steps:
                yield game.steps


def openings() -> Samples:
    """The win chance with each first module, against the other's best."""
    chances = {
        (moon, sun): win_chance(Timeline(standard_cards(), [f"start {moon}", f"start {sun}"]).position)
        for moon in USUAL_MODULES
        for sun in USUAL_MODULES
    }
    for own in USUAL_MODULES:
        yield f"opening: Moon's chance with {own}", 100 * min(chances[own, other] for other in USUAL_MODULES)
        yield f"opening: Sun's chance with {own}", 100 - 100 * max(chances[other, own] for other in USUAL_MODULES)


def _without(player: Player) -> Iterator[tuple[str, Player]]:
    fit = player.fit
    if player.stock[ASTRO] >= 5:
        yield "5 astro", player.given(lot(-5, ASTRO))
    yield from ((f"1 {kind}", player.given(lot(-1, kind))) for kind in DIALS if player.stock[kind])
    yield from ((str(ship), replace(player, fit=fit.with_ships(ship, -1))) for ship in Ship if fit.ships(ship))
    for gear in Gear:
        if 1 in fit.gear(gear):
            yield str(gear), replace(player, fit=fit.with_gear(gear, list(fit.gear(gear)[:-1])))
    for module in USUAL_MODULES:
        if fit.modules[module] == 1:
            yield f"{module} I", replace(player, fit=fit.with_module(module, 0))
    for name, kept in (("colonies", 1), ("posts", 0), ("pirates", 0), ("missions", 0)):
        if len(held := getattr(player, name)) > kept:
            yield f"one of the {name}", replace(player, **{name: held[:-1]})


def prices(position: Position) -> Samples:
    public = known_position(position, None)
    lesser = dict(_without(public.rival))
    pairs = [(player, public.player) for player in (public.rival, *lesser.values())]
    whole, *rest = Appraiser(public).forecasts(pairs, Stage.DONE)[:, CHANCE].tolist()
    if _OPEN < whole < 1 - _OPEN:
        for name, chance in zip(lesser, rest, strict=True):
            yield f"price, {_PRICED_TURNS[position.turn]}: {name}", 100 * (whole - chance)


def habits(timeline: Timeline) -> Samples:
    end, firsts = timeline.position, {}
    assert end.winner is not None
    yield "game: turns of each player", end.turn / 2
    yield "game: Moon wins", end.winner is MOON
    for seat in SEATS:
        who, player = "winner" if seat is end.winner else "loser", end.players[seat]
        for source, points in score(end.cards, player, end.players[seat.rival]).items():
            yield f"{who}: points from {source}", points
        yield f"{who}: posts", len(player.posts)
    for moment in timeline.moments[1:]:
        position, step = moment.position, moment.step
        assert step is not None
        own_turn, fit = (position.turn + 1) // 2, position.player.fit
        if position.phase is Phase.ROLL and position.turn in _PRICED_TURNS:
            yield from prices(position)
        if step.verb is Verb.FLY:
            part = "turns 1 to 10" if own_turn <= 10 else "later turns"
            yield f"take-off, {part}: with a ship", fit.colony_ships + fit.trade_ships > 0
        if step.verb in (Verb.PAY, Verb.FIGHT):
            yield f"pirate: fought, with {min(sum(fit.cannons), 4)} cannon points", step.verb is Verb.FIGHT
        if step.verb in (Verb.BUILD, Verb.UPGRADE):
            firsts.setdefault((position.active, step.text), own_turn)
        for event in moment.events:
            if isinstance(event, told.Fought):
                yield "pirate: fights won", event.won
    for (_seat, order), own_turn in firsts.items():
        yield f"own turn of the first: {order}", own_turn


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--games", type=int, default=200, help="how many to play, without files")
    options = parser.parse_args()
    figures = defaultdict(list, {name: [value] for name, value in openings()})
    for steps in recorded(options.files) if options.files else map(partial(self_played, "hard"), range(options.games)):
        if (timeline := Timeline(standard_cards(), steps)).position.outcome:
            for name, value in habits(timeline):
                figures[name].append(value)
    print(f"{'':56}{'mean':>8}{'median':>8}{'cases':>8}")
    for name, values in sorted(figures.items()):
        print(f"{name:56}{fmean(values):8.2f}{median(values):8.1f}{len(values):8}")


if __name__ == "__main__":
    main()
