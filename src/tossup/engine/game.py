"""The base class of every game. It joins a game's rules to its words, its board and its odds.

A method that needs Textual or NumPy imports it inside, so that plain play starts quickly.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple, Self

from tossup.core.played import Played, T, Tally
from tossup.core.rules import Rules
from tossup.display.signals import holding_ctrl_c
from tossup.display.streams import say
from tossup.engine.pair import Pair
from tossup.engine.sitting import Sitting, standing
from tossup.engine.solo import Solo
from tossup.engine.visit import Visit
from tossup.store.store import Store

if TYPE_CHECKING:
    from tossup.engine.board import Board
    from tossup.engine.controls import Controls, TakeTurn
    from tossup.engine.theory import Theory


class Telling(NamedTuple):
    """A turn in words.

    The `steps`, such as "You rolled 4", appear one at a time, and then the `result`. An `aside`
    follows in plain play only, because on the full screen the board shows the same thing.
    """

    steps: list[str]
    result: list[str]
    aside: tuple[str, ...] = ()


class Career(NamedTuple):
    """What a game has to say about a player's saved results."""

    lines: list[str]
    data: dict[str, object]  # The keys that it adds to the JSON of `stats`.


@dataclass(frozen=True)
class Game(ABC, Generic[T]):
    """A game with its house rules set.

    In every method, `names` holds the name of one player, or of two in their order of play.
    """

    title: str
    rules: Rules[T]

    # Whether `play_plain` prints closing results itself. If so, the game's command does not add
    # the usual list of scores after a solo game.
    has_own_ending: ClassVar[bool] = False

    @abstractmethod
    def explain(self, names: Sequence[str]) -> list[str]:
        """Return the lines that describe the rules to these players, on the full screen."""

    @abstractmethod
    def tell(self, played: Played[T], names: Sequence[str]) -> Telling:
        """Return a played turn in words, for plain play and `tossup replay`."""

    @abstractmethod
    def play_plain(self, sitting: Sitting[T], fast: bool, from_menu: bool) -> None:
        """Play a sitting line by line, until it is over or the player leaves.

        Play each turn with `self.take_turn(sitting, sitting.roll)`, and print the `steps` and
        `result` that it returns. `fast` means no pauses. `from_menu` is False if the game was
        started by its own command.
        """

    @abstractmethod
    def board(self) -> Board[T]:
        """Return the `Board` that draws this game. Import its module inside this method."""

    # A game may replace any of these defaults.

    def controls(self, sitting: Sitting[T], take_turn: TakeTurn[T]) -> Controls[T]:
        """Return the keys and buttons for the full screen. The default is one button that rolls."""
        from tossup.engine.controls import Controls  # Loads Textual.

        return Controls(self.board(), sitting, take_turn)

    def tell_on_screen(self, played: Played[T], names: Sequence[str]) -> Telling:
        """Return a played turn in the words of the result card."""
        return self.tell(played, names)

    def theory(self) -> Theory | None:
        """Return the exact odds, or None if the game has none."""
        return None

    def career(self, store: Store, player: str, in_full: bool) -> Career:
        """Sum up a player's saved results: `in_full` for `stats`, or else in a line or two."""
        return Career([], {})

    def chance_of_less(self, tally: Tally) -> float | None:
        """Return the chance that random play scores less in as many turns, or None if unknown."""
        theory = self.theory()
        return theory.total_after(tally.turns).odds().at_most(tally.score - 1) if theory else None

    # Helpers that every game inherits.

    def under(self, rules: Rules[T]) -> Self:
        """Return this game with other house rules."""
        return replace(self, rules=rules)

    def seated(self, visit: Visit) -> Self:
        """Return this game adjusted to who is playing. For two, it gains an ending."""
        return self.under(self.rules.for_two()) if visit.rival else self

    def start(self, visit: Visit, rival_first: bool = False) -> Sitting[T]:
        """Return a new sitting. With `rival_first`, the second player of the visit goes first."""
        if visit.rival:
            return Pair(visit, self.rules, visit.names[::-1] if rival_first else visit.names)
        return Solo(visit, self.rules, self.chance_of_less, self.career_in_brief)

    def career_in_brief(self, visit: Visit) -> list[str]:
        """Return the lines of `career` for the menu and for the end of a sitting."""
        career = visit.store.query_or_warn(self.career, visit.player, False)
        return career.lines if career else []

    def say_progress(self, sitting: Sitting[T]) -> None:
        if line := sitting.progress(sitting.last, sitting.names):
            say(line)

    def say_left_early(self, sitting: Sitting[T], from_menu: bool) -> None:
        """Print how things stood, if the player has left a game before its end."""
        if not sitting.is_unfinished:
            return
        if not sitting.rival:
            say(sitting.headline(), *sitting.details())
        elif from_menu:  # A game started directly prints the closing scores instead.
            say(sitting.headline(), f"{standing(self.rules, sitting.last, sitting.names)}.")

    def take_turn(self, sitting: Sitting[T], play: Callable[[], Played[T]]) -> Telling:
        """Call `play` for one turn of plain play, and return the words to print.

        If the turn ends the sitting, the result includes the verdict.
        """
        # Ctrl-C waits until the turn is both saved and counted, so that the two always agree.
        with holding_ctrl_c(sitting.visit.store.database.give_up):
            played = play()
        steps, result, aside = self.tell(played, sitting.names)
        result += aside
        if sitting.is_over:
            if sitting.rival and self.rules.finish_line:
                result.append(f"Final score: {standing(self.rules, played, sitting.names)}.")
            result += [sitting.headline(), *sitting.details()]
        return Telling(steps, result)
