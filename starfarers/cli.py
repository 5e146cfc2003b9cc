"""The commands: each is one function under `@_command`. It imports only when it runs, so `--help` answers at once."""

import gc
import json
import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Collection, Sequence
from contextlib import redirect_stderr, redirect_stdout, suppress
from functools import partial
from importlib import import_module
from io import StringIO, TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from starfarers.language import LANGUAGES
from starfarers.link import commands as linking
from starfarers.version import __version__

if TYPE_CHECKING:
    from starfarers.engine.model.cards import CardSet
    from starfarers.link.invitation import Invitation
    from starfarers.storage import SavedGame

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


def _one_of(text: str, names: Collection[str]) -> str:
    if (name := text.strip().lower()) not in names:
        raise ArgumentTypeError(f"{text!r} is not one of: {', '.join(names)}")
    return name


def _level(text: str) -> str:
    from starfarers.ai.bots.rivals import RANDOM, rivals_by_name

    return _one_of(text, [RANDOM, *rivals_by_name()])


def _scenario(text: str) -> str:
    from starfarers.engine.scenarios.registry import SCENARIOS

    return _one_of(text, SCENARIOS)


_Run = Callable[[Namespace], int]
_Argument = Callable[[ArgumentParser], object]


class _Command(NamedTuple):
    run: _Run
    summary: str
    arguments: tuple[_Argument, ...]


_COMMANDS: dict[str, _Command] = {}


def _argument(name: str, **details: Any) -> _Argument:
    return lambda parser: parser.add_argument(name, **details)


def _command(name: str, summary: str, *arguments: _Argument) -> Callable[[_Run], _Run]:
    def register(run: _Run) -> _Run:
        _COMMANDS[name] = _Command(run, summary, arguments)
        return run

    return register


def _save(optional: bool) -> _Argument:
    words = "a saved game, or a text file of steps"
    return _argument("save", type=Path, nargs="?" if optional else None, metavar="SAVE", help=words)


_CARDS = _argument("--cards", type=Path, metavar="FILE", help="another card file, for new games and lists of steps")
_JSON = _argument("--json", action="store_true", help="print the result as JSON")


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


def _require_pygame_ce() -> None:
    """The two share one folder, so installing or removing either breaks the other."""
    with suppress(ImportError):
        if getattr(import_module("pygame"), "IS_CE", False):
            return
    raise _Failure(
        "Starfarers needs pygame-ce, which is missing or has been overwritten by pygame. To repair it, run:\n"
        f"  {sys.executable} -m pip uninstall -y pygame pygame-ce\n"
        f"  {sys.executable} -m pip install pygame-ce"
    )


def _open_window(
    save: Path | None, cards: "CardSet | None", errand: "linking.ToHost | Invitation | None" = None
) -> int:
    _require_pygame_ce()
    from starfarers.ui.display import NoDisplay

    # Until the title is up, collecting finds nothing and costs a tenth of the time.
    gc.disable()
    try:
        from starfarers.ui.loop import play

        play(save, cards, errand)
    except NoDisplay as error:
        raise _Failure(error) from None
    finally:
        gc.enable()
    return 0


def _play(options: Namespace) -> int:
    return _open_window(options.save, _cards(options.cards) if options.cards else None)


@_command("check", "check a card file", _argument("file", type=Path, metavar="FILE"))
def _check(options: Namespace) -> int:
    try:
        cards = _cards(options.file)
    except _Failure as faults:
        print(faults)
        return 1
    print(f"{options.file}: {len(cards.cards)} cards and {len(cards.missions)} missions, no faults", flush=True)
    from starfarers.ai.bots.trial import standstill
    from starfarers.engine.errors import Unsuited
    from starfarers.engine.model.steps import parse
    from starfarers.engine.scenarios.registry import SCENARIOS
    from starfarers.engine.setup import Setup, scenario_steps

    for name, scenario in SCENARIOS.items():
        try:
            for step in scenario_steps(name):
                Setup(cards).with_step(parse(step))
        except Unsuited as error:
            print(f"{options.file}: warning: {scenario.title}: {error}")
    if turn := standstill(cards):
        print(f"{options.file}: warning: a game may never end: in a trial, nobody was getting anywhere by turn {turn}")
    return 0


