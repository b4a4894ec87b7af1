"""The base class of every screen: a title bar, a body, any warning, and a bar of keys."""

from collections.abc import Callable, Iterable
from typing import Any, cast

from textual import events
from textual.app import App, ComposeResult
from textual.content import Content
from textual.message import Message
from textual.screen import Screen
from textual.widget import Widget

from tossup.core.errors import GameError
from tossup.display import blocks
from tossup.display.blocks import ACCENT, BAD, BLANK, SPECIAL, Block, middle, paragraphs, text
from tossup.display.shortcuts import Key
from tossup.tui.app import Arcade, Result, Task

SMALLEST_WIDTH, SMALLEST_HEIGHT = 76, 22
# How long to wait for a job before showing "Working...", so that quick jobs do not flash it.
_PATIENCE_SECONDS = 0.15


def now() -> float:
    """Return the time on the clock that Textual uses for key presses."""
    return Message().time


def _is_too_small(app: App[Any]) -> bool:
    return app.size.width < SMALLEST_WIDTH or app.size.height < SMALLEST_HEIGHT


class Canvas(Widget):
    """A widget that shows the lines returned by `draw(width, height)`."""

    def __init__(self, draw: Callable[[int, int], Block], id: str) -> None:
        super().__init__(id=id)
        self._draw = draw

    def render(self) -> Content:
        return Content("\n").join(self._lines(*self.size))

    def get_content_height(self, container: object, viewport: object, width: int) -> int:
        """Return the number of lines. Textual calls this when the canvas's height is `auto`."""
        return len(self._lines(width, 0))

    def _lines(self, width: int, height: int) -> Block:
        # While the window is being resized, the app and this widget can differ about its size.
        is_cramped = _is_too_small(self.app) or width < SMALLEST_WIDTH
        return [] if is_cramped and self.id != "too-small" else self._draw(width, height)


