"""What a house rule is. Each family lists its own, and every way of setting one reads that list."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

CHALLENGE_ROUNDS = 30
# The most turns that `odds_after`, `sample` and `simulate` take.
MOST_ADDED_UP, MOST_SAMPLED, MOST_SIMULATED = 1000, 10**8, 10**12


class HouseRule(NamedTuple):
    """One setting, and the values that it allows."""

    name: str
    label: str
    meaning: str
    allowed: str
    accepts: Callable[[Any], bool]
    choices: tuple[object, ...] = ()
    # For a pair of numbers, the label of each.
    ends: tuple[str, ...] = ()
    # For a rule that picks who plays the other side, what each of them does.
    opponents: Mapping[str, str] | None = None
    # Another rule that cannot be set with this one.
    excludes: str = ""

    @property
    def is_switch(self) -> bool:
        return self.choices == (False, True)

    @property
    def is_for_play_only(self) -> bool:
        """Whether the odds of a turn leave this rule out."""
        return self.opponents is not None or self is TURNS


def as_builtin(value: Any) -> Any:
    """Turn NumPy's numbers and arrays into Python's own, and lists into tuples."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    return tuple(map(as_builtin, value)) if isinstance(value, list | tuple) else value


def within(value: object, low: int, high: int) -> bool:
    return type(value) is int and low <= value <= high


def count_of(what: str, value: object, most: int) -> int:
    """Read a number of turns or rounds, which may be written as 1e6, or raise ValueError."""
    count = as_builtin(value)
    if isinstance(count, float) and count.is_integer():
        count = int(count)
    if not within(count, 1, most):
        raise ValueError(f"{what} must be a whole number from 1 to {most:,}, not {value!r}")
    return int(count)


def number(name: str, label: str, meaning: str, low: int, high: int) -> HouseRule:
    allowed = f"a whole number from {low} to {high}"
    return HouseRule(name, label, meaning, allowed, lambda value: within(value, low, high))


def choice(name: str, label: str, meaning: str, *choices: object) -> HouseRule:

    def accepts(value: object) -> bool:
        return type(value) is type(choices[0]) and value in choices

    return HouseRule(name, label, meaning, " or ".join(map(str, choices)), accepts, choices)


# The finish line, for any game that lists it. It is left out of `in_force` while it is off.
TURNS = HouseRule(
    "turns",
    "Turns",
    "end after this many turns, with a verdict",
    "a whole number from 1 to 100",
    lambda turns: turns is None or within(turns, 1, 100),
)
