"""The table's shortcuts. The controls and the rulebook's chapter of keys both take them from here.

A letter has one meaning in a game, and none is O or I, which look like digits.
"""

import sys

from starfarers.language import _

ON_A_MAC = sys.platform == "darwin"

GO_ON = "Space"
BUY, SELL, SELLING = "B", "S", "Shift+"
OUT_OF_TURN = "Shift+"
"""With a digit, so that the key that the player on turn was about to press chooses nothing for the other."""
SETTLE, FOUND = "C", "J"
PAY, FIGHT = "P", "F"
LOOK, FLY_BLIND = "Y", "N"
"""They are yes and no, as in a dialog."""
ON_TOP, AT_BOTTOM, SINK_ALL = ("1", "2", "3"), ("Shift+1", "Shift+2", "Shift+3"), "W"
POSTS, FORCED = "Shift+P", "Shift+F"
OFFER, ACCEPT, DECLINE = "R", "A", "D"
END_FLIGHT, END_TURN = "E", "T"
CHART, LOG, COSTS, HINT, LAST_FLIGHT = "M", "L", "K", "H", "V"
UNSEEN, OWN_CHART = "U", "Shift+M"
LINE = "Q"
SPECIAL, GOAL = "X", "G"
"""The action that only a scenario has, and the closer look at its goal."""
UNDO = "Ctrl+Z"
REDO, FULL_SCREEN = ("Ctrl+Y", "Ctrl+Shift+Z"), ("F11", "Alt+Return")
"""Both work everywhere. A Mac's user is shown the second."""

_CAPS = {"Escape": "Esc", "Up": "↑", "Down": "↓", "Left": "←", "Right": "→", "Page Up": "PgUp", "Page Down": "PgDn"}


def key_name(key: str) -> str:
    """As it is written on this computer's keyboard."""
    if ON_A_MAC:
        key = dict([REDO, FULL_SCREEN]).get(key, key).replace("Ctrl+", "Cmd+").replace("Alt+", "Option+")
    return _("Space") if key == GO_ON else _CAPS.get(key, key)


def key_rows() -> tuple[tuple[str, str], ...]:
    """What the keys do, and the keys."""
    rows = (
        (_("Roll, fly on, skip"), GO_ON),
        (_("Choose, buy, build"), "1 – 0"),
        (_("Sell"), f"{SELLING}1 – 4"),
        (_("Buy or sell the most"), BUY, SELL),
        (_("Settle, found a post"), SETTLE, FOUND),
        (_("Pay, fight"), PAY, FIGHT),
        (_("Sensor: look, do not look"), LOOK, FLY_BLIND),
        (_("Sensor: to the bottom"), f"{AT_BOTTOM[0]} – 3", SINK_ALL),
        (_("Posts, forced purchase"), POSTS, FORCED),
        (_("Offer, accept, decline"), OFFER, ACCEPT, DECLINE),
        (_("End flight, end turn"), END_FLIGHT, END_TURN),
        (_("Star charts, log, costs"), CHART, OWN_CHART, LOG, COSTS),
        (_("Hint, last flight, unseen cards"), HINT, LAST_FLIGHT, UNSEEN),
        (_("Scenario: its action, its goal"), SPECIAL, GOAL),
        (_("Undo, redo"), UNDO, REDO[0]),
        (_("Menu"), "Escape"),
        (_("Full screen"), FULL_SCREEN[0]),
    )
    return tuple((label, ", ".join(map(key_name, keys))) for label, *keys in rows)
