"""Each game's board: a function from the turns so far to lines, for play and replay alike."""

from tossup.games import Rules, Turn
from tossup.games.duel import DuelRules
from tossup.games.rps import Round
from tossup.games.streaks import StreakRules
from tossup.tui.art.blocks import Block
from tossup.tui.boards import duel, rps, streak
from tossup.tui.boards.view import View


def draw(rules: Rules, view: View) -> Block:
    """Draw the board of any game."""
    if isinstance(rules, StreakRules):
        return streak.draw(rules, view)
    return duel.draw(rules, view) if isinstance(rules, DuelRules) else rps.draw(rules, view)


def steps(turn: Turn) -> int:
    """Count the steps in which a turn is revealed: one for each die, or one to show a hand."""
    return 1 if isinstance(turn, Round) else len(turn.rolls)
