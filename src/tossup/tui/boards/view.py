"""What a board is asked to draw."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tossup.games.played import Played
from tossup.games.tally import Tally


class View(NamedTuple):
    """A sitting's turns so far, in so much room.

    While the last turn is being revealed, `step` counts what has landed. Then it is None.
    """

    history: Sequence[Played[Any]]
    step: int | None
    width: int
    height: int
    is_live: bool

    @property
    def finished(self) -> Sequence[Played[Any]]:
        """The latest turns whose results may be shown, more than any window has room for."""
        return self.history[-1000 : None if self.step is None else -1]

    @property
    def tally(self) -> Tally:
        """The tally, without giving away a turn that is still being revealed."""
        return self.finished[-1].tally if self.finished else Tally()
