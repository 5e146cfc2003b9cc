"""The whole table, put together from its parts."""

from collections.abc import Callable
from functools import partial

from starfarers.engine.model import events as told
from starfarers.engine.model.cards import FaceDown
from starfarers.engine.model.pieces import SEATS, Seat
from starfarers.engine.model.player import sensor_range
from starfarers.engine.model.position import Flight, Phase
from starfarers.ui.kit import Frame
from starfarers.ui.table import layout
from starfarers.ui.table.effects import draw_effects
from starfarers.ui.table.goals.looks import goal_of, sky_of
from starfarers.ui.table.panels import sides
from starfarers.ui.table.panels.council import draw_council
from starfarers.ui.table.panels.dock import draw_dock
from starfarers.ui.table.panels.prompt import Buttons, Prompt, draw_choice_out_of_turn, draw_prompt, prompt_for
from starfarers.ui.table.panels.ship import draw_ship
from starfarers.ui.table.panels.topbar import draw_top_bar
from starfarers.ui.table.playback import milestone
from starfarers.ui.table.stages import chart, fight, fitting, offers, opening, sensor
from starfarers.ui.table.stages.outlook import draw_outlook
from starfarers.ui.table.stages.posts import draw_posts, unfold_posts
from starfarers.ui.table.stages.row import current_card, draw_row
from starfarers.ui.table.stages.visit import draw_visit
from starfarers.ui.table.stages.yard import draw_shipyard
from starfarers.ui.table.state import Panel, Table

_SKY_STEPS, _STAGE_STEPS = 4, 6
Painter = Callable[[Frame, Table], None]


def _draw_yard(ui: Frame, table: Table) -> None:
    table.part(ui, "shipyard", partial(draw_shipyard, seat=table.position.active, building=True))
    table.part(ui, "posts", draw_posts)


def _draw_costs(ui: Frame, table: Table) -> None:
    draw_shipyard(ui, table, table.owner, building=False)
    sides.draw_current_card(ui, table)


def _draw_visit(ui: Frame, table: Table, flight: Flight) -> None:
    table.part(ui, "visit", partial(draw_visit, flight=flight))


def _draw_flight(ui: Frame, table: Table, flight: Flight, scene: Painter, hostile: bool) -> None:
    scene(ui, table)
    draw_row(ui, table, flight, hostile)


def _flight_stage(table: Table, flight: Flight) -> tuple[str, Painter]:
    playback, position = table.playback, table.position
    if not flight.row and sensor_range(table.numbers, position.player.fit):
        if not table.screen.curtained:
            return "sensor", sensor.draw_sensor
        # Once the cards are back, the other player has been told to look again.
        if table.screen.feed.position.phase is Phase.SENSOR:
            return "curtain", sensor.draw_curtain
    if position.phase is Phase.LOSE and not playback.event:
        return "damage", fitting.draw_module_choice
    name, scene = "flight", partial(_draw_visit, flight=flight)
    if flight.row and isinstance(card := current_card(table, flight), FaceDown):
        name, scene = "pirate", partial(fight.draw_ransom, pirate=card)
    elif defied := playback.latest(told.PirateDefied, since=told.CardRevealed) if flight.row else None:
        fought = playback.latest(told.Fought, since=told.CardRevealed)
        name, scene = "pirate", partial(fight.draw_fight, pirate=defied.pirate, fight=fought)
    return name, partial(_draw_flight, flight=flight, scene=scene, hostile=name == "pirate")


def stage(table: Table) -> tuple[str, Painter]:
    """What the stage shows now: a name that changes with it, and its painter."""
    position, playback = table.position, table.playback
    phase = position.phase
    if table.panel is Panel.OWN_CHART and table.screen.curtained:
        return "curtain", sensor.draw_chart_curtain
    if table.panel in (Panel.CHART, Panel.OWN_CHART):
        return "chart", chart.draw_chart
    if table.panel is Panel.COSTS:
        return "costs", _draw_costs
    if table.panel is Panel.OFFER:
        return "composer", offers.draw_composer
    goal = goal_of(position.cards)
    over = phase is Phase.OVER and (playback.event is None or isinstance(playback.event, told.Won))
    if goal and (table.panel is Panel.GOAL or milestone(playback.event) or over):
        return "goal", partial(draw_outlook, goal=goal)
    if flight := playback.flight:
        return _flight_stage(table, flight)
    if phase in (Phase.ROLL, Phase.PRODUCE) or isinstance(playback.event, told.Rolled | told.Produced):
        return "production", opening.draw_production
    if phase is Phase.SECTOR:
        return ("chart", chart.draw_chart) if table.star_chart else ("piles", chart.draw_piles)
    if position.offer:
        return "offer", partial(offers.draw_offer, move=position.offer)
    if not position.turn:
        omitting = len(position.player.fit.omitted) < table.numbers.omissions
        return ("omit", fitting.draw_omissions) if omitting else ("start", fitting.draw_module_choice)
    return "yard", _draw_yard


def refresh_table(table: Table) -> None:
    if stage(table)[0] == "yard":
        unfold_posts(table)


def _in_steps(alpha: float, steps: int) -> float:
    """For a fade that repaints much of the window at each step."""
    return round(alpha * steps) / steps


def draw_table(
    ui: Frame,
    table: Table,
    buttons: Buttons,
    prompt: Prompt | None = None,
    show_trophies: Callable[[Seat], object] | None = None,
) -> None:
    """`buttons` are the top bar's. Without a `prompt`, it is the one of the decision at hand."""
    name, draw_stage = stage(table)
    red = _in_steps(ui.fade("red sky", name in ("pirate", "damage"), 300), _SKY_STEPS)
    if red < 1:
        ui.sky(sky_of(table.position.cards))
    if red:
        ui.sky("combat", red)
    with ui.faded(_in_steps(ui.fade(("stage", name), 1, 250, start=0.3), _STAGE_STEPS)):
        draw_stage(ui, table)
    with ui.faded(0.72 if name == "yard" else 1):
        playback = table.playback
        table.part(ui, "sectors", sides.draw_sectors)
        table.part(ui, "gauges", sides.draw_gauges, (playback.players, playback.die_tumbles))
    with ui.faded(0.72 if name == "yard" and not goal_of(table.position.cards) else 1):
        table.part(ui, "council", draw_council, playback.players)
    if prompt:
        draw_prompt(ui, table, prompt)
    else:
        table.part(ui, "prompt", lambda ui, table: draw_prompt(ui, table, prompt_for(table)))
    sides.draw_costs_button(ui, table)
    sides.draw_sensor_note(ui, table)
    if table.position.phase in (Phase.SECTOR, Phase.BUILD) and name != "production" and not table.playback.flight:
        opening.draw_look_again(ui, table, layout.NOTE)
    for seat in SEATS:
        draw_ship(ui, table, seat)
        draw_dock(ui, table, seat, show_trophies)
    draw_choice_out_of_turn(ui, table)
    draw_top_bar(ui, table, buttons)
    draw_effects(ui, table)
