"""Errors that end a command with a message, and no traceback."""


class CommandError(Exception):
    """A command cannot go on. The message names the cause, and `status` is the exit status."""

    status = 1


class UsageError(CommandError):
    """A wrong option, value or input. The message names it and what is allowed."""

    status = 2


class GameError(CommandError):
    """A game cannot go on, as when a bot fails. The message tells the player why."""
