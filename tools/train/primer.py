"""A hand-set evaluation, which plays the first games so that learning starts from sensible play."""

import numpy as np

from starfarers.ai.value.layout import IN_BELONGINGS, IN_CARGO, Batch, Floats, Stage
from starfarers.ai.value.network import sigmoid

# In victory points.
_CARGO = {"dials": (0.14, 0.11, 0.15, 0.12, 0.1, 0.12), "errand_missing": (-0.04, 0, 0)}
_BELONGINGS = {
    "lead": 0.5,
    "ships": (0.3, 0.3),
    "gear": (0.26, 0.26),
    "upgradable": 0.1,
    "modules": 0.45,
    "any_income": 0.08,
    "supplied": 0.45,
    "title_points": (0.25, 0.3),
    "room": 0.3,
    "stage": 0.26,
    "errand_prize": (0.04, 0, 0),
}
_BUILD_BONUS = (0.2, 0.1, 0.1, 0.05, 0, 0, 0)


class Primer:
    """Stands in for a `Network`."""

    def guess(self, batch: Batch) -> Floats:
        cargo, belongings = batch.cargo, batch.belongings[batch.owners]
        points = 0.3 * np.sqrt(cargo[:, IN_CARGO["astro"].start].astype(np.float32))
        for rows, places, worths in ((cargo, IN_CARGO, _CARGO), (belongings, IN_BELONGINGS, _BELONGINGS)):
            points += sum((rows[:, places[name]] * np.array(worth)).sum(axis=1) for name, worth in worths.items())
        mine, theirs = batch.pairs.T
        hopes = (cargo[mine, IN_CARGO["affordable"]] * np.array(_BUILD_BONUS)).max(axis=1)
        guesses = np.full((len(mine), 3), 0.6, np.float32)
        guesses[:, 0] = sigmoid(0.3 * (points[mine] - points[theirs] + hopes * (batch.stages != Stage.DONE)))
        return guesses
