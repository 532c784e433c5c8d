"""`DryFork-v2`, alone and as a vector."""

import multiprocessing
import pickle
import random
import unittest
import warnings
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv

from dryfork_gym import (
    CELL_KINDS,
    FOE_FIELDS,
    MODES,
    PARTY_FIELDS,
    STATUS_FIELDS,
    ArenaError,
    DryForkEnv,
    DryForkNumericEnv,
    DryForkVectorEnv,
)


def status(seen: dict[str, Any]) -> dict[str, int]:
    return dict(zip(STATUS_FIELDS, seen["status"].tolist(), strict=True))


def play(envs: DryForkVectorEnv, steps: int) -> list[Any]:
    return [envs.reset(seed=3), *(envs.step(envs.sample_actions()) for _ in range(steps))]


class OneGameTest(unittest.TestCase):
    def test_check_env_has_no_complaint(self) -> None:
        for task in ("world-1-train", "reach-shop", "tactics-sniper"):
            env = gymnasium.make("DryFork-v2", task=task, render_mode="rgb_array").unwrapped
            with self.subTest(task), warnings.catch_warnings():
                warnings.simplefilter("error")
                check_env(env)

    def test_it_is_the_same_game_as_the_text(self) -> None:
        lots = random.Random(2)
        tasks = ("buy-and-equip", "win-fight", "win-dry-fork", "tactics-sniper", "world-4-test")
        for task in tasks:
            numeric, text = DryForkNumericEnv(task), DryForkEnv(task)
            self.addCleanup(text.close)
            (seen, _), (words, _) = numeric.reset(seed=4), text.reset(seed=4)
            for _ in range(400):
                self.assertEqual(list(seen["action_mask"][:107]), list(words["action_mask"]))
                facts, line = status(seen), words["frame"].split("\n")[0]
                self.assertEqual(MODES[facts["mode"]], line.split()[-1])
                self.assertIn(f"({facts['x']},{facts['y']})", line)
                action = lots.choice([*np.flatnonzero(words["action_mask"]), text.action("O")])
                (seen, *results, _), (words, *expected, _) = numeric.step(action), text.step(action)
                self.assertEqual(results, expected)
                if any(results[1:]):
                    break

    def test_the_solver_passes_each_level_in_par(self) -> None:
        for level in (1, 2, 3, 4):
            env = DryForkNumericEnv(f"world-{level}-test")
            _, info = env.reset(seed=10**9)
            steps = [env.step(action) for action in env.solution()]
            self.assertEqual((len(steps), info["seed"]), (info["par"], 10**9))
            self.assertAlmostEqual(sum(step[1] for step in steps), 1)
            self.assertTrue(steps[-1][2] and steps[-1][4]["is_success"])

    def test_a_shop_and_a_fight_are_in_the_numbers(self) -> None:
        env = DryForkNumericEnv("buy-and-equip")
        self.assertIn(CELL_KINDS.index("shop"), env.reset(seed=1)[0]["cells"])
        prices = env.step(env.action("B"))[0]["menu"][:, 1]
        text = DryForkEnv("buy-and-equip")
        self.addCleanup(text.close)
        text.reset(seed=1)
        wares = text.step(text.action("B"))[4]["choices"][:-1]
        for ware, price in zip(wares, prices[prices > 0], strict=True):
            self.assertIn(f"({price} coins)", ware["label"])

        seen, _ = DryForkNumericEnv("tactics-sniper").reset(seed=1)
        frame = text.reset(seed=1, options={"task": "tactics-sniper"})[0]["frame"]
        for letter, foe in zip("abc", seen["foes"], strict=False):
            self.assertRegex(frame, rf"{letter}\) .* {foe[FOE_FIELDS.index('hp')]} HP")
        for member in seen["party"][:4]:
            hp, max_hp = (member[PARTY_FIELDS.index(name)] for name in ("hp", "max_hp"))
            self.assertIn(f" {hp}/{max_hp} HP", frame)

    def test_an_episode_with_no_seed_is_in_one_of_the_first_worlds(self) -> None:
        few, endless = DryForkNumericEnv(worlds=3), DryForkNumericEnv(worlds=None)
        seeds = []
        for env in (few, endless):
            env.reset(seed=1)
            seeds.append({env.reset()[1]["seed"] for _ in range(30)})
        self.assertEqual((seeds[0], len(seeds[1])), ({0, 1, 2}, 30))
        self.assertEqual(set(DryForkVectorEnv(64, worlds=3).reset()[1]["seed"]), {0, 1, 2})

    def test_a_solution_passes_its_task_or_is_empty(self) -> None:
        env = DryForkNumericEnv("win-fight")
        env.reset(seed=1)
        passes = [env.step(action)[4]["is_success"] for action in env.solution()]
        self.assertEqual(passes, [False] * (len(passes) - 1) + [True])
        env = DryForkNumericEnv("reach-shop")
        env.reset(seed=1)
        self.assertEqual(env.solution(), [])

    def test_the_picture_follows_the_game(self) -> None:
        env = DryForkNumericEnv(render_mode="rgb_array")
        env.reset(seed=1)
        before = env.render()
        env.step(env.solution()[0])
        self.assertEqual((before.shape, before.dtype), ((180, 320, 3), np.uint8))
        self.assertFalse(np.array_equal(before, env.render()))


