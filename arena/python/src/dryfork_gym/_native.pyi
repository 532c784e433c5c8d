import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

KEYS: tuple[str, ...]
MODES: tuple[str, ...]
CELL_KINDS: tuple[str, ...]
PARTY_FIELDS: tuple[str, ...]
FOE_FIELDS: tuple[str, ...]
MENU_FIELDS: tuple[str, ...]
STATUS_FIELDS: tuple[str, ...]
NO_TILE: int

class Host:
    def __init__(
        self,
        task: str | None,
        scenario: str | os.PathLike[str] | None,
        task_file: str | os.PathLike[str] | None,
    ) -> None: ...
    def ask(self, request: str) -> str: ...
    def reset(self, seed: int, task: str | None) -> dict[str, Any]: ...
    def step(self, key: str) -> dict[str, Any]: ...

class Batch:
    def __init__(
        self,
        task: str,
        scenario: str | os.PathLike[str] | None,
        task_file: str | os.PathLike[str] | None,
        games: int,
        threads: int,
        worlds: int | None,
    ) -> None: ...
    def reset(
        self, seeds: Sequence[int | None], chosen: Sequence[bool], arrays: dict[str, NDArray[Any]]
    ) -> None: ...
    def step(
        self, actions: NDArray[np.int64], restarts: bool, arrays: dict[str, NDArray[Any]]
    ) -> None: ...
    def solution(self, index: int) -> list[int]: ...
    def picture(self, index: int) -> NDArray[np.uint8]: ...
