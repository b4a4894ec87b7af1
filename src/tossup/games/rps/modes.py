"""The titles and sizes of the ladder and the challenge.

They have a file of their own so that the table of games can use them without importing the game.
"""

LADDER_TITLE = "The ladder"
RUNGS = 7
LADDER_ROUNDS = 30
LEAD_TO_PASS = 10

CHALLENGE_TITLE = "The challenge"
CHALLENGE_ROUNDS = 30
