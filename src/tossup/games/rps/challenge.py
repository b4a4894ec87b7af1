"""The challenge: a fixed number of rounds against the learner, and a player's record at it."""

from tossup.analysis.odds import chance_of_leading
from tossup.engine.game import Career
from tossup.games.rps import CHALLENGE_ROUNDS
from tossup.games.rps.game import RpsGame
from tossup.store import records
from tossup.store.store import Store

_MARKS = {"won": "W", "lost": "L", "drawn": "D", "left": "U"}


class ChallengeGame(RpsGame):
    def career(self, store: Store, player: str, in_full: bool) -> Career:
        outcomes = records.outcomes(store, player, self.rules)
        lines = _lines(outcomes) if outcomes.latest else []
        finished = sum(outcomes.counts.values()) - outcomes.counts["left"]
        if finished and in_full:
            chance = chance_of_leading(self.theory().odds, CHALLENGE_ROUNDS)
            lines.append(
                f"Random play would have won about {chance * finished:,.1f} of the {finished:,} "
                f"that you finished ({chance:.0%})."
            )
        return Career(lines, {"challenges": outcomes.counts})


def _lines(outcomes: records.Outcomes) -> list[str]:
    counts = [f"won {outcomes.counts['won']}", f"lost {outcomes.counts['lost']}"]
    if outcomes.counts["drawn"]:
        counts.append(f"drawn {outcomes.counts['drawn']}")
    if outcomes.counts["left"]:
        counts.append(f"left {outcomes.counts['left']} unfinished")
    marks = " ".join(_MARKS[result] for result in outcomes.latest)
    return [f"Challenges {', '.join(counts)}.", f"Latest results, oldest first: {marks}"]
