"""Cards and missions as pictures, and the tips that explain them."""

from typing import Literal, NamedTuple

from starfarers.engine.kinds.catalogue import site_for
from starfarers.engine.model import cards
from starfarers.engine.model.cards import Card, CouncilCard, FaceDown, Market, MarketStyle, Mission, Pirate, Sighting
from starfarers.engine.model.pieces import Ship
from starfarers.language import _, pgettext
from starfarers.ui.kit import CENTRE, Box, Canvas, Tip, art, drawing
from starfarers.ui.kit.fonts import LABEL, SMALL, SMALL_HEADING, TEXT, Font, bold, display, numerals
from starfarers.ui.kit.palette import MAIN, OFF, OUTLINE, SECOND, mixed
from starfarers.ui.kit.plates import Plate
from starfarers.wording import card_text as words
from starfarers.wording.council_text import task_text
from starfarers.wording.markup import amount, astro, coloured, glyph
from starfarers.wording.stakes import USUAL_STAKES, Stakes

LARGE, SMALL_CARD, MISSION = Box(0, 0, 224, 314), Box(0, 0, 116, 160), Box(0, 0, 312, 140)
STRIP = Box(0, 0, 312, 86)
PIRATE_RED, MISSION_GOLD = "#ff5c5c", "#ffc45c"
_FOOT = Plate("#101a3c", "#080e24")


class Family(NamedTuple):
    """How a kind of card looks. `shelf` is its tab in the gallery, and `stand_in` the art of a card without any."""

    colour: str
    sign: str
    shelf: Literal["colony", "market", "outpost", "pirate", "planet"]
    stand_in: str


def family(card: Sighting) -> Family:
    match card:
        case cards.Colony():
            return Family("#6fd470", "colony", "colony", "colony")
        case cards.Market(style=MarketStyle.LIBRARY):
            return Family("#48d8e8", "library", "outpost", "outpost")
        case cards.Market(style=MarketStyle.OUTPOST):
            return Family("#c08cff", "outpost", "outpost", "outpost")
        case cards.Market():
            return Family("#58aaff", "trade", "market", "market")
        case cards.MissionPlanet():
            return Family(MISSION_GOLD, "mission", "planet", "planet")
        case cards.Pirate() | FaceDown():
            return Family(PIRATE_RED, "pirate", "pirate", "pirate")
        case cards.Anomaly():
            return Family("#7cc4b0", "analyze", "planet", "lost")
        case cards.Haven():
            return Family("#5ce0a0", "unload", "planet", "planet")
        case cards.LostPlanet():
            return Family("#8a94ac", "lost", "planet", "lost")


def picture(card: Sighting, folder: str) -> str:
    """The name of the card's art. A card from an edited file gets its family's stand-in."""
    if isinstance(card, FaceDown):
        return f"{folder}/facedown"
    if isinstance(card, cards.Haven):
        return f"{folder}/kopernikus"
    if art.exists(f"{folder}/{card.id}"):
        return f"{folder}/{card.id}"
    return f"{folder}/any_{family(card).stand_in}"


def thumb(c: Canvas, card: Card, cx: float, cy: float, diameter: float) -> None:
    c.icon(picture(card, "thumbs"), cx, cy, diameter * 1.25)


def _body(c: Canvas, card: Card, box: Box, head: float, foot: float) -> None:
    colour = family(card).colour
    c.cover(picture(card, "cards"), Box(0, head - 1, box.w, box.h - head - foot + 2))
    c.plate(Box(0, 0, box.w, head), Plate(mixed(colour, OUTLINE, 0.42), mixed(colour, OUTLINE, 0.72)))
    c.plate(Box(0, box.h - foot, box.w, foot), _FOOT)
    for y in (head, box.h - foot):
        c.fill(Box(0, y - 0.5, box.w, 1.2), colour + "a0")


def _badge(c: Canvas, text: str, x: float, y: float, font: Font, colour: str, align: float = 0) -> None:
    width, height = round(c.measure(text, font)[0] + font.size * 0.55), round(font.size * 1.5)
    box = Box(x - width * align, y, width, height)
    c.plate(box, Plate(mixed(colour, OUTLINE, 0.72), mixed(colour, OUTLINE, 0.88), colour, radius=6))
    c.text(text, box.cx, box.cy, font, MAIN, CENTRE)


