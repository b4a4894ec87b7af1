"""The table of games, and a folder for each family of games. Not public."""
