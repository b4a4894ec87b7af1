"""The name, between two dice."""

from tossup.tui.art import pixels
from tossup.tui.art.blocks import ACCENT, BAD, GOOD, Block, beside, block, middle
from tossup.tui.art.dice import die


def logo() -> Block:
    """Draw it five lines high."""
    faces = range(1, 7)
    name = middle(block(pixels.large("TOSSUP", scale=2), f"bold {ACCENT}"), 5)
    return beside([block(die(5, faces), GOOD), name, block(die(3, faces), BAD)], gap=3)
