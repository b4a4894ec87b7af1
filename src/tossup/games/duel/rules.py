"""The duel: the computer and the user roll a die each round, and the higher one wins it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tossup.core.house import HouseRule, choice, number, within
from tossup.core.played import HEADS, Facts, Wins
from tossup.core.rules import Rules

COMPUTER, NOBODY, USER = -1, 0, 1


def _are_faces(faces: object) -> bool:
    match faces:
        case (int(low), int(high)):
            return within(low, 0, 999) and within(high, low + 1, 1000)
    return False


ROUNDS = number("rounds", "Rounds", "rounds in a duel", 1, 1000)
FACES = HouseRule(
    "faces",
    "Faces",
    "lowest and highest face",
    "a range within 0 to 1000, with at least two faces",
    _are_faces,
    ends=("Lowest face", "Highest face"),
)
TIES = choice(
    "ties",
    "Ties",
    "who gets a tied round: a coin decides, or it counts for nobody",
    "coin",
    "count",
)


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
    rounds: tuple[DuelRound, ...]

    @property
    def facts(self) -> Facts:
        """Every roll in order (computer, user, computer, user...), and every coin toss."""
        return Facts(
            tuple(roll for round_ in self.rounds for roll in (round_.computer, round_.user)),
            tuple(round_.coin for round_ in self.rounds if round_.coin is not None),
        )

    def won_by(self, side: int) -> int:
        """Count the rounds that went to COMPUTER, USER or NOBODY."""
        return sum(round_.winner == side for round_ in self.rounds)

    @property
    def score(self) -> int:
        """The grand winner, which is also the user's score: 1, 0 or -1."""
        return _leader(self.won_by(COMPUTER), self.won_by(USER))


@dataclass(frozen=True)
class DuelRules(Rules[Duel]):
    game = "duel"
    house = (ROUNDS, FACES, TIES)
    scoring = Wins()
    opening_seat = 1  # The second player has the computer's die, which is rolled first.

    rounds: int = 5
    faces: tuple[int, int] = (10, 21)
    ties: Literal["coin", "count"] = "coin"

    @property
    def die(self) -> range:
        low, high = self.faces
        return range(low, high + 1)

    def play(self, rolls: Iterable[int], coins: Iterable[int] = ()) -> Duel:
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