def site_letter(card: Card) -> str:
    """The printed game's signs for a colony and a trading post."""
    return {Ship.COLONY: pgettext("colony", "C"), Ship.TRADE: pgettext("post", "T"), None: ""}[site_for(card)]


@drawing(LARGE.w, LARGE.h, radius=13)
def large_card(c: Canvas, card: Sighting, stakes: Stakes = USUAL_STAKES) -> None:
    if isinstance(card, FaceDown):
        c.cover("backs/pirate", LARGE)
        c.text(_("PIRATES"), LARGE.cx, 38, Font("Oxanium-700", 24, 2), MAIN, CENTRE, 190)
        c.text(_("Pay {price}").format(price=astro(card.ransom)), LARGE.cx, 250, numerals(30), MAIN, CENTRE, 200)
        c.text(_("or fight an unknown foe"), LARGE.cx, 284, SMALL, SECOND, CENTRE, 200)
    else:
        colour = family(card).colour
        _body(c, card, LARGE, 44, 88)
        c.text(coloured(glyph(family(card).sign), mixed(colour, MAIN, 0.5)), 9, 23, bold(19))
        name = str(card.name)
        c.text(name, 40, 23, display(23) if c.measure(name, display(18))[0] <= 178 else bold(20), width=178)
        if letter := site_letter(card):
            worth = amount(card.friendship, "friendship") if isinstance(card, Market) else amount(1, "victory")
            counts = stakes.friendship if isinstance(card, Market) else stakes.holdings
            _badge(c, f"{letter}  {worth}" if counts else letter, 9, 52, numerals(21), colour)
        if isinstance(card, Pirate):
            _badge(c, astro(card.ransom), 9, 52, numerals(21), colour)
            _badge(c, f"{glyph('cannon')}{card.strength}", 215, 52, numerals(26), colour, align=1)
        c.text(words.text_of(card, stakes).formula, LARGE.cx, 254, numerals(30), MAIN, CENTRE, 208)
        c.text(words.text_of(card, stakes).caption, LARGE.cx, 292, SMALL, SECOND, CENTRE, 214)
    c.plate(LARGE, Plate(border=family(card).colour, radius=13, edge=2.5))


@drawing(SMALL_CARD.w, SMALL_CARD.h, radius=9)
def small_card(c: Canvas, card: Sighting, stakes: Stakes = USUAL_STAKES) -> None:
    if isinstance(card, FaceDown):
        c.cover("backs/pirate", SMALL_CARD)
        c.text(astro(card.ransom), SMALL_CARD.cx, 134, numerals(24), MAIN, CENTRE, 104)
    else:
        name = str(card.name)
        head = 28 if c.measure(name, LABEL)[0] <= 112 else 48
        _body(c, card, SMALL_CARD, head, 38)
        # Two lines are narrowed, so that Chinese, which breaks anywhere, does not leave one hanzi alone.
        room = 112 if head < 48 or " " in name else min(c.measure(name, LABEL)[0] * 0.72, 112)
        c.paragraph(name, Box.around(SMALL_CARD.cx, 1 + head / 2, room, head), LABEL, MAIN, CENTRE, 0.5)
        if letter := site_letter(card):
            _badge(c, letter, 6, head + 5, numerals(18), family(card).colour)
        plain = isinstance(card, cards.MissionPlanet | cards.LostPlanet)
        worded = isinstance(card, Market) and card.terms and card.terms.buy != card.terms.sell
        font = LABEL if plain else bold(20) if worded else numerals(22)
        c.text(
            words.text_of(card, stakes).short_formula, SMALL_CARD.cx, 141, font, SECOND if plain else MAIN, CENTRE, 110
        )
    c.plate(SMALL_CARD, Plate(border=family(card).colour, radius=9, edge=2))


@drawing(SMALL_CARD.w, SMALL_CARD.h, radius=9)
def card_back(c: Canvas, sector: int | None) -> None:
    """None is the reserve."""
    c.cover(f"backs/{'reserve' if sector is None else sector + 1}", SMALL_CARD)
    c.plate(SMALL_CARD, Plate(border="#a8aebc" if sector is None else "#d8b878", radius=9, edge=2))


