"""The set-ups that the invariants and the fairness tests run on."""

SETUPS = {
    "standard": [],
    "short": ["target 5", "begin moon astro 40", "begin sun boosters 3", "begin sun cannons 0"],
    "amoeba": ["scenario amoeba"],
    "asteroid": ["scenario asteroid", "begin moon cannons 3"],
    "station": ["scenario station"],
}
