"""A class of 30 function bots, against a bare loop that calls the same functions."""

import random
from collections.abc import Callable
from itertools import combinations

from timing import medians, seconds
from tossup.opponents import LADDER, tournament

ROUNDS = 1000


def at_random(mine: list[int], theirs: list[int]) -> int:
    return random.randint(0, 2)


def copycat(mine: list[int], theirs: list[int]) -> int | str:
    if theirs == []:
        return "rock"
    return theirs[-1]


def always_paper(mine: list[int], theirs: list[int]) -> str:
    return "paper"


def bare_loop(bots: dict[str, Callable[[list[int], list[int]], object]]) -> None:
    """Call each pair's functions and grow their lists. Nothing is checked or counted."""
    for first, second in combinations(bots.values(), 2):
        firsts, seconds = [], []
        for _ in range(ROUNDS):
            one, other = first(firsts, seconds), second(seconds, firsts)
            firsts.append(one)
            seconds.append(other)


def measure(title: str, kinds: list[Callable[[list[int], list[int]], object]]) -> None:
    bots = {f"bot {n}": kinds[n % len(kinds)] for n in range(30)}
    loop, real = medians(
        {
            "loop": lambda: seconds(lambda: bare_loop(bots)),
            "tournament": lambda: seconds(lambda: tournament(bots, ROUNDS)),
        },
        repeats=7,
    ).values()
    print(f"{title:<16} loop {loop:.2f} s, tournament {real:.2f} s: {real / loop:.1f}x")


if __name__ == "__main__":
    # A bot that counts its whole list would take most of the time, and hide the tournament's share.
    quick = [bot for bot in LADDER if bot.__name__ != "accountant"]
    measure("mixed bots", [*quick, at_random])
    measure("one-line bots", [LADDER[0]])
    measure("names as moves", [always_paper, copycat])
