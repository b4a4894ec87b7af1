"""Sentences and helpers for wording that several games or front ends share."""

from collections.abc import Iterable

ASK_NAME = "What is your name or pseudonym?"
ASK_RIVAL = "Who is the second player?"
ASK_TO_PLAY_AGAIN = "Press Y to play again, N to exit this game"
COIN_SIDES = ("heads", "tails")
MARKS = {1: "+", 0: "=", -1: "-"}  # For a round that is won, tied and lost.
TIE = "It's a tie!"
RESULT_LETTERS = "W is won, L lost, D drawn and U unfinished"
NOT_COUNTED = "Practice with --seed or --rolls is not counted."
NO_SCORES_TO_SHOW = "Saved scores are out of reach, so there are none to show."


def counted(number: int, noun: str) -> str:
    """Return a number with its noun: "1 point", "-1 point" or "2 points"."""
    return f"{number} {noun if abs(number) == 1 else noun + 's'}"


def listed(words: Iterable[object], last: str = "or") -> str:
    """Join words as in "1, 2 or 3"."""
    *others, final = map(str, words)
    return f"{', '.join(others)} {last} {final}" if others else final


def how_to_repeat(seed: int) -> str:
    return f"--seed {seed} repeats this run."


def nothing_saved(name: str | None) -> str:
    return f"Nothing to show{f' for {name}' if name else ''} yet. Play a game first!"
