"""The environment. It shows what a player sees, and takes one key a step."""

import os
import string
import unicodedata
from typing import Any, TypedDict

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .client import ArenaError, Client

ROWS, COLUMNS = 24, 80
# Accents take no column, so a frame can have more letters than columns.
FRAME_LENGTH = 8 * ROWS * COLUMNS
MESSAGES_LENGTH = 8192
SEEDS = 2**32

# A trained agent knows an action by its number, so DryFork-v1 has these, whatever the game gains.
KEYS = (
    *("UP", "DOWN", "LEFT", "RIGHT", "ESC", "ENTER"),
    *("GIVE", "DROP", "UNEQUIP", "RELOAD", "ORDER", "ERASE"),
    *map(chr, range(ord(" "), ord("~") + 1)),
)

Info = dict[str, Any]


class Observation(TypedDict):
    frame: str
    """24 lines of 80 columns."""
    chars: NDArray[np.uint8]
    """The frame as ASCII codes, with `?` for any other letter."""
    messages: str
    """Those that the last key brought, one on each line."""
    action_mask: NDArray[np.int8]
    """1 for each key that does something now."""


class _Prose(spaces.Text):
    """Text in any language. Only its samples are limited to ASCII."""

    def __init__(self, min_length: int, max_length: int) -> None:
        super().__init__(max_length, min_length=min_length, charset=string.printable)

    def contains(self, x: object) -> bool:
        return isinstance(x, str) and self.min_length <= len(x) <= self.max_length


def _in_ascii(row: str) -> str:
    """A row with `?` in each column of a letter that is not ASCII."""

    def spelled(letter: str) -> str:
        if letter.isascii():
            return letter
        is_wide = unicodedata.east_asian_width(letter) in "WF"
        return "" if unicodedata.combining(letter) else "??" if is_wide else "?"

    return row if row.isascii() else "".join(map(spelled, row)).ljust(COLUMNS)[:COLUMNS]


class DryForkEnv(gymnasium.Env[Observation, int | np.integer[Any]]):
    """An action is an index into `keys`. The reward is the rise in progress, 1 in all for a pass.

    Without a `task` it is free play of the whole game.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 10}  # noqa: RUF012

    def __init__(
        self,
        task: str | None = None,
        *,
        scenario: str | os.PathLike[str] | None = None,
        task_file: str | os.PathLike[str] | None = None,
        program: str | os.PathLike[str] | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f'render_mode is "ansi" or None, not {render_mode!r}')
        self.render_mode = render_mode
        options = {"task": task, "scenario": scenario, "task-file": task_file}
        self._client = Client(
            program, [f"--{name}={os.fspath(value)}" for name, value in options.items() if value]
        )
        self._client.ask("describe")  # A bad option is an error here, and not at the first reset.
        self.keys: tuple[str, ...] = KEYS
        self._actions = {key: action for action, key in enumerate(self.keys)}
        self._frame = ""
        self.action_space = spaces.Discrete(len(self.keys))
        parts: dict[str, spaces.Space[Any]] = {
            "frame": _Prose(0, FRAME_LENGTH),
            "chars": spaces.Box(0, 127, (ROWS, COLUMNS), np.uint8),
            "messages": _Prose(0, MESSAGES_LENGTH),
            "action_mask": spaces.MultiBinary(len(self.keys)),
        }
        self.observation_space: spaces.Space[Any] = spaces.Dict(parts)

    def action(self, key: str) -> int:
        """The action that presses a key such as `UP` or `a`."""
        if key not in self._actions:
            raise ArenaError(f"{key!r} is not a key")
        return self._actions[key]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """`seed` is the game's own. `options` may name another `task` for this episode."""
        super().reset(seed=seed)
        if seed is None:
            seed = int(self.np_random.integers(SEEDS))
        return self._read(self._client.ask("reset", seed=seed, task=(options or {}).get("task")))

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, Info]:
        if not 0 <= action < len(self.keys):
            raise ArenaError(f"an action is from 0 to {len(self.keys) - 1}, not {action}")
        answer = self._client.ask("step", key=self.keys[action])
        observation, info = self._read(answer)
        truncated = info["ending"] == "out_of_actions"
        return (
            observation,
            float(answer["reward"]),
            answer["done"] and not truncated,
            truncated,
            info,
        )

    def snapshot(self) -> str:
        """A token for the game as it is now."""
        return str(self._client.ask("snapshot")["snapshot"])

    def restore(self, snapshot: str) -> tuple[Observation, Info]:
        """Goes back to a snapshot. From then on `info["scored"]` is false."""
        return self._read(self._client.ask("restore", snapshot=snapshot))

    def render(self) -> Any:  # noqa: ANN401
        return self._frame if self.render_mode == "ansi" else None

    def close(self) -> None:
        self._client.close()

    def _read(self, answer: dict[str, Any]) -> tuple[Observation, Info]:
        seen = answer["observation"]
        self._frame = seen["frame"]
        codes = bytearray("".join(map(_in_ascii, self._frame.split("\n"))), "ascii")
        mask = np.zeros(len(self.keys), np.int8)
        choices = [choice for choice in seen["choices"] if choice["key"] in self._actions]
        mask[[self._actions[choice["key"]] for choice in choices]] = 1
        observation = Observation(
            frame=self._frame,
            chars=np.frombuffer(codes, np.uint8).reshape(ROWS, COLUMNS),
            messages="\n".join(seen["messages"])[-MESSAGES_LENGTH:],
            action_mask=mask,
        )
        return observation, {**answer["info"], "choices": choices}
