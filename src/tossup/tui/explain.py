"""A game's rules and scoring, for the screen before play and for `?`."""

from functools import lru_cache

from tossup.games import Rules
from tossup.games.duel import DuelRules
from tossup.games.rps import Match
from tossup.games.streaks import StreakRules
from tossup.wording import common, duel, rps, streaks
from tossup.wording.numbers import odds_line


@lru_cache(maxsize=8)
def explain(rules: Rules) -> list[str]:
    """Describe the rules in force."""
    if isinstance(rules, StreakRules):
        return [*streaks.rules_text(rules), "", odds_line(rules)]
    if isinstance(rules, DuelRules):
        return [*duel.rules_text(rules), "", "Your score is duels won minus duels lost."]
    *beats, tie = rps.rules_text(rules.moves)
    return [
        ". ".join(beats) + ".",
        f"{tie}.",
        *([rps.match_rules(Match(rules.best_of))] if rules.best_of else []),
        "",
        f"The computer {common.OPPONENT_MEANINGS[rules.opponent]}.",
        "Your score is rounds won minus rounds lost.",
    ]
