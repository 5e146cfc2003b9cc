"""The reasons for which a rule says no. `str` gives each in the game's words.

`Game.play`, the legal moves and a disabled button all get theirs from the same function.
"""

from enum import Enum

from msgspec import Struct

from starfarers.engine.model.cards import Card, Terms
from starfarers.engine.model.names import kind_name, listed, lots_name, part_name
from starfarers.engine.model.pieces import SCIENCE, Gear, Kind, Module, Ship, Stock
from starfarers.language import N_, _


class No(Enum):
    """The refusals that carry no numbers."""

    GAME_OVER = N_("the game is over")
    CHANCE = N_("that is for the dice and the cards to decide")
    SET_UP_STEP = N_("a set-up step can stand only at the head of a game")
    IMPOSSIBLE = N_("the dice and the cards cannot give that here")
    NO_SUCH_SECTOR = N_("the sectors are numbered 1 to 4")
    NOT_SCANNED = N_("the Sensor does not show that card")
    NOT_PRODUCED = N_("no colony with room makes that on this roll")
    OUT_OF_RANGE = N_("the mothership has flown as far as its speed allows")
    ALREADY_ACTED = N_("an action has already been spent on this card")
    REPLACEMENT = N_("a replacement card cannot be used in this flight")
    NOT_A_MARKET = N_("nothing is traded here")
    ONLY_BUYS = N_("nothing is for sale here")
    ONLY_SELLS = N_("nothing can be sold here")
    NOT_A_COLONY = N_("there is no colony to settle here")
    NOT_A_POST_SITE = N_("no trading post can be founded here")
    MISSION_NOT_OPEN = N_("that mission does not lie face up")
    MISSION_TOO_NEW = N_("a new mission for this planet must wait for a later flight")
    WRONG_VERB = N_("that cannot be done with this card")
    ENOUGH_TRACES = N_("you have all the traces that you need")
    NOTHING_TO_ANALYZE = N_("there is nothing to analyse here")
    NO_ANALYSIS_MODULE = N_("that needs the Analysis module")
    NO_CABINS = N_("there is no room in a passenger module")
    MUST_BOARD = N_("the waiting groups must be taken aboard first")
    NOT_A_HAVEN = N_("groups cannot be unloaded here")
    NOBODY_ABOARD = N_("no groups are aboard")
    PART_TAKEN = N_("the other player is working on that part")
    OTHER_PART_IN_HAND = N_("you must finish the part that you have begun")
    PART_FINISHED = N_("you have finished a part, and can begin another next turn")
    HANGAR_FULL = N_("both berths of the hangar are taken")
    NOT_YOUR_POST = N_("that is not one of your trading posts")
    POST_USED = N_("this post has already made its deal this turn")
    POSTS_USED_UP = N_("no more posts can be used this turn")
    POSTS_CLOSED = N_("the posts closed when you built after a post deal")
    NO_TRADE_MODULE = N_("a forced purchase needs the Trade module")
    FORCED_ENOUGH = N_("the Trade module has made all its purchases this turn")
    ONE_SIDED = N_("each side must give something")

    def __str__(self) -> str:
        return _(self.value)


class Reason(Struct, frozen=True, gc=False):
    """A refusal that names things or numbers."""


Refusal = No | Reason


class NotNow(Reason, frozen=True):
    """`awaited` is the untranslated text of what the phase waits for."""

    awaited: str

    def __str__(self) -> str:
        return _("not now: {awaited}").format(awaited=_(self.awaited))


class NoRoom(Reason, frozen=True):
    kind: Kind
    room: int

    def __str__(self) -> str:
        if self.kind is SCIENCE:
            return (
                _("the lab has room for {room}").format(room=self.room) if self.room else _("the lab has no room left")
            )
        sentence = _("the {kind} bay has room for {room}") if self.room else _("the {kind} bay has no room left")
        return sentence.format(kind=kind_name(self.kind), room=self.room)


class Short(Reason, frozen=True):
    missing: Stock

    def __str__(self) -> str:
        return _("you are short of {lots}").format(lots=lots_name(self.missing))


class RivalShort(Reason, frozen=True):
    missing: Stock

    def __str__(self) -> str:
        return _("the other player is short of {lots}").format(lots=lots_name(self.missing))


class RivalNoRoom(Reason, frozen=True):
    kind: Kind
    room: int

    def __str__(self) -> str:
        sentence = (
            _("the other player has room for {room} {kind}")
            if self.room
            else _("the other player has no room for {kind}")
        )
        return sentence.format(room=self.room, kind=kind_name(self.kind))


class BothSides(Reason, frozen=True):
    kind: Kind

    def __str__(self) -> str:
        return _("{kind} cannot be on both sides of an offer").format(kind=kind_name(self.kind))


class NotTraded(Reason, frozen=True):
    terms: Terms

    def __str__(self) -> str:
        return _("only {kinds} can be traded here").format(kinds=listed([kind_name(kind) for kind in self.terms.kinds]))


class OverLimit(Reason, frozen=True):
    limit: int

    def __str__(self) -> str:
        return _("a deal here is limited to {limit}").format(limit=self.limit)


class NoShip(Reason, frozen=True):
    ship: Ship

    def __str__(self) -> str:
        return _("there is no {ship} in the hangar").format(ship=part_name(self.ship))


class SiteRemains(Reason, frozen=True):
    ship: Ship

    def __str__(self) -> str:
        return _("a sector still holds a site for a {ship}").format(ship=part_name(self.ship))


class WrongPlanet(Reason, frozen=True):
    planet: Card

    def __str__(self) -> str:
        return _("that mission is for {planet}").format(planet=self.planet.name)


class TooFewPoints(Reason, frozen=True):
    gear: Gear
    needed: int
    held: int

    def __str__(self) -> str:
        sentence = _("it takes {needed} booster points, and you have {held}")
        if self.gear is Gear.CANNON:
            sentence = _("it takes {needed} cannon points, and you have {held}")
        return sentence.format(needed=self.needed, held=self.held)


class TooFewTraces(Reason, frozen=True):
    needed: int
    held: int

    def __str__(self) -> str:
        return _("it takes {needed} traces, and you have {held}").format(needed=self.needed, held=self.held)


class Barred(Reason, frozen=True):
    kind: Kind

    def __str__(self) -> str:
        return _("this reward cannot be {kind}").format(kind=kind_name(self.kind))


class Fitting(Enum):
    """What can stand in the way of a booster, a cannon or a module."""

    SLOTS_FULL = N_("all three {part} slots are filled")
    SLOT_FREE = N_("all three {part} slots must be filled first")
    ALL_UPGRADED = N_("every {part} is already at level II")
    BUILT = N_("the {part} module is already built")
    UNBUILT = N_("the {part} module is not built")
    UPGRADED = N_("the {part} module is already at level II")
    ABSENT = N_("this game has no {part} module")
    OMITTED = N_("the {part} module has been left out")
    KEPT = N_("one {part} module must be kept")
    ALL_BUILT = N_("every bay for a {part} module is filled")
    ONE_LEVEL = N_("the {part} module has no level II in this game")
    TAKEN = N_("there is only one {part} II, and the other player has it")


class DoesNotFit(Reason, frozen=True):
    part: Gear | Module
    why: Fitting

    def __str__(self) -> str:
        return _(self.why.value).format(part=part_name(self.part))
