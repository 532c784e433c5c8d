"""Trains a masked PPO on generated worlds, and scores it on those and on unseen ones as it goes.

python arena/python/examples/train_ppo.py --level 1 --steps 2000000 --out level-1.json
"""

import argparse
import json
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecEnv

from dryfork_gym import CELL_KINDS, MODES, STATUS_FIELDS, DryForkNumericEnv, DryForkVectorEnv

WORLDS = 200
GAMES = 128
STEPS_IN_A_ROLLOUT = 32
POINTS = 20
SPLITS = {"seen": "train", "unseen": "test"}

Arrays = dict[str, NDArray[Any]]
Score = dict[str, float]

# The tiles of the toll counter, the pump and the warden.
LANDMARKS = np.array([21, 23, 24], np.uint8)[:, None, None]
THINGS = np.array([CELL_KINDS.index(kind) for kind in ("loot", "lock")], np.uint8)[:, None, None]
MODE, COINS, QUEST_ITEMS = map(STATUS_FIELDS.index, ("mode", "coins", "quest_items"))


def features(seen: Arrays) -> NDArray[np.float32]:
    """Zeros and ones: a plane for each kind of thing nearby, the mode, and what is carried."""
    cells, status = seen["cells"][:, None], seen["status"]
    is_shut = np.isin(cells, [CELL_KINDS.index("solid"), CELL_KINDS.index("barrier")])
    parts = [
        is_shut[:, :, 3:-3, 5:-5],
        cells == THINGS,
        seen["tiles"][:, None] == LANDMARKS,
        status[:, [MODE]] == np.arange(len(MODES)),
        status[:, [COINS, QUEST_ITEMS]] > 0,
        # An answer is known by a checksum of its words, of which this keeps the last digits.
        seen["menu"][:, :3, :1] % 31 == np.arange(1, 31),
    ]
    return np.concatenate([part.reshape(len(status), -1) for part in parts], 1, dtype=np.float32)


class Adapter(VecEnv):
    """The vector environment as Stable-Baselines3 wants it."""

    def __init__(self, task: str, seed: int) -> None:
        mode = AutoresetMode.SAME_STEP
        self.envs = DryForkVectorEnv(GAMES, task, worlds=WORLDS, num_threads=1, autoreset_mode=mode)
        self.envs.reset(seed=seed)
        # With no seed, each game is drawn from the first WORLDS.
        self.seen, _ = self.envs.reset()
        space = spaces.Box(0, 1, features(self.seen).shape[1:], np.float32)
        super().__init__(GAMES, space, self.envs.single_action_space)

    def reset(self) -> NDArray[np.float32]:
        self.seen, _ = self.envs.reset()
        return features(self.seen)

    def step_async(self, actions: NDArray[Any]) -> None:
        self.actions = actions

    def step_wait(self) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any], list[dict[str, Any]]]:
        self.seen, rewards, terminated, truncated, facts = self.envs.step(self.actions)
        infos: list[dict[str, Any]] = [{} for _ in range(GAMES)]
        for index in np.flatnonzero(truncated):
            last = {name: part[None] for name, part in facts["final_obs"][index].items()}
            infos[index] = {"TimeLimit.truncated": True, "terminal_observation": features(last)[0]}
        return features(self.seen), rewards.astype(np.float32), terminated | truncated, infos

    def env_method(self, method_name: str, *_: object, **__: object) -> list[Any]:
        assert method_name == "action_masks"
        return list(self.seen["action_mask"].astype(bool))

    def get_attr(self, attr_name: str, indices: object = None) -> list[Any]:
        return [None] * GAMES

    def set_attr(self, attr_name: str, value: object, indices: object = None) -> None:
        raise NotImplementedError

    def env_is_wrapped(self, wrapper_class: object, indices: object = None) -> list[bool]:
        return [False] * GAMES

    def close(self) -> None:
        self.envs.close()


def score(envs: DryForkVectorEnv, policy: Callable[[Arrays], NDArray[Any]]) -> Score:
    """One episode in each of the first WORLDS."""
    seen, _ = envs.reset(seed=0)
    progress, actions, is_over = np.zeros(WORLDS), np.zeros(WORLDS), np.zeros(WORLDS, bool)
    while not is_over.all():
        actions += ~is_over
        seen, rewards, terminated, truncated, facts = envs.step(policy(seen))
        progress, is_over = progress + rewards, terminated | truncated
    passed = facts["is_success"]
    result = {"passed": passed.mean(), "progress": progress.mean()}
    if passed.any():
        result["actions_over_par"] = (actions / facts["par"])[passed].mean()
    return {name: round(float(value), 3) for name, value in result.items()}


def solver(task: str) -> Callable[[Arrays], NDArray[Any]]:
    env, routes = DryForkNumericEnv(task), []
    for seed in range(WORLDS):
        env.reset(seed=seed)
        routes.append(iter(env.solution()))
    return lambda _: np.array([next(route, 0) for route in routes])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", type=int, default=1)
    parser.add_argument("--steps", type=int, default=2_000_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int, default=2, help="for torch")
    parser.add_argument("--out", type=Path, required=True)
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    torch.distributions.Distribution.set_default_validate_args(False)

    tasks = {name: f"world-{options.level}-{split}" for name, split in SPLITS.items()}
    exams = {
        name: DryForkVectorEnv(WORLDS, task, num_threads=1, autoreset_mode=AutoresetMode.DISABLED)
        for name, task in tasks.items()
    }
    model = MaskablePPO(
        "MlpPolicy",
        Adapter(tasks["seen"], options.seed),
        n_steps=STEPS_IN_A_ROLLOUT,
        batch_size=512,
        n_epochs=3,
        learning_rate=1e-3,
        gamma=0.95,
        gae_lambda=0.9,
        ent_coef=0.02,
        policy_kwargs={"net_arch": {"pi": [128, 64], "vf": [64]}, "activation_fn": torch.nn.ReLU},
        seed=options.seed,
        device="cpu",
    )

    def learner(seen: Arrays) -> NDArray[Any]:
        return model.predict(features(seen), action_masks=seen["action_mask"].astype(bool))[0]

    curve = []
    for point in range(POINTS + 1):
        if point > 0:
            model.learn(
                options.steps * point // POINTS - model.num_timesteps, reset_num_timesteps=False
            )
        scores = {name: score(envs, learner) for name, envs in exams.items()}
        curve.append({"steps": model.num_timesteps, **scores})
        print(curve[-1], flush=True)
    result = {
        "format": 1,
        "level": options.level,
        "worlds": WORLDS,
        "seed": options.seed,
        "core_seconds": round(time.process_time()),
        "random": {
            name: score(envs, lambda _, envs=envs: envs.sample_actions())
            for name, envs in exams.items()
        },
        "solver": {name: score(envs, solver(tasks[name])) for name, envs in exams.items()},
        "ppo": curve,
    }
    options.out.write_text(json.dumps(result) + "\n")


if __name__ == "__main__":
    main()
