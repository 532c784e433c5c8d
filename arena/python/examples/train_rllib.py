"""A few iterations of RLlib's PPO, with the games in a worker process of a local Ray.

python arena/python/examples/train_rllib.py

It shows the wiring, and is not tuned: it uses no action mask, so most of its keys do nothing.
"""

import os
import pickle
from typing import Any

import gymnasium
import numpy as np

# Ray reads these as it is imported. They keep it on loopback, and from reporting its use.
os.environ.setdefault("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")

import ray
from ray.rllib.algorithms.ppo import PPOConfig
from ray.tune.registry import register_env

from dryfork_gym import CELL_KINDS, DryForkNumericEnv

ITERATIONS = 3


def flat(env: DryForkNumericEnv) -> gymnasium.Env[Any, Any]:
    """RLlib's default network takes one vector."""
    shape = (env.reset(seed=0)[0]["cells"].size * len(CELL_KINDS),)
    one_hot = np.eye(len(CELL_KINDS), dtype=np.float32)
    return gymnasium.wrappers.TransformObservation(
        env, lambda seen: one_hot[seen["cells"]].ravel(), gymnasium.spaces.Box(0, 1, shape)
    )


def main() -> None:
    pickled = pickle.dumps(DryForkNumericEnv("world-1-train"))
    ray.init(address="local", num_cpus=2, include_dashboard=False, _node_ip_address="127.0.0.1")
    register_env("dry-fork", lambda _: flat(pickle.loads(pickled)))
    config = (
        PPOConfig()
        .environment("dry-fork")
        .env_runners(num_env_runners=1, num_envs_per_env_runner=4)
        .training(train_batch_size_per_learner=1000, minibatch_size=250, num_epochs=2)
        .debugging(seed=0)
    )
    algorithm = config.build_algo()
    for _ in range(ITERATIONS):
        runners = algorithm.train()["env_runners"]
        steps, progress = runners["num_env_steps_sampled_lifetime"], runners["episode_return_mean"]
        print(f"{steps:.0f} steps, mean progress {progress:.3f}")
    algorithm.stop()
    ray.shutdown()


if __name__ == "__main__":
    main()
