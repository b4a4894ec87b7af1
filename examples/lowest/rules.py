"""The lowest die: throw some dice, and score the lowest of them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple, Self

from tossup.core.house import TURNS, number
from tossup.core.played import Facts
from tossup.core.rules import Rules

DICE = number("dice", "Dice", "dice in a throw", 1, 5)


class Throw(NamedTuple):
    """A finished turn."""

    rolls: tuple[int, ...]

    @property
    def score(self) -> int:
        return min(self.rolls)

    @property
    def facts(self) -> Facts:
        return Facts(self.rolls)


@dataclass(frozen=True)
class LowestRules(Rules[Throw]):
    game = "lowest"
    house = (DICE, TURNS)

    dice: int = 2
    turns: int | None = None

    @property
    def die(self) -> range:
        return range(1, 7)

    def play(self, rolls: Iterable[int], coins: Iterable[int] = ()) -> Throw:
        thrown = tuple(islice(rolls, self.dice))
        if len(thrown) < self.dice:
            raise ValueError("the rolls stop before the throw ends")
        return Throw(thrown)

    def for_two(self) -> Self:
        """Return these rules with three turns each, unless the players have chosen a number."""
        return replace(self, turns=self.turns or 3)
