"""Set-up, and the passing of the turn."""

from starfarers.engine.model.cards import CardSet, Mission
from starfarers.engine.model.events import Started, TurnBegan
from starfarers.engine.model.pieces import MODULE_BY_NAME, MODULES, MOON, SECTORS, SUN, Seat
from starfarers.engine.model.player import Fit, Player
from starfarers.engine.model.position import ROLLING, Phase, Position, Sector
from starfarers.engine.model.steps import Step, Verb, step
from starfarers.engine.rules.decks import in_order, stacked, top_tier

STARTS = tuple(step(Verb.START, name) for name in MODULE_BY_NAME)
DONE = step(Verb.DONE)


def set_up(cards: CardSet) -> Position:
    numbers = cards.numbers
    fit = Fit(
        numbers.start_colony_ships,
        numbers.start_trade_ships,
        (1,) * numbers.start_boosters,
        (1,) * numbers.start_cannons,
        (0,) * len(MODULES),
    )
    moon, sun = (Player(numbers.start_stock, fit, (home,)) for home in cards.homes)
    in_play = [card for card in cards.cards if card not in cards.homes]
    council = stacked(cards.missions)
    missions: tuple[Mission, ...] = ()
    # A tier that fits the open places whole is laid out without a chance step.
    while council and len(missions) + len(tier := top_tier(council)) <= numbers.open_missions:
        missions, council = missions + tier, council[len(tier) :]
    position = Position(
        cards=cards,
        phase=Phase.START,
        players=(moon, sun),
        sectors=(Sector((), numbers.sector_size),) * SECTORS,
        pool=in_order(card for card in in_play if card.tier == 0),
        reserve=stacked(card for card in in_play if card.tier > 0),
        council=council,
        missions=missions,
        active=MOON,
        actor=MOON,
    )
    continue_set_up(position)
    return position


def mission_due(position: Position) -> bool:
    return len(position.missions) < position.cards.numbers.open_missions and bool(position.council)


def continue_set_up(position: Position) -> None:
    position.phase = Phase.COUNCIL if mission_due(position) else Phase.START


def start(position: Position, move: Step) -> None:
    seat, module = position.actor, MODULE_BY_NAME[move.subject]
    player = position.players[seat]
    position.put(seat, player._replace(fit=player.fit.with_module(module, 1)))
    position.tell(Started, seat, module)
    if seat is MOON:
        position.active = position.actor = SUN
    else:
        _begin_turn(position, MOON)


def end_turn(position: Position, move: Step) -> None:
    _begin_turn(position, position.active.rival)


def _begin_turn(position: Position, seat: Seat) -> None:
    position.active = position.actor = seat
    position.turn += 1
    position.roll = position.draws = position.forced = 0
    position.posts_used, position.posts_closed = (), False
    position.phase = ROLLING
    position.tell(TurnBegan, seat, position.turn)
