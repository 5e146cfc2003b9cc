"""A hand-set evaluation, which plays the first games so that learning starts from sensible play."""

import numpy as np
from numpy.typing import NDArray

from starfarers.ai.value.features import AT, Rows
from starfarers.ai.value.galaxy import Floats
from starfarers.ai.value.network import Stage, sigmoid

# In victory points.
_WORTHS = {
    "to_go": -1.0,
    "dials": (0.14, 0.11, 0.15, 0.12, 0.1, 0.08),
    "ships": (0.65, 0.42),
    "gear": (0.26, 0.24),
    "upgradable": 0.55,
    "modules": 0.08,
    "any_income": 0.06,
    "supplied": 0.3,
    "title_points": (0.25, 0.3),
}
_BUILD_BONUS = (0.4, 0.2, 0.2, 0.05)


class Primer:
    """Stands in for a `Network`."""

    def forecast(self, rows: Rows, pairs: NDArray[np.intp], stage: Stage) -> Floats:
        points = np.sum([(rows[:, AT[name]] * np.array(worth)).sum(axis=1) for name, worth in _WORTHS.items()], axis=0)
        points += 0.3 * np.sqrt(rows[:, AT["astro"].start].astype(np.float32))
        lead = points[pairs[:, 0]] - points[pairs[:, 1]]
        if stage is not Stage.DONE:
            lead += (rows[:, AT["affordable"]] * np.array(_BUILD_BONUS)).max(axis=1)[pairs[:, 0]]
        forecasts = np.full((len(pairs), 3), 0.6, np.float32)
        forecasts[:, 0] = sigmoid(0.5 * lead)
        return forecasts
