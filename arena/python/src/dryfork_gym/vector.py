"""`DryFork-v2`, many games in one call."""

import operator
import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.utils import EzPickle
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from . import _native, games
from .client import ArenaError, Path
from .games import Arrays

Info = dict[str, Any]

# With fewer games than this each, threads cost more than they give.
GAMES_FOR_A_THREAD = 64


def _default_threads(count: int) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(cores or 1, count // GAMES_FOR_A_THREAD))


class DryForkVectorEnv(VectorEnv[Arrays, Any, NDArray[Any]], EzPickle):
    """It plays just as a `SyncVectorEnv` of `DryForkNumericEnv` does, with any `num_threads`."""

    keys: tuple[str, ...] = _native.KEYS

    def __init__(
        self,
        num_envs: int = 1,
        task: str = games.DEFAULT_TASK,
        *,
        scenario: Path | None = None,
        task_file: Path | None = None,
        worlds: int | None = games.DEFAULT_WORLDS,
        num_threads: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
    ) -> None:
        games.check_render_mode(render_mode)
        EzPickle.__init__(
            self,
            num_envs,
            task,
            scenario=scenario,
            task_file=task_file,
            worlds=worlds,
            num_threads=num_threads,
            autoreset_mode=autoreset_mode,
            render_mode=render_mode,
        )
        threads = _default_threads(num_envs) if num_threads is None else num_threads
        self._games = games.Games(task, scenario, task_file, num_envs, threads, worlds)
        self._mode = AutoresetMode(autoreset_mode)
        self._everyone = np.ones(num_envs, np.bool_)
        self.metadata = {**games.METADATA, "autoreset_mode": self._mode}
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.single_action_space = spaces.Discrete(len(self.keys))
        self.single_observation_space = games.observation_space()
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)

    def action(self, key: str) -> int:
        """The action that presses a key such as `UP` or `a`."""
        return games.action_of(key)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Arrays, Info]:
        """One seed stands for `seed`, `seed + 1` and so on. `options` may have a `reset_mask`."""
        games.check_options(options)
        seeds: list[int | None]
        if seed is None:
            seeds = [None] * self.num_envs
        elif isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seeds = [int(seed) + index for index in range(self.num_envs)]
        else:
            seeds = [None if one is None else operator.index(one) for one in seed]
        if len(seeds) != self.num_envs or any(one is not None and one < 0 for one in seeds):
            raise ValueError(f"a list of seeds has {self.num_envs}, and none is negative")
        chosen = np.asarray((options or {}).get("reset_mask", self._everyone))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise ValueError(f"reset_mask is an array of {self.num_envs} booleans")
        return self._read(self._games.reset(seeds, chosen.tolist(), self.np_random), chosen)

    def step(
        self, actions: object
    ) -> tuple[Arrays, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        arrays = self._games.step(actions, restarts=self._mode is AutoresetMode.NEXT_STEP)
        observations, infos = self._read(arrays, self._everyone)
        terminated, truncated = arrays["terminated"], arrays["truncated"]
        if self._mode is AutoresetMode.SAME_STEP and (over := terminated | truncated).any():
            observations, infos = self._restart(over, arrays)
        return observations, arrays["reward"], terminated, truncated, infos

    def sample_actions(self) -> NDArray[np.int64]:
        """A random valid action for each game, drawn at its last step. Its seed fixes these too."""
        if self._games.sample is None:
            raise ArenaError("there is no game yet. Begin one with reset")
        return self._games.sample

    def render(self) -> Any:  # noqa: ANN401
        pictures = map(self._games.native.picture, range(self.num_envs))
        return tuple(pictures) if self.render_mode else None

    def _restart(self, over: NDArray[np.bool_], last: Arrays) -> tuple[Arrays, Info]:
        finals = np.full(self.num_envs, None, object)
        for index in np.flatnonzero(over):
            finals[index] = {name: last[name][index].copy() for name in games.SEEN}
        first = self._games.reset([None] * self.num_envs, over.tolist(), self.np_random)
        observations, infos = self._read(first, self._everyone)
        infos |= {"final_obs": finals, "_final_obs": over.copy()}
        infos |= {"final_info": self._read(last, over)[1], "_final_info": over.copy()}
        return observations, infos

    @staticmethod
    def _read(arrays: Arrays, present: NDArray[np.bool_]) -> tuple[Arrays, Info]:
        infos = {}
        for name in games.FACTS:
            infos[name], infos["_" + name] = arrays[name], present.copy()
        return {name: arrays[name] for name in games.SEEN}, infos
