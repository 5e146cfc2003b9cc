"""The prompt: whose decision it is, and what can be done."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from starfarers.engine.kinds.anomaly import ANALYZE
from starfarers.engine.kinds.catalogue import site_for
from starfarers.engine.kinds.colony import COLONIZE
from starfarers.engine.kinds.haven import UNLOAD
from starfarers.engine.kinds.market import FOUND
from starfarers.engine.model import events as told
from starfarers.engine.model.cards import Colony, Creature, Errand, Market, MissionPlanet
from starfarers.engine.model.names import kind_name, sector_name
from starfarers.engine.model.pieces import ENTERTAINMENT, KIND_BY_NAME, NOTHING, UNITS, minus
from starfarers.engine.model.player import sensor_range, speed
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.refusals import No
from starfarers.engine.model.steps import Step, Verb, offer, step
from starfarers.engine.rules import referee
from starfarers.engine.rules.actions import visit_refusal
from starfarers.engine.rules.assembling import assembly_moves
from starfarers.engine.rules.combat import PAY
from starfarers.engine.rules.commerce import force_moves, offer_refusal, post_moves
from starfarers.engine.rules.flight import END, FLIGHTS, NEXT, next_refusal
from starfarers.engine.rules.picks import TAKES
from starfarers.engine.rules.turns import DONE
from starfarers.engine.views.means import within_means
from starfarers.engine.views.odds import reach_chance
from starfarers.language import _, ngettext
from starfarers.ui.kit import CENTRE, Box, Control, Frame
from starfarers.ui.kit.buttons import ACCENT, PLAIN, PRIMARY, Look, button_row
from starfarers.ui.kit.controls import PROMPT
from starfarers.ui.kit.fonts import bold
from starfarers.ui.kit.palette import GO, SEAT_COLOURS, SECOND
from starfarers.ui.kit.plates import SHEET, Plate
from starfarers.ui.table import deals, layout
from starfarers.ui.table.state import Panel, Table
from starfarers.wording import keys
from starfarers.wording.address import about
from starfarers.wording.council_text import action_name
from starfarers.wording.hardware import labelled, sentence
from starfarers.wording.markup import glyph, lots, mark, yellow_die

_DEAL_WIDTH, _COURSE_WIDTH, _ROLL_WIDTH = 200, 134, 180

Buttons = list[tuple[Control, Look]]
Prompt = tuple[str, Buttons]


def _start(table: Table) -> Prompt:
    if table.position.actor:
        return _("You command Sun, on the right. Choose one module to start with, free of charge."), []
    return _("You command Moon, on the left, and begin. Choose one module to start with, free of charge."), []


def _omit(table: Table) -> Prompt:
    if table.position.actor:
        return _("You command Sun, on the right. Choose a module to leave out."), []
    return _("You command Moon, on the left, and begin. Choose a module to leave out."), []


def _roll(table: Table) -> Prompt:
    roll = table.choice("roll", table.roll, f"{glyph('dice')} {_('Roll the die')}", keys.GO_ON)
    return _("Your turn. Roll for production and speed."), [(roll, PRIMARY)]


def _resources(table: Table, moves: list[Step] | tuple[Step, ...]) -> Buttons:
    buttons = []
    for move in moves:
        kind = KIND_BY_NAME[move.subject]
        buttons.append(
            (control := table.move(move, f"{mark(kind)} {sentence(kind_name(kind))}", str(kind + 1)), ACCENT)
        )
        control.preview = UNITS[kind]
    return buttons


def _produce(table: Table) -> Prompt:
    words = _("Only one colony can produce. Which resource?")
    position = table.position
    if position.roll in table.numbers.encore_faces[position.players[position.actor].fit.modules[ENTERTAINMENT]]:
        first = position.actor in position.producing
        words = _("Your colonies produce twice. Which resource first?") if first else _("And which resource second?")
    elif position.actor is not position.active:
        words = _("You produce on {name}'s roll too. Which resource?").format(
            name=table.coloured_names[table.position.active]
        )
    return words, [] if _is_out_of_turn(table) else _resources(table, referee.legal_moves(table.position))


def _is_out_of_turn(table: Table) -> bool:
    position = table.position
    return table.two_people and position.phase is Phase.PRODUCE and position.actor is not position.active


def draw_choice_out_of_turn(ui: Frame, table: Table) -> None:
    """On the chooser's ship and with keys of its own, as the player on turn was about to choose a sector."""
    if not table.deciding or not _is_out_of_turn(table):
        return
    seat, buttons = table.position.actor, _resources(table, referee.legal_moves(table.position))
    box = Box.around(layout.SHIPS[seat].cx, layout.PROMPT.bottom + 58, max(150 * len(buttons), 360) + 30, 100)
    ui.add(Control("out of turn", box))
    ui.plate(box, SHEET._replace(border=SEAT_COLOURS[seat], cut=10, reach=14))
    words = _("{name} chooses").format(name=table.coloured_names[seat])
    ui.text(words, box.cx, box.y + 24, bold(22), align=CENTRE, width=box.w - 24)
    for control, _look in buttons:
        control.key = keys.OUT_OF_TURN + control.key
    button_row(ui, buttons, box.cx, box.y + 46, align=CENTRE)


