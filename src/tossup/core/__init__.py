"""Rules, turns, chance and typed answers. Every other layer builds on these. Not public."""
