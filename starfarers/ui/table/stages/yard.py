"""The shipyard: what can be built and what is still missing, with scrapping and forced purchases."""

from functools import partial

from starfarers.engine.model import pieces
from starfarers.engine.model.cards import Numbers
from starfarers.engine.model.names import kind_name, part_name
from starfarers.engine.model.orders import Order
from starfarers.engine.model.pieces import Gear, Module, Part, Seat, Ship, Stock, deal_change, lots_in, minus
from starfarers.engine.model.player import Fit, bays, copies, forced_purchases, shortfall
from starfarers.engine.model.refusals import DoesNotFit, Fitting, Refusal
from starfarers.engine.model.steps import Step, Verb, step
from starfarers.engine.rules.commerce import FORCES
from starfarers.engine.rules.referee import refusal
from starfarers.engine.rules.shipyard import SCRAPS, fit_refusal, orders_of
from starfarers.engine.views.means import Deals, within_means
from starfarers.language import _
from starfarers.ui.cardfaces import mission_tip
from starfarers.ui.kit import CENTRE, RIGHT, Box, Canvas, Control, Frame, Tip
from starfarers.ui.kit.buttons import PERIL, PLAIN, Look, button, jump_key, surface
from starfarers.ui.kit.fonts import LABEL, SMALL, bold, display
from starfarers.ui.kit.palette import ALERT, DANGER, GO, MAIN, OFF, REWARD, SECOND
from starfarers.ui.kit.plates import PANEL, READY, TILE
from starfarers.ui.table import layout, tips
from starfarers.ui.table.deals import what_it_unlocks
from starfarers.ui.table.state import Table
from starfarers.ui.table.widgets import GEAR_SIZES, SHIP_SPRITES, heading, module_badge, stage_pips
from starfarers.wording import keys
from starfarers.wording.address import about
from starfarers.wording.advice import deals_in_words
from starfarers.wording.hardware import effect, part_title
from starfarers.wording.markup import amount, astro, coloured, glyph, mark

_MISSING = f'<circle cx="18" cy="18" r="16" fill="none" stroke="{DANGER}" stroke-width="2" stroke-dasharray="5 5"/>'
_HARDWARE: tuple[Part, ...] = (*Ship, *Gear)
_CELLS = layout.SHIPYARD.part(14, 52, 876, 216).grid(4, gap=12) + layout.SHIPYARD.part(14, 278, 876, 200).grid(3, 2, 10)
_KEYS = dict(zip(_CELLS, "1234567890", strict=True))


def tiles(numbers: Numbers, fit: Fit) -> dict[Part, Box]:
    """All that this ship can have built, and where the shipyard shows it."""
    return dict(zip((*_HARDWARE, *dict.fromkeys(bays(numbers, fit))), _CELLS, strict=False))


def next_order(table: Table, seat: Seat, part: Part) -> tuple[Order, Refusal | None]:
    """The order that the part's tile stands for, and what stands in its way apart from the cost."""
    players = table.position.players
    options = [
        (order, fit_refusal(table.numbers, players[seat].fit, players[seat.rival].fit.modules, order))
        for order in orders_of(table.numbers)
        if order.part is part
    ]
    return next((option for option in options if not option[1]), options[-1])


def _obstacle(why: Refusal, rival: str) -> str:
    if not isinstance(why, DoesNotFit):
        return _("Hangar full")
    if why.why is Fitting.TAKEN:
        return about(rival, _("{name} has it"), _("You have it")).format(name=rival)
    return f"{glyph('check')} {_('Fully built')}"


def _draw_price(c: Canvas, price: Stock, stock: Stock, x: float, y: float, align: float) -> None:
    """Each unit, in a dashed ring where it is missing. A long price is written out, with brackets for rings."""
    units = [(kind, unit >= stock[kind]) for count, kind in lots_in(price) for unit in range(count)]
    if len(units) > 4:
        amounts = [(amount(count, kind), count > stock[kind]) for count, kind in lots_in(price)]
        written = " ".join(coloured(f"({words})", ALERT) if missing else words for words, missing in amounts)
        c.text(written, x, y, LABEL, MAIN, align, 190 if align else 140)
        return
    for index, (kind, missing) in enumerate(units):
        middle = x + 35 * (index + 0.5 - len(units) * align)
        if missing:
            c.vector(Box.around(middle, y, 36, 36), _MISSING)
        c.icon(f"icon-{kind}", middle, y, 24 if missing else 30, alpha=0.7 if missing else 1)


