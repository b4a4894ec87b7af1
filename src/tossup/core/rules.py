"""The base class of every game's rules.

Rules are immutable, and never roll a die themselves: they receive the rolls. So play, replays and
tests all call the same code.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Self

from tossup.core.house import TURNS, HouseRule, as_builtin
from tossup.core.played import Match, Played, Points, Scoring, T, T_co, Tally, Turn
from tossup.core.wording import counted


@dataclass(frozen=True)
class Rules(ABC, Generic[T_co]):
    """One game's rules, with its house rules set.

    A subclass has a field for each rule in `house`. The field's default is the standard game's
    value.
    """

    game: ClassVar[str]  # The name under which its sittings are saved.
    house: ClassVar[tuple[HouseRule, ...]] = ()
    scoring: ClassVar[Scoring] = Points()
    opening_seat: ClassVar[int] = 0  # Which of two players acts first.

    @property
    @abstractmethod
    def die(self) -> range:
        """The values that a roll can have, such as range(1, 7)."""

    @abstractmethod
    def play(self, rolls: Iterable[int], coins: Iterable[int] = ()) -> T_co:
        """Play one turn, and return its record, which needs `score` and `facts` (see `Turn`).

        Read from `rolls`, which may be endless, until the turn ends, and not one roll more. Read
        from `coins` (0 heads, 1 tails) if the turn needs a toss. Raise ValueError if either runs
        out.
        """

    @property
    def match(self) -> Match | None:
        """A new best-of match, or None if these rules have no matches."""
        return None

    @property
    def finish_line(self) -> int | None:
        """The number of turns after which a sitting ends, or None if it has no fixed length."""
        return getattr(self, TURNS.name, None)

    @property
    def skilled_opponent(self) -> str | None:
        """The name of the opponent, such as "learner", or None if the opponent plays by chance."""
        return None

    @property
    def command(self) -> str:
        """The key of these rules in `table.GAMES`. It is also the command, such as "challenge"."""
        return self.game

    @property
    def allows_saving(self) -> bool:
        """Whether sittings under these rules go into the score file."""
        return True

    @property
    def is_ranked(self) -> bool:
        """Whether these rules have a leaderboard, personal bests and a row in `stats`."""
        return self.allows_saving

    def against_bot(self, file: str) -> Self:
        """Return these rules with the bot in a Python file as the opponent."""
        raise ValueError(f"{self.game} cannot be played against a bot")

    def for_two(self) -> Self:
        """Return these rules with an ending added, since a game for two needs one.

        By default nothing is added, and the game ends when both players have had one turn.
        """
        return self

    def refusal_of_rolls(self, has_rival: bool) -> str:
        """Return the reason why --rolls cannot be used with these rules, or "" if it can."""
        return ""

    # How one turn follows another.

    def next_seat(self, last: Played[Turn] | None) -> int:
        """Return who takes the turn after `last`: 0 for the first player, 1 for the second."""
        return last.number % len(last.tallies) if last and self.scoring.players_alternate else 0

    def follow(self, last: Played[Turn] | None, turn: T, seats: int = 1) -> Played[T]:
        """Return `turn` with its number and the new tallies. `last` is the turn before, if any."""
        seat, score = self.next_seat(last), turn.score
        tallies = self.scoring.add(last.tallies if last else [Tally()] * seats, seat, score)
        match = last.match if last else self.match
        number = last.number + 1 if last else 1
        return Played(turn, number, seat, tallies, match.after(score) if match else None)

    def is_over(self, last: Played[Turn] | None) -> bool:
        """Return whether a sitting ends with this turn. A solo one ends only at a finish line."""
        if last is None:
            return False
        if len(last.tallies) == 1:
            return last.number == self.finish_line
        if last.match:
            return bool(last.match.score)
        return last.tallies[1].turns == (self.finish_line or 1)

    def is_unfinished(self, last: Played[Turn]) -> bool:
        """Return whether a sitting has an end, and has not reached it with this turn."""
        has_an_end = len(last.tallies) == 2 or self.finish_line is not None
        return has_an_end and not self.is_over(last)

    def explain_the_end(self, names: Sequence[str]) -> list[str]:
        """Return a line that tells these players when the game ends, if it has a finish line."""
        if not self.finish_line:
            return []
        turns = counted(self.finish_line, "turn")
        if len(names) == 1:
            return [f"The game ends after {turns}."]
        each = " each" if self.scoring.players_alternate else ""
        return [f"{names[0]} and {names[1]} have {turns}{each}. The higher score wins."]

    def reward(self, score: int) -> list[str]:
        """Return what a sitting with this final score reveals. Text of several lines is code."""
        return []

    def summary(self, tally: Tally) -> str:
        """Return a solo player's tally in words."""
        return self.scoring.summary(tally)

    @property
    def is_one_turn(self) -> bool:
        """Whether a single turn decides a game of two."""
        return not (self.finish_line or self.match)

    @property
    def ranks_by_best_sitting(self) -> bool:
        """True if players rank by their best sitting, and False if by the sum of all of them."""
        return self.scoring.counts_points or self.finish_line is not None

    # The house rules. In error messages, the function `spell` turns a rule's name into the form
    # that the user typed: the command line turns "in_a_row" into "--in-a-row".

    @property
    def standard(self) -> Self:
        """The same game with every house rule at its default."""
        return type(self)()

    @property
    def in_force(self) -> dict[str, Any]:
        """Each house rule's name and value. `turns` is left out when there is no finish line."""
        shown = [rule for rule in self.house if rule is not TURNS or self.finish_line]
        return {rule.name: getattr(self, rule.name) for rule in shown}

    def rule_named(
        self, name: str, spell: Callable[[str], str] = str, for_odds: bool = False
    ) -> HouseRule:
        """Return a house rule, or raise a ValueError that lists the rules that the game has."""
        known = {rule.name: rule for rule in self.house if not (for_odds and rule.is_for_play_only)}
        if name not in known:
            has = ", ".join(map(spell, known)) or "no house rules"
            raise ValueError(f"{self.game} has no {spell(name)}; it has {has}")
        return known[name]

    def changed(self, house: Mapping[str, Any], spell: Callable[[str], str] = str) -> Self:
        """Return a copy with some house rules set, or raise a ValueError that names the bad one."""
        for name, value in house.items():
            rule = self.rule_named(name, spell)
            if not rule.accepts(as_builtin(value)):
                pair = ", given by its two ends as in (1, 6)" if rule.ends else ""
                raise ValueError(f"{spell(name)} must be {rule.allowed}{pair}, not {value!r}")
            if rule.excludes and value and house.get(rule.excludes):
                raise ValueError(f"{spell(name)} cannot go with {spell(rule.excludes)}")
        return replace(self, **{name: as_builtin(value) for name, value in house.items()})

    @property
    def for_odds(self) -> dict[str, Any]:
        """The name and value of each house rule that affects the odds of a turn."""
        kept = [rule.name for rule in self.house if not rule.is_for_play_only]
        return {name: getattr(self, name) for name in kept}

    @property
    def house_words(self) -> str:
        """The house rules that differ from the standard game, as in "sides 8, in a row"."""
        usual, changed = self.standard.in_force, []
        for name, value in self.in_force.items():
            if value != usual.get(name):
                words = name.replace("_", " ")
                typed = "-".join(map(str, value)) if isinstance(value, tuple) else value
                changed.append(words if value is True else f"{words} {typed}")
        return ", ".join(changed)

    @property
    def label(self) -> str:
        """The game's name with its house rules, as in "evens (sides 8, in a row)"."""
        return f"{self.game} ({self.house_words})" if self.house_words else self.game
