"""The screen before play, which explains a game and sets its house rules."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Generic, NamedTuple

from textual.content import Content

from tossup.core.house import HouseRule
from tossup.core.played import T
from tossup.core.rules import Rules
from tossup.display import blocks
from tossup.display.blocks import ACCENT, BAD, BLANK, CHOSEN, Block, clickable, short, squared, text
from tossup.display.shortcuts import Key
from tossup.engine.game import Game
from tossup.games import table
from tossup.tui.page import Page
from tossup.tui.play import PlayPage
from tossup.tui.reading import OddsPage

_TEXT_WIDTH = 74


class Field(NamedTuple):
    """One editable line. A range has two lines, and `end` is 0 for its low end, 1 for its high."""

    rule: HouseRule
    end: int | None = None

    @property
    def label(self) -> str:
        return self.rule.label if self.end is None else self.rule.ends[self.end]


class Draft(Generic[T]):
    """The house rules while they are being edited.

    A value may be wrong for a moment: typing 12 sides passes through 1. `rules` keeps the last
    valid rules, and `problem` says what is wrong now.
    """

    def __init__(self, rules: Rules[T], with_opponent: bool) -> None:
        self.rules = rules
        self.problem = ""
        self._house = {rule.name: getattr(rules, rule.name) for rule in rules.house}
        self.fields = [
            Field(rule, end)
            for rule in rules.house
            if with_opponent or not rule.opponents
            for end in (range(len(rule.ends)) or [None])
        ]

    def value(self, field: Field) -> Any:
        value = self._house[field.rule.name]
        return value if field.end is None else value[field.end]

    def step(self, field: Field, by: int) -> None:
        """Move to the next or previous allowed value, if there is one."""
        if choices := field.rule.choices:
            self._set(field, choices[(choices.index(self.value(field)) + by) % len(choices)])
            return
        for stride in (by, 2 * by):  # A step of 2 is for rules that take only odd numbers.
            number = max(0, (self.value(field) or 0) + stride)
            # While the value is wrong, allow any step, since it may lead to a right one.
            if self.problem or field.rule.accepts(self._with(field, number)):
                self._set(field, number)
                return

    def type_number(self, field: Field, number: int) -> None:
        """Set a field to a number, allowed or not. A field of choices ignores it."""
        if not field.rule.choices:
            self._set(field, number)

    def _with(self, field: Field, value: object) -> object:
        """Return the rule's value if this field had `value`. 0 switches off an optional rule."""
        if field.end is not None:
            return tuple(
                value if end == field.end else self.value(Field(field.rule, end)) for end in (0, 1)
            )
        can_be_off = getattr(self.rules.standard, field.rule.name) is None
        return None if can_be_off and value == 0 else value

    def _set(self, field: Field, value: object) -> None:
        self._house[field.rule.name] = self._with(field, value)
        for rule in self.rules.house:  # Setting a rule switches off any rule that it excludes.
            if value and (rule.name == field.rule.excludes or rule.excludes == field.rule.name):
                self._house[rule.name] = None
        wrong = [rule for rule in self.rules.house if not rule.accepts(self._house[rule.name])]
        if wrong:
            self.problem = f"{wrong[0].label} must be {wrong[0].allowed}."
        else:
            self.rules, self.problem = self.rules.changed(self._house), ""


