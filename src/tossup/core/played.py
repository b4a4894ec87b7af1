"""A played turn, and how turns add up. Front ends show these records, live or replayed."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from tossup.core.wording import counted

HEADS, TAILS = COIN = range(2)


class Facts(NamedTuple):
    """What chance and the players did in a turn. The rest follows from the rules."""

    rolls: tuple[int, ...] | None = None
    coins: tuple[int, ...] | None = None
    player_move: int | None = None
    computer_move: int | None = None


class Turn(Protocol):
    """A finished turn. Each family of games has a frozen record of its own with these two."""

    @property
    def score(self) -> int:
        """What the turn is worth to the player."""

    @property
    def facts(self) -> Facts:
        """What is saved of the turn."""


# One family's record of a turn. The second form is for classes that only hand it out.
T = TypeVar("T", bound=Turn)
T_co = TypeVar("T_co", bound=Turn, covariant=True)


class Tally(NamedTuple):
    """What one player's turns so far add up to. A turn that scores above zero is a win."""

    turns: int = 0
    score: int = 0
    wins: int = 0
    losses: int = 0
    best_turn: int = 0
    longest_run: int = 0
    run: int = 0

    @property
    def ties(self) -> int:
        return self.turns - self.wins - self.losses

    def after(self, score: int) -> "Tally":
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


class Match(NamedTuple):
    """The state of a best-of match, where tied turns don't count, and the matches decided."""

    best_of: int
    wins: int = 0
    losses: int = 0
    matches_won: int = 0
    matches_lost: int = 0

    @property
    def wins_needed(self) -> int:
        return self.best_of // 2 + 1

    @property
    def score(self) -> int:
        """1 once the player has won the match, -1 once they have lost it, and 0 until then."""
        return (self.wins == self.wins_needed) - (self.losses == self.wins_needed)

    def after(self, score: int) -> "Match":
        """Count a turn. The turn after a decided match opens a new one."""
        wins, losses = (0, 0) if self.score else (self.wins, self.losses)
        match = self._replace(wins=wins + (score > 0), losses=losses + (score < 0))
        return match._replace(
            matches_won=self.matches_won + (match.score > 0),
            matches_lost=self.matches_lost + (match.score < 0),
        )


class Played(NamedTuple, Generic[T_co]):
    """A turn in its place in a sitting, with each seat's tally and any match as it leaves them.

    `seat` says whose turn it was: 0 for the first player, also where both play at once.
    """

    turn: T_co
    number: int
    seat: int
    tallies: tuple[Tally, ...]
    match: Match | None

    @property
    def tally(self) -> Tally:
        return self.tallies[self.seat]

    @property
    def lead(self) -> int:
        """The first player's score, minus that of any second player."""
        first, *others = self.tallies
        return first.score - sum(other.score for other in others)


class Scoring(ABC):
    """The two ways in which a game keeps score: `Points` and `Wins`."""

    outcomes: tuple[str, str, str]  # What to call a turn that is won, drawn and lost.
    players_alternate: bool
    ranks_by_best: bool  # Else a leaderboard adds up all of a player's sittings.

    @abstractmethod
    def add(self, tallies: Sequence[Tally], seat: int, score: int) -> tuple[Tally, ...]:
        """Give each seat's tally after a turn."""

    @abstractmethod
    def figure(self, tally: Tally) -> int:
        """Give the number that stands beside the name of one of two players."""

    @abstractmethod
    def summary(self, tally: Tally) -> str: ...

    @abstractmethod
    def verdict(self, tally: Tally, opponent: str) -> str:
        """Say how a lone player stands at the finish line."""


class Points(Scoring):
    """A turn is worth any number of points, to the player who took it."""

    outcomes = "Score above zero", "Score of zero", "Score below zero"
    players_alternate = ranks_by_best = True

    def add(self, tallies: Sequence[Tally], seat: int, score: int) -> tuple[Tally, ...]:
        return (*tallies[:seat], tallies[seat].after(score), *tallies[seat + 1 :])

    def figure(self, tally: Tally) -> int:
        return tally.score

    def summary(self, tally: Tally) -> str:
        return f"{counted(tally.score, 'point')} in {counted(tally.turns, 'turn')}"

    def verdict(self, tally: Tally, opponent: str) -> str:
        end = "ahead" if tally.score > 0 else "behind" if tally.score < 0 else "level"
        return f"You finish {end}: {self.summary(tally)}."


class Wins(Scoring):
    """Both sides play each turn, which scores 1, 0 or -1 for the first of them."""

    outcomes = "You win", "Tie", "Computer wins"
    players_alternate = ranks_by_best = False

    def add(self, tallies: Sequence[Tally], seat: int, score: int) -> tuple[Tally, ...]:
        first, *others = tallies
        return (first.after(score), *(other.after(-score) for other in others))

    def figure(self, tally: Tally) -> int:
        return tally.wins

    def summary(self, tally: Tally) -> str:
        return f"won {tally.wins}, lost {tally.losses}, tied {tally.ties}"

    def verdict(self, tally: Tally, opponent: str) -> str:
        if tally.score > 0:
            return f"You beat the {opponent}, {tally.wins} to {tally.losses}!"
        if tally.score < 0:
            return f"The {opponent} wins, {tally.losses} to {tally.wins}."
        return f"You finish level, {tally.wins} to {tally.losses}."
