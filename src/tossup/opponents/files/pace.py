"""Notice a bot whose moves are slow enough to hold up a tournament."""

from collections import Counter
from collections.abc import Callable

from tossup.opponents.files.runner import TICK_SECONDS

_SECONDS_TO_BE_SURE = 5  # A bot is judged once its moves have taken this long in all.
_TIMED_MOVES_TO_BE_SURE = 3  # One long move does not make a slow bot.
_SECONDS_OF_A_SLOW_MOVE = 0.05  # A bot is slow if its average move takes longer than this.


class Pace:
    """Times one bot's moves over all its matches, and calls `warn` once if they are slow.

    There are two measures of a bot's time, and each can be too low, so the larger one is used:

    - The ticks that Tossup counts while it waits for this bot. Both sides think at once, so these
      leave out any thinking that the bot did while Tossup was waiting for the other side.
    - The bot's reports of the line that it has reached, of which it sends one each tick. It cannot
      send any during a single long operation, such as `9 ** 9 ** 9`.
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
        self._timed_moves += 1
        self._ticks += ticks
        self._places.update(places)
        seconds = max(self._ticks, self._places.total()) * TICK_SECONDS
        if seconds <= _SECONDS_TO_BE_SURE:
            return
        average = seconds / self._moves
        if average <= _SECONDS_OF_A_SLOW_MOVE:
            self._start_counting()  # So that many quick moves do not hide slow ones that follow.
        elif self._timed_moves >= _TIMED_MOVES_TO_BE_SURE and self._places:
            self._has_warned = True
            place, _ = self._places.most_common(1)[0]
            decimals = 1 if average > 0.4 else 2  # As in "1.5 s" and "0.08 s".
            self._warn(
                f"{self._name} takes about {round(average, decimals):g} s a move{place}. "
                "If that is a pause, press Ctrl-C and remove it."
            )

    def _start_counting(self) -> None:
        self._moves = self._timed_moves = self._ticks = 0
        self._places = Counter[str]()
