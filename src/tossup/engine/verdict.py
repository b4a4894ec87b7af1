"""How a sitting is going and how it came out, for one player and for two."""

import math
from collections.abc import Callable, Sequence

from tossup.core.played import Played, T, Tally, Turn
from tossup.core.rules import Rules
from tossup.core.wording import counted
from tossup.engine.sitting import Sitting, standing, winner
from tossup.engine.visit import Visit
from tossup.store import records

_STOPPED = "Stopped before the end."


def _turns_left(finish_line: int, last: Played[Turn] | None) -> str:
    return f"{counted(finish_line - (last.tallies[-1].turns if last else 0), 'turn')} left."


class Solo(Sitting[T]):
    """One player, measured against the leaderboard and against chance."""

    def __init__(
        self, visit: Visit, rules: Rules[T], chance_of_less: Callable[[Tally], float | None]
    ) -> None:
        super().__init__(visit, rules, visit.names)
        self._chance_of_less = chance_of_less
        self._best_before: int | None = None
        self._leader: records.Place | None = None

    def look_up_scores_to_beat(self) -> None:
        look = self.visit.store.look
        (self._best_before,) = look(records.personal_bests, self.player, [self.rules]) or [None]
        if self.rules.finish_line and (board := look(records.board, self.rules)):
            self._leader = board[0]

    def progress(self, last: Played[T] | None, names: Sequence[str]) -> str:
        if not self.rules.finish_line:
            return ""
        left = _turns_left(self.rules.finish_line, last)
        if leader := self._leader:
            return f"{left} Score to beat: {leader.score}, by {leader.record.player}."
        return f"{left} No score to beat yet."

    def headline(self) -> str:
        rules = self.rules
        if self.is_over:
            return rules.scoring.verdict(self.tally, rules.skilled_opponent or "computer")
        if rules.finish_line:
            return _STOPPED
        return f"Your result: {rules.scoring.summary(self.tally)}."

    def details(self) -> list[str]:
        lines = [self.new_best(self.tally.score), self._place(), self._against_chance()]
        return [line for line in lines if line]

    def new_best(self, score: int) -> str:
        before = self._best_before
        counts = self.is_saved and (self.is_over or not self.rules.finish_line)
        if before is None or score <= before or self.visit.practice or not counts:
            return ""
        return f"New personal best, up from {before}!"

    def _place(self) -> str:
        if self.visit.practice:
            return "Practice counts on no leaderboard."
        if self.rules.finish_line and not self.is_over:
            return "An unfinished game counts on no leaderboard."
        board = self.visit.store.look(records.board, self.rules) or []
        own = next((place for place in board if place.record.player == self.player), None)
        if not (own and self.is_saved):
            return ""
        what = "This score"
        if own.score != self.tally.score:
            what = f"Your {'best' if self.rules.ranks_by_best else 'overall score'} ({own.score})"
        rank = f"{what} ranks {own.rank} of {len(board)}"
        other = next((place for place in board if place is not own), None)
        if other is None:
            return f"{rank}."
        gap, name = own.score - other.score, other.record.player
        if gap == 0:
            return f"{rank}, level with {name}."
        return f"{rank}, {abs(gap)} {'ahead of' if gap > 0 else 'behind'} {name}."

    def _against_chance(self) -> str:
        chance = self._chance_of_less(self.tally) if self.is_over else None
        if chance is None:
            return ""
        share = 100 * chance
        # Rounded down, so that the claim is true.
        percent = min(99.9, math.floor(10 * share) / 10) if share > 99 else math.floor(share + 1e-5)
        return f"This game was better than {percent:g}% of all possible games."


class Pair(Sitting[T]):
    """Two players at one keyboard, measured against each other."""

    def record(self, turn: T) -> Played[T]:
        played = super().record(turn)
        if self.is_over:
            first, second = self.names
            self.visit.leads[first, second].append(played.lead)
            self.visit.leads[second, first].append(-played.lead)
        return played

    def progress(self, last: Played[T] | None, names: Sequence[str]) -> str:
        if not self.rules.finish_line:
            return ""
        return f"{standing(self.rules, last, names)}. {_turns_left(self.rules.finish_line, last)}"

    def headline(self) -> str:
        return winner(self.last, self.names) if self.last and self.is_over else _STOPPED

    def details(self) -> list[str]:
        visit = self.visit
        player, rival = sorted(self.names, key=lambda name: name != self.player)
        leads = visit.store.look(records.leads, player, rival, visit.practice)
        if leads is None:
            leads = visit.leads[player, rival]
        wins, losses = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
        what = "Record in practice" if visit.practice else "Record"
        return [f"{what}: {player} {wins}, {rival} {losses}, tied {leads.count(0)}."]
