"""The repeated rock, paper, scissors benchmark of Lanctot et al. (2023).

An episode is 1,000 throws against each of the 43 RoShamBo competition bots. The return is wins
minus losses, averaged over the bots. The aggregate subtracts the worst mean loss to any one bot.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np

from rps_peers import BOT_NAMES, THROWS, Bot, mean_and_error, seed_bots
from tossup.core.moves import outcome
from tossup.opponents import Learner

AGENTS = ("Learner", "greenberg")
RESAMPLES = 2000


def play_match(agent_name: str, bot_name: str, seed: int) -> int:
    seed_bots(seed)
    agent = Learner(seed) if agent_name == "Learner" else Bot(agent_name)
    bot = Bot(bot_name)
    score = 0
    for _ in range(THROWS):
        mine, theirs = agent.move(), bot.move()
        agent.observe(mine, theirs)
        bot.observe(theirs, mine)
        score += outcome(mine, theirs)
    return score


def play_episode(agent_name: str, episode: int) -> list[int]:
    # Counting from 1, because the C library treats the seeds 0 and 1 alike.
    first_seed = 1 + episode * len(BOT_NAMES)
    return [play_match(agent_name, name, seed) for seed, name in enumerate(BOT_NAMES, first_seed)]


def aggregate(scores: np.ndarray) -> float:
    """Return the aggregate score of an array of episodes by bots."""
    by_bot = scores.mean(axis=0)
    return by_bot.mean() + by_bot.min()


def summary(scores: np.ndarray) -> str:
    # The aggregate holds a minimum, so its error comes from resampling the episodes.
    generator = np.random.default_rng(0)
    error = np.std([aggregate(generator.choice(scores, len(scores))) for _ in range(RESAMPLES)])
    worst = scores.mean(axis=0).argmin()
    return (
        f"{mean_and_error(scores.mean(axis=1)):>14}{aggregate(scores):10.1f} ± {error:.1f}"
        f"   {BOT_NAMES[worst]}, {mean_and_error(scores[:, worst])}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=60, help="default: %(default)s")
    parser.add_argument("--first-episode", type=int, default=0, help="picks the seeds")
    parser.add_argument("--jobs", type=int, default=1, help="processes to play in")
    parser.add_argument("--each-bot", action="store_true", help="also list every bot's result")
    options = parser.parse_args()
    if options.episodes < 2 or options.jobs < 1 or options.first_episode < 0:
        parser.error("need at least 2 episodes, 1 job, and a first episode of 0 or more")

    episodes = range(options.first_episode, options.first_episode + options.episodes)
    with ProcessPoolExecutor(options.jobs) as pool:
        scores = {
            agent: np.array(list(pool.map(partial(play_episode, agent), episodes)))
            for agent in AGENTS
        }

    print(f"{len(episodes)} episodes, {len(BOT_NAMES)} bots, ± one standard error")
    print(f"{'':10}{'return':>14}{'aggregate':>16}   worst bot")
    for agent in AGENTS:
        print(f"{agent:10}{summary(scores[agent])}")
    if options.each_bot:
        print(f"\n{'':16}" + "".join(f"{agent:>16}" for agent in AGENTS))
        for column, name in enumerate(BOT_NAMES):
            cells = (mean_and_error(scores[agent][:, column]) for agent in AGENTS)
            print(f"{name:16}" + "".join(f"{cell:>16}" for cell in cells))


if __name__ == "__main__":
    main()
