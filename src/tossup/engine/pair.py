"""A sitting of two players, and their record against each other."""

from collections import Counter
from collections.abc import Sequence

from tossup.core.played import Played, T
from tossup.engine.sitting import STOPPED, Sitting, standing, turns_left, winner
from tossup.engine.visit import Visit
from tossup.store import records


class Pair(Sitting[T]):
    """A sitting of two players at one keyboard."""

    @property
    def _own_first(self) -> Sequence[str]:
        """The two names, with the visit's own player first whoever goes first in the game."""
        return self.names if self.names[0] == self.player else self.names[::-1]

    def record(self, turn: T) -> Played[T]:
        played = super().record(turn)
        if self.is_over:
            nothing_yet = Counter[str | None](dict.fromkeys(self._own_first, 0))
            won = self.visit.games_won.setdefault(frozenset(self.names), nothing_yet)
            won[self.names[played.lead < 0] if played.lead else None] += 1
        return played

    def success(self) -> int:
        """Return a number above zero if either player leads, since that is good news for one."""
        return abs(self.last.lead) if self.last else 0

    def progress(self, last: Played[T] | None, names: Sequence[str]) -> str:
        if not self.rules.finish_line:
            return ""
        return f"{standing(self.rules, last, names)}. {turns_left(self.rules.finish_line, last)}"

    def headline(self) -> str:
        return winner(self.last, self.names) if self.last and self.is_over else STOPPED

    def details(self) -> list[str]:
        return [pair_record(self.visit, *self._own_first)]


def pair_record(visit: Visit, player: str, rival: str) -> str:
    """Return a line with the games that each of two players has won against the other.

    Without a score file, it counts the games of this visit.
    """
    what = "Record in practice" if visit.practice else "Record"
    saved = visit.store.query_or_warn(records.against, player, rival, visit.practice)
    if saved:
        _, won, lost, tied = saved
    else:
        this_visit = visit.games_won.get(frozenset([player, rival]), Counter())
        won, lost, tied = this_visit[player], this_visit[rival], this_visit[None]
        what = what if visit.store.no_save else "Record in this visit only"
    return f"{what}: {player} {won}, {rival} {lost}, tied {tied}."
