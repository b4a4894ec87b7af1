"""Rock, paper, scissors, with or without lizard and Spock."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice
from typing import ClassVar, Literal, NamedTuple, Self

from tossup.core.house import TURNS, HouseRule, choice, within
from tossup.core.moves import outcome
from tossup.core.played import Facts, Match, Tally, Wins
from tossup.core.rules import Rules
from tossup.core.wording import counted
from tossup.games.rps import CHALLENGE_ROUNDS, CHALLENGE_TITLE

USUAL_MATCH = 3
OPPONENTS = {
    "random": "picks each move with equal chance",
    "learner": "studies your finished rounds and plays to beat your habits",
}

BEST_OF = HouseRule(
    "best_of",
    "Best of",
    "play best-of matches, in which tied rounds do not count",
    "an odd number from 1 to 999",
    lambda rounds: rounds is None or (within(rounds, 1, 999) and rounds % 2 == 1),
    excludes=TURNS.name,
)
LIZARD_SPOCK = choice("lizard_spock", "Lizard and Spock", "add lizard and Spock", False, True)
OPPONENT = choice("opponent", "Opponent", "who chooses the computer's moves", *OPPONENTS)._replace(
    opponents=OPPONENTS
)


class Round(NamedTuple):
    player: int
    computer: int

    @property
    def score(self) -> int:
        """1 if the player won, -1 if the computer did, 0 for a tie."""
        return outcome(self.player, self.computer)

    @property
    def facts(self) -> Facts:
        return Facts(player_move=self.player, computer_move=self.computer)


@dataclass(frozen=True)
class RpsRules(Rules[Round]):
    game = "rps"
    house: ClassVar[tuple[HouseRule, ...]] = (BEST_OF, LIZARD_SPOCK, OPPONENT, TURNS)
    scoring = Wins()

    best_of: int | None = None
    lizard_spock: bool = False
    opponent: Literal["random", "learner"] = "random"
    turns: int | None = None
    # The path of a bot that replaces `opponent`. It is not a house rule, so that it can come only
    # from the command line, and never from the score file.
    bot_file: str = ""

    @property
    def moves(self) -> int:
        return 5 if self.lizard_spock else 3

    @property
    def die(self) -> range:
        """The moves. The random opponent chooses one by rolling this "die"."""
        return range(self.moves)

    @property
    def match(self) -> Match | None:
        return Match(self.best_of) if self.best_of else None

    @property
    def skilled_opponent(self) -> str | None:
        if self.bot_file:
            return "bot"
        return None if self.opponent == "random" else self.opponent

    @property
    def name_on_screen(self) -> str:
        """What the full screen calls the other side. Plain play always says "computer"."""
        return self.skilled_opponent or "computer"

    @property
    def has_hidden_rule(self) -> bool:
        """Whether the player is to work out the opponent's rule from the moves so far."""
        return bool(self.bot_file)

    @property
    def introduction(self) -> str:
        """What to tell the player about the opponent before the first move, or ""."""
        if self.bot_file:
            return "Can you work out this bot's rule? Nothing of this game is saved."
        if self.opponent == "learner":
            return "The learner studies your habits, and plays to beat them."
        return ""

    @property
    def command(self) -> str:
        return "challenge" if self == CHALLENGE else self.game

    @property
    def label(self) -> str:
        if self.bot_file:
            return f"{super().label} against a bot, not saved"
        return CHALLENGE_TITLE if self == CHALLENGE else super().label

    @property
    def allows_saving(self) -> bool:
        return not self.bot_file

    def against_bot(self, file: str) -> Self:
        return replace(self, bot_file=file)

    def summary(self, tally: Tally) -> str:
        return f"{super().summary(tally)} in {counted(tally.turns, 'round')}"

    def refusal_of_rolls(self, has_rival: bool) -> str:
        if not (has_rival or self.skilled_opponent):
            return ""
        other = "--versus" if has_rival else f"the {self.skilled_opponent}"
        return f"--rolls sets the computer's moves, so it cannot go with {other}"

    def for_two(self) -> Self:
        return self if self.best_of or self.turns else replace(self, best_of=USUAL_MATCH)

    def play(self, rolls: Iterable[int], coins: Iterable[int] = ()) -> Round:
        """Take two moves, the player's first."""
        moves = list(islice(rolls, 2))
        if len(moves) < 2:
            raise ValueError("the rolls stop before both sides have a move")
        return Round(*moves)


CHALLENGE = RpsRules(opponent="learner", turns=CHALLENGE_ROUNDS)
