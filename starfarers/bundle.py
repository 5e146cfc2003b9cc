"""Where the files that ship with the game are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# Wheels and executables carry the files inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
CARD_FILE = _ROOT / "data" / "cards.yaml"
RIVAL_FILE = _ROOT / "data" / "rivals.yaml"
SCENARIO_FOLDER = _ROOT / "data" / "scenarios"
RULEBOOK_FILE = _ROOT / "data" / "rulebook.yaml"
GLOSSARY_FILE = _ROOT / "data" / "glossary.yaml"
VOYAGE_FILE = _ROOT / "data" / "voyages.yaml"
VOYAGE_FOLDER = _ROOT / "data" / "voyages"
PUZZLE_FILE = _ROOT / "data" / "puzzles.json.gz"
