"""Simulation, and the odds of a total, for any game. Public through `tossup`."""
