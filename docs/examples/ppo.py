"""Trains a stock PPO to hide from a fox, and compares it with two baselines and `careful`.

It needs `pip install gymnasium stable-baselines3`, and takes some minutes on one core.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import gymnasium
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

from game import Game

MAP = Path(__file__).with_name("hide.toml")
ACTIONS = [*(f"move {way}" for way in ("n", "ne", "e", "se", "s", "sw", "w", "nw")), "hide", "kick"]
STEPS = 100_000
TEST_SEEDS = range(1000, 1200)

make_env = partial(gymnasium.make, "game.gym:Downwind-v0", map=MAP, actions=ACTIONS, radius=3)


def wins_in_env(env: gymnasium.Env[Any, Any], policy: Callable[[Any, Any], Any]) -> int:
    wins = 0
    for seed in TEST_SEEDS:
        (observation, info), is_over = env.reset(seed=seed), False
        while not is_over:
            action = policy(observation, info["action_mask"])
            observation, _, terminated, truncated, info = env.step(action)
            is_over = terminated or truncated
        wins += info["is_success"]
    return wins


def wins_in_game(choose: Callable[[Game], str]) -> int:
    wins = 0
    for seed in TEST_SEEDS:
        game = Game.new(MAP, seed)
        while not game.outcome:
            game.act(choose(game))
        wins += game.outcome == "won"
    return wins


if __name__ == "__main__":
    torch.set_num_threads(1)
    model = PPO("MultiInputPolicy", make_vec_env(make_env, 8), n_steps=256, seed=0, verbose=1)
    model.learn(STEPS)
    env = make_env()
    env.action_space.seed(0)
    results = {
        "PPO": wins_in_env(env, lambda seen, _: model.predict(seen, deterministic=True)[0]),
        "random": wins_in_env(env, lambda _, mask: env.action_space.sample(mask)),
        "keeping still": wins_in_game(lambda game: "wait"),
        "careful": wins_in_game(Game.suggest),
    }
    for name, wins in results.items():
        print(f"{name}: {wins} of {len(TEST_SEEDS)}")