class Page(Screen[None]):
    """A screen. Its list of keys drives the keyboard, the mouse and the bar at the bottom."""

    ALLOW_SELECT = False
    heading = ""

    def __init__(self) -> None:
        super().__init__()
        self.tasks_under_way = 0
        self._held_keys: list[tuple[str, float]] | None = None

    @property
    def arcade(self) -> Arcade:
        return cast(Arcade, self.app)

    @property
    def is_first(self) -> bool:
        """Whether this is the bottom screen, apart from Textual's own empty one."""
        return self.app.screen_stack[1:2] == [self]

    @property
    def is_waiting(self) -> bool:
        """Whether the screen is waiting for a background job. Only Esc and q act meanwhile."""
        return self._held_keys is not None

    def work(
        self, job: Callable[[], Result], then: Callable[[Result], object], wait: bool = True
    ) -> None:
        """Run `job` in the background, then call `then` with its result if the screen is open.

        With `wait`, keys other than Esc and q are saved up, and acted on afterwards.
        """
        task = self.arcade.start_task(job)
        task.join(_PATIENCE_SECONDS)
        if not task.is_alive():
            self._hand_over(task, then)
            return
        self.tasks_under_way += 1
        if wait:
            self._held_keys = []
        self.redraw()
        self._watch(task, then, wait)

    def _watch(self, task: Task[Result], then: Callable[[Result], object], wait: bool) -> None:
        """Check on a job with a timer until it is done, and then hand over its result."""
        if task.is_alive():
            self.set_timer(0.02, lambda: self._watch(task, then, wait))
        elif self in self.app.screen_stack:
            self.tasks_under_way -= 1
            held = self._held_keys or []
            if wait:
                self._held_keys = None
            self._hand_over(task, then)
            for name, when in held if wait else []:
                self._take(name, when)
            self.redraw()

    def _hand_over(self, task: Task[Result], then: Callable[[Result], object]) -> None:
        try:
            result = task.result()
        except GameError as error:
            self.arcade.failure = error
            self.app.exit()
        else:
            then(result)

    def keys(self) -> list[Key]:
        """Return this screen's own keys. `all_keys` adds those for help, back and quit."""
        return []

    def draw(self, width: int, height: int) -> Block:
        """Return the lines of the body. They are centred for you."""
        return []

    def explanation(self) -> list[str]:
        """Return the lines of the help screen, which `?` opens."""
        return []

    def all_keys(self) -> list[Key]:
        leave = [*self.back_keys(), Key("q", self.quit, "q", "quit")]
        if self.is_waiting:
            return leave
        explain = [Key("?", self._explain, "?", "help")] if self.explanation() else []
        return [*self.keys(), *explain, *leave]

    def back_keys(self) -> list[Key]:
        """Return the keys that go back. The first screen has none, so that Esc never quits."""
        return [] if self.is_first else [Key("escape", self.back, "Esc", "back")]

    def body(self) -> Iterable[Widget]:
        """Make the widgets between the bars."""
        yield Canvas(lambda w, h: middle(blocks.centred(self.draw(w, h), w), h), id="body")

    def back(self) -> None:
        """Return to the screen before this one, which is the menu if there is none."""
        if self.is_first:
            self.app.switch_screen(self.arcade.screens.menu())
        else:
            self.app.pop_screen()

    def quit(self) -> None:
        """Act on q. A screen with something to lose asks first."""
        self.app.exit()

    def press(self, name: str, when: float) -> bool:
        """Act on a key that was pressed at the time `when`, and return whether it was used."""
        for key in self.all_keys():
            if key.action and name in key.names.split():
                key.action()
                self.redraw()
                return True
        if self._held_keys is not None:
            self._held_keys.append((name, when))
        return self.is_waiting

    def redraw(self) -> None:
        for canvas in self.query(Canvas):
            canvas.refresh(layout=canvas.id != "body")

    def compose(self) -> ComposeResult:
        yield Canvas(self._title_bar, id="title")
        yield from self.body()
        yield Canvas(self._key_bar, id="keys")
        yield Canvas(self._too_small, id="too-small")

    def on_key(self, event: events.Key) -> None:
        """Handle a key that no widget used."""
        name = event.character if event.is_printable and event.key != "space" else event.key
        if name == "ctrl+q":
            if not self._take("q", event.time):  # In the name field, q itself is text.
                self.quit()
        elif self._take((name or "").lower(), event.time):
            event.stop().prevent_default()

    def on_click(self, event: events.Click) -> None:
        """Handle a click as a press of the key that `blocks.clickable` attached to the text."""
        key = event.style.meta.get("key", "")
        # The first click of a double click may put something else under the pointer. The second
        # click was not meant for that.
        is_stray = event.chain > 1 and self.arcade.last_click != (id(self), key)
        if event.button <= 1 and not is_stray:  # Buttons 2 and 3 are the middle and right ones.
            self.arcade.last_click = id(self), key
            self._take(key, event.time)

    def on_resize(self, event: events.Resize) -> None:
        """Cover the screen with a notice while the window is too small."""
        width, height = event.size
        self.set_class(width < SMALLEST_WIDTH or height < SMALLEST_HEIGHT, "too-small")
        self.redraw()

    def on_screen_resume(self) -> None:
        """Redraw, since another screen may have changed what this one shows."""
        self.redraw()

    def _take(self, name: str, when: float) -> bool:
        if self.app.screen is not self:  # An earlier key has already opened another screen.
            return True
        if self.has_class("too-small"):
            if name == "q":
                self.app.exit()
            return True
        return self.press(name, when)

    def _explain(self) -> None:
        self.app.push_screen(self.arcade.screens.help(self.explanation()))

    def _title_bar(self, width: int, _height: int) -> Block:
        visit = self.arcade.visit
        note = " (practice)" if visit.practice else "" if visit.store.is_saving else " (not saving)"
        name = text(" vs ".join(visit.names) if self.arcade.has_player else "")
        room = max(width // 4, width - len(self.heading) - len(note) - 12)
        player = name.truncate(room, ellipsis=True) + f"{note} "
        title = Content.assemble(
            (" TOSSUP ", f"bold reverse {ACCENT}"), (f" {self.heading}", "bold")
        )
        return [blocks.padded(title, width - player.cell_length - 1) + " " + player]

    def _key_bar(self, width: int, _height: int) -> Block:
        warning = self.arcade.alert
        lines = paragraphs([f"Warning: {warning}"], max(1, width), f"bold {BAD}") if warning else []
        lines.append(
            text(" Working... ", f"bold reverse {SPECIAL}") if self.tasks_under_way else BLANK
        )
        for key in filter(lambda key: key.label, self.all_keys()):
            hint = Content.assemble(
                " ", (key.label, f"bold {ACCENT}"), f" {key.caption} " if key.caption else " "
            )
            if lines[-1].cell_length + hint.cell_length > width:
                lines.append(text(""))
            if key.names in ("q", "ctrl+c"):  # Quit stays at the right edge as other keys change.
                lines[-1] = blocks.padded(lines[-1], width - hint.cell_length)
            lines[-1] += blocks.clickable(hint, key.names.split()[0])
        return lines

    def _too_small(self, width: int, height: int) -> Block:
        notice = (
            f"This window is too small. Tossup needs {SMALLEST_WIDTH}x{SMALLEST_HEIGHT}: "
            "enlarge it, or press q and run tossup --plain."
        )
        return middle(blocks.centred(paragraphs([notice], max(1, width)), width), height)
