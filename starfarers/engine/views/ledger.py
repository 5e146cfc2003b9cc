"""What each event does to the players' stocks."""

from starfarers.engine.model import events as told
from starfarers.engine.model.pieces import ASTRO, NOTHING, SCIENCE, UNITS, Seat, Stock, deal_change, lot, minus


def stock_changes(event: told.Event) -> dict[Seat, Stock]:
    seat = event.seat
    match event:
        case told.Produced(kind=kind, kept=True) | told.Picked(kind=kind):
            return {seat: UNITS[kind]}
        case told.Dealt(change=change):
            return {seat: change}
        case told.MissionCompleted(mission=mission):
            return {seat: minus(lot(mission.reward.astro, ASTRO), mission.pay)}
        case told.Analyzed(anomaly=anomaly):
            return {seat: lot(anomaly.science, SCIENCE)}
        case told.Assembled(part=part):
            return {seat: minus(NOTHING, part.pay)}
        case told.RansomPaid(pirate=pirate):
            return {seat: lot(-pirate.ransom, ASTRO)}
        case told.Fought(pirate=pirate, won=True):
            return {seat: lot(pirate.reward.astro, ASTRO)}
        case told.CargoLost(cargo=spent) | told.Built(cost=spent):
            return {seat: minus(NOTHING, spent)}
        case told.Forced(kind=kind, price=price):
            return {
                seat: deal_change(price, NOTHING, UNITS[kind]),
                seat.rival: deal_change(price, UNITS[kind], NOTHING),
            }
        case told.Answered(gives=gives, gets=gets, accepted=True):
            return {seat: minus(gives, gets), seat.rival: minus(gets, gives)}
    return {}