def draw_shipyard(ui: Frame, table: Table, seat: Seat, building: bool) -> None:
    """While not `building`, it only shows the costs."""
    ui.plate(layout.SHIPYARD, PANEL)
    heading(ui, layout.SHIPYARD, _("Shipyard") if building else _("Build costs"), 220)
    fit = table.position.players[seat].fit
    for part, box in tiles(table.numbers, fit).items():
        _draw_tile(ui, table, seat, part, box, building)
    if len(bays(table.numbers, fit)) < pieces.MODULE_BAYS:
        _draw_workshop(ui, table, seat, _CELLS[-1], building)
    allowed = forced_purchases(table.numbers, table.position.players[seat].fit)
    if building and allowed:
        _draw_forcing(ui, table, allowed)
    else:
        ui.text(
            _("Dashed red: still missing"), layout.SHIPYARD.right - 18, layout.SHIPYARD.y + 26, SMALL, SECOND, RIGHT
        )


def _tile_tip(table: Table, seat: Seat, part: Part, level: int, deals: Deals) -> Tip:
    tip = tips.part_tip(table.numbers, seat, part, level)
    words = coloured(_("You can pay for it after {deals}.").format(deals=deals_in_words(deals)), REWARD)
    return tip._replace(text=f"{tip.text}\n{words}") if deals else tip


def _draw_tile(ui: Frame, table: Table, seat: Seat, part: Part, box: Box, building: bool) -> None:
    numbers, player = table.numbers, table.position.players[seat]
    order, obstacle = next_order(table, seat, part)
    price = order.cost(numbers)
    short = shortfall(player.stock, price)
    level = player.fit.modules[part] if isinstance(part, Module) else order.level
    several = copies(numbers, player.fit, part) if isinstance(part, Module) and numbers.supply[part].copies > 1 else 0
    help_ = within_means(table.position).get(order, ()) if table.reckons and seat is table.position.active else ()
    tip = partial(_tile_tip, table, seat, part, int(level == several) if several else level, help_)
    control = (
        table.move(order.move, key=_KEYS[box], box=box, tip=tip) if building else Control(f"cost {part}", box, tip=tip)
    )
    ready = not obstacle and not short
    control.preview = minus(pieces.NOTHING, price)
    box = surface(ui, control, Look(READY if ready else TILE, shine=GO))
    status, colour = _("Can build"), GO
    if obstacle:
        status, colour = _obstacle(obstacle, table.names[seat.rival]), SECOND
    elif short:
        status, colour = _("Need {count}").format(count=sum(short.missing)), ALERT
        if help_:
            missing = sum(short.missing) if isinstance(part, Module) else status
            status, colour = f"{glyph('trade')} {missing}", REWARD
    name, words = part_title(part, order.level), effect(numbers, seat, part, order.level)
    if isinstance(part, Module):
        # The point lies under the badge, as the longest Chinese name needs the whole line.
        scores = order.scores(numbers) and not obstacle
        badge = box.part(11, 8 if scores else 20, 56, 56)
        with ui.faded(0.5 if obstacle else 1):
            module_badge(ui, part, order.level, badge)
        ui.text(name, box.x + 80, box.y + 19, display(21), width=box.w - (132 if several else 88))
        ui.text(words, box.x + 80, box.y + 43, SMALL, SECOND, width=box.w - 86)
        if several:
            ui.text(f"{level}/{several}", box.right - 10, box.y + 19, LABEL, SECOND, RIGHT)
        if scores:
            ui.text(f"+{amount(1, 'victory')}", badge.cx, box.y + 78, LABEL, REWARD, CENTRE)
        if obstacle:
            ui.text(status, box.x + 80, box.y + 73, LABEL, colour, width=box.w - 86)
        else:
            _draw_price(ui, price, player.stock, box.x + 76, box.y + 74, 0)
            ui.text(f"{glyph('check')}" if ready else status, box.right - 8, box.y + 74, LABEL, colour, RIGHT, 64)
        return
    name_, size = (
        (SHIP_SPRITES[part], (176, 80)) if isinstance(part, Ship) else (f"{part}-{order.level}", GEAR_SIZES[part])
    )
    zoom = 1 if isinstance(part, Ship) else 1.2
    ui.pose(ui.sprite(name_, size[0] * zoom, size[1] * zoom), (box.cx, box.y + 52), -12, alpha=0.5 if obstacle else 1)
    ui.text(name, box.cx, box.y + 112, display(24), MAIN, CENTRE, box.w - 12)
    ui.text(words, box.cx, box.y + 137, SMALL, SECOND, CENTRE, box.w - 8)
    with ui.faded(0.5 if obstacle else 1):
        _draw_price(ui, price, price if obstacle else player.stock, box.cx, box.y + 168, 0.5)
    ui.text(status, box.cx, box.y + 199, LABEL, colour, CENTRE, box.w - 12)
    if isinstance(part, Ship) and building and not refusal(table.position, SCRAPS[part]):
        title = _("Scrap a {ship}").format(ship=part_name(part))
        explain = _("Frees a berth, for no refund, once no sector holds a site for this kind of ship.")
        scrap = table.move(
            SCRAPS[part],
            glyph("trash"),
            box=control.box.part(box.w - 48, 66, 42, 34),
            tip=partial(Tip, title, explain),
        )
        button(ui, scrap, PERIL, LABEL)


