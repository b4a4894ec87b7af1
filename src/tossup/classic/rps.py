"""Rock, paper, scissors against the computer.

Each of five functions does one step of a round, and main() calls them in a loop.

This file needs nothing but Python. Run it with `python rps.py`, or open it in IDLE and press F5.
"""

import random
import sys
import unicodedata

# A choice is a number, and these names make the code easier to read.
ROCK = 0
PAPER = 1
SCISSORS = 2
NAMES = {ROCK: "Rock", PAPER: "Paper", SCISSORS: "Scissors"}


def displayMenu() -> None:
    """Show the welcome and the rules."""
    print("Welcome! Let's play rock, paper, scissors.")
    print("The rules of the game are:")
    print("Rock smashes scissors")
    print("Scissors cut paper")
    print("Paper covers rock")
    print("If both the choices are the same, it's a tie")


def getComputerChoice() -> int:
    """Return a random integer from 0 to 2."""
    return random.randint(0, 2)


def getPlayerChoice() -> int:
    """Ask for a move, and return 0, 1 or 2. Raises EOFError at the end of input."""
    # Only a return leaves this loop, so a wrong answer brings the question back.
    while True:
        print("Please choose (0) for rock, (1) for paper or (2) for scissors")
        answer = tidy(input(""))

        # What is typed is always text, even "0". Turn it into a number.
        if answer in ("0", "r", "rock"):
            return ROCK
        if answer in ("1", "p", "paper"):
            return PAPER
        if answer in ("2", "s", "scissors"):
            return SCISSORS
        print("Please type 0/r/rock, 1/p/paper or 2/s/scissors.")


def playRound(computerChoice: int, playerChoice: int) -> int:
    """Decide and show a round. Return -1 if the computer won, 1 if the player won, 0 for a tie.

    Raises ValueError for a choice that is not 0, 1 or 2.
    """
    for choice in (computerChoice, playerChoice):
        if choice not in (ROCK, PAPER, SCISSORS):
            raise ValueError(f"a move is an integer from 0 to 2, not {choice!r}")

    print(f"You chose {NAMES[playerChoice]}.")
    print(f"The computer chose {NAMES[computerChoice]}.")

    # The three ways for the player to win.
    if playerChoice == ROCK and computerChoice == SCISSORS:
        print("Rock smashes scissors. You win!")
        return 1
    if playerChoice == SCISSORS and computerChoice == PAPER:
        print("Scissors cut paper. You win!")
        return 1
    if playerChoice == PAPER and computerChoice == ROCK:
        print("Paper covers rock. You win!")
        return 1

    # The three ways for the computer to win.
    if computerChoice == ROCK and playerChoice == SCISSORS:
        print("Rock smashes scissors. Computer wins!")
        return -1
    if computerChoice == SCISSORS and playerChoice == PAPER:
        print("Scissors cut paper. Computer wins!")
        return -1
    if computerChoice == PAPER and playerChoice == ROCK:
        print("Paper covers rock. Computer wins!")
        return -1

    # Nobody won, so the choices are the same.
    print("It's a tie!")
    return 0


def continueGame() -> bool:
    """Ask whether to play another round. The end of input means no."""
    while True:
        print("Do you want to continue playing? Enter (y) for yes or (n) for no.")
        try:
            answer = tidy(input(""))
        except EOFError:
            return False

        if answer in ("y", "yes"):
            return True
        if answer in ("n", "no"):
            return False
        print("Please type y for yes or n for no.")


def tidy(answer: str) -> str:
    """Make " Yes " and "yes" the same answer."""
    answer = unicodedata.normalize("NFKC", answer)  # Full-width letters become ordinary ones.
    # "\ufeff" is the byte-order mark, an invisible character that some editors put at the
    # start of a text file. Removing it lets the answers come from such a file.
    return answer.replace("\ufeff", "").strip().lower()


def main() -> None:
    """Play rounds until the player stops, then show the final results."""
    # Three counters, one for each way that a round can end.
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
        pass  # The end of input (Ctrl-D) is another way to stop.
    finally:
        # This part runs however the loop ended, even after Ctrl-C.
        print(f"You won {playerWins} game(s).")
        print(f"The computer won {computerWins} game(s).")
        print(f"You tied with the computer {ties} time(s).")
        print("Thanks for playing!")


# Run the game, but not when another program imports this file.
if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)  # The usual exit status after Ctrl-C.
