"""The public functions, which take a game by its name. Import them from `tossup` itself."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, SupportsIndex, overload

import numpy as np
from numpy.typing import NDArray

from tossup.analysis.odds import Odds
from tossup.analysis.simulation import Simulation, each_turn, running_sums
from tossup.analysis.totals import OddsAfter
from tossup.core import house
from tossup.core.house import as_builtin, count_of, within
from tossup.core.played import Turn
from tossup.core.rules import Rules
from tossup.engine.theory import Theory
from tossup.games import table
from tossup.games.duel.odds import DuelOdds as DuelOdds
from tossup.games.streaks.odds import StreakOdds as StreakOdds


@overload
def odds(game: Literal["doubles", "triples", "evens"], **house_rules: object) -> StreakOdds: ...
@overload
def odds(game: Literal["duel"], **house_rules: object) -> DuelOdds: ...
@overload
def odds(game: Literal["rps"], **house_rules: object) -> Odds: ...
@overload
def odds(game: str, **house_rules: object) -> Any: ...  # A name in a variable could be any game.
def odds(game: str, **house_rules: object) -> Odds:
    """Compute the exact odds of a game, as in `odds("doubles", sides=8)`.

    Returns StreakOdds for doubles, triples and evens, DuelOdds for the duel, and Odds for a round
    of rps, or for a match with `best_of`. Raises ValueError for a wrong game or house rule.

    The house rules, with their defaults, are:
        doubles, triples: sides=6
        evens: sides=6, in_a_row=False
        duel: rounds=5, faces=(10, 21), ties="coin" (or "count")
        rps: best_of=None, lizard_spock=False
    """
    return _theory(game, house_rules).odds


def odds_after(game: str, turns: SupportsIndex | float, **house_rules: object) -> OddsAfter:
    """Compute the odds of the total after 1 to 1,000 turns, as in `odds_after("doubles", 10)`.

    The chances are right to 1e-6. Raises ValueError for a wrong game, house rule or number.
    """
    theory = _theory(game, house_rules)
    return theory.total_after(count_of("turns", turns, house.MOST_ADDED_UP)).odds()


def simulate(
    game: str,
    turns: SupportsIndex | float,
    *,
    seed: SupportsIndex | None = None,
    **house_rules: object,
) -> Simulation:
    """Roll `turns` turns of a game, as in `simulate("doubles", 1_000_000, seed=1, sides=8)`.

    A turn of the duel is a whole duel; a turn of rps is a round, or a match with `best_of`.
    Raises ValueError for a wrong game, house rule, number of turns or seed.
    """
    arrays = _theory(game, house_rules).arrays()
    sums = running_sums(arrays, count_of("turns", turns, house.MOST_SIMULATED), _seed(seed))
    return deque(sums, maxlen=1)[0].simulation()


def sample(
    game: str,
    turns: SupportsIndex | float,
    *,
    seed: SupportsIndex | None = None,
    of: str = "scores",
    **house_rules: object,
) -> NDArray[np.int64]:
    """Return the score of each of up to 1e8 turns, as in `sample("doubles", 1e6, seed=1)`.

    `of="rolls"` gives each turn's number of rolls instead, in doubles, triples and evens. With the
    same seed, these are the turns that `simulate` adds up. The errors are those of `simulate`.
    """
    arrays = _theory(game, house_rules).arrays()
    if of not in ("scores", "rolls"):
        raise ValueError(f"of must be 'scores' or 'rolls', not {of!r}")
    if of == "rolls" and not arrays.counts_rolls:
        raise ValueError(f"of='rolls' is for doubles, triples and evens, not for {game}")
    turns = count_of("turns", turns, house.MOST_SAMPLED)
    return each_turn(arrays, turns, _seed(seed), of_rolls=of == "rolls")


def score(game: str, rolls: Iterable[SupportsIndex], **house_rules: object) -> int:
    """Score one turn, as in `score("doubles", [1, 3, 4, 5, 5])`.

    A duel's rolls alternate computer and user. Those of rps are the player's move and the
    computer's, and with `best_of` those of a whole match. Raises ValueError for rolls that stop
    early, run past the end, are not on the die or need a coin, and for a wrong game or house rule.
    """
    rules = _rules(game, house_rules)
    if not isinstance(rolls, Iterable):
        raise ValueError(f"rolls must be a list of integers, not {rolls!r}")
    checked = (_on_the_die(as_builtin(roll), rules.die) for roll in rolls)
    played = rules.follow(None, rules.play(checked, _no_coins()))
    while played.match and not played.match.score:
        played = rules.follow(played, rules.play(checked, _no_coins()))
    if next(checked, None) is not None:
        raise ValueError("the rolls run past the end of the turn")
    return int((played.match or played.turn).score)


def _theory(game: str, house_rules: Mapping[str, object]) -> Theory:
    return table.theory_of(_rules(game, house_rules))


def _rules(game: str, house_rules: Mapping[str, object]) -> Rules[Turn]:
    if not isinstance(game, str) or game not in table.numbered():
        raise ValueError(f"there is no game {game!r}; the games are {', '.join(table.numbered())}")
    standard = table.find(game).rules
    for name in house_rules:
        if name == "turns":
            raise ValueError("turns is no house rule here: odds_after gives the odds of many turns")
        if name in standard.in_force and name not in standard.for_odds:
            raise ValueError(f"{name} is for play only: these are turns against chance")
        standard.rule_named(name, for_odds=True)
    return standard.changed(house_rules)


def _seed(seed: object) -> int | None:
    number = as_builtin(seed)
    if number is None or (type(number) is int and number >= 0):
        return number
    raise ValueError(f"seed must be an integer from 0 up, not {seed!r}")


def _on_the_die(roll: int, die: range) -> int:
    if not within(roll, die[0], die[-1]):
        raise ValueError(
            f"{roll!r} is not on the die, which has the integers {die[0]} to {die[-1]}"
        )
    return roll


def _no_coins() -> Iterator[int]:
    """Stand in for the coin tosses of a duel, and raise ValueError if one is needed."""
    raise ValueError("these rolls need a coin to break a tie, and a score tosses none")
    yield  # Never reached. It makes this a generator, which raises only when it is read.
