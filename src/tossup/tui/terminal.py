"""Workarounds for Textual: undecodable keys, missing characters, and a terminal that closes."""

import codecs
import os
import re
import sys
import time
from functools import partial
from threading import Thread

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.driver import Driver
from textual.filter import LineFilter

from tossup.display.signals import INTERRUPTED
from tossup.display.streams import can_show

_KITTY_KEYBOARD_SWITCH = re.compile(r"\x1b\[[<>]\d*u")
_WATCH_SECONDS = 0.2
_STAND_INS = {
    glyph: stand_in
    for glyphs, stand_in in {
        "╭╮╰╯": "+",
        "─": "-",
        "│": "|",
        "╔╗╚╝═║█": "#",
        "▀": '"',
        "▄▁▂▃▅▆▇…·": ".",
        "●": "o",
        "░": ":",
        "★": "*",
        "←": "<",
        "→": ">",
        "↑": "^",
        "↓": "v",
    }.items()
    for glyph in glyphs
}

if sys.platform != "win32":
    from textual.drivers import linux_driver

    # Textual would crash on typed bytes that are not UTF-8. With this decoder they reach the
    # name field, which refuses them.
    _Decoder = partial(codecs.getincrementaldecoder("utf-8"), errors="surrogateescape")
    linux_driver.getincrementaldecoder = lambda _: _Decoder  # type: ignore[attr-defined]


def adapted(driver: type[Driver]) -> type[Driver]:
    """Return Textual's terminal driver, changed to notice a closed terminal.

    It also keeps the kitty keyboard protocol off.
    """

    class Adapted(driver):  # type: ignore[misc, valid-type]
        def start_application_mode(self) -> None:
            Thread(target=_exit_when_the_terminal_closes, daemon=True).start()
            super().start_application_mode()

        def write(self, data: str) -> None:
            # With kitty keys on, Textual misreads input methods, and Ctrl-C on some layouts.
            # TEXTUAL_DISABLE_KITTY_KEY would not keep it off on Windows.
            if not _KITTY_KEYBOARD_SWITCH.fullmatch(data):
                super().write(data)

    return Adapted


def _exit_when_the_terminal_closes() -> None:
    while os.isatty(0) and os.isatty(2):
        time.sleep(_WATCH_SECONDS)
    # A normal exit would wait for ever to write to the closed terminal. Exiting at once loses
    # nothing, since every turn is saved as it is played.
    os._exit(INTERRUPTED)


class StandIns(LineFilter):
    """Replaces characters that the terminal lacks with ASCII ones, just before they are sent."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        """Replace each missing character with one that is as wide."""
        return [
            each
            if can_show(each.text, sys.__stderr__)
            else each._replace(text="".join(map(_shown, each.text)))
            for each in segments
        ]


def _shown(character: str) -> str:
    if can_show(character, sys.__stderr__):
        return character
    return _STAND_INS.get(character, "?" * cell_len(character))
