from pathlib import Path

from tools.art import sprites

for name in sprites.NAMES:
    sprites.bake(name, Path(__file__).parents[2] / "assets" / "art")
