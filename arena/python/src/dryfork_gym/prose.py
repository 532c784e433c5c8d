"""A space for text in any language, which also passes through `AsyncVectorEnv`."""

import multiprocessing
import string
from collections.abc import Sequence
from types import ModuleType
from typing import Any

from gymnasium import spaces
from gymnasium.vector.utils import (
    create_shared_memory,
    read_from_shared_memory,
    write_to_shared_memory,
)

# In UTF-8.
LONGEST_LETTER = 4

# One for each environment. Each is a `multiprocessing.Array` of characters.
Buffers = tuple[Any, ...]


class Prose(spaces.Text):
    """Only its samples are limited to ASCII."""

    def __init__(self, min_length: int, max_length: int) -> None:
        super().__init__(max_length, min_length=min_length, charset=string.printable)

    def contains(self, x: object) -> bool:
        return isinstance(x, str) and self.min_length <= len(x) <= self.max_length


class _SharedTexts(Sequence[str]):
    """`AsyncVectorEnv` reads its memory once, and expects what it got to follow later writes."""

    def __init__(self, buffers: Buffers) -> None:
        self._buffers = buffers

    def __len__(self) -> int:
        return len(self._buffers)

    def __getitem__(self, index: int | slice) -> Any:  # noqa: ANN401
        if isinstance(index, slice):
            return tuple(self)[index]
        return self._buffers[index].value.decode()

    def __deepcopy__(self, _: object) -> tuple[str, ...]:
        return tuple(self)


def _create(space: Prose, n: int = 1, ctx: ModuleType = multiprocessing) -> Buffers:
    return tuple(ctx.Array("c", LONGEST_LETTER * space.max_length + 1) for _ in range(n))


def _read(space: Prose, shared_memory: Buffers, n: int = 1) -> Any:  # noqa: ANN401
    return _SharedTexts(shared_memory)


def _write(space: Prose, index: int, value: str, shared_memory: Buffers) -> None:
    shared_memory[index].value = value.encode()


create_shared_memory.register(Prose, _create)
read_from_shared_memory.register(Prose, _read)
write_to_shared_memory.register(Prose, _write)
