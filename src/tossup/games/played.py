"""A turn in its place in a sitting: what front ends show, live or replayed."""

from collections.abc import Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from tossup.games import Rules, Turn
from tossup.games.rps import Match, Round, RpsRules
from tossup.games.tally import Tally

AnyTurn = TypeVar("AnyTurn", bound=Turn)


class Played(NamedTuple, Generic[AnyTurn]):
    """A turn, with the tally and any best-of match as they stand after it."""

    turn: AnyTurn
    tally: Tally
    match: Match | None


def follow(rules: Rules, last: Played[Any] | None, turn: AnyTurn) -> Played[AnyTurn]:
    """Count a turn on top of the one before it."""
    match = None
    if isinstance(rules, RpsRules) and isinstance(turn, Round) and rules.best_of:
        match = (last.match if last and last.match else Match(rules.best_of)).after(turn)
    return Played(turn, (last.tally if last else Tally()).after(turn.score), match)


def in_sequence(rules: Rules, turns: Iterable[Turn]) -> list[Played[Turn]]:
    """Count the turns of a whole sitting."""
    sequence: list[Played[Turn]] = []
    for turn in turns:
        sequence.append(follow(rules, sequence[-1] if sequence else None, turn))
    return sequence
