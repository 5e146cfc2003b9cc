"""Work on the council's cards that need no planet, in trade and build."""

from starfarers.engine.kinds.catalogue import kind_of
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step
from starfarers.engine.rules.actions import do_deed
from starfarers.engine.rules.commerce import close_posts
from starfarers.engine.rules.decks import without
from starfarers.engine.rules.scoring import ends_game
from starfarers.engine.rules.turns import mission_due


def assembly_moves(position: Position) -> list[Step]:
    moves: list[Step] = []
    for card in position.missions:
        if card.planet is None:
            moves += kind_of(card).moves(card, position, position.player)
    return moves


def assemble(position: Position, move: Step) -> None:
    card = position.cards.mission_by_id[move.subject]
    deed = do_deed(position, card, move)
    close_posts(position)
    if deed.takes_card:
        position.missions, position.part_finished = without(position.missions, card), True
        if not ends_game(position) and mission_due(position):
            position.phase = Phase.COUNCIL
