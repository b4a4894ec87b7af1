"""The screen on which a game is played."""

from collections.abc import Callable
from functools import partial

from textual.content import Content

from tossup.core.errors import GameError
from tossup.core.played import Played, T
from tossup.display.blocks import BLANK, SPECIAL, Block, text
from tossup.display.shortcuts import Key
from tossup.engine.board import View
from tossup.engine.controls import Controls
from tossup.engine.game import Game
from tossup.tui.app import Arcade
from tossup.tui.result import CARD_WIDTH, ResultCard
from tossup.tui.stage import TALLEST, Stage

_LAST_LOOK_SECONDS = 2.0
_DOUBLE_PRESS_SECONDS = 0.4


class PlayPage(Stage[T]):
    def __init__(self, game: Game[T], rival_first: bool = False) -> None:
        super().__init__(game)
        self._rival_first = rival_first
        self._controls: Controls[T] | None = None
        # The key that confirms "Leave this game unfinished?", or None while that is not asked.
        self._yes: Key | None = None
        self._last_press = "", 0.0  # In dice for two: the last key that counted, and its time.

    def on_mount(self) -> None:
        self.work(self._sit, self._prepare)

    def keys(self) -> list[Key]:
        if not self._controls or self._yes:
            return []
        if self._controls.sitting.is_over:
            return [Key("enter space", self.back, "Enter", "result")]
        return self._controls.keys()

    def press(self, name: str, when: float) -> bool:
        """In dice for two, count a double press once, or it would roll for both players.

        This leaves out keys that have `cuts_in`, such as the moves of rock, paper, scissors. If the
        second player's key were ignored for repeating the first's, the hidden move would be known.
        """
        rolls = any(name in key.names.split() and not key.cuts_in for key in self.keys())
        if rolls and len(self.names) > 1 and not self.is_waiting:
            last_name, last_time = self._last_press
            if name == last_name and when - last_time < _DOUBLE_PRESS_SECONDS:
                return True
            self._last_press = name, when
        return super().press(name, when)

    def all_keys(self) -> list[Key]:
        """Return the keys, without q while "Leave this game unfinished?" is already being asked."""
        return [key for key in super().all_keys() if not (self._yes and key.names == "q")]

    def back_keys(self) -> list[Key]:
        if self._yes:
            return [self._yes, Key("n enter space", partial(self._ask, None), "n", "play on")]
        if self._would_be_unfinished():
            ask = partial(self._ask, Key("y", self.back, "y", "leave"))
            return [Key("escape n", ask, "Esc", "leave")]
        return [Key("escape n", self.back, "Esc", "leave")]

    def quit(self) -> None:
        if self._would_be_unfinished():
            self.end_animation()
            self._ask(Key("y", self.app.exit, "y", "leave and quit"))
        else:
            super().quit()

    def _would_be_unfinished(self) -> bool:
        if not (self._controls and self.history):
            return False
        return self._controls.sitting.is_unfinished

    def _ask(self, yes: Key | None) -> None:
        self._yes = yes

    def back(self) -> None:
        """Leave for the result card, or for the menu if nothing was played."""
        controls = self._controls
        if self.app.screen is not self:
            return
        if self.arcade.failure:
            self.app.exit()
            return
        self.arcade.end_the_bot()
        if controls and self.history:
            play = partial(_play_next, self.arcade, not self._rival_first)
            picture = controls.result_picture(self.view(CARD_WIDTH, 0))
            self.app.switch_screen(ResultCard(self.game, controls, picture, play))
            return
        if controls:
            self.arcade.start_task(controls.leave)
        super().back()

    def draw(self, width: int, height: int) -> Block:
        if not self._controls:
            return []
        view = self.view(width, min(height, TALLEST) - 1)
        lines = self._controls.draw(view)
        if self._yes:  # Grey out the board and its buttons, which do nothing until the answer.
            question = " Leave this game unfinished (Y/N)? "
            greyed = [text(line.plain, "dim") for line in lines]
            return [text(question, f"bold reverse {SPECIAL}"), *greyed]
        return [self._news(self._controls, view), *lines]

    def revealed(self) -> None:
        """After the last turn, go on to the card."""
        if self._controls and self._controls.sitting.is_over:
            if self.arcade.fast:
                self.back()
            else:
                self.set_timer(_LAST_LOOK_SECONDS, self.back)

    def _sit(self) -> Controls[T]:
        self.game = self.game.seated(self.arcade.visit)
        sitting = self.game.start(self.arcade.visit, self._rival_first)
        sitting.look_up_scores_to_beat()
        return self.game.controls(sitting, self._take_turn)

    def _prepare(self, controls: Controls[T]) -> None:
        self._controls, self.names = controls, controls.sitting.names
        self.heading = self.game.rules.label
        self.arcade.ending, self.arcade.ending_task = controls.ending, None
        if self.arcade.visit.store.is_saving:
            self.arcade.warning = None  # Saving works, so any warning was only about a report.
        self.work(partial(_get_ready, self.arcade, controls), lambda _: self._begin(controls))

    def _begin(self, controls: Controls[T]) -> None:
        controls.begin()
        self.redraw()

    def _take_turn(self, turn: Callable[[], Played[T]]) -> None:
        self.drop_held_keys()
        self.work(turn, self._show)

    def _show(self, played: Played[T]) -> None:
        """Show a turn at once. Any keys for the next turn are saved up until that is prepared."""
        self.reveal(played)
        if self._controls and self._controls.must_prepare:
            self.work(partial(_get_ready, self.arcade, self._controls), lambda _: self.redraw())

    def _news(self, controls: Controls[T], view: View[T]) -> Content:
        sitting, last = controls.sitting, view.last_revealed
        if progress := sitting.progress(last, view.names):
            return text(progress, "bold")
        if best := last and sitting.new_best(last.tally.score):
            hint = " Leave with Esc to keep it." if sitting.rules.ranks_by_best_sitting else ""
            return text(f"★ {best}{hint}", f"bold {SPECIAL}")
        return BLANK


def _get_ready(arcade: Arcade, controls: Controls[T]) -> None:
    """Prepare the next turn. The app keeps any failure, since the player may leave meanwhile."""
    try:
        controls.prepare()
    except GameError as error:
        arcade.failure = error
        if not controls.sitting.last:  # With no turn to look at, end the game now.
            raise


def _play_next(arcade: Arcade, rival_first: bool, game: Game[T]) -> None:
    arcade.switch_screen(PlayPage(game, rival_first))
