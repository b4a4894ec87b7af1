"""The error that ends a game early."""


class GameError(Exception):
    """A game cannot go on, as when a bot fails. The message tells the player why."""
