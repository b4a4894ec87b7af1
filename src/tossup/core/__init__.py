"""Rules, turns, chance and answers: what every other layer is built on. Not public."""
