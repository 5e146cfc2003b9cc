"""Choosing a sector: the star chart of what has been seen, or, without it, the four piles."""

from functools import partial

from starfarers.engine.model.cards import Card, Market, Pirate
from starfarers.engine.model.names import sector_name
from starfarers.engine.model.player import sensor_range, speed
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.rules.actions import visit_refusal
from starfarers.engine.views.odds import reach_chance, reach_chance_in_flight
from starfarers.language import _, ngettext
from starfarers.ui.cardfaces import PIRATE_RED, card_back, card_tip, family, site_letter, thumb
from starfarers.ui.kit import CENTRE, Box, Canvas, Frame, Tip, drawing
from starfarers.ui.kit.controls import NO_TAB
from starfarers.ui.kit.fonts import LABEL, SMALL, Font, numerals
from starfarers.ui.kit.palette import GO, INK, MAIN, OFF, SECOND, SECTOR_COLOURS, mixed
from starfarers.ui.kit.plates import CHIP, Plate, halo
from starfarers.ui.table import layout
from starfarers.ui.table.stages.row import DASHED
from starfarers.ui.table.state import Table
from starfarers.ui.table.widgets import pill
from starfarers.wording.advice import use_now
from starfarers.wording.card_text import short_name, text_of
from starfarers.wording.markup import coloured, glyph
from starfarers.wording.stakes import USUAL_STAKES, Stakes

_SECTOR, _SLOT = Box(0, 0, 618, 240), Box(0, 0, 116, 94)
_SMALL_THUMB = 38
_NAME = Font("Oxanium-700", 26, 2)
_UNKNOWN = f'<circle cx="58" cy="40" r="25" {DASHED}/>'


@drawing(_SECTOR.w, _SECTOR.h, radius=8)
def _backdrop(c: Canvas, sector: int) -> None:
    colour = SECTOR_COLOURS[sector]
    c.cover(f"sky/sector-{sector + 1}", _SECTOR)
    c.plate(_SECTOR._replace(h=40), Plate(mixed(colour, INK, 0.45) + "e0", mixed(colour, INK, 0.7) + "d0"))
    c.plate(_SECTOR, Plate(border=mixed(colour, MAIN, 0.15), radius=8))


@drawing(_SLOT.w, _SLOT.h)
def _slot(c: Canvas, card: Card | None, use: str, stakes: Stakes = USUAL_STAKES) -> None:
    if card is None:
        c.vector(_SLOT, _UNKNOWN)
        c.text("?", 58, 40, numerals(22), OFF, CENTRE)
        return
    if use:
        c.plate(_SLOT.inset(2), Plate("#14606ce8", "#0c3444e8", GO, radius=7))
    name = str(card.name)
    if c.measure(name, LABEL)[0] > 108:
        name = short_name(card)
    c.text(name, 58, 14, LABEL, MAIN if use else "#d4def2", CENTRE, _SLOT.w)
    site = site_letter(card) if isinstance(card, Market) else ""
    if use:
        strip = Box(6, 30, 78 if site else 104, 26)
        c.plate(strip, Plate("#86f8e6", "#3cd0bc", radius=7))
        c.text(use, strip.cx, strip.cy, LABEL, INK, CENTRE, strip.w - 4)
    else:
        thumb(c, card, 58, 45, _SMALL_THUMB)
    if site:
        c.plate(Box(87, 30, 24, 26), CHIP._replace(radius=6, border=family(card).colour))
        c.text(site, 99, 43, LABEL, MAIN, CENTRE)
    signs = text_of(card, stakes).short_formula
    tag = Box.around(58, 77, min(round(c.measure(signs, LABEL)[0]) + 18, 110), 26)
    c.plate(tag, CHIP._replace(radius=13, border=PIRATE_RED if isinstance(card, Pirate) else CHIP.border))
    c.text(signs, 58, 77, LABEL, MAIN, CENTRE, 106)


def prepare_slot(ui: Frame, card: Card, stakes: Stakes) -> None:
    """Renders the card's pictures on the chart ahead of need."""
    ui.pose(_slot(card, "", stakes), (0, 0))


def _is_behind(position: Position, sector: int, card: Card) -> bool:
    """Whether the flight under way can no longer use this card of its sector."""
    flight = position.flight
    if not flight or flight.sector != sector or not flight.row:
        return False
    if card is flight.here:
        return bool(visit_refusal(position))
    return not reach_chance_in_flight(position, card)