def _sector(table: Table) -> Prompt:
    position = table.position
    reach = speed(position.player.fit, position.roll)
    words = _("Choose a sector. You will see up to {speed} of its {size} cards.").format(
        speed=reach, size=table.numbers.sector_size
    )
    if table.star_chart:
        seen = sensor_range(table.numbers, position.player.fit)
        chance = reach_chance(position, reach, seen)
        words = _("Choose a sector. Chance to reach any one card at speed {speed}: {chance:.0%}")
        if seen:
            words = _("Choose a sector. Chance to reach any one card, with the Sensor: {chance:.0%}")
        words = words.format(speed=reach, chance=chance)
    return words, [
        (table.move(move, sector_name(sector), str(sector + 1)), ACCENT) for sector, move in enumerate(FLIGHTS)
    ]


def _sensor(table: Table) -> Prompt:
    if table.screen.curtained:
        return _("Look when the other player has turned away, or fly without looking."), []
    sink = table.choice("sink all", partial(table.put_all_back, Verb.BOTTOM), _("All to the bottom"), keys.SINK_ALL)
    keep = table.choice(
        "keep order", partial(table.put_all_back, Verb.TOP), f"{_('Leave on top')} {glyph('arrow')}", keys.GO_ON
    )
    return _("Put each card back, on top or at the bottom."), [(sink, PLAIN), (keep, PRIMARY)]


def _errands(table: Table, legal: list[Step]) -> tuple[str, Buttons]:
    """The moves at this card that serve the council or the scenario, and the question that they raise, if any."""
    position, place = table.position, table.position.flying.here
    if ANALYZE in legal:
        return _("Analyse this planet?"), [
            (table.move(ANALYZE, f"{glyph('analyze')} {_('Analyse')}", keys.SPECIAL), ACCENT)
        ]
    if UNLOAD in legal:
        return _("Unload the refugees?"), [
            (table.move(UNLOAD, f"{glyph('unload')} {_('Unload')}", keys.SPECIAL), PRIMARY)
        ]
    moves = [move for move in legal if move.verb in (Verb.MISSION, Verb.BOARD)]
    tasks = [position.cards.mission_by_id[move.subject] for move in moves]
    usual = isinstance(place, MissionPlanet) and place.errand is Errand.MISSIONS
    buttons = []
    for number, (move, task) in enumerate(zip(moves, tasks, strict=True), 1):
        if usual:
            label, key = f"{glyph('mission')} {task.name if len(moves) < 3 else number}", str(number)
        else:
            # At a market the digits buy, and a trace must not be taken for a purchase.
            label = action_name(task) + f" {number}" * (len(moves) > 1)
            key = keys.SPECIAL if number == 1 else "" if isinstance(place, Market) else str(number)
        buttons.append((table.move(move, label, key), ACCENT if END in legal else PRIMARY))
    if usual or not moves:
        return "", buttons
    if END not in legal:
        return _("Refugees are waiting. You must take them aboard."), buttons
    if isinstance(place, Market):
        return _("A trace or a deal?"), buttons
    return _("Attack the creature?") if isinstance(tasks[0], Creature) else _("Take a trace?"), buttons