@_command(
    "arena",
    "let two levels or rivals play each other",
    _argument(
        "levels",
        nargs=2,
        type=_level,
        metavar="LEVEL",
        help="random, beginner, easy, normal, hard, expert or a rival's id",
    ),
    _argument("--games", type=_positive, required=True, metavar="N", help="played in pairs, with the seats swapped"),
    _argument("--scenario", type=_scenario, default="standard", metavar="NAME", help="amoeba, asteroid or station"),
    _argument("--seed", type=int, default=0, metavar="S", help="default 0"),
    _argument("--jobs", type=_positive, default=_CORES, metavar="J", help="processes; default one a core"),
    _JSON,
)
def _arena(options: Namespace) -> int:
    from starfarers.ai.bots.arena import run_arena

    result = run_arena(
        options.levels, options.games, options.seed, options.jobs, bool(sys.__stderr__), options.scenario
    )
    print(json.dumps(result.json()) if options.json else result.text())
    return 0


@_command("rivals", "list the computer's rivals, weakest first", _JSON)
def _rivals(options: Namespace) -> int:
    from starfarers.match.standings import ladder_json, ladder_text

    print(json.dumps(ladder_json()) if options.json else ladder_text())
    return 0


@_command("review", "go over a game: win chance, luck and mistakes", _save(optional=False), _CARDS, _JSON)
def _review(options: Namespace) -> int:
    from starfarers.ai.coach.printing import review_json, review_text
    from starfarers.engine.timeline import Timeline
    from starfarers.match.contestants import proper_names
    from starfarers.match.reviewing import look_back, open_steps

    game = _game(options)
    result, timeline = look_back(game), Timeline(game.cards, game.steps)
    if (told := open_steps(game, timeline)) < len(timeline):
        turn = timeline.moments[told].position.turn
        print(f"The game is not over, so play is judged only up to its first secret, in turn {turn}.", file=sys.stderr)
    print(json.dumps(review_json(result)) if options.json else review_text(result, proper_names(game.players)))
    return 0


@_command("record", "show each person's wins and losses", _JSON)
def _record(options: Namespace) -> int:
    from starfarers.solo.printouts import rated_record_json, rated_record_text
    from starfarers.storage import Folders, GameStore

    store = GameStore(Folders.of_user())
    results = store.results()
    if damage := store.take_record_damage():
        print(damage, file=sys.stderr)
    print(json.dumps(rated_record_json(results)) if options.json else rated_record_text(results))
    return 0


@_command("puzzles", "list the built-in puzzles", _JSON)
def _puzzles(options: Namespace) -> int:
    from starfarers.solo.printouts import puzzles_json, puzzles_text

    print(json.dumps(puzzles_json()) if options.json else puzzles_text())
    return 0


@_command(
    "screenshot",
    "draw the title screen or a game's table, without a display",
    _argument("out", type=Path, metavar="OUT.png"),
    _argument("--size", type=_size, default=(1920, 1080), metavar="WxH", help="default 1920x1080"),
    _argument("--lang", type=str.lower, choices=LANGUAGES, default="en"),
    _save(optional=True),
    _CARDS,
)
def _screenshot(options: Namespace) -> int:
    game = _game(options) if options.save else None
    _require_pygame_ce()
    from starfarers.ui.screenshot import screenshot

    try:
        screenshot(options.out, game, options.size, options.lang)
    except OSError as error:
        raise _Failure(f"{options.out} cannot be written: {error.strerror}") from None
    return 0


def _link_in_window(errand: "linking.ToHost | Invitation") -> int:
    return _open_window(None, None, errand)


for _name, _summary in linking.SUMMARIES.items():
    _command(_name, _summary, partial(linking.add_arguments, _name))(
        lambda options: linking.run(options, _link_in_window)
    )

_WINDOW = _Command(
    _play,
    "A two-player space trading board game. With no command, it opens the window.",
    (_save(optional=True), _CARDS),
)


def _parser(name: str | None) -> ArgumentParser:
    """The window takes a file where a command would stand, so each command has a parser of its own."""
    command = _COMMANDS[name] if name else _WINDOW
    if name:
        parser = ArgumentParser(f"starfarers {name}", description=command.summary.capitalize() + ".")
    else:
        commands = "".join(f"\n  {word:<12}{each.summary}" for word, each in _COMMANDS.items())
        parser = ArgumentParser(
            "starfarers",
            description=command.summary,
            epilog=f"commands (each has its own --help):{commands}",
            formatter_class=RawDescriptionHelpFormatter,
        )
        parser.add_argument("--version", action="version", version=f"starfarers {__version__}")
    for add in command.arguments:
        add(parser)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    command = words.pop(0) if words and words[0] in _COMMANDS else None
    options = _parser(command).parse_intermixed_args(words)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return (_COMMANDS[command] if command else _WINDOW).run(options)
    except _Failure as failure:
        print(failure, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has had enough, as `head` has. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141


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
