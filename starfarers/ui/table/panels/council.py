"""The column on the right: the council's face-up cards, under the scenario's goal if there is one."""

from functools import partial

from starfarers.engine.kinds.call import waiting
from starfarers.engine.kinds.catalogue import obstacle
from starfarers.engine.model import events as told
from starfarers.engine.model.cards import Call, Card, CouncilCard, Impact, Mission, StationPart
from starfarers.engine.model.names import sector_name
from starfarers.engine.model.pieces import NOTHING, SEATS, minus
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Verb, step
from starfarers.engine.rules.assembling import assembly_moves
from starfarers.engine.scenarios.registry import scenario_of
from starfarers.language import _
from starfarers.ui.cardfaces import MISSION, STRIP, mission_card, mission_strip, mission_tip
from starfarers.ui.kit import CENTRE, RIGHT, Box, Control, Frame, Tip
from starfarers.ui.kit.buttons import jump_key
from starfarers.ui.kit.fonts import LABEL, SMALL_HEADING, numerals
from starfarers.ui.kit.palette import ALERT, GO, MAIN, OFF, SEAT_COLOURS, SECOND
from starfarers.ui.kit.plates import CHIP, PANEL, halo
from starfarers.ui.table import layout
from starfarers.ui.table.goals.goal import Goal
from starfarers.ui.table.goals.looks import goal_of
from starfarers.ui.table.state import Deck, Panel, Table
from starfarers.ui.table.widgets import heading, pill, stage_pips
from starfarers.wording import keys
from starfarers.wording.council_text import needs
from starfarers.wording.hardware import sentence
from starfarers.wording.markup import coloured, glyph
from starfarers.wording.stories import aim

_STRIP_PITCH = 92


def place_of(position: Position, index: int) -> Box:
    """Where the face-up card of that number lies."""
    box = layout.MISSIONS
    if goal_of(position.cards):
        from_bottom = position.cards.numbers.open_missions - index
        return Box(box.x + 10, box.bottom - 2 - _STRIP_PITCH * from_bottom, STRIP.w, STRIP.h)
    return box.part(10, 44 + 148 * index, MISSION.w, MISSION.h)


def draw_council(ui: Frame, table: Table) -> None:
    box, position = layout.MISSIONS, table.position
    ui.plate(box, PANEL)
    if goal := goal_of(position.cards):
        _draw_goal(ui, table, goal)
    else:
        heading(ui, box, _("Council missions"), 262)
        ui.text(str(len(position.council)), box.right - 16, box.y + 25, numerals(18), OFF, RIGHT)
        deck = _("{count} more in the council's deck. One is turned up for each that is completed.").format(
            count=len(position.council)
        )
        ui.add(table.deck_control(Deck.COUNCIL, "council", box.part(0, 0, box.w, 42), _("Council missions"), deck))
        if not position.missions:
            words = _("The council has no more missions.")
            ui.paragraph(words, box.inset(30, 60), colour=OFF, align=CENTRE, valign=0.5)
    for index, card in enumerate(position.missions):
        place = place_of(position, index)
        fresh = table.playback.event == told.MissionPosted(position.active, card)
        with ui.faded(ui.fade((card, "in"), 1, 400, start=0 if fresh else None)):
            _draw_card(ui, table, card, place._replace(y=ui.glide(card, place.y, 380)))
    if position.phase is Phase.BUILD and not position.player.project:
        jump_key(ui, keys.SPECIAL, [move.text for move in assembly_moves(position)])


def _draw_goal(ui: Frame, table: Table, goal: Goal) -> None:
    box, position = layout.MISSIONS, table.position
    title = _(scenario_of(position.cards).title)
    view = box.part(2, 2, box.w - 4, place_of(position, 0).y - box.y - 6)
    goal.paint(ui, view.part(8, 28, view.w - 16, view.h - 50), position)
    ui.text(title.upper(), box.cx, box.y + 20, SMALL_HEADING, goal.colour, CENTRE, box.w - 24)
    ui.text(goal.status(position), box.cx, view.bottom - 12, LABEL, MAIN, CENTRE, box.w - 20)
    tip = partial(Tip, title, f"{aim(position.cards)}\n{_('Click for a closer look.')}")
    ui.add(Control("goal", view, partial(table.toggle, Panel.GOAL), key=keys.GOAL, tip=tip))
    ui.plate(view, halo(goal.colour, cut=10, edge=1.5, reach=10), ui.warmth("goal"))


def _sector_of(position: Position, planet: Card) -> int | None:
    return next((number for number, sector in enumerate(position.sectors) if planet in sector.cards), None)


def _readiness(card: CouncilCard) -> str:
    if isinstance(card, Call):
        return _("Has room")
    return _("Can pay") if any(card.pay) else _("Qualified") if isinstance(card, Mission) and needs(card) else _("Free")


def _draw_card(ui: Frame, table: Table, card: CouncilCard, box: Box) -> None:
    position, players = table.position, table.playback.players
    groups = waiting(card, *position.players) if isinstance(card, Call) else 0
    ui.pose(mission_strip(card, groups) if box.h == STRIP.h else mission_card(card), box.centre)
    # The engine answers for the player on turn.
    asked = position.copy()
    asked.active, asked.players = table.owner, players
    asked.part_finished &= position.active is table.owner
    refusal = obstacle(asked, asked.player, card)
    tip = partial(mission_tip, card, coloured(sentence(refusal), ALERT) if refusal else "")
    control, word = Control(f"council {card.id}", box, tip=tip), f"{glyph('check')}{_readiness(card)}"
    if isinstance(card, StationPart):
        _draw_progress(ui, position, card, box)
        if table.deciding and position.phase is Phase.BUILD:
            control = table.move(step(Verb.ASSEMBLE, card.id), box=box, tip=partial(mission_tip, card))
            control.preview, word = minus(NOTHING, card.pay), f"{glyph('assemble')}{_('Assemble')}"
            if control.usable:
                ui.plate(box, halo(GO, radius=11, reach=10), 0.7 + 0.3 * ui.warmth(control.id))
    unfound = False
    # A landmark's sector is printed in the rules, so it needs no chart.
    if card.planet and (table.star_chart or card.planet in position.cards.landmarks):
        sector = _sector_of(table.known, card.planet)
        unfound = sector is None
        where = _("not found yet") if sector is None else _("in {sector}").format(sector=sector_name(sector))
        ui.text(where, box.right - 12, box.y + 18, LABEL, SECOND if unfound else MAIN, RIGHT, 130)
    if not refusal and not unfound and not isinstance(card, Impact):
        pill(ui, word, box.right - 8, box.bottom - 19)
    ui.add(control)


def _draw_progress(ui: Frame, position: Position, part: StationPart, box: Box) -> None:
    for seat in SEATS:
        if (player := position.players[seat]).project is part:
            tag = Box(box.right - 134, box.y + 5, 128, 28)
            ui.plate(tag, CHIP._replace(radius=14, border=SEAT_COLOURS[seat]))
            ui.icon(f"crest-{seat}", tag.x + 15, tag.cy, 24)
            stage_pips(ui, tag.part(32, 8, 86, 12), player.stage, part.stages, SEAT_COLOURS[seat])
