"""The record of a played turn, and the running tally. Front ends show these records."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from tossup.core.wording import counted

HEADS, TAILS = COIN = range(2)


class Facts(NamedTuple):
    """What is saved of a turn: its rolls, coins or moves. The rules work out the rest."""

    rolls: tuple[int, ...] | None = None
    coins: tuple[int, ...] | None = None
    player_move: int | None = None
    computer_move: int | None = None


class Turn(Protocol):
    """A finished turn. Each game has its own immutable record with `score` and `facts`."""

    @property
    def score(self) -> int:
        """The points that the turn is worth to the player."""

    @property
    def facts(self) -> Facts:
        """The rolls, coins or moves from which the rules can play the turn again."""


# T stands for one game's record of a turn. Classes that only return such records use T_co,
# which lets mypy accept `Rules[Duel]` where `Rules[Turn]` is expected.
T = TypeVar("T", bound=Turn)
T_co = TypeVar("T_co", bound=Turn, covariant=True)


class Tally(NamedTuple):
    """What one player's turns so far add up to. A turn that scores above zero is a win."""

    turns: int = 0
    score: int = 0
    wins: int = 0
    losses: int = 0
    best_turn: int = 0
    longest_run: int = 0  # The most wins in a row.
    run: int = 0  # The wins in a row up to now.

    @property
    def ties(self) -> int:
        return self.turns - self.wins - self.losses

    def after(self, score: int) -> "Tally":
        """Return the tally with one more turn, of this score, added."""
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
    """The score in the current best-of match, and how many matches each side has won so far.

    Tied turns do not count.
    """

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
        """Return the match after one more turn. The turn after a decided match starts a new one."""
        wins, losses = (0, 0) if self.score else (self.wins, self.losses)
        match = self._replace(wins=wins + (score > 0), losses=losses + (score < 0))
        return match._replace(
            matches_won=self.matches_won + (match.score > 0),
            matches_lost=self.matches_lost + (match.score < 0),
        )


class Played(NamedTuple, Generic[T_co]):
    """A turn, with its number in the sitting and the players' tallies after it.

    `seat` is 0 if the first player took the turn, and 1 if the second did. Where both play in every
    turn, as in the duel, it is always 0.
    """

    turn: T_co
    number: int
    seat: int
    tallies: tuple[Tally, ...]
    match: Match | None

    @property
    def tally(self) -> Tally:
        """The tally of the player who took this turn."""
        return self.tallies[self.seat]

    @property
    def lead(self) -> int:
        """The first player's score minus the second player's. For one player, simply the score."""
        first, *others = self.tallies
        return first.score - sum(other.score for other in others)


class Scoring(ABC):
    """How a game keeps score. There are two ways: `Points` and `Wins`."""

    outcomes: tuple[str, str, str]  # What to call a turn that is won, drawn and lost.
    players_alternate: bool  # True if two players take turns, False if both play in each.
    counts_points: bool  # Whether a turn can score anything other than 1, 0 or -1.

    @abstractmethod
    def add(self, tallies: Sequence[Tally], seat: int, score: int) -> tuple[Tally, ...]:
        """Return every player's tally after the player in `seat` has had a turn with this score."""

    @abstractmethod
    def figure(self, tally: Tally) -> int:
        """Return the score that a game of two shows for this tally: the points, or the wins."""

    @abstractmethod
    def summary(self, tally: Tally) -> str:
        """Return a tally in words, such as "2 points in 1 turn"."""

    @abstractmethod
    def verdict(self, tally: Tally, opponent: str) -> str:
        """Return the closing sentence of a solo game. `opponent` is a noun, such as "computer"."""


class Points(Scoring):
    """A turn is worth any number of points, to the player who took it."""

    outcomes = "Score above zero", "Score of zero", "Score below zero"
    players_alternate = counts_points = True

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
    """Both sides play in every turn. It scores 1 if the first side wins, -1 if it loses, else 0."""

    outcomes = "You win", "Tie", "Computer wins"
    players_alternate = counts_points = False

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
