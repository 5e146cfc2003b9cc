"""The table's shortcuts. The controls and the rulebook's chapter of keys both take them from here."""

from starfarers.language import _

GO_ON = "Space"
BUY, SELL, SELLING = "B", "S", "Shift+"
OUT_OF_TURN = "Shift+"
"""With a digit, so that the key that the player on turn was about to press chooses nothing for the other."""
SETTLE, FOUND = "C", "F"
PAY, FIGHT = "P", "F"
LOOK, FLY_BLIND, ON_TOP, AT_BOTTOM = "O", "N", "123", "QWE"
SINK_ALL = "B"
POSTS, FORCED = "P", "F"
OFFER, ACCEPT, DECLINE, OTHER_TERMS = "O", "A", "D", "C"
END_FLIGHT, END_TURN = "E", "T"
CHART, LOG, COSTS, HINT, LAST_FLIGHT = "M", "L", "K", "H", "V"
UNSEEN, OWN_CHART = "U", "I"
SPECIAL, GOAL = "X", "G"
"""The action that only a scenario has, and the closer look at its goal."""
UNDO, REDO = "Ctrl+Z", "Ctrl+Y"
FULL_SCREEN = "F11"


def key_rows() -> tuple[tuple[str, str], ...]:
    """What the keys do, and the keys."""
    rows = (
        (_("Roll, fly on, skip"), _("Space")),
        (_("Choose, buy, build"), "1 – 0"),
        (_("Sell"), f"{SELLING}1 – 4"),
        (_("Buy or sell the most"), BUY, SELL),
        (_("Settle, found a post"), SETTLE, FOUND),
        (_("Pay, fight"), PAY, FIGHT),
        (_("Sensor: look, do not look"), LOOK, FLY_BLIND),
        (_("Sensor: to the bottom"), *AT_BOTTOM, SINK_ALL),
        (_("Posts, forced purchase"), POSTS, FORCED),
        (_("Offer, accept, decline, counter"), OFFER, ACCEPT, DECLINE, OTHER_TERMS),
        (_("End flight, end turn"), END_FLIGHT, END_TURN),
        (_("Star chart, own chart, log, costs"), CHART, OWN_CHART, LOG, COSTS),
        (_("Hint, last flight, unseen cards"), HINT, LAST_FLIGHT, UNSEEN),
        (_("Scenario: its action, its goal"), SPECIAL, GOAL),
        (_("Undo, redo"), UNDO, REDO),
        (_("Menu"), "Esc"),
        (_("Full screen"), FULL_SCREEN),
    )
    return tuple((label, ", ".join(keys)) for label, *keys in rows)
