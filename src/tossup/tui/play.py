"""The screen on which a game is played, and the result card that follows it."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from textual.content import Content

from tossup.core.played import Played, T
from tossup.display import blocks, pictures
from tossup.display.blocks import BLANK, GOOD, SPECIAL, Block, paragraphs, short, style_of, text
from tossup.display.keys import Key
from tossup.engine.board import View
from tossup.engine.controls import Controls
from tossup.engine.game import Game
from tossup.engine.sitting import points
from tossup.tui.app import Arcade
from tossup.tui.page import Page
from tossup.tui.stage import TALLEST, Stage

_LAST_LOOK_SECONDS = 2.0
_CARD_WIDTH = 70


class PlayPage(Stage[T]):
    def __init__(self, game: Game[T], rival_first: bool = False) -> None:
        super().__init__(game)
        self._rival_first = rival_first
        self._controls: Controls[T] | None = None
        self._is_asking = False

    def on_mount(self) -> None:
        self.work(self._sit, self._begin)

    def keys(self) -> list[Key]:
        if not self._controls or self._is_asking:
            return []
        if self._controls.sitting.is_over:
            return [Key("enter space", self.back, "Enter", "result")]
        return self._controls.keys()

    def back_keys(self) -> list[Key]:
        if self._is_asking:
            stay = Key("n enter space", partial(self._ask, False), "n", "play on")
            return [Key("y escape", self.back, "y Esc", "leave"), stay]
        sitting = self._controls.sitting if self._controls and self.history else None
        is_midway = sitting and (sitting.rival or sitting.rules.finish_line) and not sitting.is_over
        leave = partial(self._ask, True) if is_midway else self.back
        return [Key("escape n", leave, "Esc", "leave")]

    def _ask(self, is_asking: bool) -> None:
        self._is_asking = is_asking

    def back(self) -> None:
        """Leave for the result card, or for the menu if nothing was played."""
        controls = self._controls
        if self.app.screen is not self:
            return
        if controls and self.history:
            again = partial(_play_again, self.arcade, self.game, not self._rival_first)
            self.app.switch_screen(ResultCard(self.game, controls, again))
            return
        if controls:
            self.arcade.start_task(controls.leave)
        super().back()

    def draw(self, width: int, height: int) -> Block:
        if not self._controls:
            return []
        view = self.view(width, min(height, TALLEST) - 1)
        return [self._news(self._controls, view), *self._controls.draw(view)]

    def revealed(self) -> None:
        """After the last turn, go on to the card."""
        if self._controls and self._controls.sitting.is_over:
            if self.arcade.fast:
                self.back()
            else:
                self.set_timer(_LAST_LOOK_SECONDS, self.back)

    def _sit(self) -> Controls[T]:
        sitting = self.game.start(self.arcade.visit, self._rival_first)
        sitting.look_up_scores_to_beat()
        return self.game.controls(sitting, self._take_turn)

    def _begin(self, controls: Controls[T]) -> None:
        self._controls, self.names = controls, controls.sitting.names
        if self.arcade.visit.store.is_saving:
            self.arcade.warning = None  # Saving works, so any warning was only about a report.
        controls.begin()
        self.redraw()

    def _take_turn(self, turn: Callable[[], Played[T]]) -> None:
        self.drop_earlier_keys()
        self.work(turn, self.reveal)

    def _news(self, controls: Controls[T], view: View[T]) -> Content:
        sitting, last = controls.sitting, view.last_revealed
        if self._is_asking:
            return text(" Leave this game unfinished (Y/N)? ", f"bold reverse {SPECIAL}")
        if progress := sitting.progress(last, view.names):
            return text(progress, "bold")
        if best := last and sitting.new_best(last.tally.score):
            hint = " Leave with Esc to keep it." if sitting.rules.ranks_by_best_sitting else ""
            return text(f"★ {best}{hint}", f"bold {SPECIAL}")
        return BLANK


def _play_again(arcade: Arcade, game: Game[T], rival_first: bool) -> None:
    arcade.switch_screen(PlayPage(game, rival_first))


class ResultCard(Page, Generic[T]):
    """The screen that ends a sitting.

    The keys of play do nothing here, so that one press too many cannot close it. Even Enter works
    only after an arrow key has picked a button.
    """

    def __init__(self, game: Game[T], controls: Controls[T], again: Callable[[], object]) -> None:
        super().__init__()
        sitting = controls.sitting
        self.heading = f"Result: {sitting.rules.label}"
        self._game, self._controls, self._sitting = game, controls, sitting
        self._details: list[str] = []
        self._picked: int | None = None
        label = (
            f"Rematch, {short([sitting.first_in_a_rematch])[0]} first"
            if sitting.rival
            else "Another go"
        )
        self._choices = [Key("a", again, "a", label), Key("m", self.back, "m", "Menu")]

    def on_mount(self) -> None:
        self.work(self._sum_up, self._details.extend, wait=False)

    def keys(self) -> list[Key]:
        keys = [
            self._choices[0]._replace(caption="again"),
            self._choices[1]._replace(label=""),
            Key("left", partial(self._pick, 0), "←→", "pick"),
            Key("right", partial(self._pick, 1)),
        ]
        if self._picked is not None:
            keys.append(Key("enter space", self._choices[self._picked].action, "Enter", "choose"))
        return keys

    def back_keys(self) -> list[Key]:
        return [Key("escape n", self.back, "Esc", "menu")]

    def draw(self, width: int, height: int) -> Block:
        sitting, last = self._sitting, self._sitting.last
        if not last:
            return []
        lead = last.lead
        style = (GOOD if lead else "") if sitting.rival else style_of(lead)
        names, score = short(sitting.names), []
        if not sitting.rival:
            score = pictures.scores(["Score"], [lead], _CARD_WIDTH, 1)
        elif not sitting.rules.is_one_turn:  # A one-turn game shows that turn's result instead.
            score = pictures.scores(names, points(sitting.rules, last), _CARD_WIDTH, 1)
        if sitting.is_over:
            result = self._game.tell(last, names).result
            if score:
                score += paragraphs([" ".join(["Last turn:", *result])], _CARD_WIDTH, "dim")
            else:
                score = paragraphs(["   ".join(result)], _CARD_WIDTH, "bold")
        about = [
            *paragraphs(self._details, _CARD_WIDTH, "bold"),
            *paragraphs(self._controls.remarks(), _CARD_WIDTH, SPECIAL),
        ]
        buttons = Content("   ").join(
            blocks.button(f"{key.label}  {key.caption}", key.names, n == self._picked)
            for n, key in enumerate(self._choices)
        )
        gap = blocks.gap_if(height >= len(about) + 16)
        headline = text(f" {sitting.headline()} ", f"bold reverse {style}")
        lines = [headline, *gap, *score, *gap, *about, BLANK, buttons]
        return blocks.boxed([*gap, *lines, *gap], _CARD_WIDTH + 2, style)

    def _sum_up(self) -> list[str]:
        self._controls.leave()
        return self._sitting.details()

    def _pick(self, n: int) -> None:
        self._picked = n
