"""House rules: the settings of a game, such as the number of sides on its die.

Each game lists its own. The command line, the rules screen and the Python functions all read that
list.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

# The most turns that `odds_after`, `sample` and `simulate` take.
MOST_ADDED_UP, MOST_SAMPLED, MOST_SIMULATED = 1000, 10**8, 10**12
MOST_BOT_ROUNDS = 10**12  # The most rounds in a match between bots, and the most repeats.
MOST_FILE_ROUNDS = 10**8  # The most rounds for bot files, whose lists of moves must fit in memory.
SECONDS_FOR_A_MOVE = 10  # A bot file's time limit, unless --time-limit gives another.


class HouseRule(NamedTuple):
    """One setting, and the values that it allows."""

    name: str  # As in Python: "in_a_row". The flag is then --in-a-row.
    label: str  # As on the rules screen: "In a row".
    meaning: str  # For --help and the rules screen.
    allowed: str  # The allowed values in words, for error messages.
    accepts: Callable[[Any], bool]
    choices: tuple[object, ...] = ()
    # If the value is a range, such as the faces 10-21: the labels of its low and high ends.
    ends: tuple[str, ...] = ()
    # If the rule chooses the opponent: each opponent's name, and a description of it.
    opponents: Mapping[str, str] | None = None
    # The name of another rule that cannot be set together with this one.
    excludes: str = ""

    @property
    def is_switch(self) -> bool:
        return self.choices == (False, True)

    @property
    def is_for_play_only(self) -> bool:
        """Whether this rule matters in play but is ignored by the odds, as the opponent is."""
        return self.opponents is not None or self is TURNS


def as_builtin(value: Any) -> Any:
    """Turn NumPy's numbers and arrays into Python's own, and lists into tuples."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    return tuple(map(as_builtin, value)) if isinstance(value, list | tuple) else value


def within(value: object, low: int, high: int) -> bool:
    return type(value) is int and low <= value <= high


def count_of(what: str, value: object, most: int) -> int:
    """Return a count from 1 to `most` as an int, even if written as 1e6, or raise ValueError."""
    count = as_builtin(value)
    if isinstance(count, float) and count.is_integer():
        count = int(count)
    if not within(count, 1, most):
        raise ValueError(f"{what} must be a whole number from 1 to {most:,}, not {value!r}")
    return int(count)


def number(name: str, label: str, meaning: str, low: int, high: int) -> HouseRule:
    """Return a house rule that takes a whole number from `low` to `high`."""
    allowed = f"a whole number from {low} to {high}"
    return HouseRule(name, label, meaning, allowed, lambda value: within(value, low, high))


def choice(name: str, label: str, meaning: str, *choices: object) -> HouseRule:
    """Return a house rule that takes one of a few values."""

    def accepts(value: object) -> bool:
        return type(value) is type(choices[0]) and value in choices

    return HouseRule(name, label, meaning, " or ".join(map(str, choices)), accepts, choices)


# The finish line: a game that lists this rule can be set to end after a number of turns.
TURNS = HouseRule(
    "turns",
    "Turns",
    "end after this many turns, with a verdict",
    "a whole number from 1 to 100",
    lambda turns: turns is None or within(turns, 1, 100),
)
