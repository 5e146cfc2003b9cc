"""The seed that both players make, and the guest's check of it.

The host commits to a secret before it learns the guest's share, so neither can choose the seed.
"""

import secrets
from enum import Enum
from hashlib import sha256

from starfarers.engine.rules.chance import fate
from starfarers.engine.timeline import Timeline
from starfarers.language import N_, _
from starfarers.link.messages import Whole
from starfarers.storage import MAX_SEED


class Fairness(Enum):
    FAIR = N_("Checked: every die and card followed from the seed that you both made at the start.")
    UNCHECKED = N_("The dice and cards cannot be checked, as the game did not begin with this computer as its guest.")
    UNFAIR = N_("The dice and cards did not all follow from the seed that you both made at the start.")

    def __str__(self) -> str:
        return _(self.value)


def new_secret() -> str:
    return secrets.token_hex(32)


def commitment_to(secret: str) -> str:
    return sha256(f"commitment {secret}".encode()).hexdigest()


def joint_seed(secret: str, share: str) -> int:
    return int.from_bytes(sha256(f"seed {secret} {share}".encode()).digest()) & MAX_SEED


def check(timeline: Timeline, whole: Whole, commitment: str, share: str) -> Fairness:
    """Chance follows from the seed and the position alone, so whatever was taken back leaves no trace."""
    if not commitment:
        return Fairness.UNCHECKED
    agreed = commitment_to(whole.secret) == commitment and joint_seed(whole.secret, share) == whole.seed
    steps = zip(timeline.steps, timeline.moments, strict=False)
    followed = all(step == fate(before.position, whole.seed) for step, before in steps if step.is_chance)
    return Fairness.FAIR if agreed and followed else Fairness.UNFAIR
