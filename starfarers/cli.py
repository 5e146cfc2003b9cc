"""The commands. Each imports what it needs only when it runs, so that `--help` answers at once."""

import json
import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO, TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING

from starfarers.language import LANGUAGES
from starfarers.version import __version__

if TYPE_CHECKING:
    from starfarers.engine.model.cards import CardSet
    from starfarers.storage import SavedGame

_SAVE = "a saved game, or a text file of steps"
_LEAST_SIZE, _MOST_SIDE = (320, 180), 8192
_BOX_LINES = 25
# Windows allows a process pool no more.
_CORES = min(os.cpu_count() or 1, 61)


class _Failure(Exception):
    """Its text is all that the user needs."""


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text)
    size = (int(found[1]), int(found[2])) if found else (0, 0)
    if not all(least <= side <= _MOST_SIDE for least, side in zip(_LEAST_SIZE, size, strict=True)):
        raise ArgumentTypeError(f"{text!r} is not a size from 320x180 to {_MOST_SIDE}x{_MOST_SIDE}, such as 1920x1080")
    return size


def _positive(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number of at least 1")
    return int(text)


def _cards(path: Path | None) -> "CardSet":
    from starfarers.engine.cardfile import CardFileError, load_cards, standard_cards

    try:
        return load_cards(path) if path else standard_cards()
    except CardFileError as error:
        raise _Failure(error) from None


def _game(options: Namespace) -> "SavedGame":
    from starfarers.storage import StorageError, read_game

    try:
        opened = read_game(options.save, _cards(options.cards))
    except StorageError as error:
        raise _Failure(error) from None
    if not opened.whole:
        raise _Failure(opened.damage)
    if opened.damage:
        print(opened.damage, file=sys.stderr)
    return opened.game


def _play(options: Namespace) -> int:
    cards = _cards(options.cards)
    from starfarers.ui.display import NoDisplay
    from starfarers.ui.loop import play

    try:
        play(options.save, cards)
    except NoDisplay as error:
        raise _Failure(error) from None
    return 0


def _check(options: Namespace) -> int:
    try:
        cards = _cards(options.file)
    except _Failure as faults:
        print(faults)
        return 1
    print(f"{options.file}: {len(cards.cards)} cards and {len(cards.missions)} missions, no faults")
    return 0


def _arena(options: Namespace) -> int:
    from starfarers.ai.bots.arena import run_arena

    try:
        result = run_arena(options.levels, options.games, options.seed, options.jobs, progress=bool(sys.__stderr__))
    except ValueError as error:
        raise _Failure(error) from None
    print(json.dumps(result.json()) if options.json else result.text())
    return 0


def _review(options: Namespace) -> int:
    from starfarers.ai.coach.printing import review_json, review_text
    from starfarers.engine.timeline import Timeline
    from starfarers.match.contestants import names_of
    from starfarers.match.reviewing import look_back, open_steps

    game = _game(options)
    result, timeline = look_back(game), Timeline(game.cards, game.steps)
    if (told := open_steps(game, timeline)) < len(timeline):
        turn = timeline.moments[told].position.turn
        print(f"The game is not over, so play is judged only up to its first secret, in turn {turn}.", file=sys.stderr)
    print(json.dumps(review_json(result)) if options.json else review_text(result, names_of(game.players)))
    return 0


def _record(options: Namespace) -> int:
    from starfarers.solo.printouts import rated_record_json, rated_record_text
    from starfarers.storage import Folders, GameStore

    store = GameStore(Folders.of_user())
    results = store.results()
    if damage := store.take_record_damage():
        print(damage, file=sys.stderr)
    print(json.dumps(rated_record_json(results)) if options.json else rated_record_text(results))
    return 0


def _puzzles(options: Namespace) -> int:
    from starfarers.solo.printouts import puzzles_json, puzzles_text

    print(json.dumps(puzzles_json()) if options.json else puzzles_text())
    return 0


def _screenshot(options: Namespace) -> int:
    game = _game(options) if options.save else None
    from starfarers.ui.screenshot import screenshot

    try:
        screenshot(options.out, game, options.size, options.lang)
    except OSError as error:
        raise _Failure(f"{options.out} cannot be written: {error.strerror}") from None
    return 0


_COMMANDS: dict[str, tuple[Callable[[Namespace], int], str]] = {
    "check": (_check, "check a card file"),
    "arena": (_arena, "let two levels of the computer play each other"),
    "review": (_review, "go over a game: win chance, luck and mistakes"),
    "record": (_record, "show each person's wins and losses"),
    "puzzles": (_puzzles, "list the built-in puzzles"),
    "screenshot": (_screenshot, "draw the title screen or a game's table, without a display"),
}


def _parser(command: str | None) -> ArgumentParser:
    """The window takes a file where a command would stand, so each command has a parser of its own."""
    if command:
        parser = ArgumentParser(f"starfarers {command}", description=_COMMANDS[command][1].capitalize() + ".")
    else:
        commands = "".join(f"\n  {name:<12}{summary}" for name, (_run, summary) in _COMMANDS.items())
        parser = ArgumentParser(
            "starfarers",
            description="A two-player space trading board game. With no command, it opens the window.",
            epilog=f"commands (each has its own --help):{commands}",
            formatter_class=RawDescriptionHelpFormatter,
        )
        parser.add_argument("--version", action="version", version=f"starfarers {__version__}")
    add = parser.add_argument
    if command == "check":
        add("file", type=Path, metavar="FILE")
    elif command == "arena":
        add(
            "levels",
            nargs=2,
            type=str.lower,
            metavar="LEVEL",
            help="random, beginner, easy, normal, hard, expert or a rival",
        )
        add("--games", type=_positive, required=True, metavar="N", help="played in pairs, with the seats swapped")
        add("--seed", type=int, default=0, metavar="S", help="default 0")
        add("--jobs", type=_positive, default=_CORES, metavar="J", help="processes; default one a core")
    elif command not in ("record", "puzzles"):
        if command == "screenshot":
            add("out", type=Path, metavar="OUT.png")
            add("--size", type=_size, default=(1920, 1080), metavar="WxH", help="default 1920x1080")
            add("--lang", type=str.lower, choices=LANGUAGES, default="en")
        add("save", type=Path, nargs=None if command == "review" else "?", metavar="SAVE", help=_SAVE)
        add("--cards", type=Path, metavar="FILE", help="another card file, for new games and lists of steps")
    if command in ("arena", "review", "record", "puzzles"):
        add("--json", action="store_true", help="print the result as JSON")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    command = words.pop(0) if words and words[0] in _COMMANDS else None
    options = _parser(command).parse_intermixed_args(words)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return (_COMMANDS[command][0] if command else _play)(options)
    except _Failure as failure:
        print(failure, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def main_without_console(arguments: Sequence[str] | None = None) -> int:
    """For a windowed executable, which has nowhere to print: the answer or the failure goes in a message box."""
    answer, complaints = StringIO(), StringIO()
    with redirect_stdout(answer), redirect_stderr(complaints):
        try:
            status = main(arguments)
        except SystemExit as stop:
            status = int(stop.code or 0)
    if lines := (answer.getvalue() + (complaints.getvalue() if status else "")).splitlines():
        from starfarers.ui.display import announce

        # A box that is taller than the screen hides its own button.
        announce("\n".join(lines if len(lines) <= _BOX_LINES else [*lines[:_BOX_LINES], "…"]), failed=bool(status))
    return status
