"""What a player who has sped the game up would otherwise miss."""

from starfarers.engine.model import events as told
from starfarers.engine.model.position import Phase
from starfarers.engine.rules.flight import END, NEXT
from starfarers.engine.views.feed import Feed
from starfarers.ui.table.state import Table
from starfarers.wording.narration import narrate
from starfarers.wording.recap import recap

_TELLING = (told.Fought, told.Damaged, told.GroupsLost, told.PicksLost, told.TitleGained, told.TitleLost)
_MOST_EVENTS = 3


def _since_last_choice(feed: Feed) -> list[told.Event]:
    """Flying on and landing count as none, since they may happen by themselves."""
    events: list[told.Event] = []
    for moment in reversed(feed.moments):
        events[:0] = moment.events
        if moment.step and not moment.step.is_chance and moment.step not in (NEXT, END):
            break
    return events


def news_for(table: Table, auto_roll: bool, instant: bool) -> str:
    """The recap, if the die has rolled itself past it; or what the stage had no time to show."""
    phase, names = table.position.phase, table.coloured_names
    if phase is Phase.SECTOR:
        return recap(table.playback.turn_events(1), names) if auto_roll else ""
    if phase in (Phase.PICK, Phase.LOSE):
        return ""
    kinds = _TELLING if instant else told.PicksLost
    unseen = [event for event in _since_last_choice(table.screen.feed) if isinstance(event, kinds)]
    return "\n".join([narrate(event, names, stakes=table.stakes) for event in unseen[:_MOST_EVENTS]])
