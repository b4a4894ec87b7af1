"""Doubles, triples and evens: roll until a pattern appears, win its dice and lose the rest."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from tossup.core.house import TURNS, HouseRule, choice, number
from tossup.core.played import Facts
from tossup.core.rules import Rules

SIDES = number("sides", "Sides", "sides on the die", 2, 100)
IN_A_ROW = choice(
    "in_a_row", "In a row", "the two even numbers must be rolled in a row", False, True
)


class StreakTurn(NamedTuple):
    """A finished turn: every roll, and the positions of the dice that were won."""

    rolls: tuple[int, ...]
    won_at: tuple[int, ...]

    @property
    def won_dice(self) -> tuple[int, ...]:
        return tuple(self.rolls[position] for position in self.won_at)

    @property
    def lost_dice(self) -> tuple[int, ...]:
        return tuple(roll for at, roll in enumerate(self.rolls) if at not in self.won_at)

    @property
    def won(self) -> int:
        return sum(self.won_dice)

    @property
    def lost(self) -> int:
        return sum(self.rolls) - self.won

    @property
    def score(self) -> int:
        return self.won - self.lost

    @property
    def facts(self) -> Facts:
        return Facts(self.rolls)


@dataclass(frozen=True)
class StreakRules(Rules[StreakTurn]):
    """What the three games share. Each subclass decides in `winning` when a turn ends."""

    house: ClassVar[tuple[HouseRule, ...]] = (SIDES, TURNS)
    needed: ClassVar[int]  # How many dice make the pattern.

    sides: int = 6
    turns: int | None = None

    @property
    def die(self) -> range:
        return range(1, self.sides + 1)

    def for_two(self) -> Self:
        """Return these rules with five turns each, unless the players have chosen a number."""
        return replace(self, turns=self.turns or 5)

    @abstractmethod
    def winning(self, rolls: list[int]) -> tuple[int, ...]:
        """Return the positions in `rolls` of the dice that end the turn, or () if it goes on.

        `rolls` holds the rolls of this turn so far. This is called after each new roll.
        """

    def play(self, rolls: Iterable[int], coins: Iterable[int] = ()) -> StreakTurn:
        rolled: list[int] = []
        for roll in rolls:
            rolled.append(roll)
            if won_at := self.winning(rolled):
                return StreakTurn(tuple(rolled), won_at)
        raise ValueError("the rolls stop before the turn ends")


class Doubles(StreakRules):
    """A turn ends on two equal numbers in a row."""

    game = "doubles"
    needed = 2

    def winning(self, rolls: list[int]) -> tuple[int, ...]:
        last = len(rolls) - 1
        if last >= 1 and rolls[last - 1] == rolls[last]:
            return last - 1, last
        return ()


class Triples(StreakRules):
    """A turn ends on three equal numbers in a row."""

    game = "triples"
    needed = 3

    def winning(self, rolls: list[int]) -> tuple[int, ...]:
        last = len(rolls) - 1
        if last >= 2 and rolls[last - 2] == rolls[last - 1] == rolls[last]:
            return last - 2, last - 1, last
        return ()


@dataclass(frozen=True)
class Evens(StreakRules):
    """A turn ends on its second even roll. With `in_a_row`, no odd roll may come between them."""

    game = "evens"
    house = (SIDES, IN_A_ROW, TURNS)
    needed = 2

    in_a_row: bool = False

    def winning(self, rolls: list[int]) -> tuple[int, ...]:
        positions = range(len(rolls))[-2:] if self.in_a_row else range(len(rolls))
        evens = tuple(at for at in positions if rolls[at] % 2 == 0)
        return evens if len(evens) == 2 else ()
