"""House rules: which game has which, and the values they allow.

The command line, the full screen, the Python functions and the store all build rules here.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from tossup.games import GAMES, STREAK_GAMES, Rules
from tossup.games.duel import DuelRules
from tossup.games.rps import OPPONENTS, RpsRules
from tossup.games.streaks import StreakRules


class HouseRule(NamedTuple):
    """One setting. A rule with `choices` allows those values alone."""

    games: tuple[str, ...]
    allowed: str
    accepts: Callable[[Any], bool]
    choices: tuple[object, ...] = ()

    @property
    def is_switch(self) -> bool:
        """Whether the rule is simply on or off."""
        return self.choices == (False, True)


def _within(value: object, low: int, high: int) -> bool:
    return type(value) is int and low <= value <= high


def _number(games: tuple[str, ...], low: int, high: int) -> HouseRule:
    return HouseRule(games, f"a whole number from {low} to {high}", lambda n: _within(n, low, high))


def _choice(game: str, *choices: object) -> HouseRule:
    def accepts(value: object) -> bool:
        return type(value) is type(choices[0]) and value in choices

    return HouseRule((game,), " or ".join(map(str, choices)), accepts, choices)


def _are_faces(faces: object) -> bool:
    match faces:
        case (int(low), int(high)):
            return _within(low, 0, 999) and _within(high, low + 1, 1000)
    return False


def _is_match_length(rounds: int | None) -> bool:
    return rounds is None or (_within(rounds, 1, 999) and rounds % 2 == 1)


HOUSE_RULES = {
    "sides": _number(STREAK_GAMES, 2, 100),
    "in_a_row": _choice("evens", False, True),
    "rounds": _number(("duel",), 1, 1000),
    "faces": HouseRule(("duel",), "a range within 0 to 1000, with at least two faces", _are_faces),
    "ties": _choice("duel", "coin", "count"),
    "best_of": HouseRule(("rps",), "an odd number from 1 to 999", _is_match_length),
    "lizard_spock": _choice("rps", False, True),
    "opponent": _choice("rps", *OPPONENTS),
}


def names_for(game: str) -> list[str]:
    """List the house rules that a game has."""
    return [name for name, rule in HOUSE_RULES.items() if game in rule.games]


def rules_for(game: str, house: Mapping[str, Any], spell: Callable[[str], str] = str) -> Rules:
    """Build a game's rules, or raise a ValueError that names the bad one as `spell` writes it."""
    if game not in GAMES:
        raise ValueError(f"there is no game {game!r}; the games are {', '.join(GAMES)}")
    for name, value in house.items():
        if name not in names_for(game):
            has = ", ".join(map(spell, names_for(game)))
            raise ValueError(f"{game} has no {spell(name)}; it has {has}")
        if not HOUSE_RULES[name].accepts(value):
            raise ValueError(f"{spell(name)} must be {HOUSE_RULES[name].allowed}, not {value!r}")
    frozen: dict[str, Any] = {
        name: tuple(value) if name == "faces" else value for name, value in house.items()
    }
    if game in STREAK_GAMES:
        return StreakRules(game, **frozen)
    return DuelRules(**frozen) if game == "duel" else RpsRules(**frozen)


def in_force(rules: Rules) -> dict[str, Any]:
    """Give every house rule of the game with its value: the reverse of `rules_for`."""
    return {name: getattr(rules, name) for name in names_for(rules.game)}