def _card(table: Table) -> Prompt:
    """Buying, selling and going on keep their places from card to card, so that a practised hand does not slip."""
    position = table.position
    visit, legal = position.flying.row[-1], referee.legal_moves(position)
    card, (question, buttons) = visit.card, _errands(table, legal)
    missions = bool(buttons)
    if not visit_refusal(position):
        if isinstance(card, Colony):
            buttons.append((table.move(COLONIZE, f"{glyph('colony')} {_('Settle')}", keys.SETTLE), PRIMARY))
        elif site_for(card):
            buttons.append((table.move(FOUND, f"{glyph('post')} {_('Found a post')}", keys.FOUND), ACCENT))
        if isinstance(card, Market) and card.terms:
            for move in deals.largest_deals(table, card):
                key = keys.BUY if move.verb is Verb.BUY else keys.SELL
                control = deals.deal_control(table, card.terms, move, key=key, id_=f"{move.verb} most")
                buttons.append((replace(control, least_width=_DEAL_WIDTH), PLAIN))
    onward, last = PLAIN if COLONIZE in legal or missions else PRIMARY, bool(next_refusal(position, NEXT))
    if last:
        end = table.move(END, f"{_('End flight')} {glyph('arrow')}", keys.GO_ON)
        buttons.append((replace(end, least_width=2 * _COURSE_WIDTH + 9, other_key=keys.END_FLIGHT), onward))
    else:
        end, fly_on = (
            table.move(END, _("End flight"), keys.END_FLIGHT),
            table.move(NEXT, f"{_('Fly on')} {glyph('arrow')}", keys.GO_ON),
        )
        buttons += [
            (replace(end, least_width=_COURSE_WIDTH), PLAIN),
            (replace(fly_on, least_width=_COURSE_WIDTH), onward),
        ]
    if COLONIZE in legal:
        words = _("Settle this colony?")
    elif question:
        words = question
    elif missions:
        words = _("Complete a mission? This is the last card.") if last else _("Complete a mission, or fly on?")
    elif set(legal) - {NEXT, END}:
        words = _("Trade? This is the last card.") if last else _("Trade, or fly on?")
    else:
        words = _("That was the last card within reach.") if last else _("Nothing more to do here. Fly on?")
    return words, buttons


def _pirate(table: Table) -> Prompt:
    """The choice is on the stage, well away from the button that flew here."""
    broke = referee.refusal(table.position, PAY)
    return _("Pirates! You cannot pay, so you must fight.") if broke else _("Pirates! Pay the ransom, or fight?"), []


def _pick(table: Table) -> Prompt:
    picks = table.position.flying.picks
    return ngettext("Take {count} resource as your prize.", "Take {count} resources as your prize.", picks).format(
        count=picks
    ), _resources(table, TAKES)


def _what_is_left(position: Position) -> str:
    if assembly_moves(position):
        if position.player.project:
            return _("Assemble your part, build or trade.")
        return _("Begin a station part on the right, build or trade.")
    ways = within_means(position).values()
    if ways and all(ways):
        return _("Buy first, and you can build what is marked {sign}.").format(sign=glyph("trade"))
    if not ways:
        if post_moves(position) or force_moves(position):
            return _("You can build nothing. Trade, or end the turn.")
        return _("You can build nothing. Bargain with {name}, or end the turn.")
    if force_moves(position):
        return _("Build and trade. Your Trade module can still buy from {name}.")
    return (
        _("Build, use your posts or bargain with {name}.")
        if post_moves(position)
        else _("Build, or bargain with {name}.")
    )


def _build(table: Table) -> Prompt:
    composing = partial(table.toggle, Panel.OFFER)
    if table.panel is Panel.OFFER:
        gives, gets = table.offer
        send = table.move(offer(gives, gets), f"{_('Make the offer')} {glyph('arrow')}", keys.OFFER, id_="send offer")
        send.other_key = keys.GO_ON
        send.preview = minus(gets, gives)
        words = _("Offer {gives} for {gets}?").format(gives=lots(gives), gets=lots(gets))
        if send.refusal:
            words = _("Put something on each side.") if send.refusal is No.ONE_SIDED else sentence(send.refusal)
        clear = table.choice("clear offer", partial(setattr, table, "offer", (NOTHING, NOTHING)), _("Start again"))
        clear.refusal = None if any(gives + gets) else _("the offer is empty")
        cancel = table.choice("cancel offer", composing, _("Cancel"), "Escape")
        # Sending keeps clear of the place to which "End turn" comes back.
        return words, [(clear, PLAIN), (send, PRIMARY), (replace(cancel, least_width=_COURSE_WIDTH + 16), PLAIN)]
    rival = table.coloured_names[table.position.active.rival]
    part, assembly = table.position.player.project, []
    if part:
        stage = table.move(
            step(Verb.ASSEMBLE, part.id), f"{glyph('assemble')} {_('Assemble')}", keys.SPECIAL, id_="next stage"
        )
        stage.preview = minus(NOTHING, part.pay)
        assembly.append((stage, ACCENT))
    bargain = _("Change the offer") if all(map(any, table.offer)) else _("Offer a trade")
    return _what_is_left(table.position).format(name=rival), [
        *assembly,
        (table.choice("bargain", composing, f"{glyph('trade')} {bargain}", keys.OFFER), PLAIN),
        (replace(table.move(DONE, f"{_('End turn')} {glyph('arrow')}", keys.END_TURN), grace=True), PRIMARY),
    ]


