"""The duel: five rounds with a twelve-sided die, numbered 10 to 21.

In each round the computer rolls, then the user. The higher die wins the round, and a coin
decides between equal dice. Whoever wins more rounds is the grand winner.

This file needs nothing but Python. Run it with `python duel.py`, or open it in IDLE and press F5.
"""

import random


def main() -> None:
    """Play one duel and name the grand winner."""
    # Two counters, for the rounds that each side has won.
    computer_score = 0
    user_score = 0

    # range(1, 6) counts 1, 2, 3, 4, 5: it stops before the 6.
    for round_number in range(1, 6):
        # Unlike range, randint includes both of its ends.
        computer_roll = random.randint(10, 21)
        user_roll = random.randint(10, 21)
        print(f"Round {round_number}: Computer rolled {computer_roll}")
        print(f"Round {round_number}: User rolled {user_roll}")

        if computer_roll > user_roll:
            print(f"Computer wins round {round_number}.")
            computer_score += 1
        elif user_roll > computer_roll:
            print(f"User wins round {round_number}.")
            user_score += 1
        else:
            # Neither die is higher, so toss a coin.
            coin = random.choice(["heads", "tails"])
            if coin == "heads":
                print(f"Equal dice. The coin lands heads. Computer wins round {round_number}.")
                computer_score += 1
            else:
                print(f"Equal dice. The coin lands tails. User wins round {round_number}.")
                user_score += 1

    print(f"Computer Score: {computer_score}")
    print(f"User Score: {user_score}")

    # Five rounds, each with a winner, cannot end level.
    if computer_score > user_score:
        print("Grand Winner: Computer")
    else:
        print("Grand Winner: User")


# Run the game, but not when another program imports this file.
if __name__ == "__main__":
    main()
