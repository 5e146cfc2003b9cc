"""What the shipyard makes."""

from starfarers.engine.model.cards import Numbers, Unique
from starfarers.engine.model.pieces import PARTS, TOP_LEVEL, Module, Part, Ship, Stock
from starfarers.engine.model.steps import Step, Verb, step


class Order(Unique):
    """Ships have level 1. `id` is the text of the move."""

    id: str
    part: Part
    level: int
    move: Step

    def scores(self, numbers: Numbers) -> bool:
        """Whether it is worth a victory point."""
        return self.level == TOP_LEVEL and isinstance(self.part, Module) and numbers.holdings_score

    @property
    def build(self) -> tuple[str, int]:
        """Its row in the table of costs, which all modules of a level share."""
        return "module" if isinstance(self.part, Module) else self.part, self.level

    def cost(self, numbers: Numbers) -> Stock:
        return numbers.costs[self.build]


ORDERS = tuple(
    Order(id=f"{verb} {part}", part=part, level=level, move=step(verb, str(part)))
    for part in PARTS
    for level, verb in ((1, Verb.BUILD), (TOP_LEVEL, Verb.UPGRADE))
    if level == 1 or not isinstance(part, Ship)
)
ORDER_BY_TEXT = {order.id: order for order in ORDERS}
