"""Rounds and matches between two random players, for the simulator."""

from dataclasses import dataclass

import numpy as np

from tossup.analysis.simulation import BLOCK_ROLLS, Arrays, Blocks, Numbers, Roll, pieces
from tossup.core.moves import outcome
from tossup.games.rps.rules import RpsRules


@dataclass(frozen=True)
class RpsArrays(Arrays):
    rules: RpsRules

    def rolls_per_turn(self) -> int:
        return 2 * (self.rules.best_of or 1)

    def blocks(self, roll: Roll, turns: int) -> Blocks:
        # Matches are played one round at a time, so a block holds only 2 rolls for each match.
        for count in pieces(turns, BLOCK_ROLLS // 2):
            yield _scores(self.rules, roll, count), None


def _scores(rules: RpsRules, roll: Roll, count: int) -> Numbers:
    moves = rules.die
    results = np.array([outcome(one, other) for one in moves for other in moves], dtype=np.int8)

    def rounds(count: int) -> Numbers:
        player, computer = roll(moves, 2 * count).reshape(2, count)
        return results.take(player * len(moves) + computer)

    if rules.match is None:
        return rounds(count)
    needed = rules.match.wins_needed
    wins, losses = np.zeros((2, count), dtype=np.int16)
    while (undecided := np.maximum(wins, losses) < needed).any():
        played = rounds(count) * undecided
        wins += played > 0
        losses += played < 0
    scores: Numbers = np.sign(wins - losses)
    return scores
