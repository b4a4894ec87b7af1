"""The base class of boards. A board draws a game on the full screen."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple

from tossup.core.played import Played, T, Tally
from tossup.display.blocks import Block


class View(NamedTuple, Generic[T]):
    """What a board draws from: the turns so far, the players, and the size of its area.

    The last turn is shown by an animation. While that runs, `step` counts the steps shown so far,
    such as dice that have landed. Afterwards it is None. `is_live` is False in a replay.
    The `names` are already cut short, so a board shows them whole.
    """

    history: Sequence[Played[T]]
    names: Sequence[str]
    step: int | None
    width: int
    height: int
    is_live: bool

    @property
    def revealed(self) -> Sequence[Played[T]]:
        """The turns whose animation is over, so that their results may be shown."""
        return self.history if self.step is None else self.history[:-1]

    @property
    def last_revealed(self) -> Played[T] | None:
        revealed = self.revealed
        return revealed[-1] if revealed else None

    @property
    def tally(self) -> Tally:
        """The tally after the last turn whose animation is over."""
        return self.last_revealed.tally if self.last_revealed else Tally()


class Board(ABC, Generic[T]):
    """Draws a game, in play and in a replay."""

    @abstractmethod
    def steps(self, turn: T) -> int:
        """Return the number of steps in this turn's animation: at least 1, such as one a die."""

    @abstractmethod
    def draw(self, view: View[T]) -> Block:
        """Return the lines that show `view`. They must fit within its width and height.

        With the default `Controls`, `view.history` always has at least one turn.
        """

    def notes(self) -> list[str]:
        """Return lines for the help screen about anything that the board shows beyond the rules."""
        return []
