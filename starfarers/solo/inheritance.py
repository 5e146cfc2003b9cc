"""The progress that was made without a name, which each name is offered once."""

from contextlib import suppress

from starfarers.solo import notes
from starfarers.solo.logbook import Logbook
from starfarers.solo.puzzles import puzzles
from starfarers.solo.seating import name_key, seat_of
from starfarers.storage import GameStore, StorageError, new_id
from starfarers.storage.heirs import Claim


def unclaimed(store: GameStore, name: str) -> Claim | None:
    """What that name could take, if there is anything."""
    if not name:
        return None
    nameless, taken = Logbook(store, ""), {puzzle for claim in store.record.claims() for puzzle in claim.puzzles}
    games = tuple(key for key, players in nameless.games.items() if seat_of(name, players) is None)
    tried = (nameless.solved.keys() | nameless.stumbled) - taken
    claim = Claim(name, games, tuple(puzzle.id for puzzle in puzzles() if puzzle.id in tried))
    return claim if claim.games or claim.puzzles else None


def on_offer(store: GameStore, name: str) -> Claim | None:
    """A name that finds nothing is not asked later either, as what is then played without it is somebody else's."""
    if not name or any(name_key(claim.name) == name_key(name) for claim in store.record.claims()):
        return None
    if not (claim := unclaimed(store, name)):
        with suppress(StorageError):
            settle(store, Claim(name))
    return claim


def settle(store: GameStore, claim: Claim) -> None:
    """The games pass over, and the puzzles are copied. Raises StorageError."""
    copies = [
        kind.note(claim.name, key, value)
        for kind in (notes.SOLVED, notes.STUMBLED)
        for key, value in kind.read(store, "").items()
        if key in claim.puzzles
    ]
    store.record.add_notes([notes.CLAIMS.note(claim.name, new_id(), claim), *copies])


def solvers(store: GameStore) -> list[str]:
    """The names that have solved a puzzle, and so may be in no result. Only their claims keep their spelling."""
    keys = {note.name for note in store.record.notes(notes.SOLVED.word)}
    return [claim.name for claim in store.record.claims() if name_key(claim.name) in keys]
