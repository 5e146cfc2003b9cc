"""In flight, in place of the four piles: what may still come in this one."""

from functools import partial

from starfarers.engine.model.cards import Card, MissionPlanet, Pirate
from starfarers.engine.model.names import sector_name
from starfarers.engine.model.position import Phase
from starfarers.engine.views.ahead import ahead
from starfarers.language import _, ngettext
from starfarers.ui.cardfaces import card_tip, site_letter, thumb
from starfarers.ui.kit import CENTRE, RIGHT, Box, Control, Frame
from starfarers.ui.kit.fonts import LABEL, SMALL, bold
from starfarers.ui.kit.palette import GO, MAIN, OFF, SECOND
from starfarers.ui.kit.plates import PANEL, READY
from starfarers.ui.table import layout
from starfarers.ui.table.state import Deck, Table
from starfarers.wording.advice import use_now
from starfarers.wording.card_text import text_of
from starfarers.wording.markup import astro, coloured, glyph

_LIST = layout.SECTORS.part(6, 46, layout.SECTORS.w - 12, layout.SECTORS.h - 52)


def shows_pile(table: Table) -> bool:
    position = table.position
    charted = table.star_chart and position.active is table.owner
    if not charted or not table.playback.flight or position.phase is Phase.PEEK:
        return False
    return position.flight is not None and not (position.phase is Phase.SENSOR and table.screen.curtained)


def draw_pile(ui: Frame, table: Table, title_width: float) -> None:
    box, position = layout.SECTORS, table.known
    known, unknown, unknown_chance = ahead(position)
    ui.plate(box, PANEL)
    title = _("Still in {sector}").format(sector=sector_name(position.flying.sector))
    ui.text(title, box.x + 16, box.y + 25, bold(22), SECOND, width=title_width)
    pitch = min(_LIST.h / max(len(known) + bool(unknown), 1), 36)
    uses = {card: use_now(position, card) if chance else "" for card, chance in known.items()}
    for index, card in enumerate(sorted(known, key=lambda card: (-known[card], not uses[card]))):
        _draw_card(ui, table, card, known[card], uses[card], _LIST.part(0, pitch * index, _LIST.w, pitch))
    if unknown:
        row = _LIST.part(0, pitch * len(known), _LIST.w, pitch)
        words = ngettext("{count} unknown card", "{count} unknown cards", unknown).format(count=unknown)
        ui.text("?", row.x + 19, row.cy, bold(22), OFF, CENTRE)
        ui.text(words, row.x + 38, row.cy, SMALL, SECOND, width=row.w - 92)
        ui.text(f"{unknown_chance:.0%}", row.right - 6, row.cy, LABEL, SECOND, RIGHT)
        ui.add(table.deck_control(Deck.UNSEEN, "ahead unknown", row, words, _reach_words(unknown_chance)))


def _reach_words(chance: float) -> str:
    return coloured(_("Chance to reach it in this flight: {chance:.0%}").format(chance=chance), GO)


def _draw_card(ui: Frame, table: Table, card: Card, chance: float, use: str, row: Box) -> None:
    signs = str(card.name) if isinstance(card, MissionPlanet) else text_of(card, table.stakes).short_formula
    if isinstance(card, Pirate):
        signs += f"  {astro(card.ransom)}"
    if use:
        use = use if ui.measure(signs + use, LABEL)[0] < row.w - 104 else glyph("check")
        ui.plate(row.inset(0, 1), READY._replace(cut=0, radius=6))
    with ui.faded(1 if chance else 0.5):
        thumb(ui, card, row.x + 19, row.cy, 22)
        edge = row.right - 52
        if use or site_letter(card):
            edge = ui.text(use or site_letter(card), edge - 4, row.cy, LABEL, GO if use else SECOND, RIGHT).x
        ui.text(signs, row.x + 38, row.cy, LABEL, MAIN, width=round(edge - row.x) - 42)
        ui.text(f"{chance:.0%}", row.right - 6, row.cy, LABEL, MAIN, RIGHT)
    ui.add(Control(f"ahead {card.id}", row, tip=partial(card_tip, card, _reach_words(chance), table.stakes)))
