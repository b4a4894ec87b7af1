"""Run the full screen, and leave the results in the terminal."""

from tossup.console import say, warn
from tossup.games import Rules
from tossup.tui.app import Arcade
from tossup.visit import Visit


def launch(visit: Visit, rules: Rules | None, name: str | None, fast: bool) -> int:
    """Play until the player quits, and give the exit status."""
    arcade = Arcade(visit, rules, name, fast)
    try:
        rolls_error = arcade.run()
    finally:
        say(*visit.closing_scores())
        if visit.sittings and (lines := visit.sittings[-1].closing_lines()):
            say(*lines)
        if arcade.warning:
            warn(arcade.warning)
    if rolls_error:
        raise rolls_error
    return arcade.return_code or 0
