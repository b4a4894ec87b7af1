"""The table of games. Shared code finds a game here, and never imports its folder directly.

A row imports its game only when it is needed, since importing them all would double the time that
Tossup takes to start.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from tossup.games.rps import CHALLENGE_ROUNDS, CHALLENGE_TITLE
from tossup.opponents.ladder import LADDER_TITLE, RUNGS

if TYPE_CHECKING:
    from tossup.core.played import Turn
    from tossup.core.rules import Rules
    from tossup.engine.game import Game
    from tossup.engine.theory import Theory

AnyGame: TypeAlias = "Game[Any]"


class Row(NamedTuple):
    """What the menus and `--help` show of a game, and how to load it."""

    title: str
    blurb: str
    load: Callable[[str], AnyGame]  # Receives the title, and returns the game.
    example: str = ""  # Options for the example in `--help`.
    blurb_for_two: str = ""  # Replaces a blurb that is true only of solo play.
    # The menus list a row that has a letter under that letter, and the other rows by number.
    # A lettered game is for one player and has fixed rules, so it starts with no questions.
    letter: str = ""
    argument: str = ""  # A house rule whose value may follow the command, as in `tossup ladder 3`.

    def blurb_for(self, players: int) -> str:
        return self.blurb_for_two if players == 2 and self.blurb_for_two else self.blurb

    def game(self) -> AnyGame:
        return self.load(self.title)


def _doubles(title: str) -> AnyGame:
    from tossup.games.streaks import game, rules

    return game.StreakGame(title, rules.Doubles())


def _triples(title: str) -> AnyGame:
    from tossup.games.streaks import game, rules

    return game.StreakGame(title, rules.Triples())


def _evens(title: str) -> AnyGame:
    from tossup.games.streaks import game, rules

    return game.StreakGame(title, rules.Evens())


def _duel(title: str) -> AnyGame:
    from tossup.games.duel import game, rules

    return game.DuelGame(title, rules.DuelRules())


def _rps(title: str) -> AnyGame:
    from tossup.games.rps import game, rules

    return game.RpsGame(title, rules.RpsRules())


def _ladder(title: str) -> AnyGame:
    from tossup.games.rps import ladder

    return ladder.LadderGame(title, ladder.LadderRules())


def _challenge(title: str) -> AnyGame:
    from tossup.games.rps import challenge, rules

    return challenge.ChallengeGame(title, rules.CHALLENGE)


GAMES = {
    "doubles": Row(
        "My first dice game", "roll until two in a row match", _doubles, "--rolls 1,3,4,5,5"
    ),
    "triples": Row(
        "My second dice game", "roll until three in a row match", _triples, "--sides 4 --seed 7"
    ),
    "evens": Row("My third dice game", "roll until the second even number", _evens, "--in-a-row"),
    "duel": Row(
        "The duel",
        "your die against the computer's",
        _duel,
        "--rounds 9 --faces 1-20 --ties count",
        blurb_for_two="a die each, and the higher wins the round",
    ),
    "rps": Row(
        "Rock, paper, scissors",
        "against chance, or an opponent that learns",
        _rps,
        "--opponent learner --best-of 5",
        blurb_for_two="choose in secret, then reveal together",
    ),
    "ladder": Row(
        LADDER_TITLE,
        f"rock, paper, scissors against {len(RUNGS)} hidden rules to work out",
        _ladder,
        "3 --name Ada",
        letter="l",
        argument="rung",
    ),
    "challenge": Row(
        CHALLENGE_TITLE,
        f"{CHALLENGE_ROUNDS} rounds of rock, paper, scissors against the learner",
        _challenge,
        "--name Ada",
        letter="c",
    ),
}


def numbered() -> list[str]:
    """Return the names of the games that the menus list by number, in that order."""
    return [name for name, row in GAMES.items() if not row.letter]


def lettered() -> list[str]:
    """Return the names of the games that the menus list by letter."""
    return [name for name, row in GAMES.items() if row.letter]


def ranked() -> list[str]:
    """Return the names of the games that have leaderboards. This imports every game."""
    return [name for name in GAMES if find(name).rules.is_ranked]


def find(name: str) -> AnyGame:
    """Return a game under its standard rules. Raises ValueError for an unknown name."""
    if name not in GAMES:
        raise ValueError(f"there is no game {name!r}")
    return GAMES[name].game()


def rules_for(name: str, house: Mapping[str, object]) -> Rules[Turn]:
    """Return a game's rules with these house rules set. Raises ValueError for a wrong one."""
    return find(name).rules.changed(house)


def game_of(rules: Rules[Turn]) -> AnyGame:
    """Return the game that plays these rules."""
    return find(rules.command).under(rules)


def theory_of(rules: Rules[Turn]) -> Theory:
    """Return the odds under these rules, or raise ValueError if the game has none."""
    theory = game_of(rules).theory()
    if theory is None:
        raise ValueError(f"{rules.game} has no exact odds")
    return theory
