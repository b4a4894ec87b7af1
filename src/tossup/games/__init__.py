"""The table of games: the one way from shared code to a game's folder. Not public.

A row imports its game only when asked for it, since loading them all would double the start-up.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from tossup.core.house import CHALLENGE_ROUNDS
from tossup.core.wording import CHALLENGE_TITLE, listed

if TYPE_CHECKING:
    from tossup.core.played import Turn
    from tossup.core.rules import Rules
    from tossup.engine.game import Game, Theory

AnyGame: TypeAlias = "Game[Any]"


class Row(NamedTuple):
    """`load` takes the title and gives the game. `example` is for its `--help`."""

    title: str
    blurb: str
    load: Callable[[str], AnyGame]
    example: str = ""

    def game(self) -> AnyGame:
        return self.load(self.title)


def _doubles(title: str) -> AnyGame:
    from tossup.games.streaks import StreakGame, rules

    return StreakGame(title, rules.Doubles())


def _triples(title: str) -> AnyGame:
    from tossup.games.streaks import StreakGame, rules

    return StreakGame(title, rules.Triples())


def _evens(title: str) -> AnyGame:
    from tossup.games.streaks import StreakGame, rules

    return StreakGame(title, rules.Evens())


def _duel(title: str) -> AnyGame:
    from tossup.games.duel import DuelGame, rules

    return DuelGame(title, rules.DuelRules())


def _rps(title: str) -> AnyGame:
    from tossup.games.rps import RpsGame, rules

    return RpsGame(title, rules.RpsRules())


def _challenge(title: str) -> AnyGame:
    from tossup.games.rps import RpsGame, rules

    return RpsGame(title, rules.CHALLENGE)


GAMES = {
    "doubles": Row(
        "My first dice game", "roll until two in a row match", _doubles, "--rolls 1,3,4,5,5"
    ),
    "triples": Row(
        "My second dice game", "roll until three in a row match", _triples, "--sides 4 --seed 7"
    ),
    "evens": Row("My third dice game", "roll until the second even number", _evens, "--in-a-row"),
    "duel": Row(
        "The duel", "your die against the computer's", _duel, "--rounds 9 --faces 1-20 --ties count"
    ),
    "rps": Row(
        "Rock, paper, scissors",
        "against chance, or an opponent that learns",
        _rps,
        "--opponent learner --best-of 5",
    ),
}
CHALLENGE = Row(
    CHALLENGE_TITLE,
    f"{CHALLENGE_ROUNDS} rounds of rock, paper, scissors against the learner",
    _challenge,
    "--name Ada",
)


def find(name: str) -> AnyGame:
    """Give a game under its standard rules, or raise ValueError."""
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(f"there is no game {name!r}; the games are {', '.join(GAMES)}")
    return GAMES[name].game()


def rules_for(name: str, house: Mapping[str, object]) -> Rules[Turn]:
    return find(name).rules.changed(house)


def game_of(rules: Rules[Turn]) -> AnyGame:
    return find(rules.game).under(rules)


def theory_of(rules: Rules[Turn]) -> Theory:
    """Give the odds under these rules, or raise ValueError if the game has none."""
    theory = game_of(rules).theory()
    if theory is None:
        raise ValueError(f"{rules.game} has no exact odds")
    return theory


def menu() -> list[str]:
    """Write the first line of plain play's menu, and its games."""
    lines = [f"Choose which game you want to play (press {listed(range(1, len(GAMES) + 1))})"]
    for number, (name, row) in enumerate(GAMES.items(), 1):
        lines.append(f"{number}) {row.title} - {name}: {row.blurb}")
    return lines
