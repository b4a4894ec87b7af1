"""The challenge: a fixed number of rounds against the learner, and a player's record at it."""

from tossup.analysis.odds import chance_of_leading
from tossup.engine.visit import Visit
from tossup.games.rps.game import RpsGame
from tossup.games.rps.modes import CHALLENGE_ROUNDS
from tossup.store import records
from tossup.store.store import Store

_MARKS = {"won": "W", "lost": "L", "drawn": "D", "left": "U"}


class ChallengeGame(RpsGame):
    def track_record(self, visit: Visit) -> list[str]:
        return _career_lines(visit.store.query_or_warn(records.career, visit.player, self.rules))

    def career(self, store: Store, player: str) -> tuple[list[str], dict[str, object]]:
        career = records.career(store, player, self.rules)
        lines = _career_lines(career)
        finished = sum(career.counts.values()) - career.counts["left"]
        if finished:
            chance = chance_of_leading(self.theory().odds, CHALLENGE_ROUNDS)
            lines.append(
                f"Random play would have won about {chance * finished:,.1f} of the {finished:,} "
                f"that you finished ({chance:.0%})."
            )
        return lines, {"challenges": career.counts}


def _career_lines(career: records.Career | None) -> list[str]:
    if not (career and career.latest):
        return []
    counts = [f"won {career.counts['won']}", f"lost {career.counts['lost']}"]
    if career.counts["drawn"]:
        counts.append(f"drawn {career.counts['drawn']}")
    if career.counts["left"]:
        counts.append(f"left {career.counts['left']} unfinished")
    marks = " ".join(_MARKS[result] for result in career.latest)
    return [f"Challenges {', '.join(counts)}.", f"Latest results, oldest first: {marks}"]
