"""Whether the player who waits could win in their next turn, and which titles hang by a point.

A threat is a line that the rules allow if the die, the cards and the fights all fall right. The cards that the council
and the reserve have yet to turn up are left out, and so are offers. The search is bounded, so a very long line can
go unseen.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

from msgspec import Struct

from starfarers.engine.kinds.catalogue import deeds_at
from starfarers.engine.kinds.pirate import victorious, win_chance
from starfarers.engine.kinds.reward import pickable
from starfarers.engine.model.cards import Card, CardSet, Market, Pirate, Reward, StationPart
from starfarers.engine.model.pieces import ASTRO, NOTHING, UNITS, Gear, Seat, Stock, Title, lots_in, plus
from starfarers.engine.model.player import Player, actions, capacities, overflow, speed
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import DEAL_VERBS, Step, Verb, step
from starfarers.engine.rules.chance import outcomes
from starfarers.engine.rules.referee import after, legal_moves
from starfarers.engine.rules.scoring import victory_points
from starfarers.engine.rules.shipyard import orders_of
from starfarers.engine.rules.turns import DONE
from starfarers.engine.scenarios.registry import scenario_of
from starfarers.engine.scenarios.standard import holds_title, title_points
from starfarers.engine.views.means import way_to_pay

_MOST_COURSES, _MOST_LANDINGS = 2500, 400
_FURTHEST = 4
"""No search is made for more points than this."""
_FIGHT = step(Verb.FIGHT)


class Stop(Struct, frozen=True):
    card: Card
    move: Step


class Threat(Struct, frozen=True):
    """One way to win, with as few stops as any: a roll, the stops in one sector, and then trade and build."""

    seat: Seat
    roll: int
    sector: int
    stops: tuple[Stop, ...]
    ashore: tuple[Step, ...]


class _Course(NamedTuple):
    position: Position
    sector: int
    stops: tuple[Stop, ...]


def is_near_the_end(position: Position) -> bool:
    """A quick test, without which no threat is looked for."""
    if not position.turn or position.outcome:
        return False
    numbers = position.cards.numbers
    if scenario_of(position.cards).races:
        return numbers.victory_points - victory_points(position, position.active.rival) <= _FURTHEST
    return len({card.tier for card in position.council}) == 1 or len(position.council) <= numbers.open_missions


def _after_production(position: Position) -> Iterator[Position]:
    if position.phase is Phase.SECTOR:
        yield position
        return
    for move in outcomes(position) if position.phase is Phase.ROLL else legal_moves(position):
        yield from _after_production(after(position, move))


def _has_won(position: Position) -> bool:
    scenario = scenario_of(position.cards)
    if not scenario.end_chance(position, position.player, position.rival):
        return False
    ended = position.copy()
    ended.missions += position.council
    verdict = scenario.verdict(ended)
    return verdict is not None and verdict[0] is position.active


def _bills(position: Position) -> set[Stock]:
    """The costs of what could win after landing."""
    numbers = position.cards.numbers
    last_point = victory_points(position, position.active) + 1 >= numbers.victory_points
    parts = {part.pay for part in position.missions if isinstance(part, StationPart) and last_point}
    return parts | {order.cost(numbers) for order in orders_of(numbers) if order.scores(numbers)}


def _wanted(position: Position) -> set[int]:
    """The kinds that anything which scores is paid with."""
    costs = [*_bills(position), *[card.pay for card in position.missions]]
    return {kind for cost in costs for _count, kind in lots_in(cost)}


def _with_picks(position: Position, player: Player, reward: Reward | None, wanted: set[int]) -> Iterator[Player]:
    yield player
    numbers = position.cards.numbers
    kinds = [kind for kind in pickable(numbers, player, reward) if kind in wanted] if reward else []
    for count in range(reward.picks if reward else 0, 0, -1):
        gains: list[Stock] = []
        for picks in combinations_with_replacement(kinds, count):
            gain = NOTHING
            for kind in picks:
                gain = plus(gain, UNITS[kind])
            gains += [gain] * (not overflow(player.stock, capacities(numbers, player.fit), gain))
        yield from map(player.given, gains)
        if gains:
            return


def _arrivals(course: _Course, card: Card, wanted: set[int]) -> Iterator[tuple[Step, Player]]:
    """What is worth trying at a card, and the player afterwards."""
    position, player = course.position, course.position.player
    numbers, made = position.cards.numbers, [stop for stop in course.stops if stop.card is card]
    if isinstance(card, Pirate):
        if not made and win_chance(numbers, player.fit.points(Gear.CANNON), card.strength):
            for winner in _with_picks(position, victorious(player, card), card.reward, wanted):
                yield _FIGHT, winner
        return
    deals = {}
    for deed in deeds_at(position, player, card):
        move = deed.move
        # Only the council's cards can follow one another at one planet.
        if made and (isinstance(card, Market) or not move.subject or course.stops[-1].card is not card):
            continue
        if move.verb not in DEAL_VERBS:
            yield from ((move, then) for then in _with_picks(position, deed.player, deed.reward, wanted))
        elif any(move.gives):
            deals[move.verb] = move, deed.player
        elif all(kind in wanted for _count, kind in lots_in(move.gets)):
            yield move, deed.player
    # Of the sales only the largest is tried, and only by a player who may run out of money.
    if player.stock[ASTRO] < 4 * numbers.forced_price + 4:
        yield from deals.values()


def _onward(course: _Course, wanted: set[int]) -> Iterator[_Course]:
    position, sector, stops = course
    fit, (known, undealt) = position.player.fit, position.sectors[sector]
    if sum([stop.move != _FIGHT for stop in stops]) == actions(position.cards.numbers, fit):
        return
    visited = {stop.card for stop in stops}
    cards = known + position.pool * (len(visited.difference(known)) < undealt)
    for card in cards if len(visited) < speed(fit, position.roll) else [stops[-1].card]:
        for move, player in _arrivals(course, card, wanted):
            then = position.copy()
            then.put(then.active, player)
            due = scenario_of(then.cards).due_next(then)
            then.missions += tuple(
                [new for new in due if new.planet not in {card, *visited} and new not in then.missions]
            )
            yield _Course(then, sector, (*stops, Stop(card, move)))


def threat(position: Position, winning_build: Callable[[Position], Sequence[Step] | None]) -> Threat | None:
    """If the turn ended now. `winning_build` searches trade and build. The position is as the asker knows it."""
    if not is_near_the_end(position):
        return None
    ending = position.copy()
    ending.flight, ending.offer, ending.producing, ending.phase = None, None, (), Phase.BUILD
    starts = list(_after_production(after(ending, DONE)))
    courses = deque(_Course(start, sector, ()) for start in starts for sector in range(len(position.sectors)))
    wanted, flown, landed, landings = _wanted(position), set[object](), set[object](), _MOST_LANDINGS
    for _count in range(_MOST_COURSES):
        if not courses:
            break
        course = now, sector, stops = courses.popleft()
        if now.players not in landed:
            landed.add(now.players)
            if _has_won(now):
                return Threat(now.active, now.roll, sector, stops, ())
            ashore = now.copy()
            ashore.phase = Phase.BUILD
            if landings and any(way_to_pay(ashore, bill) is not None for bill in _bills(ashore)):
                landings -= 1
                if moves := winning_build(ashore):
                    return Threat(now.active, now.roll, sector, stops, tuple(moves))
        for further in _onward(course, wanted) if len(courses) < _MOST_COURSES else ():
            if (key := (further.position.players, sector)) not in flown:
                flown.add(key)
                courses.append(further)
    return None


def contests(cards: CardSet, player: Player, rival: Player) -> dict[Title, bool]:
    """The titles that one more point would win for the player (True), or take from the rival by a tie (False)."""
    numbers, found = cards.numbers, {}
    for title in Title if scenario_of(cards).has_titles else ():
        own, theirs = title_points(player, title), title_points(rival, title)
        wins = holds_title(numbers, own + 1, theirs) and not holds_title(numbers, own, theirs)
        if wins or holds_title(numbers, theirs, own) != holds_title(numbers, theirs, own + 1):
            found[title] = wins
    return found