def _entries(position: Position, sector: int) -> list[tuple[Card, str]]:
    """The sector's known cards with what each is good for, the useful ones first."""
    cards = position.sectors[sector].cards
    uses = [(card, "" if _is_behind(position, sector, card) else use_now(position, card)) for card in cards]
    return sorted(uses, key=lambda entry: not entry[1])


def _reach(table: Table, sector: int, card: Card | None) -> float | None:
    """The owner's chance of turning that card up in this turn's flight; None if it is not theirs to make."""
    position = table.known
    if position.active is not table.owner:
        return None
    if flight := position.flight:
        return reach_chance_in_flight(position, card) if flight.sector == sector and flight.row else None
    if position.phase is not Phase.SECTOR:
        return None
    fit = position.player.fit
    return reach_chance(position, speed(fit, position.roll), sensor_range(table.numbers, fit))


def _slot_tip(table: Table, sector: int, card: Card | None) -> Tip:
    chance = _reach(table, sector, card)
    words = _("Chance to reach it in this flight: {chance:.0%}")
    note = "" if chance is None else coloured(words.format(chance=chance), GO)
    if card:
        return card_tip(card, note, table.stakes)
    private = _("With two people at one screen, what only a Sensor saw is left out.") * table.screen.curtained
    lines = _("Cards are marked on the chart as they are turned up."), private, note
    return Tip(_("Not seen yet"), "\n".join(filter(None, lines)))


def draw_chart(ui: Frame, table: Table) -> None:
    position = table.known.copy()
    if position.active is not table.owner:
        position.active, position.flight = table.owner, None
    for sector, box in enumerate(layout.STAGE.grid(2, 2, 10)):
        id_, entries = f"sector {sector + 1}", _entries(position, sector)
        ui.add(control := table.sector_choice(sector, id_, box))
        ui.pose(_backdrop(sector), box.centre)
        end = ui.text(sector_name(sector).upper(), box.x + 16, box.y + 21, _NAME).right
        seen = _("{seen} of {size} seen").format(seen=len(entries), size=table.numbers.sector_size)
        ui.text(seen, end + 12, box.y + 22, SMALL, "#d4def2")
        right = box.right - 10
        if useful := sum(bool(use) for _card, use in entries):
            right = pill(ui, _("{count} useful now").format(count=useful), right, box.y + 20).x - 6
        if pirates := sum(isinstance(card, Pirate) for card, _use in entries):
            label = ngettext("{count} pirate", "{count} pirates", pirates).format(count=pirates)
            pill(ui, f"{glyph('pirate')} {label}", right, box.y + 20, "#ff7c7c")
        unseen: list[tuple[Card | None, str]] = [(None, "")] * position.sectors[sector].undealt
        for index, (cell, (card, use)) in enumerate(
            zip(box.part(9, 45, 600, 190).grid(5, 2), [*entries, *unseen], strict=False)
        ):
            behind = card is not None and _is_behind(position, sector, card)
            ui.pose(_slot(card, use, table.stakes), cell.centre, alpha=0.45 if behind else 1)
            slot = table.sector_choice(sector, f"{id_} place {index}", cell.inset(6))
            slot.tip, slot.tab_rank = partial(_slot_tip, table, sector, card), NO_TAB
            ui.add(slot)
        attended = ui.attended in (f"fly {sector + 1}", f"pile {sector + 1}") or (ui.attended or "").startswith(id_)
        if glow := ui.fade((id_, "glow"), bool(control.action) and attended, 120):
            ui.plate(box, halo(GO, radius=8, reach=12), glow)


def draw_piles(ui: Frame, table: Table) -> None:
    for sector, cell in enumerate(layout.STAGE.inset(40, 0).grid(4)):
        box = Box.around(cell.cx, cell.cy - 24, 232, 320)
        ui.add(control := table.sector_choice(sector, f"sector {sector + 1}", box))
        warmth = ui.warmth(control.id) * bool(control.action)
        for depth in (12, 6):
            ui.plate(box.moved(depth, depth), Plate("#2a2420", "#16120f", "#6a5a3c", radius=18))
        box = box.moved(0, -4 * warmth)
        ui.plate(box, halo(GO, radius=18, reach=22), warmth)
        ui.pose(card_back(sector), box.centre, zoom=2)
        ui.text(sector_name(sector).upper(), cell.cx, cell.bottom - 56, _NAME, GO if warmth > 0.5 else MAIN, CENTRE)
        ui.text(
            _("{count} cards").format(count=table.numbers.sector_size), cell.cx, cell.bottom - 24, SMALL, SECOND, CENTRE
        )
