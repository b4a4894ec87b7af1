"""The screens on which games are played."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from textual.content import Content

from tossup.answers import MOVE_LETTERS
from tossup.chance import RollsError
from tossup.games import Rules
from tossup.games.duel import DuelRules
from tossup.games.played import Played
from tossup.games.rps import RpsRules
from tossup.games.streaks import StreakRules
from tossup.sitting import DuelSitting, RpsSitting, StreakSitting
from tossup.store.reading import personal_best
from tossup.tui.art.blocks import BLANK, SPECIAL, Block, button, middle, paragraphs, text
from tossup.tui.page import Key
from tossup.tui.screens.stage import Stage
from tossup.wording import rps

_HABIT_WIDTH = 64


def screen_for(rules: Rules) -> Stage:
    """Start a sitting."""
    return Throwing(rules) if isinstance(rules, RpsRules) else Rolling(rules)


class _Live(Stage):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        visit = self.arcade.visit
        self._best_before = visit.keeper.read(personal_best, visit.player, rules)

    def play(self, turn: Callable[[], Played[Any]]) -> None:
        try:
            self.reveal(turn())
        except RollsError as error:
            self.app.exit(error)

    def new_best(self) -> Content:
        visit, before = self.arcade.visit, self._best_before
        shown = self.history[-2:-1] if self.step is not None else self.history[-1:]
        if not shown or visit.practice or not visit.keeper.is_saving:
            return BLANK
        if shown[0].tally.score <= (0 if before is None else before):
            return BLANK
        was = "" if before is None else f", up from {before}"
        # Only the streak games' boards rank by the best sitting.
        hint = " Stop to keep it." * isinstance(self.rules, StreakRules)
        return text(f"★ New personal best{was}!{hint}", f"bold {SPECIAL}")


class Rolling(_Live):
    """A streak game or the duel, where a turn asks nothing of the player."""

    def __init__(self, rules: StreakRules | DuelRules) -> None:
        super().__init__(rules)
        visit = self.arcade.visit
        self._sitting = (
            StreakSitting(visit, rules)
            if isinstance(rules, StreakRules)
            else DuelSitting(visit, rules)
        )

    def keys(self) -> list[Key]:
        """List the keys, among them the Y and N of plain play."""
        return [Key("enter space y r", self._roll, "Enter", "roll again"), Key("n", self.back)]

    def on_mount(self) -> None:
        """Roll at once: the player has just asked to play."""
        self._roll()

    def draw(self, width: int, height: int) -> Block:
        """Draw the board, and the button under it."""
        if not self.history:
            return []
        again = button("Roll again", "enter") if self.step is None else text("any key skips", "dim")
        best = self.new_best()
        board = self.board(width, height - 1)
        gap = [BLANK] * (height > len(board) + 1)
        return [*board, *gap, again + "   " + best if best else again]

    def _roll(self) -> None:
        self.play(self._sitting.play)


class Throwing(_Live):
    """Rock, paper, scissors."""

    def __init__(self, rules: RpsRules) -> None:
        super().__init__(rules)
        self._sitting = RpsSitting(self.arcade.visit, rules)
        self._moves = range(rules.moves)
        self._chosen = 0
        self._habit: str | None = None
        self._prepare()

    def keys(self) -> list[Key]:
        """List the keys. Each move's number and letter are shown on its button."""
        return [
            *(Key(f"{MOVE_LETTERS[n]} {n}", partial(self._throw, n)) for n in self._moves),
            Key("right", partial(self._step, 1), "←→", "pick"),
            Key("left", partial(self._step, -1)),
            Key("enter space", partial(self._throw, self._chosen), "Enter", "throw"),
            Key("n", self.back),
        ]

    def back(self) -> None:
        """Leave the sitting."""
        self._sitting.leave()
        super().back()

    def draw(self, width: int, height: int) -> Block:
        """Draw the board, a button for each move, and any habit."""
        buttons = Content(" " * (len(self._moves) == 3)).join(
            button(f"{n}/{MOVE_LETTERS[n]} {rps.title(n)}", str(n), chosen=n == self._chosen)
            for n in self._moves
        )
        habit = middle(paragraphs([self._habit or ""], _HABIT_WIDTH, SPECIAL), 2)
        lines = [*self.board(width, height - 5), *[BLANK] * (height > 18), buttons, *habit]
        return [self.new_best(), *lines] if height > len(lines) else lines

    def _step(self, by: int) -> None:
        self._chosen = (self._chosen + by) % len(self._moves)

    def _throw(self, move: int) -> None:
        self._chosen = move
        self.play(partial(self._play_round, move))

    def _play_round(self, move: int) -> Played[Any]:
        played = self._sitting.play(move)
        self._habit = self._sitting.habit()
        self._prepare()
        return played

    def _prepare(self) -> None:
        # Scripted moves that have run out matter only if the player throws again.
        with suppress(RollsError):
            self._sitting.prepare()
