"""What a game must offer: `Game` always, and `Theory` if it has exact odds.

A part that loads Textual or NumPy is a method with the import inside, so plain play starts quickly.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple, Self

from tossup.analysis import Moments, Odds
from tossup.core.played import Played, T, Tally, Turn
from tossup.core.rules import Rules
from tossup.core.wording import counted
from tossup.display import holding_ctrl_c, say
from tossup.display.document import Chart, Document, Sheet, chart, decimal, fraction, percent
from tossup.engine.sitting import Sitting, standing
from tossup.engine.verdict import Pair, Solo, career_lines, pair_record
from tossup.engine.visit import Visit
from tossup.store import Store, records

if TYPE_CHECKING:
    from tossup.analysis.simulation import Arrays
    from tossup.analysis.totals import Total
    from tossup.engine.board import Board

MEAN, VARIANCE, MEAN_ROLLS, BEST = "Mean score", "Variance", "Mean rolls", "Best score"


class Telling(NamedTuple):
    """A turn in words: the steps that appear one at a time, and the result that follows them.

    An `aside` is for plain play, which has no board to show the same.
    """

    steps: list[str]
    result: list[str]
    aside: tuple[str, ...] = ()


@dataclass(frozen=True)
class Game(ABC, Generic[T]):
    """A game under some house rules. `names` always holds one player or two, by seat."""

    title: str
    rules: Rules[T]

    # Whether plain play for one ends on results of its own, and so needs no list of scores.
    has_own_ending: ClassVar[bool] = False

    @abstractmethod
    def explain(self, names: Sequence[str]) -> list[str]:
        """Describe the rules in force for the full screen."""

    @abstractmethod
    def tell(self, played: Played[T], names: Sequence[str]) -> Telling: ...

    @abstractmethod
    def play_plain(self, sitting: Sitting[T], fast: bool, from_menu: bool) -> None:
        """Ask and print until the sitting is over or the player leaves, using `take_turn`."""

    @abstractmethod
    def board(self) -> Board[T]: ...

    def theory(self) -> Theory | None:
        return None

    def habit(self, store: Store, player: str) -> str | None:
        """Tell the strongest habit in a player's saved turns, for `stats`."""
        return None

    def chance_of_less(self, tally: Tally) -> float | None:
        """Give the chance that as many turns of random play score less, if that is known."""
        theory = self.theory()
        return theory.total(tally.turns).at_most(tally.score - 1) if theory else None

    # What every game gets for free.

    def under(self, rules: Rules[T]) -> Self:
        return replace(self, rules=rules)

    def seated(self, visit: Visit) -> Self:
        """Give the game as the visit's one or two players play it."""
        return self.under(self.rules.for_two()) if visit.rival else self

    def start(self, visit: Visit, rival_first: bool = False) -> Sitting[T]:
        if visit.rival:
            return Pair(visit, self.rules, visit.names[::-1] if rival_first else visit.names)
        return Solo(visit, self.rules, self.chance_of_less)

    def track_record(self, visit: Visit) -> list[str]:
        """Say how two players stand against each other, or one player at this game."""
        player, rival = visit.player, visit.rival
        if rival:
            return [pair_record(visit, player, rival)]
        return career_lines(visit.store.look(records.career, player, self.rules))

    def explain_the_end(self, names: Sequence[str]) -> list[str]:
        if not self.rules.finish_line:
            return []
        turns = counted(self.rules.finish_line, "turn")
        if len(names) == 1:
            return [f"The game ends after {turns}."]
        each = " each" if self.rules.scoring.players_alternate else ""
        return [f"{names[0]} and {names[1]} have {turns}{each}. The higher score wins."]

    def say_progress(self, sitting: Sitting[T]) -> None:
        if line := sitting.progress(sitting.last, sitting.names):
            say(line)

    def take_turn(self, sitting: Sitting[T], play: Callable[[], Played[T]]) -> Telling:
        """Play a turn in plain play. The result of the last one ends on the verdict."""
        # So that the turn is both saved and counted, or neither.
        with holding_ctrl_c(sitting.visit.store.database.give_up):
            played = play()
        steps, result, aside = self.tell(played, sitting.names)
        result += aside
        if sitting.is_over:
            if sitting.rival and self.rules.finish_line:
                result.append(f"Final score: {standing(self.rules, played, sitting.names)}.")
            result += [sitting.headline(), *sitting.details()]
        return Telling(steps, result)


@dataclass(frozen=True)
class Theory(ABC):
    """A game's exact odds against chance. The defaults suit a turn that scores 1, 0 or -1."""

    rules: Rules[Turn]

    @property
    @abstractmethod
    def odds(self) -> Odds:
        """The odds of one turn. They can take a second, so use a `cached_property`."""

    @abstractmethod
    def moments(self) -> Moments:
        """Describe a turn as a sitting counts it. This must cost less than the odds."""

    @abstractmethod
    def arrays(self) -> Arrays: ...

    @abstractmethod
    def sections(self, chart_first: bool) -> list[Document]:
        """Give the tables and charts of `tossup odds`, of which `sheet` is usually the first."""

    def figures(self) -> dict[str, Fraction]:
        """Give the figures beyond the three chances, by their labels."""
        return {}

    def data(self) -> dict[str, object]:
        """Give the JSON of `tossup odds`."""
        odds = self.odds
        return {"win": str(odds.win), "draw": str(odds.draw), "lose": str(odds.lose)}

    def distribution(self) -> tuple[Mapping[int, float], float]:
        """Give the chance of each score of a turn, and of those too low to be listed."""
        odds = self.odds
        chances = {1: odds.win, 0: odds.draw, -1: odds.lose}
        return {score: float(chance) for score, chance in chances.items() if chance}, 0

    def total(self, turns: int) -> Total:
        from tossup.analysis.totals import Total, won_or_lost  # Loads NumPy.

        return Total(won_or_lost(self.odds), turns)

    def chart(self, title: str, total: Total) -> Chart:
        return chart(title, total.at_least, range(total.best, total.span.stop, -total.step))

    def sheet(self, of: str = "") -> Sheet:
        """List the three chances and the other figures, as decimals and as fractions."""
        odds = self.odds
        chances = zip(self.rules.scoring.outcomes, (odds.win, odds.draw, odds.lose), strict=True)
        rows = [(label, percent(chance), fraction(chance)) for label, chance in chances]
        rows += [(label, decimal(each), fraction(each)) for label, each in self.figures().items()]
        title = f"Exact odds of {of or f'one turn of {self.rules.label}'}"
        return Sheet(title, ["", "Decimal", "Exact"], "<><", rows)
