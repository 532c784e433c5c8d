"""`DryFork-v2`, one game at a time."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.utils import EzPickle
from numpy.typing import NDArray

from . import _native, games
from .client import Path
from .games import Arrays

Info = dict[str, Any]


class DryForkNumericEnv(gymnasium.Env[Arrays, int | np.integer[Any]], EzPickle):
    """An action is an index into `keys`. The reward is the rise in progress, 1 in all for a pass.

    Where a task generates its worlds, a reset with no seed draws one of the first `worlds`.
    """

    metadata = games.METADATA
    keys: tuple[str, ...] = _native.KEYS

    def __init__(
        self,
        task: str = games.DEFAULT_TASK,
        *,
        scenario: Path | None = None,
        task_file: Path | None = None,
        worlds: int | None = games.DEFAULT_WORLDS,
        render_mode: str | None = None,
    ) -> None:
        games.check_render_mode(render_mode)
        EzPickle.__init__(
            self,
            task,
            scenario=scenario,
            task_file=task_file,
            worlds=worlds,
            render_mode=render_mode,
        )
        self.render_mode = render_mode
        self._games = games.Games(task, scenario, task_file, 1, 1, worlds)
        self._mask = np.zeros(len(self.keys), np.bool_)
        self.action_space = spaces.Discrete(len(self.keys))
        self.observation_space: spaces.Space[Any] = games.observation_space()

    def action(self, key: str) -> int:
        """The action that presses a key such as `UP` or `a`."""
        return games.action_of(key)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Arrays, Info]:
        games.check_options(options)
        super().reset(seed=seed)
        return self._read(self._games.reset([seed], [True], self.np_random))

    def step(self, action: int | np.integer[Any]) -> tuple[Arrays, float, bool, bool, Info]:
        arrays = self._games.step([action], restarts=False)
        observation, info = self._read(arrays)
        reward, terminated, truncated = (arrays[name].item() for name in games.RESULTS)
        return observation, reward, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The observation's `action_mask`, by the name that `sb3-contrib` asks for."""
        return self._mask

    def solution(self) -> list[int]:
        """Actions that pass from here, or none. The solver sees the whole map, and the dice."""
        return self._games.native.solution(0)

    def render(self) -> Any:  # noqa: ANN401
        return self._games.native.picture(0) if self.render_mode else None

    def _read(self, arrays: Arrays) -> tuple[Arrays, Info]:
        self._mask = arrays["action_mask"][0].astype(np.bool_)
        observation = {name: arrays[name][0] for name in games.SEEN}
        return observation, {name: arrays[name].item() for name in games.FACTS}
