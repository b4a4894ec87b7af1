"""The lists of moves that a bot receives. The bot may change them, and the next call is unharmed.

Copying both lists for every round would make a long match very slow. So a bot gets the same lists
each round, and they are copied afresh only after a round in which it has changed one. A change is
noticed through the list's methods, so one that goes round them, as `heapq` does, is missed.
"""

from __future__ import annotations

TYPE_CHECKING = False  # Not imported from `typing`, which would slow every bot's process.
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def _noting_the_change(method: Callable[..., Any]) -> Any:
    def change(moves: LentList, *arguments: object, **options: object) -> object:
        moves.is_changed = True
        return method(moves, *arguments, **options)

    return change


class LentList(list[int]):
    """A list that knows whether it has been changed."""

    __slots__ = ("is_changed",)

    def __init__(self, moves: list[int]) -> None:
        super().__init__(moves)
        self.is_changed = False

    append = _noting_the_change(list.append)
    extend = _noting_the_change(list.extend)
    insert = _noting_the_change(list.insert)
    pop = _noting_the_change(list.pop)
    remove = _noting_the_change(list.remove)
    clear = _noting_the_change(list.clear)
    reverse = _noting_the_change(list.reverse)
    sort = _noting_the_change(list.sort)
    __setitem__ = _noting_the_change(list.__setitem__)
    __delitem__ = _noting_the_change(list.__delitem__)
    __iadd__ = _noting_the_change(list.__iadd__)
    __imul__ = _noting_the_change(list.__imul__)

    def __reduce__(self) -> tuple[object, ...]:
        """When a bot copies or pickles this list, the result is an ordinary list."""
        return list, (list(self),)


LentList.__name__ = "list"  # Python's error messages to a bot's author then speak of a list.
