"""A sitting of one player: the score to beat, the verdict and the rank."""

import math
from collections.abc import Callable, Sequence

from tossup.core.played import Played, T, Tally
from tossup.core.rules import Rules
from tossup.engine.sitting import STOPPED, Sitting, turns_left
from tossup.engine.visit import Visit
from tossup.store import records


class Solo(Sitting[T]):
    """A sitting of one player, whose score is compared with the leaderboard and with chance."""

    def __init__(
        self,
        visit: Visit,
        rules: Rules[T],
        chance_of_less: Callable[[Tally], float | None],
        career_in_brief: Callable[[Visit], list[str]],
    ) -> None:
        super().__init__(visit, rules, visit.names)
        self._chance_of_less = chance_of_less
        self._career_in_brief = career_in_brief
        self._best_before: int | None = None
        self._leader: records.Place | None = None

    def look_up_scores_to_beat(self) -> None:
        if not self.rules.is_ranked:
            return
        query = self.visit.store.query_or_warn
        (self._best_before,) = query(records.personal_bests, self.player, [self.rules]) or [None]
        if self.rules.finish_line and (places := query(records.leaderboard, self.rules)):
            self._leader = places[0]

    def progress(self, last: Played[T] | None, names: Sequence[str]) -> str:
        if not self.rules.finish_line:
            return ""
        score = last.tally.score if last else 0
        left = f"{turns_left(self.rules.finish_line, last)} Your score: {score}."
        if leader := self._leader:
            return f"{left} Score to beat: {leader.score}, by {leader.record.player}."
        return f"{left} No score to beat yet." if self.rules.is_ranked else left

    def headline(self) -> str:
        rules = self.rules
        if self.is_over:
            return rules.scoring.verdict(self.tally, rules.skilled_opponent or "computer")
        if rules.finish_line:
            return STOPPED
        return f"Your result: {rules.summary(self.tally)}."

    def details(self) -> list[str]:
        lines = [self.new_best(self.tally.score), self._place(), self._against_chance()]
        return [line for line in lines if line] + self._career_in_brief(self.visit)

    def new_best(self, score: int) -> str:
        before = self._best_before
        counts = self.saved_id and (self.is_over or not self.rules.finish_line)
        if before is None or score <= before or self.visit.practice or not counts:
            return ""
        return f"New personal best, up from {before}!"

    def _place(self) -> str:
        """Return a sentence on the player's rank and the gap to the best other player, or ""."""
        if not self.rules.is_ranked:
            return ""
        if self.visit.practice:
            return "Practice counts on no leaderboard."
        if self.rules.finish_line and not self.is_over:
            return "An unfinished game counts on no leaderboard."
        places = self.visit.store.query_or_warn(records.leaderboard, self.rules) or []
        own = next((place for place in places if place.record.player == self.player), None)
        other = next((place for place in places if place is not own), None)
        if not (own and other and self.saved_id):
            return ""
        what = "This score"
        if own.score != self.tally.score:
            ranked = "best" if self.rules.ranks_by_best_sitting else "overall score"
            what = f"Your {ranked} ({own.score})"
        rank = f"{what} ranks {own.rank} of {len(places)}"
        gap, name = own.score - other.score, other.record.player
        if gap == 0:
            return f"{rank}, level with {name}."
        return f"{rank}, {abs(gap)} {'ahead of' if gap > 0 else 'behind'} {name}."

    def _against_chance(self) -> str:
        chance = self._chance_of_less(self.tally) if self.is_over else None
        if chance is None:
            return ""
        # Round down, so that the sentence never overstates. Adding 1e-7 first makes up for the
        # small error in `chance`, which could turn an exact 50% into 49%.
        games = 1000 if chance > 0.99 else 100
        fewer = min(games - 1, math.floor(games * (chance + 1e-7))) or "hardly any"
        return f"Out of {games:,} games of random play, {fewer} would score less than you."
