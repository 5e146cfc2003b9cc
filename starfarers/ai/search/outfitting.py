"""The choices before the first turn: which modules to leave out, and which to take for free."""

from starfarers.ai.value.appraiser import Appraiser
from starfarers.ai.value.layout import Stage
from starfarers.engine.model.pieces import MOON, SUN, Seat
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Position
from starfarers.engine.model.steps import Step
from starfarers.engine.rules.referee import after, legal_moves

_REPLIES = 6


def _outfits(position: Position, seat: Seat) -> list[Position]:
    """Every way for the seat to finish its choices."""
    finished: list[Position] = []
    open_still = [position]
    while open_still:
        finished += [each for each in open_still if each.turn or each.actor is not seat]
        choosing = [each for each in open_still if not each.turn and each.actor is seat]
        later = [after(each, move) for each in choosing for move in legal_moves(each)]
        open_still = list({each.players: each for each in later}.values())
    return finished


def weigh_outfits(appraiser: Appraiser, position: Position) -> dict[Step, float]:
    """Each move by the best outfit that it leaves open. Moon's are tried against Sun's few best."""

    def suns_worths(moons: list[Player], suns: list[Player]) -> list[list[float]]:
        # The first turn begins as if Sun had just ended one.
        worths = appraiser.worths([(sun, moon) for moon in moons for sun in suns], Stage.DONE)
        return [worths[at : at + len(suns)] for at in range(0, len(worths), len(suns))]

    seat, moves = position.actor, legal_moves(position)
    choices = {move: [end.players[seat] for end in _outfits(after(position, move), seat)] for move in moves}
    outfits = list(dict.fromkeys(outfit for ends in choices.values() for outfit in ends))
    if seat is SUN:
        worths = suns_worths([position.players[MOON]], outfits)[0]
    else:
        replies = [end.players[SUN] for end in _outfits(_outfits(position, MOON)[0], SUN)]
        ranked = sorted(zip(suns_worths(outfits[:1], replies)[0], range(len(replies)), strict=True), reverse=True)
        worths = [-max(row) for row in suns_worths(outfits, [replies[at] for _, at in ranked[:_REPLIES]])]
    worth_of = dict(zip(outfits, worths, strict=True))
    return {move: max([worth_of[outfit] for outfit in ends]) for move, ends in choices.items()}
