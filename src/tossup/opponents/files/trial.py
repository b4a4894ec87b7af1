"""A short trial of a bot file, to catch a silent mistake: `theirs[-1] == "rock"` is never true.

The trial has a process of its own, in which the bot's lists hold integers that notice when they are
compared with text. Real matches use ordinary integers.
"""

from __future__ import annotations

import ast
import builtins
import io
import os
import sys
import time
from random import Random

from tossup.opponents import blame
from tossup.opponents.contestant import Contestant

TYPE_CHECKING = False  # Not imported from `typing`, which would slow the trial.
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_ROUNDS = 300


def keep_quiet() -> None:
    """Keep the bot from printing, pausing or writing to its files in this process."""
    nowhere, usual_open = os.open(os.devnull, os.O_WRONLY), open

    def harmless_open(file: Any, mode: str = "r", *more: Any, **options: Any) -> Any:
        return usual_open(os.devnull if set(mode) & set("wax+") else file, mode, *more, **options)

    os.dup2(nowhere, 1)
    os.dup2(nowhere, 2)
    time.sleep = lambda _: None
    builtins.open = io.open = harmless_open


def searching_one_by_one(source: bytes, path: str) -> ast.Module:
    """Parse a bot's file, and make each `x in words` compare x with every word.

    A set or a dict looks x up by its hash, so it would never compare an integer with a word.
    """
    vars(builtins)["_one_by_one"] = _one_by_one
    tree = ast.parse(source, path)
    for node in ast.walk(tree):
        if isinstance(node, ast.Compare) and isinstance(node.ops[-1], ast.In | ast.NotIn):
            call = ast.Call(ast.Name("_one_by_one", ast.Load()), [node.comparators[-1]], [])
            node.comparators[-1] = ast.copy_location(call, node)
    return ast.fix_missing_locations(tree)


def _one_by_one(things: object) -> object:
    if isinstance(things, set | frozenset | dict) and all(type(each) is str for each in things):
        return list(things)
    return things


def play(bot: Contestant, moves: int, found: Callable[[str], object]) -> None:
    """Play the bot against random moves, and tell `found` of any comparison with text."""

    class Entry(int):
        __hash__ = int.__hash__

        def __eq__(self, other: object) -> bool:
            # Empty text is left alone, since correct bots use it for "no move yet".
            if isinstance(other, str) and other:
                place = blame.place_of(sys._getframe())
                found(f"compares a move with the text {blame.shortened(other)!r}{place}")
            return super().__eq__(other)

        def __ne__(self, other: object) -> bool:
            return not self == other

    opponent = Random(1)
    for _ in range(_ROUNDS):
        move = bot.move()
        if bot.cause:
            return
        bot.observe(Entry(move), Entry(opponent.randrange(moves)))
