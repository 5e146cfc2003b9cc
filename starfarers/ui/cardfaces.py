"""Cards and missions as pictures, and the tips that explain them."""

from starfarers.engine.kinds.catalogue import site_for
from starfarers.engine.model.cards import (
    Card,
    Colony,
    FaceDown,
    LostPlanet,
    Market,
    MarketStyle,
    Mission,
    MissionPlanet,
    Pirate,
    Sighting,
)
from starfarers.engine.model.pieces import Ship
from starfarers.language import _, pgettext
from starfarers.ui.kit import art
from starfarers.ui.kit.box import Box
from starfarers.ui.kit.canvas import CENTRE, Canvas, drawing
from starfarers.ui.kit.controls import Tip
from starfarers.ui.kit.palette import (
    LABEL,
    MAIN,
    OFF,
    OUTLINE,
    SECOND,
    SMALL,
    TEXT,
    Font,
    bold,
    display,
    mixed,
    numerals,
)
from starfarers.ui.kit.plates import Plate
from starfarers.wording import card_text as words
from starfarers.wording.markup import amount, astro, coloured, glyph, mark, prize

LARGE, SMALL_CARD, MISSION = Box(0, 0, 224, 314), Box(0, 0, 116, 160), Box(0, 0, 312, 140)
PIRATE_RED, MISSION_GOLD = "#ff5c5c", "#ffc45c"
_FAMILIES = {
    "colony": ("#6fd470", "colony"),
    "market": ("#58aaff", "trade"),
    "library": ("#48d8e8", "library"),
    "outpost": ("#c08cff", "outpost"),
    "planet": (MISSION_GOLD, "mission"),
    "pirate": (PIRATE_RED, "pirate"),
    "lost": ("#8a94ac", "lost"),
}
_FOOT = Plate("#101a3c", "#080e24")


def family(card: Sighting) -> str:
    match card:
        case Colony():
            return "colony"
        case Market():
            return "market" if card.style is MarketStyle.PLANET else card.style.value
        case MissionPlanet():
            return "planet"
        case Pirate() | FaceDown():
            return "pirate"
        case LostPlanet():
            return "lost"


def colour_of(card: Sighting) -> str:
    return _FAMILIES[family(card)][0]


def emblem(card: Sighting) -> str:
    return glyph(_FAMILIES[family(card)][1])


def picture(card: Sighting, folder: str) -> str:
    """The name of the card's art. A card from an edited file gets its family's stand-in."""
    if isinstance(card, FaceDown):
        return f"{folder}/facedown"
    if art.exists(f"{folder}/{card.id}"):
        return f"{folder}/{card.id}"
    return f"{folder}/any_{family(card).replace('library', 'outpost')}"


def thumb(c: Canvas, card: Card, cx: float, cy: float, diameter: float) -> None:
    c.icon(picture(card, "thumbs"), cx, cy, diameter * 1.25)


def _body(c: Canvas, card: Card, box: Box, head: float, foot: float) -> None:
    colour = colour_of(card)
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


def _corner_letter(card: Card) -> str:
    """The printed game's signs for a colony and a trading post."""
    return {Ship.COLONY: pgettext("colony", "C"), Ship.TRADE: pgettext("post", "T"), None: ""}[site_for(card)]


