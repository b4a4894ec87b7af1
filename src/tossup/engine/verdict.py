"""How a sitting is going and how it came out, for one player and for two."""

import math
from collections import Counter
from collections.abc import Callable, Sequence

from tossup.core.played import Played, T, Tally, Turn
from tossup.core.rules import Rules
from tossup.core.wording import counted
from tossup.engine.sitting import Sitting, standing, winner
from tossup.engine.visit import Visit
from tossup.store import records

_STOPPED = "Stopped before the end."
_MARKS = {"won": "W", "lost": "L", "drawn": "D", "left": "-"}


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
        score = last.tally.score if last else 0
        left = f"{_turns_left(self.rules.finish_line, last)} Your score: {score}."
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
        if self.rules.is_challenge:
            lines += career_lines(self.visit.store.look(records.career, self.player, self.rules))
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
        other = next((place for place in board if place is not own), None)
        if not (own and other and self.is_saved):
            return ""
        what = "This score"
        if own.score != self.tally.score:
            what = f"Your {'best' if self.rules.ranks_by_best else 'overall score'} ({own.score})"
        rank = f"{what} ranks {own.rank} of {len(board)}"
        gap, name = own.score - other.score, other.record.player
        if gap == 0:
            return f"{rank}, level with {name}."
        return f"{rank}, {abs(gap)} {'ahead of' if gap > 0 else 'behind'} {name}."

    def _against_chance(self) -> str:
        chance = self._chance_of_less(self.tally) if self.is_over else None
        if chance is None:
            return ""
        # Rounded down, so that the claim is true. The chance has an error in its eighth place.
        games = 1000 if chance > 0.99 else 100
        fewer = min(games - 1, math.floor(games * (chance + 1e-7))) or "hardly any"
        return f"Out of {games:,} games of random play, {fewer} would score less than you."


class Pair(Sitting[T]):
    """Two players at one keyboard, measured against each other."""

    @property
    def _own_first(self) -> Sequence[str]:
        return self.names if self.names[0] == self.player else self.names[::-1]

    def record(self, turn: T) -> Played[T]:
        played = super().record(turn)
        if self.is_over:
            nothing_yet = Counter[str | None](dict.fromkeys(self._own_first, 0))
            won = self.visit.games_won.setdefault(frozenset(self.names), nothing_yet)
            won[self.names[played.lead < 0] if played.lead else None] += 1
        return played

    def progress(self, last: Played[T] | None, names: Sequence[str]) -> str:
        if not self.rules.finish_line:
            return ""
        return f"{standing(self.rules, last, names)}. {_turns_left(self.rules.finish_line, last)}"

    def headline(self) -> str:
        return winner(self.last, self.names) if self.last and self.is_over else _STOPPED

    def details(self) -> list[str]:
        return [pair_record(self.visit, *self._own_first)]


def pair_record(visit: Visit, player: str, rival: str) -> str:
    what = "Record in practice" if visit.practice else "Record"
    saved = visit.store.look(records.against, player, rival, visit.practice)
    if saved:
        _, won, lost, tied = saved
    else:
        tonight = visit.games_won.get(frozenset([player, rival]), Counter())
        won, lost, tied = tonight[player], tonight[rival], tonight[None]
        what = what if visit.store.no_save else "Record in this visit only"
    return f"{what}: {player} {won}, {rival} {lost}, tied {tied}."


def career_lines(career: records.Career | None) -> list[str]:
    if not (career and career.latest):
        return []
    counts = ", ".join(f"{result} {count}" for result, count in career.counts.items())
    marks = " ".join(_MARKS[result] for result in career.latest)
    return [f"Challenges {counts} unfinished.", f"Latest results, oldest first: {marks}"]
