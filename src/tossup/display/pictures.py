"""Pictures made of text: dice, large figures, the logo and a trend."""

import sys
from collections.abc import Sequence
from itertools import pairwise

from tossup.display import blocks
from tossup.display.blocks import ACCENT, BAD, CHOSEN, GOOD, Block, beside, block, style_of, text
from tossup.display.streams import can_show

_NARROWEST_SCORE = 22
_HALVES = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}
_CHARACTERS = "0123456789-TOSUP"
_FONT = (
    "### ##. ### ### #.# ### ### ### ### ### ... ### ### ### #.# ###",
    "#.# .#. ..# ..# #.# #.. #.. ..# #.# #.# ... .#. #.# #.. #.# #.#",
    "#.# .#. ### ### ### ### ### ..# ### ### ### .#. #.# ### #.# ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# ... .#. #.# ..# #.# #..",
    "### ### ### ### ..# ### ### ..# ### ### ... .#. ### ### ### #..",
)
_PIPS = {
    1: ("   ", " ● ", "   "),
    2: ("  ●", "   ", "●  "),
    3: ("  ●", " ● ", "●  "),
    4: ("● ●", "   ", "● ●"),
    5: ("● ●", " ● ", "● ●"),
    6: ("● ●", "● ●", "● ●"),
}


def pixels(bitmap: Sequence[str], scale: int = 1) -> list[str]:
    """Draw the "#" pixels of a bitmap, two to a character cell."""
    rows = [[pixel == "#" for pixel in row for _ in range(scale)] for row in bitmap]
    rows = [row for row in rows for _ in range(scale)]
    rows.append([False] * len(rows[0]))  # A blank row, to complete the last pair if need be.
    return [
        "".join(_HALVES[pair] for pair in zip(top, bottom, strict=True))
        for top, bottom in zip(rows[::2], rows[1::2], strict=False)
    ]


def lettering(word: str, scale: int = 1) -> list[str]:
    """Draw a number, or TOSSUP, in large letters. At scale 0, or in ASCII, it is ordinary text."""
    if not (scale and can_show("▀▄█", sys.__stderr__)):
        return ["", word, ""]
    places = [4 * _CHARACTERS.index(character) for character in word]
    return pixels([".".join(row[at : at + 3] for at in places) for row in _FONT], scale)


def framed(inside: Sequence[str], width: int, double: bool = False) -> list[str]:
    """Put a border round some lines. A double one stands out without colour."""
    top, side, bottom = ("╔═╗", "║", "╚═╝") if double else ("╭─╮", "│", "╰─╯")
    return [
        top[0] + top[1] * width + top[2],
        *(f"{side}{line:^{width}}{side}" for line in inside),
        bottom[0] + bottom[1] * width + bottom[2],
    ]


def die(value: int | None, faces: range, large: bool = False, won: bool = False) -> list[str]:
    """Draw a die: with pips up to six sides, else with a number. None draws a question mark."""
    has_pips = faces[0] >= 1 and faces[-1] <= len(_PIPS)
    if value is None:
        inside = ["", "?", ""]
    elif has_pips:
        inside = [("  " if large else " ").join(row) for row in _PIPS[value]]
    else:
        inside = lettering(str(value)) if large else ["", str(value), ""]
    if not large:
        return framed(inside, 7, won)
    top, centre, bottom = inside
    spread = [top, "", centre, "", bottom] if has_pips else ["", *inside, ""]
    return framed(spread, max(11, 4 * len(str(faces[-1])) + 1), won)


def scores(
    captions: Sequence[str], values: Sequence[int], room: int, scale: int, chosen: int | None = None
) -> Block:
    """Set scores side by side under their captions, as large as `scale` and the `room` allow."""
    columns = []
    for n, (caption, value) in enumerate(zip(captions, values, strict=True)):
        number = block(lettering(str(value), scale), blocks.style_of(value))
        width = max(_NARROWEST_SCORE, blocks.width_of(number))
        label = text(f" > {caption} ", CHOSEN) if n == chosen else text(caption, "dim")
        columns.append(blocks.centred([label, *number], width))
    drawn = blocks.beside(columns, gap=4)
    if scale and blocks.width_of(drawn) > room:
        return scores(captions, values, room, scale - 1, chosen)
    return drawn


def logo() -> Block:
    """Draw the name between two dice, five lines high."""
    faces = range(1, 7)
    name = blocks.middle(block(lettering("TOSSUP", scale=2), f"bold {ACCENT}"), 5)
    return beside([block(die(5, faces), GOOD), name, block(die(3, faces), BAD)], gap=3)


def trend(totals: Sequence[int], width: int, height: int) -> Block:
    """Chart the running total after each turn: as bars while they fit, and otherwise as a line."""
    high, low = max([0, *totals]), min([0, *totals])
    scale = [str(high), *[""] * (height - 2), str(low)]
    margin = max(map(len, scale))
    room = width - margin - 2

    def row_of(total: int) -> int:
        return round((high - total) / (high - low or 1) * (2 * height - 1))

    def column(spanned: Sequence[int], thickness: int, gap: int) -> Block:
        top, bottom = row_of(max(spanned)), row_of(min(spanned))
        bitmap = ["#" if top <= row <= bottom else "." for row in range(2 * height)]
        return block(
            (cell * thickness + " " * gap for cell in pixels(bitmap)), style_of(spanned[-1])
        )

    if (step := min(3, room // max(1, len(totals)))) > 1:
        columns = [column([0, total], step - 1, 1) for total in totals]
        left_over = room - step * len(totals)
    else:
        edges = [n * (len(totals) - 1) // room for n in range(room + 1)]
        columns = [column(totals[start : end + 1], 1, 0) for start, end in pairwise(edges)]
        left_over = 0
    axis = [""] * height
    axis[row_of(0) // 2] = "·" * left_over
    labels = block((f"{label:>{margin}} │" for label in scale), "dim")
    return beside([labels, *columns, block(axis, "dim")], gap=0)
