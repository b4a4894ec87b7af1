"""Bitmaps drawn with half blocks, and large characters made of them."""

from collections.abc import Sequence

from tossup.tui.art.glyphs import can_show

_HALVES = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}
_CHARACTERS = "0123456789-TOSUP"
_FONT = (
    "### ##. ### ### #.# ### ### ### ### ### ... ### ### ### #.# ###",
    "#.# .#. ..# ..# #.# #.. #.. ..# #.# #.# ... .#. #.# #.. #.# #.#",
    "#.# .#. ### ### ### ### ### ..# ### ### ### .#. #.# ### #.# ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# ... .#. #.# ..# #.# #..",
    "### ### ### ### ..# ### ### ..# ### ### ... .#. ### ### ### #..",
)


def draw(bitmap: Sequence[str], scale: int = 1) -> list[str]:
    """Draw the "#" pixels of a bitmap, two to a character cell."""
    rows = [[pixel == "#" for pixel in row for _ in range(scale)] for row in bitmap]
    rows = [row for row in rows for _ in range(scale)]
    rows.append([False] * len(rows[0]))  # The lower half of the last line, if the count is odd.
    return [
        "".join(_HALVES[pair] for pair in zip(top, bottom, strict=True))
        for top, bottom in zip(rows[::2], rows[1::2], strict=False)
    ]


def large(word: str, scale: int = 1) -> list[str]:
    """Write a number, or TOSSUP, three lines high. In ASCII it reads better at its usual size."""
    if not can_show("▀▄█"):
        return ["", word, ""]
    places = [4 * _CHARACTERS.index(character) for character in word]
    return draw([".".join(row[at : at + 3] for at in places) for row in _FONT], scale)
