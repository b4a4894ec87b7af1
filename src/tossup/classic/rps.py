"""Rock, paper, scissors against the computer. 0 is rock, 1 is paper and 2 is scissors.

Run it with `python -m tossup.classic.rps`.
"""

import random
import sys

from tossup import answers
from tossup.console import ask, run, say
from tossup.games.rps import PAPER, ROCK, SCISSORS, check_move
from tossup.wording import rps as wording

__all__ = [
    "continueGame",
    "displayMenu",
    "getComputerChoice",
    "getPlayerChoice",
    "main",
    "playRound",
]


def displayMenu() -> None:
    """Show the welcome and the rules."""
    say(*wording.welcome())


def getComputerChoice() -> int:
    """Return a random integer from 0 to 2."""
    return random.randint(0, 2)


def getPlayerChoice() -> int:
    """Ask for a move, and return 0, 1 or 2. Raises EOFError at the end of input."""
    return ask(wording.ask_move(), answers.move)


def playRound(computerChoice: int, playerChoice: int) -> int:
    """Decide and show a round. Return -1 if the computer won, 1 if the player won, 0 for a tie.

    Raises ValueError for a choice that is not 0, 1 or 2.
    """
    check_move(computerChoice, 3)
    check_move(playerChoice, 3)

    if playerChoice == computerChoice:
        result = 0
    elif (
        (playerChoice == ROCK and computerChoice == SCISSORS)
        or (playerChoice == SCISSORS and computerChoice == PAPER)
        or (playerChoice == PAPER and computerChoice == ROCK)
    ):
        result = 1
    else:
        result = -1

    say(*wording.choices(playerChoice, computerChoice))
    say(wording.result(playerChoice, computerChoice, result))
    return result


def continueGame() -> bool:
    """Ask whether to play another round. The end of input means no."""
    try:
        return ask(wording.ASK_TO_CONTINUE, answers.yes_or_no)
    except EOFError:
        return False


def main() -> None:
    """Play rounds until the player stops, then show the final results."""
    playerWins = 0
    computerWins = 0
    ties = 0

    try:
        playing = True
        while playing:
            displayMenu()
            computerChoice = getComputerChoice()
            playerChoice = getPlayerChoice()
            result = playRound(computerChoice, playerChoice)

            if result == 1:
                playerWins += 1
            elif result == -1:
                computerWins += 1
            else:
                ties += 1

            playing = continueGame()
    except EOFError:
        pass  # The end of the input is another way to stop.
    finally:  # This runs after Ctrl-C too.
        say(*wording.final_results(playerWins, computerWins, ties))


if __name__ == "__main__":
    sys.exit(run(main))
