"""What both forms of `DryFork-v2` are made of: the native games, and their arrays."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from . import _native
from .client import ArenaError, Path
from .seeds import SEEDS, game_seed

DEFAULT_TASK = "world-1-train"
DEFAULT_WORLDS = 200
METADATA: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": 10}

Arrays = dict[str, NDArray[Any]]

WINDOW = (11, 15)
LARGEST = np.iinfo(np.int16).max

# The shape, the type and the largest value of each.
SEEN: dict[str, tuple[tuple[int, ...], Any, int]] = {
    "cells": (WINDOW, np.uint8, len(_native.CELL_KINDS) - 1),
    "tiles": (WINDOW, np.uint8, _native.NO_TILE),
    "party": ((7, len(_native.PARTY_FIELDS)), np.int16, LARGEST),
    "foes": ((6, len(_native.FOE_FIELDS)), np.int16, LARGEST),
    "menu": ((16, len(_native.MENU_FIELDS)), np.int16, LARGEST),
    "status": ((len(_native.STATUS_FIELDS),), np.int16, LARGEST),
    "action_mask": ((len(_native.KEYS),), np.int8, 1),
}
RESULTS = {"reward": np.float64, "terminated": np.bool_, "truncated": np.bool_}
FACTS = {"is_success": np.bool_, "seed": np.int64, "par": np.int64}


def observation_space() -> spaces.Dict:
    boxes = {name: spaces.Box(0, most, shape, kind) for name, (shape, kind, most) in SEEN.items()}
    return spaces.Dict(dict(boxes))


def action_of(key: str) -> int:
    if key not in _native.KEYS:
        raise ArenaError(f"{key!r} is not a key")
    return _native.KEYS.index(key)


def check_render_mode(render_mode: str | None) -> None:
    if render_mode not in (None, "rgb_array"):
        raise ValueError(f'render_mode is "rgb_array" or None, not {render_mode!r}')


def check_options(options: dict[str, Any] | None) -> None:
    if options and "task" in options:
        raise ValueError("DryFork-v2 keeps the task that it was made with. Make another")


class Games:
    """Each call gives new arrays, so that nothing which a learner has kept changes under it."""

    def __init__(
        self,
        task: str,
        scenario: Path | None,
        task_file: Path | None,
        count: int,
        threads: int,
        worlds: int | None,
    ) -> None:
        # The module refuses 0 in words, and would refuse less as an overflow.
        worlds = worlds and max(worlds, 0)
        self.native = _native.Batch(
            task, scenario, task_file, max(count, 0), max(threads, 0), worlds
        )
        self._layout = [(name, (count, *shape), kind) for name, (shape, kind, _) in SEEN.items()]
        self._layout += [(name, (count,), kind) for name, kind in (RESULTS | FACTS).items()]
        self._layout.append(("sample", (count,), np.int64))
        self.sample: NDArray[np.int64] | None = None

    def reset(
        self, seeds: Sequence[int | None], chosen: Sequence[bool], chance: np.random.Generator
    ) -> Arrays:
        """A game that has never had a seed takes one from `chance`."""
        own = [None if seed is None else game_seed(seed) for seed in seeds]
        arrays = self._arrays()
        if self.sample is None and None in own:
            # That seed's own episode is passed over, as it need not be in one of the `worlds`.
            drawn = [int(chance.integers(SEEDS)) if seed is None else seed for seed in own]
            self.native.reset(drawn, chosen, arrays)
        self.native.reset(own, chosen, arrays)
        self.sample = arrays["sample"]
        return arrays

    def step(self, actions: object, restarts: bool) -> Arrays:
        numbers = np.asarray(actions)
        if numbers.ndim != 1 or numbers.dtype.kind not in "iu":
            raise ArenaError("each game takes one action, which is a whole number")
        arrays = self._arrays()
        self.native.step(numbers.astype(np.int64, copy=False), restarts, arrays)
        self.sample = arrays["sample"]
        return arrays

    def _arrays(self) -> Arrays:
        return {name: np.empty(shape, kind) for name, shape, kind in self._layout}
