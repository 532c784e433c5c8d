"""Gymnasium's seeds as the game's, which have 32 bits."""

import numpy as np

SEEDS = 2**32


def game_seed(seed: int) -> int:
    """The seed itself if it fits. Otherwise a hash, so that all of its bits count."""
    return seed if seed < SEEDS else int(np.random.SeedSequence(seed).generate_state(1)[0])
