"""Print a document with Rich, so that it fits any width and no label or figure is cut."""

import shutil
import sys
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.box import Box
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, JustifyMethod, RenderableType, RenderResult
from rich.measure import Measurement
from rich.table import Table
from rich.text import Text

from tossup.core.terminals import is_real_terminal, is_terminal
from tossup.display.document import Bar, Chart, Document, Sheet, bar
from tossup.display.streams import printable, say

_COLUMN_GAP = 2


def show(document: Document) -> None:
    """Print a document. Through a pipe nothing is wrapped, so that names stay whole."""
    # Rich assumes 80x25 under TERM=dumb, unless it is given both the width and the height.
    width, height = shutil.get_terminal_size()
    console = Console(width=width if is_terminal(sys.stdout) else 1000, height=height)
    if console.legacy_windows and is_real_terminal(sys.stdout):
        console.print(Fitted(document))  # The old Windows console has no colour codes.
        return
    with console.capture() as captured:
        console.print(Fitted(document))
    say(*(line.rstrip() for line in captured.get().splitlines()))


class Fitted:
    """A document that Rich can print. Rich calls the two special methods with the width."""

    def __init__(self, document: Document, rule: str = "-") -> None:
        self._document, self._rule = document, rule

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield Group(*self._parts(options.max_width))

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement.get(console, options, Group(*self._parts(options.max_width)))

    def _parts(self, width: int) -> Iterator[RenderableType]:
        # Every string is wrapped in Text, so that none is read as markup.
        for part in self._document:
            if isinstance(part, str):
                yield Text(part)
                continue
            if part.title:
                yield Text(part.title, style="bold")
            yield (
                _chart(part, width) if isinstance(part, Chart) else _table(part, self._rule, width)
            )


def _chart(chart: Chart, width: int) -> RenderableType:
    scale = min([1, *((width - len(row.label)) / row.length for row in chart.rows if row.length)])
    return Group(*(_bar_line(row, max(0, scale)) for row in chart.rows))


def _bar_line(row: Bar, scale: float) -> Text:
    drawn = Text(bar(row.length * scale), row.colour)
    drawn.stylize("green", 0, round(row.gains * scale))
    return Text.assemble(row.label, drawn, (row.note, "dim"))


def _table(sheet: Sheet, rule: str, width: int) -> RenderableType:
    # Replace unprintable characters before measuring, so that the columns stay aligned.
    rows = [[printable(str(cell), sys.__stdout__) for cell in row] for row in sheet.rows]
    if sheet.marked is not None:
        rows[sheet.marked].append("< you")
        sheet = sheet._replace(columns=[*sheet.columns, ""], align=sheet.align + "<")
    widths = _column_widths([sheet.columns, *rows], width)
    if widths is None:
        return Text("\n\n".join(_as_lines(sheet.columns, row) for row in rows))
    under_header = Box(f"    \n    \n {rule}  \n" + "    \n" * 5, ascii=True)
    table = Table(box=under_header, show_edge=False, padding=(0, 1, 0, 0), pad_edge=False)
    for column, align, room in zip(sheet.columns, sheet.align, widths, strict=True):
        justify: JustifyMethod = "left" if align == "<" else "right"
        table.add_column(Text(column), justify=justify, width=room, overflow="fold")
    for number, row in enumerate(rows):
        table.add_row(*map(Text, row), style="bold cyan" if number == sheet.marked else None)
    return table


def _column_widths(rows: Sequence[Sequence[str]], width: int) -> list[int] | None:
    """Return column widths that fit in `width`, or None if a word would have to be split."""
    columns = list(zip_longest(*rows, fillvalue=""))
    widths = [max(map(cell_len, cells)) for cells in columns]
    least = [max(map(cell_len, " ".join(cells).split()), default=0) for cells in columns]
    room = width - _COLUMN_GAP * (len(columns) - 1)
    if sum(least) > room:
        return None
    while sum(widths) > room:
        slack = [now - needed for now, needed in zip(widths, least, strict=True)]
        widths[slack.index(max(slack))] -= 1
    return widths


def _as_lines(columns: Sequence[str], row: Sequence[str]) -> str:
    """Return a row as one "column: value" line for each cell, for a very narrow window."""
    cells = zip(columns, row, strict=False)  # A row may have fewer cells than columns.
    return "\n".join(f"{column}: {cell}" if column else cell for column, cell in cells if cell)
