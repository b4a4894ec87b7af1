"""The Textual app: what its screens share, and the thread that does their slow work."""

import os
from collections.abc import Callable, Sequence
from threading import Thread
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.driver import Driver
from textual.filter import LineFilter
from textual.screen import Screen

from tossup.core.errors import GameError
from tossup.display.signals import INTERRUPTED, waiting_notice
from tossup.engine.visit import Visit
from tossup.games.table import AnyGame
from tossup.tui.terminal import StandIns, adapted

if TYPE_CHECKING:
    from tossup.opponents.files.ending import Ending

Result = TypeVar("Result")
_WATCH_SECONDS = 0.1


class Task(Thread, Generic[Result]):
    """A background thread that runs one job, after the thread `after` has finished.

    Chaining them keeps saves and reads in order. Textual's own workers would delay the exit until
    they were done, but a daemon thread does not.
    """

    def __init__(self, job: Callable[[], Result], after: Thread | None) -> None:
        super().__init__(daemon=True)
        self._job, self._after = job, after
        self._error: BaseException | None = None
        self.start()

    def run(self) -> None:
        if self._after:
            self._after.join()
        self._after = None
        try:
            self._result = self._job()
        except (Exception, KeyboardInterrupt) as error:
            self._error = error

    def result(self) -> Result:
        """Return what the finished job returned, or raise what it raised."""
        if self._error:
            raise self._error
        return self._result


class Screens(NamedTuple):
    """The screens that other screens open. This file cannot import them, since they import it."""

    first: Callable[[], Screen[None]]
    menu: Callable[[], Screen[None]]
    help: Callable[[list[str]], Screen[None]]


class Arcade(App[None], inherit_bindings=False):
    """The full screen. If a game cannot go on, the app exits, and `failure` says why."""

    # Textual's own binding of Ctrl-Q is not inherited, since it would quit without asking.
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "interrupt", priority=True)]
    TITLE = "Tossup"
    ENABLE_COMMAND_PALETTE = False
    # Use only the terminal's own colours, so that both light and dark themes are readable.
    CSS = """
    Canvas { height: auto; text-wrap: nowrap; text-overflow: clip; }
    #body { height: 1fr; }
    #too-small { display: none; height: 100%; dock: top; layer: notice; }
    Screen { layers: page notice; overflow: hidden; }
    Screen.too-small #too-small { display: block; }
    VerticalScroll {
        padding: 1 0 0 1;
        scrollbar-size-vertical: 1;
        scrollbar-color: ansi_cyan;
        scrollbar-background: ansi_default;
    }
    """

    def __init__(self, visit: Visit, screens: Screens, fast: bool) -> None:
        # Textual would prefer COLUMNS and LINES to the real size, and obey an empty NO_COLOR.
        os.environ.pop("COLUMNS", None)
        os.environ.pop("LINES", None)
        if os.environ.get("NO_COLOR") == "":
            del os.environ["NO_COLOR"]
        super().__init__(ansi_color=True)
        self.theme = "ansi-dark"
        self.visit = visit
        self.screens = screens
        self.fast = fast
        self.has_player = False
        self.held_signals: list[int] = []  # Those that have come to stop it, such as SIGTERM.
        self.warnings: list[str] = []  # All of them, to print on exit.
        self.warning: str | None = None  # The latest warning, unless a screen has cleared it.
        self.last_task: Task[Any] | None = None
        # If the latest game was against a bot file: its ending, and the task that carries it out.
        self.ending: Ending | None = None
        self.ending_task: Task[None] | None = None
        self._notice = ""  # What to say while the bot keeps that task waiting.
        self.failure: GameError | None = None  # Why a game cannot go on, to print on exit.
        self._last_alert: str | None = None  # What `alert` was when `_keep_watch` last ran.
        # For spotting stray double clicks: the `id` of the screen last clicked, and the key hit.
        self.last_click: tuple[int, str] | None = None
        # The house rules last set for each game, keyed by its name and the number of players.
        self.games: dict[tuple[str, int], AnyGame] = {}
        self._stand_ins = StandIns()
        visit.store.warn = self._keep_warning

    @property
    def alert(self) -> str | None:
        """The warning on the screen now. While a bot is slow to end, it is the notice of that."""
        is_waiting = self.ending_task and self.ending_task.is_alive()
        return self._notice if is_waiting and self._notice else self.warning

    def on_mount(self) -> None:
        self.push_screen(self.screens.first())
        self.set_interval(_WATCH_SECONDS, self._keep_watch)

    def action_interrupt(self) -> None:
        self.exit(return_code=INTERRUPTED)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), self._stand_ins]

    def get_driver_class(self) -> type[Driver]:
        return adapted(super().get_driver_class())

    def start_task(self, job: Callable[[], Result]) -> Task[Result]:
        """Do a job in the background, after all the earlier ones."""
        self.last_task = task = Task(job, after=self.last_task)
        return task

    def end_the_bot(self) -> None:
        """Start to end the latest game's bot file, if it has one. This does not wait.

        Later jobs queue behind the bot's save, so another game cannot read a half-written file.
        """
        if self.ending and not self.ending_task:
            self._notice = ""
            self.ending.announce_wait = self._show_notice
            self.ending.ask()
            self.ending_task = self.start_task(self.ending.close)

    def _show_notice(self, name: str) -> None:
        self._notice = waiting_notice(name)

    def _keep_watch(self) -> None:
        """Act on what a signal or the background thread has done since the last look."""
        if self.held_signals:
            self.action_interrupt()
        elif self.failure and self.ending_task:  # The bot failed just after the player left it.
            self.exit()
        if (alert := self.alert) != self._last_alert:
            self._last_alert = alert
            for screen in self.screen_stack:
                screen.query("#keys").refresh(layout=True)

    def _keep_warning(self, message: str) -> None:
        self.warning = message
        if message not in self.warnings:
            self.warnings.append(message)
