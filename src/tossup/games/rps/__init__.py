"""Rock, paper, scissors, with the ladder and the challenge."""

# These are here so that the table of games can show them without importing the game.
CHALLENGE_TITLE = "The challenge"
CHALLENGE_ROUNDS = 30
