"""`DryFork-v1`, in this process and through the program that DRYFORK_ARENA names."""

import json
import os
import pickle
import random
import unittest
import warnings
from pathlib import Path
from typing import Any
from unittest.mock import patch

import gymnasium
from gymnasium.utils.env_checker import check_env, data_equivalence

from dryfork_gym import ArenaError, DryForkEnv
from dryfork_gym.client import Client
from dryfork_gym.env import KEYS

RELEASED_KEYS = Path(__file__).parents[3] / "tests/samples/release-0.1.0/arena-keys.json"

PROGRAM = os.environ["DRYFORK_ARENA"]


class EnvTest(unittest.TestCase):
    def setUp(self) -> None:
        self.enterContext(patch.dict(os.environ, DRYFORK_ARENA="", PATH=""))

    def make(self, task: str | None) -> DryForkEnv:
        env = gymnasium.make("DryFork-v1", task=task, render_mode="ansi").unwrapped
        self.addCleanup(env.close)
        assert isinstance(env, DryForkEnv)
        return env

    def test_check_env_has_no_complaint(self) -> None:
        for task in (None, "reach-shop", "win-fight"):
            env = self.make(task)
            with self.subTest(task), warnings.catch_warnings():
                warnings.simplefilter("error")
                check_env(env)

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

    def test_the_actions_are_as_released_even_if_the_game_gains_a_key(self) -> None:
        ask = Client.ask

        def ask_a_later_game(client: Client, op: str, **fields: object) -> dict[str, Any]:
            answer = ask(client, op, **fields)
            if op == "describe":
                answer["keys"].insert(12, "WHISTLE")
            else:
                answer["observation"]["choices"].append({"key": "WHISTLE", "label": "Whistle"})
            return answer

        released = json.loads(RELEASED_KEYS.read_text())
        mask = self.make("reach-shop").reset(seed=1)[0]["action_mask"]
        with patch.object(Client, "ask", ask_a_later_game):
            env = DryForkEnv("reach-shop", program=PROGRAM)
            self.addCleanup(env.close)
            self.assertEqual(list(env.keys), released)
            self.assertEqual(env.action_space, gymnasium.spaces.Discrete(len(released)))
            self.assertEqual(list(env.reset(seed=1)[0]["action_mask"]), list(mask))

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

    def test_the_module_and_the_program_give_the_same(self) -> None:
        lots = random.Random(1)
        for task in (None, "buy-and-equip", "win-high-water", "tactics-sniper", "world-3-test"):
            envs = [self.make(task), DryForkEnv(task, program=PROGRAM)]
            self.addCleanup(envs[1].close)
            results: list[Any] = [env.reset(seed=5) for env in envs]
            for _ in range(150):
                self.assertTrue(data_equivalence(*results, exact=True), results)
                keys = [choice["key"] for choice in results[0][-1]["choices"]]
                action = envs[0].action(lots.choice([*keys, "z"]))
                results = [env.step(action) for env in envs]

    def test_the_variable_still_names_a_program_to_run(self) -> None:
        os.environ["DRYFORK_ARENA"] = "no-such-program"
        with self.assertRaisesRegex(ArenaError, "no-such-program cannot be started"):
            DryForkEnv()

    def test_text_passes_through_an_async_vector(self) -> None:
        results = []
        for mode in ("sync", "async"):
            envs = gymnasium.make_vec("DryFork-v1", 2, vectorization_mode=mode, task="reach-shop")
            self.addCleanup(envs.close)
            results.append([envs.reset(seed=1)[0], envs.step([2, KEYS.index("R")])[0]])
        for expected, found in zip(*results, strict=True):
            self.assertIn("Saltwell", found["frame"][0])
            for name in ("frame", "messages"):
                self.assertEqual(found[name], expected[name])

    def test_any_seed_of_gymnasium_is_taken_and_all_its_bits_count(self) -> None:
        env = self.make("world-2-test")
        frames = [env.reset(seed=seed)[0]["frame"] for seed in (0, 2**32, 2**200, 2**32)]
        self.assertEqual((len(set(frames)), frames[1]), (3, frames[3]))

    def test_it_pickles(self) -> None:
        env = self.make("recruit")
        twin = pickle.loads(pickle.dumps(env))
        self.assertEqual(twin.reset(seed=1)[0]["frame"], env.reset(seed=1)[0]["frame"])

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
