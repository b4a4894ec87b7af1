"""Dice games and rock-paper-scissors for the terminal. docs/python.md lists the public names."""

__all__ = ["__version__"]
__version__ = "1.0.0"
