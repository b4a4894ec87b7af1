"""The classes that a game extends, and the sittings in which games are played. Not public."""