@drawing(LARGE.w, LARGE.h, radius=13)
def large_card(c: Canvas, card: Sighting) -> None:
    if isinstance(card, FaceDown):
        c.cover("backs/pirate", LARGE)
        c.text(_("PIRATES"), LARGE.cx, 38, Font("Oxanium-700", 24, 2), MAIN, CENTRE, 190)
        c.text(_("Pay {price}").format(price=astro(card.ransom)), LARGE.cx, 250, numerals(30), MAIN, CENTRE, 200)
        c.text(_("or fight an unknown foe"), LARGE.cx, 284, SMALL, SECOND, CENTRE, 200)
    else:
        colour = colour_of(card)
        _body(c, card, LARGE, 44, 88)
        c.text(coloured(emblem(card), mixed(colour, MAIN, 0.5)), 9, 23, bold(19))
        name = str(card.name)
        c.text(name, 40, 23, display(23) if c.measure(name, display(18))[0] <= 178 else bold(20), width=178)
        if letter := _corner_letter(card):
            worth = amount(card.friendship, "friendship") if isinstance(card, Market) else amount(1, "victory")
            _badge(c, f"{letter}  {worth}", 9, 52, numerals(21), colour)
        if isinstance(card, Pirate):
            _badge(c, astro(card.ransom), 9, 52, numerals(21), colour)
            _badge(c, f"{glyph('cannon')}{card.strength}", 215, 52, numerals(26), colour, align=1)
        c.text(words.formula(card), LARGE.cx, 254, numerals(30), MAIN, CENTRE, 208)
        c.text(words.caption(card), LARGE.cx, 292, SMALL, SECOND, CENTRE, 214)
    c.plate(LARGE, Plate(border=colour_of(card), radius=13, edge=2.5))


@drawing(SMALL_CARD.w, SMALL_CARD.h, radius=9)
def small_card(c: Canvas, card: Sighting) -> None:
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
        if letter := _corner_letter(card):
            _badge(c, letter, 6, head + 5, numerals(18), colour_of(card))
        plain = family(card) in ("planet", "lost")
        worded = isinstance(card, Market) and card.terms and card.terms.buy != card.terms.sell
        c.text(
            words.short_formula(card),
            SMALL_CARD.cx,
            141,
            LABEL if plain else bold(20) if worded else numerals(22),
            SECOND if plain else MAIN,
            CENTRE,
            110,
        )
    c.plate(SMALL_CARD, Plate(border=colour_of(card), radius=9, edge=2))


@drawing(SMALL_CARD.w, SMALL_CARD.h, radius=9)
def card_back(c: Canvas, sector: int | None) -> None:
    """None is the reserve."""
    c.cover(f"backs/{'reserve' if sector is None else sector + 1}", SMALL_CARD)
    c.plate(SMALL_CARD, Plate(border="#a8aebc" if sector is None else "#d8b878", radius=9, edge=2))


@drawing(MISSION.w, MISSION.h, radius=11)
def mission_card(c: Canvas, mission: Mission) -> None:
    c.plate(MISSION, Plate("#2a1c44", "#0e1230"))
    thumb(c, mission.planet, 268, 98, 132)
    c.text(
        f"{glyph('mission')} {str(mission.planet.name).upper()}",
        12,
        22,
        Font("Oxanium-600", 18, 2),
        MISSION_GOLD,
        width=290,
    )
    c.text(str(mission.name), 14, 51, display(23), width=226)
    for y, (verb, signs) in ((85, words.demand(mission)), (116, (_("Get"), prize(mission.reward)))):
        c.text(verb, 14, y, SMALL, SECOND, width=46)
        c.text(signs, 62, y, numerals(22) if "\x01" in signs else TEXT, width=150)
    c.plate(MISSION, Plate(border=MISSION_GOLD + "c0", radius=11, edge=2))


def _flavour(card: Card | Mission) -> str:
    return "\n\n" + coloured(_("“{flavour}”").format(flavour=card.flavour), OFF) if str(card.flavour) else ""


def card_tip(card: Sighting, note: str = "") -> Tip:
    if isinstance(card, FaceDown):
        text = _("Only the ransom is known until you pay or fight.")
        return Tip(f"{mark('fame')} {_('Pirate')}", text, cards=(large_card(card),))
    text = words.explanation(card) + (f"\n{note}" if note else "") + _flavour(card)
    return Tip(f"{emblem(card)} {words.card_type(card)}", text, cards=(large_card(card),))


def mission_tip(mission: Mission, note: str = "") -> Tip:
    return Tip(
        str(mission.name), words.mission_explanation(mission) + (f"\n{note}" if note else "") + _flavour(mission)
    )
