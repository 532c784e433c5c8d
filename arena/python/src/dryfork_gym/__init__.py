"""Dry Fork as a Gymnasium environment: `gymnasium.make("DryFork-v1", task="reach-shop")`."""

import gymnasium

from .client import ArenaError
from .env import DryForkEnv, Observation

__all__ = ["ArenaError", "DryForkEnv", "Observation"]

gymnasium.register("DryFork-v1", entry_point="dryfork_gym:DryForkEnv")
