"""The environment against the real program, which DRYFORK_ARENA names."""

import unittest
import warnings

import gymnasium
from gymnasium.utils.env_checker import check_env

from dryfork_gym import ArenaError, DryForkEnv


class EnvTest(unittest.TestCase):
    def make(self, task: str | None) -> DryForkEnv:
        env = gymnasium.make("DryFork-v1", task=task, render_mode="ansi").unwrapped
        self.addCleanup(env.close)
        assert isinstance(env, DryForkEnv)
        return env

    def test_check_env_has_no_complaint(self) -> None:
        for task in (None, "reach-shop", "win-fight"):
            with self.subTest(task), warnings.catch_warnings():
                warnings.simplefilter("error")
                check_env(self.make(task))

    def test_a_pass_terminates_with_rewards_that_add_up_to_one(self) -> None:
        env = self.make("reach-shop")
        first, info = env.reset(seed=1)
        self.assertEqual(chr(first["chars"][6, 19]), "@")
        allowed = {env.keys[action] for action in first["action_mask"].nonzero()[0]}
        self.assertEqual(allowed, {choice["key"] for choice in info["choices"]})
        steps = [env.step(env.action(key)) for key in ("LEFT", "UP", "UP", "UP")]
        self.assertAlmostEqual(sum(step[1] for step in steps), 1)
        self.assertEqual([step[2:4] for step in steps], [(False, False)] * 3 + [(True, False)])
        self.assertEqual(env.render(), steps[-1][0]["frame"])

    def test_running_out_of_actions_truncates(self) -> None:
        env = self.make("reach-shop")
        _, info = env.reset()
        steps = [env.step(env.action("z")) for _ in range(info["actions_left"])]
        self.assertEqual([step[2:4] for step in steps[-2:]], [(False, False), (False, True)])

    def test_a_snapshot_is_restored(self) -> None:
        env = self.make("win-fight")
        first, _ = env.reset(seed=3)
        snapshot = env.snapshot()
        env.step(env.action("RIGHT"))
        again, info = env.restore(snapshot)
        self.assertEqual((again["frame"], info["scored"]), (first["frame"], False))

    def test_several_run_as_a_vector(self) -> None:
        envs = gymnasium.make_vec("DryFork-v1", 2, vectorization_mode="sync", task="reach-shop")
        self.addCleanup(envs.close)
        envs.reset(seed=1)
        observations, rewards, *_ = envs.step([2, 3])
        self.assertEqual((observations["chars"].shape, list(rewards)), ((2, 24, 80), [0.2, 0]))

    def test_mistakes_are_named(self) -> None:
        with self.assertRaisesRegex(ArenaError, "there is no task"):
            DryForkEnv("nothing")
        with self.assertRaisesRegex(ArenaError, "cargo install"):
            DryForkEnv(program="no-such-program")
        env = self.make(None)
        with self.assertRaisesRegex(ArenaError, "an action is from 0"):
            env.step(-1)
        env.close()
        with self.assertRaisesRegex(ArenaError, "closed"):
            env.reset()
