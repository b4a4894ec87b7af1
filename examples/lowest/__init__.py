"""The lowest die: an example of a whole game. docs/architecture.md says how to add it."""
