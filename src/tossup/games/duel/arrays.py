"""The duel, for the simulator."""

from dataclasses import dataclass

import numpy as np

from tossup.analysis.simulation import BLOCK_ROLLS, Arrays, Blocks, Roll, pieces
from tossup.core.played import COIN, HEADS
from tossup.games.duel.rules import DuelRules


@dataclass(frozen=True)
class DuelArrays(Arrays):
    rules: DuelRules

    def rolls_per_turn(self) -> int:
        return 2 * self.rules.rounds

    def blocks(self, roll: Roll, turns: int) -> Blocks:
        rules = self.rules
        for count in pieces(turns, BLOCK_ROLLS // self.rolls_per_turn()):
            dice = roll(rules.die, count * rules.rounds * 2).astype(np.int16)
            winners = np.sign(dice[1::2] - dice[0::2])
            if rules.ties == "coin":
                tied = np.flatnonzero(winners == 0)
                winners[tied] = np.where(roll(COIN, len(tied)) == HEADS, -1, 1)
            yield np.sign(winners.reshape(count, rules.rounds).sum(axis=1)), None
