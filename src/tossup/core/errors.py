"""Errors that end a command with a message and status 1."""


class GameError(Exception):
    """A game cannot go on, as when a bot fails. The message tells the player why."""


class OutputError(Exception):
    """The file named by --output cannot be written. The message names it and the cause."""
