"""The game, with a journal of how far play has really got, for comparing with the save after a kill.

Each line is `open STEPS` or `decide STEPS`, written unbuffered before the decision goes to be saved.
"""

import sys
from pathlib import Path
from typing import Any

from starfarers.match.host import Host

if __name__ == "__main__":
    from starfarers.cli import main

    journal = Path(sys.argv[1]).open("wb", buffering=0)  # noqa: SIM115 - open until the kill
    begin, save = Host.__init__, Host._save

    def begin_and_note(host: Host, *arguments: Any, **options: Any) -> None:
        begin(host, *arguments, **options)
        journal.write(b"open %d\n" % len(host.timeline))

    def note_and_save(host: Host) -> None:
        journal.write(b"decide %d\n" % len(host.timeline))
        save(host)

    Host.__init__, Host._save = begin_and_note, note_and_save  # type: ignore[method-assign,assignment]
    sys.exit(main([]))
