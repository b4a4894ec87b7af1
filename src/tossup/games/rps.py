"""Rock, paper, scissors, with or without lizard and Spock."""

from typing import NamedTuple

ROCK, PAPER, SCISSORS, LIZARD, SPOCK = range(5)
OPPONENTS = ("random", "learner")

_CIRCLE = (ROCK, PAPER, SCISSORS, SPOCK, LIZARD)


def circle(moves: int) -> tuple[int, ...]:
    """Order the 3 or 5 moves so that each beats those an odd number of steps behind it."""
    return tuple(move for move in _CIRCLE if move < moves)


def outcome(move: int, other: int) -> int:
    """Return 1 if `move` beats `other`, -1 if it loses, and 0 for a tie."""
    steps_ahead = (_CIRCLE.index(move) - _CIRCLE.index(other)) % len(_CIRCLE)
    if steps_ahead == 0:
        return 0
    return 1 if steps_ahead % 2 else -1


def check_move(move: object, moves: int) -> None:
    """Raise ValueError unless `move` is an integer that numbers one of the moves."""
    is_integer = hasattr(move, "__index__") and not isinstance(move, bool)
    if not is_integer or move not in range(moves):
        raise ValueError(f"a move is an integer from 0 to {moves - 1}, not {move!r}")


class Round(NamedTuple):
    """A finished round."""

    player: int
    computer: int

    @property
    def score(self) -> int:
        """1 if the player won, -1 if the computer did, 0 for a tie."""
        return outcome(self.player, self.computer)


class Match(NamedTuple):
    """The state of a best-of match. Tied rounds don't count."""

    best_of: int
    wins: int = 0
    losses: int = 0

    @property
    def needed(self) -> int:
        """How many rounds win the match."""
        return self.best_of // 2 + 1

    @property
    def score(self) -> int:
        """1 once the player has won the match, -1 once the computer has, and 0 until then."""
        return (self.wins == self.needed) - (self.losses == self.needed)

    def after(self, round_: Round) -> "Match":
        """Count a round. The round after a decided match opens a new one."""
        wins, losses = (0, 0) if self.score else (self.wins, self.losses)
        return Match(self.best_of, wins + (round_.score > 0), losses + (round_.score < 0))


class RpsRules(NamedTuple):
    """Rock, paper, scissors, with its house rules and the opponent."""

    game: str = "rps"
    best_of: int | None = None
    lizard_spock: bool = False
    opponent: str = "random"

    @property
    def moves(self) -> int:
        """How many moves there are to choose from."""
        return 5 if self.lizard_spock else 3

    def play(self, player: int, computer: int) -> Round:
        """Set two moves against each other."""
        check_move(player, self.moves)
        check_move(computer, self.moves)
        return Round(player, computer)
