"""What the rules of every game have in common: they are frozen, and are handed their rolls."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Self

from tossup.core.house import TURNS, HouseRule, as_builtin
from tossup.core.played import Match, Played, Points, Scoring, T, T_co, Tally, Turn
from tossup.core.wording import CHALLENGE_TITLE


@dataclass(frozen=True)
class Rules(ABC, Generic[T_co]):
    """One game under its house rules.

    A subclass has a field for each rule in `house`, whose default is the standard game's.
    """

    game: ClassVar[str]
    house: ClassVar[tuple[HouseRule, ...]] = ()
    scoring: ClassVar[Scoring] = Points()
    opening_seat: ClassVar[int] = 0  # Which of two players acts first.

    @property
    @abstractmethod
    def die(self) -> range:
        """The values that a roll can have."""

    @abstractmethod
    def play(self, rolls: Iterable[int], coins: Iterable[int] = ()) -> T_co:
        """Take rolls until the turn ends, and not one more. Raise ValueError if they run out."""

    @property
    def match(self) -> Match | None:
        """A match before its first turn, if these rules have matches."""
        return None

    @property
    def finish_line(self) -> int | None:
        """After how many turns a sitting ends, if the game has the rule `turns` and it is set."""
        return getattr(self, TURNS.name, None)

    @property
    def skilled_opponent(self) -> str | None:
        """Who plays the other side, if that is not left to chance."""
        return None

    @property
    def is_challenge(self) -> bool:
        return False

    def for_two(self) -> Self:
        """Give these rules as two people play them, which is with an end."""
        return self

    def refusal_of_rolls(self, has_rival: bool) -> str:
        """Say why `--rolls` cannot decide this game, or give "" if it can."""
        return ""

    # How one turn follows another.

    def next_seat(self, last: Played[Turn] | None) -> int:
        return last.number % len(last.tallies) if last and self.scoring.players_alternate else 0

    def follow(self, last: Played[Turn] | None, turn: T, seats: int = 1) -> Played[T]:
        """Count a turn on top of the one before it."""
        seat, score = self.next_seat(last), turn.score
        tallies = self.scoring.add(last.tallies if last else [Tally()] * seats, seat, score)
        match = last.match if last else self.match
        number = last.number + 1 if last else 1
        return Played(turn, number, seat, tallies, match.after(score) if match else None)

    def is_over(self, last: Played[Turn] | None) -> bool:
        """Tell whether a sitting has reached its end. One player with no finish line has none."""
        if last is None:
            return False
        if len(last.tallies) == 1:
            return last.number == self.finish_line
        if last.match:
            return bool(last.match.score)
        return last.tallies[1].turns == (self.finish_line or 1)

    @property
    def is_one_turn(self) -> bool:
        """Whether a single turn decides a game of two."""
        return not (self.finish_line or self.match)

    @property
    def ranks_by_best(self) -> bool:
        return self.scoring.ranks_by_best or self.finish_line is not None

    # The house rules. `spell` writes a rule's name as the caller knows it, such as "--in-a-row".

    @property
    def standard(self) -> Self:
        return type(self)()

    @property
    def in_force(self) -> dict[str, Any]:
        """Every house rule with its value, as `changed` takes them."""
        shown = [rule for rule in self.house if rule is not TURNS or self.finish_line]
        return {rule.name: getattr(self, rule.name) for rule in shown}

    def rule_named(
        self, name: str, spell: Callable[[str], str] = str, for_odds: bool = False
    ) -> HouseRule:
        known = {rule.name: rule for rule in self.house if not (for_odds and rule.is_for_play_only)}
        if name not in known:
            has = ", ".join(map(spell, known)) or "no house rules"
            raise ValueError(f"{self.game} has no {spell(name)}; it has {has}")
        return known[name]

    def changed(self, house: Mapping[str, Any], spell: Callable[[str], str] = str) -> Self:
        """Set some house rules, or raise a ValueError that names the bad one."""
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
        """The house rules that bear on the odds of a turn, with their values."""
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
        if self.is_challenge:
            return CHALLENGE_TITLE
        return f"{self.game} ({self.house_words})" if self.house_words else self.game
