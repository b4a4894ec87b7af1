"""The Textual app: its look, and which screen comes first."""

from collections.abc import Sequence
from contextlib import suppress
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.driver import Driver
from textual.filter import LineFilter

from tossup.chance import RollsError
from tossup.console import INTERRUPTED
from tossup.games import Rules
from tossup.tui.art.glyphs import StandIns
from tossup.tui.page import Page
from tossup.visit import Visit


class Arcade(App[RollsError]):
    """The full screen. It ends with a RollsError if the scripted rolls failed."""

    TITLE = "Tossup"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "interrupt", priority=True)]
    # Only the terminal's own colours, so that light and dark terminals both read.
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

    def __init__(self, visit: Visit, rules: Rules | None, name: str | None, fast: bool) -> None:
        super().__init__(ansi_color=True)
        self.theme = "ansi-dark"
        self.visit = visit
        self.fast = fast
        self.warning: str | None = None
        self.has_player = bool(name or rules)
        self._rules = rules
        self._stand_ins = StandIns()
        visit.keeper.warn = self._keep_warning
        if self.has_player:
            visit.begin(name)

    def on_mount(self) -> None:
        """Open the first screen. The others load when they are needed, for a quick start."""
        first: Page
        if self._rules:
            from tossup.tui.screens.setup import Setup

            first = Setup(self._rules)
        elif self.has_player:
            from tossup.tui.screens.menu import Menu

            first = Menu()
        else:
            from tossup.tui.screens.who import Who

            first = Who()
        self.push_screen(first)

    def action_interrupt(self) -> None:
        """Quit on Ctrl-C."""
        self.exit(return_code=INTERRUPTED)

    def get_line_filters(self) -> Sequence[LineFilter]:
        """Add ASCII stand-ins to Textual's filters."""
        return [*super().get_line_filters(), self._stand_ins]

    def get_driver_class(self) -> type[Driver]:
        """Make Textual's driver skip typed bytes that are not UTF-8, where it would crash."""

        class Tolerant(super().get_driver_class()):  # type: ignore[misc]
            def run_input_thread(self) -> None:
                while not self.exit_event.is_set():
                    with suppress(UnicodeDecodeError):
                        super().run_input_thread()
                        return

        return Tolerant

    def _keep_warning(self, message: str) -> None:
        self.warning = message
