"""The duel: the computer and the user roll a die each round, and the higher one wins it."""

from collections.abc import Iterable
from typing import NamedTuple

COMPUTER, NOBODY, USER = -1, 0, 1
HEADS, TAILS = COIN = range(2)


def _leader(computer: int, user: int) -> int:
    return (user > computer) - (user < computer)


class DuelRound(NamedTuple):
    """Both dice, and the coin if one was tossed."""

    computer: int
    user: int
    coin: int | None = None

    @property
    def winner(self) -> int:
        """COMPUTER, USER or NOBODY. Heads gives a tied round to the computer."""
        if self.coin is None:
            return _leader(self.computer, self.user)
        return COMPUTER if self.coin == HEADS else USER


class Duel(NamedTuple):
    """A finished duel."""

    rounds: tuple[DuelRound, ...]

    @property
    def rolls(self) -> tuple[int, ...]:
        """Every roll in order: computer, user, computer, user..."""
        return tuple(roll for round_ in self.rounds for roll in (round_.computer, round_.user))

    @property
    def coins(self) -> tuple[int, ...]:
        """Every coin toss in order."""
        return tuple(round_.coin for round_ in self.rounds if round_.coin is not None)

    def won_by(self, side: int) -> int:
        """Count the rounds that went to COMPUTER, USER or NOBODY."""
        return sum(round_.winner == side for round_ in self.rounds)

    @property
    def score(self) -> int:
        """The grand winner, which is also the user's score: 1, 0 or -1."""
        return _leader(self.won_by(COMPUTER), self.won_by(USER))


class DuelRules(NamedTuple):
    """The duel, with its house rules."""

    game: str = "duel"
    rounds: int = 5
    faces: tuple[int, int] = (10, 21)
    ties: str = "coin"

    @property
    def die(self) -> range:
        """The faces of the die."""
        low, high = self.faces
        return range(low, high + 1)

    def play(self, rolls: Iterable[int], coins: Iterable[int]) -> Duel:
        """Take two rolls a round, the computer's first, and a coin for each tie that needs one."""
        rolls, coins = iter(rolls), iter(coins)
        rounds = []
        try:
            for _ in range(self.rounds):
                computer, user = next(rolls), next(rolls)
                coin = next(coins) if computer == user and self.ties == "coin" else None
                rounds.append(DuelRound(computer, user, coin))
        except StopIteration:
            raise ValueError("the rolls stop before the duel ends") from None
        return Duel(tuple(rounds))
