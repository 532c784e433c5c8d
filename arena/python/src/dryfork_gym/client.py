"""The requests of `dryfork-arena serve`, made to that program or to the native module."""

import contextlib
import json
import os
import subprocess
from collections.abc import Sequence
from typing import Any

from . import _native

Path = str | os.PathLike[str]

CLOSED = "the environment is closed"


class ArenaError(RuntimeError):
    """The arena refused a request, or is not running."""


def _unless_refused(line: str | bytes) -> dict[str, Any]:
    answer: dict[str, Any] = json.loads(line)
    if "error" in answer:
        raise ArenaError(answer["error"])
    return answer


class Embedded:
    """The arena inside this process."""

    def __init__(self, task: str | None, scenario: Path | None, task_file: Path | None) -> None:
        self._host: _native.Host | None = _native.Host(task, scenario, task_file)

    def ask(self, op: str, **fields: object) -> dict[str, Any]:
        if self._host is None:
            raise ArenaError(CLOSED)
        return _unless_refused(self._host.ask(json.dumps({"op": op, **fields})))

    def reset(self, seed: int, task: str | None) -> dict[str, Any]:
        if self._host is None:
            raise ArenaError(CLOSED)
        return self._host.reset(seed, task)

    def step(self, key: str) -> dict[str, Any]:
        if self._host is None:
            raise ArenaError(CLOSED)
        return self._host.step(key)

    def close(self) -> None:
        self._host = None


class Client:
    """One process of the arena, which plays one game at a time."""

    def __init__(self, program: Path | None, options: Sequence[str]) -> None:
        program = program or os.environ.get("DRYFORK_ARENA") or "dryfork-arena"
        pipe = subprocess.PIPE
        try:
            self._process = subprocess.Popen(
                [program, "serve", *options], stdin=pipe, stdout=pipe, stderr=pipe
            )
        except OSError as error:
            raise ArenaError(
                f"{program} cannot be started: {error.strerror}. Install it with "
                "`cargo install --path engine/arena`, or set DRYFORK_ARENA to its path"
            ) from error

    def ask(self, op: str, **fields: object) -> dict[str, Any]:
        requests, answers = self._process.stdin, self._process.stdout
        if requests is None or answers is None or answers.closed:
            raise ArenaError(CLOSED)
        # If the process has gone, its missing answer says so below.
        with contextlib.suppress(OSError):
            requests.write(json.dumps({"op": op, **fields}).encode() + b"\n")
            requests.flush()
        line = answers.readline()
        if not line:
            raise ArenaError(self.close() or "dryfork-arena stopped")
        return _unless_refused(line)

    def reset(self, seed: int, task: str | None) -> dict[str, Any]:
        return self.ask("reset", seed=seed, task=task)

    def step(self, key: str) -> dict[str, Any]:
        return self.ask("step", key=key)

    def close(self) -> str:
        """Ends the process, and gives any complaint that it made."""
        if self._process.stdout is None or self._process.stdout.closed:
            return ""
        # A forked worker may hold its input open, so it is not left to notice the end of that.
        self._process.terminate()
        _, complaint = self._process.communicate()
        return complaint.decode(errors="replace").strip()
