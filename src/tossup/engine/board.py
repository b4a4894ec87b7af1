"""A game on the full screen: the board that draws its turns, and the keys that play them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from textual.content import Content

from tossup.core.played import Played, T, Tally
from tossup.display.blocks import BLANK, Block, button, middle
from tossup.engine.sitting import Sitting

TakeTurn = Callable[[Callable[[], Played[T]]], None]
"""Asks the screen to play a turn with this function, and to reveal it."""


class Key(NamedTuple):
    """Some keys, by Textual's names or as characters, and what they do.

    The bar shows those with a label, such as "Enter", beside their caption. With no action, the
    key is left to a widget. One that `cuts_in` acts during an animation, where others only end it.
    """

    names: str
    action: Callable[[], object] | None
    label: str = ""
    caption: str = ""
    cuts_in: bool = False


class View(NamedTuple, Generic[T]):
    """A sitting's turns so far, and the room in which to draw them.

    While the last turn is being revealed, `step` counts what has landed. Then it is None.
    """

    history: Sequence[Played[T]]
    names: Sequence[str]
    step: int | None
    width: int
    height: int
    is_live: bool

    @property
    def revealed(self) -> Sequence[Played[T]]:
        """The turns whose results may be shown."""
        return self.history if self.step is None else self.history[:-1]

    @property
    def last_revealed(self) -> Played[T] | None:
        revealed = self.revealed
        return revealed[-1] if revealed else None

    @property
    def tally(self) -> Tally:
        """The tally, without giving away a turn that is still being revealed."""
        return self.last_revealed.tally if self.last_revealed else Tally()


class Board(ABC, Generic[T]):
    """Draws a game, in play and in a replay."""

    @abstractmethod
    def steps(self, turn: T) -> int:
        """Say in how many steps a turn is revealed."""

    @abstractmethod
    def draw(self, view: View[T]) -> Block: ...

    def notes(self) -> list[str]:
        """Explain whatever the board shows beyond the rules, for `?`."""
        return []

    def controls(self, sitting: Sitting[T], take_turn: TakeTurn[T]) -> "Controls[T]":
        """Give the way to play. A game whose turns ask something of the player brings its own."""
        return Controls(self, sitting, take_turn)


class Controls(Generic[T]):
    """One button, which rolls."""

    def __init__(self, board: Board[T], sitting: Sitting[T], take_turn: TakeTurn[T]) -> None:
        self.board = board
        self.sitting = sitting
        self.take_turn = take_turn

    def begin(self) -> None:
        """Roll at once: the player has just asked to play."""
        self._roll()

    def leave(self) -> None:
        """Undo whatever was got ready for a turn that will not come."""

    def keys(self) -> list[Key]:
        caption = "roll" if self.sitting.rival else "roll again"
        return [Key("enter space y r", self._roll, "Enter", caption)]

    def draw(self, view: View[T]) -> Block:
        """Fill the view's height, with the button on the last line whatever the board shows."""
        if not view.history:
            return []
        room = view._replace(height=view.height - 2)
        return [*middle(self.board.draw(room), room.height), BLANK, self._button(view)]

    def remarks(self) -> list[str]:
        """Write what the result card adds for this game."""
        return []

    def _button(self, view: View[T]) -> Content:
        label = "Roll again"
        if self.sitting.is_over and view.step is None:
            label = "See the result"
        elif self.sitting.rival:
            label = f"Roll for {view.names[self.sitting.rules.next_seat(view.last_revealed)]}"
        return button(label, "enter", chosen=view.step is None)

    def _roll(self) -> None:
        self.take_turn(self.sitting.roll)
