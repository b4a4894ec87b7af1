"""Convert values to and from the file's columns. Reading a damaged value raises an error."""

import json
from datetime import datetime
from functools import cache
from typing import Any

from tossup.core import names
from tossup.core.played import COIN, Facts, T, Turn
from tossup.core.rules import Rules
from tossup.store.store import Store

# rolls, coins, player_move, computer_move
TurnColumns = tuple[str | None, str | None, int | None, int | None]


def write_rules(rules: Rules[Turn]) -> str:
    """Return the house rules as JSON. The same rules always give the same text."""
    return json.dumps(rules.in_force, sort_keys=True, separators=(",", ":"))


@cache
def read_rules(store: Store, game: str, text: str) -> Rules[Turn]:
    return store.rules_for(game, dict(json.loads(text)))


def write_turn(turn: Turn) -> TurnColumns:
    rolls, coins, player_move, computer_move = turn.facts
    return _spaced(rolls), _spaced(coins), player_move, computer_move


def read_turn(rules: Rules[T], score: Any, rolls: Any, coins: Any, *moves: Any) -> T:
    """Play a stored turn through the rules again, and check that it comes out the same."""
    facts = Facts(_numbers(rolls), _numbers(coins), *moves)
    values = facts.rolls or moves
    if not (set(values).issubset(rules.die) and set(facts.coins or ()).issubset(COIN)):
        raise ValueError("a roll is not on the die")
    turn = rules.play(values, facts.coins or ())
    if (turn.facts, turn.score) != (facts, score):
        raise ValueError("the rules give another turn")
    return turn


@cache
def read_name(name: object) -> str:
    """Return a stored name, or raise ValueError if it is not safe to show."""
    if not names.is_text(name):
        raise ValueError("a name is not text")
    return str(name)


def read_time(text: str) -> datetime:
    """Parse a stored time, or raise ValueError if it is outside the years that clocks can show."""
    time = datetime.fromisoformat(text)
    if time.tzinfo is None or not 1970 <= time.year < 3000:
        raise ValueError("no game was played then")
    return time


def _spaced(numbers: tuple[int, ...] | None) -> str | None:
    return None if numbers is None else " ".join(map(str, numbers))


def _numbers(text: str | None) -> tuple[int, ...] | None:
    return None if text is None else tuple(map(int, str.split(text)))
