"""The duel: five rounds with a twelve-sided die, numbered 10 to 21.

Run it with `python -m tossup.classic.duel`.
"""

import random
import sys

from tossup.console import run, say
from tossup.games.duel import COMPUTER, HEADS, TAILS, USER
from tossup.wording import duel as wording

__all__ = ["main"]


def main() -> None:
    """Play one duel and name the grand winner."""
    computer_score = 0
    user_score = 0

    for round_number in range(1, 6):
        computer_roll = random.randint(10, 21)
        user_roll = random.randint(10, 21)

        coin = None
        if computer_roll > user_roll:
            winner = COMPUTER
        elif user_roll > computer_roll:
            winner = USER
        else:
            coin = random.choice([HEADS, TAILS])
            winner = COMPUTER if coin == HEADS else USER

        if winner == COMPUTER:
            computer_score += 1
        else:
            user_score += 1

        say(wording.rolled(round_number, COMPUTER, computer_roll))
        say(wording.rolled(round_number, USER, user_roll))
        say(wording.round_result(round_number, winner, coin))

    # Five rounds, each with a winner, cannot end level.
    grand_winner = COMPUTER if computer_score > user_score else USER
    say(*wording.result(computer_score, user_score, grand_winner))


if __name__ == "__main__":
    sys.exit(run(main))