def _draw_workshop(ui: Frame, table: Table, seat: Seat, box: Box, building: bool) -> None:
    """The next stage of the part in hand."""
    player = table.position.players[seat]
    part, control = player.project, Control("workshop", box)
    if part and building:
        control = table.move(
            step(Verb.ASSEMBLE, part.id), key=_KEYS[box], box=box, tip=partial(mission_tip, part), id_="workshop"
        )
        control.preview = minus(pieces.NOTHING, part.pay)
    box = surface(ui, control, Look(READY if part and not shortfall(player.stock, part.pay) else TILE, shine=GO))
    ui.icon("icon-part", box.x + 39, box.cy, 56)
    ui.text(str(part.name) if part else _("Workshop"), box.x + 80, box.y + 19, display(21), width=box.w - 88)
    if part:
        stage_pips(ui, box.part(82, 37, 120, 12), player.stage, part.stages, REWARD)
        _draw_price(ui, part.pay, player.stock, box.x + 76, box.y + 74, 0)
        words = _("Stage {stage}").format(stage=player.stage + 1)
        ui.text(words, box.right - 8, box.y + 74, LABEL, SECOND, RIGHT, 90)
    else:
        rests = table.position.part_finished and seat is table.position.active
        words = _("The next part must wait a turn") if rests else _("Begin a part from the list on the right")
        ui.paragraph(words, box.part(80, 36, box.w - 88, 52), SMALL, SECOND, valign=0.5)


def _forcing_tip(table: Table, title: str, move: Step) -> Tip:
    return Tip(title, f"{_('The other player cannot refuse.')}\n{what_it_unlocks(table, move)}".strip())


def _draw_forcing(ui: Frame, table: Table, allowed: int) -> None:
    position, price = table.position, table.numbers.forced_price
    row = Box(layout.SHIPYARD.right - 14 - 270, layout.SHIPYARD.y + 8, 270, 38)
    left = allowed - position.forced
    words = table.about(
        position.active.rival,
        _("Buy from {name} for {price} ({count} left)"),
        _("May buy from you for {price} ({count} left)"),
        price=astro(price),
        count=max(left, 0),
    )
    ui.text(words, row.x - 12, row.cy, bold(20), MAIN if left > 0 else OFF, RIGHT, 400)
    for kind, move, cell in zip(pieces.RESOURCES, FORCES, row.grid(5, gap=5), strict=True):
        title = _("Buy 1 {kind} for {price} Astro").format(kind=kind_name(kind), price=price)
        control = table.move(move, mark(kind), box=cell, tip=partial(_forcing_tip, table, title, move))
        control.preview = deal_change(price, pieces.NOTHING, pieces.UNITS[kind])
        with ui.faded(0.45 if control.refusal else 1):
            button(ui, control, PLAIN)
    jump_key(ui, keys.FORCED, [move.text for move in FORCES])
