"""The keys and buttons that play a game on the full screen."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic

from textual.content import Content

from tossup.core.played import Played, T
from tossup.display.blocks import BLANK, Block, button, middle
from tossup.display.shortcuts import Key
from tossup.engine.board import Board, View
from tossup.engine.sitting import Sitting

if TYPE_CHECKING:
    from tossup.opponents.files.ending import Ending

# The screen's way to take a turn. It receives a function that plays and saves one turn,
# calls that function in the background, and then animates the result.
TakeTurn = Callable[[Callable[[], Played[T]]], None]


class Controls(Generic[T]):
    """One button, which rolls. A game that offers the player a choice extends this class."""

    def __init__(self, board: Board[T], sitting: Sitting[T], take_turn: TakeTurn[T]) -> None:
        self.board = board
        self.sitting = sitting
        self.take_turn = take_turn
        self.must_prepare = False  # Set this during a turn to have `prepare` called after it.
        self.ending: Ending | None = None  # Set this if a bot file plays. The screen then ends it.

    def prepare(self) -> None:
        """Called in the background before `begin`, and after a turn that sets `must_prepare`.

        Override it for anything slow. If it raises GameError after a turn, that turn stays on the
        screen, and the error is shown when the player leaves.
        """

    def begin(self) -> None:
        """Roll the first turn at once, since the player has just pressed Play."""
        self._roll()

    def leave(self) -> None:
        """Called when the player leaves. Override it to undo anything prepared for a next turn."""

    def keys(self) -> list[Key]:
        caption = "roll" if self.sitting.rival else "roll again"
        return [Key("enter space y r", self._roll, "Enter", caption)]

    def draw(self, view: View[T]) -> Block:
        """Return the board with the button below it. The button is always on the last line."""
        if not view.history:
            return []
        room = view._replace(height=view.height - 2)
        return [*middle(self.board.draw(room), room.height), BLANK, self._button(view)]

    def remarks(self) -> list[str]:
        """Return any extra lines for the result card."""
        return []

    def result_picture(self, view: View[T]) -> Block | None:
        """Return a picture for the result card, or None for the usual one of the score."""
        return None

    def _button(self, view: View[T]) -> Content:
        label = "Roll again"
        if self.sitting.is_over and view.step is None:
            label = "See the result"
        elif self.sitting.rival:
            label = f"Roll for {view.names[self.sitting.rules.next_seat(view.last_revealed)]}"
        return button(label, "enter", chosen=view.step is None)

    def _roll(self) -> None:
        self.take_turn(self.sitting.roll)
