"""The running count of a sitting."""

from typing import NamedTuple


class Tally(NamedTuple):
    """What the turns so far add up to. A turn that scores above zero is a win."""

    turns: int = 0
    score: int = 0
    wins: int = 0
    losses: int = 0
    best_turn: int = 0
    longest_run: int = 0
    run: int = 0

    @property
    def ties(self) -> int:
        """Turns that scored zero."""
        return self.turns - self.wins - self.losses

    def after(self, score: int) -> "Tally":
        """Count one more turn."""
        run = self.run + 1 if score > 0 else 0
        return Tally(
            turns=self.turns + 1,
            score=self.score + score,
            wins=self.wins + (score > 0),
            losses=self.losses + (score < 0),
            best_turn=max(self.best_turn, score) if self.turns else score,
            longest_run=max(self.longest_run, run),
            run=run,
        )
