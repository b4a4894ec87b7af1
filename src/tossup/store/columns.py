"""How rules and turns are written in the file, and read back."""

import json
from functools import cache

from tossup.games import Rules, Turn
from tossup.games.duel import Duel, DuelRules
from tossup.games.house import in_force, rules_for
from tossup.games.rps import RpsRules
from tossup.games.streaks import StreakTurn

# rolls, coins, player_move, computer_move
TurnColumns = tuple[str | None, str | None, int | None, int | None]


def write_rules(rules: Rules) -> str:
    """Write the rules in force as JSON, always the same text for the same rules."""
    return json.dumps(in_force(rules), sort_keys=True, separators=(",", ":"))


@cache
def read_rules(game: str, text: str) -> Rules:
    """Read rules back."""
    return rules_for(game, dict(json.loads(text)))


def write_turn(turn: Turn) -> TurnColumns:
    """Write what chance and the players did. The rest follows from the rules."""
    if isinstance(turn, StreakTurn):
        return _spaced(turn.rolls), None, None, None
    if isinstance(turn, Duel):
        return _spaced(turn.rolls), _spaced(turn.coins), None, None
    return None, None, turn.player, turn.computer


def read_turn(rules: Rules, columns: TurnColumns) -> Turn:
    """Play a stored turn through the rules again."""
    rolls, coins, player_move, computer_move = columns
    if isinstance(rules, RpsRules):
        if player_move is None or computer_move is None:
            raise ValueError("a round lacks its moves")
        return rules.play(player_move, computer_move)
    if isinstance(rules, DuelRules):
        return rules.play(_numbers(rolls), _numbers(coins))
    return rules.play(_numbers(rolls))


def _spaced(numbers: tuple[int, ...]) -> str:
    return " ".join(map(str, numbers))


def _numbers(text: str | None) -> list[int]:
    return [int(number) for number in (text or "").split()]
