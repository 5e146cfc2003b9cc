"""What was played without a name passes to whoever says that it is theirs. The files and results stay as written."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

import msgspec
from msgspec import Struct

from starfarers.storage.saved import Contestant, Header, SavedGame

CLAIM = "claim"
"""The kind of note."""

Played = TypeVar("Played", Header, SavedGame)


class Claim(Struct, frozen=True):
    """By their ids. With neither, it only keeps the name from being asked."""

    name: str
    games: tuple[str, ...] = ()
    puzzles: tuple[str, ...] = ()


def claims_in(values: Iterable[str]) -> list[Claim]:
    """One that cannot be read is a newer release's."""
    claims = []
    for value in values:
        with suppress(msgspec.DecodeError):
            claims.append(msgspec.json.decode(value, type=Claim))
    return claims


def heirs_of(claims: list[Claim]) -> dict[str, str]:
    """The name for each game's id. The first claim holds."""
    return {game_id: claim.name for claim in reversed(claims) for game_id in claim.games}


def under_name(played: Played, heir: str | None) -> Played:
    """With the heir, if there is one, in the seat of the nameless person."""
    if not heir:
        return played
    moon, sun = (Contestant(heir) if player == Contestant() else player for player in played.players)
    return replace(played, players=(moon, sun))
