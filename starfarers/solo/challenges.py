"""What a voyage or a daily game is called in a list, and at its end."""

from starfarers.language import _
from starfarers.solo.daily import daily_of
from starfarers.solo.voyages import voyage_of


def challenge_title(challenge: str) -> str:
    """Empty for any other game."""
    if voyage := voyage_of(challenge):
        return _("Voyage: {name}").format(name=voyage.name)
    return _("Daily game {day}").format(day=daily.day) if (daily := daily_of(challenge)) else ""
