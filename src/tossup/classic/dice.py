"""Three dice games: roll until a pattern appears, win its dice and lose all the others.

The player gives a name, picks games from a menu, and sees a list of scores on quitting.
Start reading at main(), which calls the functions above it.

This file needs nothing but Python. Run it with `python dice.py`, or open it in IDLE and press F5.
"""

import random
import sys
import unicodedata


def get_player() -> tuple[str, int]:
    """Ask for a name or pseudonym, and return it with a score of 0."""
    # Only a return leaves this loop, so a wrong answer brings the question back.
    while True:
        print("What is your name or pseudonym?")
        # "\ufeff" is the byte-order mark, an invisible character that some editors put at the
        # start of a text file. Removing it lets the answers come from such a file.
        name = input("").replace("\ufeff", "").strip()
        if name != "":
            return (name, 0)
        print("A name needs at least one character.")


def display_menu() -> None:
    """Show the menu of the three games."""
    print("Choose which game you want to play (press 1, 2 or 3)")
    print("1) My first dice game - doubles: roll until two in a row match")
    print("2) My second dice game - triples: roll until three in a row match")
    print("3) My third dice game - evens: roll until the second even number")
    print("q) Quit")


def choose_game() -> str:
    """Show the menu, and return "doubles", "triples", "evens" or "quit"."""
    while True:
        display_menu()
        answer = tidy(input(""))
        if answer in ("1", "doubles"):
            return "doubles"
        if answer in ("2", "triples"):
            return "triples"
        if answer in ("3", "evens"):
            return "evens"
        if answer in ("q", "quit"):
            return "quit"
        print("Please type a number from 1 to 3, a game's name or q (quit).")


def ask_yes_or_no(question: str) -> bool:
    """Ask a question, and return True for yes or False for no."""
    while True:
        print(question)
        answer = tidy(input(""))
        if answer in ("y", "yes"):
            return True
        if answer in ("n", "no"):
            return False
        print("Please type y for yes or n for no.")


def display_rules(game: str) -> None:
    """Show a game's title and its rules."""
    if game == "doubles":
        print("My first dice game:")
        print("1. You roll one die with 6 sides until you get two equal numbers in a row.")
        print("2. You win the dice that ended the turn and lose all the others.")
        print("   Roll 1 3 4 5 5 and you win 5+5 = 10 points and lose 1+3+4 = 8 points.")
        print("3. Your net score is won minus lost, here 10 - 8 = 2 points.")
    elif game == "triples":
        print("My second dice game:")
        print("1. You roll one die with 6 sides until you get three equal numbers in a row.")
        print("2. You win the dice that ended the turn and lose all the others.")
        print("   Roll 2 2 6 4 4 4 and you win 4+4+4 = 12 points and lose 2+2+6 = 10 points.")
        print("3. Your net score is won minus lost, here 12 - 10 = 2 points.")
    else:
        print("My third dice game:")
        print("1. You roll one die with 6 sides until you get your second even number.")
        print("2. You win the dice that ended the turn and lose all the others.")
        print("   Roll 3 2 1 6 and you win 2+6 = 8 points and lose 3+1 = 4 points.")
        print("3. Your net score is won minus lost, here 8 - 4 = 4 points.")
    print("   It is added to a total that starts at 0.")


def dice_roll() -> int:
    """Return a random integer from 1 to 6."""
    return random.randint(1, 6)


def winning_dice(game: str, rolls: list[int]) -> list[int]:
    """Return the dice that end the turn, or an empty list if the rolling goes on."""
    # rolls[-1] is the last roll, rolls[-2] is the one before it, and so on.
    if game == "doubles" and len(rolls) >= 2 and rolls[-1] == rolls[-2]:
        return [rolls[-2], rolls[-1]]
    if game == "triples" and len(rolls) >= 3 and rolls[-1] == rolls[-2] == rolls[-3]:
        return [rolls[-3], rolls[-2], rolls[-1]]
    if game == "evens":
        evens = []
        for roll in rolls:
            if roll % 2 == 0:  # An even number leaves no remainder when divided by 2.
                evens.append(roll)
        if len(evens) == 2:
            return evens
    return []


def describe(game: str, won_dice: list[int]) -> str:
    """Put the winning dice into words, such as "two 5s"."""
    if game == "doubles":
        return f"two {won_dice[0]}s"
    if game == "triples":
        return f"three {won_dice[0]}s"
    return f"two even numbers, {won_dice[0]} and {won_dice[1]}"


def points(number: int) -> str:
    """Put a score into words, such as "1 point" or "2 points"."""
    if number in (1, -1):
        return f"{number} point"
    return f"{number} points"


def play_turn(game: str, total: int) -> int:
    """Play and show one turn, and return the new total."""
    print("Rolling the dice please wait...")
    rolls: list[int] = []
    while winning_dice(game, rolls) == []:
        roll = dice_roll()
        rolls.append(roll)
        print(f"You rolled {roll}")

    # The dice of the pattern are won, and all the others are lost.
    won_dice = winning_dice(game, rolls)
    won = sum(won_dice)
    lost = sum(rolls) - won
    total = total + won - lost
    print(
        f"You rolled {describe(game, won_dice)}. "
        f"You won {won} points, you lost {lost} points. Your total is {total} points."
    )
    return total


def tidy(answer: str) -> str:
    """Make " Yes " and "yes" the same answer."""
    answer = unicodedata.normalize("NFKC", answer)  # Full-width letters become ordinary ones.
    return answer.replace("\ufeff", "").strip().lower()


def main() -> None:
    """Ask for a name, offer the games until the player quits, then show the score list."""
    score_list = []  # A (name, score) tuple for each game played.
    game_list = []  # Which game each of those scores is from, in the same order.

    try:
        name, starting_score = get_player()
        game = choose_game()
        while game != "quit":
            display_rules(game)
            if ask_yes_or_no("Do you want to continue (Y/N)?"):
                total = play_turn(game, starting_score)
                score_list.append((name, total))
                game_list.append(game)

                while ask_yes_or_no("Press Y to play again, N to exit this game"):
                    previous = total
                    total = play_turn(game, previous)
                    score_list[-1] = (name, total)  # A tuple cannot be changed, so replace it.
                    print(
                        f"(This is the previous {points(previous)} and {points(total - previous)} "
                        f"from this turn = total {points(total)})"
                    )
            game = choose_game()
    except EOFError:
        pass  # The end of input (Ctrl-D) is another way to quit.
    finally:
        # This part runs however the loop ended, even after Ctrl-C.
        print("")
        if score_list == []:
            print("No games played.")
        else:
            print("Your scores:")
        for position in range(len(score_list)):
            name, score = score_list[position]
            print(f"{name}: {points(score)} in {game_list[position]}")


# Run the game, but not when another program imports this file.
if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)  # The usual exit status after Ctrl-C.
