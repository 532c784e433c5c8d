"""Dry Fork as Gymnasium environments.

`gymnasium.make("DryFork-v1", task="reach-shop")` shows the game as text.
`gymnasium.make_vec("DryFork-v2", num_envs=256, task="world-1-train")` shows it as numbers.
"""

import gymnasium

from ._native import CELL_KINDS, FOE_FIELDS, MENU_FIELDS, MODES, PARTY_FIELDS, STATUS_FIELDS
from .client import ArenaError
from .env import DryForkEnv, Observation
from .numeric import DryForkNumericEnv
from .vector import DryForkVectorEnv

__all__ = [
    "CELL_KINDS",
    "FOE_FIELDS",
    "MENU_FIELDS",
    "MODES",
    "PARTY_FIELDS",
    "STATUS_FIELDS",
    "ArenaError",
    "DryForkEnv",
    "DryForkNumericEnv",
    "DryForkVectorEnv",
    "Observation",
]

gymnasium.register("DryFork-v1", entry_point="dryfork_gym:DryForkEnv")
gymnasium.register(
    "DryFork-v2",
    entry_point="dryfork_gym:DryForkNumericEnv",
    vector_entry_point="dryfork_gym:DryForkVectorEnv",
)
