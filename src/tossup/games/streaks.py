"""Doubles, triples and evens: roll until a pattern appears, win its dice and lose the rest."""

from collections.abc import Iterable
from typing import NamedTuple


class StreakTurn(NamedTuple):
    """A finished turn: every roll, and the positions of the dice that were won."""

    rolls: tuple[int, ...]
    won_at: tuple[int, ...]

    @property
    def won_dice(self) -> tuple[int, ...]:
        """The dice that ended the turn."""
        return tuple(self.rolls[position] for position in self.won_at)

    @property
    def lost_dice(self) -> tuple[int, ...]:
        """All the other dice."""
        return tuple(roll for at, roll in enumerate(self.rolls) if at not in self.won_at)

    @property
    def won(self) -> int:
        """Points won."""
        return sum(self.won_dice)

    @property
    def lost(self) -> int:
        """Points lost."""
        return sum(self.rolls) - self.won

    @property
    def score(self) -> int:
        """Won minus lost."""
        return self.won - self.lost


class StreakRules(NamedTuple):
    """One of the three streak games, with its house rules."""

    game: str
    sides: int = 6
    in_a_row: bool = False

    @property
    def die(self) -> range:
        """The faces of the die."""
        return range(1, self.sides + 1)

    @property
    def needed(self) -> int:
        """How many dice make the pattern."""
        return 3 if self.game == "triples" else 2

    def play(self, rolls: Iterable[int]) -> StreakTurn:
        """Take rolls until the turn ends, and not one more."""
        rolled: list[int] = []
        streak: list[int] = []
        for position, roll in enumerate(rolls):
            if self.game != "evens":
                streak = [*streak, position] if rolled and rolled[-1] == roll else [position]
            elif roll % 2 == 0:
                streak.append(position)
            elif self.in_a_row:
                streak = []
            rolled.append(roll)
            if len(streak) == self.needed:
                return StreakTurn(tuple(rolled), tuple(streak))
        raise ValueError("the rolls stop before the turn ends")