class _Livery(NamedTuple):
    """How a kind of council card looks. `overlay` lies over its planet."""

    colour: str
    ground: str
    sign: str
    overlay: str = ""


def _livery(card: CouncilCard) -> _Livery:
    match card:
        case cards.Creature():
            return _Livery("#ff7cb0", "#401838", "cannon")
        case cards.Trace():
            return _Livery("#8ce878", "#143828", "analyze", "amoeba/trace")
        case Mission():
            return _Livery(MISSION_GOLD, "#2a1c44", "mission")
        case cards.Call():
            return _Livery("#ffa060", "#40241c", "board", "asteroid/call")
        case cards.Impact():
            return _Livery(PIRATE_RED, "#4a1820", "warning")
        case cards.StationPart():
            return _Livery("#8cc8ff", "#182c54", "assemble")


def _task_body(c: Canvas, card: CouncilCard, box: Box, at: tuple[float, float], diameter: float) -> _Livery:
    livery = _livery(card)
    c.plate(box, Plate(livery.ground, "#0e1230"))
    if card.planet and not isinstance(card, cards.Creature):
        thumb(c, card.planet, *at, diameter)
    elif art.exists(name := f"thumbs/{card.id}"):
        # Clear of the words at the top right.
        c.icon(name, box.right - box.h * 0.5, box.h * 0.62, box.h * 0.9)
    if livery.overlay:
        c.icon(livery.overlay, *at, diameter * 1.25)
    c.plate(box, Plate(border=livery.colour + "c0", radius=11, edge=2))
    return livery


@drawing(MISSION.w, MISSION.h, radius=11)
def mission_card(c: Canvas, mission: CouncilCard) -> None:
    livery, text = _task_body(c, mission, MISSION, (268, 98), 132), task_text(mission)
    c.text(f"{glyph(livery.sign)} {text.heading.upper()}", 12, 22, SMALL_HEADING, livery.colour, width=290)
    c.text(str(mission.name), 14, 51, display(23), width=226)
    for y, (verb, signs) in zip((85, 116), text.rows, strict=False):
        c.text(verb, 14, y, SMALL, SECOND, width=46)
        c.text(signs, 62, y, numerals(22) if "\x01" in signs else TEXT, width=150)


@drawing(STRIP.w, STRIP.h, radius=11)
def mission_strip(c: Canvas, card: CouncilCard, waiting: int) -> None:
    """The card in less height. Of a call's groups, those that are no longer `waiting` are grey."""
    livery, text = _task_body(c, card, STRIP, (276, 76), 88), task_text(card)
    c.text(f"{glyph(livery.sign)} {text.heading}", 12, 17, LABEL, livery.colour, width=162)
    c.text(str(card.name), 14, 41, display(21), width=212)
    if isinstance(card, cards.Call):
        pitch = min(30, 170 / card.groups)
        for group in range(card.groups):
            here = group < waiting
            c.icon("icon-group", 27 + pitch * group, 68, 28, None if here else art.GREY, 1 if here else 0.3)
    else:
        for verb, signs in text.rows[:1]:
            c.text(verb, 14, 68, SMALL, SECOND, width=46)
            c.text(signs, 60, 68, numerals(20), width=130)


def _tip_text(card: Card | CouncilCard, explanation: str, note: str) -> str:
    flavour = "\n\n" + coloured(_("“{flavour}”").format(flavour=card.flavour), OFF) if str(card.flavour) else ""
    return explanation + (f"\n{note}" if note else "") + flavour


def card_tip(card: Sighting, note: str = "", stakes: Stakes = USUAL_STAKES) -> Tip:
    if isinstance(card, FaceDown):
        text = _("Only the ransom is known until you pay or fight.")
        return Tip(f"{glyph('pirate')} {_('Pirate')}", text, cards=(large_card(card),))
    text = _tip_text(card, words.text_of(card, stakes).explanation, note)
    return Tip(
        f"{glyph(family(card).sign)} {words.text_of(card, stakes).kind}", text, cards=(large_card(card, stakes),)
    )


def mission_tip(mission: CouncilCard, note: str = "") -> Tip:
    return Tip(str(mission.name), _tip_text(mission, task_text(mission).explanation, note))
