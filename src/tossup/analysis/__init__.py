"""Exact odds, simulation, and what a player's results say. Public through `tossup` itself."""
