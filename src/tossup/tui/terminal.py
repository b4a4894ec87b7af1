"""Where Textual needs help with a terminal: its keys, its encoding, and its closing."""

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

from tossup.display import INTERRUPTED, can_show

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

    # Textual would crash on typed bytes that are not UTF-8. Escaped, they are a wrong answer.
    _Decoder = partial(codecs.getincrementaldecoder("utf-8"), errors="surrogateescape")
    linux_driver.getincrementaldecoder = lambda _: _Decoder  # type: ignore[attr-defined]


def adapted(driver: type[Driver]) -> type[Driver]:
    class Adapted(driver):  # type: ignore[misc, valid-type]
        def start_application_mode(self) -> None:
            Thread(target=_exit_when_the_terminal_closes, daemon=True).start()
            super().start_application_mode()

        def write(self, data: str) -> None:
            # Under that protocol Textual misreads input methods, and Ctrl-C on other layouts.
            # TEXTUAL_DISABLE_KITTY_KEY would not keep it off on Windows.
            if not _KITTY_KEYBOARD_SWITCH.fullmatch(data):
                super().write(data)

    return Adapted


def _exit_when_the_terminal_closes() -> None:
    while os.isatty(0) and os.isatty(2):
        time.sleep(_WATCH_SECONDS)
    # An orderly exit would wait for ever to write to it. Each turn was saved as it was played.
    os._exit(INTERRUPTED)


class StandIns(LineFilter):
    """Swaps missing glyphs as lines go out, so that Textual's own widgets are covered too."""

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
