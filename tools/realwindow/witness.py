"""The game, with a journal of how far play has really got, for comparing with the save after a kill.

Each line is `open STEPS` or `decide STEPS`, written unbuffered before the decision goes to be saved.
"""

import sys
from pathlib import Path
from typing import Any

if __name__ == "__main__":
    from starfarers.cli import main
    from starfarers.match import Match

    journal = Path(sys.argv[1]).open("wb", buffering=0)  # noqa: SIM115 - open until the kill
    begin, save = Match.__init__, Match._save

    def begin_and_note(match: Match, *arguments: Any, **options: Any) -> None:
        begin(match, *arguments, **options)
        journal.write(b"open %d\n" % len(match.timeline))

    def note_and_save(match: Match) -> None:
        journal.write(b"decide %d\n" % len(match.timeline))
        save(match)

    Match.__init__, Match._save = begin_and_note, note_and_save  # type: ignore[method-assign,assignment]
    sys.exit(main([]))
