"""`DryFork-v1`. It shows what a player sees, and takes one key a step."""

import os
import unicodedata
from typing import Any, TypedDict

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.utils import EzPickle
from numpy.typing import NDArray

from .client import ArenaError, Client, Embedded
from .prose import Prose
from .seeds import SEEDS, game_seed

ROWS, COLUMNS = 24, 80
# Accents take no column, so a frame can have more letters than columns.
FRAME_LENGTH = 8 * ROWS * COLUMNS
MESSAGES_LENGTH = 8192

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


def _in_ascii(row: str) -> str:
    """A row with `?` in each column of a letter that is not ASCII."""

    def spelled(letter: str) -> str:
        if letter.isascii():
            return letter
        is_wide = unicodedata.east_asian_width(letter) in "WF"
        return "" if unicodedata.combining(letter) else "??" if is_wide else "?"

    return row if row.isascii() else "".join(map(spelled, row)).ljust(COLUMNS)[:COLUMNS]


class DryForkEnv(gymnasium.Env[Observation, int | np.integer[Any]], EzPickle):
    """An action is an index into `keys`. The reward is the rise in progress, 1 in all for a pass.

    Without a `task` it is free play of the whole game. It is played in this process, unless
    `program` or DRYFORK_ARENA names a `dryfork-arena` to run.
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
        EzPickle.__init__(
            self,
            task,
            scenario=scenario,
            task_file=task_file,
            program=program,
            render_mode=render_mode,
        )
        self._client: Client | Embedded
        if program or os.environ.get("DRYFORK_ARENA"):
            options = {"task": task, "scenario": scenario, "task-file": task_file}
            flags = [f"--{name}={os.fspath(value)}" for name, value in options.items() if value]
            self._client = Client(program, flags)
        else:
            self._client = Embedded(task or None, scenario or None, task_file or None)
        self._client.ask("describe")  # A bad option is an error here, and not at the first reset.
        self.keys: tuple[str, ...] = KEYS
        self._actions = {key: action for action, key in enumerate(self.keys)}
        self._frame = ""
        self.action_space = spaces.Discrete(len(self.keys))
        parts: dict[str, spaces.Space[Any]] = {
            "frame": Prose(0, FRAME_LENGTH),
            "chars": spaces.Box(0, 127, (ROWS, COLUMNS), np.uint8),
            "messages": Prose(0, MESSAGES_LENGTH),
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
        seed = int(self.np_random.integers(SEEDS)) if seed is None else game_seed(seed)
        return self._read(self._client.reset(seed, (options or {}).get("task")))

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, Info]:
        if not 0 <= action < len(self.keys):
            raise ArenaError(f"an action is from 0 to {len(self.keys) - 1}, not {action}")
        answer = self._client.step(self.keys[action])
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
        seen, info = answer["observation"], answer["info"]
        if "chars" not in seen:
            self._add_arrays(seen)
        self._frame, info["choices"] = seen["frame"], seen["choices"]
        observation: Observation = {
            "frame": self._frame,
            "chars": seen["chars"],
            "messages": "\n".join(seen["messages"])[-MESSAGES_LENGTH:],
            "action_mask": seen["action_mask"],
        }
        return observation, info

    def _add_arrays(self, seen: dict[str, Any]) -> None:
        codes = bytearray("".join(map(_in_ascii, seen["frame"].split("\n"))), "ascii")
        seen["chars"] = np.frombuffer(codes, np.uint8).reshape(ROWS, COLUMNS)
        seen["choices"] = [choice for choice in seen["choices"] if choice["key"] in self._actions]
        seen["action_mask"] = np.zeros(len(self.keys), np.int8)
        seen["action_mask"][[self._actions[choice["key"]] for choice in seen["choices"]]] = 1
