"""House rules while the player is changing them."""

from typing import Any, NamedTuple

from tossup.games import Rules
from tossup.games.house import HOUSE_RULES, in_force, rules_for


class Field(NamedTuple):
    """One line to change. The duel's faces take two: `end` is 0 for the lowest, 1 the highest."""

    rule: str
    end: int | None = None

    @property
    def label(self) -> str:
        """The name on the screen."""
        if self.end is not None:
            return ("Lowest face", "Highest face")[self.end]
        return _spelled(self.rule)


def _spelled(rule: str) -> str:
    return rule.replace("_", " ").capitalize().replace("spock", "and Spock")


class Draft:
    """Values that may be wrong for a moment, as 1 is on the way to typing 12 sides.

    `rules` holds the last ones that were right, and `problem` says what is wrong now.
    """

    def __init__(self, rules: Rules, without: tuple[str, ...] = ()) -> None:
        self.rules = rules
        self.problem = ""
        self._house = in_force(rules)
        self.fields = [
            Field(rule, end)
            for rule in self._house
            if rule not in without
            for end in ((0, 1) if rule == "faces" else (None,))
        ]

    def value(self, field: Field) -> Any:
        """Give a field's value."""
        value = self._house[field.rule]
        return value if field.end is None else value[field.end]

    def step(self, field: Field, by: int) -> None:
        """Move to the next or previous allowed value, if there is one."""
        if choices := HOUSE_RULES[field.rule].choices:
            self._set(field, choices[(choices.index(self.value(field)) + by) % len(choices)])
            return
        for stride in (by, 2 * by):  # A match has an odd number of rounds.
            number = max(0, (self.value(field) or 0) + stride)
            # From a wrong value, any step may be on the way to a right one.
            if self.problem or HOUSE_RULES[field.rule].accepts(self._with(field, number)):
                self._set(field, number)
                return

    def type_number(self, field: Field, number: int) -> None:
        """Set a field to a number, allowed or not. A field of choices ignores it."""
        if not HOUSE_RULES[field.rule].choices:
            self._set(field, number)

    def _with(self, field: Field, value: object) -> object:
        if field.end is not None:
            return tuple(
                value if end == field.end else self.value(Field(field.rule, end)) for end in (0, 1)
            )
        return None if field.rule == "best_of" and value == 0 else value

    def _set(self, field: Field, value: object) -> None:
        self._house[field.rule] = self._with(field, value)
        wrong = [rule for rule, now in self._house.items() if not HOUSE_RULES[rule].accepts(now)]
        if wrong:
            self.problem = f"{_spelled(wrong[0])} must be {HOUSE_RULES[wrong[0]].allowed}."
        else:
            self.rules, self.problem = rules_for(self.rules.game, self._house), ""
