"""ASCII stand-ins for the glyphs that the terminal's encoding lacks."""

import sys

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

from tossup.console import printable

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


def can_show(glyphs: str) -> bool:
    """Tell whether the terminal's encoding has these characters."""
    return printable(glyphs, sys.__stderr__) == glyphs


class StandIns(LineFilter):
    """Swaps missing glyphs as lines go out, so that Textual's own widgets are covered too."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        """Replace each missing character with one that is as wide."""
        return [
            each if can_show(each.text) else each._replace(text="".join(map(_shown, each.text)))
            for each in segments
        ]


def _shown(character: str) -> str:
    if can_show(character):
        return character
    return _STAND_INS.get(character, "?" * cell_len(character))