def _other_terms(table: Table, offered: Step) -> Prompt:
    """The form holds the offer as its proposer would make it."""
    terms = offer(*table.offer)
    send = table.choice(
        "send terms", partial(table.counter, terms), f"{_('Name these terms')} {glyph('arrow')}", keys.OFFER
    )
    send.other_key, send.preview = keys.GO_ON, minus(terms.gives, terms.gets)
    send.refusal = offer_refusal(table.position, terms)
    words = _("Give {gets} for {gives}? It binds you if they agree.").format(
        gives=lots(terms.gives), gets=lots(terms.gets)
    )
    if send.refusal:
        words = _("Put something on each side.")
    elif terms == offered:
        words, send.refusal = _("Change the amounts to what you would accept."), _("these are the terms on offer")
    cancel = table.choice("cancel offer", partial(table.toggle, Panel.OFFER), _("Cancel"), "Escape")
    return words, [(send, PRIMARY), (replace(cancel, least_width=_COURSE_WIDTH + 16), PLAIN)]


def _answer(table: Table) -> Prompt:
    move = table.position.offer
    assert move is not None
    if table.panel is Panel.OFFER:
        return _other_terms(table, move)
    words = _("Will you give {gets} for {gives}?").format(gives=lots(move.gives), gets=lots(move.gets))
    return words, []


def _own_chart(table: Table) -> Prompt:
    close = table.choice("close own chart", partial(table.toggle, Panel.OWN_CHART), _("Close"), keys.GO_ON)
    return _("Your own star chart, for your eyes only."), [] if table.screen.curtained else [(close, PRIMARY)]


_PROMPTS: dict[Phase, Callable[[Table], Prompt]] = {
    Phase.OMIT: _omit,
    Phase.START: _start,
    Phase.ROLL: _roll,
    Phase.PRODUCE: _produce,
    Phase.SECTOR: _sector,
    Phase.SENSOR: _sensor,
    Phase.CARD: _card,
    Phase.PIRATE: _pirate,
    Phase.PICK: _pick,
    Phase.LOSE: lambda table: (_("The pirate has won. Choose the module that drops a level."), []),
    Phase.BUILD: _build,
    Phase.OFFER: _answer,
}


def _activity(table: Table) -> str:
    """What is going on while nobody at the screen has to decide."""
    phase, flight = table.position.phase, table.playback.flight
    if table.playback.event and table.position.turn and not flight and phase in (Phase.PRODUCE, Phase.SECTOR):
        return _("Production…")
    if phase is Phase.OVER:
        return _("Victory!") if table.position.winner is table.position.actor else _("The game is over.")
    if phase in (Phase.PEEK, Phase.SENSOR):
        return _("Using the Sensor…")
    if isinstance(table.playback.event, told.Landed):
        return _("The flight is over.")
    if flight:
        return _("Flying through {sector}…").format(sector=sector_name(flight.sector))
    return {
        Phase.OMIT: _("Choosing modules to leave out…"),
        Phase.COUNCIL: _("Turning up a card…"),
        Phase.ROLL: _("Rolling the die…"),
        Phase.PRODUCE: _("Choosing a colony to produce…"),
        Phase.SECTOR: _("Choosing a sector…"),
        Phase.BUILD: _("Trading and building…"),
        Phase.OFFER: _("Considering the offer…"),
    }.get(phase, _("Choosing a first module…"))


def prompt_for(table: Table) -> Prompt:
    ask = _own_chart if table.panel is Panel.OWN_CHART else _PROMPTS.get(table.position.phase)
    words, buttons = ask(table) if ask and table.deciding else (_activity(table), [])
    name = table.coloured_names[table.position.actor]
    return about(name, labelled(name, words), words), buttons


def draw_prompt(ui: Frame, table: Table, prompt: Prompt) -> None:
    box, (words, buttons), seat = layout.PROMPT, prompt, table.position.actor
    colour = GO if table.deciding else SEAT_COLOURS[seat]
    ui.plate(box, Plate("#16244cf4", "#0b1430f4", colour + "b0", cut=12))
    ui.icon(f"crest-{seat}", box.x + 32, box.cy, 36)
    edge = box.right - 10
    if table.deciding and table.position.phase in (Phase.PRODUCE, Phase.SECTOR):
        # The die takes the place of "End turn" and "Roll", so that a click too many chooses nothing.
        rolled = _("Rolled {die}").format(die=yellow_die(table.position.roll))
        ui.text(rolled, edge - _ROLL_WIDTH / 2, box.cy, bold(24), SECOND, CENTRE, _ROLL_WIDTH)
        edge -= _ROLL_WIDTH
    left = button_row(ui, buttons, edge, box.y + 7)
    room = round(left) - box.x - 68
    ui.add(Control(PROMPT, box._replace(w=room + 62)))
    font = bold(24) if ui.measure(words, bold(24))[0] <= room else bold(20)
    ui.paragraph(words, Box(box.x + 58, box.y + 2, room, 52), font, valign=0.5)