class VectorTest(unittest.TestCase):
    def assert_same(self, one: object, other: object) -> None:
        self.assertTrue(data_equivalence(one, other, exact=True), (one, other))

    def test_it_plays_as_gymnasiums_own_vector_does_in_each_mode(self) -> None:
        for mode in AutoresetMode:
            ours = gymnasium.make_vec("DryFork-v2", 3, task="world-1-test", autoreset_mode=mode)
            assert isinstance(ours, DryForkVectorEnv)
            theirs = SyncVectorEnv(
                [lambda: DryForkNumericEnv("world-1-test")] * 3, autoreset_mode=mode
            )
            self.assert_same(ours.reset(seed=2**32 - 2), theirs.reset(seed=2**32 - 2))
            ended = 0
            for _ in range(210):
                actions = ours.sample_actions()
                found, expected = ours.step(actions), theirs.step(actions)
                self.assert_same(found[:4], expected[:4])
                self.assertIn(found[0], ours.observation_space)
                self.assertEqual(found[4].keys(), expected[4].keys())
                over = found[2] | found[3]
                ended += over.sum()
                if over.any() and mode is AutoresetMode.SAME_STEP:
                    self.assert_same(list(found[4]["final_obs"]), list(expected[4]["final_obs"]))
                if over.any() and mode is AutoresetMode.DISABLED:
                    self.assert_same(
                        *(each.reset(options={"reset_mask": over})[0] for each in (ours, theirs))
                    )
            self.assertGreaterEqual(ended, 6)

    def test_threads_change_nothing(self) -> None:
        one, *others = (
            play(DryForkVectorEnv(70, "world-3-train", worlds=9, num_threads=threads), 320)
            for threads in (1, 2, 5)
        )
        self.assertTrue(any(step[3].any() for step in one[1:]))
        for other in others:
            self.assert_same(one, other)

    def test_sampled_actions_are_valid_and_of_every_kind(self) -> None:
        envs = DryForkVectorEnv(200, "reach-shop")
        mask, actions = envs.reset(seed=1)[0]["action_mask"], envs.sample_actions()
        self.assertEqual(set(actions), set(np.flatnonzero(mask[0])))

    def test_it_pickles_and_outlives_a_fork(self) -> None:
        envs = DryForkVectorEnv(40, "recruit", num_threads=2)
        self.assert_same(play(envs, 5), play(pickle.loads(pickle.dumps(envs)), 5))
        if "fork" in multiprocessing.get_all_start_methods():
            child = multiprocessing.get_context("fork").Process(target=play, args=(envs, 5))
            child.start()
            child.join(60)
            child.kill()
            self.assertEqual(child.exitcode, 0)

    def test_mistakes_are_named_and_change_nothing(self) -> None:
        for wrong in ({"task": "nothing"}, {"num_envs": -1}, {"num_threads": 0}, {"worlds": 0}):
            with self.subTest(wrong), self.assertRaises(ArenaError):
                DryForkVectorEnv(**wrong)
        envs = DryForkVectorEnv(2, "reach-shop")
        with self.assertRaisesRegex(ArenaError, "no game yet"):
            envs.step([0, 0])
        with self.assertRaisesRegex(ValueError, "keeps the task"):
            envs.reset(options={"task": "recruit"})
        with self.assertRaises(TypeError):
            envs.reset(seed=[1.5, 2])
        envs.reset(seed=1)
        for actions in ([2, 111], [2], [2.0, 2.0], [[2, 2]]):
            with self.subTest(actions), self.assertRaisesRegex(ArenaError, "action"):
                envs.step(actions)
        self.assertEqual(list(envs.step([2, 3])[1]), [0.2, 0])
