"""Blocks, which are lists of styled lines for the full screen, and ways to arrange them.

Lines are built as Textual `Content`, never from markup, so a name such as "[/" stays text.
"""

from collections.abc import Iterable, Sequence
from textwrap import wrap

from rich.cells import cell_len
from textual.content import Content
from textual.style import Style

Block = list[Content]

# These are the terminal's own colours, so they suit its theme. Yellow is not used, because it is
# hard to read on a white background.
GOOD, BAD, ACCENT, SPECIAL = "ansi_green", "ansi_red", "ansi_cyan", "ansi_magenta"
CHOSEN = f"bold reverse {ACCENT}"
BLANK = Content()
_LONGEST_NAME = 16


def text(words: str, style: str = "") -> Content:
    return Content.styled(words, style) if style else Content(words)


def block(lines: Iterable[str], style: str = "") -> Block:
    return [text(line, style) for line in lines]


def paragraphs(lines: Iterable[str], width: int, style: str = "") -> Block:
    """Wrap lines to a width. The later lines of a numbered point are indented."""
    wrapped = []
    for line in (part for each in lines for part in each.split("\n")):
        indent = "   " if line[:1].isdigit() or line.startswith(" ") else ""  # A numbered point.
        # `wrap` counts characters, but some take two columns, so narrow the width for those.
        room = max(1, width // 2, min(width, width - cell_len(line) + len(line)))
        wrapped += wrap(line, room, subsequent_indent=indent) or [""]
    return block(wrapped, style)


def sentences_and_code(parts: Iterable[str], width: int) -> Block:
    """Wrap each sentence. A part of several lines is code, which keeps its own layout."""
    lines: Block = []
    for part in parts:
        if "\n" in part:
            lines += [BLANK, *block(part.splitlines(), ACCENT), BLANK]
        else:
            lines += paragraphs([part], width, "bold")
    return lines


def short(names: Iterable[str]) -> list[str]:
    """Return the names cut short, so that two of them fit on a line with their scores."""
    return [text(name).truncate(_LONGEST_NAME, ellipsis=True).plain for name in names]


def gap_if(there_is_room: bool) -> Block:
    return [BLANK] if there_is_room else []


def style_of(score: float) -> str:
    return GOOD if score > 0 else BAD if score < 0 else ""


def clickable(line: Content, key: str) -> Content:
    """Make a click on this text the same as pressing a key."""
    return line.stylize(Style.from_meta({"key": key}))


def button(label: str, key: str, chosen: bool = True) -> Content:
    """Return a button that acts as a key press. The `chosen` one is highlighted."""
    return clickable(text(f"[ {label} ]", CHOSEN if chosen else ""), key)


def width_of(lines: Block) -> int:
    return max((line.cell_length for line in lines), default=0)


def padded(line: Content, width: int) -> Content:
    """Pad a line with spaces to a width, or cut it short."""
    line = line.truncate(width, ellipsis=True)
    return line + " " * (width - line.cell_length)


def squared(lines: Block) -> Block:
    """Pad the lines to one length, so that they stay left-aligned when the block is centred."""
    return at_the_left(lines, width_of(lines))


def at_the_left(lines: Block, width: int) -> Block:
    """Pad the lines to the screen's `width`, so that code can be copied with nothing before it."""
    return [padded(line, width) for line in lines]


def centred(lines: Block, width: int) -> Block:
    return [
        padded(Content(" " * ((width - line.cell_length) // 2)) + line, width) for line in lines
    ]


def middle(lines: Block, height: int) -> Block:
    """Centre a block vertically in exactly `height` lines."""
    above = max(0, height - len(lines)) // 2
    return ([BLANK] * above + lines + [BLANK] * height)[: max(0, height)]


def boxed(lines: Block, width: int, style: str) -> Block:
    side = text("║", style)
    inside = [side + line + side for line in centred(lines, width)]
    return [text(f"╔{'═' * width}╗", style), *inside, text(f"╚{'═' * width}╝", style)]


def beside(blocks: Sequence[Block], gap: int = 1) -> Block:
    """Set blocks side by side, level at the top."""
    height = max(map(len, blocks), default=0)
    columns = [squared(lines + [BLANK] * (height - len(lines))) for lines in blocks]
    return [Content(" " * gap).join(row) for row in zip(*columns, strict=True)]
