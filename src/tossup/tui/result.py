"""The result card, which follows a game."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from textual.content import Content

from tossup.core.played import Played, T
from tossup.display import blocks, pictures
from tossup.display.blocks import BLANK, SPECIAL, Block, paragraphs, short, style_of, text
from tossup.display.shortcuts import Key
from tossup.engine.controls import Controls
from tossup.engine.game import Game
from tossup.engine.sitting import points
from tossup.games.table import AnyGame, game_of
from tossup.tui.page import Page, now

CARD_WIDTH = 70


class ResultCard(Page, Generic[T]):
    """The screen that ends a sitting.

    The keys of play do nothing here, so that one press too many cannot close it. Even Enter works
    only after an arrow key has picked a button.
    """

    def __init__(
        self,
        game: Game[T],
        controls: Controls[T],
        picture: Block | None,
        play: Callable[[AnyGame], object],
    ) -> None:
        """`picture` replaces the usual score, if it is given. `play` starts the next game."""
        super().__init__()
        sitting = controls.sitting
        self.heading = f"Result: {sitting.rules.label}"
        self._game, self._controls, self._sitting = game, controls, sitting
        self._picture = picture
        self._details: list[str] = []
        self._picked: int | None = None
        self._opened_at = now()
        label, self._caption = "Another go", "again"
        if sitting.rival:
            label = f"Rematch, {short([sitting.first_in_a_rematch])[0]} first"
        elif offer := sitting.offer():
            label, self._caption, game = offer.label, offer.label.lower(), game_of(offer.rules)
        self._choices = [
            Key("a", partial(play, game), "a", label),
            Key("m", self.back, "m", "Menu"),
        ]

    def on_mount(self) -> None:
        self.work(self._sum_up, self._details.extend, wait=False)

    def keys(self) -> list[Key]:
        keys = [
            self._choices[0]._replace(caption=self._caption),
            self._choices[1]._replace(label=""),
            Key("left", partial(self._pick, 0), "←→", "pick"),
            Key("right", partial(self._pick, 1)),
        ]
        if self._picked is not None:
            keys.append(Key("enter space", self._choices[self._picked].action, "Enter", "choose"))
        return keys

    def press(self, name: str, when: float) -> bool:
        """Ignore keys that were typed for the game, before this card came up. q still quits."""
        return super().press(name, when) if when >= self._opened_at or name == "q" else True

    def back_keys(self) -> list[Key]:
        return [Key("escape n", self.back, "Esc", "menu")]

    def draw(self, width: int, height: int) -> Block:
        sitting, last = self._sitting, self._sitting.last
        if not last:
            return []
        style = style_of(sitting.success())
        score = self._score(last) if self._picture is None else self._picture
        about = [
            *blocks.sentences_and_code(self._details, CARD_WIDTH),
            *paragraphs(self._controls.remarks(), CARD_WIDTH, SPECIAL),
        ]
        buttons = Content("   ").join(
            blocks.button(f"{key.label}  {key.caption}", key.names, n == self._picked)
            for n, key in enumerate(self._choices)
        )
        gap = blocks.gap_if(height >= len(about) + 16)
        headline = text(f" {sitting.headline()} ", f"bold reverse {style}")
        if sitting.rules.reward(last.lead):  # The sides of a box would be copied with the code.
            edge = text("═" * CARD_WIDTH, style)
            return blocks.at_the_left([edge, headline, *gap, *about, BLANK, buttons, edge], width)
        lines = [headline, *gap, *score, *gap, *about, BLANK, buttons]
        return blocks.boxed([*gap, *lines, *gap], CARD_WIDTH + 2, style)

    def _score(self, last: Played[T]) -> Block:
        """Draw the score large. If the game reached its end, add the last turn's result."""
        sitting = self._sitting
        names, score = short(sitting.names), []
        if not sitting.rival:
            score = pictures.scores(["Score"], [last.lead], CARD_WIDTH, 1)
        elif not sitting.rules.is_one_turn:  # A one-turn game shows that turn's result instead.
            score = pictures.scores(names, points(sitting.rules, last), CARD_WIDTH, 1)
        if not sitting.is_over:
            return score
        result = self._game.tell_on_screen(last, names).result
        if not score:
            return paragraphs(["   ".join(result)], CARD_WIDTH, "bold")
        return score + paragraphs([" ".join(["Last turn:", *result])], CARD_WIDTH, "dim")

    def _sum_up(self) -> list[str]:
        self._controls.leave()
        return self._sitting.details()

    def _pick(self, n: int) -> None:
        self._picked = n
