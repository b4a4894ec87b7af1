"""Show the rolls of a turn one at a time."""

import sys
import time
from collections.abc import Sequence

from tossup.core.terminals import is_terminal
from tossup.display.streams import end_line, say

PAUSE_SECONDS = 0.25
LONGEST_TURN_SECONDS = 2.0


def pause_between(steps: int) -> float:
    """Return the seconds between rolls. They are shorter in a long turn, to limit its length."""
    return min(PAUSE_SECONDS, LONGEST_TURN_SECONDS / steps)


def reveal(steps: Sequence[str], fast: bool = False) -> None:
    """Print the steps of a turn, one at a time on a terminal and all at once elsewhere."""
    if fast or not is_terminal(sys.stdout):
        say(*steps)
        return
    start, pause = time.monotonic(), pause_between(len(steps))
    try:
        for number, step in enumerate(steps, 1):
            # Sleeping until a deadline keeps thousands of small delays from adding up.
            time.sleep(max(0.0, start + number * pause - time.monotonic()))
            say(step)
    except KeyboardInterrupt:
        end_line()
        raise
