"""Notice a bot whose moves are slow enough to hold up a tournament."""

from collections import Counter
from collections.abc import Callable

from tossup.opponents.files.runner import TICK_SECONDS

_SECONDS_TO_BE_SURE = 5
_SLOW_MOVES_TO_BE_SURE = 3  # One long move does not make a slow bot.
_SECONDS_OF_A_SLOW_MOVE = 0.05


class Pace:
    """Times one bot's moves over all its matches, and calls `warn` once if they are slow.

    There are two ways to count a move's time, and each misses some, so the larger total is used.
    Tossup's ticks miss the time in which it waits for the other side. The bot's own reports of its
    line, which come just as often, miss a long operation such as `9 ** 9 ** 9`.
    """

    def __init__(self, name: str, warn: Callable[[str], None]) -> None:
        self._name, self._warn = name, warn
        self._has_warned = False
        self._start_counting()

    def add_move(self, ticks: int, places: list[str]) -> None:
        """Count one move: the ticks that Tossup waited, and each line that the bot reported."""
        self._moves += 1
        if self._has_warned or not (ticks or places):
            return
        self._slow_moves += 1
        self._ticks += ticks
        self._places.update(places)
        seconds = max(self._ticks, self._places.total()) * TICK_SECONDS
        if seconds <= _SECONDS_TO_BE_SURE:
            return
        average = seconds / self._moves
        if average <= _SECONDS_OF_A_SLOW_MOVE:
            self._start_counting()  # So that many quick moves do not hide slow ones that follow.
        elif self._slow_moves >= _SLOW_MOVES_TO_BE_SURE and self._places:
            self._has_warned = True
            place, _ = self._places.most_common(1)[0]
            self._warn(
                f"{self._name} takes about {round(average, 1 if average > 0.4 else 2):g} s a move"
                f"{place}. If that is a pause, press Ctrl-C and remove it."
            )

    def _start_counting(self) -> None:
        self._moves = self._slow_moves = self._ticks = 0
        self._places = Counter[str]()
