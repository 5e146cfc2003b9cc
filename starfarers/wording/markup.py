"""Pictures and colours inside a sentence.

The marks are control characters, which no name or card text may hold, so what a player types stays text.
"""

from starfarers.engine.model.cards import Reward
from starfarers.engine.model.pieces import ASTRO, Kind, Seat, Stock, lots_in

ICON, COLOUR, CLOSE, PLAIN = "\x01", "\x02", "\x03", "\x04"


def icon(sprite: str) -> str:
    return f"{ICON}{sprite}{CLOSE}"


def glyph(name: str) -> str:
    """A one-colour icon, which takes the colour of the text."""
    return icon(f"glyph-{name}")


def coloured(text: str, colour: str) -> str:
    return f"{COLOUR}{colour}{CLOSE}{text}{PLAIN}"


def mark(thing: Kind | str) -> str:
    return icon(f"icon-{thing}")


def amount(count: int, thing: Kind | str) -> str:
    return f"{count}{mark(thing)}"


def astro(count: int) -> str:
    return amount(count, ASTRO)


def lots(stock: Stock) -> str:
    return " ".join(amount(count, kind) for count, kind in lots_in(stock))


def yellow_die(face: int) -> str:
    return icon(f"die-yellow-{face}")


def prize(reward: Reward) -> str:
    parts = ((reward.vp, "victory"), (reward.fame, "fame"), (reward.astro, "astro"), (reward.picks, "any-resource"))
    return " ".join(amount(count, thing) for count, thing in parts if count)


def crest(seat: Seat) -> str:
    return icon(f"crest-{seat}")
