"""A new player's account on Linux or under Wine: an empty home, and the programs that run in it."""

import ctypes
import os
import pwd
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp
from typing import IO, Any
from unittest.mock import patch

import psutil

from starfarers.storage import Folders
from tools.package import wine
from tools.realwindow.screen import Failure, Screen, virtual_screen, wait_for

_PR_SET_CHILD_SUBREAPER = 36
_NOT_INHERITED = ("XDG_", "SDL_", "WAYLAND_", "PYTHON")


class Account:
    """A `stranger` has an empty path and none of our environment, and is never root, whom no folder refuses."""

    def __init__(self, screen: Screen, root: Path, stranger: bool) -> None:
        self.screen, self.root, self.home = screen, root, root / "home"
        self.user = pwd.getpwnam("nobody") if stranger and os.geteuid() == 0 else pwd.getpwuid(os.geteuid())
        self.make_folder(self.home)
        self.make_folder(root / "elsewhere")
        ours = {name: value for name, value in os.environ.items() if not name.startswith(_NOT_INHERITED)}
        self.env = ({"PATH": str(root / "elsewhere")} if stranger else ours) | {
            "HOME": str(self.home),
            "DISPLAY": screen.display,
            "LC_ALL": "C.UTF-8",
            "LANG": "C.UTF-8",
            "LANGUAGE": "",
            # SDL would start a message bus, which outlives the game.
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            # Xvfb's OpenGL is emulated, and slow.
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            # A busy window may learn of its focus and of the first click together, and SDL would drop that click.
            "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
        }
        with patch.dict(os.environ, self.env, clear=True):
            self.folders = Folders.of_user()
        self._started: set[int] = set()
        self._others = set(psutil.Process().children(recursive=True))

    def make_folder(self, folder: Path) -> None:
        if not folder.exists():
            self.make_folder(folder.parent)
            folder.mkdir()
            os.chown(folder, self.user.pw_uid, self.user.pw_gid)

    def start(self, command: Sequence[str | Path]) -> subprocess.Popen[bytes]:
        """What it prints goes to output.txt."""
        with (self.root / "output.txt").open("ab") as output:
            return self._open(command, output)

    def start_piped(self, command: Sequence[str | Path]) -> subprocess.Popen[bytes]:
        return self._open(command, subprocess.PIPE)

    def _open(self, command: Sequence[str | Path], output: IO[bytes] | int) -> subprocess.Popen[bytes]:
        become: dict[str, Any] = {}
        if self.user.pw_uid != os.geteuid():
            become = {"user": self.user.pw_uid, "group": self.user.pw_gid, "extra_groups": []}
        process = subprocess.Popen(
            command,
            cwd=self.root / "elsewhere",
            env=self.env,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            **become,
        )
        self._started.add(process.pid)
        return process

    def processes(self) -> list[psutil.Process]:
        """All that `start` has led to and that still run, orphans too."""
        alive = []
        for process in set(psutil.Process().children(recursive=True)) - self._others:
            with suppress(psutil.NoSuchProcess):
                if process.status() != psutil.STATUS_ZOMBIE:
                    alive += [] if self._belongs_to_system(process) else [process]
                elif process.ppid() == os.getpid() and process.pid not in self._started:
                    os.waitpid(process.pid, os.WNOHANG)
        return alive

    def _belongs_to_system(self, process: psutil.Process) -> bool:
        return False

    def kill(self, pid: int) -> None:
        ours = {process.pid: process for process in self.processes()}
        if pid not in ours:
            raise Failure(f"process {pid} is not one of the program's")
        ours[pid].kill()

    def expect_nothing_left(self) -> None:
        try:
            wait_for("every process to end", lambda: not self.processes(), 15)
        except Failure:
            raise Failure(f"still running: {[process.cmdline() for process in self.processes()]}") from None
        wait_for("the window to close", lambda: not self.screen.windows(), 15)

    def close(self) -> None:
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                process.kill()


class WineAccount(Account):
    """A fresh Windows, with no Python in it."""

    def __init__(self, screen: Screen, root: Path, stranger: bool) -> None:
        super().__init__(screen, root, stranger)
        prefix = self.home / ".wine"
        self.make_folder(prefix)
        self.env |= wine.environment(prefix)
        self._wine("wineboot", "--init").wait()
        wine.add_c_runtime(prefix)
        # Holds Wine up between starts, as Windows would be.
        self._wineserver("--wait")
        self._wineserver("--persistent")
        self._wine("wineboot").wait()
        home = prefix / "drive_c" / "users" / self.user.pw_name
        data = home / "AppData" / "Local" / "Starfarers"
        self.folders = Folders(data / "games", data / "cards", data / "Logs", data / "exports", data, home)

    def _wineserver(self, option: str) -> None:
        super().start([shutil.which("wineserver") or "wineserver", option]).wait()

    def _wine(self, *command: str | Path) -> subprocess.Popen[bytes]:
        return super().start([shutil.which("wine") or "wine", *command])

    def start(self, command: Sequence[str | Path]) -> subprocess.Popen[bytes]:
        """As a double click would, with no console and no standard streams."""
        return self._wine("start", "/wait", wine.windows_path(Path(command[0])), *command[1:])

    def start_piped(self, command: Sequence[str | Path]) -> subprocess.Popen[bytes]:
        return super().start_piped([shutil.which("wine") or "wine", *command])

    def _belongs_to_system(self, process: psutil.Process) -> bool:
        return process.name().startswith("wineserver") or "".join(process.cmdline()).lower().startswith("c:\\windows\\")

    def close(self) -> None:
        super().close()
        self._wineserver("--kill")


@contextmanager
def new_account(windows: bool = False, stranger: bool = False) -> Iterator[Account]:
    """On a screen of its own. After a failure its files are kept."""
    # Orphans become our children, where `processes` finds them.
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    root = Path(mkdtemp(prefix="starfarers-"))
    root.chmod(0o755)
    with virtual_screen() as screen:
        account = (WineAccount if windows else Account)(screen, root, stranger)
        try:
            yield account
        except Failure as failure:
            screen.photograph(root / "failure.png")
            reports = [log.read_text(encoding="utf-8")[:2000] for log in sorted(account.folders.logs.glob("*"))[:1]]
            where = f"The screen, the home folder and the program's output are in {root}"
            raise Failure("\n".join([str(failure), *reports, where])) from None
        finally:
            account.close()
    subprocess.run(["chmod", "-R", "u+w", root], check=False)
    shutil.rmtree(root, ignore_errors=True)
