"""Replay people's recorded games of rock, paper, scissors (Brockbank and Vul 2024, CC0).

Each round, an agent's move is scored against the person's. The agent then observes the recorded
opponent's move as its own, since that is what the person reacted to. These are replays, not live
win rates. The learner was tuned on the odd-numbered lines, so only the even ones are scored.
"""

import argparse
import random
import statistics
from itertools import pairwise
from pathlib import Path

from recordings import FILES, Game, folder_of_games, read_games
from rps_peers import Bot, Markov, mean_and_error, seed_bots
from tossup.core.moves import outcome
from tossup.opponents import Learner

AGENTS = {"Learner": Learner, "greenberg": lambda seed: Bot("greenberg"), "Markov": Markov}
SPANS = {"first 30 rounds": slice(30), "whole games": slice(None)}


def replay(agent_name: str, game: Game, seed: int) -> list[int]:
    seed_bots(seed)
    agent = AGENTS[agent_name](seed)
    results = []
    for person, opponent in game:
        results.append(outcome(agent.move(), person))
        agent.observe(opponent, person)
    return results


def check_greenberg_sees_recorded_moves() -> None:
    """Replay a person who copies a random opponent, whom only the recorded moves can predict."""
    opponent = random.Random(0).choices(range(3), k=301)
    game = list(pairwise(opponent))
    if statistics.fmean(replay("greenberg", game, seed=1)) < 0.8:
        raise SystemExit("greenberg does not see the recorded opponent's moves as its own")


def scores_by_span(agent_name: str, games: list[Game], repeats: int) -> dict[str, list[float]]:
    """Score each game in wins minus losses per 100 rounds, averaged over the agent's seeds."""
    scores = {span: [] for span in SPANS}
    for number, game in enumerate(games):
        replays = [replay(agent_name, game, 1 + number * repeats + run) for run in range(repeats)]
        for span, rounds in SPANS.items():
            results = [result for results in replays for result in results[rounds]]
            scores[span].append(100 * statistics.fmean(results))
    return scores


def report(path: Path, repeats: int) -> None:
    games = read_games(path)[1::2]
    scores = {agent: scores_by_span(agent, games, repeats) for agent in AGENTS}
    print(f"\n{path.name}, {len(games)} held-out games")
    print(f"{'':22}" + "".join(f"{span:>18}" for span in SPANS))
    for agent in AGENTS:
        print(f"{agent:22}" + "".join(f"{mean_and_error(scores[agent][s]):>18}" for s in SPANS))
    learner = scores.pop("Learner")
    for peer, theirs in scores.items():
        leads = ([a - b for a, b in zip(learner[s], theirs[s], strict=True)] for s in SPANS)
        print(f"{'lead over ' + peer:22}" + "".join(f"{mean_and_error(x):>18}" for x in leads))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=folder_of_games, help=f"holds {' and '.join(FILES)}")
    parser.add_argument("--repeats", type=int, default=3, help="seeds a game; default: %(default)s")
    options = parser.parse_args()
    if options.repeats < 1:
        parser.error("need at least 1 repeat")

    check_greenberg_sees_recorded_moves()
    print("Wins minus losses per 100 rounds, ± one standard error over games")
    for name in FILES:
        report(options.folder / name, options.repeats)


if __name__ == "__main__":
    main()
