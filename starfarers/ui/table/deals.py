"""Choosing the amount of a deal, in flight and at a post. Every amount shows its total and previews the dials."""

from functools import partial

from starfarers.engine.kinds.market import all_deals
from starfarers.engine.model.cards import Market, Terms
from starfarers.engine.model.names import kind_name, lots_name
from starfarers.engine.model.pieces import NOTHING, UNITS, Stock, deal_change, lots_in, plus
from starfarers.engine.model.refusals import Short
from starfarers.engine.model.steps import Step, Verb, deal
from starfarers.engine.rules.referee import refusal
from starfarers.language import _
from starfarers.ui.kit import CENTRE, TABLE, Box, Control, Frame, Tip
from starfarers.ui.kit.buttons import ACCENT, DISABLED, PLAIN, QUIET, button, surface
from starfarers.ui.kit.fonts import LABEL, bold, numerals
from starfarers.ui.kit.palette import GO, SECOND
from starfarers.ui.table.state import EMPTY_BASKET, Table
from starfarers.wording import keys
from starfarers.wording.advice import unlocked, unlocks_in_words
from starfarers.wording.markup import astro, coloured, glyph, lots, mark

_ROW_PITCH, _TALL_ROW_PITCH = 50, 62


def _lots_of(move: Step) -> Stock:
    return plus(move.gives, move.gets)


def deal_label(terms: Terms, move: Step) -> str:
    words = _("Buy {lots} for {price}") if any(move.gets) else _("Sell {lots} for {price}")
    return words.format(lots=lots(_lots_of(move)), price=astro(terms.price * sum(_lots_of(move))))


def _deal_tip(table: Table, terms: Terms, move: Step) -> Tip:
    words = _("Buy {lots} for {price} Astro") if any(move.gets) else _("Sell {lots} for {price} Astro")
    title = words.format(lots=lots_name(_lots_of(move)), price=terms.price * sum(_lots_of(move)))
    return Tip(title, what_it_unlocks(table, move))


def what_it_unlocks(table: Table, move: Step) -> str:
    if not table.reckons or refusal(table.position, move):
        return ""
    words = unlocks_in_words(unlocked(table.position, move))
    return "\n".join(coloured(line, GO) for line in words.splitlines())


def _reworded(why: object, move: Step) -> object:
    """One is short of what one must pay, not of what one might sell."""
    if not isinstance(why, Short) or not any(move.gives):
        return why
    kind = lots_in(why.missing)[0][1]
    held = move.gives[kind] - why.missing[kind]
    words = _("you have only {count} {kind} to sell") if held else _("you have no {kind} to sell")
    return words.format(count=held, kind=kind_name(kind))


def deal_control(table: Table, terms: Terms, move: Step, box: Box = TABLE, key: str = "", id_: str = "") -> Control:
    control = table.move(move, deal_label(terms, move), key, box, partial(_deal_tip, table, terms, move), id_)
    control.refusal = _reworded(control.refusal, move)
    control.preview = deal_change(terms.price, move.gives, move.gets)
    return control


def largest_deals(table: Table, market: Market) -> list[Step]:
    """The largest purchase and the largest sale that can be made, or else the smallest, which is refused."""
    if market.terms is None or len(market.terms.kinds) > 1:
        return []
    largest: dict[Verb, Step] = {}
    for move in all_deals(market.terms):
        if move.verb not in largest or not refusal(table.position, move):
            largest[move.verb] = move
    return list(largest.values())


def is_mixed(terms: Terms) -> bool:
    return len(terms.kinds) > 1 and terms.limit != 1


def _amounts(table: Table, terms: Terms, buying: bool, post: str) -> list[Step]:
    capacity = table.position.capacity(table.position.active)
    moves = [move for move in all_deals(terms, post) if any(move.gets) == buying]
    return [move for move in moves if all(map(int.__le__, _lots_of(move), capacity))]


def _pitch(table: Table, terms: Terms, at_post: bool) -> int:
    """A post's narrow buttons take two lines from three amounts on."""
    if not at_post or len(terms.kinds) > 1:
        return _ROW_PITCH
    room = table.position.capacity(table.position.active)[terms.kinds[0]]
    return _TALL_ROW_PITCH if min(terms.limit or room, room) > 2 else _ROW_PITCH


def row_count(terms: Terms | None) -> int:
    return terms.buy + terms.sell + is_mixed(terms) if terms else 0


