"""The output that the games are specified to give."""

DOUBLES_ROLLS = [1, 3, 4, 5, 5, 2, 5, 3, 3]
DOUBLES = """
Choose which game you want to play (press {numbers})
1) My first dice game
2) My second dice game
3) My third dice game
Do you want to continue (Y/N)?
Rolling the dice please wait...
You rolled 1
You rolled 3
You rolled 4
You rolled 5
You rolled 5
You rolled two 5s. You won 10 points, you lost 8 points. Your total is 2 points.
Press Y to play again, N to exit this game
Rolling the dice please wait...
You rolled 2
You rolled 5
You rolled 3
You rolled 3
You rolled two 3s. You won 6 points, you lost 7 points. Your total is 1 points.
(This is the previous 2 points and -1 point from this turn = total 1 point)
Press Y to play again, N to exit this game
Choose which game you want to play (press {numbers})
"""
TRIPLES = "You rolled three 4s. You won 12 points, you lost 10 points. Your total is 2 points."
EVENS = (
    "You rolled two even numbers, 2 and 6. You won 8 points, you lost 4 points. "
    "Your total is 4 points."
)

DUEL_ROLLS = [10, 21, 15, 12, 20, 11, 13, 14, 19, 18]
DUEL_ENDING = ["Computer Score: 3", "User Score: 2", "Grand Winner: Computer"]

_RPS_OPENING = """\
Welcome! Let's play rock, paper, scissors.
The rules of the game are:
Rock smashes scissors
Scissors cut paper
Paper covers rock
If both the choices are the same, it's a tie
Please choose (0) for rock, (1) for paper or (2) for scissors"""
RPS = f"""\
{_RPS_OPENING}
You chose Rock.
The computer chose Paper.
Paper covers rock. Computer wins!
Do you want to continue playing? Enter (y) for yes or (n) for no.
{_RPS_OPENING}
You chose Paper.
The computer chose Scissors.
Scissors cut paper. Computer wins!
Do you want to continue playing? Enter (y) for yes or (n) for no.
You won 0 game(s).
The computer won 2 game(s).
You tied with the computer 0 time(s).
Thanks for playing!
"""

# player, computer, score, sentence
NINE_PAIRS = [
    (0, 0, 0, "It's a tie!"),
    (0, 1, -1, "Paper covers rock. Computer wins!"),
    (0, 2, 1, "Rock smashes scissors. You win!"),
    (1, 0, 1, "Paper covers rock. You win!"),
    (1, 1, 0, "It's a tie!"),
    (1, 2, -1, "Scissors cut paper. Computer wins!"),
    (2, 0, -1, "Rock smashes scissors. Computer wins!"),
    (2, 1, 1, "Scissors cut paper. You win!"),
    (2, 2, 0, "It's a tie!"),
]


def as_option(rolls):
    return "--rolls " + ",".join(map(str, rolls))
