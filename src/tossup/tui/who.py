"""The screen that asks who is playing."""

import re
from collections.abc import Iterable
from functools import partial

from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.containers import Center, Vertical
from textual.widget import Widget
from textual.widgets import Input

from tossup.core.wording import ASK_NAME, ASK_RIVAL
from tossup.display import blocks
from tossup.display.blocks import BAD, BLANK, CHOSEN, Block, centred, padded, paragraphs, text
from tossup.display.pictures import logo
from tossup.display.shortcuts import Key
from tossup.store import players
from tossup.tui.page import Canvas, Page

_REMEMBERED, _LISTED, _FIELD_WIDTH = 200, 5, 46
_EDITING_ACTIONS = {each.key: each.action for each in Binding.make_bindings(Input.BINDINGS)}
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


class NameField(Input):
    """A text field that keeps every character typed or pasted, so that the parser can judge it."""

    def __init__(self) -> None:
        super().__init__(select_on_focus=False)
        self.cursor_blink = False

    @property
    def _value(self) -> Text:
        """The text that Textual draws, with "?" for control characters that were pasted in."""
        return Text(_CONTROLS.sub("?", self.value), no_wrap=True, overflow="ignore", end="")

    async def on_key(self, event: events.Key) -> None:
        """Handle editing keys at once. Textual's bindings would let later keys overtake them."""
        if event.key == "enter" and isinstance(self.screen, Page):
            self.screen.on_key(event)
        elif event.key in _EDITING_ACTIONS:
            event.stop().prevent_default()
            await self.run_action(_EDITING_ACTIONS[event.key])
        elif event.character and not event.character.isascii():
            event.stop().prevent_default()  # Textual would drop joiners and wide spaces.
            self.replace(event.character, *self.selection)

    def on_paste(self, event: events.Paste) -> None:
        """Take the whole text, where Textual would keep only its first line."""
        event.stop().prevent_default()
        self.replace(event.text, *self.selection)


class WhoPage(Page):
    """Asks for a name, or offers returning players. With `rival`, it asks for the second player."""

    DEFAULT_CSS = f"""
    WhoPage #body {{ align-vertical: middle; }}
    WhoPage Input, WhoPage Input:focus {{
        width: {_FIELD_WIDTH}; border: round ansi_cyan; padding: 0 1;
    }}
    WhoPage Input:ansi > .input--cursor {{
        background: ansi_default; color: ansi_default; text-style: reverse;
    }}
    """

    def __init__(self, rival: bool = False) -> None:
        super().__init__()
        self.heading = "Two players" if rival else "Who is playing?"
        self._is_rival = rival
        self._players: list[str] = []
        self._chosen = 0
        self._problem = self._entered = ""
        self._field = NameField()

    def on_mount(self) -> None:
        fetch = partial(self.arcade.visit.store.read_or_stop_saving, players.recent, _REMEMBERED)
        self.work(fetch, self._list, wait=False)

    def on_resize(self, event: events.Resize) -> None:
        """Disable the field while the "too small" notice covers it."""
        self.call_next(self._focus_field)

    def all_keys(self) -> list[Key]:
        """Return the keys. `q` and `?` are not among them, since they can be part of a name."""
        if self.is_waiting:
            return super().all_keys()
        returning = [
            Key("down", partial(self._step, 1), "↑↓", "returning players"),
            Key("up", partial(self._step, -1)),
            *(Key(f"pick-{n}", partial(self._enter, name)) for n, name in enumerate(self._players)),
        ]
        return [
            Key("enter", lambda: self._enter(self._field.value), "Enter", "play"),
            *(returning if self._players else []),
            *self.back_keys(),
            Key("ctrl+c", self.arcade.action_interrupt, "Ctrl-C", "quit"),
        ]

    def body(self) -> Iterable[Widget]:
        above = [*logo(), BLANK, text(ASK_RIVAL if self._is_rival else ASK_NAME, "bold")]
        yield Vertical(
            Canvas(lambda width, _: centred(above, width), id="question"),
            Center(self._field),
            Canvas(lambda width, _: centred(self._below(), width), id="players"),
            id="body",
        )

    def on_input_changed(self) -> None:
        """Redraw, since typing removes the highlight from the list and hides an old error."""
        self.redraw()

    def _list(self, names: list[str] | None) -> None:
        taken = self.arcade.visit.player if self._is_rival else None
        self._players = [name for name in names or [] if name != taken]

    def _below(self) -> Block:
        lines = paragraphs([self._problem if self._field.value == self._entered else ""], 74, BAD)
        first = max(0, self._chosen - _LISTED + 1)
        for n in range(len(self._players))[first : first + _LISTED]:
            chosen = n == self._chosen and not self._field.value
            row = padded(text(f" {'>' if chosen else ' '} {self._players[n]}"), _FIELD_WIDTH - 2)
            lines.append(blocks.clickable(row.stylize(CHOSEN) if chosen else row, f"pick-{n}"))
        return lines

    def _step(self, by: int) -> None:
        if not self._field.value:
            self._chosen = (self._chosen + by) % len(self._players)
        self._field.clear()

    def _enter(self, typed: str) -> None:
        self._entered = self._field.value
        self.work(partial(self._read_name, typed), self._go_on)
        self._focus_field()

    def _focus_field(self) -> None:
        self._field.disabled = self.is_waiting or self.has_class("too-small")
        self.set_focus(None if self._field.disabled else self._field)

    def _read_name(self, typed: str) -> str | ValueError:
        """Return the name, or the error that refuses it.

        This runs in the background and may end after the screen has closed, so it changes nothing.
        """
        visit = self.arcade.visit
        default = self._players[self._chosen] if self._players else None
        try:
            if self._is_rival:
                return visit.read_rival(typed, default)
            return visit.spelling(visit.read_name(typed, default))
        except ValueError as accepted:
            return accepted

    def _go_on(self, name: str | ValueError) -> None:
        visit = self.arcade.visit
        if isinstance(name, ValueError):
            self._problem = str(name)
            self._focus_field()
            return
        if self._is_rival:
            visit.rival = name
        else:
            visit.player, visit.rival, self.arcade.has_player = name, None, True
            self.arcade.start_task(partial(visit.store.write_or_stop_saving, players.use, name))
        self.back()
