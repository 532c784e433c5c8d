"""The rows of `cargo xtask bench learning`, each as five fields between tabs."""

import gc
import os
import random
import statistics
import time
from collections.abc import Callable
from pathlib import Path

import gymnasium
import nle  # noqa: F401

from dryfork_gym import DryForkNumericEnv, DryForkVectorEnv

GAMES = 256
ROUNDS = 7
SECONDS = 0.4
TASKS = ["world-1-train", "world-4-train", "win-dry-fork", "win-high-water", "tactics-boss"]

# Plays a little, and gives how many steps that was.
Player = Callable[[], int]


def row(what: str, measured: float, sign: str = "", limit: float = 0, unit: str = "") -> None:
    print(what, measured, sign, limit, unit, sep="\t", flush=True)


def nethack() -> Player:
    env = gymnasium.make("NetHackScore-v0")
    env.reset()

    def play() -> int:
        for _ in range(200):
            _, _, terminated, truncated, _ = env.step(random.randrange(env.action_space.n))
            if terminated or truncated:
                env.reset()
        return 200

    return play


def text(task: str) -> Player:
    env = gymnasium.make("DryFork-v1", task=task)
    actions = {key: action for action, key in enumerate(env.unwrapped.keys)}
    _, info = env.reset(seed=1)

    def play() -> int:
        nonlocal info
        for _ in range(200):
            key = random.choice(info["choices"])["key"]
            _, _, terminated, truncated, info = env.step(actions[key])
            if terminated or truncated:
                _, info = env.reset()
        return 200

    return play


def numeric(task: str, threads: int, games: int = GAMES) -> Player:
    envs = gymnasium.make_vec("DryFork-v2", games, task=task, num_threads=threads)
    envs.reset(seed=0)

    def play() -> int:
        for _ in range(100):
            envs.step(envs.sample_actions())
        return 100 * games

    return play


def rate(play: Player) -> float:
    steps, start = 0, time.perf_counter()
    while time.perf_counter() - start < SECONDS:
        steps += play()
    return steps / (time.perf_counter() - start)


def speeds() -> None:
    players = {"nethack": nethack()}
    for task in TASKS:
        players |= {f"{task} 1": numeric(task, 1), f"{task} 2": numeric(task, 2)}
    players |= {f"{task} text": text(task) for task in ("reach-shop", "win-dry-fork")}
    for play in players.values():
        rate(play)  # The first episodes make the worlds that later ones share.
    # In turns, so that a busy moment slows them all alike.
    rounds = [{name: rate(play) for name, play in players.items()} for _ in range(ROUNDS)]
    rates = {name: statistics.median(each[name] for each in rounds) for name in players}
    row("`NetHackScore-v0`, steps a second", rates["nethack"])
    for task in TASKS:
        one, two = rates[f"{task} 1"], rates[f"{task} 2"]
        row(f"`DryFork-v2`, {task}, {GAMES} games, steps a second", one)
        row("  Against NetHack", one / rates["nethack"], ">=", 100, "times")
        row("  On two threads, against one", two / one, ">=", 1.6, "times")
    for task in ("reach-shop", "win-dry-fork"):
        row(f"`DryFork-v1`, {task}, steps a second", rates[f"{task} text"])
        row("  Against NetHack", rates[f"{task} text"] / rates["nethack"], ">=", 5, "times")


def generating() -> None:
    for level in (1, 2, 3, 4):
        env, start = DryForkNumericEnv(f"world-{level}-test", worlds=None), time.perf_counter()
        for seed in range(200):
            env.reset(seed=seed)
        each = (time.perf_counter() - start) * 1000 / 200
        row(f"Generating and proving a world of level {level}, with its par", each, "<=", 10, "ms")


def kilobytes() -> float:
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1000


def memory() -> None:
    before, games = kilobytes(), 8192
    envs = DryForkVectorEnv(games, "win-high-water")
    envs.reset(seed=0)
    for _ in range(1000):
        envs.step(envs.sample_actions())
    row("Memory of a game of High Water", (kilobytes() - before) / games, "<=", 50, "KB")

    play = numeric("world-3-train", 2)

    def after(steps: int) -> float:
        while steps > 0:
            steps -= play()
        return kilobytes()

    settled = after(10_000_000)
    row(
        "Its growth over 100 million steps, a game",
        (after(100_000_000) - settled) / GAMES,
        "<=",
        1,
        "KB",
    )


if __name__ == "__main__":
    # Before anything has been freed, which a later measurement would take up unseen.
    if Path("/proc/self/statm").exists():
        memory()
    speeds()
    generating()
