"""Run the full screen, and leave the results in the terminal."""

import signal

from tossup.console import INTERRUPTED, say, warn
from tossup.games import Rules
from tossup.tui.app import Arcade
from tossup.visit import Visit


def launch(visit: Visit, rules: Rules | None, name: str | None, fast: bool) -> int:
    """Play until the player quits, and give the exit status."""
    arcade = Arcade(visit, rules, name, fast)
    # Like Ctrl-C, so that a kill does not leave the terminal on the full screen.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        rolls_error = arcade.run()
    finally:
        if visit.sittings and (lines := visit.sittings[-1].closing_lines()):
            say(*lines)
        say(*visit.closing_scores())
        if arcade.warning:
            warn(arcade.warning)
    if rolls_error:
        raise rolls_error
    return INTERRUPTED if arcade.return_code is None else arcade.return_code
