"""A finished turn of any game, as lines: for plain play, the full screen and replay."""

from typing import Any, NamedTuple

from tossup.games.duel import COMPUTER, USER, Duel
from tossup.games.played import Played
from tossup.games.rps import Match, Round
from tossup.games.streaks import StreakTurn
from tossup.games.tally import Tally
from tossup.wording import duel, rps, streaks


class Telling(NamedTuple):
    """The steps that appear one at a time, and the result that follows them."""

    steps: list[str]
    result: list[str]


def tell(game: str, played: Played[Any]) -> Telling:
    """Put a turn into words."""
    turn, tally, match = played
    if isinstance(turn, StreakTurn):
        return _streak_turn(game, turn, tally)
    return _duel(turn) if isinstance(turn, Duel) else _rps_round(turn, match)


def _streak_turn(game: str, turn: StreakTurn, tally: Tally) -> Telling:
    result = [streaks.result(game, turn.won_dice, turn.lost, tally.score)]
    if tally.turns > 1:
        result.append(streaks.running_total(turn.score, tally.score))
    return Telling([streaks.rolled(roll) for roll in turn.rolls], result)


def _duel(turn: Duel) -> Telling:
    steps = []
    for number, round_ in enumerate(turn.rounds, 1):
        verdict = duel.round_result(number, round_.winner, round_.coin)
        steps.append(duel.rolled(number, COMPUTER, round_.computer))
        steps.append(f"{duel.rolled(number, USER, round_.user)}\n{verdict}")
    return Telling(steps, duel.result(turn.won_by(COMPUTER), turn.won_by(USER), turn.score))


def _rps_round(round_: Round, match: Match | None) -> Telling:
    result = [rps.result(round_.player, round_.computer, round_.score)]
    if match:
        result.append(rps.match_score(match))
        if match.score:
            result.append(rps.match_winner(match))
    return Telling(rps.choices(round_.player, round_.computer), result)
