"""A past sitting, told again."""

from collections.abc import Sequence

from tossup.games import Turn
from tossup.games.duel import Duel
from tossup.games.played import in_sequence
from tossup.games.streaks import StreakTurn
from tossup.reports import history
from tossup.store.reading import SavedSitting
from tossup.wording import common, duel
from tossup.wording.turns import tell


def lines(sitting: SavedSitting, turns: Sequence[Turn]) -> list[str]:
    """Tell each turn as plain play did."""
    when = history.local_time(sitting)
    told = [f"Sitting {sitting.id}: {sitting.player}, {history.label(sitting)}, {when}"]
    sequence = in_sequence(sitting.rules, turns)
    for played in sequence:
        steps, result = tell(sitting.rules.game, played)
        told += ["", f"Turn {played.tally.turns}", *steps, *result]
    return [*told, "", common.sitting_score(sitting.player, sitting.rules, sequence[-1].tally)]


def data(sitting: SavedSitting, turns: Sequence[Turn]) -> dict[str, object]:
    """Give the sitting's JSON with its turns."""
    return history.data(sitting) | {"played": [_turn_data(turn) for turn in turns]}


def _turn_data(turn: Turn) -> dict[str, object]:
    if isinstance(turn, StreakTurn):
        return {"rolls": turn.rolls, "score": turn.score}
    if isinstance(turn, Duel):
        coins = [duel.COIN_SIDES[coin] for coin in turn.coins]
        return {"rolls": turn.rolls, "coins": coins, "score": turn.score}
    return {"player_move": turn.player, "computer_move": turn.computer, "score": turn.score}