def post_height(table: Table, terms: Terms | None) -> int:
    return _pitch(table, terms, True) * row_count(terms) if terms else 0


def draw_deals(ui: Frame, table: Table, market: Market, box: Box, at_post: bool) -> None:
    """A row for buying and a row for selling, from the top of the box."""
    terms, post = market.terms, market.id if at_post else ""
    assert terms is not None
    pitch, y = _pitch(table, terms, at_post), box.y
    for buying, allowed, word in ((True, terms.buy, _("Buy")), (False, terms.sell, _("Sell"))):
        if not allowed:
            continue
        indent = 42 if at_post else 48
        row = Box(box.x + indent, y, box.w - indent, pitch - 6)
        ui.text(word, box.x, row.cy, bold(20), SECOND, width=indent - 2)
        if is_mixed(terms):
            _draw_basket_row(ui, table, market, buying, post, row)
        else:
            moves = _amounts(table, terms, buying, post)
            cells = row.grid(max(len(moves), 2), gap=5)
            shift = keys.SELLING * (not buying)
            for number, (move, cell) in enumerate(zip(moves, cells, strict=False), 1):
                _draw_amount(
                    ui, deal_control(table, terms, move, cell, "" if at_post else f"{shift}{number}"), terms, move
                )
        y += pitch
    if is_mixed(terms):
        _draw_basket(ui, table, market, post, Box(box.x, y, box.w, 44))


def _draw_amount(ui: Frame, control: Control, terms: Terms, move: Step) -> None:
    look = DISABLED if control.refusal else PLAIN
    box = surface(ui, control, look)
    wares, price = lots(_lots_of(move)), astro(terms.price * sum(_lots_of(move)))
    with ui.faded(0.45 if control.refusal else 1):
        if box.w > 140:
            ui.text(
                f"{wares} {coloured(_('for'), SECOND)} {price}", box.cx, box.cy, bold(22), align=CENTRE, width=box.w - 6
            )
        elif box.w > 100:
            ui.text(f"{wares}  {price}", box.cx, box.cy, bold(22), align=CENTRE, width=box.w - 10)
        elif box.w < 56 and len(terms.kinds) > 1:
            ui.text(wares.lstrip("1"), box.cx, box.cy, bold(24), align=CENTRE)
        else:
            tall = box.h > _ROW_PITCH
            ui.text(wares, box.cx, box.y + box.h * 0.28, numerals(24 if tall else 18), align=CENTRE)
            ui.text(price, box.cx, box.y + box.h * 0.75, bold(21) if tall else LABEL, SECOND, CENTRE)


def _draw_basket_row(ui: Frame, table: Table, market: Market, buying: bool, post: str, row: Box) -> None:
    assert market.terms is not None
    chosen = table.basket[2] if table.basket[:2] == (market.id, buying) else NOTHING
    for kind, cell in zip(market.terms.kinds, row.grid(len(market.terms.kinds), gap=5), strict=True):
        more = plus(chosen, UNITS[kind])
        add = partial(setattr, table, "basket", (market.id, buying, more))
        control = table.choice(
            f"basket {market.id} {'buy' if buying else 'sell'} {kind}", add, "+" * (cell.w > 60) + mark(kind), box=cell
        )
        control.refusal = _reworded(refusal(table.position, move := deal(buying, more, post)), move)
        with ui.faded(0.6 if control.refusal else 1):
            button(ui, control, ACCENT if chosen[kind] else PLAIN, bold(20))


def _draw_basket(ui: Frame, table: Table, market: Market, post: str, row: Box) -> None:
    assert market.terms is not None
    owner, buying, chosen = table.basket
    if owner != market.id:
        words = _("Choose up to {limit}, at {price} each").format(
            limit=market.terms.limit, price=astro(market.terms.price)
        )
        ui.text(words, row.cx, row.cy, LABEL, SECOND, CENTRE, row.w)
        return
    control = deal_control(table, market.terms, deal(buying, chosen, post), row._replace(w=row.w - 50))
    button(ui, control, ACCENT, bold(20))
    clear, corner = partial(setattr, table, "basket", EMPTY_BASKET), Box(row.right - 44, row.y, 44, 44)
    control = table.choice("empty basket", clear, glyph("cross"), box=corner, tip=partial(Tip, _("Start again")))
    button(ui, control, QUIET)
