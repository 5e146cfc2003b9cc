"""The stage on which a module is chosen: to leave out, to start with, or to take a pirate's hit."""

from functools import partial

from starfarers.engine.model.cards import Numbers
from starfarers.engine.model.names import NUMERALS, module_name
from starfarers.engine.model.pieces import MODULE_BY_NAME, MOON, PASSENGER, SEATS, SUN, Module
from starfarers.engine.model.player import Player, bays, cabins, copies
from starfarers.engine.model.position import Phase
from starfarers.engine.model.steps import HEAD_STARTS, Verb, step
from starfarers.engine.rules.turns import module_choices
from starfarers.engine.setup import Setup
from starfarers.language import _, ngettext
from starfarers.ui.kit import CENTRE, RIGHT, Frame
from starfarers.ui.kit.buttons import DISABLED, PERIL, Look, surface
from starfarers.ui.kit.fonts import LABEL, SMALL, TEXT, bold, display, numerals
from starfarers.ui.kit.palette import ALERT, GO, MAIN, REWARD, SECOND
from starfarers.ui.kit.plates import PANEL, READY, TILE
from starfarers.ui.table import layout, tips
from starfarers.ui.table.state import Table
from starfarers.ui.table.widgets import heading, module_badge, pill
from starfarers.wording.council_text import groups_name
from starfarers.wording.hardware import effect, part_title, purpose
from starfarers.wording.markup import astro, crest, glyph

_CELLS = layout.STAGE.part(16, 48, 1216, 426)


def _head_starts(setup: Setup) -> str:
    """Empty if both begin alike."""
    if all(setup.begins_with(MOON, what) == setup.begins_with(SUN, what) for what in HEAD_STARTS):
        return ""
    moon, sun = (
        f"{crest(seat)} {astro(setup.begins_with(seat, 'astro'))} "
        f"{setup.begins_with(seat, 'boosters')}{glyph('speed')} {setup.begins_with(seat, 'cannons')}{glyph('cannon')}"
        for seat in SEATS
    )
    return _("Head start: {moon} against {sun}").format(moon=moon, sun=sun)


def _draw_sheet(ui: Frame, table: Table, title: str) -> None:
    box = layout.STAGE
    ui.plate(box, PANEL)
    heading(ui, box, title, 560)
    if not table.position.turn:
        ui.text(_head_starts(table.bulletin.setup), box.right - 18, box.y + 25, bold(22), REWARD, RIGHT, 620)


def draw_omissions(ui: Frame, table: Table) -> None:
    numbers, seat = table.numbers, table.position.actor
    fit = table.position.players[seat].fit
    _draw_sheet(ui, table, _("Choose what to do without"))
    moves = [step(Verb.OMIT, str(module)) for module in numbers.modules]
    *cells, summary = _CELLS.grid(len(moves) // 2 + 1, 2, 10)
    for index, (move, module, cell) in enumerate(zip(moves, numbers.modules, cells, strict=False)):
        left, supply = copies(numbers, fit, module), numbers.supply[module]
        control = table.move(move, key=str(index + 1), box=cell, tip=partial(tips.part_tip, numbers, seat, module, 0))
        box = surface(ui, control, Look(TILE, shine=ALERT) if left else DISABLED)
        with ui.faded(1 if left else 0.35):
            module_badge(ui, module, 1, box.part(12, 10, 44, 44))
            name = module_name(module) + f" × {left}" * (supply.copies > 1)
            ui.text(name, box.x + 66, box.y + 32, display(24), width=box.w - (106 if left else 178))
            for level in range(1, supply.levels + 1):
                y = box.y + 46 + 24 * level
                ui.text(NUMERALS[level] * (supply.levels > 1), box.x + 24, y, numerals(18), SECOND, CENTRE)
                ui.text(effect(numbers, seat, module, level), box.x + 42, y, LABEL, REWARD, width=box.w - 50)
            ui.paragraph(purpose(numbers, module), box.part(14, 110, box.w - 24, 94), SMALL, SECOND)
        if not left:
            pill(ui, f"{glyph('cross')}{_('Left out')}", box.right - 8, box.y + 32, ALERT)
        elif left <= supply.kept:
            ui.icon("glyph-lock", box.right - 24, box.y + 32, 24, SECOND)
        else:
            ui.icon("glyph-trash", box.right - 24, box.y + 32, 24, ALERT)
    count = numbers.omissions - len(fit.omitted)
    ui.text(str(count), summary.cx, summary.y + 48, numerals(68), GO, CENTRE)
    words = ngettext("more module to leave out", "more modules to leave out", count)
    ui.text(words, summary.cx, summary.y + 100, bold(22), MAIN, CENTRE, summary.w - 12)
    words = _("The ship has no room for them all. What you leave out can never be built.")
    ui.paragraph(words, summary.part(12, 122, summary.w - 24, 80), SMALL, SECOND, CENTRE)


def _loss(numbers: Numbers, player: Player, module: Module) -> str:
    if module is PASSENGER:
        stranded = player.aboard - cabins(numbers, player.fit) + numbers.cabin_size
        words = _("One is lost, and with it {groups}.") if stranded > 0 else _("One is lost, but nobody with it.")
        return words.format(groups=groups_name(stranded))
    if player.fit.modules[module] == 1:
        return _("It is lost.")
    return (
        _("It drops to level I, and its victory point is lost.")
        if numbers.holdings_score
        else _("It drops to level I.")
    )


def draw_module_choice(ui: Frame, table: Table) -> None:
    """For the free first module, and for the one that takes a pirate's damage."""
    position, numbers, losing = table.position, table.numbers, table.position.phase is Phase.LOSE
    seat = position.actor
    player = position.players[seat]
    _draw_sheet(ui, table, _("Which module takes the hit?") if losing else _("Choose a first module"))
    moves = [step(Verb.LOSE, str(module)) for module in numbers.modules] if losing else module_choices(position)
    moves = [move for move in moves if MODULE_BY_NAME[move.subject] in bays(numbers, player.fit)]
    for index, (move, cell) in enumerate(zip(moves, _CELLS.grid(3, 2, 14), strict=False)):
        module = MODULE_BY_NAME[move.subject]
        level = min(player.fit.modules[module], numbers.supply[module].levels) if losing else 1
        control = table.move(
            move, key=str(index + 1), box=cell, tip=partial(tips.part_tip, numbers, seat, module, level * losing)
        )
        look = DISABLED if control.refusal else PERIL if losing else Look(READY if table.deciding else TILE, shine=GO)
        box = surface(ui, control, look)
        with ui.faded(0.45 if control.refusal else 1):
            module_badge(ui, module, level, box.part(20, 20, 72, 72))
            ui.text(part_title(module, level), box.x + 108, box.y + 39, display(28), width=box.w - 120)
            if level:
                gain = effect(numbers, seat, module, level)
                ui.text(gain, box.x + 108, box.y + 73, bold(22), REWARD, width=box.w - 120)
            words = _loss(numbers, player, module) if losing and level else purpose(numbers, module)
            ui.paragraph(words, box.part(20, 108, box.w - 40, 88), TEXT, ALERT if losing and level else SECOND)
