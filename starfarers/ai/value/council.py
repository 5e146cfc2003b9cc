"""What the council's face-up cards ask of one player and promise, summed up for the network."""

from typing import NamedTuple

from starfarers.ai.value.galaxy import Galaxy, as_bytes
from starfarers.ai.value.layout import ERRANDS
from starfarers.engine.kinds.call import waiting
from starfarers.engine.kinds.catalogue import obstacle
from starfarers.engine.model.cards import Call, CouncilCard, Impact, Mission, StationPart
from starfarers.engine.model.pieces import ANALYSIS, NOTHING, SECTORS, Stock
from starfarers.engine.model.player import Player, cabins
from starfarers.engine.model.position import Position

_POINT, _FAME, _PICK = 8, 4, 1
_ANYWHERE = [1.0] * SECTORS


class _Errand(NamedTuple):
    prize: int
    pay: Stock
    where: list[float]


_NO_ERRAND = _Errand(0, NOTHING, [0.0] * SECTORS)


def _errand(position: Position, galaxy: Galaxy, card: CouncilCard, own: Player, other: Player) -> _Errand | None:
    """None if no stock would let the player do it."""
    where = galaxy.spread((card.planet,)) if card.planet else _ANYWHERE
    match card:
        case Mission():
            if obstacle(position, own.with_stock(card.pay), card):
                return None
            reward = card.reward
            return _Errand(_POINT * reward.vp + _FAME * reward.fame + _PICK * reward.picks, card.pay, where)
        case Call():
            groups = min(waiting(card, own, other), cabins(position.cards.numbers, own.fit) - own.aboard)
            return _Errand(_FAME * groups, NOTHING, where) if groups else None
        case StationPart():
            if other.project is card or own.project not in (None, card):
                return None
            return _Errand(_POINT, tuple([count * (card.stages - own.stage) for count in card.pay]), where)
        case Impact():
            return None


def _is_gone(card: CouncilCard, player: Player, rival: Player) -> bool:
    """Whether the plan of the player on turn has used it up."""
    return (
        card in player.missions or card in player.parts or (isinstance(card, Call) and not waiting(card, player, rival))
    )


def council_columns(position: Position, galaxy: Galaxy, player: Player, rival: Player, on_turn: bool) -> bytes:
    """From `lure` to `errand_where`, for the player on turn or else the rival."""
    own, other = (player, rival) if on_turn else (rival, player)
    wanted, gifts, fame, points, more_boosters, more_cannons = list(NOTHING), 0, 0, 0, 0, 0
    face_up = [card for card in position.missions if not _is_gone(card, player, rival)]
    to_come = max(len(position.council) + len(face_up) - position.cards.numbers.open_missions, 0)
    errands, groups = [], 0
    for card in face_up:
        if errand := _errand(position, galaxy, card, own, other):
            errands.append(errand)
            wanted = [max(count, needed) for count, needed in zip(wanted, card.pay, strict=True)]
        if isinstance(card, Call):
            groups += waiting(card, player, rival)
        elif isinstance(card, Mission) and errand:
            gifts += not any(card.pay)
            fame += card.reward.fame
            points += card.reward.vp
        elif isinstance(card, Mission):
            more_boosters = max(more_boosters, card.booster_points - sum(own.fit.boosters))
            more_cannons = max(more_cannons, card.cannon_points - sum(own.fit.cannons))
    errands.sort(key=lambda errand: (-errand.prize, sum(errand.pay), errand.pay, errand.where))
    errands += [_NO_ERRAND] * (ERRANDS - len(errands))
    analysing = own.fit.modules[ANALYSIS]
    counts: list[float] = [
        8 * analysing * galaxy.anomalies[sector] + 6 * own.aboard * galaxy.havens[sector] for sector in range(SECTORS)
    ]
    counts += [*wanted, gifts, fame, points, more_boosters, more_cannons, to_come, to_come, groups]
    counts += [errand.prize for errand in errands]
    for errand in errands:
        counts += errand.pay
    return as_bytes(counts) + as_bytes([share for errand in errands for share in errand.where], 8)
