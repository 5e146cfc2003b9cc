"""Where a player's files are. A folder is made when something is first written to it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from platformdirs import PlatformDirs


@dataclass(frozen=True)
class Folders:
    games: Path
    cards: Path
    logs: Path
    exports: Path
    settings: Path
    home: Path

    @classmethod
    def of_user(cls) -> Self:
        user = PlatformDirs("Starfarers", appauthor=False)
        return cls(
            games=user.user_data_path / "games",
            cards=user.user_data_path / "cards",
            logs=user.user_log_path,
            exports=user.user_documents_path / "Starfarers",
            settings=user.user_config_path,
            home=Path.home(),
        )

    @classmethod
    def under(cls, root: Path | str) -> Self:
        root = Path(root)
        return cls(root / "games", root / "cards", root / "logs", root / "exports", root, root)

    @property
    def deleted(self) -> Path:
        """Inside the games folder, which may be a link to another disk, so that deleting is a rename."""
        return self.games / "deleted"

    @property
    def tickets(self) -> Path:
        return self.games.with_name("tickets")

    @property
    def record_file(self) -> Path:
        return self.games.with_name("record.sqlite")

    @property
    def settings_file(self) -> Path:
        return self.settings / "settings.json"


def card_files(folders: Folders) -> list[Path]:
    """The YAML files in the cards folder, by name. The folder is made, so that a player can find it."""
    try:
        folders.cards.mkdir(parents=True, exist_ok=True)
        paths = [path for path in folders.cards.iterdir() if path.is_file() and not path.name.startswith(".")]
    except OSError:
        return []
    # Notepad adds .txt to a name unless told not to, and Explorer hides that it did.
    found = [path for path in paths if path.name.lower().removesuffix(".txt").endswith((".yaml", ".yml"))]
    return sorted(found, key=lambda path: path.name.casefold())