class SetupPage(Page, Generic[T]):
    def __init__(self, game: Game[T]) -> None:
        super().__init__()
        self.heading = f"{table.GAMES[game.rules.game].title}: the rules"
        visit = self.arcade.visit
        # Scripted rolls are the computer's moves, which leaves no opponent to choose.
        with_opponent = not (visit.scripted or visit.rival)
        self._draft = Draft(game.seated(visit).rules, with_opponent)
        self._chosen = 0
        self._typed = ""

    @property
    def _game(self) -> Game[T]:
        return table.game_of(self._draft.rules).seated(self.arcade.visit)

    def _explain_for(self, names: Sequence[str]) -> list[str]:
        return self._game.explain(names) + self._game.rules.explain_the_end(names)

    def keys(self) -> list[Key]:
        """Return the keys. The rows and their arrows have made-up keys, which clicks press."""
        play = Key("enter y", self._play, "Enter", "play")
        odds = Key("o", self._show_odds, "o", "odds")
        return [play, *(self._house_keys() if self._draft.fields else []), odds]

    def _house_keys(self) -> list[Key]:
        return [
            Key("down tab", partial(self._choose, self._chosen + 1), "↑↓", "rule"),
            Key("up shift+tab", partial(self._choose, self._chosen - 1)),
            Key("right space", partial(self._step, self._chosen, 1), "←→ 0-9", "change"),
            Key("left", partial(self._step, self._chosen, -1)),
            *(Key(digit, partial(self._type, self._typed[:3] + digit)) for digit in "0123456789"),
            Key("backspace", partial(self._type, self._typed[:-1])),
            *(Key(f"row-{n}", partial(self._choose, n)) for n in range(len(self._draft.fields))),
            *(
                Key(f"step-{n}-{by}", partial(self._step, n, by))
                for n in range(len(self._draft.fields))
                for by in (-1, 1)
            ),
        ]

    def back_keys(self) -> list[Key]:
        """Offer Esc even in a game that was started directly."""
        return [Key("escape n", self.back, "Esc", "back")]

    def back(self) -> None:
        self._remember()
        super().back()

    def on_screen_resume(self) -> None:
        """Let the next digit start a new number."""
        # This empty job redraws the screen once earlier jobs, such as finding the player, end.
        self.work(lambda: None, lambda _: None, wait=False)
        self._typed = ""

    def explanation(self) -> list[str]:
        return [
            *self._explain_for(self.arcade.visit.names),
            "",
            "Pick a house rule with the up and down arrows. Change it with left and right, by "
            "typing a number, or with a click. In solo play, each set has its own leaderboard.",
        ]

    def draw(self, width: int, height: int) -> Block:
        lines = blocks.paragraphs(self._explain_for(short(self.arcade.visit.names)), _TEXT_WIDTH)
        if self._draft.fields:
            lines += self._house_rules()
        return [
            *squared(lines),
            *blocks.gap_if(height > len(lines) + 1),
            blocks.button("Play", "enter"),
        ]

    def _house_rules(self) -> Block:
        draft = self._draft
        meaning = draft.fields[self._chosen].rule.meaning
        meaning = f"{meaning[0].upper()}{meaning[1:]}."
        return [
            BLANK,
            text("House rules " + "─" * (_TEXT_WIDTH - 12), "dim"),
            *map(self._row, range(len(draft.fields))),
            BLANK,
            text(f"   {draft.problem}", BAD) if draft.problem else text(f"   {meaning}", "dim"),
        ]

    def _row(self, n: int) -> Content:
        field, chosen = self._draft.fields[n], n == self._chosen
        value = self._draft.value(field)
        shown = "on" if value is True else "off" if value is False or value is None else value
        label = text(f" > {field.label:<18}", "bold") if chosen else text(f"   {field.label:<18}")
        return Content.assemble(
            clickable(label, f"row-{n}"),
            clickable(text(" < ", ACCENT), f"step-{n}--1"),
            clickable(text(f"{shown:^9}", CHOSEN if chosen else ""), f"step-{n}-1"),
            clickable(text(" > ", ACCENT), f"step-{n}-1"),
        )

    def _choose(self, n: int) -> None:
        self._chosen, self._typed = n % len(self._draft.fields), ""

    def _step(self, n: int, by: int) -> None:
        self._choose(n)
        self._draft.step(self._draft.fields[n], by)

    def _type(self, digits: str) -> None:
        self._typed = digits
        self._draft.type_number(self._draft.fields[self._chosen], int(digits or 0))

    def _play(self) -> None:
        if not self._draft.problem:
            self._remember()
            self.app.switch_screen(PlayPage(self._game))

    def _remember(self) -> None:
        self.arcade.games[self._game.rules.game, len(self.arcade.visit.names)] = self._game

    def _show_odds(self) -> None:
        self.app.push_screen(OddsPage(self._draft.rules))
