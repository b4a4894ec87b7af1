"""The title and length of the challenge. The menu needs them before the game is imported."""

CHALLENGE_TITLE = "The challenge"
CHALLENGE_ROUNDS = 30
