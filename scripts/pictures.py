"""Play the real app and save the README's pictures in docs/pictures/."""

import asyncio
import os
import re
import tempfile
from collections.abc import Iterator
from html import escape
from pathlib import Path

from rich.style import Style
from textual.strip import Strip

from tossup.core.chance import Chance
from tossup.engine.visit import Visit
from tossup.games.table import rules_for
from tossup.store.store import Store
from tossup.tui.launch import arcade

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
# The seed, and the keys pressed from the menu on.
SCENES = {
    "evens": (2816, "3" + " enter" * 14),
    "ladder": (1, "l" + " s" * 10 + " a r p s r s p p s p p s"),
    "challenge": (4, "c s s p r p s r p s s r p s r p s r p s r"),
}

COLUMNS, ROWS, WIDTH, HEIGHT, MARGIN = 80, 24, 10, 20, 16
PAPER, INK = "#171a21", "#dfe3ea"
COLOURS = {1: "#f2777a", 2: "#8fd18a", 5: "#d39bf0", 6: "#6cc9dd"}

# Blocks, borders and pips are drawn as shapes, so that they join up whatever the viewer's fonts.
FILLED = {
    "█": "h10v20h-10z",
    "▀": "h10v10h-10z",
    "▄": "m0 10h10v10h-10z",
    "●": "m0 10a5 5 0 0 0 10 0a5 5 0 0 0-10 0",
}
STROKED = {
    "─": "m0 10h10",
    "│": "m5 0v20",
    "╭": "m5 20v-5q0-5 5-5",
    "╮": "m5 20v-5q0-5-5-5",
    "╰": "m5 0v5q0 5 5 5",
    "╯": "m5 0v5q0 5-5 5",
    "═": "m0 8h10m0 4h-10",
    "║": "m3 0v20m4 0v-20",
    "╔": "m3 20v-12h7m0 4h-3v8",
    "╗": "m7 20v-12h-7m0 4h3v8",
    "╚": "m3 0v12h7m0-4h-3v-8",
    "╝": "m7 0v12h-7m0-4h3v-8",
}


def _elements(text: str, style: Style, left: int, top: int) -> Iterator[str]:
    colour = COLOURS.get(style.color.number, INK) if style.color else INK
    colour = "#8a91a0" if style.dim else colour
    if style.reverse:
        size = f'width="{len(text) * WIDTH}" height="{HEIGHT}"'
        yield f'<rect x="{left}" y="{top}" {size} fill="{colour}"/>'
        colour = PAPER
    cells = [(left + n * WIDTH, glyph) for n, glyph in enumerate(text) if glyph != " "]
    for shapes, paint in (FILLED, colour), (STROKED, "none"):
        if path := "".join(f"M{x} {top}{shapes[glyph]}" for x, glyph in cells if glyph in shapes):
            yield f'<path d="{path}" fill="{paint}" stroke="{colour}"/>'
    look = f'fill="{colour}" font-weight="bold"' if style.bold else f'fill="{colour}"'
    # A word at a time, since some viewers place only the first letter of a text.
    for word in re.finditer(f"[^ {''.join(FILLED | STROKED)}]+", text):
        places = " ".join(str(left + n * WIDTH) for n in range(*word.span()))
        yield f'<text x="{places}" y="{top + 15}" {look}>{escape(word[0])}</text>'


def _svg(lines: list[Strip]) -> str:
    width, height = COLUMNS * WIDTH + 2 * MARGIN, ROWS * HEIGHT + 2 * MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        'font-family="Menlo, DejaVu Sans Mono, Consolas, monospace" font-size="16">',
        f'<rect width="{width}" height="{height}" rx="12" fill="{PAPER}"/>',
    ]
    for row, line in enumerate(lines):
        left = MARGIN
        for segment in line.simplify():
            parts += _elements(segment.text, segment.style or Style(), left, MARGIN + row * HEIGHT)
            left += segment.cell_length * WIDTH
    return "\n".join([*parts, "</svg>", ""])


async def _picture(store: Store, seed: int, keys: str) -> str:
    app = arcade(Visit(Chance(seed), store), game=None, name="Ada", fast=True)
    async with app.run_test(size=(COLUMNS, ROWS)) as pilot:
        for key in keys.split():
            await pilot.press(key)
            await pilot.pause()
            while app.screen.tasks_under_way:
                await pilot.pause()
        return _svg(app.screen._compositor.render_strips())


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as os.environ["TOSSUP_HOME"]:
        store = Store(rules_for, print)
        for name, scene in SCENES.items():
            picture = asyncio.run(_picture(store, *scene))
            (FOLDER / f"{name}.svg").write_text(picture, encoding="utf-8")
